"""A player's phone, the whole board on a phone, and a television with no seat."""

import dataclasses

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF, QSizeF

from boardgames_gui.core.chairs import Chair, default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.identity import LITTLE, Identity
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.flick_maze import hand
from boardgames_gui.games.flick_maze.fairy import search
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.notebook import notebook_path
from boardgames_gui.games.flick_maze.phone import lanes
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.stances import stance_of
from boardgames_gui.games.flick_maze.sway import Release
from boardgames_gui.stage.items import Item
from tests.games.flick_maze.phones import Phone
from tests.games.flick_maze.positions import DUEL, FEEBLE, Play, best_shot, pushing
from tests.games.flick_maze.tracks import track_of
from tests.support.phone_scenes import SIDEWAYS, UPRIGHT, moments, phone_scene, picture_of, too_small

SMALLEST = [UPRIGHT[0], SIDEWAYS[0]]
SMALL = Chair("Ada", "pink", person=Identity("ada", "fox", "pink", (LITTLE,)))


@pytest.fixture
def props(new_user, instant_disk):
    return dataclasses.replace(new_user().window.props, keys=())


@pytest.mark.parametrize(("style", "size"), list(zip(STYLES, SMALLEST, strict=True)))
def test_a_pull_on_the_beat_scores_and_is_cheered(props, style, size):
    phone = Phone(props, size, style=style).pull().let_go().settle()
    assert phone.play.told(moves.Scored) == [moves.Scored(0)]
    assert (phone.page.verdict.words.text, phone.page.sign.words.text) == ("On the beat!", "In the ring!")
    assert phone.page.news.words.text.endswith("is flicking…") and not phone.page.launch.disc.isVisible()
    assert not phone.scene.spots and not phone.scene.grab(2, phone.scene.layout.news)


def test_a_late_flick_sways_as_it_does_at_a_desk(props):
    phone = Phone(props).pull(Shot(0, 0.5, 4, 0.2))
    held = phone.page.launch.hand.shot
    phone.let_go(late_ms=120)
    assert (held.aim, held.power) == pytest.approx((4, 0.2), abs=0.01)
    assert phone.state.players[0].last == Release(held, 120).shot != held
    assert (phone.page.verdict.words.text, phone.settle().page.sign.words.text) == ("Late", "Too short")


def test_a_swipe_flicks(props, monkeypatch):
    phone = Phone(props)
    monkeypatch.setattr(hand, "wall_clock_ms", lambda: phone.match.now_ms)
    start = phone.page.launch.disc.pos()
    phone.scene.finger_down(1, start)
    for step in range(1, 5):
        phone.play.wait(16)
        phone.scene.drag(1, start - QPointF(0, 40 * step))
    phone.scene.finger_up(1, start - QPointF(0, 160))
    assert phone.play.told(moves.Flicked) == [moves.Flicked(0)]


@pytest.mark.parametrize("style", STYLES)
def test_a_full_pull_fits_and_is_no_longer_than_on_a_big_screen(props, style):
    phone = Phone(props, style=style)
    phone.scene.controller.hands[0].shot = Shot()  # at the very back
    for size in UPRIGHT + SIDEWAYS:
        phone.scene.fill(QSizeF(*size))
        layout, launch = phone.scene.layout, phone.page.launch
        rest, *ends = (
            launch.pull_point(shot) for shot in (Shot(), *(Shot(0, 0, a, 1) for a in (0, -30, 30)))
        )
        assert all(layout.table.contains(end) and not phone.scene.spot_at(end) for end in ends)
        assert 174 <= QLineF(rest, ends[0]).length() * layout.zoom_in(QSizeF(*size)) <= hand.FULL_PULL + 1


def test_a_pull_and_its_beat_repaint_nothing(props, monkeypatch):
    phone = Phone(props).tap(Command.AID).pull(Shot(0, 0.5, 0, 0.3))
    repainted, scales = [], set()
    monkeypatch.setattr(Item, "update", lambda item, *_: repainted.append(item))
    monkeypatch.setattr(Item, "setRect", lambda item, *_: item.scene() and repainted.append(item))
    for step in range(30):
        phone.play.wait(33)
        phone.scene.drag(1, phone.page.launch.pull_point(Shot(0, 0, step - 15, 0.3 + step / 50)))
        scales.add(phone.page.launch.sway.closing.scale())
    assert phone.state.players[0].aid == "path" and len(scales) > 20 and not repainted


def test_a_lane_is_picked_and_then_its_launch_piece_points_up(props):
    phone = (
        Phone(props, mode="one-goal", track="big-and-little", wait=True).tap(moves.PickLane(1)).tap(Ready())
    )
    assert (phone.state.players[0].lane, phone.state.ready, phone.page.tick.isVisible()) == (1, (0,), True)
    phone.match.act(1, Ready())
    fit = phone.look().scene.layout.fit
    assert phone.state.launch(0).way * fit.factor / fit.zoom == pytest.approx(-1j)
    assert phone.page.sign.words.text == "3…"


def test_arrows_step_through_lanes_that_are_too_many_to_list(props, monkeypatch):
    monkeypatch.setattr(lanes, "_MOST_LISTED", 2)
    phone = Phone(props, SIDEWAYS[0], track="whirlpool", mode="one-goal", wait=True).tap(Command.AIM_LEFT)
    assert phone.state.players[0].lane == 3 and not too_small(phone.scene, phone.size)


