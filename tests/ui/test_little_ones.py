"""Marking a little one: her badge, her gentle set-ups and her records."""

from functools import partial

import pytest
from msgspec.structs import replace

from boardgames_gui.core.identity import LITTLE
from boardgames_gui.core.people import MAX_LEARNT, People
from boardgames_gui.core.records import Record, Records
from boardgames_gui.core.rules import Outcome
from boardgames_gui.games import find_game
from boardgames_gui.net.host import Host
from boardgames_gui.table.messages import Sit
from boardgames_gui.table.unfinished import unfinished_games
from boardgames_gui.ui.play.ending import EndCard
from boardgames_gui.ui.play.results import help_note, result_words
from tests.support.people import ADA, BEN, MIA, TOM, make
from tests.support.tables import chairs_of, finish, guest_at, offer_of
from tests.support.window import wait_until

MICE, FLICK, GNOMES = "mice-and-mystics", "flick-maze", "gnomes-at-night"


@pytest.fixture
def family(user):
    make(user.window, ADA, BEN, MIA, TOM)
    return user


def set_up(user, game, *tapped):
    user.window.library()
    user.window.set_up(game)
    for person in tapped:
        user.page.seats.tap(person)
    return user.page.plan


def skills(chairs):
    return [chair.skill for chair in chairs if chair.bot]


def has_badge(chair):
    return chair.picture.endswith("+faces/little")


def mark(user, person):
    user.window.show_person(person)
    user.press("Little one")
    user.press("Done")


@pytest.mark.parametrize(("before", "after"), [(None, True), (False, False)])
def test_the_mark_shows_each_games_help_and_turns_the_voice_on_unless_it_was_refused(user, before, after):
    user.window.settings.change(voice=before)
    user.window.show_person(None)
    fairy = str(find_game(FLICK).little.about)
    assert fairy not in user.words()
    user.press("Little one")
    assert fairy in user.words()
    user.press("Done")
    assert has_badge(user.window.props.people.now.here[0]) and user.window.settings.now.voice is after


def test_a_parent_marks_a_child_from_the_set_up_page_and_comes_back_to_a_gentle_game(family):
    plan = set_up(family, MICE, ADA)
    family.press("Who is little?")
    family.press("Ada")
    family.press("Done")
    assert has_badge(plan.chairs[0]) and plan.given["difficulty"] == "easy"
    assert "horseshoe, for Ada" in family.words() and "set to be easy" in family.words()


def test_someone_who_is_made_among_the_little_ones_is_little_and_takes_a_seat(user):
    user.window.set_up("magikus")
    for name in ("Who is little?", "New person", "Done"):
        user.press(name)
    assert user.window.props.people.now.here[0].is_little
    user.press("Done")
    assert [(chair.is_little, chair.bot) for chair in user.window.page.plan.chairs] == [
        (True, False),
        (False, True),
    ]


def test_she_can_be_taught_again_and_what_she_has_learnt_has_a_limit(user, home):
    mia = MIA
    for number in range(MAX_LEARNT + 1):
        mia = mia.having_learnt("magikus", f"{number}-{'long' * 30}")
    assert len(mia.learnt) == MAX_LEARNT and mia.learnt[0].startswith("magikus:1-")
    make(user.window, mia)
    assert user.window.props.people.read().find("mia") == mia
    user.window.show_person(mia)
    user.press("Teach again")
    user.press("Done")
    assert user.window.props.people.now.find("mia") == replace(MIA, was_called=("Mia",))


def test_a_set_up_turns_gentle_as_she_joins_and_is_as_it_was_once_she_leaves(family):
    plan = set_up(family, FLICK, ADA)
    family.page.seats.add_a_bot()
    family.page._settle({"strict": True})
    usual = dict(plan.given)
    family.page.seats.tap(MIA)
    assert (plan.given["strict"], skills(plan.chairs)) == (False, ["easy"])
    family.page.seats.add_a_bot()
    assert skills(family.page.seats.chairs) == ["easy"] * (len(plan.chairs) - 2)
    family.page.seats.tap(MIA)
    assert plan.given == usual and set(skills(plan.chairs)) == {"normal"}


