"""Back goes to the page that you came from, and finds it as it was left."""

import pytest
from PySide6.QtCore import Qt

from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage
from boardgames_gui.games.flick_maze.picker import PickerPage
from boardgames_gui.stage.page import Page
from tests.games.flick_maze.tracks import track_of
from tests.support.pages import lobby
from tests.support.window import wait_until


def pages_on_the_way_back(user):
    names = []
    while not user.is_on("Library"):
        user.press("Back")
        names.append(type(user.page).__name__.removesuffix("Page"))
    return names


def test_back_retraces_every_step(user):
    window = user.window
    window.set_up("flick-maze")
    window.turn_to(PickerPage(window))
    user.press("My tracks")
    user.press("New track")
    window.show_settings()
    window.show_album()
    assert pages_on_the_way_back(user) == ["Settings", "Editor", "MyTracks", "Picker", "Setup", "Library"]


def test_the_editor_that_was_opened_from_the_library_goes_back_to_it(user):
    user.press("Design a track")
    assert pages_on_the_way_back(user) == ["Library"]


def test_picking_a_track_is_a_way_back_to_the_set_up(user):
    user.window.set_up("flick-maze")
    user.window.turn_to(PickerPage(user.window))
    user.window.set_up("flick-maze", {"track": list(booklet.SHIPPED)[1]})
    assert pages_on_the_way_back(user) == ["Library"]


def test_a_host_who_is_choosing_the_next_game_goes_back_through_the_library_to_the_party(user):
    next(lobby(user.window))
    user.window.choose_another_game()
    user.window.set_up("magikus")
    user.key(Qt.Key.Key_Escape)
    assert user.is_on("Library") and user.window.joined
    user.key(Qt.Key.Key_Escape)
    assert user.is_on("Lobby")


def test_a_lobby_that_was_opened_from_set_up_goes_back_to_it(user):
    user.press("Magikus")
    user.press("Host on this network")
    user.key(Qt.Key.Key_Escape)
    assert user.is_on("Setup") and not user.window.joined


def test_back_goes_to_the_last_page_even_if_this_kind_was_seen_before_it(user):
    for show in (user.window.show_settings, user.window.show_about, user.window.show_settings):
        show()
    assert pages_on_the_way_back(user) == ["About", "Library"]


def test_going_round_in_a_circle_keeps_no_more_pages(user):
    for _ in range(5):
        user.window.show_settings()
        user.window.show_about()
    assert wait_until(lambda: len(user.window.findChildren(Page)) == 2)


def test_the_keys_are_where_they_were(user):
    user.window.set_up("magikus")
    (button,) = user.buttons("How to play")
    button.setFocus()
    user.window.show_settings()
    user.key(Qt.Key.Key_Escape)
    assert user.window.focusWidget() is button


@pytest.fixture
def unsaved(user):
    user.press("Design a track")
    user.page.tools.add("straight")
    assert user.page.document.is_unsaved
    return user.page.document.track


def test_settings_leave_unsaved_work_on_the_bench_and_ask_nothing(user, unsaved, questions):
    user.window.show_settings()
    user.press("Back")
    assert (user.page.document.track, questions.asked) == (unsaved, [])
    assert user.page.document.history.canUndo()


def test_unsaved_work_under_another_page_is_kept_when_that_page_is_left_for_the_library(user, unsaved):
    user.window.show_settings()
    user.window.library()
    user.press("Design a track")
    assert user.page.document.track == unsaved


def test_back_asks_before_it_loses_unsaved_work(user, questions):
    user.window.set_up("flick-maze")
    user.window.edit("flick-maze")
    user.page.tools.add("straight")
    questions.answers = ["Cancel"]
    user.press("Back")
    assert user.is_on("Editor") and "is not saved" in questions.asked[0]


def test_my_tracks_shows_what_was_changed_in_the_editor(user):
    path = booklet.keep(track_of("ss", title="Old"))
    user.window.turn_to(tracks := MyTracksPage(user.window))
    user.window.open_file(path)
    path.write_text(path.read_text().replace("Old", "New"))
    user.press("Back")
    assert user.page is tracks and user.buttons("Delete New")
