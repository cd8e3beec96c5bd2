"""People, their colours at a table, their helps, and the making of people from older files."""

from itertools import permutations, product

import pytest
from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair, in_own_colours, seated_with
from boardgames_gui.core.gathering import MOST_GATHERED, gather
from boardgames_gui.core.helps import choosing
from boardgames_gui.core.identity import COLOURS, FACES, MAX_HELPS, portrait, switching
from boardgames_gui.core.lineup import Lineup
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.people import MAX_PEOPLE, People
from boardgames_gui.core.records import Record, Records
from boardgames_gui.core.settings import Choices, LastSetup
from boardgames_gui.games import find_game
from boardgames_gui.stage import art
from tests.support.people import ADA, BEN, CLEO
from tests.support.tables import offer_of

GUEST, BOT = Chair("", "blue"), Chair("", "orange", bot=True, member=None)


def won(name, person=""):
    return Record(name, "magikus", f"{name}{person}", 0, True, person=person)


def seen(chairs):
    return [(chair.title, chair.colour) for chair in chairs]


def test_every_face_is_its_own_drawing_and_goes_on_every_colour(qapp):
    assert len({art.file_of(f"faces/{face}").read_bytes() for face in FACES}) == len(FACES) >= 16
    assert all(art.renderer(portrait(face, colour)).isValid() for face, colour in product(FACES, COLOURS))
    assert portrait("../from-a-later-release", "pink") == "common/seat-pink"


class TestColours:
    def test_a_person_takes_their_colour_from_a_guest_who_gets_the_one_left_over(self):
        chairs = seated_with([Chair("Zed", "pink"), replace(ADA.chair, colour="blue")], 1)
        assert seen(chairs) == [("Zed", "blue"), ("Ada", "pink")]

    def test_of_two_with_one_colour_whoever_had_it_first_keeps_it(self):
        assert seen(seated_with([ADA.chair, CLEO.chair], 1)) == [("Ada", "pink"), ("Cleo", "blue")]
        chairs = [replace(CLEO.chair, colour="orange"), ADA.chair]
        assert in_own_colours(chairs) == chairs

    def test_however_they_sat_no_colour_is_used_twice_and_none_is_kept_from_its_owner(self):
        for order, colours in product(
            permutations([ADA.chair, BEN.chair, CLEO.chair, BOT]), permutations(COLOURS)
        ):
            chairs = in_own_colours(
                [replace(c, colour=colour) for c, colour in zip(order, colours, strict=True)]
            )
            assert len({chair.colour for chair in chairs}) == 4
            assert {chair.colour for chair in chairs if chair.has_own_colour} == {"pink", "green"}


class TestLineup:
    def test_people_take_the_seats_that_nobody_asked_for_and_then_new_ones(self):
        lineup = Lineup([GUEST, BOT], 0, (2, 4))
        for person in (ADA, BEN, CLEO):
            lineup.seat_person(person)
        assert seen(lineup.chairs) == [("Ada", "pink"), ("Ben", "green"), ("Cleo", "blue")]

    def test_a_bot_or_guest_that_was_asked_for_stays_until_the_table_is_full(self):
        lineup = Lineup([ADA.chair], 0, (1, 3))
        lineup.seat_guest()
        lineup.seat_bot()
        lineup.seat_person(BEN)
        assert [chair.title for chair in lineup.chairs] == ["Ada", "Blue", "Ben"]
        lineup.seat_person(CLEO)
        assert [chair.title for chair in lineup.chairs] == ["Ada", "Cleo", "Ben"]
        assert not (lineup.seat_guest() or lineup.seat_bot() or lineup.seat_person(replace(BEN, id="dan")))

    def test_the_crown_stays_with_its_wearer_and_a_colour_goes_back_to_its_owner(self):
        lineup = Lineup([ADA.chair, BEN.chair, replace(CLEO.chair, colour="blue")], 2, (2, 4))
        lineup.leave(lineup.place_of(ADA))
        assert (lineup.starter.chair, len(lineup.chairs)) == (CLEO.chair, 2)

    def test_when_everyone_has_left_the_game_can_still_be_played(self):
        lineup = Lineup([ADA.chair, BEN.chair], 0, (2, 4))
        for person in (BEN, ADA):
            lineup.leave(lineup.place_of(person))
        assert [(chair.bot, chair.person) for chair in lineup.chairs] == [(False, None), (True, None)]
        assert not any(map(lineup.may_leave, lineup.places))

    def test_a_guest_cannot_take_a_persons_colour(self):
        lineup = Lineup([replace(GUEST, colour="orange"), BEN.chair, ADA.chair], 0, (2, 4))
        lineup.next_colour(lineup.places[0])
        assert [chair.colour for chair in lineup.chairs] == ["blue", "green", "pink"]


