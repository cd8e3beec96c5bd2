from boardgames_gui.core import records
from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.settings import Choices, LastSetup, Settings


def test_settings_are_kept_between_runs():
    Settings().change(volume=10, keys={"hint": "J"})
    assert Settings().now == Choices(volume=10, keys={"hint": "J"})


def test_damaged_settings_fall_back_to_defaults_and_are_kept_aside(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": "boardgames-settings", "version": 1, "volume": 900}')
    settings = Settings()
    assert (settings.now, "volume" in settings.trouble) == (Choices(), True)
    settings.change(muted=True)
    assert "900" in (home / "settings.json.damaged").read_text()


def test_two_windows_do_not_undo_each_others_changes():
    one, other, last = Settings(), Settings(), LastSetup(default_chairs(["easy"] * 2, 1))
    one.change(volume=10, setups={"one": last})
    other.change(muted=True, setups={"other": last})
    assert Settings().now == Choices(volume=10, muted=True, setups={"one": last, "other": last})


def test_a_change_that_cannot_be_saved_still_holds_and_says_so(home):
    home.write_text("a file, where the folder should be")
    settings = Settings()
    settings.change(muted=True)
    assert (settings.now.muted, "Could not save" in settings.trouble) == (True, True)


def test_a_result_is_recorded_once_however_often_it_is_shown():
    win = records.Record("Ada", "magikus", "match-1", 0, won=True)
    for _ in range(2):
        kept, _ = records.keep([win])
    assert kept.wins("magikus", "ADA") == 1
