"""Making people, choosing among them, and what they keep."""

import shutil
from random import Random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.people import PEOPLE, People
from boardgames_gui.core.records import RECORDS, Record, Records
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.settings import SETTINGS, Choices, LastSetup
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.games.flick_maze.rules.moves import SetAid
from boardgames_gui.games.magic_maze_kids.trail_parts import winners
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.net.host import Host
from boardgames_gui.stage.widgets import Picture
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.worker import finish_everything
from boardgames_gui.table.unfinished import unfinished_folder
from boardgames_gui.ui.play.results import result_words
from boardgames_gui.ui.shell.results import keep_result
from tests.support.people import ADA, BEN, CLEO, make
from tests.support.program import SAMPLES
from tests.support.tables import offer_of
from tests.support.window import on_show, wait, wait_until


@pytest.fixture
def family(user):
    make(user.window, ADA, BEN, CLEO)
    return user


@pytest.fixture
def old_home(home):
    home.mkdir(exist_ok=True)
    for name in ("settings", "records"):
        shutil.copy(SAMPLES / f"{name}-1.json", home / f"{name}.json")
    return home


def seated(user):
    return [chair.title for chair in user.page.seats.chairs]


def tap(user, *people):
    for person in people:
        user.page.seats.tiles.faces[person.id].click()


def kept(user):
    finish_everything()
    return {person.name: person for person in user.window.props.people.read().here}


def play(user, game, *people):
    user.window.play(offer_of(game, len(people)), [person.chair for person in people])
    wait(10)


class TestSetUp:
    def test_a_tap_joins_and_another_leaves(self, family):
        family.window.set_up("magikus")
        tap(family, ADA, BEN, CLEO)
        assert "Pink is taken, so Cleo is Blue this time." in family.words()
        tap(family, ADA)
        assert [tile.isChecked() for tile in family.page.seats.tiles.faces.values()] == [False, True, True]
        family.press("Play")
        assert family.client.status.chairs == (BEN.chair, CLEO.chair)

    def test_a_full_table_gives_a_bots_seat_and_then_says_that_it_is_full(self, family):
        make(
            family.window,
            dan := replace(BEN, id="dan", name="Dan"),
            eve := replace(BEN, id="eve", name="Eve"),
        )
        family.window.set_up("magikus")
        tap(family, ADA, BEN)
        family.press("Add a bot")
        family.press("Add a bot")
        tap(family, CLEO, dan, eve)
        assert sorted(seated(family)) == ["Ada", "Ben", "Cleo", "Dan"]
        assert "Take someone out first" in family.words()
        assert not family.page.seats.tiles.faces["eve"].isChecked()

    def test_a_new_person_needs_no_typing_and_sits_down(self, user):
        user.window.set_up("magikus")
        for _ in range(2):
            user.press("New person")
            user.press("Lion")
            user.press("Green")
            user.press("Done")
        assert seated(user) == ["Lion", "Lion 2"]
        assert [(person.face, person.colour) for person in kept(user).values()] == [("lion", "green")] * 2

    def test_back_makes_nobody(self, user):
        user.window.set_up("magikus")
        user.press("New person")
        user.key(Qt.Key.Key_Escape)
        assert user.is_on("Setup") and not kept(user)

    def test_tab_reaches_a_new_person_among_the_others(self, family):
        family.window.set_up("magikus")
        make(family.window, replace(BEN, id="dan", name="Dan"))
        family.page.seats.tiles.faces["cleo"].setFocus()
        reached = []
        for _ in range(2):
            family.key(Qt.Key.Key_Tab)
            reached.append(family.window.focusWidget().accessibleName())
        assert reached == ["Dan", "New person"]

    def test_the_seats_follow_a_person_who_is_changed_or_deleted(self, family):
        family.window.set_up("magikus")
        tap(family, ADA, BEN, CLEO)
        family.press("Change Ada")
        family.type(family.page.name, "Addie")
        family.press("Orange")
        family.press("Done")
        family.window.props.people.keep(replace(BEN, deleted=True))
        assert [(c.title, c.colour) for c in family.page.seats.chairs] == [
            ("Addie", "orange"),
            ("Cleo", "pink"),
        ]

    def test_a_gamepad_stays_with_its_person_as_others_come_and_go(self, family, plug_in):
        family.window.set_up("magikus")
        tap(family, ADA, BEN, CLEO)
        for gamepad in [plug_in() for _ in range(3)]:
            gamepad.tap(PadButton.X)
        adas, bens, cleos = (family.window.gamepads.by_place[place] for place in range(3))
        tap(family, ADA)
        assert (bens.place, cleos.place, adas.place) == (0, 1, 2)
        tap(family, ADA)
        assert family.page.seats.rows[2].gamepad.accessibleName() == "Gamepad 3 is Ada’s."
        family.page.seats.set_chairs(family.page.seats.chairs[::-1], 0)
        assert (adas.place, cleos.place, bens.place) == (0, 1, 2)


