"""The loot after a round, the Queen's party after a game, and what can be chosen there."""

from dataclasses import replace
from itertools import pairwise

import pytest
from msgspec import structs
from PySide6.QtCore import QSizeF

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night import verdicts
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.interval import Choice
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES
from boardgames_gui.games.gnomes_at_night.scene.scenery import HEIGHT, WIDTH, scenery_for
from tests.games.gnomes_at_night.positions import Play
from tests.support.window import on_show
from tests.ui.test_layouts import HALVES, UPRIGHT, WIDE, faults, new_scene


def after(*scores, **options):
    game = Play(begin=False, **options)
    for score in scores:
        game.ready()
        for _ in range(score):
            game.find_one()
        game.wait(150_000)
    return game


def frame_of(game, *events, live=True):
    return Frame({0: game.view(0)}, 0, default_chairs(["normal"] * 2, 0), events, live=live)


def cast_of(view):
    return [prop.picture for prop in scenery_for(view, 0, HEIGHT).cast]


@pytest.mark.parametrize("score", [0, 3, 12])
def test_a_round_ends_on_just_the_treasures_that_were_found_and_on_two_glad_gnomes(score):
    game = after(score)
    cast = cast_of(game.view(0))
    assert {name for name in TREASURES if picture(name) in cast} == set(game.state.found)
    assert sum(name.endswith("cheering") for name in cast) == 2
    assert ("evening/heart" in cast) == (score == 0)


def test_each_band_has_a_grander_party_and_a_verdict_of_its_own_even_on_half_a_screen():
    last = after(0, 0, 0).view(0)
    views = [structs.replace(last, scores=(each,) * 3) for each in (3, 4, 7, 9, 11)]
    sceneries = [scenery_for(view, 0, HEIGHT) for view in views]
    seen = [sum(abs(prop.x) < WIDTH / 2 for prop in (*each.behind, *each.cast)) for each in sceneries]
    assert all(fewer < more for fewer, more in pairwise(seen))
    assert len({str(verdicts.result(view)) for view in views}) == 5


def test_without_the_sand_all_twelve_treasures_are_at_the_party():
    assert set(map(picture, TREASURES)) <= set(cast_of(after(4, 4, 4, sand=0).view(0)))


@pytest.mark.parametrize("scores", [(2,), (0, 0, 2)])
def test_the_routes_wait_behind_a_button_and_every_button_fits_every_room(user, scores):
    scene = new_scene(user, GAME, 0)
    scene.present(frame_of(after(*scores)))
    for shows_routes in (False, True, False):
        assert scene.interlude.route.isVisible() == shows_routes == (scene.interlude.tableau.scenery is None)
        for size in (WIDE[1], WIDE[3], HALVES[0], UPRIGHT[-1]):
            scene.fill(QSizeF(*size))
            assert not list(faults(scene, QSizeF(*size), lambda one, other: False))
        scene.spot(Choice.ROUTES).choose()
    scene.shut_down()


def test_a_replay_that_goes_backwards_leaves_nothing_of_the_party_behind(user):
    games = [after(), after(2), after(2).ready(), after(2, 0, 1)]
    scene, forwards = new_scene(user, GAME, 0), []
    for game in games:
        scene.present(frame_of(game, live=False), at_once=True)
        forwards.append(on_show(scene))
    scene.present(replace(frame_of(games[-1], live=False), events=[moves.RoundEnded(1)]))
    for game, shown in reversed(list(zip(games, forwards, strict=True))):
        scene.present(frame_of(game, live=False), at_once=True)
        assert on_show(scene) == shown
    scene.shut_down()


def test_the_next_board_is_picked_by_its_picture_and_a_new_maze_keeps_the_level(user):
    user.play("PB", game=GAME.id, board="A")
    for control, picked in (
        (moves.PickBoard("C"), "C"),
        (Choice.NEW_MAZE, "new-C"),
        (moves.PickBoard("new-B"), "new-B"),
        (Choice.NEW_MAZE, "B"),
    ):
        user.click(control)
        assert user.table.match.state.picked == picked
    assert [spot.id for spot in user.scene.spots if spot.glows] == [Ready()]
