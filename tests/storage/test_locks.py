import os
import subprocess
import sys

import pytest

from boardgames_gui.storage.locks import Claim, clear_leftovers

FOREIGN = "4242\nboardgames\nattic\n"


@pytest.mark.skipif(os.name != "posix", reason="elsewhere only age shows that a file was left behind")
def test_what_dead_programs_left_is_cleared_away_and_nothing_else_is(home, qapp):
    claims = "import os, sys, pathlib; from boardgames_gui.storage.locks import Claim\n"
    claims += "kept = Claim(pathlib.Path(sys.argv[1])); print(os.getpid(), flush=True); os._exit(0)"
    dead = int(subprocess.check_output([sys.executable, "-c", claims, home / "unfinished" / "killed.bgsave"]))
    live = Claim(home / "unfinished" / "live.bgsave")
    assert Claim(live.path).taken
    files = {
        f"unfinished/.killed.bgsave.{dead}.tmp": "",
        f".records.json.{dead}.tmp": "",
        "tracks/.old.flicktrack.1.tmp": "",
        "tickets/empty.json.lock": "",
        "unfinished/old.bgsave.lock": FOREIGN,
    }
    in_use = {
        f"unfinished/.live.bgsave.{os.getpid()}.tmp": "",
        "yarn.lock": "",
        "project/uv.lock": "",
        "project/.old-notes.tmp": "",
        "unfinished/old-and-there.bgsave": "",
        "unfinished/old-and-there.bgsave.lock": FOREIGN,
    }
    for name, text in (files | in_use).items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(text)
        if "old" in name:
            os.utime(home / name, (0, 0))
    clear_leftovers()
    left = {path.relative_to(home).as_posix() for path in home.rglob("*") if path.is_file()}
    assert left == {*in_use, "unfinished/live.bgsave.lock"}
