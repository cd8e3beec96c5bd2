import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.records import RECORDS, Record, Records
from boardgames_gui.core.settings import Choices, LastSetup
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.settings import Settings
from tests.support import program
from tests.support.disk import fails_with

pytestmark = pytest.mark.usefixtures("qapp", "instant_disk")


@pytest.fixture
def told():
    return []


@pytest.fixture
def settings(told):
    """Each call is another window."""
    return lambda: Settings(lambda words: told.append(str(words)))


@pytest.fixture
def book(told):
    return RecordBook(lambda words: told.append(str(words)))


def win(match):
    return Record("Ada", "magikus", match, 0, won=True)


def test_settings_are_kept_between_runs(settings):
    settings().change(volume=10, keys={"hint": "J"})
    assert settings().now == Choices(volume=10, keys={"hint": "J"})


def test_two_windows_do_not_undo_each_others_changes(settings):
    settings().change(keys={"pause": "O", "roll": "R"}, aids=("old",))
    one, other, last = settings(), settings(), LastSetup(default_chairs(["easy"] * 2, 1))
    one.change(volume=10, setups={"one": last}, keys={"pause": "O", "hint": "J"}, recent=("a",), aids=())
    other.change(muted=True, setups={"other": last}, keys={"pause": "I", "roll": "R"}, recent=("b",))
    other.change(aids=("old", "new"))
    assert settings().now == Choices(
        volume=10,
        muted=True,
        setups={"one": last, "other": last},
        keys={"pause": "I", "hint": "J"},
        recent=("b", "a"),
        aids=("new",),
    )


def test_damage_is_set_aside_and_the_user_is_told_whenever_it_is_found(settings, told, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": "boardgames-settings", "version": 1, "volume": 900}')
    window = settings()
    assert (window.now, "volume" in told[0]) == (Choices(), True)
    (home / "settings.json").write_text("junk")
    window.change(muted=True)
    assert ("kept as settings.json-2.damaged" in told[1], settings().now.muted) == (True, True)
    assert "900" in (home / "settings.json.damaged").read_text()


def test_a_read_error_sets_nothing_aside_and_loses_nothing(settings, book, told, home, monkeypatch):
    settings().change(volume=10)
    book.keep([win("first")])
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", fails_with(errno.EIO))
        window = settings()
        window.change(muted=True)
        book.keep([win("second")])
        assert book.read().wins("magikus", "Ada") == 2
    assert [words.split()[0] for words in told] == ["settings.json", "records.json"]
    window.change(pace="slow")
    book.keep([win("third")])
    assert settings().now == Choices(volume=10, muted=True, pace="slow")
    assert len(RECORDS.read(home / "records.json", Records).played) == 3
    assert sorted(os.listdir(home)) == ["records.json", "settings.json"]


def test_a_set_up_that_could_not_be_read_is_not_replaced_by_the_usual_one(settings, monkeypatch):
    ours, usual = (LastSetup(default_chairs(["easy"] * 2, bots)) for bots in (0, 1))
    settings().change(setups={"game": ours})
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", fails_with(errno.EIO))
        window = settings()
    window.change(setups={"game": usual})
    window.catch_up()
    assert window.now.setups == settings().now.setups == {"game": ours}


def test_a_newer_file_is_left_exactly_as_it_is(settings, book, told, home):
    home.mkdir()
    newer = {name: f'{{"format": "boardgames-{name}", "version": 2}}' for name in ("settings", "records")}
    for name, text in newer.items():
        (home / f"{name}.json").write_text(text)
    window = settings()
    for key in "JK":
        window.change(keys={"hint": key})
        window.catch_up()
    book.keep([win("first")])
    assert window.now.keys == {"hint": "K"}
    assert {path.stem: path.read_text() for path in home.iterdir()} == newer
    assert ["update the program" in words for words in told] == [True, True]


def test_a_change_that_cannot_be_saved_still_holds_and_says_so(settings, told, home):
    home.write_text("a file, where the folder should be")
    window = settings()
    window.change(muted=True)
    assert (window.now.muted, "Could not save" in told[0]) == (True, True)


def test_a_path_that_the_locale_cannot_spell_does_not_stop_other_settings_being_kept(settings, told):
    settings().change(recent=("zo\udceb.flicktrack", "hook.flicktrack"), muted=True)
    assert (settings().now, told) == (Choices(recent=("hook.flicktrack",), muted=True), [])


def test_a_result_is_recorded_once_however_often_it_is_shown(book):
    for _ in range(2):
        book.keep([win("first")])
    assert book.read().wins("magikus", "ADA") == 1


KEEPS_TWENTY = """
import sys
from boardgames_gui.core.records import Record
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.worker import finish_everything
book = RecordBook(sys.exit)
print(flush=True)
sys.stdin.readline()
for number in range(20):
    book.keep([Record(sys.argv[1], "magikus", str(number), 0, True)])
    finish_everything()
"""


def test_programs_that_keep_records_at_the_same_moment_lose_none(book):
    command, pipe = [sys.executable, "-c", KEEPS_TWENTY], subprocess.PIPE
    both = [subprocess.Popen([*command, name], cwd=program.ROOT, stdin=pipe, stdout=pipe) for name in "AB"]
    for process in both:
        process.stdout.readline()
    for process in both:
        process.stdin.close()
    assert ([process.wait(100) for process in both], len(book.read().played)) == ([0, 0], 40)
