"""The track in any room, and points that travel between rooms."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtTest import QTest

from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.hand import FULL_PULL
from boardgames_gui.games.flick_maze.physics.shot import Shot, first_shot
from boardgames_gui.games.flick_maze.rules.state import Variant
from boardgames_gui.games.flick_maze.scene.chart import Chart
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from tests.games.flick_maze.positions import FEEBLE
from tests.support.window import LEFT, on_show

LAPTOP, PHONE = QSizeF(1364, 670), QSizeF(390, 720)


def layout_of(name, room, players=2, mode="turns"):
    variant = Variant("solo" if players == 1 else mode, "finger", 2, False)
    return FlickLayout.of(room, booklet.shipped_track(name).plan, variant, range(players))


@pytest.mark.parametrize(("name", "players", "pixels"), [("first-flick", 2, 1100), ("pinwheel", 4, 580)])
def test_on_a_laptop_the_track_is_this_wide(name, players, pixels):
    layout = layout_of(name, LAPTOP, players)
    assert layout.regions["board"].width() * layout.zoom_in(LAPTOP) >= pixels


def test_a_long_track_stands_upright_on_a_phone():
    board = layout_of("first-flick", PHONE).regions["board"]
    assert board.height() > 2 * board.width()


@pytest.mark.parametrize(
    ("room", "power"),
    [(LAPTOP, 0.9), (QSizeF(2558, 950), 0.9), (PHONE, 0.7), (QSizeF(650, 650), 0.7), (QSizeF(60, 900), 0.7)],
)
def test_every_track_lies_clear_of_the_panels_with_room_to_pull_back_hard(room, power):
    for number, name in enumerate(booklet.SHIPPED):
        plan, layout = booklet.shipped_track(name).plan, layout_of(name, room, number % 4 + 1, "indirect")
        behind = first_shot("finger").spot - power * FULL_PULL / layout.fit.zoom
        ends = [layout.fit.at(plan.pieces[lane.launch].pose.place(behind)) for lane in plan.lanes]
        assert all(map(layout.table.contains, ends)) and layout.mat.contains(layout.regions["board"])
        parts = [layout.table, *layout.panels, *filter(None, [layout.scores])]
        assert not any(one.intersects(other) for one, other in combinations(parts, 2))
        assert all(map(QRectF(QPointF(), layout.size).contains, parts))


@pytest.mark.parametrize(
    ("name", "players", "ring", "panel"),
    [("first-flick", 2, (1058.3, 440.2), (446, 899)), ("pinwheel", 4, (518, 500), (1214, 189))],
)
def test_the_chart_has_things_where_release_1_0_drew_them(name, players, ring, panel):
    plan = booklet.shipped_track(name).plan
    chart = Chart.of(plan, players, "finger")
    assert chart.fit.at(plan.ring).toTuple() == pytest.approx(ring, abs=0.1)
    assert chart.regions["seat 0"].center().toTuple() == panel


@pytest.mark.parametrize("room", [LAPTOP, PHONE])
def test_a_point_lands_on_the_same_spot_whichever_way_round_the_track_lies(ada, monkeypatch, room):
    scene, shown = ada.play("PP", track="first-flick").scene, []
    scene.fill(room)
    monkeypatch.setattr(scene.pointers, "show_other", lambda at, name, chair: shown.append(at))
    plan = ada.state.track.plan
    for here, in_1_0 in (
        (scene.fit.at(plan.ring), QPointF(1058.3, 440.2)),
        (scene.fit.at(plan.pieces[plan.lanes[0].launch].middle), QPointF(315.6, 252.7)),
        (scene.panels[0].place.center(), QPointF(446, 899)),
    ):
        scene.show_pointer(in_1_0, "Ben", None)
        assert (scene.on_the_chart(here) - in_1_0).manhattanLength() < 1
        assert (shown[-1] - here).manhattanLength() < 1


@pytest.mark.parametrize("room", [LAPTOP, QSizeF(766, 940)])
def test_panels_stand_as_their_keys_lie(ada, room):
    scene = ada.play("PPPP", mode="one-goal").scene
    scene.fill(room)
    corners = [scene.panels[seat].place.topLeft().toTuple() for seat in (1, 3, 2, 0)]
    assert corners == sorted(corners) and corners[0][0] < corners[-1][0]


def test_a_resize_keeps_a_pull_that_is_under_way_and_does_not_bring_back_the_lesson(ada):
    scene, port = ada.play("PP").scene, ada.user.view.viewport()
    room, (start, end) = ada.user.view.room, ada.ends_of_pull(0, Shot(power=0.5))
    QTest.mousePress(port, LEFT, pos=ada.user.at(start))
    QTest.mouseMove(port, ada.user.at(end))
    before = on_show(scene)
    for size in (PHONE, room):
        scene.fill(size)
    assert on_show(scene) == before and scene.stations[0].lever.isVisible()
    QTest.mouseRelease(port, LEFT, pos=ada.user.at(end))
    assert ada.state.players[0].last.power == pytest.approx(0.5, abs=0.01)


def test_a_resize_keeps_the_lesson_in_sight_and_makes_no_sound(ada, monkeypatch):
    heard = []
    ada.user.play("PP", game="flick-maze", mode="one-goal").key(Qt.Key.Key_Return)
    monkeypatch.setattr(ada.scene.props.sounds, "play", heard.append)
    ada.scene.fill(PHONE)
    assert (ada.scene.sign.words.text, heard) == ("3…", [])
    assert ada.scene.pointers.hand.isVisible() and not ada.scene.player("hint").busy


def test_a_disc_that_is_back_in_hand_is_gone_from_the_track(ada):
    scene = ada.play("PP").pull(0, FEEBLE).settle().scene
    scene.redraw()
    assert not any(sprite.isVisible() for sprite in scene.discs.sprites.shown)
