"""Two real windows at one table."""

import json

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QIcon
from PySide6.QtNetwork import QTcpServer
from PySide6.QtWidgets import QLabel

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.magikus.rules.moves import PlaceOwl
from boardgames_gui.stage.items import Caption
from tests.support.tables import offer_of
from tests.support.window import wait, wait_until


@pytest.fixture
def ada(new_user):
    ada = new_user()
    ada.press("Magikus")
    ada.type(ada.page.seats.rows[0].name, "Ada")
    ada.press("The fifth element")
    ada.press("Host on this network")
    return ada


@pytest.fixture
def ben(new_user):
    ben = new_user()
    ben.window.settings.change(name="<i>Ben")
    return ben


@pytest.fixture
def lobby(ada, ben):
    ben.press("Ada’s table")
    ada.press("Let in")
    wait_until(lambda: ben.is_on("Lobby"))
    return ada, ben


@pytest.fixture
def playing(lobby):
    ada, ben = lobby
    ada.press("Start")
    wait_until(lambda: ben.is_on("Play") and ben.page.board.panes.views)
    return lobby


def test_nothing_listens_until_someone_hosts_and_the_library_says_what_to_try(user):
    wait_until(lambda: user.buttons("Look for a table"))
    assert "firewall" not in user.words()
    user.press("Look for a table")
    assert all(advice in user.words() for advice in ("same network", "guest Wi-Fi", "firewall"))
    assert user.play("PP").window.joined.host is None
    assert user.window.findChildren(QTcpServer) == []


def test_a_table_shows_in_the_library_with_its_game_host_and_free_seats(ada, ben):
    assert (
        wait_until(lambda: ben.buttons("Ada’s table"))[0].accessibleName()
        == "Ada’s table. Magikus, 3 free seats"
    )
    host = ada.window.joined.host
    assert host.code in ada.words()
    assert str(host.addresses[0]) in ada.words()


