from collections import Counter

import pytest

from boardgames_gui.core.directions import DIRECTIONS, OPPOSITE
from boardgames_gui.core.errors import BadOption, Refused
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Deal, Move, Place, Stare
from boardgames_gui.games.magic_maze_kids.rules.pieces import Mission
from tests.games.magic_maze_kids.positions import NEVER, drawn, fetch, shipped

MUSHROOM, ORCHID = fetch("prince", "mushroom"), fetch("prince", "orchid")
RING = """
    3-o-o-4
    |     |
    o # s-o
    |     |
    2-o-P-1
"""


def refused(because):
    return pytest.raises(Refused, match=because)


class TestDirectionsAndMoving:
    @pytest.mark.parametrize(("players", "sizes"), [(1, [4]), (2, [2, 2]), (3, [1, 1, 2]), (4, [1, 1, 1, 1])])
    def test_the_four_tiles_are_shared_out_and_two_in_a_hand_are_opposites(self, players, sizes):
        play, deals = shipped("A", players, begin=False), set()
        for _ in range(12 if players > 1 else 1):
            hands = play.match.view(None).position.hands
            assert (sorted(map(len, hands)), Counter(sum(hands, ()))) == (sizes, Counter(DIRECTIONS))
            assert all(hand[1] == OPPOSITE[hand[0]] for hand in hands if len(hand) == 2)
            deals.add(hands)
            if players > 1:
                play.match.act(0, Deal())
        assert len(deals) > 1 or players == 1

    def test_tiles_are_dealt_only_before_the_game(self):
        with refused("already begun"):
            shipped("A", 2).match.act(0, Deal())

    def test_anyone_moves_any_pawn_at_any_time_but_only_their_own_way(self):
        play = drawn("P-o-o-Q\n  |\n# o", players=2)
        play.go("prince", "east", 1, seat=0).go("princess", "west", 1, seat=0).go("prince", "south", seat=1)
        assert (play.where("prince"), play.where("princess")) == ((1, 1), (2, 0))
        with refused("has the arrow that points up"):
            play.go("prince", "north", seat=0)

    def test_a_move_is_any_distance_in_a_straight_line_along_the_paths(self):
        play = drawn("P-o-o o\n    | |\n# # o-o")
        assert (play.stops("prince", "east"), play.stops("prince", "south")) == ([(1, 0), (2, 0)], [])
        with refused("cannot get there"):
            play.match.act(0, Move(0, "east", 6))

    def test_only_the_space_where_a_pawn_stops_counts(self):
        assert drawn("P-s-o", (MUSHROOM,)).go("prince", "east").position.done == (False,)
        assert drawn("P-1-o-2-3-4", timed=True).go("prince", "east", 2).position.marker == 0

    def test_no_pawn_stops_on_or_passes_another(self):
        play = drawn("P-o-K-g-G-g")
        assert (play.stops("prince", "east"), play.stops("knight", "east")) == ([(1, 0)], [(3, 0)])
        with refused("Move the Knight out of the way"):
            play.go("prince", "east").go("prince", "east")

    def test_two_players_who_grab_one_pawn_at_once_both_count_while_legal(self):
        play = drawn("P-o-o\n|\no-o-o", players=2)
        play.match.act(0, Move(0, "east", 2))
        with refused("quicker"):
            play.match.act(1, Move(0, "south", 3))

    def test_a_creature_keeps_to_its_own_area_which_heroes_may_cross(self):
        play = drawn("P-g-o-h-H\n  |\n# G")
        assert (play.stops("griffin", "north"), play.stops(2, "west")) == ([(1, 0)], [(3, 0)])
        assert play.stops("prince", "east") == [(1, 0), (2, 0), (3, 0)]
        with refused("stays on its own colour"):
            play.go("griffin", "north").go("griffin", "east")

    def test_the_two_unicorns_block_each_other(self):
        assert drawn("P-U-u-U-u").stops("unicorn", "east") == [(2, 0)]

    def test_the_minotaur_switches_bridges_along_the_river_if_the_other_is_free(self):
        play = drawn("o-o-o-P\n|     |\nM ~ ~ m")
        assert [play.stops("minotaur", way) for way in ("east", "west", "north")] == [[(3, 1)], [], []]
        assert play.go("prince", "south").stops("minotaur", "east") == []


