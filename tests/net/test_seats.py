"""A seat stays its owner's."""

import pytest

from boardgames_gui.core.chairs import HOST, Chair
from boardgames_gui.core.saves import read_save
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import find_game
from boardgames_gui.net import host as host_module
from boardgames_gui.net.wallet import spare_tickets, ticket_for
from boardgames_gui.table.messages import Rename, Sit
from boardgames_gui.table.table import Table
from boardgames_gui.table.unattended import LOBBY_SEAT_KEPT_MS, Unattended
from boardgames_gui.table.unfinished import unfinished_games
from tests.support.network import CODE
from tests.support.tables import guest_at, offer_of, sit_at, table_of
from tests.support.window import wait, wait_until

SECRET_GAMES = pytest.mark.parametrize(
    "offer", [{"secret_spell": True}, {"game": "gnomes-at-night"}], ids=["magikus", "gnomes"]
)


def start_with_secrets(table):
    sit_at(table)
    table.start()
    steps = play_out(table.match, ["normal"] * len(table.party.chairs))
    while not table.match.view(1).header.private:
        next(steps)
    table.refresh()


def titles(table):
    return [chair.title for chair in table.party.chairs]


class TestSecrets:
    @SECRET_GAMES
    @pytest.mark.parametrize("with_tickets", [True, False])
    def test_two_of_one_name_who_leave_and_return_in_the_other_order_never_change_seats(
        self, offer, with_tickets, network, time, monkeypatch, tmp_path
    ):
        def join(computer):
            monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / computer))
            ticket = ticket_for("Guest", host.addresses[0], CODE) if with_tickets else None
            return network.guest(host, "Guest", ticket=ticket, time=time)

        host = network.host(table := table_of("POO", time, **offer))
        guests = {computer: join(computer) for computer in ("one", "two")}
        start_with_secrets(table)
        for computer, guest in guests.items():
            wait_until(lambda guest=guest: guest.views)
            monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / computer))
            guest.link.close(for_good=True)
            wait_until(lambda guest=guest: guest.status.seats[0] in table.party.free)
        seats = [join(computer).status.seats for computer in ("two", "one")]
        assert seats == ([(2,), (1,)] if with_tickets else [(), ()])

    @SECRET_GAMES
    def test_only_the_host_can_give_away_a_seat_that_holds_secrets(self, offer, time):
        table = table_of("OO", time, **offer)
        ben, cleo = guest_at(table, "Ben"), guest_at(table, "Cleo")
        start_with_secrets(table)
        with table.seating() as party:
            party.leave(cleo.status.you)
        ben.link.send(Sit("Cleo"))
        stranger = guest_at(table, "Cleo")
        stranger.link.send(Sit(""))
        assert (list(ben.views), list(stranger.views)) == ([0], [None])
        assert ben.log.notices == ["That seat holds secrets, so only the host can give it."]
        with table.seating() as party:
            party.seat(stranger.status.you, 1)
        assert (list(stranger.views), titles(table)) == ([1], ["Ben", "Cleo"])

    @SECRET_GAMES
    def test_a_host_that_cannot_be_asked_gives_it_to_a_bot_until_its_owner_returns(self, offer, time):
        Unattended(table := table_of("OO", time, **offer))
        _ben, cleo = guest_at(table, "Ben"), guest_at(table, "Cleo")
        token = table.party.members[cleo.status.you].token
        start_with_secrets(table)
        with table.seating() as party:
            party.leave(cleo.status.you)
        stranger = guest_at(table, "Cleo")
        wait_until(lambda: table.party.bots)
        back = sit_at(table, table.party.admit("Cleo", False, token).id)
        assert (stranger.status.seats, back.status.seats, table.party.bots) == ((), (1,), {})

    def test_whose_seat_it_was_outlives_the_host_but_a_token_that_was_given_up_opens_no_door(
        self, network, time
    ):
        host = network.host(table := table_of("PO", time, secret_spell=True))
        ben = network.wire(host).hello()
        token = ben.wait_for("welcome")["token"]
        start_with_secrets(table)
        ben.send("leave")
        wait_until(lambda: table.party.free)
        table.close()
        (path,) = unfinished_games()
        saved = read_save(path, find_game)
        host = network.host(Table.resume(saved, path, time=time), reopen=saved.hosting)
        assert network.wire(host).hello(code=None, token=token).wait_for("goodbye")["reason"] == "token"
        status = network.wire(host).hello(left=token).wait_for("room")
        assert status["chairs"][1]["member"] == status["you"]


