"""A party in two real windows: faces, the lobby, wishes, and chat on every page."""

import pytest
from PySide6.QtCore import Qt

from boardgames_gui.core.people import Person
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.net.host import Host
from boardgames_gui.stage.page import MenuItem
from boardgames_gui.table.messages import Say
from tests.games.flick_maze.tracks import track_of
from tests.support.tables import chairs_of, finish, guest_at, offer_of
from tests.support.window import wait_until

BEN, CLEO = Person("ben", "Ben", "green", "dragon"), Person("cleo", "Cleo", "pink", "unicorn")


@pytest.fixture
def ada(new_user):
    ada = new_user()
    ada.window.host(offer_of(players=3), chairs_of("POO"), lambda table: Host(table, port=0))
    return ada


@pytest.fixture
def ben(new_user):
    ben = new_user()
    for person in (BEN, CLEO):
        ben.window.props.people.keep(person)
    return ben


def go_to_the_door(guest, host):
    host = host.window.joined.host
    guest.window.show_door(str(host.addresses[0]), table=host.id)


def join(guest, host, *faces):
    go_to_the_door(guest, host)
    for face in faces:
        guest.press(face)
    guest.type(guest.page.code, host.window.joined.host.code)
    wait_until(lambda: guest.window.joined)


@pytest.fixture
def lobby(ada, ben):
    join(ben, ada, "Ben")
    return ada, ben


def is_playing(user):
    return user.is_on("Play") and user.page.board.panes.views


def seated(user):
    return [(chair.title, chair.picture) for chair in user.client.status.chairs if chair.person]


def test_two_knock_by_tapping_their_faces_and_nobody_knocks_before_that(ada, ben):
    go_to_the_door(ben, ada)
    assert "Tap their faces" in ben.words()
    ben.press("Ben")
    ben.press("Cleo")
    wait_until(lambda: "Ben and Cleo are knocking" in ada.words())
    ada.press("Let in")
    assert seated(ada) == [("Ben", BEN.picture), ("Cleo", CLEO.picture)]


def test_a_tap_on_a_face_in_the_lobby_seats_or_unseats_at_either_machine(lobby):
    ada, ben = lobby
    ada.window.props.people.read()
    ada.window.show_table()
    ada.press("Cleo")
    assert ada.client.status.seats == (0, 2)  # the host's own seat has a typed name, so it stays
    assert seated(ada) == [("Ben", BEN.picture), ("Cleo", CLEO.picture)]
    ada.press("Cleo")
    ben.press("Ben")
    assert wait_until(lambda: not seated(ada))


def test_a_person_who_is_edited_at_the_table_changes_at_every_machine(lobby):
    ada, ben = lobby
    ben.window.props.people.keep(benji := Person(BEN.id, "Benji", "pink", "bear"))
    wait_until(lambda: seated(ada) == seated(ben) == [("Benji", benji.picture)])


def test_the_host_takes_everyone_to_the_lobby_and_back_into_the_same_game(lobby):
    ada, ben = lobby
    ada.press("Start")
    ada.click(PlaceOwl(2))
    wait_until(lambda: is_playing(ben) and ben.client.actions)
    assert MenuItem.LOBBY not in ben.page.commands()
    ada.press("Back to the lobby")
    wait_until(lambda: "Magikus is saved for later." in ben.words())
    ben.window.show_settings()
    ada.press("Continue")
    wait_until(lambda: is_playing(ben))
    assert ben.client.views[1].owl == 2


def test_a_latecomer_is_told_and_then_plays_again_with_the_others(ada, ben):
    with ada.table.seating() as party:
        party.seat_bot(1, "easy")
    ada.press("Start")
    join(ben, ada, "Cleo")
    wait_until(lambda: "Cleo will play in the next game." in ben.words())
    finish(ada.table)
    ada.press("Play again")
    wait_until(lambda: ben.client.status.seats)
    assert (seated(ben), ben.is_on("Play")) == ([("Cleo", CLEO.picture)], True)