class TestAbilities:
    def test_the_prince_jumps_exactly_one_creature_to_the_free_space_behind_it(self):
        assert drawn("P-G-o-o", abilities=True).stops("prince", "east") == [(2, 0)]
        for blocked in ("P-K-o", "P-G-D-o", "P-G-K-o", "P-G o"):
            assert drawn(blocked, abilities=True).stops("prince", "east") == []
        assert drawn("K-G-o", abilities=True).stops("knight", "east") == []

    def test_the_knight_takes_a_hidden_path_from_end_to_end(self):
        play = drawn("K-x># # x\n        v", abilities=True).go("knight", "east")
        assert (play.stops("knight", "east"), play.stops("knight", "south")) == ([(4, 0)], [])
        assert play.go("knight", "east").go("knight", "south").where("knight") == (1, 0)
        assert drawn("P-x>#<x", abilities=True).go("prince", "east").stops("prince", "east") == []

    def test_the_wizard_comes_out_of_a_portals_twin_if_it_is_free(self):
        play = drawn("a-W # K-a", abilities=True).go("wizard", "west")
        assert play.stops("wizard", "west") == [(4, 0)]
        assert play.go("knight", "east").stops("wizard", "west") == []
        assert play.stops("knight", "east") == []

    def test_the_princess_swims_straight_across_from_bank_to_bank(self):
        play = drawn("o-Q-P\n\n~ ~ ~\n\n# o-o", abilities=True)
        assert (play.stops("princess", "south"), play.stops("prince", "south")) == ([(1, 2)], [])
        assert play.go("princess", "west").stops("princess", "south") == []

    def test_an_ability_needs_its_direction_and_can_be_used_again_and_again(self):
        play = drawn("P-G-o", abilities=True, players=2)
        with refused("has the arrow that points right"):
            play.go("prince", "east", seat=1)
        assert play.go("prince", "east").go("prince", "west").go("prince", "east").where("prince") == (2, 0)

    def test_there_are_no_abilities_on_the_first_boards(self):
        assert drawn("P-G-o").stops("prince", "east") == []


class TestMissions:
    def test_the_named_hero_picks_an_ingredient_up_by_standing_on_it(self):
        play = drawn("K-s-P", (MUSHROOM,)).go("knight", "east")
        assert not play.won
        assert play.go("knight", "west").go("prince", "west").won

    def test_heroes_meet_on_neighbouring_spaces_but_not_diagonally_or_across_a_hedge_or_the_river(self):
        meet = (Mission(("prince", "knight"), "clover"),)
        for apart in ("P K\n| |\no-o", "P-o\n  |\n# K", "P-o\n  |\n~ =\n  |\nK-o"):
            assert not drawn(apart, meet).won
        assert drawn("P-o-K", meet).go("prince", "east").won

    def test_a_mission_that_already_holds_when_it_comes_up_is_done_at_once(self):
        play = drawn("P-s-r", (MUSHROOM, MUSHROOM), (MUSHROOM, ORCHID)).go("prince", "east", 1)
        assert (play.position.card, play.position.done) == ((MUSHROOM, ORCHID), (True, False))

    def test_a_game_stacks_three_random_cards_and_more_on_c_and_d(self):
        games = [shipped("B", seed=seed) for seed in range(8)]
        assert {(len(game.state.stack), len(game.state.box)) for game in games} == {(2, 15)}
        assert len({game.position.card for game in games}) > 4
        assert shipped("C", cards=6).match.view(0).cards_below == 5
        with pytest.raises(BadOption, match="only on boards C and D"):
            shipped("B", cards=4)

    def test_only_the_top_card_counts_and_in_order_unless_the_board_says_otherwise(self):
        assert drawn("P-s-r", (ORCHID,), (MUSHROOM,)).go("prince", "east", 1).position.done == (False,)
        assert drawn("P-s-r", (ORCHID, MUSHROOM)).go("prince", "east", 1).position.done == (False, False)
        assert drawn("P-s-r", (ORCHID, MUSHROOM), any_order=True).go("prince", "east", 1).position.done == (
            False,
            True,
        )

    def test_a_finished_card_returns_to_the_box_and_the_last_one_wins_for_everyone(self):
        play = drawn("P-s-r", (MUSHROOM,), (ORCHID,), players=3).go("prince", "east", 1)
        assert (play.state.box, moves.CardDone((MUSHROOM,))) == (((MUSHROOM,),), play.match.history[-1].event)
        play.go("prince", "east")
        assert (play.match.outcome.winners, play.match.history[-1].event) == ((0, 1, 2), moves.Won(king=True))


class TestSettingOut:
    def test_on_board_a_the_heroes_start_on_their_own_spaces(self):
        play = shipped("A", begin=False)
        with refused("starts here"):
            play.match.act(0, Place(0, 1))

    def test_from_b_on_heroes_start_on_any_free_blank_spaces(self):
        play = shipped("B", begin=False)
        forest = play.position.forest
        play.match.act(0, Place(0, forest.marked("o")[0]))
        assert play.position.at[0] == forest.marked("o")[0]
        for mark in "g*=#":
            with refused("plain sand"):
                play.match.act(0, Place(1, forest.marked(mark)[0]))
        with refused("standing there"):
            play.match.act(0, Place(1, forest.marked("o")[0]))
        with refused("starts here"):
            play.match.act(0, Place(forest.pawn("griffin"), forest.marked("o")[1]))

    def test_the_cards_are_laid_out_and_the_sand_starts_when_everyone_is_ready(self):
        play = shipped("D", 2, begin=False)
        play.match.act(0, Ready())
        assert (play.wait(999).position.card, play.match.due) == ((), None)
        with refused("everyone is ready"):
            play.go("prince", "west")
        play.match.act(1, Ready())
        assert (len(play.position.card), play.wait(10).seconds_left) == (3, 290)
        assert shipped("D", sand=10).seconds_left == 600