def test_a_guest_knocks_is_let_in_with_one_click_and_sees_the_options(lobby):
    ada, ben = lobby
    assert "The fifth element: On" in ben.words()
    assert "<i>Ben" in ada.words()
    assert {label.textFormat() for label in ada.page.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_guest_types_an_address_and_the_code(ada, ben):
    host = ada.window.joined.host
    ben.press("Join by address")
    ben.type(ben.page.address, f" {host.addresses[0].host} : {host.addresses[0].port}")
    ben.type(ben.page.code, "aaaa")
    wait_until(lambda: "not this table's code" in ben.words())
    ben.type(ben.page.code, host.code.lower())
    assert wait_until(lambda: ben.is_on("Lobby"))


def test_the_host_moves_and_removes_anyone(lobby):
    ada, ben = lobby
    ada.choose(ada.page.seats[1].change, "Swap with Ada")
    wait_until(lambda: ben.client.status.seats == (0,))
    ada.choose(ada.page.seats[0].change, "Hard bot")
    wait_until(lambda: "Watching: <i>Ben" in ben.words())
    ada.choose(ada.page.seats[3].change, "Give this seat to <i>Ben")
    wait_until(lambda: ben.client.status.seats == (3,))
    ada.choose(ada.page.seats[3].change, "Take <i>Ben off")
    assert wait_until(lambda: ben.is_on("Library"))
    assert "taken you off" in ben.toast


def test_moves_chat_signals_and_pointing_cross_the_network(playing):
    ada, ben = playing
    ben.click(PlaceOwl(2))
    wait_until(lambda: ben.page.board.prompt.aside.full_text == "It is not your turn yet.")
    ada.click(PlaceOwl(2))
    wait_until(lambda: ben.scene.frame.view.owl == 2)

    ben.type(ben.page.sidebar.chat.entry, "<b>hp</b>")
    ben.page.sidebar.chat.entry.returnPressed.emit()
    ben.press("Love it!")
    ben.click(QPointF(600, 400), Qt.MouseButton.RightButton)
    wait_until(
        lambda: [
            i for i in ada.scene.items() if isinstance(i, Caption) and i.text == "<i>Ben" and i.y() > 450
        ]
    )
    assert ada.page.sidebar.chat.log.sentences == ["<i>Ben: <b>hp</b>", "<i>Ben: Love it!"]


def test_a_guest_that_closes_the_app_is_waited_for_and_returns_by_itself(playing, new_user):
    ada, ben = playing
    ben.window.close()
    ada.press("Let a bot play")
    again = new_user()
    wait_until(lambda: again.is_on("Play"))
    again.choose(again.page.sidebar.seats[1], "<i>Ben is back")
    assert wait_until(lambda: again.client.status.seats == (1,))


def test_guests_return_when_the_host_continues_another_day(playing):
    ada, ben = playing
    ada.press("Leave")
    assert "for everyone" in ada.toast
    ada.window.toast.remedy.click()
    wait_until(lambda: ben.is_on("Library"))
    assert "closed" in ben.toast
    ada.press("Continue")
    assert wait_until(lambda: ben.is_on("Play") and ben.client.status.seats == (1,))
    assert ben.toast == ""


def test_a_guest_names_its_own_seat_in_the_lobby(lobby):
    ada, ben = lobby
    ben.type(ben.page.seats[1].entry, "Benji")
    ben.page.seats[1].entry.editingFinished.emit()
    assert wait_until(lambda: "Benji" in ada.words())


def test_a_knock_is_heard_away_from_the_table(ada, ben):
    ada.window.show_settings()
    ben.press("Ada’s table")
    ada.press("Let in")
    assert wait_until(lambda: ben.is_on("Lobby"))


def test_what_others_do_never_takes_the_keys_from_the_chat(playing):
    ada, ben = playing
    ben.page.sidebar.chat.entry.setFocus()
    ada.press("Pause")
    wait_until(lambda: ben.client.status.paused)
    assert ben.page.focusWidget() is ben.page.sidebar.chat.entry


def test_a_chat_line_shows_by_itself_and_a_second_can_follow_it(playing):
    ada, ben = playing
    ben.press("Chat")
    ben.type(ben.page.focusWidget(), "hp")
    ben.key(Qt.Key.Key_Return)
    assert ben.page.focusWidget() is ben.page.sidebar.chat.entry
    wait_until(ada.page.toolbar.bubble.isVisible)
    assert (ada.page.toolbar.bubble.words.full_text, ada.page.drawer.is_open) == ("<i>Ben: hp", False)
    ben.key(Qt.Key.Key_Left)
    assert ben.page.focusWidget() is ben.view


def test_against_the_clock_a_sent_line_shuts_the_drawer_and_gives_the_keys_back(lobby):
    ada, ben = lobby
    ada.table.change_game(offer_of(game="gnomes-at-night"))
    ada.press("Start")
    wait_until(lambda: ben.is_on("Play") and ben.page.board.panes.views)
    ben.press("Chat")
    ben.type(ben.page.focusWidget(), "hp")
    ben.key(Qt.Key.Key_Return)
    assert (ben.page.focusWidget(), ben.page.drawer.is_open) == (ben.view, False)


def test_a_table_that_saved_games_push_out_of_sight_is_called_out(new_user, request):
    ben = new_user(size=(960, 540))
    for _ in range(5):
        ben.play("PP").click(PlaceOwl(0))
        ben.window.library()
    request.getfixturevalue("ada")
    wait_until(lambda: ben.toast == "Ada’s table is open.")
    ben.window.toast.remedy.click()
    assert ben.is_on("Joining")


def test_putting_a_game_away_leaves_the_list_where_it_is(new_user):
    user = new_user(size=(960, 540))
    for _ in range(5):
        user.play("PP").click(PlaceOwl(0))
        user.window.library()
    wait_until(lambda: user.page.nearby)
    user.buttons("Put this game away")[0].setFocus()
    user.press("Put this game away")
    assert user.window.focusWidget() is user.buttons("Continue")[0]
    assert not user.buttons("Continue")[0].visibleRegion().isEmpty()


def test_a_line_that_is_being_typed_as_play_starts_goes_on_in_the_drawer(lobby):
    ada, ben = lobby
    ben.type(ben.page.chat.entry, "hurry u")
    ada.press("Start")
    wait_until(lambda: ben.is_on("Play") and ben.page.board.panes.views)
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_P):
        ben.key(key)
    assert (ben.page.sidebar.chat.entry.text(), ben.client.status.paused) == ("hurry up", None)


def test_a_line_that_is_being_typed_as_silence_falls_keeps_the_keys_and_is_not_sent(playing):
    _, ben = playing
    ben.press("Chat")
    chat = ben.page.sidebar.chat
    ben.type(chat.entry, "hurry u")
    chat.allow(False)
    ben.key(Qt.Key.Key_P)
    ben.key(Qt.Key.Key_Return)
    assert (chat.entry.text(), chat.entry.isEnabled(), ben.page.focusWidget()) == (
        "hurry up",
        False,
        ben.view,
    )


