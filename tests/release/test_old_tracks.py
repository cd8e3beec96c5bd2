"""A friend with release 1.0 is sent today's tracks."""

import subprocess
import sys

from msgspec.structs import replace

from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.track.file import write_track

PLAIN = replace(booklet.shipped_track("wiggle"), theme="seaside", to_beat=31)
WITH_EXTRAS = booklet.shipped_track("molehill")


def test_it_opens_a_file_with_no_extras_and_says_to_update_for_one_with_some(released, tmp_path):
    write_track(plain := tmp_path / "plain.flicktrack", PLAIN)
    write_track(extras := tmp_path / "extras.flicktrack", WITH_EXTRAS)
    done = subprocess.run([*released, "check", plain, extras], capture_output=True, encoding="utf-8")
    assert "“Wiggle”" in done.stdout and "update the program" in done.stderr


def test_it_reads_a_code_with_no_extras_and_says_to_update_for_one_with_some(released_folder):
    read = "from boardgames_gui.games.flick_maze.track.code import track_from as read; import sys; "
    read += "[print(len(read(code).pieces)) for code in sys.argv[1:]]"
    command = [sys.executable, "-c", read, code_of(PLAIN), code_of(WITH_EXTRAS)]
    done = subprocess.run(command, cwd=released_folder, capture_output=True, encoding="utf-8")
    assert done.stdout.split() == [str(len(PLAIN.pieces))] and "update the program" in done.stderr
