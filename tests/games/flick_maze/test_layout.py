"""The track in any room, and points that travel between rooms."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtTest import QTest

from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.hand import FULL_PULL, LEVER_REST
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Shot, first_shot
from boardgames_gui.games.flick_maze.rules.state import Variant
from boardgames_gui.games.flick_maze.scene.camera import Camera
from boardgames_gui.games.flick_maze.scene.chart import Chart
from boardgames_gui.games.flick_maze.scene.layout import LEAST_DISC, FlickLayout
from boardgames_gui.games.flick_maze.scene.signs import place_for_remark
from boardgames_gui.games.flick_maze.track.shape import DISC
from boardgames_gui.games.flick_maze.validator import REAL_TIME, Use, tasks_for, track_problems
from boardgames_gui.stage.items import around
from tests.games.flick_maze.positions import FEEBLE
from tests.support.window import LEFT, on_show

LAPTOP, PHONE = QSizeF(1364, 670), QSizeF(390, 720)
TELEVISION, SMALL_LAPTOP = QSizeF(1918, 940), QSizeF(1364, 645)  # what maximised windows leave the board


def layout_of(name, room, players=2, mode="turns"):
    variant = Variant("solo" if players == 1 else mode, "finger", 2, False)
    return FlickLayout.of(room, booklet.shipped_track(name), variant, range(players))


@pytest.mark.parametrize(("name", "players", "pixels"), [("first-flick", 2, 1100), ("pinwheel", 4, 580)])
def test_on_a_laptop_the_track_is_this_wide(name, players, pixels):
    layout = layout_of(name, LAPTOP, players)
    assert layout.regions["board"].width() * layout.zoom_in(LAPTOP) >= pixels


def test_a_long_track_stands_upright_on_a_phone():
    board = layout_of("first-flick", PHONE).regions["board"]
    assert board.height() > 2 * board.width()


def uses_of(name):
    """Every mode, number of players and style that the track is built for."""
    track = booklet.shipped_track(name)
    uses = [("solo", 1), *product(("turns", "one-goal", "two-goal", "indirect"), (2, 3, 4))]
    uses = [Use(mode, style, players) for mode, players in uses for style in STYLES]
    return [use for use in uses if not track_problems(track, use, try_shots=False)]


def laid_out(name, room, use):
    variant = Variant(use.mode, use.style, 2, False)
    return FlickLayout.of(room, booklet.shipped_track(name), variant, range(use.players))


def aiming_sight(layout, launch):
    if not layout.map:
        return layout.table
    camera = Camera(layout.window.size(), layout.mat)
    return camera.sight_from(camera.framing(layout.place_to_aim(launch), layout.goal.center()))


def check(layout, use):
    """Nothing lies on anything else, and each launch piece is in sight with room to pull."""
    plan, fit = layout.track.plan, layout.fit
    beside = [*layout.panels, *layout.tabs, *filter(None, [layout.scores, layout.map])]
    parts = [layout.table, *beside, *([layout.keepsake] if layout.map else [])]
    parts += [layout.sign] if layout.map and use.mode != "solo" else []
    assert not any(
        one.adjusted(0, 0, 0, -0.01).intersects(other.adjusted(0, 0, 0, -0.01))
        for one, other in combinations(parts, 2)
    )
    assert all(map(QRectF(QPointF(), layout.size).contains, parts))
    assert layout.mat.contains(layout.regions["board"])
    behind = (
        first_shot(use.style).spot - (use.style == "launcher") * LEVER_REST - FULL_PULL / layout.pull_zoom
    )
    launches = [plan.pieces[lane.launch].pose for lane in plan.lanes]
    discs = [fit.at(launch.place(first_shot(use.style).spot)) for launch in launches]
    hardest = [fit.at(launch.place(behind)) for launch in launches]
    for launch, disc, end in zip(launches, discs, hardest, strict=True):
        sight = aiming_sight(layout, launch)
        assert sight.contains(disc) and sight.contains(end)
    for notice in () if layout.map else (layout.sign, layout.keepsake):
        assert not notice.intersects(layout.goal) and not any(map(notice.contains, discs + hardest))


def check_on_screens(name, uses):
    for use in uses:
        big, small = laid_out(name, TELEVISION, use), laid_out(name, SMALL_LAPTOP, use)
        assert big.disc_pixels >= LEAST_DISC, use
        assert small.disc_pixels >= (10 if use.mode in REAL_TIME else LEAST_DISC), use
        for layout in (big, small):
            check(layout, use)
            assert layout.map or not any(map(layout.sign.intersects, layout.busy)), use


def test_on_every_track_a_disc_is_twenty_pixels_at_its_most_crowded_and_nothing_is_covered():
    for name in booklet.SHIPPED:
        check_on_screens(name, uses_of(name)[-1:])


@pytest.mark.full
@pytest.mark.parametrize("name", booklet.SHIPPED)
def test_a_disc_is_twenty_pixels_and_nothing_is_covered_in_every_mode(name):
    check_on_screens(name, uses_of(name))


@pytest.mark.parametrize(
    "room", [QSizeF(2558, 950), PHONE, QSizeF(958, 440), QSizeF(650, 650), QSizeF(60, 900)]
)
def test_in_a_room_of_any_shape_a_track_lies_clear_of_the_panels_with_room_to_pull(room):
    for number, name in enumerate(list(booklet.SHIPPED)[::4]):
        uses = uses_of(name)
        check(laid_out(name, room, use := uses[number * 5 % len(uses)]), use)


def test_a_track_lies_at_a_slant_only_where_that_clearly_helps():
    slants = {name: layout_of(name, TELEVISION).fit.factor.imag for name in ("first-flick", "pretzel")}
    assert not slants["first-flick"] and slants["pretzel"]


def test_only_turns_and_solo_have_a_camera_and_only_on_a_track_that_needs_one():
    uses = [
        ("two-snakes", 2, "turns"),
        ("two-snakes", 1, "solo"),
        ("two-snakes", 2, "one-goal"),
        ("snail", 2, "turns"),
    ]
    assert [bool(layout_of(name, LAPTOP, *use).map) for name, *use in uses] == [True, True, False, False]


@pytest.mark.parametrize("name", ["first-flick", "pinwheel"])
def test_a_remark_covers_neither_the_goal_nor_the_disc_wherever_that_stops(name):
    layout = layout_of(name, SMALL_LAPTOP)
    ring = layout.track.plan.ring
    for stop in [*(piece.middle for piece in layout.track.pieces), *(ring + 45 * 1j**n for n in range(4))]:
        disc = around(layout.fit.at(stop), 2 * DISC * layout.fit.zoom)
        place = place_for_remark(layout, disc.center(), layout.table, [])
        assert layout.table.contains(place.center()) and not any(map(place.intersects, (disc, layout.goal)))


@pytest.mark.parametrize("name", ["ram-horns"])
def test_while_lanes_are_picked_no_label_or_button_covers_the_goal(ada, name):
    scene = ada.user.play("PP", game="flick-maze", track=name).scene
    assert not any(item.place.intersects(scene.layout.goal) for item in scene.lanes.items)


def test_a_pull_that_a_crowded_race_has_shortened_still_has_the_power_that_it_shows(ada):
    ada.play("PP", track="two-snakes", mode="one-goal").pull(0, Shot(power=0.6))
    assert ada.scene.layout.pull < 1 and ada.state.players[0].last.power == pytest.approx(0.6, abs=0.02)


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


@pytest.mark.full
@pytest.mark.parametrize("name", booklet.SHIPPED)
def test_the_mark_of_a_hint_is_in_sight_and_under_no_sign(name):
    track = booklet.shipped_track(name)
    most_crowded = {
        (use.mode in REAL_TIME, use.style): use for use in uses_of(name) if use.mode != "indirect"
    }
    for use, room in product(most_crowded.values(), (TELEVISION, SMALL_LAPTOP)):
        layout = laid_out(name, room, use)
        for task in tasks_for(track, use):
            if shot := survey(task).finish().best:
                launch = track.pieces[task.launch].pose
                back = (use.style == "launcher") * LEVER_REST + shot.power * FULL_PULL / layout.pull_zoom
                mark = layout.fit.at(launch.place(shot.spot - shot.way * back))
                assert aiming_sight(layout, launch).contains(mark), (use, room, shot)
                assert layout.map or not (layout.sign.contains(mark) or layout.keepsake.contains(mark))
