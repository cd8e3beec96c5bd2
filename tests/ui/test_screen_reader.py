"""Magikus, played by ear and by name over AT-SPI, in a real window."""

import json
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

SHORT_GAME = {
    "format": "magikus-house-rules",
    "version": 1,
    "name": "Short",
    "shelf": ["R Y R", "Y R Y", "R Y R"],
    "die": ["red", "red", "red", "yellow", "yellow", "black"],
    "recipe": ["red", "yellow"],
}


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.03)
    return result


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    "short", [True, pytest.param(False, marks=pytest.mark.full)], ids=["short", "standard"]
)
def test_magikus_is_played_to_its_end_over_at_spi(qapp, tmp_path_factory, short):
    if sys.platform != "linux" or system_libraries.missing_for_tests():
        pytest.skip("it needs Linux, with Xvfb, D-Bus and AT-SPI")
    from tests.support.screen_reader import desktop

    Settings(pytest.fail).change(reduced_motion=True, muted=True)
    finish_everything()
    folder, random = tmp_path_factory.mktemp("bus"), Random(0)
    command = [*program.COMMAND, "play", "magikus", "--bots", "0", "--seed", "5"]
    if short:
        (folder / "short.magikus").write_text(json.dumps(SHORT_GAME))
        command += ["--set", f"house-rules={folder / 'short.magikus'}"]
    with desktop(folder) as (start, reader):
        until(reader.starts_listening)
        start(*command)
        reader.press(until(lambda: reader.buttons().get("Let’s play" if short else "Hint")))
        board = until(lambda: reader.find("The Magikus board"))
        while not any("Magikus!" in line for line in reader.heard):
            buttons, before = reader.buttons(board), len(reader.heard)
            if buttons:
                name = "Roll the die." if "Roll the die." in buttons else random.choice(sorted(buttons))
                reader.press(buttons[name])
                until(lambda before=before: reader.has_heard_more_than(before))
        assert until(lambda: "Play again" in reader.buttons())
    heard = "\n".join(reader.heard)
    assert [words for words in (": Roll the die", " rolls ", " sends the owl") if words not in heard] == []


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
