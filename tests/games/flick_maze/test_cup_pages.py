"""Choosing, playing, making and sharing a cup, at a real window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from boardgames_gui.core.ready import Ready
from boardgames_gui.core.records import Record
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.cup_pages.cabinet import CupsPage
from boardgames_gui.games.flick_maze.cup_pages.maker import CupMakerPage
from boardgames_gui.games.flick_maze.cups import shelf
from boardgames_gui.games.flick_maze.cups.code import code_of_cup
from boardgames_gui.games.flick_maze.cups.file import read_cup
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.scoring import FLICKS
from tests.games.flick_maze.positions import FEEBLE
from tests.games.flick_maze.tracks import track_of
from tests.support.program import SAMPLES
from tests.support.window import wait_until

SAMPLE = SAMPLES / "cup-1.flickcup"


def notes(user):
    return " ".join(str(note.text) for note in user.page.plan.notes)


def test_a_cup_and_a_track_each_take_the_other_s_place_and_say_what_else_gave_way(user):
    user.window.set_up("flick-maze", {"track": "windmill", "mode": "one-goal"})
    user.press("Cups")
    user.press("Acorn Cup")
    assert user.page.carousel.title.full_text == "Acorn Cup" and user.page.carousel.sketch.drawing
    assert "needs a lane each" in notes(user) and "Take turns" in notes(user)
    user.press("The next one")
    assert user.page.plan.setup.options["cup"] == "flower"
    user.page.tiles.tiles["mode", "one-goal"].click()
    assert "“Flower Cup” has a track with only 1 lane" in notes(user) and "chosen instead" in notes(user)
    assert not user.page.plan.setup.content.cup


def test_the_table_follows_a_cup_through_its_tracks_and_styles_to_the_podium(ada, monkeypatch):
    monkeypatch.setitem(FLICKS, 1, 1)
    ada.play("P", cup="dragon")
    for track in range(5):
        assert ada.user.page.board.prompt.steps.steps.now == track and not ada.scene.standings
        assert ada.scene.stations[0].hand is ada.scene.controller.hands[0]
        assert ada.scene.stations[0].hand.style == ada.state.variant.style
        ada.pull(0, FEEBLE).settle()
        assert [spot.id for spot in ada.scene.spots] == ([Ready()] if track < 4 else [])
        if track % 2:
            ada.user.key(Qt.Key.Key_Up)
        elif track < 4:
            ada.user.click(Ready())
    ada.scene.finish_moving()
    assert ada.told(moves.CupWon) == [moves.CupWon((), 5)]
    assert ada.scene.standings.towers.towers[0].blocks.total == 5
    assert "wooden" in ada.scene.standings.words.text
    ada.user.window.turn_to(CupsPage(ada.user.window))
    assert "Wood: 5 points" in ada.user.read_through(ada.user.page.cups)


def test_a_cup_s_card_shows_the_best_trophy_and_who_won_it_last(user):
    options = {"cup": shelf.shipped_cup("acorn").fingerprint, "marks": "10,20,30"}
    alone = [Record("Ada", "flick-maze", f"m{score}", 0, True, score, options) for score in (25, 12)]
    together = [Record(name, "flick-maze", name, 0, True, None, options) for name in ("Ada", "Ben")]
    user.window.props.records.keep([*alone, *together])
    user.window.turn_to(CupsPage(user.window))
    assert "Silver: 25 points" in user.words() and "Ben won it last" in user.words()


def pick(user, name):
    wait_until(lambda: name in user.read_through(user.page.tracks, until=name))
    user.press(name)


def test_a_cup_is_made_of_one_s_own_tracks_sorted_saved_and_played(user):
    booklet.keep(track_of("sssss", "#", "#", "#", title="Long and mine", boxes="two"))
    user.window.turn_to(page := CupMakerPage(user.window))
    user.type(page.title, "Ours")
    for name in ("Long and mine", "Trident", "Lift off", "Ram horns", "Pinwheel"):
        assert not page.play.isEnabled()
        pick(user, name)
    pick(user, "Twin rockets")
    assert len(page.cup.tracks) == 5 and "Take one out" in user.toast
    user.press("Play track 1 later")
    assert page.cup.tracks[1].title == "Long and mine"
    user.press("Easy to hard")
    assert [page.cup.tracks[place].title for place in (0, -1)] == ["Lift off", "Long and mine"]
    user.press("Play it")
    assert user.page.carousel.title.full_text == "“Ours”"
    assert [cup for _, cup in shelf.own_cups()] == [page.cup]


def test_a_friend_s_code_is_kept_once_and_can_be_shared_deleted_and_brought_back(user):
    cup = read_cup(SAMPLE)
    user.window.turn_to(page := CupsPage(user.window))
    for _ in range(2):
        user.press("Open a friend’s code")
        page.sharing.theirs.setPlainText(f"Try this: {code_of_cup(cup)}")
        user.press("Open the code")
    user.press(f"Share {cup.title}")
    user.press("Copy the code")
    assert QGuiApplication.clipboard().text() == code_of_cup(cup)
    user.press("Close")
    user.press(f"Delete {cup.title}")
    assert list(shelf.own_cups()) == []
    user.press("Bring back the last one deleted")
    assert [own for _, own in shelf.own_cups()] == [cup]


@pytest.mark.parametrize(("answer", "kept"), [("Save", [4]), ("Throw away", [])])
def test_a_friend_s_file_opens_as_a_copy_and_changes_to_it_are_asked_about(user, questions, answer, kept):
    user.window.open_file(SAMPLE)
    user.press("Take out track 2")
    questions.answers.append(answer)
    user.window.library()
    assert [len(cup.tracks) for _, cup in shelf.own_cups()] == kept
    assert len(read_cup(SAMPLE).tracks) == 5
