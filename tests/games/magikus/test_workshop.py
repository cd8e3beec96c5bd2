import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QFileDialog

from boardgames_gui.games.magikus.rules.house import STANDARD
from boardgames_gui.games.magikus.rules.house_files import read_house_rules
from boardgames_gui.games.magikus.workshop.edits import Slot
from boardgames_gui.games.magikus.workshop.trial import GAMES
from tests.games.magikus.positions import colours
from tests.support.program import SAMPLES
from tests.support.window import wait, wait_until


@pytest.fixture
def designer(user):
    user.press("Magikus")
    user.press("Design")
    return user


def test_dragging_changes_the_shelf_the_die_and_the_recipe(designer):
    designer.drag("yellow", Slot("shelf", 0))
    designer.drag(Slot("shelf", 1), Slot("shelf", 3))
    designer.drag(Slot("shelf", 2), QPointF(20, 880))
    designer.drag("black", Slot("die", 0))
    designer.drag("green", Slot("recipe", 5))
    designer.drag(Slot("recipe", 0), QPointF(20, 880))
    house = designer.page.house
    assert house.shelf[0] == "Y G . B"
    assert house.die == ("black", "yellow", "green", "blue", "white", "black")
    assert house.recipe == colours("YGBG")
    for _ in range(6):
        designer.press("Undo")
    assert designer.page.house.shelf == STANDARD.shelf


def test_the_keyboard_changes_them_too(designer):
    designer.steer_to(Slot("die", 0))
    designer.key(Qt.Key.Key_Return)
    designer.key(Qt.Key.Key_Return)
    assert designer.page.house.die[0] == "green"


def test_only_the_die_takes_a_black_face(designer):
    designer.drag("black", Slot("shelf", 0))
    assert (designer.toast, designer.page.house.shelf) == (
        "Only the die can have a black face.",
        STANDARD.shelf,
    )


def take_away_every_way_to_a_moon(designer):
    for face in (1, 4):
        designer.drag("red", Slot("die", face))


def test_taking_the_glove_off_the_die_means_no_stealing_and_sends_the_bat_away(designer):
    designer.page.fifth.click()
    designer.drag("white", Slot("die", 5))
    assert "nobody steals" in designer.toast and "The bat needs the glove" in designer.toast
    designer.press("Play these")
    options = designer.page.plan.setup.options
    assert (options["no-stealing"], options["fifth-element"]) == (True, False)


def test_rules_with_no_possible_winner_say_why_and_cannot_be_played(designer):
    take_away_every_way_to_a_moon(designer)
    assert "needs a yellow face or a white one" in designer.words()
    assert not designer.buttons("Play these")[0].isEnabled()


def test_bots_try_the_rules_in_the_background(designer):
    assert len(designer.page.trial.lengths) < GAMES
    wait_until(lambda: f"of {GAMES} games" in designer.words(), 60)
    assert "A game takes about" in designer.words()


def test_named_rules_are_kept_shown_before_play_and_played(designer, home):
    designer.type(designer.page.name, "../Big <b>shelf")
    designer.pick(designer.page.columns, 6)
    designer.press("The fifth element")
    designer.press("Play these")
    assert read_house_rules(home / "house-rules" / "big-b-shelf.magikus").columns == 6
    assert designer.page.carousel.title.full_text == "../Big <b>shelf"
    designer.press("More options")
    assert "House rules: ../Big <b>shelf" in designer.words()
    assert designer.page.tiles.tiles["fifth-element", True].isChecked()

    designer.press("Play")
    assert "The shelf is 4 by 6" in designer.words()
    designer.press("Let’s play")
    assert len(designer.scene.frame.view.legal) == 10


def test_saving_under_a_name_that_is_taken_overwrites_nothing(designer, home):
    designer.press("Save")
    designer.press("Back")
    designer.press("Design")
    designer.pick(designer.page.rows, 5)
    designer.press("Save")
    kept = [read_house_rules(path) for path in (home / "house-rules").iterdir()]
    assert {house.title: house.rows for house in kept} == {"Our rules": 4, "Our rules 2": 5}


def test_leaving_unsaved_rules_asks_first(designer, questions, home):
    designer.pick(designer.page.rows, 5)
    questions.answers = ["Cancel", "Throw away"]
    designer.press("Back")
    assert designer.is_on("Workshop")
    designer.press("Back")
    assert (designer.is_on("Setup"), list(home.glob("house-rule*/*"))) == (True, [])


def test_unsaved_rules_outlive_a_logout_even_if_they_cannot_be_played_yet(designer, new_user, home):
    designer.type(designer.page.name, "Half done")
    take_away_every_way_to_a_moon(designer)
    wait_until(lambda: any("white" not in path.read_text() for path in home.glob("*-drafts/*.magikus")))
    designer.page.work._draft.let_go()  # as the system does when a process dies
    tomorrow = new_user()
    tomorrow.press("Magikus")
    tomorrow.press("Design")
    assert (tomorrow.page.house, tomorrow.page.name.text()) == (designer.page.house, "Half done")
    assert "not saved yet" in tomorrow.toast


def test_rules_that_are_kept_for_later_are_offered_beside_other_rules(designer, questions, home):
    designer.press("Play these")
    designer.press("Design")
    take_away_every_way_to_a_moon(designer)
    unfinished, questions.answers = designer.page.house, ["Keep for later"]
    designer.press("Back")
    designer.window.open_file(SAMPLES / "house-rules-1.magikus")
    designer.press("Open it")
    assert designer.page.house == unfinished


@pytest.mark.parametrize(("answer", "rows"), [("Keep both", [3, 5]), ("Replace it", [3]), ("Cancel", [5])])
def test_rules_that_another_window_has_saved_are_not_replaced_unasked(
    answer, rows, designer, new_user, questions, home
):
    designer.press("Save")
    other = new_user()
    other.window.open_file(home / "house-rules" / "our-rules.magikus")
    questions.answers = [answer]
    for user, size in ((other, 5), (designer, 3)):
        user.pick(user.page.rows, size)
        user.press("Save")
    assert sorted(read_house_rules(path).rows for path in (home / "house-rules").iterdir()) == rows


def test_rules_that_cannot_be_kept_for_later_stay_open(designer, questions, disk):
    disk.full, questions.answers = True, ["Keep for later"]
    take_away_every_way_to_a_moon(designer)
    assert not designer.window.close() and "No space left" in designer.toast


def test_undo_survives_playing_the_rules_and_coming_back(designer):
    designer.pick(designer.page.rows, 5)
    for button in ("Play these", "Design", "Undo"):
        designer.press(button)
    assert designer.page.house.rows == 4


def test_a_copy_for_a_friend_opens_on_their_machine(designer, new_user, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "gift"), ""))
    designer.pick(designer.page.rows, 5)
    designer.press("Save a copy")
    friend = new_user()
    friend.window.open_file(tmp_path / "gift.magikus")
    assert friend.page.house == designer.page.house


def test_the_workshop_fits_the_smallest_window_grows_with_a_larger_and_is_left_by_escape(new_user):
    user = new_user(size=(960, 540))
    user.window.settings.change(text_size=200)
    user.window.open_file(SAMPLES / "house-rules-1.magikus")
    wait(20)
    least, narrow = user.page.layout().minimumSize(), user.page.name.width()
    assert least.boundedTo(user.page.size()) == least
    user.window.resize(1920, 1080)
    wait_until(lambda: user.page.name.width() >= 1.9 * narrow)
    user.key(Qt.Key.Key_Escape)
    assert user.is_on("Library")
