"""The story of the frog King, before a first game and in the finale."""

import pytest
from PySide6.QtCore import Qt

from boardgames_gui.core.people import Person
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.story.pages import LEAVES
from boardgames_gui.net.host import Host
from boardgames_gui.table.link import LocalLink
from tests.support.tables import chairs_of, finish, guest_at, offer_of, sit_at, table_of
from tests.support.window import wait_until

pytestmark = pytest.mark.prologue
WORDS = [str(leaf.words) for leaf in LEAVES]


def press_play(user, *people):
    user.window.set_up(GAME.id)
    for person in people:
        user.window.props.people.keep(person)
        user.page.seats.tap(person)
    user.press("Play")
    return user.page


def run_down(timer):
    assert timer.isActive()
    timer.stop()
    timer.timeout.emit()


def pictures(scene):
    return {getattr(item, "picture", "").rpartition("/")[2] for item in scene.items() if item.isVisible()}


def test_it_comes_before_the_table_is_laid_and_one_press_skips_it(user):
    press_play(user)
    assert (user.is_on("Story"), user.window.joined) == (True, None)
    user.key(Qt.Key.Key_Return)
    assert user.is_on("Play")


def test_each_person_hears_it_once(user, new_user):
    mia, ben = Person("mia", "Mia", "pink", "fox"), Person("ben", "Ben", "green", "bear")
    press_play(user, mia)
    user.press("Skip the story")
    user.window.close()
    tomorrow = new_user()
    press_play(tomorrow)
    assert tomorrow.is_on("Play")
    tomorrow.window.library()
    press_play(tomorrow, ben)
    assert tomorrow.is_on("Story")


def test_whoever_has_played_before_goes_straight_to_the_game(user, still_time):
    user.play("PB", game=GAME.id)
    finish(user.table)
    user.window.library()
    press_play(user)
    assert user.is_on("Play")


def test_a_leaf_turns_by_itself_once_it_has_been_acted_and_told_and_the_last_begins_the_game(listener, heard):
    heard.is_slow = True
    story = press_play(listener)
    for words in WORDS:
        assert story.book.words.text == words
        wait_until(lambda words=words: (heard.speaking or "")[:12] == words[:12])
        story.book.player("acting").finish()
        run_down(story.reading)
        assert not story.lingering.isActive()
        heard.finish()
        wait_until(story.lingering.isActive)
        run_down(story.lingering)
    assert listener.is_on("Play")


def test_a_tap_a_key_or_a_button_turns_it_and_escape_goes_back(user):
    book = press_play(user).book
    user.click("turn")
    user.key(Qt.Key.Key_Right)
    book.player("acting").finish()
    assert (book.words.text, {"frog-sad", "king-sneezing"} & pictures(book)) == (WORDS[2], {"frog-sad"})
    user.press("The page before")
    assert book.words.text == WORDS[1]
    user.key(Qt.Key.Key_Escape)
    assert (user.is_on("Setup"), user.window.joined, book.tableau) == (True, None, None)


def test_it_can_be_seen_again_from_set_up_and_the_trail_and_ends_where_it_began(user):
    user.window.set_up(GAME.id)
    user.press("Story")
    for _ in LEAVES:
        user.press("Turn the page")
    user.press("The trail")
    user.click("story")
    assert user.is_on("Story")
    user.press("Back")
    assert user.is_on("Trail")


def test_a_guest_hears_it_in_the_lobby_until_the_host_starts(user, time):
    table = table_of("PO", time, game=GAME.id, board="D")
    sit_at(table)
    user.window.follower.approach(link := LocalLink(table, guest_at(table, "Ben").status.you))
    link.open()
    wait_until(lambda: user.is_on("Story"))
    table.start()
    wait_until(lambda: user.is_on("Play"))
    assert table.match.state.position.sand_ends_ms is None


def test_a_host_whose_guests_may_be_waiting_is_only_asked(user):
    user.window.host(offer_of(GAME.id), chairs_of("PO"), lambda table: Host(table, port=0))
    wait_until(lambda: user.buttons("Hear it"))
    assert user.is_on("Lobby")
    user.press("Hear it")
    user.press("Skip the story")
    assert user.is_on("Lobby")


def test_the_frog_stays_a_frog_until_the_potion_is_poured_though_the_window_is_resized(user, still_time):
    user.play("PB", game=GAME.id, board="A")
    finish(user.table)
    scene = user.scene
    user.window.resize(700, 1100)
    assert (scene.player("finale").busy, "king" in pictures(scene)) == (True, False)
    scene.player("finale").finish()
    assert {"king", "frog", "frog-sad"} & pictures(scene) == {"king"}
    wait_until(lambda: scene.height() > scene.width())