class TestPeoplePage:
    def test_delete_does_not_move_on_to_the_next_person(self, family):
        family.window.show_people()
        family.press("Delete")
        assert not family.buttons("Delete") and list(kept(family)) == ["Ben", "Cleo"]

    def test_renaming_deleting_and_bringing_back_keep_stars_and_best_scores(self, family):
        game = "gnomes-at-night"
        family.window.props.records.keep(
            [Record("Ada", game, "old", 0, True, 9), Record("Ada", game, "new", 0, False, 4, person="ada")]
        )
        family.window.show_people()
        family.press("Change")
        family.type(family.page.name, "<b>Addie")
        family.press("Done")
        family.press("Delete")
        assert list(kept(family)) == ["Ben", "Cleo"] and "Best score" not in family.words()
        family.window.toast.dismiss()
        family.press("Bring back <b>Addie")
        assert {"2 games · Best score: 9", "1 win"} <= set(family.words().splitlines()) | {
            wins.accessibleName() for *_, wins in family.page.feats._lines.values()
        }
        family.press("Album")
        assert "<b>Addie’s album" in family.words()

    def test_whoever_comes_back_to_find_their_name_taken_gets_a_number(self, family):
        family.window.show_people()
        family.press("Delete")
        make(family.window, replace(BEN, name="Ada"))
        family.window.toast.remedy.click()
        assert list(kept(family)) == ["Ada 2", "Ada", "Cleo"]

    def test_helps_are_chosen_and_taken_back_by_their_pictures(self, family):
        for presses, helps in (
            (("Magikus: Chances", "Aiming aid: "), ("magikus.chances", "flick-maze.aid=direction")),
            (("Aiming aid: ",), ("magikus.chances",)),
        ):
            family.window.show_person(ADA)
            for name in (*presses, "Done"):
                family.press(name)
            assert kept(family)["Ada"].helps == helps


def test_a_colour_that_someone_has_already_is_pointed_out(family):
    family.window.show_person(None)
    assert "that colour too" not in family.words()
    family.press("Green")
    assert "Ben has that colour too" in family.words()


def test_typing_after_picking_a_face_writes_the_name(user):
    user.window.show_person(None)
    user.press("Lion")
    for key in (Qt.Key.Key_J, Qt.Key.Key_O):
        user.key(key)
    user.press("Done")
    assert kept(user)["jo"].face == "lion"


