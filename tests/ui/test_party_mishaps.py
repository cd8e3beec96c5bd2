"""A party in real windows, when machines drop, guests leave and the evening ends."""

import pytest
from PySide6.QtCore import Qt, QTimer

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.net.host import Host
from boardgames_gui.storage.worker import finish_everything
from boardgames_gui.table.messages import MAX_CHAT, Say, Vote
from boardgames_gui.table.unfinished import unfinished_games
from tests.games.flick_maze.tracks import track_of
from tests.support.tables import chairs_of, finish, guest_at, offer_of
from tests.support.window import wait_until
from tests.ui.test_party import BEN, ada, ben, go_to_the_door, is_playing, join, lobby, seated

__all__ = ["ada", "ben", "lobby"]  # fixtures


@pytest.fixture
def playing(lobby):
    ada, ben = lobby
    ada.press("Start")
    wait_until(lambda: is_playing(ben))
    return lobby


def play_to_the_end(ada, ben):
    finish(ada.table)
    ada.table._count(ada.table.match)
    ada.table.refresh()
    wait_until(lambda: ben.client.outcome and ben.client.status.evening.results)


def reopen(host, game):
    finish_everything()
    host.window.open_file(next(path for path in unfinished_games() if path.name.startswith(game)))


def test_a_player_takes_their_seat_back_from_the_host_with_one_press(playing):
    ada, ben = playing
    with ada.table.seating() as party:
        party.hand_to_host(1)
    wait_until(lambda: "The host is playing for Ben." in ben.words())
    ben.press("Take my seat back")
    assert wait_until(lambda: ben.client.status.seats) == (1,)


@pytest.mark.parametrize("stand_in", ["hand_to_host", "hand_to_bot"])
def test_a_minded_seat_has_its_owners_record_and_is_theirs_in_the_next_game(stand_in, playing):
    ada, ben = playing
    with ada.table.seating() as party:
        getattr(party, stand_in)(1)
    kept = {ada: [], ben: []}  # the two share a folder here
    for user, records in kept.items():
        user.window.props.records.keep = records.extend
    play_to_the_end(ada, ben)
    assert [[record.name for record in records] for records in kept.values()] == [["Ada"], ["Ben"]]
    ada.press("Play again")
    assert wait_until(lambda: ben.client.status.seats) == (1,)


def test_a_guest_brings_its_person_to_a_save_that_knows_only_the_name(ada, new_user):
    ben = new_user()
    ben.window.props.people.read()
    ben.window.settings.change(name="Ben")
    join(ben, ada)
    ada.press("Start")
    wait_until(lambda: is_playing(ben))
    assert not seated(ada)
    ada.window.follower.leave(for_good=True)
    wait_until(lambda: ben.is_on("Library"))
    ben.window.props.people.keep(BEN)
    reopen(ada, "magikus")
    wait_until(lambda: seated(ada))
    assert BEN.is_in(ada.client.status.chairs[1])


def test_the_lobby_offers_this_tables_unfinished_games_after_a_restart(playing, new_user):
    ada, ben = playing
    first = ada.table.match.id
    ada.table.play_again(offer_of("gnomes-at-night"))
    stranger = new_user()
    stranger.window.host(offer_of(), chairs_of("PO"), lambda table: Host(table, port=0))
    guest_at(stranger.table, "Dev")
    stranger.table.start()
    for host in (stranger, ada):
        host.window.close()
    reopen(ada := new_user(), "gnomes")
    wait_until(lambda: not ada.table.party.missing)
    ada.table.back_to_lobby()
    assert [aside.game for aside in ada.client.status.set_aside] == ["gnomes-at-night", "magikus"]
    ada.press("Continue. Magikus")
    wait_until(lambda: is_playing(ben) and ben.client.status.match == first)
    finish_everything()
    assert (ben.client.status.seats, len(unfinished_games())) == ((1,), 3)


