"""Following the disc on a track that is too large for the screen, and what else moves on the table."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.ready import Ready
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.scene.camera import Camera
from boardgames_gui.games.flick_maze.scene.following import OVERVIEW_MS
from boardgames_gui.games.flick_maze.track.file import write_track
from tests.games.flick_maze.positions import FEEBLE, best_shot
from tests.games.flick_maze.tracks import LETTERS, track_of
from tests.support.replays import write_replay
from tests.support.window import wait_until


@pytest.fixture
def long_way(tmp_path):
    write_track(path := tmp_path / "long.flicktrack", track_of("s" * 10, "#"))
    return {"track": str(path), "style": "finger"}


def film(ada, ms, step=32):
    """Yields at each frame."""
    for _ in range(ms // step):
        ada.time.pass_ms(step)
        ada.scene.show_time(ada.user.client.game_ms())
        yield ada.scene


def watch(ada, ms):
    return [scene.tabletop.shift for scene in film(ada, ms)]


def flick(ada, shot=None):
    shot, hand = shot or best_shot(ada.state, ada.state.to_flick[0]), ada.scene.controller.hands[0]
    hand.shot = replace(hand.shot, across=shot.across, along=shot.along)
    ends = ada.ends_of_pull(ada.state.to_flick[0], shot)
    ada.on_the_beat()
    ada.user.drag(*map(ada.scene.following.on_screen, ends))


def is_in_sight(scene, item):
    return scene.layout.window.contains(item.scenePos())


def test_the_whole_track_comes_first_and_then_the_launch_piece_with_its_lesson(ada, long_way):
    scene = ada.play("P", **long_way).scene
    overview = scene.following.overview
    assert (
        scene.layout.table.contains(overview.chart.regions["board"]) and not scene.pointers.hand.isVisible()
    )
    watch(ada, OVERVIEW_MS + 100)
    assert not scene.following.overview and is_in_sight(scene, scene.stations[0].disc)
    assert scene.pointers.hand.isVisible() and not scene._ticker.isActive()
    assert not is_in_sight(scene, scene.discs.light) and scene.layout.map.contains(
        scene.following.map.goal.pos()
    )


def test_the_camera_glides_with_the_disc_by_whole_pixels_shows_where_it_stops_and_comes_back(ada, long_way):
    scene = ada.play("P", **long_way).scene
    shifts, disc = [scene.tabletop.shift], scene.discs.sprites.shown[0]
    flick(ada)
    assert not scene.following.overview
    for _ in film(ada, 3600, step=16):
        shifts.append(scene.tabletop.shift)
        if ada.state.discs[0].on_track:
            assert is_in_sight(scene, disc)
            stopped = shifts[-1]
    pixels = [shift.x() * scene.layout.pixels for shift in shifts]
    steps = [after - before for before, after in pairwise(pixels)]
    assert ada.told(moves.Scored) and stopped != shifts[0] == shifts[-1] and scene.following.is_at_rest
    assert pixels == pytest.approx([round(each) for each in pixels]) and max(map(abs, steps)) < 110


def test_with_reduced_motion_it_cuts(ada, long_way):
    ada.user.window.props.settings.change(reduced_motion=True)
    scene, places = ada.play("P", **long_way).scene, set()
    flick(ada)
    for _ in film(ada, 3600):
        places.add(scene.tabletop.shift.toTuple())
        assert not ada.state.discs[0].on_track or is_in_sight(scene, scene.discs.sprites.shown[0])
    assert 2 <= len(places) <= 3


@pytest.mark.full
def test_the_slow_replay_is_followed_too(ada, long_way):
    scene = ada.play("PP", **long_way).scene
    flick(ada)
    watch(ada, 3600)
    flick(ada, FEEBLE)
    seen = [
        (scene.tabletop.shift.x(), is_in_sight(scene, scene.discs.sprites.shown[0]))
        for _ in film(ada, 6000)
        if "more" in scene.sign.words.text
    ]
    assert all(in_sight for _, in_sight in seen) and seen[0][0] > seen[-1][0] + 300


def test_a_pull_is_true_while_the_camera_is_still_coming_back(ada, long_way):
    scene = ada.play("P", **long_way).scene
    flick(ada)
    next(_ for _ in film(ada, 4000) if ada.told(moves.Scored) and ada.state.may_flick(0))
    start = scene.layout.window.center()
    scene.finger_down(1, start)
    watch(ada, 300)
    scene.drag(1, start - QPointF(130, 0))
    assert not scene.following.is_at_rest and scene.controller.hands[0].shot.power == pytest.approx(0.5)


@pytest.mark.full
def test_a_hint_puts_the_whole_track_away_and_its_hand_ends_on_the_green_mark(ada, long_way, monkeypatch):
    scene, pointed = ada.play("P", **long_way).scene, []
    monkeypatch.setattr(scene.pointers, "point_hand", lambda at, start: pointed.append(at))
    ada.user.press("Hint")
    wait_until((mark := scene.stations[0].advised_pull).isVisible)
    assert not scene.following.overview and pointed[-1] == mark.points[-1] + scene.tabletop.shift
    assert scene.layout.window.contains(pointed[-1])


def test_a_point_that_is_out_of_sight_is_shown_on_the_map_and_can_be_made_there(ada, long_way, monkeypatch):
    scene, shown = ada.play("P", **long_way).scene, []
    watch(ada, OVERVIEW_MS + 100)
    monkeypatch.setattr(scene.pointers, "show_other", lambda at, name, chair: shown.append(at))
    for here in (scene.following.map.goal.pos(), scene.stations[0].disc.scenePos()):
        scene.show_pointer(scene.on_the_chart(here), "Ben", None)
        assert (shown[-1] - here).manhattanLength() < 1


@pytest.mark.full
def test_a_resize_in_flight_keeps_the_disc_in_sight_and_does_not_bring_back_the_whole_track(ada, long_way):
    scene = ada.play("P", **long_way).scene
    flick(ada)
    watch(ada, 600)
    scene.fill(QSizeF(700, 900))
    assert is_in_sight(scene, scene.discs.sprites.shown[0]) and not scene.following.overview


def test_a_glide_is_the_same_at_any_frame_rate():
    cameras = {step: Camera(QSizeF(100, 100), QRectF(0, 0, 2000, 100)) for step in (5, 50)}
    for step, camera in cameras.items():
        camera.turn_to(QPointF(1800, 50))
        for _ in range(200 // step):
            camera.glide(step)
    assert 1100 < cameras[5].middle.x() == pytest.approx(cameras[50].middle.x()) and not camera.is_still


def test_pads_count_the_discs_that_are_in(ada):
    counts = ada.play("PP", mode="two-goal").pull(0).settle().scene.ring_counts
    assert [count.words.text for count in counts] == ["1 of 2 in", "0 of 2 in"]
    assert [disc.isVisible() for disc in counts[0].discs] == [True, False]


def test_a_toast_keeps_off_the_table(ada):
    window, view = ada.play("PP").user.window, ada.user.view
    window.tell(Message("The sound is turned off."))
    assert (
        0
        <= window.toast.y()
        < window.toast.geometry().bottom()
        <= view.mapTo(window, view.rect().topLeft()).y()
    )


@pytest.mark.parametrize(
    ("extra", "power", "sounds", "flashes", "sizes"),
    [
        ("booster", 0.55, {"whoosh"}, True, (1, 1)),
        ("left-bumper", 0.5, {"boing"}, True, (1, 1)),
        ("ramp", 0.8, {"whoosh"}, False, (1, 1.5)),
        ("ramp", 0.46, {"whoosh", "plop"}, False, (0.55, 1.5)),
    ],
)
def test_extras_are_seen_and_heard(ada, tmp_path, monkeypatch, extra, power, sounds, flashes, sizes):
    monkeypatch.setitem(LETTERS, "e", extra)
    write_track(path := tmp_path / "extra.flicktrack", track_of("ses", "#"))
    scene, heard = ada.play("P", track=str(path), style="finger").scene, []
    flick(ada, Shot(0, 0.5, 0, power))
    monkeypatch.setattr(scene.props.sounds, "play", heard.append)
    disc, lights = scene.discs.sprites.shown[0], scene.discs.flashes.lights
    scales, lit = zip(*((disc.scale(), bool(lights.shown)) for _ in film(ada, 900, step=10)), strict=True)
    assert sounds <= set(heard) and any(lit) == flashes
    assert (min(scales), max(scales)) == pytest.approx(sizes, abs=0.05)


@pytest.mark.full
def test_a_saved_replay_is_followed_wherever_it_is_wound_to(new_user, time, tmp_path, long_way, monkeypatch):
    monkeypatch.setattr("boardgames_gui.ui.replays.page.RealTime", lambda: time)
    user, seen = new_user("normal", (1280, 860)), set()
    user.window.open_file(
        write_replay(tmp_path / "long.bgreplay", "flick-maze", rounds=1, seed=1, **long_way)
    )
    wait_until(lambda: user.buttons("Pause"))
    projector, scene = user.page.projector, user.scene
    projector.play(False)
    for position in reversed(range(0, projector.starts[-1], 300)):
        projector.seek(position)
        for disc, sprite in zip(scene.state.discs, scene.discs.sprites.shown, strict=True):
            if disc.on_track and scene.state.phase == "play":
                assert is_in_sight(scene, sprite)
                seen.add(scene.tabletop.shift.x())
    assert len(seen) > 1 and not scene.following.overview


@pytest.mark.full
def test_a_cup_shows_a_large_track_whole_after_the_standings(ada):
    scene = ada.user.play("P", game="flick-maze", cup="star").scene
    assert not scene.layout.map
    ada.user.click(Ready())
    assert scene.layout.track == ada.state.track and scene.following.overview
