"""Every game at a dozen sizes, from its first moment to its last."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QSizeF

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.simulate import play_out, simulate
from boardgames_gui.games import CATALOGUE, find_game
from tests.support.probes import PROBES, option_sets, seatings
from tests.support.window import on_show

# What is left for a scene, in pixels.
WIDE = [(1024, 690), (1091, 460), (1278, 590), (1364, 670), (1918, 950), (2558, 950), (3838, 1900)]
HALVES = [(650, 650), (920, 920)]
UPRIGHT = [(766, 940), (1078, 1800), (390, 720)]
SMALLEST_ON_THE_BOARD, SMALLEST_BUTTON = 24, 36  # pixels, across the narrower way
MOMENTS = 4


def cases():
    for entry in CATALOGUE:
        game = find_game(entry.id)
        sets = list(option_sets(game))
        for number, options in enumerate(sets):
            for players in (sizes := seatings(game, options)):
                is_quick = (number, players) in ((0, sizes[0]), (len(sets) - 1, sizes[-1]))
                name = f"{game.id}-{number}-{players}"
                yield pytest.param(
                    game, players, options, id=name, marks=() if is_quick else pytest.mark.full
                )


def frames(game, players, options):
    """As a screen at which everyone plays shows them, to whoever is awaited."""
    setup, skills = Offer.of(game, players, options, seed=4).setup, ["normal"] * players
    every = max(1, simulate(game, setup, skills).actions // MOMENTS)
    match, chairs = Match(game, setup), default_chairs(skills, 0)

    def frame():
        seat = next(iter(match.view(None).header.waiting_on), 0)
        views = {other: match.view(other) for other in (None, *range(players))}
        views = {s: view for s, view in views.items() if s in (None, seat) or not view.header.private}
        return Frame(views, seat, chairs, outcome=match.outcome), match.now_ms

    moments = {-1: frame()}
    for _ in play_out(match, skills):
        if (moment := MOMENTS + 1 if match.outcome else match.actions // every) not in moments:
            moments[moment] = frame()
    return moments.values()


def new_scene(user, game, now_ms):
    props = replace(user.window.props, keys=game.keys, game_ms=lambda: now_ms)
    return game.scene(props, game.controller(props))


def faults(scene, room, may_overlap):
    zoom, inside = scene.layout.zoom_in(room), scene.sceneRect().adjusted(-1, -1, 1, 1)
    for spot in scene.spots:
        is_on_the_board = scene.layout.regions["board"].contains(spot.place.center())
        least = SMALLEST_ON_THE_BOARD if is_on_the_board else SMALLEST_BUTTON
        if not inside.contains(spot.place):
            yield f"{spot.id} leaves the scene"
        if (size := min(spot.place.width(), spot.place.height()) * zoom) < least:
            yield f"{spot.id} is only {size:.0f} px"
    for one, other in combinations(scene.spots, 2):
        shared = one.place.intersected(other.place)
        if min(shared.width(), shared.height()) * zoom > 2 and not may_overlap(one, other):
            yield f"{one.id} overlaps {other.id}"


@pytest.mark.parametrize(("game", "players", "options"), list(cases()))
def test_no_control_overlaps_another_leaves_the_scene_or_is_too_small_to_touch(user, game, players, options):
    probe, found = PROBES[game.id], set()
    may_overlap = getattr(probe, "may_overlap", lambda one, other: False)  # such as a piece and its space
    for frame, now_ms in frames(game, players, options):
        scene = new_scene(user, game, now_ms)
        for size in (*WIDE, *HALVES, *UPRIGHT):
            scene.fill(QSizeF(*size))
            scene.present(frame, at_once=True)
            found.update(f"{size}: {fault}" for fault in faults(scene, QSizeF(*size), may_overlap))
        scene.shut_down()
    assert sorted(found) == []


@pytest.mark.parametrize("game_id", [entry.id for entry in CATALOGUE])
def test_a_resized_board_is_the_same_as_one_made_at_that_size_and_points_travel_between_sizes(user, game_id):
    game = find_game(game_id)
    for frame, now_ms in frames(game, game.players[1], {}):
        resized, fresh, upright = (new_scene(user, game, now_ms) for _ in range(3))
        for scene, size in ((resized, UPRIGHT[0]), (fresh, WIDE[3]), (upright, UPRIGHT[0])):
            scene.fill(QSizeF(*size))
            scene.present(frame, at_once=True)
        resized.fill(QSizeF(*WIDE[3]))
        for scene in (resized, fresh):
            scene.hide_hand()
        assert on_show(resized) == on_show(fresh)
        assert set(fresh.layout.regions) <= set(fresh.chart(frame))
        middles = [scene.on_the_chart(scene.layout.regions["board"].center()) for scene in (fresh, upright)]
        assert (middles[0] - middles[1]).manhattanLength() < 1 and middles[0] != QPointF()
        for scene in (resized, fresh, upright):
            scene.shut_down()


@pytest.mark.parametrize(
    ("game", "kinds", "options", "least", "measure"),
    [
        ("gnomes-at-night", "PP", {}, 520, lambda scene: scene.layout.maze.width()),
        ("magic-maze-kids", "PPPP", {"board": "D"}, 70, lambda scene: scene.pieces.grid.side),
        ("mice-and-mystics", "P", {}, 780, lambda scene: scene.layout.regions["board"].width()),
        ("magikus", "PPPP", {}, 480, lambda scene: scene.pieces.plan.grid.width()),
    ],
)
def test_the_boards_are_large_in_a_window_maximised_at_1366_by_768(
    new_user, game, kinds, options, least, measure
):
    user = new_user(size=(1366, 748)).play(kinds, game=game, **options)
    assert measure(user.scene) * user.view.transform().m11() >= least
