"""The controller with no scene: whose key is whose, and what a pull or a press comes to."""

from types import SimpleNamespace

import pytest

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.controls import Changed, Gesture, Objection, Play
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.router import REPEAT_MS, Router
from boardgames_gui.games.flick_maze import booklet, keys
from boardgames_gui.games.flick_maze.buttons import FlickControl
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.hand import AIM_STEP, FULL_PULL
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.options import OPTIONS
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from tests.games.flick_maze import positions
from tests.games.flick_maze.tracks import track_of


def controller_of(play, here=(0, 1), running=True):
    match = play.match
    controller = FlickController(SimpleNamespace(game_ms=lambda: match.now_ms, on_a_phone=False))
    views = {seat: match.view(seat) for seat in here}
    controller.follow(Frame(views, here[0], default_chairs(["normal"] * 2, 0), running=running))
    return controller


def press_key(controller, cluster, command):
    return list(Router(controller, keys.KEYS).press_key(keys.cluster(cluster)[command]))


def gesture(controller, stage, at, zoom=1):
    return list(controller.gesture(0, Gesture(FlickControl.DISC, stage, at, zoom)))


def aims(controller):
    return [hand.shot.aim for hand in controller.hands]


def test_in_a_race_each_cluster_has_its_own_seat_and_in_turns_all_go_to_whoever_is_up():
    racing, in_turns = controller_of(positions.Play(mode="one-goal")), controller_of(positions.Play(first=1))
    for controller in (racing, in_turns):
        for cluster in (0, 1, 1):
            press_key(controller, cluster, Command.AIM_RIGHT)
    assert (aims(racing), aims(in_turns)) == ([AIM_STEP, 2 * AIM_STEP], [0, 3 * AIM_STEP])


def test_a_held_key_goes_on_aiming_but_neither_flicks_nor_changes_lanes():
    playing, choosing = (controller_of(positions.Play(mode="one-goal", wait=wait)) for wait in (False, True))

    def held_for_a_second(controller, command):
        router = Router(controller, keys.KEYS)
        list(router.press_key(keys.cluster(0)[command]))
        return [response for _ in range(1000 // REPEAT_MS) for response in router.repeat(fine=False)]

    assert set(held_for_a_second(playing, Command.AIM_LEFT)) == {Changed(0, FlickControl.DISC)}
    assert aims(playing)[0] < -10 * AIM_STEP
    assert held_for_a_second(playing, Command.FLICK) == []
    assert held_for_a_second(choosing, Command.AIM_LEFT) == []


def test_out_of_turn_the_flick_key_says_why_not_and_the_aid_key_still_works():
    controller = controller_of(positions.Play(), here=(1,))
    assert list(controller.controls(1)) == []
    assert str(press_key(controller, 0, Command.FLICK)[0].text) == "It is not your turn yet."
    assert press_key(controller, 0, Command.AID)[0] == Play(1, moves.SetAid("path"))


@pytest.mark.parametrize("zoom", [0.5, 2])
def test_a_pull_is_as_long_on_the_screen_whatever_the_zoom(zoom):
    controller = controller_of(positions.Play())
    gesture(controller, "down", 70, zoom)
    gesture(controller, "move", 70 - FULL_PULL / 2 / zoom, zoom)
    assert gesture(controller, "up", 0, zoom)[0] == Play(
        0, moves.Flick(Shot(along=0.5, power=0.5), 0, exact=False)
    )


def test_only_the_move_that_changes_the_buttons_has_everything_drawn_again():
    controller = controller_of(positions.Play())
    gesture(controller, "down", 70)
    changes = [gesture(controller, "move", at) for at in (65, 20, 0)]
    assert changes == [[Changed(0, FlickControl.DISC)], [Changed(0)], [Changed(0, FlickControl.DISC)]]


def test_cancelling_calls_a_flick_off_and_otherwise_leaves_escape_to_the_page():
    controller = controller_of(positions.Play())
    press_key(controller, 0, Command.FLICK)
    assert (controller.cancel(), controller.hands[0].is_drawn, controller.cancel()) == (
        [Changed()],
        False,
        [],
    )


def test_nobody_can_draw_in_a_pause():
    controller = controller_of(positions.Play(), running=False)
    assert [press_key(controller, 0, Command.FLICK) for _ in range(2)] == [[Changed(0)]] * 2


def test_the_main_control_readies_everyone_here_and_then_flicks():
    choosing, playing = (controller_of(positions.Play(mode="one-goal", wait=wait)) for wait in (True, False))
    assert list(choosing.press(0, choosing.main_control(0))) == [Play(0, Ready()), Play(1, Ready())]
    assert playing.main_control(0) is Command.FLICK


def test_a_press_on_a_badge_chooses_who_takes_the_next_lane():
    controller = controller_of(positions.Play(mode="one-goal", wait=True))
    list(controller.press(1, FlickControl.BADGE))
    controller.follow(controller.frame)
    assert controller.lane_picker == 1


def test_a_track_that_cannot_be_kept_stays_on_offer(home):
    controller = controller_of(positions.Play(built=track_of("sls", "#")))
    list(controller.keepsake.look_among_own())
    home.mkdir(exist_ok=True)
    booklet.own_folder().write_text("in the way")
    *_, news = controller.press(0, Command.KEEP_TRACK)
    assert isinstance(news, Objection) and "Could not save" in str(news.text) and controller.keeping()


def test_the_set_up_page_calls_each_shipped_track_by_its_title():
    option = next(option for option in OPTIONS if option.name == "track")
    for name in booklet.SHIPPED:
        assert str(option.title_of(name)) == booklet.shipped_track(name).title.replace(",", "")


def test_every_control_at_a_shared_screen_has_a_label_of_its_own():
    play = positions.Play(mode="indirect", track="two-snakes")
    controller = controller_of(play)
    controls = [c for seat in (0, 1) for c in (*controller.buttons(seat), *controller.joints(seat).values())]
    assert len({str(control.label) for control in controls}) == len(controls) > 12
