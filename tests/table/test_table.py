import errno
import os
from pathlib import Path
from threading import Timer

import pytest
from msgspec import Raw

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.saves import read_save
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games import find_game
from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.storage.locks import HERE, open_on
from boardgames_gui.table.keeper import SAVE_AFTER_MS
from boardgames_gui.table.messages import Act, Answer, HandOver, Pause, Point, Say, Sit
from boardgames_gui.table.table import Table
from boardgames_gui.table.unfinished import unfinished_folder, unfinished_games
from tests.fireflies.rules import Carry, Caught
from tests.support.disk import fails_with
from tests.support.tables import chairs_of, guest_at, offer_of, sit_at, table_of

pytestmark = pytest.mark.usefixtures("with_fireflies")


def started(kinds, time, **offer):
    table = table_of(kinds, time, **offer)
    clients = [sit_at(table), *(guest_at(table, f"Guest {n}") for n in range(kinds.count("O")))]
    table.start()
    return table, *clients


def saved_match():
    (path,) = unfinished_folder().glob("*.bgsave")
    return read_save(path, find_game).match


class TestTime:
    @pytest.mark.parametrize("game", ["magikus", "fireflies"])
    def test_a_table_and_a_simulation_play_the_same_game(self, time, game):
        table, _ = started("BBB", time, game=game)
        time.pass_ms(600_000)
        simulated = simulate(table.offer.game, table.offer.setup, ["normal"] * 3)
        assert (table.match.moves, table.match.state) == (simulated.moves, simulated.state)

    def test_a_table_sleeps_while_it_waits_for_a_person(self, time):
        _table = started("PB", time)
        assert time.waiting == []

    def test_sand_runs_out_by_itself(self, time):
        _, client = started("PP", time, game="fireflies", sand=3)
        time.pass_ms(2999)
        assert client.outcome is None
        time.pass_ms(1)
        assert client.outcome.won is False

    def test_game_time_leaves_out_pauses_and_nobody_acts_in_one(self, time):
        table, client = started("PB", time, game="fireflies", sand=3)
        time.pass_ms(1000)
        client.link.send(Pause(True))
        time.pass_ms(60_000)
        client.act(0, Carry(1))
        assert (client.log.refusals, client.game_ms()) == (["The game is paused."], 1000)
        client.link.send(Pause(False))
        time.pass_ms(500)
        client.act(0, Carry(1))
        assert table.match.moves[-1].at_ms == client.game_ms() == 1500

    @pytest.mark.parametrize("clock", ["ms", "slept_ms"], ids=["on Windows", "on Linux and macOS"])
    @pytest.mark.parametrize("first", ["an alarm", "a move"])
    def test_a_suspended_host_wakes_paused_with_its_sand_as_it_was(self, time, clock, first):
        table, client = started("PP", time, game="fireflies", sand=3)
        time.pass_ms(1000)
        setattr(time, clock, getattr(time, clock) + 3_600_000)
        if first == "a move":
            client.act(0, Carry(1))
        else:
            time.ring_next()
        assert (table.match.outcome, table.match.actions, client.game_ms()) == (None, 0, 1000)
        assert "asleep" in client.status.paused
        client.link.send(Pause(False))
        time.pass_ms(600)
        assert client.status.paused is None

    def test_a_busy_moment_is_not_taken_for_sleep(self, time):
        _, client = started("PP", time, game="fireflies")
        time.ms += 1600
        time.ring_next()
        assert client.status.paused is None


class TestAuthority:
    def test_two_actions_at_once_both_count_while_both_are_legal(self, time):
        table, ada, guest = started("PO", time, game="fireflies")
        for client, seat in ((ada, 0), (guest, 1), (ada, 0), (guest, 1)):
            client.act(seat, Carry(1))
        assert (table.match.state.lantern, ada.log.refusals, guest.log.refusals) == (
            6,
            [],
            ["The hedge ends here."],
        )

    def test_each_member_gets_only_its_own_seats_views_and_events(self, time):
        table, here, guest = started("PPO", time, game="fireflies")
        watcher = guest_at(table, "Watcher")
        time.pass_ms(5000)
        assert [list(client.views) for client in (here, guest, watcher)] == [[0, 1, None], [2], [None]]
        assert [event.seat for event in guest.history[2]] == [2]
        assert (list(watcher.history[None]), watcher.views[None].fly) == ([], None)

    def test_nobody_acts_for_a_seat_that_they_do_not_hold(self, time):
        table, _, guest = started("PO", time)
        for seat in (0, -1, 9):
            guest.act(seat, PlaceOwl(1))
        guest.link.send(HandOver(0, bot=True))
        assert [*guest.log.refusals, *guest.log.notices] == ["That is not your seat."] * 4
        assert table.match.actions == 0

    def test_a_repeated_message_gets_the_same_answer_and_acts_once(self, time):
        table, _ = started("PP", time, game="fireflies")
        news = []
        table.attach(HOST, news.append)
        for _ in range(3):
            table.receive(HOST, Act(1, 0, Raw(b'{"type": "carry", "way": 1}')))
        assert [message for message in news if isinstance(message, Answer)] == [Answer(1)] * 3
        assert table.match.state.lantern == 4

    def test_an_action_that_is_no_move_of_this_game_is_answered(self, time):
        _, client = started("PP", time)
        client.act(0, Caught(0))
        assert client.log.refusals[0].startswith("That is not a move in this game")


