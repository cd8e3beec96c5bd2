import json
import shutil

import pytest
from msgspec.structs import replace

from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.records import Record
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.saves import Saved, encode_save, read_save, write_save
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import find_game
from boardgames_gui.games.mice_and_mystics import campaign, options
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import AGAIN
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, shipped_set
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import tasks
from boardgames_gui.games.mice_and_mystics.rules.state import Baggage
from boardgames_gui.games.mice_and_mystics.storybook.telling import chapters_of
from boardgames_gui.table.unfinished import unfinished_folder, unfinished_games
from tests.games.mice_and_mystics.stories import lost, story_of, won
from tests.support.people import ADA, BEN, CLEO, make
from tests.support.program import SAMPLES
from tests.support.tables import chairs_of, offer_of
from tests.support.window import wait_until

OLD = SAMPLES / "campaign-1.micecampaign"


@pytest.fixture
def family(user):
    make(user.window, ADA, BEN, CLEO)
    return user


def seat(user, *people):
    user.page.seats.set_chairs([person.chair for person in people], 0)


def about_to_end(path, ending, **more):
    """A match that ends so as soon as its first page is turned."""
    match = Match(GAME, offer_of(GAME.id, 1, campaign=str(path), **more).setup)
    match.act(0, Ready())
    match.state = replace(match.state, agenda=(*match.state.agenda[:1], tasks.Do((ending,))))
    return match


def played_out(match):
    for _ in play_out(match, ["hard"] * match.setup.players):
        pass
    return match


def leave_half_played(path, chairs=None):
    match = about_to_end(path, fx.Win())
    write_save(unfinished_folder() / f"{GAME.id}-0.bgsave", Saved(match, tuple(chairs or chairs_of("P"))))
    return match


def end_on_screen(user, path, ending, tmp_path):
    write_save(tmp_path / "over.bgsave", Saved(played_out(about_to_end(path, ending)), tuple(chairs_of("P"))))
    user.window.open_file(tmp_path / "over.bgsave")
    user.table.autosaver.finish()
    user.window.show_table()
    wait_until(lambda: user.buttons("Another game"))


def story_on_the_page(user):
    story = user.page.plan.setup.content.campaign
    return story and (story.title, user.page.plan.setup.content.number)


