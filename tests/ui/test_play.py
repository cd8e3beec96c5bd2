import pytest
from PySide6.QtCore import Qt

from boardgames_gui.core.ready import Ready
from boardgames_gui.core.records import RECORDS, Records
from boardgames_gui.core.saves import Saved, write_save
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.magikus.ids import Brick
from boardgames_gui.games.magikus.rules.moves import MakeRecipe, PickBrick, PlaceOwl
from boardgames_gui.games.magikus.rules.names import things
from boardgames_gui.storage.worker import finish_everything
from boardgames_gui.table.messages import Pause
from tests.games.magikus.positions import colours
from tests.support.tables import chairs_of, offer_of
from tests.support.window import wait, wait_until


@pytest.fixture
def secrets(user):
    """Ada and Ben have picked their bricks."""
    user.play("PP", secret_spell=True)
    for seat, bricks in ((0, "RRR"), (1, "BBB"), (0, "YYG"), (1, "GGR")):
        for colour in colours(bricks):
            user.client.act(seat, PickBrick(colour))
    user.settle()
    return user


def lift_curtain_for(user, name):
    user.settle()
    wait_until(user.page.curtain.isVisible)
    assert user.words().splitlines()[0] == f"Pass to {name}"
    user.press("It’s me")


def recipes_on_show(user):
    return [mat.scroll.marks is not None for mat in user.scene.pieces.mats]


def test_a_hint_points_at_a_move_that_enter_then_plays(user):
    user.play("PP").press("Hint")
    perch = user.scene.focus.id.perch
    view = user.scene.frame.view
    assert (
        str(things(view.shelf[cell] for cell in view.house.line(perch)))
        in user.page.board.prompt.aside.full_text
    )
    user.key(Qt.Key.Key_Return)
    assert user.table.match.state.owl == perch


