import dataclasses

import pytest

from boardgames_gui.core import match as match_module
from boardgames_gui.core.bots import Thought, pace_ms
from boardgames_gui.core.chance import Chance
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.core.simulate import GIVE_UP_MS, result_of, simulate
from boardgames_gui.games.magikus.rules.moves import PickBrick, PlaceOwl, Roll
from tests.fireflies.rules import Carry
from tests.support.tables import offer_of

pytestmark = pytest.mark.usefixtures("with_fireflies")


def match_of(**offer):
    offer = offer_of(**offer)
    return Match(offer.game, offer.setup)


def test_chance_gives_the_same_rolls_in_every_release():
    chance, rolls = Chance(0), []
    for _ in range(8):
        roll, chance = chance.pick(range(6))
        rolls.append(roll)
    assert rolls == [3, 4, 5, 0, 0, 2, 2, 4]


def test_undo_takes_back_whole_actions_with_their_log():
    match = match_of()
    start = match.state
    match.act(0, PlaceOwl(1))
    match.act(0, PlaceOwl(2))
    match.undo(0)
    assert match.state.owl == 1
    match.undo(0)
    assert (match.state, match.moves, match.history, match.actions) == (start, [], (), 0)


def test_undo_never_crosses_a_roll():
    match = match_of()
    match.act(0, PlaceOwl(1))
    match.act(0, Roll())
    with pytest.raises(Refused):
        match.undo(0)


def test_undo_never_crosses_another_players_action():
    match = match_of(secret_spell=True)
    for seat in (0, 0, 0, 1):
        match.act(seat, PickBrick("red"))
    with pytest.raises(Refused):
        match.undo(0)
    match.undo(1)
    assert match.undo_seat is None


def test_undo_never_crosses_a_running_clock():
    match = match_of(game="fireflies")
    match.act(0, Carry(1))
    assert match.undo_seat is None


def test_the_log_of_moves_is_bounded_but_the_count_goes_on(monkeypatch):
    monkeypatch.setattr(match_module, "MAX_MOVES", 5)
    match = match_of()
    for _ in range(9):
        match.act(0, PlaceOwl(1))
    assert (len(match.moves), match.actions) == (5, 9)


@pytest.mark.parametrize(("pace", "ms"), [("slow", 1200), ("normal", 600), ("fast", 200), ("instant", 0)])
def test_bots_keep_to_the_pace(pace, ms):
    offer = offer_of()
    assert [move.at_ms for move in simulate(offer.game, offer.setup, ["easy"] * 2, pace).moves[:3]] == [
        ms,
        2 * ms,
        3 * ms,
    ]
    assert pace_ms(pace, real_time=True) == max(ms, 200)


def test_a_busy_player_does_not_keep_a_bot_from_its_move():
    match = match_of(game="fireflies")
    schedule = Schedule(match, 600)
    schedule.seat_bots({0: "normal"})
    for now in range(100, 600, 100):
        schedule.act(1, Carry(0), now)
    assert schedule.next_due() == 600


def test_a_simulation_gives_up_after_two_hours_of_game_time():
    class Dreamer:
        def think(self, view, events, now_ms):
            return Thought(wake_ms=now_ms + 60_000)

    offer = offer_of()
    match = simulate(dataclasses.replace(offer.game, bot=lambda *_: Dreamer()), offer.setup, ["easy"] * 2)
    assert not result_of(match).finished
    assert GIVE_UP_MS - 60_000 < match.now_ms <= GIVE_UP_MS