class TestPressingPlay:
    def test_two_presses_begin_a_campaign_and_looking_round_makes_no_file(self, user):
        for button in ("Mice and Mystics", "Storybook", "Back", "Back", "Mice and Mystics"):
            user.press(button)
        assert campaign.own_files() == [] and "More options" in user.page.more.text()
        user.press("Play")
        user.table.autosaver.finish()
        ((_, story),) = campaign.own_campaigns()
        assert user.table.match.state.campaign == story.id
        user.window.library()
        user.window.set_up(GAME.id)
        user.press("Play")
        assert user.table.match.state.campaign == story.id

    @pytest.mark.full
    def test_a_lobby_has_a_campaign_too_which_gets_its_file_at_the_start(self, user):
        for button in ("Mice and Mystics", "Host on this network"):
            user.press(button)
        assert user.client.status.options["campaign"] == "Our story" and not campaign.own_files()
        user.press("Start")
        user.table.autosaver.finish()
        assert [story.id for _, story in campaign.own_campaigns()] == [user.table.match.state.campaign]

    def test_the_story_follows_the_players_until_one_is_chosen(self, family):
        for at, person in enumerate((ADA, BEN), 1):
            campaign.keep(story_of(0, won(at, match=person.name), name=person.name))
            family.window.props.records.keep(
                [Record(person.name, GAME.id, person.name, at, True, person=person.id)]
            )
        family.press("Mice and Mystics")
        for people, story in (([ADA], ("Ada", 2)), ([CLEO], ("Our story", 1)), ([ADA, BEN], ("Ben", 3))):
            seat(family, *people)
            assert story_on_the_page(family) == story
        family.press("The one before")
        seat(family, CLEO)
        assert story_on_the_page(family) == ("Ben", 2)

    @pytest.mark.full
    def test_a_first_chapter_that_is_half_played_is_its_players_own(self, family):
        leave_half_played(campaign.begin("Hers"), [ADA.chair])
        family.press("Mice and Mystics")
        for person, title in ((BEN, "Our story"), (ADA, "Hers")):
            seat(family, person)
            assert story_on_the_page(family) == (title, 1)

    @pytest.mark.parametrize(
        "presses",
        [
            ["Continue"],
            ["Storybook", "Continue"],
            *(
                pytest.param([way], marks=pytest.mark.full)
                for way in ("Host on this network", "Play with phones")
            ),
        ],
    )
    def test_a_half_played_chapter_is_continued(self, user, presses):
        match = leave_half_played(campaign.keep(story_of(1)))
        for button in ("Mice and Mystics", *presses):
            user.press(button)
        assert user.table.match.id == match.id and len(unfinished_games()) == 1
        assert user.table.is_for_phones == (presses == ["Play with phones"]) == bool(user.table.party.free)

    @pytest.mark.full
    def test_a_party_continues_it_without_leaving_its_table(self, user):
        match = leave_half_played(campaign.keep(story_of(1)))
        for button in ("Magikus", "Host on this network", "Another game"):
            user.press(button)
        table = user.table
        user.window.set_up(GAME.id)
        user.press("Continue")
        assert user.table is table and table.match.id == match.id and user.is_on("Play")

    @pytest.mark.full
    def test_it_can_be_started_again_on_purpose(self, user):
        match = leave_half_played(campaign.keep(story_of(1)))
        for button in ("Mice and Mystics", "Start it again"):
            user.press(button)
        assert user.table.match.id != match.id and user.table.match.setup.content.number == 2

    def test_one_chapter_is_played_with_no_campaign_and_so_is_ones_own(self, user):
        for button in ("Mice and Mystics", "One chapter", "4."):
            user.press(button)
        assert (story_on_the_page(user), user.page.plan.setup.content.number) == (None, 4)
        user.window.open_file(SAMPLES / "chapter-1.micechapter")
        user.press("Play")
        user.table.autosaver.finish()
        assert user.table.match.setup.content.number is None and campaign.own_files() == []

    @pytest.mark.full
    def test_a_finished_story_can_be_read_replayed_or_followed_by_a_new_one(self, user):
        campaign.keep(story_of(len(CHAPTERS)))
        for button in ("Mice and Mystics", "Read it", "Read chapter 2", "Play it again"):
            user.press(button)
        assert story_on_the_page(user) == ("Ours", 2)
        user.press("A new story")
        assert story_on_the_page(user) == ("Our story", 1) and len(campaign.own_files()) == 1

    @pytest.mark.full
    def test_a_campaign_that_goes_bad_under_the_page_is_told_of_and_play_still_works(self, user):
        path = campaign.keep(story_of(1))
        user.press("Mice and Mystics")
        path.write_text("{")
        user.press("Play")
        assert user.is_on("Setup") and "ours.micecampaign cannot be" in user.words()
        user.press("Play")
        assert user.is_on("Play")

    def test_options_that_are_left_out_give_no_campaign(self):
        campaign.keep(story_of(1))
        content = offer_of(GAME.id).setup.content
        assert (content.campaign, content.number) == (None, 1)


class TestTheEnd:
    def test_after_a_loss_another_try_comes_first_and_knows_that_it_is_one(self, user, tmp_path):
        end_on_screen(user, campaign.begin("Ours"), fx.Lose(), tmp_path)
        assert user.buttons("Try again")[0].property("role") == "main" and user.buttons("Try it on easy")
        user.press("Try again")
        assert AGAIN in user.table.match.state.flags and user.table.match.state.difficulty == "normal"

    @pytest.mark.full
    def test_the_last_win_leads_to_the_book(self, user, tmp_path):
        end_on_screen(user, campaign.keep(story_of(len(CHAPTERS) - 1)), fx.Win(), tmp_path)
        user.press("Read our story")
        assert user.is_on("Storybook") and len(user.buttons("Read chapter")) == len(CHAPTERS)

    @pytest.mark.parametrize(
        ("played", "title", "then"), [(6, "On to book two", 7), (2, "Next chapter", 3)], ids=["new", "again"]
    )
    def test_a_win_leads_to_the_chapter_after_it(self, played, title, then):
        campaign.keep(story := story_of(6))
        same = offer_of(GAME.id, chapter=played).setup.options
        sequel = options.sequel(same, Outcome((0,), True, carried=story.id))
        content = offer_of(GAME.id, **sequel.options).setup.content
        assert (str(sequel.title), content.number, content.campaign.id) == (title, then, story.id)

    def test_only_the_first_loss_keeps_its_page(self):
        path = campaign.begin("Ours")
        for _ in range(2):
            match = played_out(about_to_end(path, fx.Lose()))
            campaign.conclude(match.setup, match.state, match.id)
        assert [len(attempt.pages) for attempt in campaign.read_campaign(path).attempts] == [1, 0]


