from collections import Counter
from itertools import pairwise
from statistics import mean

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import BadOption, Refused
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night.boards import shipped_boards
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.lore import LORE
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.generator import generate, mean_hand_overs, most_reached_alone
from boardgames_gui.games.gnomes_at_night.rules.maze import board_problems, corners
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, ChangeSeats, PickBoard, PointAt, Say
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES, band_of, colours_on
from tests.games.gnomes_at_night.positions import SMALL, Play


def small(**options):
    return Play(**options).on(SMALL)


def events(play, kind):
    return [told.event for told in play.match.history if isinstance(told.event, kind)]


class TestBoards:
    @pytest.mark.parametrize("each", [50, pytest.param(250, marks=pytest.mark.full)])
    def test_the_four_and_many_new_ones_need_both_faces_and_grow_harder(self, each):
        made = [[generate(level, seed) for seed in range(each)] for level in "ABCD"]
        for board in (*shipped_boards(), *(board for boards in made for board in boards)):
            assert board_problems(board) == []
            treasures = set(board.treasures.values())
            assert all(treasures <= board.hand_overs(corner).keys() for corner in corners(board.size))
            assert most_reached_alone(board) < 6
        for levels in ([[board] for board in shipped_boards()], made):
            means = [mean(map(mean_hand_overs, boards)) for boards in levels]
            assert all(easier < harder for easier, harder in pairwise(means))
        assert (len(set(made[0])), generate("A", 7)) == (each, made[0][7])

    def test_twelve_treasures_lie_six_on_each_face_and_each_has_its_lore(self):
        for board in shipped_boards():
            assert [len(face.treasures) for face in board.faces] == [6, 6]
            assert (sorted(board.treasures), board.front != board.back) == (sorted(TREASURES), True)
        assert len({lore.line for lore in LORE.values()}) == 12

    @pytest.mark.parametrize(
        ("line", "drawn", "problem"),
        [
            (1, "|b  |a  |", "never in a corner"),
            (1, "|  b|b  |", "each be there once"),
            (1, "   b|a  |", "line 2, column 1: ' ' cannot be here"),
            (3, "|c|d|e|f|", "must be reachable"),
            (3, "|c d", "must be square"),
        ],
    )
    def test_a_faulty_board_says_why(self, line, drawn, problem):
        problems = board_problems(
            replace(SMALL, front=(*SMALL.front[:line], drawn, *SMALL.front[line + 1 :]))
        )
        assert problem in " ".join(map(str, problems))

    def test_each_side_sees_only_its_own_face_and_the_back_is_a_mirror_image(self):
        play = small()
        front, back, spectator = map(play.view, (0, 1, None))
        assert (front.own, front.other, front.at) == (SMALL.front, (), 0)
        assert (back.own[5], back.other, back.at) == ("|j i h g|", (), 3)
        assert (spectator.own, spectator.other) == ((), ())
        assert (small(mirror=False).view(1).own, small(mirror=False).view(1).at) == (SMALL.back, 0)

    def test_signals_are_mirrored_for_the_other_side(self):
        play = small()
        for signal in (Ask("east"), Ask("north"), PointAt(4)):
            play.match.act(0, signal)
        assert [heard.signal for heard in play.view(1).heard] == [Ask("west"), Ask("north"), PointAt(7)]


class TestMoving:
    def test_a_side_walks_only_its_own_paths_and_pulls_the_other_through_any_wall(self):
        play = Play().on(SMALL, "goblet").walk(0, "E")
        with pytest.raises(Refused, match="wall on your side"):
            play.walk(0, "E")
        assert (play.walk(1, "W").state.at, play.view(0).at, play.view(1).at) == (2, 2, 1)

    def test_one_action_may_be_a_run_of_cells_but_all_of_it_must_be_open(self):
        assert small().walk(0, "SEE").state.at == 6
        with pytest.raises(Refused):
            small().walk(0, "SES")

    @pytest.mark.parametrize(("gap_ms", "falls"), [(0, True), (149, True), (150, False)])
    def test_pulling_different_ways_within_150_ms_is_a_fall(self, gap_ms, falls):
        assert (
            bool(events(small().walk(0, "E").walk(1, "W", gap_ms), moves.Fell)) is False
        )  # the same way, mirrored
        assert bool(events(small().walk(0, "S").walk(1, "N", gap_ms), moves.Fell)) is falls

    def test_one_side_alone_and_unbreakable_magnets_never_fall(self):
        assert not events(small().walk(0, "S").walk(0, "N", 0), moves.Fell)
        assert not events(small(unbreakable=True).walk(0, "S").walk(1, "N", 0), moves.Fell)

    def test_delay_never_causes_a_fall(self):
        play = small()
        seen = play.view(1).pulls
        with pytest.raises(Refused, match="had just moved"):
            play.walk(0, "S").walk(1, "N", 0, seen=seen)
        late = small().wait(1000).walk(0, "S", at_ms=1080)  # pressed 120 ms before it arrived
        assert not events(late.walk(1, "N", 50), moves.Fell)

    def test_a_fall_restarts_at_a_new_corner_with_the_sand_running_and_an_empty_deck_is_reshuffled(self):
        play = small()
        ends = play.match.due
        for _ in range(7):
            play.on(SMALL).walk(0, "S").walk(1, "N", 0)
            assert play.state.at == corners(4)[events(play, moves.Fell)[-1].corner]
        drawn = [event.corner for event in events(play, moves.RoundBegan | moves.Fell)]
        assert (sorted(drawn[:4]), sorted(drawn[4:]), play.match.due) == ([0, 1, 2, 3], [0, 1, 2, 3], ends)

    def test_practice_is_board_a_from_corner_1_with_no_timer(self):
        for seed in range(4):
            play = Play(practice=True, seed=seed).wait(9_999_999)
            assert (play.state.board, play.state.at, play.state.phase) == (shipped_boards()[0], 0, "play")
        with pytest.raises(BadOption, match="always on board A"):
            GAME.set_up(2, {"practice": True, "board": "B"})