def test_at_a_full_table_the_host_taps_who_sits_out(lobby):
    ada, ben = lobby
    guest_at(ada.table, "Dev")
    ben.press("Cleo")
    wait_until(lambda: "Cleo would like to play. Who sits out?" in ada.words())
    ada.press("Dev sits out")
    assert wait_until(lambda: "Waiting for a seat: Dev" in ben.words())
    assert ben.client.status.seats == (1, 2)


def test_a_player_takes_their_seat_back_from_a_bot_with_one_press(lobby):
    ada, ben = lobby
    ada.press("Start")
    with ada.table.seating() as party:
        party.hand_to_bot(1)
    ben.press("Take my seat back")
    assert wait_until(lambda: not ada.table.party.bots)


def test_a_vote_shows_its_face_to_the_host_who_taps_it_to_set_that_game_up(lobby):
    ada, ben = lobby
    ben.press("Vote for Gnomes at Night")
    (wanted,) = wait_until(lambda: ada.buttons("Play Gnomes at Night next. Wanted by Ben."))
    assert wanted.faces == [BEN.picture]
    ben.press("Vote for Gnomes at Night")
    wait_until(lambda: not wanted.faces)
    ada.press("Play Gnomes at Night")
    assert ada.is_on("Setup")


def test_an_offered_track_is_played_at_one_press_and_kept_once(lobby):
    ada, ben = lobby
    own = booklet.keep(track_of("slrs", "#", "#", "#", title="<b>Snake"))
    booklet.keep(track_of("llllllll", title="Broken"))
    ben.press("Offer a track")
    assert [tile.accessibleName() for tile in ben.page.tiles] == ["<b>Snake"]
    ben.press("<b>Snake")
    wait_until(lambda: "Ben offers “<b>Snake”." in ada.words())
    own.unlink()  # the two share a folder here
    ada.press("Play it")
    wait_until(lambda: ben.client.status.options.get("track") == "“<b>Snake”")
    assert (ben.client.status.seats, ben.client.status.gifts, len(booklet.own_files())) == ((1,), (), 2)


def test_chat_is_heard_and_answered_on_another_page(lobby):
    ada, ben = lobby
    ada.press("Another game")
    ben.press("Your move!")
    dock = ada.window.follower.chat
    wait_until(lambda: dock.words.full_text == "Ben: Your move!")
    ada.press("Chat")
    ada.type(ada.window.focusWidget(), "Coming")
    ada.key(Qt.Key.Key_Return)
    wait_until(lambda: ben.page.chat.log.sentences[-1:] == ["Ada: Coming"])
    ada.key(Qt.Key.Key_Escape)
    assert (ada.is_on("Library"), dock.isVisible(), dock.tab.isVisible()) == (True, False, True)
    ada.window.show_table()
    assert (ada.window.follower.chat, len(ada.page.chat.log.sentences)) == (None, 2)


def test_chat_is_still_there_after_a_rejoin_and_nobody_taps_twice(lobby):
    ada, ben = lobby
    ada.client.link.send(Say("Back soon?"))
    ben.press("Leave")
    ben.window.toast.remedy.click()
    join(ben, ada)
    wait_until(lambda: ben.page.chat.log.sentences)
    assert (ben.page.chat.log.sentences, seated(ben)) == (["Ada: Back soon?"], [("Ben", BEN.picture)])


def test_quitting_asks_a_host_who_has_guests(lobby):
    ada, ben = lobby
    ada.window._menus.actions[MenuItem.QUIT].trigger()
    assert ada.window.isVisible() and "closes the table for everyone" in ada.toast
    ada.window.toast.remedy.click()
    assert wait_until(lambda: ben.is_on("Library")) and not ada.window.isVisible()


def test_back_from_the_door_leads_to_the_page_before_it(user):
    user.window.show_about()
    user.window.show_door()
    user.press("Back")
    assert user.is_on("About")