class TestOtherReleases:
    def test_an_old_campaign_goes_on_from_where_it_stood(self, user, home):
        shutil.copy(OLD, campaign.begin("Old"))
        user.press("Mice and Mystics")
        assert story_on_the_page(user) == ("Zoë’s story", 3)

    def test_one_that_was_finished_goes_on_at_the_second_book(self, tmp_path):
        old = json.loads(OLD.read_bytes())
        old["attempts"] += [old["attempts"][-1] | {"chapter": n, "match": f"b{n}"} for n in range(3, 7)]
        (tmp_path / "old").write_text(json.dumps(old))
        match = played_out(about_to_end(tmp_path / "old", fx.Win()))
        campaign.conclude(match.setup, match.state, match.id)
        ((_, story),) = campaign.own_campaigns()
        assert [told.number for told in chapters_of(story)] == [*range(1, 8)]

    @pytest.mark.full
    def test_an_old_game_saved_in_mid_chapter_is_finished_and_written_in_the_book(self):
        path = campaign.keep(campaign.read_campaign(OLD))
        match = read_save(SAMPLES / "mice-and-mystics-1-hosted.bgsave", find_game).match
        match.state = replace(match.state, board=replace(match.state.board, end_page=12))
        assert played_out(match).outcome.won
        campaign.conclude(match.setup, match.state, match.id)
        *_, told = chapters_of(campaign.read_campaign(path))
        first, last = (match.state.chapter.passages[name].title for name in ("opening", "won"))
        assert (told.number, told.pages[0].title, told.pages[-1].title) == (3, first, last)

    def test_a_file_is_written_in_the_oldest_version_that_holds_it(self):
        card = next(name for name, card in shipped_set("winter").cards.items() if card.is_searched_for)
        wintry = replace(story_of(1), baggage=Baggage(keepsakes={"nez": card}))
        files = map(campaign.keep, (story_of(6), story_of(6, lost(7)), wintry))
        assert [json.loads(path.read_bytes())["version"] for path in files] == [1, 2, 2]

    @pytest.mark.parametrize("more", [(), (won(3),)], ids=["as it left", "further on"])
    def test_a_copy_that_has_lost_its_pages_never_costs_ours(self, more):
        path, theirs = campaign.keep(ours := story_of(2)), story_of(2, *more)
        theirs = replace(theirs, attempts=tuple(replace(each, pages=()) for each in theirs.attempts))
        assert campaign.adopt(theirs) == (path, False)
        assert campaign.read_campaign(path).attempts == (*ours.attempts, *theirs.attempts[2:])

    def test_a_copy_gives_back_the_pages_that_ours_has_lost(self):
        path = campaign.keep(story_of(0, won(1, pages=()), won(2)))
        campaign.adopt(story_of(1))
        assert campaign.read_campaign(path) == story_of(2)

    def test_a_save_carries_no_earlier_pages_unless_the_campaign_is_from_elsewhere(self, tmp_path):
        for path, has_them in ((None, False), (tmp_path / "stick.micecampaign", True)):
            match = about_to_end(campaign.keep(story_of(2), path), fx.Win())
            assert (b"And so to bed" in encode_save(Saved(match, tuple(chairs_of("P"))))) == has_them