def test_a_parents_changes_are_remembered_for_her_and_nobody_else_inherits_them(family):
    set_up(family, FLICK, MIA)
    family.press("Skill of player 2")
    family.press("Skill of player 2")
    family.page._settle({"style": "launcher"})
    family.press("Play")
    plan = set_up(family, FLICK)
    assert (plan.given["style"], skills(plan.chairs)) == ("launcher", ["hard"])
    family.page.seats.tap(MIA)
    assert "style" not in plan.given and skills(plan.chairs) == ["normal"]


def test_the_easy_rival_of_one_game_is_not_her_partner_in_the_next_nor_the_rival_of_others(family):
    assert skills(set_up(family, "magikus", MIA).chairs) == ["easy"]
    family.press("Play")
    assert skills(set_up(family, GNOMES).chairs) == ["normal"]
    set_up(family, "magikus")
    family.press("Play")
    family.window.library()
    make(family.window, replace(MIA, helps=()))
    assert skills(set_up(family, "magikus").chairs) == ["normal"]


def test_a_rival_that_becomes_her_partner_gets_its_wits_back(family):
    plan = set_up(family, "magikus", MIA)
    family.page._settle({"together": "easy"})
    assert skills(plan.chairs) == ["normal"]
    family.page._settle({"together": "off"})
    assert skills(family.page.seats.chairs) == ["easy"]


def test_a_choice_that_has_her_sit_out_stands(family):
    plan = set_up(family, FLICK, ADA, MIA)
    family.page._settle({"mode": "solo"})
    assert (plan.setup.options["mode"], len(plan.chairs)) == ("solo", 1) and "Mia sits out" in family.words()


def test_a_board_that_was_just_picked_stays_when_she_joins(family):
    plan = set_up(family, MICE, ADA)
    family.page._settle({"chapter": 3})
    family.page.seats.tap(MIA)
    assert (plan.given["chapter"], plan.given["difficulty"]) == (3, "easy")


def test_her_progress_is_kept_and_is_not_her_little_brothers(family):
    first = set_up(family, "magic-maze-kids", MIA).setup.options["board"]
    family.press("Play")
    finish(family.table)
    following = family.client.sequel.options["board"]
    assert set_up(family, "magic-maze-kids").setup.options["board"] == following != first
    assert set_up(family, "magic-maze-kids", MIA, TOM).setup.options["board"] == first
    assert set_up(family, "magic-maze-kids", TOM, MIA).setup.options["board"] == following


def test_a_game_starts_at_its_first_game_only_until_someone_here_has_played_it(family):
    first = find_game(GNOMES).first_game["board"]
    assert set_up(family, GNOMES, ADA).setup.options["board"] == first
    family.window.library()
    family.window.props.records.keep([Record("Ada", GNOMES, "match", 0, True, person="ada")])
    plan = set_up(family, GNOMES)
    assert plan.setup.options["board"] != first
    family.page.seats.tap(MIA)
    assert plan.setup.options["board"] == first


def test_a_hosted_table_changes_to_a_gentle_game_for_a_little_guest_and_the_lobby_says_so(family):
    family.window.host(offer_of(GNOMES, 3), chairs_of("POB"), lambda table: Host(table, port=0))
    guest = guest_at(family.table, "Zoe", person=replace(MIA.identity, id="zoe"))
    family.window.set_up(FLICK)
    family.press("To the table")
    assert has_badge(guest.status.chairs[1]) and skills(guest.status.chairs) == ["easy"]
    assert guest.status.options["track"] == find_game(FLICK).little.gentle["track"]
    assert "fairy, for Zoe" in family.words()
    guest.link.send(Sit("Zoe", replace(MIA.identity, id="zoe", helps=())))
    family.window.set_up("magikus")
    family.press("To the table")
    assert skills(guest.status.chairs) == ["normal"] and "for Zoe" not in family.words()


@pytest.mark.parametrize("answer", ["Make it easy", "Not now"])
def test_the_host_is_asked_whether_to_make_the_game_easy_for_a_little_one_who_comes_late(family, answer):
    family.window.host(offer_of(FLICK, 3, mode="one-goal"), chairs_of("POB"), partial(Host, port=0))
    guest = guest_at(family.table, "Zoe", person=replace(MIA.identity, id="zoe"))
    wait_until(lambda: "Zoe is little. Make the game easy?" in family.words())
    family.press(answer)
    if is_eased := answer == "Make it easy":
        family.press("To the table")
    assert "is little" not in family.words()
    assert (guest.status.options["mode"] == "turns", skills(guest.status.chairs) == ["easy"]) == (
        is_eased,
    ) * 2


