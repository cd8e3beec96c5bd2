"""Magikus, played by ear and by name over AT-SPI, in a real window."""

import sys
import time
from random import Random

import pytest

from boardgames_gui import system_libraries
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.stage import reading_out
from boardgames_gui.stage.spots import HEADINGS
from boardgames_gui.storage.settings import Settings
from boardgames_gui.storage.worker import finish_everything
from tests.support import program
from tests.support.window import wait

OF_THE_WINDOW = ("Hint", "Undo", "Pause", "More")


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return result


@pytest.mark.timeout(300)
def test_magikus_is_played_to_its_end_over_at_spi(qapp, tmp_path_factory):
    if sys.platform != "linux" or system_libraries.missing_for_tests():
        pytest.skip("it needs Linux, with Xvfb, D-Bus and AT-SPI")
    from tests.support.screen_reader import desktop, ended

    Settings(pytest.fail).change(reduced_motion=True, muted=True)
    finish_everything()
    arguments, random = ("play", "magikus", "--seed", 5, "--pace", "instant"), Random(0)
    with desktop(tmp_path_factory.mktemp("bus")) as (env, reader):
        until(reader.starts_listening)
        with ended(program.start(*arguments, env=env)):

            def choices():
                return {name: b for name, b in reader.buttons().items() if not name.startswith(OF_THE_WINDOW)}

            while "Play again" not in (buttons := until(choices)):
                before = len(reader.heard)
                name = "Roll the die." if "Roll the die." in buttons else random.choice(sorted(buttons))
                reader.press(buttons[name])
                until(lambda before=before: choices() and len(reader.heard) > before)
    heard = "\n".join(reader.heard)
    assert all(words in heard for words in ("Roll the die", "Blue rolls", "sends the owl", "Magikus!"))


@pytest.fixture
def heard(monkeypatch):
    """As if a screen reader were listening."""
    heard = []
    monkeypatch.setattr(reading_out.QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        reading_out.QAccessible, "updateAccessibility", lambda event: heard.append(event.message())
    )
    return heard


@pytest.mark.parametrize("game_id", [entry.id for entry in CATALOGUE])
def test_every_spot_of_every_board_is_a_button_with_a_name(user, heard, game_id):
    user.play("P" * find_game(game_id).players[0], game=game_id)
    wait(10)
    names = [button.accessibleName() for button in user.view.viewport().children()]
    assert len(names) == len(user.scene.spots) > 0 and all(names)
    assert user.page.board.prompt.text in heard


def test_a_refusal_and_what_the_keys_look_at_are_read_out(user, heard):
    user.play("PP").key("r")
    assert heard[-1] == user.page.board.prompt.aside.full_text != ""
    user.scene.steer(next(iter(HEADINGS)))
    assert heard[-1] == user.scene.name_of(user.scene.focus)