def test_the_white_disc_goes_back_a_joint_with_each_press(props):
    phone = Phone(props, mode="indirect", built=DUEL)
    phone.play.flick(0, pushing(100))
    before = phone.settle().state.discs[phone.state.goal_disc(0)].path[-1].point
    phone.tap(Command.BACK)
    after = phone.state.discs[phone.state.goal_disc(0)].path[-1].point
    assert abs(after - phone.state.launch(0).point) < abs(before - phone.state.launch(0).point)


def test_a_cup_goes_from_standings_to_a_track_and_back(props):
    phone = Phone(props, players=1, cup="acorn", wait=True)
    assert [points.text for points in phone.page.points] == ["0"]
    phone.tap(Ready()).pull().let_go().settle()
    while not phone.state.at_standings:
        phone.play.flick(0, FEEBLE).settle()
    phone.look().scene.finish_moving()
    assert phone.page.points[0].text == str(phone.state.cup.total(0)) != "0"
    assert phone.page.points[0].opacity() == 1 and phone.scene.spot(Ready())


def test_a_hint_and_a_fairy_put_the_green_mark_where_the_hand_pulls_to(props):
    hinted, helped = Phone(props), Phone(props, chair=SMALL)
    hinted.scene.hint(0, moves.Flick(best_shot(hinted.state, 0), 0))
    search(helped.state, 0, helped.page.launch.hand.shot).finish()
    helped.look().scene.teach(0, next(helped.scene.controller.tips(0)), afresh=True)
    assert all(own.page.launch.advised_pull.ring.isVisible() for own in (hinted, helped))
    assert helped.page.launch.fairy.isVisible() and hinted.scene.pointers.hand.isVisible()
    assert helped.scene.pointers.taught.at == helped.page.launch.advised_pull.ring.pos()


def test_a_point_on_the_map_comes_back_to_the_same_place(props):
    scene = Phone(props).scene
    ring = scene.layout.map_fit.at(scene.controller.state.track.plan.ring)
    pointed = []
    scene.pointers.show_other = lambda at, *_: pointed.append(at)
    scene.show_pointer(scene.on_the_chart(ring), "Ben", None)
    assert QLineF(pointed[0], ring).length() < 1


def test_every_button_has_room_for_a_finger(props):
    phone = Phone(props, players=4, mode="indirect", track="whirlpool", wait=True)
    for _ in ("lanes", "countdown"):
        for size in UPRIGHT + SIDEWAYS:
            phone.scene.fill(QSizeF(*size))
            assert phone.scene.spots and not too_small(phone.scene, size)
        for seat in phone.match.view(None).header.waiting_on:
            phone.match.act(seat, Ready())
        phone.look()


@pytest.mark.full
@pytest.mark.parametrize("size", SMALLEST)
@pytest.mark.parametrize(
    ("players", "options"),
    [
        *((3, {"mode": mode}) for mode in ("turns", "one-goal", "two-goal", "indirect")),
        (1, {"mode": "solo"}),
        (2, {"cup": "acorn"}),
        (2, {"cup": "crab", "mode": "one-goal"}),
    ],
)
def test_a_whole_match_can_be_followed_and_pressed(props, players, options, size):
    now = [0]
    scene = phone_scene(props, GAME, size, lambda: now[0])
    for frame, now[0] in moments(GAME, players, options):
        scene.present(frame)
        assert not too_small(scene, size)
    assert frame.outcome and not picture_of(scene, size).isNull()
    scene.shut_down()


def whole_board(props, play, seat, size):
    scene = GAME.scene(
        props := dataclasses.replace(props, game_ms=lambda: play.match.now_ms), GAME.controller(props)
    )
    scene.fill(QSizeF(*size))
    chairs = [replace(chair, bot=False) for chair in default_chairs(["normal"] * len(play.state.players), 0)]

    def show(*events):
        scene.present(Frame({seat: play.match.view(seat)}, seat, chairs, events, seated=seat is not None))

    show()
    return scene, show


@pytest.mark.parametrize("on_a_phone", [False, True])
def test_the_whole_board_on_a_phone_keeps_neither_the_track_nor_a_best_shot(props, on_a_phone):
    play = Play(1, mode="solo", built=DUEL)
    scene, show = whole_board(dataclasses.replace(props, on_a_phone=on_a_phone), play, 0, UPRIGHT[1])
    play.flick(0).until(lambda _: play.told(moves.Scored))
    show(*play.told(moves.Scored))
    assert (scene.spot(Command.KEEP_TRACK) is None) == on_a_phone != notebook_path().exists()
    scene.shut_down()


def test_a_television_follows_whoever_aims_and_then_their_disc_and_has_no_seats_buttons(props):
    play = Play(2, built=track_of("s" * 14))
    scene, show = whole_board(props, play, None, (1366, 670))
    scene.respond(scene.controller.see(0, stance_of(Shot(0, 0.5, 0, 0.8), is_drawn=True)))
    scene.show_time(play.wait(500).match.now_ms)
    station, following = scene.stations[0], scene.following
    assert following.camera and not following.overview
    assert [spot.id for spot in scene.spots] == [Command.KEEP_TRACK]  # which needs no seat
    assert station.lever.isVisible() and following.sight.contains(station.lever.pos())
    play.flick(0, Shot(0, 0.5, 0, 1))
    show()
    for _ in range(20):
        scene.show_time(play.wait(50).match.now_ms)
        assert following.sight.contains(
            next(own for own in scene.discs.sprites.shown if own.isVisible()).pos()
        )