class TestInPlay:
    def test_a_disc_has_its_persons_face(self, family):
        play(family, "flick-maze", ADA, BEN)
        assert "flick_maze/disc-pink+faces/fox" in repr(on_show(family.scene))

    @pytest.mark.parametrize("game", [entry.id for entry in CATALOGUE])
    def test_every_game_shows_their_faces(self, family, game):
        play(family, game, ADA, BEN)
        shown = repr([on_show(scene) for scene in family.page.board.scenes])
        assert ADA.picture in shown and BEN.picture in shown

    def test_an_aid_is_switched_for_the_person_whose_turn_it_is_and_recorded_for_them(self, family, home):
        play(family, "magikus", ADA, BEN)
        family.press("Chances")
        assert family.scene.controller.shows_chances
        chance = Random(1)
        while legal := family.client.views[0].legal:
            family.client.act(0, chance.choice(legal))
        family.settle()
        assert not (family.scene.controller.shows_chances or family.buttons("Chances")[0].isChecked())
        assert [person.helps for person in kept(family).values()] == [("magikus.chances",), (), ()]
        assert family.window.settings.now.aids == ()

        family.client.outcome, book = Outcome((0,)), family.window.props.records
        keep_result(family.client, family.window.joined.aids_used[family.client.status.match], book)
        assert [(r.person, r.aids) for r in book.read().played] == [
            ("ada", ("magikus.chances",)),
            ("ben", ()),
        ]

    def test_an_aiming_aid_that_is_chosen_in_play_is_kept_for_the_next_match(self, family):
        play(family, "flick-maze", ADA, BEN)
        family.scene.acted.emit(0, SetAid("path"))
        family.table.play_again()
        assert [player.aid for player in family.table.match.state.players] == ["path", "bounce"]
        assert kept(family)["Ada"].helps == ("flick-maze.aid=path",)

    def test_a_saved_game_goes_on_with_people_as_they_now_are(self, family):
        play(family, "magikus", ADA, BEN)
        family.window.library()
        make(family.window, ada := replace(ADA, name="Addie", face="cat", colour="blue"))
        family.window.library()
        family.press("Continue: Addie and Ben")
        assert family.client.status.chairs == (ada.chair, BEN.chair)

    def test_a_best_score_is_the_players_own_whatever_they_were_called(self, family):
        play(family, "flick-maze", replace(ADA, name="Addie"))
        status, props = family.client.status, family.window.props
        scores = {"Ada": 5, "Ben": 9}
        props.records.keep([Record(n, status.game, n, 0, True, s, status.options) for n, s in scores.items()])
        words = result_words(status, Outcome((0,), score=4), props.records.read(), props.people.now)
        assert str(words).endswith("The best so far is 5.")

    def test_the_queens_gallery_shows_who_made_each_best_total(self, family):
        game = find_game("gnomes-at-night")
        scores = {"Ada": 9, "Ben": 4}
        family.window.props.records.keep([Record(n, game.id, n, 0, True, s) for n, s in scores.items()])
        family.window.turn_to(game.pages[0].make(family.window))
        assert {p.name for p in family.page.findChildren(Picture)} & {ADA.picture, BEN.picture} == {
            ADA.picture
        }

    def test_a_person_who_is_changed_in_the_lobby_is_changed_at_the_table(self, family):
        family.window.host(offer_of(), [ADA.chair, BEN.chair], lambda table: Host(table, port=0))
        family.window.show_person(BEN)
        for name in ("Panda", "Blue", "Done"):
            family.press(name)
        assert family.is_on("Lobby")
        assert family.client.status.chairs[1].picture == "faces/on-blue+faces/panda"


def test_a_guest_at_a_lan_table_keeps_their_aiming_aid_at_both_machines(family, new_user):
    offer, chairs = offer_of("flick-maze"), [ADA.chair, Chair("", "blue", member=None)]
    family.window.host(offer, chairs, lambda table: Host(table, port=0))
    guest, host = new_user(), family.window.joined.host
    guest.window.join(GuestLink(host.addresses[0], "Ben", find_game, code=host.code, person=BEN.identity))
    wait_until(lambda: guest.is_on("Lobby"))
    family.table.start()
    wait_until(lambda: guest.is_on("Play") and guest.client.views)
    guest.scene.acted.emit(1, SetAid("direction"))
    wait_until(lambda: family.table.match.actions)
    family.table.play_again()
    assert [player.aid for player in family.table.match.state.players] == ["bounce", "direction"]
    assert kept(guest)["Ben"].helps == ("flick-maze.aid=direction",)