def test_escape_asks_a_guest_until_it_is_answered_and_the_others_are_told(lobby):
    ada, ben = lobby
    ben.key(Qt.Key.Key_Escape)
    ben.window.tell(Message("By the way."))
    assert ben.toast.startswith("Leave the table?")
    assert not any(timer.isActive() for timer in ben.window.toast.findChildren(QTimer))
    ben.press("Stay")
    assert (ben.toast, ben.is_on("Lobby")) == ("By the way.", True)
    ben.press("Leave")
    ben.window.toast.remedy.click()
    assert wait_until(lambda: ada.toast) == "Ben has left the table."


def test_the_hosts_good_night_needs_no_answer_and_leaves_guests_with_their_prizes(playing):
    ada, ben = playing
    play_to_the_end(ada, ben)
    ada.window.show_evening()
    ada.press("Prize-giving")
    wait_until(lambda: ben.is_on("Prize"))
    while not ada.buttons("Good night"):
        ada.page.ceremony.move_on()
    ada.press("Good night")
    assert (ada.is_on("Library"), ada.toast) == (True, "")
    assert wait_until(lambda: ben.toast).endswith("good night!")
    assert (ben.is_on("Prize"), ben.window.joined, ben.window.toast.is_waiting) == (True, None, False)
    ben.press("Back")
    assert ben.is_on("Library")


def test_no_page_that_needs_the_table_is_come_back_to_once_it_has_closed(lobby):
    ada, ben = lobby
    ben.press("Offer a track")
    ben.window.show_settings()
    ada.window.close()
    wait_until(lambda: not ben.window.joined)
    assert ben.is_on("Settings")
    ben.window.back()
    assert wait_until(lambda: ben.is_on("Library"))


def test_an_empty_home_is_told_whose_table_it_is_and_asked_who_is_playing(ada, new_user):
    guest = new_user()
    host = ada.window.joined.host
    guest.window.show_door(str(host.addresses[0]), table=host.id, host=Message("Ada"))
    assert "Join Ada’s table" in guest.words() and "Who is playing here?" in guest.words()
    guest.press("Join")
    assert wait_until(lambda: "Guest is knocking" in ada.words())


def test_a_knock_on_another_page_stays_until_the_knocker_gives_up(ada, ben):
    ada.press("Another game")
    go_to_the_door(ben, ada)
    ben.press("Ben")
    assert wait_until(lambda: ada.toast) == "Ben is knocking."
    ben.press("Back")
    assert wait_until(lambda: not ada.toast)


def test_a_latecomer_is_told_the_truth_and_offered_a_lost_players_seat(playing, network):
    ada, ben = playing
    host = ada.window.joined.host
    dev = network.guest(host, "Dev", host.code)
    assert wait_until(lambda: dev.log.notices) == ["This game has begun. You play in the next one."]
    with ada.table.seating() as party:
        party.let_watch(dev.status.you)
    ben.window.close()
    ada.press("Let Dev play")
    assert wait_until(lambda: dev.status.seats) == (1,)


def test_everyone_hears_of_an_offer_and_its_giver_of_the_answer(lobby, new_user):
    ada, ben = lobby
    join(cleo := new_user(), ada, "Ben", "Cleo")
    booklet.keep(track_of("slrs", "#", "#", "#", title="Snake"))
    ben.press("Offer a track")
    ben.press("Snake")
    wait_until(lambda: "Ben offers “Snake”. The host decides." in cleo.words())
    ada.press("Not now")
    assert wait_until(lambda: "not now to “Snake”" in ben.toast)


def test_votes_show_at_set_up(lobby):
    ada, ben = lobby
    ada.window.set_up("magikus")
    assert not ada.buttons("Play Flick Maze next")
    ben.client.link.send(Vote("flick-maze"))
    assert wait_until(lambda: ada.buttons("Play Flick Maze next"))[0].faces == [BEN.picture]


def test_the_longest_line_of_chat_can_be_read_in_play(playing):
    ada, ben = playing
    whole, line = ada.page.toolbar.bubble.whole_line, ("Time for bed soon. " * 20)[:MAX_CHAT].strip()
    ben.client.link.send(Say(line))
    wait_until(whole.isVisible)
    assert whole.text() == f"Ben: {line}"
    assert whole.visibleRegion().boundingRect().height() >= whole.heightForWidth(whole.width())
    ben.client.link.send(Say("Hi"))
    assert wait_until(lambda: not whole.isVisible())
