"""A party stays together: its people, its bench, its votes, and the games that it has set aside."""

import pytest
from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.identity import Identity, portrait
from boardgames_gui.core.saves import read_save
from boardgames_gui.games import find_game
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.storage.locks import open_on
from boardgames_gui.table.bench import MAX_AT_ONE_MACHINE, bring
from boardgames_gui.table.messages import Give, Rename, Sit, Stand, Vote
from boardgames_gui.table.set_aside import MAX_SET_ASIDE
from boardgames_gui.table.table import Table
from boardgames_gui.table.unattended import Unattended
from boardgames_gui.table.unfinished import unfinished_games
from tests.games.flick_maze.tracks import track_of
from tests.support.tables import finish, guest_at, offer_of, sit_at, table_of

FOX, CAT = Identity("fox-id", "fox", "pink", ("an-aid",)), Identity("cat-id", "cat", "pink")
PATH = "flick-maze.aid=path"
TRACK = code_of(booklet.shipped_track(next(iter(booklet.SHIPPED))))


@pytest.fixture
def hosted(network, time):
    def hosted(kinds, **offer):
        table = table_of(kinds, time, **offer)
        table.wishes.find_game = find_game
        network.host(table)
        sit_at(table)
        return table

    return hosted


def titles(table):
    return [chair.title for chair in table.party.chairs if not chair.is_open]


def benched(client):
    return [player.title for player in client.status.bench]


class TestPeople:
    def test_a_guest_has_its_own_face_and_colour_unless_another_person_had_that_first(self, hosted):
        ben = guest_at(hosted("POO"), "Ben", person=FOX)
        ben.link.send(Sit("Cleo", CAT))
        _, first, second = ben.status.chairs
        assert (first.person, first.colour, second.person, second.colour) == (FOX, "pink", CAT, "green")

    def test_colours_never_change_in_mid_game(self, hosted):
        table = hosted("PO")
        gone = guest_at(table, "Ben")
        table.start()
        with table.seating() as party:
            party.leave(gone.status.you)
        chair = guest_at(table, "Cleo", person=FOX).status.chairs[1]
        assert (chair.title, chair.person, chair.colour) == ("Cleo", FOX, "orange")

    @pytest.mark.parametrize("name", ["", "Cleo"])
    def test_a_face_takes_the_seat_that_its_machine_got_without_one(self, name, hosted):
        guest = guest_at(table := hosted("POO"), name)
        guest.link.send(Sit("Cleo", FOX))
        assert (titles(table), guest.status.chairs[1].person) == (["Ada", "Cleo"], FOX)

    def test_nobody_sits_twice_and_anyone_can_stand_up_before_play(self, hosted):
        ben = guest_at(table := hosted("POO"), "Ben", person=FOX)
        for request in (Sit("Ben", FOX), Sit("Cleo", CAT), Stand("Ada"), Stand("Ben")):
            ben.link.send(request)
        assert (titles(table), ben.status.picture_of(1)) == (["Ada", "Cleo"], ben.status.chairs[2].picture)
        table.start()
        ben.link.send(Stand("Cleo"))
        assert ben.log.notices == [
            "That is not your seat.",
            "This game has begun, so its seats stay as they are.",
        ]

    def test_nobody_plays_as_a_person_who_is_here_at_another_machine(self, hosted):
        guest_at(table := hosted("POOO"), "Ben", person=FOX)
        other = guest_at(table, "Cleo", person=FOX)
        other.link.send(Sit("Dev", FOX))
        assert (titles(table), other.log.notices) == (["Ada", "Ben", "Cleo"], ["Ben is here already."])
        assert [chair.person for chair in other.status.own_players] == [None]

    @pytest.mark.parametrize("kinds", ["PO", "PP"])
    def test_a_person_who_is_changed_keeps_their_place_under_the_new_name_and_face(self, kinds, hosted):
        ben, bear = guest_at(hosted(kinds), "Cleo", person=FOX), Identity(FOX.id, "bear", "green")
        ben.link.send(Sit("Clea", bear))
        assert [(c.title, c.person, c.colour) for c in ben.status.own_players] == [("Clea", bear, "green")]

    def test_a_watcher_who_sits_down_without_a_name_has_the_one_they_came_with(self, hosted):
        watcher = guest_at(table := hosted("PO"), "Ben", watch=True)
        watcher.link.send(Sit(""))
        assert titles(table) == ["Ada", "Ben"]

    @pytest.mark.parametrize("lends_it_first", [False, True])
    def test_a_guests_person_goes_home_with_them(self, lends_it_first, hosted):
        guest_at(table := hosted("PO"), "Ben", person=FOX)
        table.start()
        steps = [lambda: table.party.leave(1), lambda: table.party.hand_to_host(1)]
        for step in reversed(steps) if lends_it_first else steps:
            step()
        table.play_again()
        assert (table.party.seats_of(HOST), table.party.chairs[1].person) == ((0, 1), None)

    def test_a_machine_with_no_seat_is_called_after_whoever_waits_there(self, hosted):
        guest = guest_at(hosted("PP"), "Ben", person=CAT)
        for request in (Sit("Cleo", FOX), Stand("Ben")):
            guest.link.send(request)
        assert (str(guest.status.name_of(1)), guest.status.picture_of(1)) == ("Cleo", portrait("fox", "pink"))

    def test_a_watcher_who_is_given_a_seat_brings_their_face(self, hosted):
        watcher = guest_at(table := hosted("PB"), "Ben", watch=True, person=FOX)
        with table.seating() as party:
            party.seat(watcher.status.you, 1)
        assert (watcher.status.chairs[1].title, watcher.status.chairs[1].person) == ("Ben", FOX)

    def test_one_machine_cannot_fill_the_bench_or_keep_everyone_busy(self, hosted):
        ben = guest_at(table := hosted("PO"), "Ben")
        for number in range(100):
            ben.link.send(Sit(f"Cousin {number}"))
        assert len(table.party.players_of(1)) == MAX_AT_ONE_MACHINE
        assert {*ben.log.notices} == {
            "No more can play at one computer.",
            "That is a lot at once. Wait a moment.",
        }


