"""Secret spell at a shared screen: all watch the table, and a scroll is open only while it is held."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.keys import PadButton
from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.ids import Peek, Scroll
from boardgames_gui.games.magikus.keys import CHANCES
from boardgames_gui.games.magikus.rules.moves import MakeRecipe, PickBrick, PlaceOwl, Roll
from boardgames_gui.games.magikus.rules.view import veiled
from boardgames_gui.games.magikus.scene import board
from boardgames_gui.games.magikus.tips import tips
from boardgames_gui.table.messages import Pause
from tests.games.magikus.positions import RULES, colours, position
from tests.support.tables import chairs_of
from tests.support.window import LEFT, wait_until

PEEK = Qt.Key.Key_E


@pytest.fixture(autouse=True)
def quick_to_look_away(monkeypatch):
    monkeypatch.setattr(board, "LOOK_AWAY_MS", 1)


def pick_bricks(user):
    for seat, bricks in ((0, "RRR"), (1, "BBB"), (0, "YYG"), (1, "GGR")):
        for colour in colours(bricks):
            user.client.act(seat, PickBrick(colour))


def sit_down(user, recipes=("RRRY", "BBBG")):
    user.play("PP", secret_spell=True, seed=1)
    pick_bricks(user)
    for seat, recipe in enumerate(recipes):
        user.client.act(seat, MakeRecipe(colours(recipe)))
    user.settle()
    return user


@pytest.fixture
def both(user):
    return sit_down(user)


def open_scrolls(user):
    return [seat for seat, mat in enumerate(user.scene.pieces.mats) if mat.scroll.marks is not None]


def opens(user, seat):
    wait_until(lambda: open_scrolls(user))
    return open_scrolls(user) == [seat]


def test_the_warning_comes_before_the_scroll_opens_and_a_tap_opens_nothing(both):
    warning = list(both.scene.controller.hold(0, Peek(0), True))[-1]
    both.scene.redraw()
    assert str(warning.text).startswith("Look away!") and open_scrolls(both) == []
    assert "Keep holding" in str(list(both.scene.controller.hold(0, Peek(0), False))[-1].text)


def test_the_hand_points_at_her_scroll_and_goes_by_the_recipe_only_while_it_is_open():
    def pointed(recipe):
        own = RULES.view(position("R R R R / B B B B / Y Y Y Y / G G G G", recipes=(recipe, "BBBBGG")), 0)
        frame = Frame({0: veiled(own)}, 0, chairs_of("PP"), unveiled={0: own})
        assert [tip.control for tip in tips(frame, None)] == [Peek(0)]
        (tip,) = tips(frame, None, is_open=True)
        return tip.text, {own.shelf[cell] for cell in own.house.line(tip.control.perch)}

    (words, seen), (other_words, other_seen) = pointed("YYYYYY"), pointed("GGGGGG")
    assert words == other_words and "yellow" in seen and "green" in other_seen


def test_a_little_ones_fourth_tap_picks_no_brick_for_the_next_player(user, monkeypatch):
    monkeypatch.setattr(board, "HANDOVER_MS", 600_000)
    user.play("PP", secret_spell=True, seed=1)
    state = user.table.match.state
    user.table.match.state = replace(state, house=replace(state.house, little=(0,)))
    for _ in range(4):
        user.click(PickBrick("red"))
        user.settle()
    assert [len(player.bricks) for player in user.scene.frame.view.players] == [3, 0]
    assert "Now it is Ben’s turn" in user.words()


def test_after_the_draft_turns_pass_with_no_curtain(both):
    for seat in (0, 1):
        assert (both.scene.frame.seat, both.page.board.presenter.secrets_apart) == (seat, False)
        while both.scene.frame.view.turn == seat:
            legal = both.scene.frame.view.legal
            both.click(Roll() if Roll() in legal else legal[0])
            both.settle()
            assert (open_scrolls(both), both.page.curtain.isVisible()) == ([], False)


def test_a_scroll_is_open_while_the_mouse_holds_it_and_all_are_told(both):
    QTest.mousePress(both.view.viewport(), LEFT, pos=both.at(Peek(0)))
    assert opens(both, 0) and "Ada is peeking" in both.words()
    QTest.mouseRelease(both.view.viewport(), LEFT, pos=both.at(PlaceOwl(0)))
    assert (open_scrolls(both), both.scene.frame.view.owl) == ([], None)


def test_the_mouse_opens_no_scroll_out_of_turn(both):
    QTest.mousePress(both.view.viewport(), LEFT, pos=(at := both.at(Scroll(1))))
    assert open_scrolls(both) == []
    QTest.mouseRelease(both.view.viewport(), LEFT, pos=at)
    assert "That is Ben’s secret" in both.words()


def test_the_key_opens_the_scroll_of_whoever_is_to_move_and_it_shuts_while_a_move_is_playing(both):
    QTest.keyPress(both.view, PEEK)
    assert opens(both, 0)
    both.client.act(0, PlaceOwl(0))
    both.client.act(0, Roll())
    QTest.keyRelease(both.view, PEEK)
    assert open_scrolls(both) == []


def test_each_gamepad_opens_its_owners_scroll(both):
    both.page.board.show_gamepads({seat: {button: button.value for button in PadButton} for seat in (0, 1)})
    both.scene.press_button(1, PadButton.Y)
    assert opens(both, 1)
    both.scene.release_button(1, PadButton.Y)
    assert open_scrolls(both) == []


def test_a_gamepad_opens_its_owners_scroll_even_on_the_turn_of_someone_who_has_none(both):
    both.page.board.show_gamepads({1: {button: button.value for button in PadButton}})
    assert both.scene.controller.seat == 0
    both.scene.press_button(1, PadButton.Y)
    assert opens(both, 1)


@pytest.mark.parametrize("how", ["pause", "focus"])
def test_a_pause_or_losing_the_focus_shuts_it(both, how):
    wait_until(both.view.hasFocus)
    QTest.keyPress(both.view, PEEK)
    assert opens(both, 0)
    if how == "pause":
        both.client.link.send(Pause(True))
    else:
        both.view.clearFocus()
    assert open_scrolls(both) == []


def test_a_screen_reader_is_told_the_recipe_and_the_room_is_not(both, monkeypatch):
    told = []
    monkeypatch.setattr(board, "announce", lambda view, text, at_once: told.append(text))
    both.scene.spot(Peek(0)).choose()
    assert told == ["This recipe asks for 3 toadstools and 1 moon. Put away: 1 moon and 1 leaf."]
    assert open_scrolls(both) == [] and "asks for" not in both.words()


def test_nothing_that_the_room_can_see_or_hear_depends_on_a_recipe(new_user):
    def all_on_show(recipes):
        user = new_user()
        user.window.settings.change(aids=(CHANCES.id,))
        scene = sit_down(user, recipes).scene
        user.press("Hint")
        spots = [(spot.id, spot.live, scene.name_of(spot), str(spot.about)) for spot in scene.spots]
        pips = [(pips.isVisible(), pips.lit) for pips in scene.pieces.perches.pips]
        log = user.page.sidebar.log.sentences
        return (
            scene.frame.views,
            spots,
            pips,
            scene.focus.id,
            list(scene.controller.tips(0)),
            log,
            user.words(),
        )

    assert all_on_show(("RRRY", "BBBG")) == all_on_show(("RYYG", "RGGB"))


def test_the_one_who_stays_when_a_bot_takes_over_must_still_peek(both):
    both.choose(both.page.sidebar.seats[1], "Let a bot play for Ben")
    both.settle()
    assert (open_scrolls(both), both.page.curtain.isVisible(), list(both.scene.frame.unveiled)) == (
        [],
        False,
        [0],
    )
    assert not any("Your recipe" in line for line in both.page.sidebar.log.sentences)


def test_a_recipe_that_was_made_behind_the_curtain_stays_out_of_the_log_when_a_bot_takes_over(user):
    user.play("PP", secret_spell=True, seed=1)
    pick_bricks(user)
    user.client.act(0, MakeRecipe(colours("RRRY")))
    user.settle()
    user.choose(user.page.sidebar.seats[1], "Let a bot play for Ben")
    wait_until(lambda: user.scene.frame.unveiled)
    user.settle()
    assert not any("Your recipe" in line for line in user.page.sidebar.log.sentences)


@pytest.mark.parametrize(("kinds", "is_read"), [("PB", True), ("PP", False)])
def test_pressing_your_own_scroll_reads_it_aloud_only_with_nobody_to_overhear(kinds, is_read):
    controller = GAME.controller(None)
    controller.follow(Frame({0: RULES.view(position(recipes=("RRRRGG", "YYYYGG")), 0)}, 0, chairs_of(kinds)))
    (remark,) = controller.press(0, Scroll(0))
    assert ("toadstools" in str(remark.text)) == is_read
