from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from boardgames_gui.core import presses
from boardgames_gui.core.ready import Ready
from boardgames_gui.games import find_game
from boardgames_gui.games.flick_maze import booklet, hand
from boardgames_gui.games.flick_maze.bot import Adviser
from boardgames_gui.games.flick_maze.buttons import FlickControl
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.track.file import write_track
from boardgames_gui.net.guest import GuestLink
from tests.games.flick_maze.positions import FEEBLE
from tests.games.flick_maze.tracks import track_of
from tests.support.network import CODE
from tests.support.tables import table_of
from tests.support.window import LEFT, wait_until


@pytest.mark.parametrize("style", STYLES)
def test_a_pull_with_the_mouse_scores_in_each_style(ada, style):
    assert ada.play("PP", style=style).pull(0).settle().told(moves.Scored) == [moves.Scored(0)]


@pytest.mark.parametrize("style", STYLES)
def test_taps_of_keys_score_in_each_style(ada, style):
    ada.play("PP", style=style).take_aim(0).on_the_beat().key(0, Command.FLICK)
    assert ada.settle().told(moves.Scored) == [moves.Scored(0)]


def test_with_exact_stepping_the_aiming_keys_stop_the_swing_and_shift_makes_their_steps_finer(ada):
    ada.play("PP").key(0, Command.AID, 2)
    ada.user.key(Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    ada.key(0, Command.FLICK)
    ada.time.pass_ms(hand.SWEEP_MS // 2)
    ada.key(0, Command.AIM_RIGHT, 2)
    ada.time.pass_ms(500)
    ada.key(0, Command.FLICK)
    assert (ada.state.players[0].last.aim, ada.state.players[0].last.power) == (0.5, pytest.approx(0.52))


def test_a_quick_swipe_flicks_and_a_slow_one_only_moves_the_disc(ada):
    disc, port = ada.play("PP").scene.stations[0].disc, ada.user.view.viewport()
    for ms, flicks in ((200, []), (15, [moves.Flicked(0)])):
        start = disc.pos()
        ada.on_the_beat(-4 * ms)
        QTest.mousePress(port, LEFT, pos=ada.user.at(start))
        for step in range(1, 5):
            ada.time.pass_ms(ms)
            QTest.mouseMove(port, ada.user.at(start + QPointF(40 * step, 0)))
        QTest.mouseRelease(port, LEFT, pos=ada.user.at(start + QPointF(160, 0)))
        assert (ada.told(moves.Flicked), ada.scene.stations[0].hand.shot.along) == (flicks, 1)
    assert ada.state.players[0].last.power == pytest.approx(40 / 15 / 5.5, rel=0.05)


def test_the_launcher_slides_along_the_back_and_its_band_stretches_to_the_lever(ada):
    station = ada.play("PP", style="launcher").scene.stations[0]
    ada.user.drag(station.disc.pos(), station.disc.pos() + QPointF(5, 60))
    assert (station.hand.shot.across, station.hand.shot.along) == (1, 0)
    start, end = ada.ends_of_pull(0, Shot(aim=10, power=0.5))
    QTest.mousePress(ada.user.view.viewport(), LEFT, pos=ada.user.at(start))
    QTest.mouseMove(ada.user.view.viewport(), ada.user.at(end))
    tips = [strand.mapToScene(strand.boundingRect().right(), 0) for strand in station.band.childItems()]
    assert len(tips) == 2 and all((at - end).manhattanLength() < 6 for at in (*tips, station.lever.pos()))
    QTest.mouseRelease(ada.user.view.viewport(), LEFT, pos=ada.user.at(end))


@pytest.mark.parametrize("how", ["going back", "Escape", "right click"])
def test_a_flick_can_be_called_off(ada, how):
    port, (start, end) = ada.play("PP").user.view.viewport(), ada.ends_of_pull(0, Shot(power=0.5))
    QTest.mousePress(port, LEFT, pos=ada.user.at(start))
    QTest.mouseMove(port, ada.user.at(end))
    assert ada.scene.stations[0].hand.is_drawn
    if how == "going back":
        QTest.mouseMove(port, ada.user.at(start))
    elif how == "Escape":
        ada.user.key(Qt.Key.Key_Escape)
    else:
        ada.user.click(end, Qt.MouseButton.RightButton)
    QTest.mouseRelease(port, LEFT, pos=ada.user.at(start if how == "going back" else end))
    assert not ada.told(moves.Flicked)


def test_each_aid_shows_more_and_the_whole_path_ends_where_the_disc_will(ada):
    station, reaches = ada.play("PP", aid="direction", track="wiggle").scene.stations[0], []
    ada.key(0, Command.FLICK)
    ada.key(0, Command.AIM_RIGHT, 5)
    for _ in range(3):
        reaches.append(station.aid.points[-1])
        ada.user.click(Command.AID)
    ada.key(0, Command.FLICK)
    assert reaches[0].x() < reaches[1].x() < reaches[2].x()
    assert (reaches[2] - ada.scene.fit.at(ada.state.discs[0].path[-1].point)).manhattanLength() < 1e-3


def test_the_last_shot_stays_as_a_trail_with_its_pull_marked(ada):
    station = ada.play("P").pull(0, Shot(along=0.5, aim=8, power=0.3)).settle().scene.stations[0]
    assert station.trail.points[-1] == ada.scene.fit.at(ada.state.players[0].trail[-1].point)
    assert station.last_pull.points[-1] == station.pull_point(ada.state.players[0].last)


def test_the_keys_can_beat_the_mouse_in_a_race(ada):
    ada.user.play("PP", game="flick-maze", mode="one-goal", rounds=1).click(Ready())
    ada.take_aim(1, cluster=1).settle().on_the_beat().key(1, Command.FLICK)
    ada.time.pass_ms(150)
    assert ada.pull(0).settle().user.client.outcome.winners == (1,)


def test_four_fingers_pull_at_once(ada):
    window, screen = ada.play("PPPP", mode="two-goal").user.window, QTest.createTouchDevice()
    ends = [ada.ends_of_pull(seat, Shot(power=0.2 + seat / 10)) for seat in range(4)]
    ada.on_the_beat()
    for how, end in (("press", 0), ("move", 1), ("release", 1)):
        sequence = QTest.touchEvent(window.windowHandle(), screen)
        for finger in range(4):
            getattr(sequence, how)(
                finger, ada.user.view.viewport().mapTo(window, ada.user.at(ends[finger][end]))
            )
        sequence.commit()
    assert [player.last.power for player in ada.state.players] == pytest.approx(
        [0.2, 0.3, 0.4, 0.5], abs=0.01
    )


@pytest.mark.parametrize("mode", ["turns", "one-goal", "two-goal", "indirect", "solo"])
def test_a_match_is_finished_by_mouse_in_each_mode(ada, mode):
    ada.play("P" if mode == "solo" else "PP", mode=mode)
    for _ in range(60):
        if ada.user.client.outcome:
            break
        if not ada.state.is_up(0):
            ada.pull(1, FEEBLE).settle()
            continue
        adviser, thought = Adviser(0), None
        while not (thought and thought.action):
            thought = adviser.think(ada.user.client.views[0], [], ada.state.now_ms)
        advice = thought.action
        if isinstance(advice, moves.MoveBack):
            ada.user.click(advice)
        else:
            ada.pull(0, advice.shot).settle()
    assert ada.scene.finale.words.text == ("40 stars: Awesome Flicker!" if mode == "solo" else "Ada wins!")
    assert wait_until(lambda: ada.user.buttons("Play again"))
    assert (ada.user.window.props.records.read().played[0].aids, ada.scene._ticker.isActive()) == (
        ("aid-bounce",),
        False,
    )


def test_the_disc_clicks_on_walls_the_ring_lights_and_the_winning_shot_is_shown_again_slowly(
    ada, monkeypatch
):
    heard, seen = [], []
    ada.play("PP", mode="one-goal", track="two-snakes").pull(0)
    monkeypatch.setattr(ada.scene.props.sounds, "play", heard.append)
    while ada.state.round == 1:
        ada.scene.show_time(ada.user.client.game_ms())
        seen.append((ada.scene.sign.words.text, ada.scene.discs.light.isVisible(), ada.state.phase))
        ada.time.pass_ms(20)
    flight, again = (sum(map(test, seen)) for test in (lambda s: s[2] == "play", lambda s: "more" in s[0]))
    assert "click" in heard and again == pytest.approx(2.5 * flight, rel=0.1)
    assert {lit for words, lit, _ in seen if words == "Goal!"} == {True} and not seen[flight // 2][1]


def test_lanes_are_picked_by_dragging_a_badge_or_by_keys(ada):
    user = ada.user.play("PP", game="flick-maze", mode="one-goal", track="big-and-little")
    user.drag(FlickControl.BADGE, moves.PickLane(1))
    assert [player.lane for player in ada.state.players] == [1, 0]
    ada.key(1, Command.AIM_RIGHT)
    user.key(Qt.Key.Key_Return)
    assert ([player.lane for player in ada.state.players], ada.state.phase) == ([0, 1], "countdown")


def test_a_hint_takes_aim_and_marks_the_power(ada):
    ada.play("PP", track="snail").user.press("Hint")
    station = ada.scene.stations[0]
    wait_until(station.advised_pull.isVisible)
    ada.user.drag(station.disc.pos(), station.advised_pull.points[-1])
    assert ada.settle().told(moves.Scored)


def test_the_picker_sorts_tracks_and_shows_the_solo_best_for_a_shape(ada):
    ada.play("P", track="wiggle")
    while not ada.user.client.outcome:
        ada.pull(0).settle()
    ada.user.window.library()
    for name in ("Flick Maze", "Pick a track", "Solo"):
        ada.user.press(name)
    words = ada.user.read_through(ada.user.page.tracks)
    assert {"Easy", "Medium", "Hard", "Best: 40 stars"} <= words and "Pinwheel" not in words
    assert [line[:6] for line in sorted(words) if line.startswith(("Best:", "Uneven"))] == [
        "Best: ",
        "Uneven",
    ]
    ada.user.read_through(ada.user.page.tracks, until="Snail")
    ada.user.press("Snail")
    ada.user.press("Play")
    assert (ada.state.track.title, ada.state.variant.mode, len(ada.state.players)) == ("Snail", "solo", 1)


def test_a_guest_needs_no_copy_sees_its_flick_at_once_glides_to_the_hosts_path_and_may_keep_the_track(
    new_user, network, tmp_path
):
    write_track(path := tmp_path / "secret.flicktrack", track_of("sls", "#", title="<b>Dad’s"))
    table = table_of("OB", game="flick-maze", track=str(path))
    path.unlink()
    random = Random(0)
    relay = network.relay(network.host(table), delay_ms=lambda: random.uniform(60, 80))
    guest = new_user()
    guest.window.join(GuestLink(relay.address, "Ben", find_game, CODE))
    wait_until(lambda: guest.is_on("Lobby"))
    table.start()
    wait_until(lambda: guest.is_on("Play") and guest.page.board.panes.views and guest.scene.frame)
    guest.click(Command.KEEP_TRACK)
    assert [track.title for _, track in booklet.own_tracks()] == ["<b>Dad’s"] and not guest.scene.spot(
        Command.KEEP_TRACK
    )

    scene, station, jumps = guest.scene, guest.scene.stations[0], []
    show = scene.discs.show

    def watched(state, colours, homes, ms):
        scene.discs.show_time(ms)
        before = scene.discs.sprites.shown[0].pos()
        show(state, colours, homes, ms)
        scene.discs.show_time(ms)
        jumps.append((scene.discs.sprites.shown[0].pos() - before).manhattanLength())

    guest.drag(station.disc.pos(), station.pull_point(replace(station.hand.shot, power=0.7)))
    guessed = scene.state.discs[0].path
    assert guessed and not table.match.state.discs[0].path
    scene.discs.show = watched
    wait_until(lambda: scene.state.discs[0].path != guessed)
    assert scene.state.discs[0].path[0].ms > guessed[0].ms and jumps[0] < 1e-6


def test_a_held_aim_goes_on_turning_while_another_player_taps(ada):
    hands, view = ada.play("PP", mode="one-goal").scene.controller.hands, ada.user.view
    QTest.keyPress(view, Qt.Key.Key_Left)
    QTest.keyClick(view, Qt.Key.Key_D)
    wait_until(lambda: hands[0].shot.aim <= -3 * hand.AIM_STEP)
    QTest.keyRelease(view, Qt.Key.Key_Left)
    assert hands[1].shot.aim == hand.AIM_STEP and not ada.scene.router.is_repeating


@pytest.fixture
def hasty(ada, monkeypatch):
    """Opens a match in which presses go by the table's clock."""

    def play(kinds, **options):
        ada.user.play(kinds, game="flick-maze", **options)
        return ada

    monkeypatch.setattr(presses, "now_ms", ada.time.now)
    monkeypatch.setattr(presses.Presses, "_began", lambda own, stamp_ms: ada.time.now())
    return play


def tap(ada, after_ms, cluster=0):
    ada.time.pass_ms(after_ms)
    ada.key(cluster, Command.FLICK)


@pytest.mark.hasty
@pytest.mark.parametrize("kinds", ["PP", "P"])
def test_taps_that_run_on_after_a_flick_start_no_swing_in_the_next_turn(hasty, kinds):
    ada = hasty(kinds)
    for after_ms in (500, 600, *[200] * 15):
        tap(ada, after_ms)
    hands = ada.scene.controller.hands
    assert ada.told(moves.Flicked) == [moves.Flicked(0)] and ada.state.may_flick(len(kinds) - 1)
    assert not any(own.is_drawn for own in hands)
    tap(ada, 500)
    assert hands[-1].is_drawn


@pytest.mark.hasty
def test_a_late_third_tap_is_not_the_next_players_and_a_double_tap_wastes_no_turn(hasty):
    ada = hasty("PP")
    for after_ms in (500, 100):
        tap(ada, after_ms)
    assert not ada.told(moves.Flicked)
    tap(ada, 600)
    tap(ada.settle(), 100)
    assert ada.state.may_flick(1) and not ada.scene.controller.hands[1].is_drawn


@pytest.mark.hasty
def test_the_press_that_opened_a_race_does_not_say_ready_and_nobody_waits_at_the_signal(hasty):
    ada = hasty("PP", mode="two-goal")
    tap(ada, 100)
    assert ada.state.ready == ()
    for cluster in (0, 1):
        tap(ada, 400, cluster)
    ada.settle()
    for after_ms in (0, 100):
        tap(ada, after_ms)
    assert ada.told(moves.Flicked) == [moves.Flicked(0)]