class TestFiles:
    def test_a_home_of_release_1_0_gets_its_people_once(self, old_home, new_user):
        user = new_user()
        user.window.set_up("magikus")
        ada = kept(user)["Ada"]
        assert (user.page.seats.chairs[0], ada.helps) == (ada.chair, ("magikus.chances",))
        assert ada.wins(user.window.props.records.read(), "magikus") == 1
        user.window.props.people.keep(replace(ada, deleted=True))
        user.window.props.records.keep([Record("A visitor", "magikus", "later", 0, True)])
        finish_everything()
        assert not kept(new_user())

    def test_each_game_of_release_1_0_keeps_its_own_bots_after_another_is_played(self, old_home, new_user):
        choices = SETTINGS.read(old_home / "settings.json", Choices)
        robbie = Chair("Robbie", "green", bot=True, skill="hard", member=None)
        setups = choices.setups | {"flick-maze": LastSetup((Chair("ADA", "blue"), robbie))}
        SETTINGS.write(old_home / "settings.json", replace(choices, setups=setups))
        user = new_user()
        for button in ("Magikus", "Play", "Leave", "Flick Maze"):
            user.press(button)
        assert seated(user) == ["Ada", "Robbie"] and user.page.seats.chairs[1].skill == "hard"

    def test_the_stars_of_a_family_that_typed_no_names_stay_when_it_makes_people(self, old_home, new_user):
        def won(board, *names, at=100):
            return [
                Record(name, "magic-maze-kids", board, at, True, None, {"board": board}) for name in names
            ]

        records = (*won("A", "Blue", "Orange"), *won("B", "Mia", "Orange"))
        RECORDS.write(old_home / "records.json", Records(records))
        window = new_user().window
        make(window, BEN)
        window.props.records.keep(won("C", "Blue", at=200))
        assert list(winners(window.props, [BEN.chair])) == ["A"]
        finish_everything()
        (old_home / "people.json").unlink()
        assert list(winners(window.props, [BEN.chair])) == ["A"]

    def test_the_library_opens_without_reading_the_records(self, old_home, new_user, monkeypatch):
        read = []
        monkeypatch.setattr(RecordBook, "read", lambda book: read.append(book) or Records())
        unfinished_folder().mkdir()
        shutil.copy(SAMPLES / "magikus-1.bgsave", unfinished_folder())
        user = new_user()
        wait_until(lambda: user.buttons("Continue"))
        assert not read

    def test_names_wait_while_the_records_cannot_be_read(self, old_home, new_user):
        (old_home / "records.json").write_text('{"format": "boardgames-records", "version": 99}')
        user = new_user()
        assert not kept(user)
        shutil.copy(SAMPLES / "records-1.json", old_home / "records.json")
        assert list(kept(user)) == ["Ada"]

    @pytest.mark.parametrize("damage", [lambda text: text[:90], lambda text: text.replace('"ben"', '"ada"')])
    def test_a_damaged_file_is_kept_and_everyone_comes_back(self, family, home, damage):
        before, file = kept(family), home / "people.json"
        file.write_text(damaged := damage(file.read_text()))
        assert kept(family) == before and "spare copy" in family.toast
        finish_everything()
        assert (home / "people.json.damaged").read_text() == damaged
        assert PEOPLE.read(file, People).everyone == (ADA, BEN, CLEO)

    def test_two_windows_change_one_person_and_both_changes_stay(self, family, new_user):
        other = new_user()
        kept(other)
        family.window.props.people.change("ada", lambda ada: replace(ada, face="cat"))
        other.window.props.people.change("ada", lambda ada: replace(ada, helps=("a help",)))
        assert kept(family)["Ada"] == replace(ADA, face="cat", helps=("a help",))