class TestTime:
    def test_stopping_on_the_marker_flips_a_real_hourglass_and_moves_the_marker_on(self):
        play = drawn(RING, timed=True).wait(60).go("prince", "east")
        assert (play.seconds_left, play.position.forest.place(play.position.marker_cell)) == (60, (0, 2))
        assert play.wait(50).go("prince", "west").seconds_left == 290

    def test_other_time_spaces_do_nothing_and_nor_does_a_hero_who_is_already_there(self):
        play = drawn("2-P-Q-1-3-4", timed=True).go("prince", "west").wait(100).go("princess", "east", 1)
        assert (play.position.marker, play.wait(1).seconds_left) == (1, 99)
        assert play.go("prince", "east", 1).go("prince", "west").position.marker == 2

    def test_when_the_sand_runs_out_the_card_loses_its_tokens_and_gets_another_on_top(self):
        play = drawn("s-P-1-2-3-4", (MUSHROOM, NEVER), box=((ORCHID,),), timed=True)
        play.go("prince", "west").go("prince", "east", 1).wait(310)
        assert (play.position.card, play.state.stack, play.state.box) == ((ORCHID,), ((MUSHROOM, NEVER),), ())
        assert (play.position.marker, play.seconds_left, play.match.outcome) == (1, 290, None)

    def test_with_no_card_in_the_box_it_only_loses_its_tokens(self):
        play = (
            drawn("s-P-1-2-3-4", (MUSHROOM, NEVER), timed=True).go("prince", "west").go("prince", "east", 1)
        )
        assert (play.position.done, play.wait(300).position.done) == ((True, False), (False, False))

    def test_the_last_tutorial_starts_again_if_the_sand_runs_out(self):
        play = shipped("tutorial-11").go("princess", "east", 1).wait(300)
        assert (play.position.phase, play.where("princess"), play.match.due) == ("ready", (2, 0), None)


class TestChallenges:
    def rights(self, play, seat=0):
        header = play.match.view(seat).header
        return header.may_talk, header.may_point

    @pytest.mark.parametrize(
        ("talk", "in_a_window", "otherwise"),
        [
            ("free", (True, True), (True, True)),
            ("silence", (True, True), (False, True)),
            ("no-communication", (True, True), (False, False)),
            ("no-planning", (False, False), (False, False)),
        ],
    )
    def test_talk_is_allowed_at_the_start_a_new_card_and_a_flip_until_a_pawn_moves(
        self, talk, in_a_window, otherwise
    ):
        play = drawn("P-o-s-o-1-2-3-4", (MUSHROOM,), (NEVER,), timed=True, challenges={"talk": talk}).wait(
            100
        )
        seen = [self.rights(play), *(self.rights(play.go("prince", "east", 1)) for _ in range(4))]
        assert seen == [in_a_window, otherwise, in_a_window, otherwise, in_a_window]
        assert play.wait(5).seconds_left == 95

    def test_the_strictest_rule_on_talk_prevails(self):
        assert shipped("A", silence=True, no_planning=True).position.challenges.talk == "no-planning"
        assert (
            shipped("A", silence=True, no_communication=True).position.challenges.talk == "no-communication"
        )

    def test_with_no_communication_a_stare_gets_through_but_a_chosen_pawn_does_not(self):
        play = drawn("P-o-Q", players=2, challenges={"talk": "no-communication"}).go("prince", "east")
        play.match.act(0, Choose(1))
        play.match.act(0, Stare(1))
        assert (play.match.view(1).chosen, play.match.history[-1].event) == ((None, 0), moves.Stared(0, 1))

    def test_swapping_sends_every_hand_one_seat_left_after_each_card(self):
        play = drawn("P-s-r", (MUSHROOM,), (ORCHID,), players=3, challenges={"swap_tiles": True})
        first, second, third = play.position.hands
        assert play.go("prince", "east", 1).position.hands == (third, first, second)

    def test_dont_run_out_loses_on_an_empty_timer(self):
        play = shipped("D", dont_run_out=True)
        assert (play.wait(299).match.outcome, play.wait(1).won) == (None, False)

    def test_limited_time_allows_three_flips(self):
        play = drawn("P-1-2-3-4", timed=True, challenges={"limited_time": True})
        assert [play.wait(100 if n % 2 == 0 else 50).go("prince", "east", 1).won for n in range(4)] == [
            None
        ] * 3 + [False]

    @pytest.mark.parametrize(
        ("option", "minutes"), [({"limited_time": True}, 20), *(({"less_time": m}, m) for m in (15, 10, 5))]
    )
    def test_running_out_moves_the_marker_too_so_time_is_limited(self, option, minutes):
        play = shipped("D", **option)
        assert (play.wait(minutes * 60 - 1).match.outcome, play.wait(1).won) == (None, False)

    @pytest.mark.parametrize("challenge", [{"dont-run-out": True}, {"limited-time": True}, {"less-time": 5}])
    def test_a_time_challenge_needs_board_d_which_is_then_the_default(self, challenge):
        with pytest.raises(BadOption, match="only board D has"):
            GAME.set_up(2, {"board": "C", **challenge})
        assert GAME.set_up(2, challenge).options["board"] == "D"