class TestRounds:
    def test_shuffled_decks_give_the_corner_and_the_cards(self):
        games = [Play(seed=seed).state for seed in range(30)]
        assert {game.at for game in games} == set(corners(6))
        assert len({game.cards for game in games}) == 30

    def test_the_timer_starts_with_the_first_card_and_ends_the_round_after_150_seconds(self):
        play = Play(begin=False).wait(500_000)
        assert (play.view(0).card, play.view(0).own) == (None, ())
        play.ready().find_one()
        left = 650_000 - play.match.now_ms
        assert (play.wait(left - 1).state.phase, play.wait(1).state.phase, play.state.scores) == (
            "play",
            "ready",
            (1,),
        )

    def test_both_sides_see_the_card_but_only_one_sees_its_treasure(self):
        views = [small().view(seat) for seat in (0, 1)]
        assert [(view.card, view.card in view.face.treasures) for view in views] == [
            ("key", True),
            ("key", False),
        ]

    def test_whoever_reaches_the_treasure_wins_the_card_and_others_are_passed_over(self):
        play = small().walk(0, "E")
        assert play.state.found == ()
        assert (play.walk(1, "W").state.found, play.view(0).card) == (("key",), "spyglass")

    def test_a_run_stops_at_the_treasure(self):
        assert Play().on(SMALL, "stick").walk(0, "SEEE").state.at == 5

    def test_all_twelve_end_the_round_and_three_rounds_make_one_shared_score(self):
        play = Play(3)
        first_order = play.state.cards
        for _ in range(12):
            play.find_one()
        assert (play.state.phase, play.state.scores) == ("ready", (12,))
        assert play.ready().state.cards != first_order
        play.wait(150_000).ready().find_one().wait(150_000)
        outcome = play.match.outcome
        assert (play.state.scores, outcome.score, outcome.winners) == ((12, 0, 1), 13, (0, 1, 2))

    def test_between_rounds_the_board_is_kept_or_changed_and_only_the_route_shows(self):
        play = Play(board="new-B")
        maze = play.state.board
        view = play.find_one().wait(150_000).view(0)
        assert (view.own, view.other, len(view.legs[0].taken) > 1, view.legs[0].best) == ((), (), True, ())
        assert play.ready().state.board == maze
        play.wait(150_000).match.act(1, Ready())
        play.match.act(0, PickBoard("D"))
        assert (play.state.ready, play.ready().state.board) == ((), shipped_boards()[3])
        assert play.wait(150_000).match.outcome.options == {"board": "new-B new-B D"}

    def test_the_end_shows_both_faces_with_the_best_route(self):
        play = Play().wait(150_000).ready().wait(150_000).ready().find_one().wait(150_000)
        view = play.view(None)
        assert ((view.own, view.other), view.legs[0].best) == (
            (play.state.board.front, play.state.board.back),
            view.legs[0].taken,
        )

    def test_the_queen_has_five_verdicts_and_the_lowest_is_no_win(self):
        assert [band_of(total) for total in (0, 9, 10, 18, 19, 24, 25, 30, 31, 36)] == [
            0,
            0,
            1,
            1,
            2,
            2,
            3,
            3,
            4,
            4,
        ]
        assert Play().wait(150_000).ready().wait(150_000).ready().wait(150_000).match.outcome.won is False


class TestTeams:
    def test_each_pairing_of_colours_is_on_three_cards(self):
        assert Counter(map(colours_on, TREASURES)) == dict.fromkeys([(0, 0), (0, 1), (1, 0), (1, 1)], 3)

    def test_of_four_only_the_two_on_the_card_may_move_and_talk(self):
        play = Play(4).on(SMALL, "spyglass")
        headers = [play.view(seat).header for seat in range(4)]
        assert [(h.side, h.may_act, h.may_talk) for h in headers] == [
            (0, True, True),
            (1, False, False),
            (0, False, False),
            (1, True, True),
        ]
        for action in (Say("mine"), moves.Walk(("east",), play.view(2).pulls, 0)):
            with pytest.raises(Refused, match="teammate"):
                play.match.act(2, action)

    def test_four_keep_their_teams_and_colours_when_they_change_sides(self):
        play = Play(4, begin=False)
        play.match.act(0, ChangeSeats())
        assert (play.state.sides, set(play.ready().on(SMALL, "key").state.active)) == ((1, 0, 1, 0), {0, 1})

    def test_of_three_the_lone_player_is_always_active_and_seats_change_between_rounds(self):
        play = Play(3)
        assert {play.on(SMALL, card).state.active for card in TREASURES} == {(0, 1), (2, 1)}
        with pytest.raises(Refused):
            play.match.act(0, ChangeSeats())
        play.wait(150_000).match.act(0, ChangeSeats())
        assert play.state.sides == (0, 0, 1)