class TestSeats:
    def test_a_seat_goes_to_a_bot_and_back_in_mid_game(self, time):
        table, client = started("PP", time)
        client.link.send(HandOver(0, bot=True))
        time.pass_ms(600)
        assert (table.match.moves[0].seat, client.status.seats, client.status.chairs[0].title) == (
            0,
            (1,),
            "Ada",
        )
        client.link.send(HandOver(0, bot=False))
        time.pass_ms(60_000)
        assert (table.match.actions, client.status.seats) == (1, (0, 1))

    def test_a_timed_game_waits_for_a_lost_guest_by_name(self, time):
        table, here, guest = started("PO", time, game="fireflies", sand=3)
        guest.link.close()
        time.pass_ms(60_000)
        assert (here.status.paused, here.outcome) == ("Waiting for Guest 0.", None)
        guest.link.open()
        assert (here.status.paused, table.match.now_ms, guest.log.progress[-1].whole) == (None, 0, True)

    def test_the_host_can_borrow_a_lost_guests_seat_and_hand_it_back(self, time):
        table, here, guest = started("PO", time, game="fireflies")
        guest.link.close()
        with table.seating() as party:
            party.hand_to_host(1)
        guest.link.open()
        assert (here.status.paused, here.status.seats, list(guest.views)) == (None, (0, 1), [None])
        with table.seating() as party:
            party.hand_back(1)
        assert (here.status.seats, list(guest.views)) == ((0,), [1])

    def test_a_guest_brings_another_player_and_free_seats_go_at_the_start(self, time):
        table = table_of("POOO", time, first=2)
        _ada = sit_at(table)
        with pytest.raises(Refused, match="one more player"):
            table.start()
        guest = guest_at(table, "Ben")
        guest.link.send(Sit("Cleo"))
        table.start()
        assert ([chair.title for chair in guest.status.chairs], guest.status.seats) == (
            ["Ada", "Ben", "Cleo"],
            (1, 2),
        )
        assert table.match.state.turn == 2

    def test_eight_may_watch_and_no_more(self, time):
        table, _ = started("PP", time)
        watchers = [guest_at(table, "Ada") for _ in range(8)]
        with pytest.raises(Refused, match="no room"):
            guest_at(table, "One too many")
        assert len({member.name for member in watchers[0].status.members}) == 9
        watchers[0].link.send(Pause(True))
        assert watchers[0].log.notices == ["Only players can pause the game."]

    def test_playing_again_keeps_the_party(self, time):
        table, _, guest = started("PO", time, game="fireflies", sand=3)
        time.pass_ms(3000)
        ended = table.match.id
        table.play_again()
        assert (guest.outcome, guest.status.seats) == (None, (1,))
        assert guest.status.match == table.match.id != ended

    def test_another_game_keeps_the_party(self, time):
        table, _, guest = started("PO", time, game="fireflies")
        table.change_game(offer_of())
        assert (guest.status.game, guest.status.match) == ("magikus", None)
        table.start()
        assert guest.views[1].phase == "owl"


class TestTalk:
    def test_chat_signals_and_pointing_reach_everyone(self, time):
        _, here, guest = started("PO", time)
        for request in (Say("hello\nthere"), Say(picture="love"), Point(1, 2)):
            guest.link.send(request)
        said, signal, pointed = here.log.said
        assert (said.name, said.text, signal.picture, pointed.y) == ("Guest 0", "hello there", "love", 2)

    def test_a_games_rules_can_switch_them_off(self, time):
        _, here, guest = started("PO", time, game="fireflies", silence=True)
        for request in (Say("psst"), Say(picture="yes"), Point(1, 2)):
            guest.link.send(request)
        assert (here.log.said, len(guest.log.notices)) == ([], 3)

    def test_nobody_can_bury_the_others_in_chat(self, time):
        _, here, guest = started("PO", time)
        for _ in range(100):
            guest.link.send(Say("again"))
        assert len(here.log.said) == 20