class TestTheNextGame:
    @pytest.mark.parametrize(
        ("kinds", "seated"),
        [("PB", ["Ada", "Sprocket", "Cleo"]), ("PBBB", ["Ada", "Sprocket", "Widget", "Cleo"])],
    )
    def test_a_latecomer_plays_it_in_a_new_seat_or_else_a_bots(self, kinds, seated, hosted):
        (table := hosted(kinds)).start()
        cleo = guest_at(table, "Cleo", person=FOX)
        assert (cleo.status.seats, benched(cleo)) == ((), ["Cleo"])
        finish(table)
        table.play_again()
        assert (table.playing, titles(table), benched(cleo)) == (True, seated, [])
        assert [cleo.status.chairs[seat].person for seat in cleo.status.seats] == [FOX]

    def test_it_waits_in_the_lobby_if_too_few_are_left_for_those_options(self, hosted):
        ben = guest_at(table := hosted("PO", game="flick-maze", mode="one-goal"), "Ben")
        ada = sit_at(table)
        table.start()
        table.party.leave(ben.status.you)
        table.play_again()
        assert (table.playing, ada.status.match) == (False, None)

    def test_one_who_came_to_watch_goes_on_watching(self, hosted):
        (table := hosted("PB")).start()
        watcher = guest_at(table, "Dev", watch=True)
        finish(table)
        table.play_again()
        assert (watcher.status.seats, len(table.party.chairs)) == ((), 2)

    def test_with_every_seat_a_persons_the_host_is_asked_once_who_sits_out(self, hosted):
        (table := hosted("PPPP")).start()
        eve = guest_at(table, "Eve")
        table.play_again()
        assert not table.playing
        with table.seating() as party:
            party.seat(eve.status.you, 1)
        assert (titles(table), benched(eve)) == (["Ada", "Eve", "Cleo", "Dev"], ["Ben"])
        table.play_again()
        assert table.playing

    def test_those_who_sit_out_a_game_for_fewer_are_seated_again_after_it(self, hosted):
        ben = guest_at(table := hosted("POO"), "Ben", person=FOX)
        ben.link.send(Sit("Cleo", CAT))
        table.change_game(offer_of("flick-maze", 1, mode="solo"))
        table.start()
        assert (titles(table), benched(ben)) == (["Ada"], ["Ben", "Cleo"])
        table.change_game(offer_of())
        assert [(c.title, c.person) for c in ben.status.own_players] == [("Ben", FOX), ("Cleo", CAT)]
        assert ben.status.seats == (1, 2)

    def test_in_the_lobby_a_bot_stands_in_only_for_those_who_are_away(self, hosted):
        table = hosted("POO")
        _, cleo = guest_at(table, "Ben"), guest_at(table, "Cleo")
        table.start()
        cleo.link.close()
        with table.seating() as party:
            for seat in range(3):
                party.hand_to_bot(seat)
        table.back_to_lobby()
        assert list(table.party.bots) == [2]

    def test_a_help_for_each_seat_does_not_keep_a_latecomer_out(self, hosted):
        (table := hosted("PB", game="flick-maze", aid="direction,path")).start()
        cleo = guest_at(table, "Cleo")
        table.play_again()
        assert (cleo.status.seats, cleo.status.options["aid"]) == ((2,), "direction,path,bounce")

    def test_nor_does_a_help_that_was_changed_in_a_game_that_is_continued(self, hosted):
        ben = guest_at(table := hosted("PO", game="flick-maze"), "Ben", person=FOX)
        table.start()
        table.party.chairs[1] = replace(ben.status.chairs[1], person=replace(FOX, helps=(PATH,)))
        table.back_to_lobby()
        table.take_up(table.set_aside[0])
        cleo = guest_at(table, "Cleo")
        table.play_again()
        assert cleo.status.seats == (2,)

    def test_a_seat_that_comes_free_in_the_lobby_goes_to_whoever_has_waited_longest(self, hosted):
        table = hosted("PO")
        ben, cleo, dev = (guest_at(table, name) for name in ("Ben", "Cleo", "Dev"))
        ben.link.send(Stand("Ben"))
        assert (cleo.status.seats, benched(dev)) == ((1,), ["Dev"])

    def test_one_who_is_back_on_another_machine_is_not_waited_for_at_the_old_one(self, hosted):
        old = guest_at(table := hosted("PO"), "Ben")
        table.start()
        old.link.close()
        new = guest_at(table, "Ben")
        table.play_again()
        assert (table.playing, titles(table), new.status.seats) == (True, ["Ada", "Ben"], (1,))

    def test_the_bench_outlives_the_host_and_a_continued_game_makes_room_for_it(self, hosted, network, time):
        (table := hosted("PB")).start()
        cleo = guest_at(table, "Cleo", person=FOX).status.you
        table.close()
        (path,) = unfinished_games()
        saved = read_save(path, find_game)
        network.host(table := Table.resume(saved, path, time=time), reopen=saved.hosting)
        sit_at(table), sit_at(table, cleo)
        table.play_again()
        assert (titles(table), table.party.chairs[2].person) == (["Ada", "Sprocket", "Cleo"], FOX)

    def test_one_whom_the_host_gives_their_own_seat_at_another_machine_is_not_doubled(self, hosted):
        old = guest_at(table := hosted("PO"), "Ben", person=FOX)
        table.start()
        old.link.close()
        new = guest_at(table, "Ben", person=FOX)
        with table.seating() as party:
            party.seat(new.status.you, 1)
        sit_at(table, old.status.you)
        table.play_again()
        assert (titles(table), new.status.seats) == (["Ada", "Ben"], (1,))

    def test_a_headless_table_promises_no_next_game(self, time):
        Unattended(table := table_of("OB", time))
        ben, cleo = guest_at(table, "Ben"), guest_at(table, "Cleo")
        for request in (Vote("magikus"), Sit("Dev")):
            ben.link.send(request)
        assert (cleo.status.bench, cleo.status.takes_wishes) == ((), False)
        assert ben.log.notices == ["This table plays only one game.", "No seat is free."]


