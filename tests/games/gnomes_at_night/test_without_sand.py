"""The lesson, and any board with no timer."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.features import YOUNG_RULES
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.lesson import LESSON_BOARD, LESSON_CARDS
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES
from tests.games.gnomes_at_night.positions import Play
from tests.support.tables import offer_of


def lesson_routes():
    stops = [0, *(LESSON_BOARD.treasures[card] for card in LESSON_CARDS)]
    return [list(pairwise(LESSON_BOARD.shortest(*leg))) for leg in pairwise(stops)]


def finish_round(play):
    while play.state.phase == "play":
        play.find_one()
    return play


class TestTheLesson:
    def test_it_is_untimed_unmirrored_and_unbreakable_whatever_was_asked_for(self):
        play = Play(board="lesson", sand=150, mirror=True, unbreakable=False).wait(9_999_999)
        assert play.state.phase == "play" and not play.view(1).mirrored
        assert play.walk(0, "E").walk(1, "W", after_ms=0).state.legs[0].cells == (0, 1, 0)

    @pytest.mark.parametrize("seed", range(3))
    def test_it_is_always_the_same_four_cards_from_corner_1(self, seed):
        play = Play(board="lesson", seed=seed)
        assert (play.state.at, play.state.cards) == (0, LESSON_CARDS)
        outcome = finish_round(play).match.outcome
        assert (outcome.won, outcome.score) == (True, None)

    @pytest.mark.parametrize(
        ("side", "ideas"),
        [
            (0, [(True, 0), (True, 1), (False, 0), (True, 1)]),
            (1, [(True, 0), (False, 0), (True, 1), (True, 1)]),
        ],
    )
    def test_each_side_walks_is_pulled_and_pulls_and_can_make_every_last_step(self, side, ideas):
        """An idea is whether the treasure is in sight, and how many walls are in the way."""
        face = LESSON_BOARD.faces[side]
        walls = [[there not in face.exits[here].values() for here, there in way] for way in lesson_routes()]
        assert [
            (card in face.treasures, sum(w)) for card, w in zip(LESSON_CARDS, walls, strict=True)
        ] == ideas
        assert not any(way[-1] for way in walls)

    def test_no_other_board_can_be_picked(self):
        with pytest.raises(Refused, match="of its own"):
            Play(board="lesson", begin=False).match.act(0, moves.PickBoard("B"))

    def test_it_leads_to_board_a_played_as_gently(self):
        match = finish_round(Play(board="lesson")).match
        after = GAME.sequel(match.setup.options, match.outcome).options
        assert after == {"board": "A", "sand": 0, "mirror": False, "unbreakable": True, "practice": False}


class TestNoTimer:
    def test_the_twelve_treasures_come_home_four_a_round_and_nothing_is_scored(self):
        play, found = Play(board="new-B", sand=0, begin=False), []
        for _ in range(3):
            found += finish_round(play.ready().wait(9_999_999)).state.found
            assert not GAME.rules.problems(play.state, play.match.setup)
        assert sorted(found) == sorted(TREASURES) and play.state.scores == (4, 4, 4)
        assert (play.match.outcome.won, play.match.outcome.score) == (True, None)
        # The Queen's stickers are for what she judges.
        assert not any(isinstance(told.event, moves.Judged) for told in play.match.history)

    @pytest.mark.parametrize("seed", range(3))
    def test_of_four_players_each_has_two_cards_a_round(self, seed):
        play = Play(4, seed, sand=0)
        holders = [seat for card in play.state.cards for seat in replace(play.state, cards=(card,)).active]
        assert sorted(holders) == [0, 0, 1, 1, 2, 2, 3, 3]

    def test_a_file_with_a_card_that_is_home_already_is_refused(self):
        play = finish_round(Play(sand=0)).ready()
        state = replace(play.state, cards=(play.state.home[0], *play.state.cards[1:]))
        assert "lost or added" in str(GAME.rules.problems(state, play.match.setup)[0])


@pytest.mark.parametrize("options", [{"board": "lesson"}, {"board": "D", "sand": 0}])
@pytest.mark.parametrize("skill", ["easy", "hard"])
def test_bots_finish_with_no_sand_to_end_it(options, skill):
    assert simulate(GAME, offer_of(GAME.id, 2, 1, **options).setup, [skill] * 2).outcome.won


@pytest.mark.parametrize(
    ("options", "is_new"), [({"board": "lesson"}, True), ({"sand": 0}, True), ({"practice": True}, False)]
)
def test_only_these_are_closed_to_older_releases(options, is_new):
    assert (YOUNG_RULES in GAME.needs(GAME.set_up(2, options))) == is_new
