import pytest
from PySide6.QtCore import Qt

from boardgames_gui.games.magikus.rules.moves import PlaceOwl, Roll, Take
from boardgames_gui.games.magikus.rules.state import Bat
from tests.games.magikus.positions import loaded, position

pytestmark = pytest.mark.hasty


def about_to_roll(user, clock, face, **fields):
    user.play("PP", fifth_element="bat" in fields)
    user.table.match.state = loaded(position(**fields), face)
    clock.wait(1000)
    user.click(PlaceOwl(0))
    user.settle()
    clock.wait(500)
    return user.scene.spot(Roll()).place.center()


def made(user):
    return [(move.seat, type(move.action)) for move in user.table.match.moves[1:]]


@pytest.mark.parametrize("gaps_ms", [(150,), (150, 150), (300, 300, 300), (600,)])
def test_more_clicks_on_the_die_do_not_roll_for_the_next_player(user, clock, gaps_ms):
    die = about_to_roll(user, clock, "yellow")
    user.click(die)
    for gap_ms in gaps_ms:
        clock.wait(gap_ms)
        user.click(die)
    assert made(user) == [(0, Roll)]
    user.settle()
    clock.wait(500)
    user.click(die)
    assert made(user) == [(0, Roll), (1, Roll)]


def test_a_key_that_hurries_the_die_does_not_throw_away_a_black(user, clock):
    about_to_roll(user, clock, "black", bat=Bat())
    user.key(Qt.Key.Key_R)
    clock.wait(400)
    user.key(Qt.Key.Key_R)
    assert made(user) == [(0, Roll)] and Roll() in user.scene.frame.view.legal


def test_a_quick_player_takes_an_ingredient_without_waiting(user, clock):
    user.click(about_to_roll(user, clock, "white"))
    clock.wait(50)
    user.click(user.scene.layout.shelf.cell(0).center())
    assert made(user) == [(0, Roll), (0, Take)]
