"""The library and the set-up page, as a family uses them."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.people import Person
from boardgames_gui.core.records import Record
from boardgames_gui.games import CATALOGUE, all_games, find_entry, find_game
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.magikus.rules.house_files import FOLDER
from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.rules.state import Attempt, Campaign
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.worker import finish_everything
from boardgames_gui.table.messages import Vote
from boardgames_gui.ui.library.saved_games import SavedTile
from tests.games.flick_maze.tracks import track_of
from tests.support.people import ADA, BEN, play_to_the_end
from tests.support.program import SAMPLES
from tests.support.tables import offer_of
from tests.support.window import wait, wait_until

CY, DI = Person("cy", "Cy", "blue", "cat"), Person("di", "Di", "orange", "bee")


@pytest.fixture
def family(user):
    for person in (ADA, BEN, CY, DI):
        user.window.props.people.keep(person)
    return user


def seat(user, *people):
    user.page.seats.set_chairs([person.chair for person in people], 0)


def seated(user):
    return [chair.title for chair in user.page.seats.chairs]


def pictured(user):
    return user.page.carousel.title.full_text


class TestTheLibrary:
    def test_each_game_has_its_age_its_time_and_its_players(self, new_user):
        user = new_user(size=(1366, 748))
        assert [entry.facts.players for entry in CATALOGUE] == [game.players for game in all_games()]
        wait_until(lambda: {"7+", "60 min", "1–4"} <= set(user.words().splitlines()))
        assert "From age 7. About 60 minutes." in user.buttons("Mice and Mystics")[0].accessibleDescription()

    def test_continue_names_the_board_and_shows_the_faces(self, family, new_user):
        family.window.play(offer_of("magic-maze-kids", 2, board="B"), [ADA.chair, BEN.chair])
        family.press("Leave")
        for user in (family, new_user()):
            tile = user.page.findChild(SavedTile)
            wait_until(lambda tile=tile: tile.faces.pictures == [ADA.picture, BEN.picture])
            assert tile.accessibleName() == "Continue: Ada and Ben. Magic Maze Kids. Board B, just now"

    @pytest.mark.parametrize("game", ["magic-maze-kids", "gnomes-at-night", "flick-maze"])
    def test_it_calls_each_board_what_the_game_does(self, game):
        option, entry = find_game(game).pictured, find_entry(game)
        assert [entry.board_title({option.name: name}) for name in option.choices] == [
            option.title_of(name) for name in option.choices
        ]

    @pytest.mark.parametrize(
        ("game", "options", "title"),
        [
            ("mice-and-mystics", {"chapter": 3}, "Chapter 3"),
            ("flick-maze", {"track": "“Our\nloop-the-loop”"}, "“Our loop-the-loop”"),
            ("magikus", {"house-rules": "Big shelf"}, "Big shelf"),
            ("magikus", {"house-rules": None}, "None"),
        ],
    )
    def test_it_names_chapters_and_files_of_ones_own(self, game, options, title):
        assert str(find_entry(game).board_title(options)) == title

    @pytest.mark.parametrize(
        ("door", "page"), [("Family", "People"), ("Album", "Album"), ("Replays", "Replays")]
    )
    def test_a_picture_leads_to_each_of_the_familys_pages(self, user, door, page):
        wait_until(lambda: not user.buttons(door)[0].icon().isNull())
        user.press(door)
        assert user.is_on(page)

    def test_the_focus_returns_to_the_game_that_was_chosen(self, user):
        user.press("Gnomes at Night")
        user.key(Qt.Key.Key_Escape)
        assert user.window.focusWidget().accessibleName() == "Gnomes at Night"

    def test_it_reads_no_records(self, new_user, monkeypatch):
        monkeypatch.setattr(RecordBook, "read", lambda book: pytest.fail("the library read the records"))
        user = new_user()
        wait_until(lambda: user.page.nearby)

    def test_it_shows_tonights_tally_once_there_is_one(self, family):
        wait_until(lambda: family.page.nearby)
        assert not family.buttons("Tonight’s tally")
        family.window.play(offer_of(players=2), [ADA.chair, BEN.chair])
        play_to_the_end(family)
        family.window.library()
        family.press("Tonight’s tally")
        assert family.is_on("Evening")


class TestThePicture:
    def test_its_arrows_go_along_the_trail_and_round_and_what_it_shows_is_played(self, user):
        user.press("Magic Maze Kids")
        user.press("The one before")
        assert pictured(user) == "New forest D"
        for _ in range(4):
            user.press("The next one")
        assert pictured(user) == "Board A"
        user.press("Play")
        assert user.client.status.options["board"] == "A"

    @pytest.mark.parametrize(
        ("game", "page"),
        [("Magic Maze", "Trail"), ("Flick Maze", "Picker"), ("Mice", "Storybook"), ("Magikus", "Stops")],
    )
    def test_pressing_it_opens_the_picker_and_back_finds_all_as_it_was(self, family, game, page):
        family.press(game)
        seat(family, CY, DI, ADA)
        family.press("Choose something other")
        assert family.is_on(page)
        family.press("Back")
        assert seated(family) == ["Cy", "Di", "Ada"]

    def test_a_board_is_picked_from_all_of_them_and_a_tile_that_clashes_changes_it(self, user):
        for button in ("Gnomes at Night", "Choose something other", "First lesson"):
            user.press(button)
        assert pictured(user) == "First lesson" and user.buttons("No timer")[0].isChecked()
        user.press("Mirror")
        assert pictured(user) == "Board A" and "Board A is chosen instead." in user.words()

    def test_the_arrows_pass_over_a_damaged_file_and_the_picker_says_what_is_wrong(self, user, home):
        (home / FOLDER).mkdir(parents=True)
        (home / FOLDER / "a.magikus").write_text("{")
        shutil.copy(SAMPLES / "house-rules-1.magikus", home / FOLDER / "b.magikus")
        for button in ("Magikus", "The next one"):
            user.press(button)
        assert user.page.plan.given == {"house-rules": str(home / FOLDER / "b.magikus")}
        user.press("Choose something other")
        assert "a.magikus cannot be used" in user.words()

    def test_in_a_campaign_it_goes_no_further_than_the_story_has(self, user):
        user.press("Mice and Mystics")
        assert pictured(user).startswith("1.") and not user.buttons("The next one")


class TestOptions:
    def test_those_for_experts_are_folded_away_and_counted(self, user):
        user.press("Flick Maze")
        assert user.buttons("Launcher") and not user.buttons("Strict")
        user.press("More options")
        user.pick(user.page.options.choices["rounds"], 5)
        user.key(Qt.Key.Key_Escape)
        assert user.page.seats.isVisible() and user.page.more.text().strip() == "Options: 1 changed"

    def test_solo_drops_the_bot_and_a_second_player_leaves_solo(self, user):
        for button in ("Flick Maze", "Solo"):
            user.press(button)
        assert seated(user) == ["Blue"] and "Sprocket sits out." in user.words()
        user.press("Add a bot")
        assert user.buttons("Take turns")[0].isChecked() and "Now it is “Take turns”." in user.words()
        user.press("Play")
        assert len(user.client.status.chairs) == 2

    def test_a_table_that_is_opened_for_solo_has_room_for_a_guest(self, user):
        for button in ("Flick Maze", "Solo", "Host on this network"):
            user.press(button)
        assert user.client.status.options["mode"] == "turns" and "Solo is for one" in user.toast

    def test_a_file_that_goes_while_the_page_is_up_is_named_and_nothing_else_starts_in_its_place(self, user):
        user.window.set_up("flick-maze", {"track": str(path := booklet.keep(track_of("ss")))})
        path.unlink()
        user.press("Play")
        assert user.is_on("Setup") and f"{path.name} cannot be used" in user.words()
        user.press("Play")
        assert user.is_on("Play")


class TestThePlayers:
    def test_nobody_picks_faces_twice(self, family, new_user):
        family.press("Magikus")
        seat(family, ADA, BEN, CY)
        for button in ("Back", "Gnomes at Night"):
            family.press(button)
        assert seated(family) == ["Ada", "Ben", "Cy"]
        finish_everything()
        tomorrow = new_user()
        tomorrow.press("Flick Maze")
        assert seated(tomorrow) == ["Ada", "Ben", "Cy"]

    def test_a_bot_that_one_game_needed_does_not_follow_to_a_game_that_was_played_alone(self, family):
        family.press("Magic Maze Kids")
        seat(family, ADA)
        for button in ("Back", "Magikus"):
            family.press(button)
        assert len(seated(family)) == 2 and "joins in" in family.words()
        for button in ("Play", "Leave", "Magic Maze Kids"):
            family.press(button)
        assert seated(family) == ["Ada"]

    def test_those_who_finish_a_game_that_was_not_set_up_here_are_the_next_to_play(self, family):
        family.window.play(offer_of(players=2), [CY.chair, DI.chair])
        play_to_the_end(family)
        family.window.library()
        family.press("Flick Maze")
        assert seated(family) == ["Cy", "Di"]

    def test_the_track_picker_offers_races_for_those_on_screen_and_keeps_them_all(self, family):
        family.press("Flick Maze")
        seat(family, ADA, BEN, CY, DI)
        for button in ("Pick a track", "One goal"):
            family.press(button)
        assert not family.buttons("Face to face")
        family.press("Pinwheel")
        assert (pictured(family), seated(family)) == ("Pinwheel", ["Ada", "Ben", "Cy", "Di"])

    def test_the_trails_stars_are_those_of_the_players_on_screen_whatever_they_were_called(self, family):
        wins = [("Addie", "ada", "A"), ("Ben", "ben", "B"), ("Ada", "cy", "C")]
        family.window.props.records.keep(
            [Record(n, "magic-maze-kids", b, 0, True, options={"board": b}, person=p) for n, p, b in wins]
        )
        family.press("Magic Maze Kids")
        seat(family, ADA, BEN)
        family.press("The trail")
        starred = [name for name, star in family.scene.stars.items() if star.picture == "common/star"]
        assert starred == ["A", "B"]
        assert [face.picture for face in family.scene.faces["A"]] == [ADA.picture]

    def test_the_storybook_opens_at_the_campaign_that_they_were_last_in(self, family):
        for person in (BEN, ADA):
            title = f"{person.name}’s"
            campaign.keep(Campaign(person.id, title, (Attempt(1, True, title, 0, "easy", ("nez",)),)))
            chapter = Record(
                person.name, "mice-and-mystics", title, 0, True, None, {"campaign": title}, (), person.id
            )
            family.window.props.records.keep([chapter])
        family.press("Mice and Mystics")
        seat(family, BEN, CY)
        family.press("Storybook")
        assert family.page.books.currentText() == "Ben’s"

    def test_at_a_local_table_the_faces_can_be_changed_even_by_way_of_a_picker(self, family):
        family.window.play(offer_of(players=2), [ADA.chair, BEN.chair])
        family.window.choose_another_game()
        family.press("Gnomes at Night")
        assert family.page.seats.isVisible() and seated(family) == ["Ada", "Ben"]
        seat(family, ADA, BEN, CY)
        for button in ("Choose something other", "Board B", "Play"):
            family.press(button)
        assert [chair.title for chair in family.client.status.chairs] == ["Ada", "Ben", "Cy"]


def test_the_host_sees_the_votes_and_sets_the_next_game_up_for_the_same_party(family, new_user):
    family.press("Magikus")
    family.page.seats.set_chairs([ADA.chair, Chair("", "blue", bot=True, member=None)], 0)
    family.press("Host on this network")
    guest = new_user()
    guest.press("Ada’s table")
    guest.press("Ben")
    family.press("Let in")
    wait_until(lambda: guest.is_on("Lobby"))
    family.window.choose_another_game()
    guest.client.link.send(Vote("flick-maze"))
    status, faces = guest.client.status, family.page.votes.faces
    wait_until(lambda: faces["flick-maze"].pictures == [status.picture_of(status.you)])
    assert [game for game, shown in faces.items() if shown.isVisible()] == ["flick-maze"]

    party = [chair for chair in family.client.status.chairs if not chair.is_open]
    for button in ("Flick Maze", "Solo"):
        family.press(button)
    assert not family.page.seats.isVisible() and "Solo is for one player" in family.words()
    for button in ("One goal", "To the table"):
        family.press(button)
    assert family.is_on("Lobby") and family.client.status.options["mode"] == "one-goal"
    assert [chair for chair in family.client.status.chairs if not chair.is_open] == party
    assert [chair.title for chair in family.window.settings.now.last_players.chairs] == ["Ada", "Blip"]


def test_set_up_offers_the_game_that_was_left_half_way(user):
    user.play("PP").click(PlaceOwl(2))
    user.window.library()
    user.press("Flick Maze")
    assert not user.buttons("Continue")
    user.window.set_up("magikus")
    user.press("Continue")
    assert user.client.views[0].owl == 2


def test_a_look_at_other_players_after_a_win_does_not_lose_the_place_on_the_trail(user, still_time):
    user.press("Magic Maze Kids")
    user.press("Play")
    play_to_the_end(user, still_time)
    user.settle()
    user.press("Other players")
    assert "Tutorial 1" in user.words()
    user.window.library()
    user.press("Magic Maze Kids")
    assert "Tutorial 2" in user.words()


def test_the_arrow_keys_go_the_way_that_they_point(user):
    user.press("Magikus")
    user.key(Qt.Key.Key_Right)
    user.key(Qt.Key.Key_Up)
    user.key(Qt.Key.Key_Down)
    assert user.window.focusWidget().accessibleName() == "Play"
    user.window.library()
    user.key(Qt.Key.Key_Down)
    assert user.window.focusWidget().accessibleName().startswith("Flick Maze")


@pytest.mark.parametrize(
    ("game", "stop"), [("magic-maze-kids", "tutorial-3"), ("gnomes-at-night", "C"), ("mice-and-mystics", 4)]
)
def test_a_tap_on_a_board_or_chapter_in_the_picture_chooses_it(user, game, stop):
    user.window.set_up(game, {"campaign": None} if game == "mice-and-mystics" else None)
    carousel, plan = user.page.carousel, user.page.plan
    wait(5)
    user.window.grab()
    at = carousel.sketch.mapTo(user.window, carousel.sketch.stops[stop].center().toPoint())
    QTest.mouseClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    assert user.is_on("Setup") and plan.setup.options[plan.game.pictured.name] == stop