class TestAutosave:
    @pytest.mark.parametrize("game", ["magikus", "fireflies"])
    def test_every_action_is_saved(self, time, game):
        table, client = started("PP", time, game=game)
        client.act(0, PlaceOwl(3) if game == "magikus" else Carry(1))
        time.pass_ms(SAVE_AFTER_MS)
        assert (saved_match().state, saved_match().actions) == (table.match.state, 1)

    def test_a_running_clock_is_saved_at_least_every_two_seconds(self, time):
        _, client = started("PP", time, game="fireflies")
        for _ in range(40):
            time.pass_ms(330)
            assert client.game_ms() - saved_match().now_ms <= 2000

    def test_a_resumed_game_starts_paused_where_it_was_and_goes_on_in_its_own_file(self, time):
        table, _ = started("PP", time, game="fireflies")
        time.pass_ms(1234)
        table.close()
        (path,) = unfinished_games()
        resumed = Table.resume(read_save(path, find_game), path, time=time)
        client = sit_at(resumed)
        resumed.start()
        time.pass_ms(9000)
        assert (bool(client.status.paused), client.game_ms()) == (True, 1234)
        assert list(unfinished_folder().glob("*.bgsave")) == [path]

    def test_games_are_kept_side_by_side_and_one_in_play_is_known_to_be_open(self, time):
        (one, _), (other, _) = started("PP", time), started("PP", time)
        one.close()
        assert {open_on(path) for path in unfinished_games()} == {HERE, None}
        other.close()
        assert [open_on(path) for path in unfinished_games()] == [None, None]

    def test_two_windows_that_open_one_game_each_write_a_file_of_their_own(self, time):
        started("PP", time)[0].close()
        (path,) = unfinished_games()
        tables = [Table.resume(read_save(path, find_game), path, time=time) for _ in range(2)]
        for table in tables:
            table.start()
        assert len(list(unfinished_folder().glob("*.bgsave"))) == 2

    def test_a_finished_game_is_not_kept(self, time):
        _table = started("BB", time)
        time.pass_ms(600_000)
        assert list(unfinished_folder().iterdir()) == []

    def test_a_full_disk_is_reported_once_and_loses_neither_the_game_nor_the_last_save(
        self, time, monkeypatch
    ):
        def disk_full(_):
            raise OSError(28, "No space left on device")

        table, client = started("PP", time)
        troubles = []
        table.autosaver.trouble.connect(lambda why: troubles.append(why))
        client.act(0, PlaceOwl(1))
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", disk_full)
            client.act(0, PlaceOwl(2))
            client.act(0, PlaceOwl(3))
        assert (len(troubles), saved_match().state.owl, client.views[0].owl) == (1, 1, 3)
        client.act(0, PlaceOwl(4))
        assert saved_match().state.owl == 4

    def test_a_failed_save_claims_a_whole_one_only_if_there_is_one(self, time, disk):
        disk.full = True
        table, client = started("PP", time)
        assert str(table.why_unsaved()).endswith(
            "No space left on device. This game has not been saved at all."
        )
        disk.full = False
        assert table.why_unsaved() is None
        disk.full = True
        client.act(0, PlaceOwl(1))
        assert "The last save is whole" in str(table.why_unsaved())

    def test_a_save_that_cannot_be_read_for_a_moment_is_not_taken_for_another_windows(
        self, time, monkeypatch
    ):
        table, client = started("PP", time)
        with monkeypatch.context() as patch:
            patch.setattr(Path, "read_bytes", fails_with(errno.EIO))
            client.act(0, PlaceOwl(1))
        assert (table.why_unsaved(), saved_match().state.owl) == (None, 1)

    def test_a_save_that_something_else_has_changed_is_left_to_it(self, time):
        table, client = started("PP", time)
        (path,) = unfinished_games()
        path.write_bytes(theirs := path.read_bytes().replace(b"Ada", b"Eve"))
        client.act(0, PlaceOwl(1))
        (ours,) = set(unfinished_games()) - {path}
        assert (path.read_bytes(), read_save(ours, find_game).match.state) == (theirs, table.match.state)


def test_a_save_that_another_program_holds_open_is_still_replaced_and_deleted(time):
    """Only Windows makes this hard."""

    def hold_for_a_moment():
        Timer(0.2, unfinished_games()[0].open("rb").close).start()

    table, client = started("PP", time, game="fireflies", sand=3)
    hold_for_a_moment()
    client.act(0, Carry(1))
    time.pass_ms(SAVE_AFTER_MS)
    assert (table.autosaver.failure, saved_match().actions) == (None, 1)
    time.pass_ms(2999 - SAVE_AFTER_MS)
    hold_for_a_moment()
    time.pass_ms(1)
    assert (client.outcome.won, unfinished_games()) == (False, [])


def test_the_lobby_shows_the_board_that_those_who_have_sat_down_will_get(time):
    table = Table(offer_of("flick-maze", 2, mode="one-goal"), chairs_of("PPPO"), "normal", time)
    host = sit_at(table)
    shown = host.status.options, host.status.sketch
    table.start()
    assert shown == (table.match.setup.options, table.offer.sketch) and len(table.match.state.players) == 3
