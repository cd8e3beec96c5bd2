"""Counting an evening's games, and carrying them from table to table."""

import msgspec
import pytest
from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.evening import LASTS_S, MAX_RESULTS, Evening, Player, Result
from boardgames_gui.core.identity import Identity
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.tally import Tally
from boardgames_gui.net.messages import MAX_HOST_MESSAGE
from tests.support.evenings import ADA, BEN, BOT, evening_of, together, won_by

NOW = 1_800_000_000
A, B, C = (Result(match, *won_by(ADA, BEN)) for match in "abc")


def counts(*games, looks=()):
    return [(s.player.name, s.wins, s.shared) for s in Tally(evening_of(*games), looks).standings]


def test_wins_and_shared_victories_are_counted_apart_and_bots_have_none():
    games = won_by(BOT, BEN), won_by(ADA, BEN), together(ADA, BEN, BOT), together(ADA, BEN, won=False)
    assert counts(*games, together(ADA)) == [("Ben", 0, 1), ("Ada", 2, 1)]


def test_a_person_keeps_their_tally_under_a_new_name():
    addy = replace(ADA, name="Addy")
    assert (
        counts(won_by(ADA), won_by(addy))
        == counts(won_by(ADA), won_by(ADA), looks=[addy])
        == [("Addy", 2, 0)]
    )


def test_a_seat_with_no_person_counts_by_name_and_joins_the_person_of_that_name():
    typed = Player("ada", "green")
    assert counts(won_by(typed), won_by(replace(typed, colour="pink"))) == [("ada", 2, 0)]
    assert counts(won_by(typed), won_by(ADA), won_by(typed)) == [("Ada", 3, 0)]


def test_two_people_of_one_name_are_told_apart():
    assert counts(won_by(ADA), won_by(replace(BEN, name="Ada"))) == [("Ada", 1, 0)] * 2


def test_someone_in_two_seats_has_one_victory():
    assert counts(together(ADA, ADA)) == [("Ada", 0, 1)]


def test_a_seat_is_its_owners_while_a_bot_stands_in():
    assert Player.of(replace(ADA.chair, bot=True, member=3)) == ADA
    assert Player.of(Chair("", "green", bot=True, member=None)) == BOT


def test_a_match_counts_once_even_after_the_prizes():
    evening = Evening().adding(A, NOW)
    for kept in (evening, evening.ended(True, NOW)):
        assert kept.adding(replace(A, winners=(1,)), NOW + 1) == kept


def test_a_game_of_bots_alone_is_left_out():
    assert Evening().adding(Result("a", *won_by(BOT)), NOW) == Evening()


@pytest.mark.parametrize(
    ("over", "later", "results"),
    [(False, LASTS_S - 1, (A, B)), (False, LASTS_S, (B,)), (False, -LASTS_S, (B,)), (True, 1, (B,))],
)
def test_a_new_evening_begins_after_some_hours_or_after_the_prizes(over, later, results):
    assert Evening((A,), over, NOW).adding(B, NOW + later) == Evening(results, False, NOW + later)


@pytest.mark.parametrize(
    ("own", "told", "kept"),
    [
        (Evening((A,), at=NOW), Evening((B,)), Evening((A, B), at=NOW)),
        (Evening((A, C), at=NOW), Evening((A, B), True), Evening((A, C, B), True, NOW)),
        (Evening((A,), at=NOW), Evening((B,), True), Evening((A,), at=NOW)),
        (Evening((A,), True, NOW), Evening((B,)), Evening((B,), at=NOW)),
        (Evening((A,), True, NOW), Evening((A,)), Evening((A,), at=NOW)),
        (Evening((A,), at=1), Evening((B,)), Evening((B,), at=NOW)),
        (Evening((A,), at=1), Evening((A,)), Evening((A,), at=1)),
    ],
    ids=["joins", "ends", "missed it", "begins", "carries on", "yesterday's", "stays lapsed"],
)
def test_a_guest_adds_the_tables_evening_to_its_own_by_its_own_clock(own, told, kept):
    assert own.meeting(told, NOW) == kept == kept.meeting(told, NOW)


def test_the_longest_evening_keeps_its_last_games_and_fits_in_a_message():
    wide = "\N{GRINNING FACE}"
    chair = Chair(wide * 1000, "blue", person=Identity(wide * 32, wide * 32, "blue", ("x" * 80,) * 32))
    evening = Evening()
    for match in range(MAX_RESULTS + 1):
        evening = evening.adding(Result.of(str(match), "game", [chair] * 4, Outcome((0,))), NOW)
    sent = msgspec.json.encode(evening)
    assert (len(evening.results), evening.results[0].match) == (MAX_RESULTS, "1")
    assert len(sent) < MAX_HOST_MESSAGE / 4 and msgspec.json.decode(sent, type=Evening) == evening
    assert Evening((A,), at=NOW).meeting(evening, NOW) == evening