def test_the_host_can_vouch_for_a_player_who_returns_on_another_machine(playing, network):
    ada, ben = playing
    ben.window.close()
    wait_until(lambda: ada.client.status.missing)
    host = ada.window.joined.host
    tablet = network.guest(host, "<i>Ben", host.code)
    assert wait_until(lambda: tablet.log.notices)[0].startswith("This game has begun.")
    assert "Which seat does <i>Ben get?" in ada.words()
    ada.press("<i>Ben’s seat")
    assert wait_until(lambda: tablet.status.seats == (1,))
    assert tablet.status.chairs[1].title == "<i>Ben"


def test_play_again_and_another_game_keep_the_party(playing):
    ada, ben = playing

    def let_bots_finish():
        for seat in range(2):
            with ada.table.seating() as party:
                party.hand_to_bot(seat)
        wait_until(lambda: ben.client.outcome)
        for seat in range(2):
            with ada.table.seating() as party:
                party.hand_back(seat)
        ada.settle()

    let_bots_finish()
    ada.press("Play again")
    wait_until(lambda: not ben.client.outcome and ben.client.status.seats == (1,))
    let_bots_finish()
    ada.press("Another game")
    ada.press("Magikus")
    ada.press("Secret spell")
    ada.press("To the table")
    wait_until(lambda: "Secret spell: On" in ben.words())
    ada.press("Start")
    assert wait_until(lambda: ben.is_on("Play") and ben.client.views)[1].phase == "bricks"


def test_a_saved_game_is_hosted_and_the_host_says_whose_seat_is_whose(new_user, ben):
    ada = new_user()
    ada.window.play(
        offer_of(players=3), [Chair("Ada", "blue"), Chair("Cleo", "pink"), Chair("<i>Ben", "green")]
    )
    wait(10)
    ada.click(PlaceOwl(4))
    ada.press("Leave")
    ada.press("Host this game on the network")
    ben.press("Ada’s table")
    ada.press("Let in")
    wait_until(lambda: ben.is_on("Lobby"))
    assert (ben.client.status.seats, ada.buttons("Start")[0].isEnabled()) == ((), False)
    ada.press("<i>Ben’s seat")
    ada.choose(ada.page.seats[1].change, "Easy bot")
    ada.press("Start")
    assert wait_until(lambda: ben.is_on("Play") and ben.client.views)[2].owl == 4


def test_next_evening_a_guest_who_starts_before_the_host_still_gets_the_seat_back(playing, new_user, home):
    for user in reversed(playing):
        user.window.close()
    (saved,) = home.glob("unfinished/*.bgsave")
    ben = new_user()
    wait_until(lambda: ben.page.nearby and not ben.page.nearby._returning)
    new_user().window.open_file(saved)
    wait_until(lambda: ben.is_on("Play"))
    assert ben.client.status.seats == (1,)


def test_a_ticket_survives_another_game_at_the_same_address(playing, new_user, home):
    for user in reversed(playing):
        user.window.close()
    (first_game,), (ticket,) = home.glob("unfinished/*.bgsave"), home.glob("tickets/*.json")
    ada = new_user()
    ada.press("Flick Maze")
    ada.press("Host on this network")
    assert ada.window.joined.host.addresses[0].port == json.loads(ticket.read_bytes())["port"]
    ben = new_user()
    wait_until(lambda: ben.page.nearby and not ben.page.nearby._returning)
    assert ticket.exists()
    ada.window.open_file(first_game)
    wait_until(lambda: ben.is_on("Play"))
    assert ben.client.status.seats == (1,)


def test_a_guest_who_leaves_in_mid_game_is_not_pulled_back_but_gets_that_seat_on_knocking(playing):
    ada, ben = playing
    with ada.table.seating() as party:
        party.holds_secrets = lambda seat: True
    ben.press("Leave")
    ben.window.toast.remedy.click()
    wait_until(lambda: ben.buttons("Ada’s table") and ada.table.party.free)
    wait(300)
    assert ben.is_on("Library")
    ben.press("Ada’s table")
    ada.press("Let in")
    assert wait_until(lambda: ben.is_on("Play")) and ben.client.status.seats == (1,)


def test_leaving_the_door_after_being_turned_away_does_not_crash(ada, ben):
    ben.press("Ada’s table")
    ada.press("Not now")
    wait_until(lambda: "not now" in ben.words())
    wait(20)  # for the refused link to be deleted
    ben.press("Back")
    assert ben.is_on("Library")


def test_a_seat_that_a_guest_cannot_change_keeps_its_colour(playing):
    _, ben = playing
    face = ben.page.sidebar.seats[0].icon()
    assert face.pixmap(32, QIcon.Mode.Disabled).toImage() == face.pixmap(32).toImage()
