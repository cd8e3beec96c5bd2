"""Signals come of walking and touching, and show where they hide nothing."""

from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSizeF

from boardgames_gui.core.controls import Gesture
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.settings import Choices
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.buttons import Arrow, GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.controller import fold_of
from boardgames_gui.games.gnomes_at_night.dragging import middle_of
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.intents import ASK_AGAIN_MS
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.maze import Board, draw_face
from boardgames_gui.games.gnomes_at_night.rules.moves import SAYINGS, Ask, ChangeSeats, PointAt, Say
from boardgames_gui.games.gnomes_at_night.rules.walking import TUG_MS
from boardgames_gui.storage.settings import Settings
from tests.games.gnomes_at_night.positions import SMALL, Play
from tests.games.gnomes_at_night.test_controller import Side, small
from tests.games.gnomes_at_night.test_scene import press
from tests.support.tables import chairs_of
from tests.support.window import wait_until
from tests.ui.test_layouts import new_scene

SHUT = "You both have a wall there. Try another way."
WALLED_OFF = (*SMALL.front[:2], "+-+-+-+-+", *SMALL.front[3:])


def sides(card="key", at=0):
    game = Play(mirror=False).on(SMALL, card, at)
    return Side(game, 0), Side(game, 1)


def test_walking_into_a_wall_asks_for_that_pull_but_drumming_on_it_asks_once():
    front, _ = sides(at=1)
    assert [front.press(Arrow("east")) for _ in range(2)] == [[Ask("east")], []]
    front.game.wait(ASK_AGAIN_MS)
    assert front.press(Arrow("east")) == [Ask("east")]
    assert front.press(Arrow("north")) == ["That is the edge of the maze. Try another way."]


def test_a_held_key_that_runs_into_a_wall_asks_for_nothing():
    front, _ = sides("goblet", at=4)
    front.hold("east", 3000)
    assert (front.game.state.at, front.game.state.heard) == (7, ())


@pytest.mark.parametrize("control", [Place(2), Arrow("east"), GnomeControl.ANSWER])
def test_a_request_is_a_step_that_can_be_pressed(control):
    front, back = sides("goblet", at=1)
    front.press(Arrow("east"))
    assert back.press(control) == [("east",)]
    assert back.controller.answer() is None


def test_trying_a_step_with_a_wall_in_the_way_answers_by_itself_and_neither_asks_for_it_again():
    front, back = sides(at=1)
    assert front.press(Arrow("south")) == [Ask("south")]
    assert [back.press(Arrow("south")) for _ in range(2)] == [[Say("stuck")], [SHUT]]
    assert front.press(Arrow("south")) == [SHUT]


def test_a_touch_walks_where_a_corridor_leads_and_otherwise_points():
    front, _ = sides("goblet")
    assert front.press(Place(7)) == [("south", "east", "east", "east")]
    assert front.press(Place(13)) == [PointAt(13)]


def test_a_touch_walks_a_corridor_that_is_longer_than_one_action():
    snake = [cell for row in range(5) for cell in range(row * 5, row * 5 + 5)[:: -1 if row % 2 else 1]]
    face = draw_face(5, pairwise(snake), {"key": 23})
    front = Side(Play(mirror=False).on(Board("Snake", face, face)), 0)
    assert [len(steps) for steps in front.press(Place(22))] == [16, 6]


def test_pointing_at_the_treasure_says_whose_side_it_is_on():
    _, back = sides("goblet", at=1)
    assert back.press(Place(14))[:2] == [Say("mine"), PointAt(14)]
    assert sides("goblet", at=1)[1].press(Say("mine")) == [Say("mine"), PointAt(14)]


def test_touching_a_treasure_behind_a_wall_walks_up_to_that_wall_and_then_asks_for_the_pull():
    front = Side(Play(mirror=False).on(replace(SMALL, front=WALLED_OFF)), 0)
    assert front.press(Place(2)) == [Say("mine"), PointAt(2), ("east",)]
    assert front.press(Place(2)) == [Ask("east")]


def test_a_touch_on_the_near_half_of_a_wall_asks_for_the_pull_too():
    front, _ = sides("goblet", at=1)
    for stage in ("down", "up"):
        touch = Gesture(GnomeControl.GNOME, stage, middle_of(1, 4) + 0.42, 100)
        made = front.play(front.controller.gesture(0, touch))
    assert made == [Ask("east")]


def test_a_treasure_stays_shown_however_much_is_said_before_and_after():
    front, back = sides("goblet", at=1)
    for control in (*[Say("you-go")] * 6, Say("mine"), *[Say("you-go")] * 20):
        back.press(control)
    assert hearing.treasure(front.game.view(0)) == 14


def drag(side, *cells):
    stages = ["down", *["move"] * (len(cells) - 1), "up"]
    return [
        side.play(side.controller.gesture(0, Gesture(GnomeControl.GNOME, stage, middle_of(cell, 4), 100)))
        for stage, cell in zip(stages, (*cells, cells[-1]), strict=True)
    ]


def test_a_drag_into_a_wall_asks_once_and_one_that_overshoots_only_if_it_is_let_go_there():
    assert drag(sides("goblet", at=1)[0], 1, 2, 2) == [[], [Ask("east")], [], []]
    assert drag(sides("goblet")[0], 0, 2, 2) == [[], [("east",)], [], [Ask("east")]]
    assert drag(sides("goblet")[0], 0, 2, 2, 1) == [[], [("east",)], [], [], []]


def test_touching_ones_own_gnome_says_i_go_unless_one_is_going_already():
    front, _ = sides("goblet")
    assert drag(front, 0) == [[], [Say("i-go")]]
    front.press(Place(1))
    assert drag(front, 1) == [[], []]


