"""A locked phone never stalls a game in turns, and a timed game waits for it."""

import pytest

from boardgames_gui.core.saves import Hosting
from boardgames_gui.table.messages import HandOver, Pause
from boardgames_gui.table.patience import PATIENCE_MS
from boardgames_gui.table.table import Table
from boardgames_gui.table.unattended import Unattended
from tests.support.sleepers import lock, phone_at, wake
from tests.support.tables import finish, guest_at, offer_of, sit_at, table_of

IN_TURNS = [{"game": "magikus"}, {"game": "flick-maze", "mode": "turns"}, {"game": "mice-and-mystics"}]


def begun(time, **offer):
    table = table_of("OO", time, **offer)
    television, ada, ben = sit_at(table), phone_at(table, "Ada"), phone_at(table, "Ben")
    table.start()
    return table, television, ada, ben


@pytest.mark.parametrize("offer", IN_TURNS, ids=str)
def test_a_bot_minds_an_awaited_phones_seat_after_a_while_and_hands_it_back_at_once(time, offer):
    table, television, ada, _ = begun(time, **offer)
    lock(ada)
    time.pass_ms(PATIENCE_MS - 1)
    assert (television.status.missing, television.status.paused, table.party.bots) == ((0,), None, {})
    time.pass_ms(1)
    assert (television.status.missing, list(table.party.bots)) == ((), [0])
    time.pass_ms(10_000)
    assert table.match.actions > 0
    wake(ada)
    assert ada.status.seats == (0,)


def test_a_phone_is_missed_only_from_its_own_turn_on(time):
    table, television, ada, ben = begun(time)
    lock(ben)
    time.pass_ms(3 * PATIENCE_MS)
    assert (television.status.missing, table.party.bots) == ((), {})
    ada.link.send(HandOver(0, True))
    while not television.status.missing:
        time.ring_next()
    time.pass_ms(PATIENCE_MS - 1)
    assert (television.status.missing, list(table.party.bots)) == ((1,), [0])
    time.pass_ms(1)
    assert list(table.party.bots) == [0, 1]


def test_a_pause_does_not_count(time):
    table, _, ada, ben = begun(time)
    lock(ada)
    time.pass_ms(PATIENCE_MS - 1000)
    ben.link.send(Pause(True))
    time.pass_ms(5 * PATIENCE_MS)
    ben.link.send(Pause(False))
    time.pass_ms(999)
    assert not table.party.bots
    time.pass_ms(1)
    assert table.party.bots


def test_with_every_player_asleep_the_game_waits_though_a_screen_watches(time):
    table, _, ada, ben = begun(time)
    guest_at(table, "Gran", watch=True)
    lock(ada)
    lock(ben)
    time.pass_ms(100 * PATIENCE_MS)
    wake(ben)
    time.pass_ms(PATIENCE_MS - 1)
    assert (table.match.actions, table.party.bots) == (0, {})
    time.pass_ms(1)
    lock(ben)  # so the bot that has just sat down stops too
    time.pass_ms(100 * PATIENCE_MS)
    assert table.match.actions == 0
    wake(ben)
    assert list(table.party.bots) == [0]


@pytest.mark.parametrize("hand_over", ["hand_to_bot", "hand_to_host"])
def test_a_seat_that_the_host_gave_away_comes_back_with_no_tap(time, hand_over):
    table, _, ada, _ = begun(time)
    lock(ada)
    with table.seating() as party:
        getattr(party, hand_over)(0)
    wake(ada)
    assert ada.status.seats == (0,)


def test_a_seat_that_its_player_gave_to_a_bot_stays_with_it(time):
    _, _, ada, _ = begun(time)
    ada.link.send(HandOver(0, True))
    lock(ada)
    wake(ada)
    assert ada.status.seats == ()


def test_the_host_can_send_the_bot_away_again(time):
    table, _, ada, _ = begun(time)
    lock(ada)
    time.pass_ms(PATIENCE_MS)
    with table.seating() as party:
        party.hand_back(0)
    assert not table.party.bots


def test_a_headless_table_is_as_patient(time):
    table = table_of("OO", time)
    Unattended(table)
    ada, _ = phone_at(table, "Ada"), phone_at(table, "Ben")
    lock(ada)
    assert not table.party.missing
    table.start()
    time.pass_ms(PATIENCE_MS)
    assert list(table.party.bots) == [0]


def test_a_computer_is_waited_for_as_long_as_it_takes(time):
    table = table_of("OO", time)
    ada, ben = guest_at(table, "Ada"), phone_at(table, "Ben")
    table.start()
    ada.link.close()
    time.pass_ms(10 * PATIENCE_MS)
    assert (ben.status.missing, table.party.bots) == ((0,), {})


def test_a_timed_game_says_for_whom_it_waits_and_goes_on_by_itself(time):
    table, television, _, ben = begun(time, game="magic-maze-kids")
    lock(ben)
    time.pass_ms(10 * PATIENCE_MS)
    assert (television.status.paused, table.party.bots) == ("Waiting for Ben.", {})
    wake(ben)
    assert television.status.paused is None


def test_sleepers_keep_their_seats_and_their_places_from_game_to_game(time):
    table, television, ada, _ = begun(time)
    cleo = phone_at(table, "Cleo")
    lock(ada)
    lock(cleo)
    time.pass_ms(PATIENCE_MS)
    assert [player.name for player in television.status.bench] == ["Cleo"]
    finish(table)
    table.play_again()
    assert table.playing
    assert [(c.name, c.bot) for c in table.party.chairs] == [("Ada", False), ("Ben", False), ("Cleo", False)]
    table.change_game(offer_of("magic-maze-kids", 3))
    table.start()
    assert television.status.paused == "Waiting for Ada and Cleo."


def test_a_continued_game_remembers_which_guests_are_phones(time, tmp_path):
    table, _, ada, _ = begun(time)
    table.hosting = Hosting("0123456789abcdef", "WXYZ", 28470)
    lock(ada)
    time.pass_ms(PATIENCE_MS)
    again = Table.resume(table.saved(), tmp_path / "game.bgsave", time=time)
    assert again.why_not_start is None
    assert sit_at(again, ada.status.you).status.seats == (0,)