def test_someone_can_be_marked_from_the_set_up_of_a_hosted_table(family):
    family.window.host(offer_of(FLICK, mode="one-goal"), [ADA.chair, BEN.chair], partial(Host, port=0))
    family.window.set_up(FLICK)
    for name in ("Who is little?", BEN.name, "Done", "To the table"):
        family.press(name)
    assert has_badge(family.client.status.chairs[1]) and family.client.status.options["mode"] == "turns"


def test_badges_stay_as_the_help_was_dealt_through_a_save_and_change_with_the_next_game(family):
    family.window.play(offer_of("magikus"), [ADA.chair, MIA.chair])
    mark(family, ADA)
    assert "next one" in family.toast
    mark(family, MIA)
    assert list(map(has_badge, family.client.status.chairs)) == [False, True]
    family.window.library()
    family.window.follower.resume(unfinished_games()[0], to_host=False)
    assert list(map(has_badge, family.client.status.chairs)) == [False, True]
    family.table.play_again()
    assert list(map(has_badge, family.client.status.chairs)) == [True, False]


def test_records_note_a_help_that_only_her_screen_gave_even_if_she_was_unmarked_before_the_end(family):
    maze = find_game("magic-maze-kids")
    family.window.play(offer_of(maze.id, **maze.first_game), [ADA.chair, MIA.chair])
    mark(family, MIA)
    assert not has_badge(family.client.status.chairs[1])
    finish(family.table)
    aids = {record.person: record.aids for record in family.window.props.records.read().played}
    assert aids == {"ada": (), "mia": (maze.little.id, LITTLE)}


def test_her_win_is_her_own_with_the_help_shown_beside_it_and_her_loss_gets_comfort(family):
    family.window.play(offer_of("magikus"), [ADA.chair, MIA.chair])
    status = family.client.status
    best = Record("Mia", "magikus", "old", 0, True, 9, status.options, (LITTLE,), "mia")

    def words(outcome):
        return str(result_words(status, outcome, Records((best,)), family.window.props.people.now))

    assert words(Outcome((1,))) == "Mia wins!"
    assert str(help_note(status, Outcome((1,)))[1]) == "Lucky star, for Mia"
    assert words(Outcome((0,))) == "Ada wins! Good try, Mia! It was fun to play with you."
    assert help_note(status, Outcome((0,))) is None
    assert "9, with a little magic" in words(Outcome((0, 1), True, 5))
    family.window.props.records.keep([best])
    family.window.library()
    family.window.show_people()
    assert "magic" not in family.words()
    family.press("Mia")
    assert "With a little magic: 1 win and the best score" in family.words()


@pytest.mark.parametrize(("winner", "main"), [(0, "Play again"), (1, "Next")])
def test_only_after_a_win_against_a_bot_is_she_led_on_to_the_next_track(family, monkeypatch, winner, main):
    family.window.play(offer_of("flick-maze"), [chairs_of("BP")[0], MIA.chair])
    outcome = Outcome((winner,), aids=((), ()))
    monkeypatch.setattr(family.client, "outcome", outcome)
    card = EndCard(family.window, family.window.joined)
    card.announce(has_just_ended=False)
    assert card.first_choice.accessibleName().startswith(main)
    assert ("play again" in card.saying) == (main == "Play again")


def test_a_replay_shows_the_badge_of_then():
    now = People((replace(MIA, helps=()), replace(ADA, helps=(LITTLE,))))
    assert list(map(has_badge, now.renamed_in([MIA.chair, ADA.chair]))) == [True, False]


def test_the_library_gives_both_ages(user):
    cover = wait_until(
        lambda: [b for b in user.buttons("Magikus") if "From age" in b.accessibleDescription()]
    )[0]
    assert (
        "From age 6." in cover.accessibleDescription() and "From age 4 with" in cover.accessibleDescription()
    )


def test_a_way_to_play_that_was_just_picked_stays_when_a_little_one_joins(family):
    plan = set_up(family, "magikus", ADA)
    family.page.tiles.tiles["together", "easy"].click()
    family.page.seats.tap(MIA)
    assert plan.setup.options["together"] == "easy"