class TestSettingAside:
    @pytest.fixture
    def party(self, hosted):
        ben = guest_at(table := hosted("PO", secret_spell=True), "Ben")
        table.start()
        table.party.holds_secrets = lambda seat: table.match is not None
        match = table.match
        table.back_to_lobby()
        return table, ben, match

    def test_the_game_stays_saved_and_goes_on_in_the_same_file_even_after_another(self, party):
        table, ben, match = party
        (path,) = unfinished_games()
        assert (ben.status.match, read_save(path, find_game).match.id) == (None, match.id)
        ben.link.send(Rename(1, "Benji"))
        cleo = guest_at(table, "Cleo")
        with table.seating() as seats:
            seats.swap(0, 1)
        table.change_game(offer_of())
        table.start()
        finish(table)
        table.take_up(table.set_aside[0])
        assert (ben.status.match, ben.status.seats, benched(cleo)) == (match.id, (1,), ["Cleo"])
        assert (unfinished_games(), ben.status.set_aside) == ([path], ())

    def test_a_stranger_with_the_number_of_a_guest_who_left_never_gets_that_seat(self, party):
        table, ben, _ = party
        token = table.party.members[1].token
        with table.seating() as seats:
            seats.leave(ben.status.you)
        stranger = guest_at(table, "Ben")
        table.take_up(table.set_aside[0])
        assert (stranger.status.you, stranger.status.seats, table.playing) == (1, (), False)
        assert sit_at(table, table.party.admit("Ben", False, token).id).status.seats == (1,)

    @pytest.mark.parametrize("times", [1, 2])
    def test_one_who_has_left_and_joined_again_does(self, times, party):
        table, back, match = party
        for _ in range(times):
            token = table.party.members[back.status.you].token
            with table.seating() as seats:
                seats.leave(back.status.you)
            guest_at(table, "Cleo")
            back = sit_at(table, table.party.admit("Ben", False, token).id)
        table.take_up(table.set_aside[0])
        assert (back.status.match, back.status.seats, table.party.seats_of(HOST)) == (match.id, (1,), (0,))

    def test_its_save_lets_in_whoever_has_come_or_come_back_since(self, party):
        table, _, _ = party
        token = table.party.members[1].token
        table.party.leave(1)
        cleo = table.party.members[guest_at(table, "Cleo").status.you]
        sit_at(table, (ben := table.party.admit("Ben", False, token)).id)
        (path,) = unfinished_games()
        saved = read_save(path, find_game)
        members = {known.token: known.member for known in saved.hosting.passes}
        assert members.get(ben.token) == saved.chairs[1].member
        assert [(player.title, player.member) for player in saved.hosting.bench] == [
            ("Cleo", members[cleo.token])
        ]

    def test_the_host_keeps_a_seat_that_it_took_over_from_someone_who_left(self, hosted):
        guest_at(table := hosted("PO"), "Ben")
        table.start()
        table.party.leave(1)
        table.party.hand_to_host(1)
        table.back_to_lobby()
        table.take_up(table.set_aside[0])
        assert (table.playing, table.party.seats_of(HOST), table.party.bench) == (True, (0, 1), [])

    def test_one_who_has_got_a_face_since_is_still_one_player(self, party):
        table, ben, _ = party
        ben.link.send(Sit("Ben", FOX))
        table.take_up(table.set_aside[0])
        assert [(player.title, player.person) for player in ben.status.own_players] == [("Ben", FOX)]

    def test_its_save_learns_of_a_face_that_a_guest_has_got_since(self, party):
        table, ben, _ = party
        ben.link.send(Sit("Ben", FOX))
        table.autosaver.finish()
        assert FOX in [chair.person for chair in read_save(unfinished_games()[0], find_game).chairs]

    def test_all_stay_on_disk_and_are_let_go_with_the_table(self, party):
        table, ben, _ = party
        for _ in range(MAX_SET_ASIDE):
            table.start()
            table.back_to_lobby()
        assert len(ben.status.set_aside) == MAX_SET_ASIDE
        table.close()
        assert [open_on(path) for path in unfinished_games()] == [None] * (MAX_SET_ASIDE + 1)