class TestTickets:
    @pytest.fixture
    def first(self, network):
        """A table that has closed, and Ben's ticket to it."""
        host = network.host(table := table_of("PO"))
        ben = network.guest(host)
        sit_at(table)
        table.start()
        table.close()
        host.close()
        wait_until(lambda: ben.log.ended)
        return host, spare_tickets()[0]

    def test_another_table_at_the_same_address_cannot_tear_one_up(self, first, network):
        old, ticket = first
        other = network.host(table_of("PO"), port=ticket.port)
        assert "Another table" in network.guest(other, code=None, ticket=ticket).log.ended[0]
        ben = network.guest(other, ticket=ticket)  # the same code, too
        assert ben.status.seats == (1,)
        ben.link.close()
        assert {spare.table for spare in spare_tickets()} == {old.id, other.id}

    def test_of_two_tickets_to_one_address_the_right_one_is_found(self, first, network):
        old, ticket = first
        other = network.host(table_of("PO"), port=ticket.port)
        network.guest(other).link.close()
        other.close()
        (path,) = unfinished_games()
        saved = read_save(path, find_game)
        host = network.host(Table.resume(saved, path), port=ticket.port, reopen=saved.hosting)
        wrong = next(spare for spare in spare_tickets() if spare.table != old.id)
        assert network.guest(host, code=None, ticket=wrong).status.seats == (1,)

    def test_its_own_table_can(self, first, network):
        _, ticket = first
        (path,) = unfinished_games()
        saved = read_save(path, find_game)
        host = network.host(Table.resume(saved, path), reopen=saved.hosting)
        host.remove(1)
        assert "no seat for you" in network.guest(host, code=None, ticket=ticket).log.ended[0]
        assert spare_tickets() == []


class TestBlips:
    def test_a_guest_who_leaves_while_cut_off_can_still_come_back(self, network, time):
        host = network.host(table := table_of("PO", time, secret_spell=True))
        ben = network.guest(host, time=time)
        start_with_secrets(table)
        wait_until(lambda: ben.views)
        ben.link._hang_up(politely=False)
        ben.link.close(for_good=True)
        ticket = ticket_for("Ben", host.addresses[0])
        assert (ticket.left, network.guest(host, ticket=ticket, time=time).status.seats) == (True, (1,))

    @pytest.mark.parametrize("old_connection", ["cut", "half open"])
    @pytest.mark.parametrize("kinds", ["PO", "POO"])
    def test_a_guest_whose_welcome_is_lost_takes_one_seat(self, old_connection, kinds, network, monkeypatch):
        monkeypatch.setattr(host_module, "WELCOME_WITHIN_MS", -1 if old_connection == "half open" else 10**6)
        host = network.host(table := table_of(kinds))
        sit_at(table)
        lost = network.wire(host).hello(name="Ben")
        wait_until(lambda: table.party.is_here(1))
        if old_connection == "cut":
            lost.socket.close()
            wait_until(lambda: not table.party.is_here(1))
        ben = network.guest(host)
        assert (ben.status.seats, titles(table)[1], len(ben.status.members), table.why_not_start) == (
            (1,),
            "Ben",
            2,
            None,
        )

    def test_one_whose_welcome_arrived_is_not_mistaken_for_another_of_that_name(self, network):
        host = network.host(table := table_of("PO"))
        ben = network.guest(host)
        wait_until(lambda: not host._unsure)
        ben.link.close()
        wait_until(lambda: 1 in table.party.missing)
        assert network.guest(host, "Ben").status.seats == ()

    def test_a_blip_in_a_full_lobby_gives_nobody_the_seat(self, time):
        table = table_of("PO", time)
        ben = guest_at(table, "Ben")
        ben.link.close()
        cleo = guest_at(table, "Cleo")
        time.pass_ms(600_000)
        ben.link.open()
        assert (ben.status.seats, cleo.status.seats) == ((1,), ())

    def test_one_whose_seat_the_host_has_given_away_is_told_on_returning(self, network):
        host = network.host(table := table_of("PO"))
        network.guest(host).link.close()
        wait_until(lambda: 1 in table.party.missing)
        cleo = guest_at(table, "Cleo")
        with table.seating() as party:
            party.seat(cleo.status.you, 1)
        ben = network.guest(host, ticket=spare_tickets()[0])
        assert wait_until(lambda: ben.log.notices)[0].startswith("No seat is yours now")

    def test_a_host_that_cannot_be_asked_keeps_that_seat_for_a_while_and_then_passes_it_on(self, time):
        Unattended(table := table_of("BO", time))
        guest_at(table, "Ben").link.close()
        watcher, cleo = guest_at(table, "Dev", watch=True), guest_at(table, "Cleo")
        wait(5)
        time.pass_ms(LOBBY_SEAT_KEPT_MS - 1)
        assert cleo.status.seats == ()
        time.pass_ms(1)
        assert (cleo.status.seats, watcher.status.seats) == ((1,), ())


class TestNames:
    def test_renaming_and_adding_a_player_give_no_name_twice(self, time):
        table = table_of("POOB", time)
        ben = guest_at(table, "Ben")
        ben.link.send(Rename(1, " ADA"))
        ben.link.send(Sit("A\u200bda"))
        assert titles(table) == ["Ada", "ADA 2", "A\u200bda 3", "Twinkle"]
        assert ben.log.notices[0] == "Someone here is called ADA already, so this player is ADA 2."

    def test_nor_do_bots_empty_names_watchers_or_old_files(self, time):
        chairs = [
            Chair("Widget", "blue"),
            Chair("Widget", "orange"),
            Chair("", "green", member=None),
            Chair("", "pink"),
        ]
        table = Table(offer_of(players=4), chairs, time=time)
        with table.seating() as party:
            party.seat_bot(2, "easy")
            party.rename(0, "Pink")
        watcher = guest_at(table, "Dev")
        table.receive(HOST, Rename(1, "Dev"))
        assert titles(table) == ["Pink 2", "Dev", "Widget 3", "Pink"]
        assert [member.name for member in watcher.status.spectators] == ["Dev 2"]