def test_a_press_just_as_the_bot_steps_does_not_knock_the_gnomes_off():
    front = Side(small("goblet").walk(1, "S"), 0, chairs=chairs_of("PB"))
    assert front.press(Arrow("north")) == []
    front.game.wait(TUG_MS)
    assert front.press(Arrow("north")) == [("north",)]


def buttons_of(side):
    return [control.id for control in side.look().controller.signals(0)]


def test_the_buttons_fold_away_between_people_whose_keys_still_work_but_never_beside_a_bot():
    people, with_a_bot = Side(small("key"), 0), Side(small("key"), 0, chairs=chairs_of("PB"))
    sayings = [Say("mine"), Say("not-mine"), Say("you-go")]
    assert buttons_of(people) == [*sayings, GnomeControl.FOLD]
    people.surroundings.choices = with_a_bot.surroundings.choices = Choices(
        folded=(fold_of(people.chairs[0]),)
    )
    assert (buttons_of(people), buttons_of(with_a_bot)) == ([GnomeControl.FOLD], sayings)
    assert people.key("you-go")[0].action == Say("you-go")


def begun(user, **options):
    user.play("PP", game=GAME.id, **options)
    for side in (0, 1):
        press(user, side, "point")
    return user.page.board.scenes


def test_folding_leaves_the_other_side_its_buttons_and_is_remembered(user):
    scenes = begun(user)
    press(user, 0, "fold")
    assert [bool(scene.spot(Say("you-go"))) for scene in scenes] == [False, True]
    wait_until(lambda: Settings(print).now.folded == (fold_of(scenes[0].frame.chair),))
    press(user, 0, "fold")
    assert all(scene.spot(Say("you-go")) for scene in scenes)


def test_those_who_swap_sides_keep_their_pane_and_their_keys(user):
    scenes = user.play("PP", game=GAME.id).page.board.scenes
    user.client.act(0, ChangeSeats())
    press(user, 0, "point")
    assert [(scene.frame.seat, scene.view.header.side) for scene in scenes] == [(0, 1), (1, 0)]
    assert user.table.match.state.sides == (1, 0)
    press(user, 1, "point")
    press(user, 0, "you-go")
    assert user.table.match.state.heard[-1].seat == 0


def test_a_request_is_mirrored_and_looks_nothing_like_asking(user):
    front, back = begun(user, seed=2)
    way = "east" if front.view.at % 6 == 0 else "west"
    user.client.act(0, Ask(way))
    assert (front.marks.magnet.isVisible(), front.marks.step.isVisible()) == (True, False)
    assert (back.marks.magnet.isVisible(), back.marks.step.isVisible()) == (False, True)
    assert back.marks.step.picture == picture("step-west" if way == "east" else "step-east")
    assert back.spot(Place(back.marks.step_cell)).glows
    assert front.talk.us.saying.picture != back.talk.them.saying.picture


def shown(user, game):
    scene = new_scene(user, GAME, 0)
    scene.present(Frame({0: game.view(0)}, 0, chairs_of("PP")), at_once=True)
    scene.shut_down()
    return scene


def test_a_found_treasure_leaves_the_maze_and_without_the_sand_stays_away(user):
    game = Play(sand=0, seed=1)
    for _ in range(4):
        game.find_one()
    game.ready().find_one()
    state, scene = game.state, shown(user, game)
    lying = {name for name, sprite in scene.treasures.sprites.items() if sprite.isVisible()}
    assert len(lying) < 5
    assert lying == state.board.faces[0].treasures.keys() - {*state.home, *state.found, state.cards[0]}


def test_a_friend_who_has_been_shown_the_treasure_no_longer_says_that_they_cannot_see_it(user):
    front, back = sides("key")
    back.press(Say("not-mine"))
    assert shown(user, front.game).talk.them.bubble.isVisible()
    front.press(Say("mine"))
    assert not shown(user, front.game).talk.them.bubble.isVisible()


def test_a_treasure_makes_room_for_footprints_on_its_cell(user):
    front, back = sides("key", at=1)
    back.game.match.act(1, Ask("east"))
    marks = shown(user, front.game).marks
    assert marks.step.isVisible() and not marks.treasure.place.contains(marks.step.pos())


def test_a_refusal_goes_with_its_round(user, still_time):
    front, _ = begun(user)
    press(user, 0, "north" if front.view.at < 6 else "south")
    assert any("edge of the maze" in words for words in user.words().splitlines())
    still_time.pass_ms(150_000)
    assert "edge of the maze" not in user.words()


def test_every_signal_of_release_1_0_shows_and_none_lies_over_the_gnome_the_treasure_or_a_gap(user):
    scene = new_scene(user, GAME, 0)
    scene.fill(QSizeF(648, 644))
    for signal in (*map(Say, SAYINGS), *map(Ask, DIRECTIONS), PointAt(2), PointAt(9)):
        game = Play(mirror=False).on(SMALL, "key", at=1)
        game.match.act(1, signal)
        frame = Frame({0: game.view(0)}, 0, chairs_of("PP"))
        scene.present(frame, at_once=True)
        scene.finish_moving()
        marks, bubble = scene.marks, scene.talk.them.bubble
        assert bubble.isVisible() and not bubble.place.intersects(scene.layout.maze)
        assert scene.talk.them.saying.picture not in {c.picture for c in scene.controller.signals(0)}
        insides = [scene.layout.cell(cell, 4, 0.86) for cell in range(16) if cell != 1]
        for mark in (marks.step, marks.ring, marks.treasure_ring):
            assert not mark.isVisible() or any(inside.contains(mark.place) for inside in insides)
            assert mark.zValue() < marks.treasure.zValue()
    scene.shut_down()