class TestWishes:
    def test_each_guest_has_one_vote_until_the_next_game_starts(self, hosted):
        table = hosted("POO")
        ben, cleo = guest_at(table, "Ben"), guest_at(table, "Cleo")
        for guest, game in ((ben, "magikus"), (ben, "flick-maze"), (cleo, "flick-maze"), (cleo, "chess")):
            guest.link.send(Vote(game))
        assert (cleo.status.voters("magikus"), cleo.status.voters("flick-maze")) == ([], [1, 2])
        ben.link.send(Vote(None))
        assert cleo.status.voters("flick-maze") == [2]
        table.start()
        cleo.link.send(Vote("magikus"))
        assert cleo.status.votes == ()
        assert cleo.log.notices == ["The host does not have that game.", "Wait until this game is over."]

    def test_they_leave_with_their_guest(self, hosted):
        ben = guest_at(table := hosted("PO"), "Ben")
        ben.link.send(Vote("magikus"))
        ben.link.send(Give("flick-maze", TRACK))
        assert len(ben.status.votes) == len(ben.status.gifts) == 1
        with table.seating() as party:
            party.leave(ben.status.you)
        status = guest_at(table, "Cleo").status
        assert (status.you, status.votes, status.gifts) == (ben.status.you, (), ())

    @pytest.mark.parametrize(
        ("gift", "why"),
        [
            (Give("magikus", TRACK), "Nothing can be offered for that game."),
            (Give("flick-maze", "../../settings.json"), "This is not a track code."),
            (Give("flick-maze", TRACK[:-6]), "This code is cut short"),
            (Give("flick-maze", code_of(track_of("llllllll"))), "That track cannot be played."),
        ],
    )
    def test_a_gift_that_cannot_be_played_is_refused_with_its_cause(self, gift, why, hosted):
        ben = guest_at(hosted("PO"), "Ben")
        ben.link.send(gift)
        assert (ben.status.gifts, ben.log.notices[0].startswith(why)) == ((), True)

    def test_gifts_are_checked_only_so_often_and_none_is_written_unasked(self, hosted, time):
        ben = guest_at(hosted("PO"), "Ben")
        for _ in range(6):
            ben.link.send(Give("flick-maze", TRACK))
        assert (ben.log.notices, booklet.own_files()) == (["That is a lot at once. Wait a moment."], [])
        time.pass_ms(2000)
        ben.link.send(Give("flick-maze", ""))
        assert ben.status.gifts == ()


def test_a_person_takes_the_place_of_their_nameless_self_at_a_table_that_was_saved(time):
    table = table_of("POO", time)
    guest = guest_at(table, "Guest")
    party, member = table.party, table.party.members[guest.status.you]
    member.asked_name = ""  # which a save does not keep
    assert bring(party, member, "Dad", Identity("dad", "bear", "orange")) == 1
