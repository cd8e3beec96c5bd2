"""The picture of what will be played, at the host and at a guest that has none of the host's files."""

from random import Random

import pytest

from boardgames_gui.core.showcase import MAX_SKETCH
from boardgames_gui.games import all_games, find_game
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.ui.sketch import SketchView
from tests.games.flick_maze.tracks import track_of
from tests.support.probes import PROBES

GAMES = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
WITH_FILES = pytest.mark.parametrize(
    "game", [game for game in all_games() if game.pictured.file_format], ids=lambda game: game.id
)


@pytest.fixture
def view(user):
    view = SketchView(user.window.props)
    view.resize(150, 100)
    return view


def shown(view, game, options, sketch):
    view.show_game(game, options, sketch)
    return bytes(view.grab().toImage().constBits())


def from_a_file(game):
    return game.set_up(2, {game.pictured.name: str(PROBES[game.id].FILES[game.pictured.name][0])})


@GAMES
def test_each_board_has_a_picture_of_its_own_even_from_a_host_that_sends_no_sketch(view, game):
    option = game.pictured
    choices = [{option.name: choice} for choice in option.choices[:8]] or [
        {other.name: True} for other in game.options if other.is_switch
    ]
    pictures = set()
    for given in choices:
        pictures.add(shown(view, game, game.set_up(2, given).options, ""))
        assert view.drawing
    assert len(pictures) == len(choices)


@WITH_FILES
def test_a_file_of_the_hosts_own_is_drawn_from_its_sketch_and_without_one_the_cover_stands_in(view, game):
    setup = from_a_file(game)
    assert 0 < len(game.sketch(setup)) <= MAX_SKETCH
    drawn = shown(view, game, setup.options, game.sketch(setup))
    assert view.drawing
    assert shown(view, game, setup.options, "") != drawn and not view.drawing


def test_a_sketch_that_is_too_long_is_not_read(view):
    game = find_game("magikus")
    setup = from_a_file(game)
    shown(view, game, setup.options, game.sketch(setup) + " " * MAX_SKETCH)
    assert not view.drawing


@WITH_FILES
@pytest.mark.parametrize("tries", [40, pytest.param(3000, marks=pytest.mark.full)])
def test_a_damaged_sketch_is_drawn_or_else_the_cover(view, game, tries):
    setup, random = from_a_file(game), Random(1)
    sound = game.sketch(setup)
    damaged = ["{}", "null", "[" * 5000, "\ud800", "FLICK-", sound[: len(sound) // 2]]
    for _ in range(tries):
        at = random.randrange(len(sound))
        damaged.append(sound[:at] + random.choice(["", "9" * 30, *sound]) + sound[at + random.randrange(3) :])
    for sketch in damaged:
        assert any(shown(view, game, setup.options, sketch))


@GAMES
def test_options_that_make_no_sense_are_drawn_or_else_the_cover(view, game):
    for value in (None, True, -1, 10**30, "", "../cover", "AB"):
        assert any(shown(view, game, {option.name: value for option in game.options}, ""))


def test_a_sound_code_for_a_track_that_cannot_be_played_is_drawn_too(view):
    game, far = find_game("flick-maze"), Piece("goal", Pose(10**6))
    for pieces in ((), (Piece("block", Pose()),), (Piece("launch", Pose()), far), track_of("l" * 300).pieces):
        assert any(shown(view, game, {}, code_of(Track("Odd", "", "unlimited", pieces))))