class TestNames:
    def test_renaming_keeps_records_with_an_id_and_those_with_only_the_old_name(self):
        records = Records((won("ADA"), won("Ada", "ada"), won("Ada", "another"), won("Ben")))
        assert People((ADA,)).naming(ADA, "Addie").wins(records, "magikus") == 2

    def test_a_name_that_someone_has_given_up_does_not_bring_their_records(self):
        people = People((replace(ADA, name="Addie"),))
        assert people.naming(people.newcomer(), "Ada").was_called == ()

    def test_a_guests_records_become_theirs_when_they_make_a_person(self):
        records = Records((won("Dan"), won("Blue")))
        wins = [
            People().naming(People().newcomer(), name).wins(records, "magikus") for name in ("dan", "Blue")
        ]
        assert wins == [1, 0]

    def test_no_two_people_have_one_name(self):
        assert People((ADA, BEN)).naming(BEN, " ada\n").name == "ada 2"

    def test_there_are_never_more_people_than_a_file_may_hold(self):
        people = People().keeping(*(replace(ADA, id=str(number)) for number in range(MAX_PEOPLE + 1)))
        assert people.is_full and len(people.everyone) == MAX_PEOPLE

    def test_remembered_chairs_get_the_present_name_face_and_colour_but_not_another_machines(self):
        ada = replace(ADA, name="Addie", face="cat", colour="orange")
        visitor = Chair("Cleo", "green", member=1)
        chairs = People((ada, BEN, CLEO)).up_to_date([ADA.chair, BOT, visitor, Chair("Ben", "blue")])
        assert (chairs[0], chairs[3]) == (ada.chair, BEN.chair)
        assert [chair.person for chair in chairs[1:3]] == [None, None]


class TestGathering:
    def test_names_become_people_with_their_colours_records_and_helps(self):
        chairs = (Chair("Ada", "green"), replace(BOT, name="Robbie"), GUEST)
        choices = Choices(name="Cleo", aids=("magikus.chances",), setups={"magikus": LastSetup(chairs)})
        records = Records(tuple(map(won, ("ada", "Ada", "Ben", "Blue", "Guest 2", "Sprocket", "", "7"))))
        people = gather(People(), records, choices).here
        assert [(p.name, p.wins(records, "magikus")) for p in people] == [
            ("Ada", 2),
            ("Cleo", 0),
            ("7", 1),
            ("Ben", 1),
        ]
        assert (people[0].colour, people[0].helps) == ("green", choices.aids)
        assert len({p.face for p in people}) == len({p.colour for p in people}) == 4

    def test_people_who_were_lost_get_their_ids_back(self):
        choices = Choices(setups={"magikus": LastSetup((ADA.chair,))})
        records = Records((won("Ben"), won("Ben", "ben")))
        ada, ben = gather(People(), records, choices).here
        assert (ada, ben.id, ben.wins(records, "magikus")) == (ADA, "ben", 2)

    def test_of_very_many_names_the_latest_are_taken(self):
        records = Records(tuple(won(f"Child no. {number}") for number in range(MOST_GATHERED + 5)))
        people = gather(People(), records, Choices()).here
        assert (len(people), people[0].name) == (MOST_GATHERED, records.played[-1].name)


class TestHelps:
    @pytest.fixture
    def ada(self):
        return replace(ADA, helps=choosing(find_game("flick-maze"), "aid", "path", ())).chair

    def test_a_persons_own_choice_goes_before_the_set_ups_and_only_for_their_seat(self, ada):
        offer = offer_of("flick-maze", 3, aid="direction").with_helps_of([BEN.chair, ada, BOT])
        assert offer.setup.content.aids == ("direction", "path", "direction")
        assert offer.again().with_helps_of([GUEST, BEN.chair, BOT]).setup.content.aids == ("direction",) * 3

    def test_so_it_does_after_a_saved_game_whose_options_cannot_be_given_again(self, ada):
        resumed = Offer(find_game("flick-maze"), offer_of("flick-maze", aid="direction,bounce").setup)
        assert resumed.with_helps_of([ada, GUEST]).setup.content.aids == ("path", "bounce")

    def test_a_choice_that_this_release_does_not_know_is_passed_over(self):
        chair = replace(ADA, helps=("flick-maze.aid=magnets",)).chair
        assert offer_of("flick-maze", 1).with_helps_of([chair]).setup.content.aids == ("bounce",)

    def test_there_are_never_more_helps_than_a_file_may_hold(self):
        helps = switching(tuple(map(str, range(MAX_HELPS))), "new", on=True)
        assert (len(helps), helps[-1]) == (MAX_HELPS, "new")