def test_undo_is_offered_only_where_it_is_fair(user):
    undo = user.play("PP").page.tools["undo"]
    user.click(PlaceOwl(0))
    user.key(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert (user.scene.frame.view.owl, user.page.sidebar.log.sentences, undo.isEnabled()) == (None, [], False)
    user.click(PlaceOwl(0))
    assert undo.isEnabled()
    user.key(Qt.Key.Key_R)
    assert not undo.isEnabled()


def test_pausing_stops_the_bots(new_user):
    user = new_user(pace="fast").play("BB")
    user.key(Qt.Key.Key_P)
    actions = user.table.match.actions
    wait(500)
    assert user.table.match.actions == actions
    user.key(Qt.Key.Key_Return)
    assert wait_until(lambda: user.table.match.actions > actions)


def test_the_rulebook_opens_over_the_game_which_waits(user):
    user.play("PP").key(Qt.Key.Key_F1)
    text = user.page.rules_break.rulebook.pages.toPlainText()
    assert ("Send the owl" in text, text.count("\ufffc"), bool(user.client.status.paused)) == (True, 8, True)
    user.key(Qt.Key.Key_Escape)
    assert (user.client.status.paused, user.view.hasFocus()) == (None, True)


def test_the_curtain_covers_the_board_the_log_and_hints(secrets):
    page = secrets.page
    lift_curtain_for(secrets, "Ada")
    secrets.client.act(0, MakeRecipe(colours("RRRY")))
    secrets.settle()
    assert recipes_on_show(secrets)[0] is False
    wait_until(page.curtain.isVisible)
    assert not any(widget.isVisible() for widget in (secrets.view, page.sidebar.log, page.board.prompt))
    assert not {"hint", "undo"} & set(page.commands())

    lift_curtain_for(secrets, "Ben")
    assert "undo" not in page.commands()
    secrets.client.act(1, MakeRecipe(colours("BBBG")))
    secrets.settle()
    assert (recipes_on_show(secrets), page.board.presenter.secrets_apart) == ([False, False], False)
    assert not any("Your recipe" in line for line in page.sidebar.log.sentences)


def test_a_resumed_game_shows_no_secret(secrets):
    for seat, recipe in enumerate(("RRRY", "BBBG")):
        secrets.client.act(seat, MakeRecipe(colours(recipe)))
    secrets.window.library()
    secrets.press("Continue")
    assert recipes_on_show(secrets) == [False, False]
    secrets.press("Carry on")
    secrets.settle()
    assert (recipes_on_show(secrets), secrets.scene.frame.seat) == ([False, False], 0)


def test_a_pause_at_the_curtain_shows_no_secret_and_none_loses_a_half_made_recipe(secrets):
    wait_until(secrets.page.curtain.isVisible)
    for bricks_to_choose in ((0, 1), ()):
        secrets.client.link.send(Pause(True))
        wait(20)
        assert (secrets.page.curtain.isVisible(), secrets.scene.frame.seat) == (False, None)
        secrets.press("Carry on")
        lift_curtain_for(secrets, "Ada")
        for brick in bricks_to_choose:
            secrets.click(Brick(brick))
    assert [str(secrets.scene.spot(Brick(brick)).about).startswith("Take") for brick in range(3)] == [
        True,
        True,
        False,
    ]


def test_a_pause_puts_the_secret_away_until_its_owner_is_back(secrets):
    secrets.client.act(1, MakeRecipe(colours("BBBG")))
    lift_curtain_for(secrets, "Ada")
    secrets.press("Pause")
    wait(20)
    assert (secrets.scene.pieces.desk.seal.isVisible(), secrets.page.curtain.isVisible()) == (False, False)
    assert not any("Your recipe" in line for line in secrets.page.sidebar.log.sentences)
    secrets.press("Carry on")
    lift_curtain_for(secrets, "Ada")


def test_the_last_players_taps_do_not_lift_the_curtain(secrets):
    wait_until(secrets.page.curtain.isVisible)
    for _ in range(3):
        secrets.key(Qt.Key.Key_Return)
    assert secrets.page.curtain.isVisible()
    wait_until(secrets.page.curtain.button.hasFocus)
    secrets.key(Qt.Key.Key_Return)
    assert secrets.view.isVisible()


def test_handing_a_seat_to_a_bot_does_not_show_the_other_players_secret(secrets):
    lift_curtain_for(secrets, "Ada")
    secrets.choose(secrets.page.sidebar.seats[0], "Let a bot play for Ada")
    assert secrets.page.curtain.isVisible()
    secrets.key(Qt.Key.Key_P)
    assert not secrets.view.isVisible()
    secrets.window.show_settings()
    secrets.press("Back")
    lift_curtain_for(secrets, "Ben")
    secrets.settle()
    assert secrets.scene.controller.draft.owner == 1


def test_one_person_among_bots_needs_no_curtain(user):
    user.play("PB", secret_spell=True)
    while user.table.match.state.phase in ("bricks", "recipes"):
        if legal := user.client.views[0].legal:
            user.client.act(0, legal[0])
        wait(5)
    user.settle()
    assert (user.page.curtain.isVisible(), recipes_on_show(user)) == (False, [True, False])


def test_a_seat_goes_to_a_bot_for_dinner_and_comes_back(user):
    user.play("PP").choose(user.page.sidebar.seats[0], "Let a bot play for Ada")
    wait_until(lambda: user.table.match.state.turn == 1)
    user.choose(user.page.sidebar.seats[0], "Hand the seat back to Ada")
    user.settle()
    assert (user.client.status.seats, user.page.board.prompt.text[:4]) == ((0, 1), "Ben:")
    assert user.page.sidebar.log.sentences[0].startswith("Ada sends the owl")


def test_results_are_recorded_by_name_with_the_options_and_aids(user, home):
    user.play("PB", fifth_element=True).press("Hint")
    while not user.client.outcome:
        if legal := user.client.views[0].legal:
            user.client.act(0, legal[-1] if user.client.views[0].owl_placed else legal[0])
        wait(1)
    user.settle()
    finish_everything()
    (record,) = RECORDS.read(home / "records.json", Records).played
    assert (record.name, record.aids, record.options["fifth-element"]) == ("Ada", ("hint",), True)
    assert record.won == (user.client.outcome.winners == (0,))


@pytest.mark.usefixtures("with_fireflies")
def test_in_real_time_each_private_view_has_a_pane_and_one_keyboard_serves_them_all(user):
    user.play("PP", game="fireflies")
    state = user.table.match.state
    assert [view.scene().frame.view.fly for view in user.page.board.panes.views] == list(state.flies)
    assert [set(view.scene().frame.views) for view in user.page.board.panes.views] == [{0, None}, {1, None}]
    for key in (Qt.Key.Key_D, Qt.Key.Key_L, Qt.Key.Key_A):  # none waits for the lantern's animation
        user.key(key)
    assert [(move.seat, move.action.way) for move in user.table.match.moves] == [(0, 1), (1, 1), (0, -1)]


@pytest.mark.usefixtures("with_fireflies")
def test_sand_is_drawn_running_and_stands_still_in_a_pause(user):
    sand = user.play("P", game="fireflies", sand=3).scene.sand
    wait_until(lambda: sand.share_left < 0.95)
    user.press("Pause")
    left = sand.share_left
    wait(200)
    assert (sand.share_left, user.scene._ticker.isActive()) == (left, False)


def test_a_saved_game_that_is_over_counts_before_its_result_is_told(user, tmp_path):
    for _ in range(2):
        offer = offer_of()
        write_save(
            tmp_path / "won.bgsave", Saved(simulate(offer.game, offer.setup, ["normal"] * 2), chairs_of("PP"))
        )
        user.window.open_file(tmp_path / "won.bgsave")
    assert user.page.end_card.words.full_text.endswith("That makes 2 wins.")


def test_arrows_in_a_pause_leave_the_keys_on_carry_on(user):
    user.play("PP", game="magic-maze-kids").key(Qt.Key.Key_P)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Return):
        user.key(key)
    assert user.client.status.paused is None


def test_the_keys_go_back_to_the_board_after_a_question_on_a_toast(user):
    user.play("PP").window.toast.say(Message("Really?"), (Message("Leave"), print), Message("Stay"))
    user.window.toast.remedy.setFocus()
    user.press("Stay")
    assert user.window.focusWidget() is user.view


def test_a_hint_in_a_real_time_game_does_not_turn_into_other_advice_when_play_moves_on(user, still_time):
    user.play("PP", game="gnomes-at-night")
    for seat in range(2):
        user.client.act(seat, Ready())
    user.press("Hint")
    scenes = user.page.board.scenes
    assert all(scene.focus for scene in scenes)
    user.key(Qt.Key.Key_3)
    assert [scene.focus for scene in scenes] == [None, None]
