"""Presses and drags, with no scene. Points are in cells."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.controls import Changed, Gesture, Objection, Play
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.router import Router
from boardgames_gui.games.magic_maze_kids.buttons import GiveMouse
from boardgames_gui.games.magic_maze_kids.controller import Carried
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.keys import KEYS, Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Move
from tests.games.magic_maze_kids.positions import drawn, fetch, shipped

CORNER = "P-o-o\n    |\n# # o"


class Sofa:
    """Some of a game's seats at one screen, which follows the match after every action."""

    def __init__(self, play, here=None):
        self.play, self.said, self.carried_to = play, [], None
        self.controller = GAME.controller(SimpleNamespace(game_ms=lambda: play.match.now_ms))
        self.seat(here or range(play.match.setup.players))

    def seat(self, here):
        match, self._here = self.play.match, list(here)
        chairs = default_chairs(["normal"] * match.setup.players, 0)
        self.controller.follow(Frame({seat: match.view(seat) for seat in here}, self._here[0], chairs))

    def carry_out(self, responses):
        for response in responses:
            match response:
                case Play(seat, action):
                    try:
                        self.play.match.act(seat, action)
                    except Refused as refusal:
                        self.said.append(str(refusal))
                    self.seat(self._here)
                case Objection(text):
                    self.said.append(str(text))
                case Changed(_, Carried(_, to)):
                    self.carried_to = to
        return self

    def key(self, cluster, command):
        key = next(key for key in KEYS if (key.cluster, key.command) == (cluster, command))
        return self.carry_out(Router(self.controller, KEYS).press_key(key))

    def pull(self, stage, at):
        return self.carry_out(self.controller.gesture(self.controller.seat, Gesture(Choose(0), stage, at)))


def test_a_dragged_pawn_keeps_to_its_line_and_lands_on_the_nearest_stop():
    sofa = Sofa(drawn(CORNER, players=2)).pull("down", 0j).pull("move", 1.25 + 3j)
    assert (sofa.carried_to, sofa.play.where("prince")) == (1.25, (0, 0))
    assert (sofa.pull("up", 1.25 + 3j).play.where("prince"), sofa.controller.held) == ((1, 0), None)


def test_a_drag_turns_a_corner_only_for_a_seat_that_holds_both_ways():
    alone, shared = (Sofa(drawn(CORNER, players=n)).pull("down", 0j).pull("move", 2 + 0.75j) for n in (1, 2))
    assert (alone.play.where("prince"), alone.carried_to) == ((2, 0), 2 + 0.75j)
    assert (shared.play.where("prince"), shared.carried_to) == ((0, 0), 2)


def test_a_pawn_that_is_pushed_into_a_portal_comes_out_of_its_twin():
    sofa = Sofa(drawn("a-W # o-a", abilities=True).go("wizard", "west")).pull("down", 0j)
    assert sofa.pull("move", -0.6).carried_to == 4
    assert sofa.pull("up", -0.6).play.where("wizard") == (4, 0)


def test_a_wobble_is_no_move_but_a_real_pull_the_wrong_way_is_told_why_not():
    sofa = Sofa(drawn(CORNER))
    assert sofa.pull("down", 0j).pull("up", 0.4j).said == []
    assert sofa.pull("down", 0j).pull("up", 1j).said == ["No path goes that way."]


def test_the_mouse_is_handed_over_and_comes_back_when_that_seat_leaves():
    sofa = Sofa(drawn(CORNER, players=2))
    assert sofa.carry_out(sofa.controller.press(0, GiveMouse(1))).controller.seat == 1
    sofa.pull("down", 0j).seat([0])
    assert (sofa.controller.seat, sofa.controller.held) == (0, None)


def test_seats_at_a_screen_take_the_clusters_in_order():
    sofa = Sofa(drawn(CORNER, players=4), here=[0, 2])
    assert sofa.key(0, Command.EAST).key(1, Command.WEST).key(2, Command.EAST).play.where("prince") == (0, 0)
    assert [move.seat for move in sofa.play.match.moves[-2:]] == [0, 2]


def test_an_aim_lapses_when_someone_else_moves_its_pawn():
    sofa = Sofa(drawn("P-s-o\n|\no", (fetch("prince", "mushroom"),), players=2)).key(0, Command.EAST)
    assert sofa.controller.aims == {Move(0, "east", 1): 0}
    assert sofa.key(1, Command.SOUTH).controller.aims == {}
    assert sofa.key(0, Command.DO).said[0].startswith("There is nothing to do here.")


def test_the_key_that_starts_play_also_steps_unless_a_lesson_hid_the_board():
    for board, way, steps in (("A", Command.WEST, True), ("tutorial-1", Command.EAST, False)):
        play = shipped(board, begin=False)
        start = play.position.at
        Sofa(play).key(0, way)
        assert (play.position.phase, play.position.at != start) == ("play", steps)


def test_a_drag_that_needs_a_neighbours_tile_says_how_to_hand_over_the_mouse():
    for here, advice in (([0, 1], "pad to hand over the mouse."), ([0], "Ask whoever does.")):
        sofa = Sofa(drawn("P-o\n|\no", players=2), here).pull("down", 0j).pull("up", 1j)
        assert sofa.said[-1].endswith(advice)


@pytest.mark.hasty
def test_a_double_tap_on_start_uses_no_ability():
    play = drawn("P-G-o", abilities=True)
    play.match.state = replace(
        play.state, position=replace(play.position, phase="ready", ready=()), stack=(play.position.card,)
    )
    sofa = Sofa(play).key(0, Command.DO).key(0, Command.DO)
    assert (play.position.phase, play.where("prince"), sofa.said) == ("play", (0, 0), [])
    play.wait(1)
    assert sofa.key(0, Command.DO).play.where("prince") == (2, 0)
