from random import Random

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match, heard_by
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.magikus.bot import MagikusBot
from boardgames_gui.games.magikus.ids import Brick, MagikusControl, Want
from boardgames_gui.games.magikus.rules.moves import MakeRecipe, PlaceBat, PlaceOwl, Roll
from boardgames_gui.games.magikus.rules.pieces import in_order
from boardgames_gui.stage.view import SceneView
from boardgames_gui.ui.play import presenter
from tests.games.magikus.probe import FILES
from tests.support.tables import offer_of
from tests.support.window import on_show, wait, wait_until

VARIANTS = [
    {},
    {"fifth_element": True},
    {"secret_spell": True},
    {"fifth_element": True, "secret_spell": True},
    {"no_stealing": True},
    {"together": "easy"},
    {"house_rules": str(FILES["house-rules"][0])},
]


def spots_for(action, view, seat):
    if not isinstance(action, MakeRecipe):
        return [action]
    bricks = list(in_order(view.players[seat].bricks))
    return [
        *(Brick(bricks.index(c) + action.bricks[:n].count(c)) for n, c in enumerate(action.bricks)),
        MagikusControl.SEAL,
    ]


def play_to_the_end(user, choose, dismiss):
    """Play what a bot would, but through `choose(spot)`. Returns the kinds of action that were made."""
    made, random = set(), Random(0)

    def something_to_do():
        user.settle()
        signs = [sign for sign in (user.page.curtain, user.page.pausing.notes_sign) if sign.isVisible()]
        return signs or user.scene.frame.outcome or user.scene.frame.view.legal

    while wait_until(something_to_do) and not user.scene.frame.outcome:
        if user.page.curtain.isVisible() or user.page.pausing.notes_sign.isVisible():
            dismiss()
            continue
        frame, before = user.scene.frame, user.table.match.actions
        action = MagikusBot(frame.seat, "normal", random).think(frame.view, [], 0).action
        for spot in spots_for(action, frame.view, frame.seat):
            choose(spot)
        assert user.table.match.moves[before].action == action
        made.add(type(action).__name__)
    return made


@pytest.mark.parametrize("options", VARIANTS, ids=lambda options: "+".join(options) or "standard")
def test_a_whole_game_by_mouse(user, options, monkeypatch):
    monkeypatch.setattr(presenter, "CURTAIN_AFTER_MS", 0)
    user.play("PPB", seed=4, **options)

    def by_mouse(spot):
        dragging = isinstance(spot, PlaceOwl | PlaceBat) and user.table.match.actions % 2
        user.drag(MagikusControl.BIRD, spot) if dragging else user.click(spot)

    made = play_to_the_end(
        user, by_mouse, lambda: user.press("It’s me" if user.page.curtain.isVisible() else "Let’s")
    )
    assert made >= {"PlaceOwl", "Roll"}
    ending = "You brewed the spell together!" if "together" in options else "wins the game!"
    assert ending in user.page.board.prompt.text
    assert user.page.sidebar.log.sentences[-1].startswith("“Magikus!”")

    first = user.table.match
    user.press("Play again")
    assert user.table.match is not first
    assert user.table.match.setup.options == first.setup.options
    assert user.scene.frame.view.shelf == first.setup.content.cells


def test_a_whole_game_by_keyboard_alone_from_the_library(user):
    user.key(Qt.Key.Key_Return)
    for name in ("secret-spell", "fifth-element"):
        while not user.page.tiles.tiles[name, True].hasFocus():
            user.key(Qt.Key.Key_Tab)
        user.key(Qt.Key.Key_Space)
    while not user.buttons("Play")[-1].hasFocus():
        user.key(Qt.Key.Key_Tab)
    user.key(Qt.Key.Key_Return)

    def by_keys(spot):
        if spot == Roll():
            return user.key(Qt.Key.Key_R)
        user.steer_to(spot)
        user.key(Qt.Key.Key_Return)

    assert play_to_the_end(user, by_keys, None) >= {"PickBrick", "MakeRecipe", "PlaceOwl", "Roll"}
    finished = user.table.match
    wait_until(lambda: user.window.focusWidget().accessibleName() == "Play again")
    user.key(Qt.Key.Key_Return)
    assert user.table.match is not finished


def test_a_finger_can_play(user):
    user.play("PP")
    finger, window = QTest.createTouchDevice(), user.window.windowHandle()
    point = user.view.viewport().mapTo(user.window, user.at(PlaceOwl(5)))
    QTest.touchEvent(window, finger).press(0, point, window).commit()
    QTest.touchEvent(window, finger).release(0, point, window).commit()
    assert wait_until(lambda: user.table.match.state.owl == 5)


def test_once_the_owl_is_placed_only_the_die_shines_and_a_hand_shows_it_to_a_child_who_waits(
    user, monkeypatch
):
    monkeypatch.setattr("boardgames_gui.stage.frames.NUDGE_AFTER_MS", 20)

    def hands():
        return [i for i in user.scene.items() if i.isVisible() and getattr(i, "picture", "") == "common/hand"]

    user.play("PP")
    wait(60)
    assert not hands()  # which perch is the child's own choice
    user.click(PlaceOwl(2))
    user.settle()
    assert [spot.id for spot in user.scene.spots if spot.live and spot.glows and not spot.faint] == [Roll()]
    wait_until(lambda: hands() and hands()[0].place.intersects(user.scene.spot(Roll()).place))


def test_what_glows_is_what_is_legal_and_pointing_at_it_says_what_it_would_do(user):
    user.play("PP")
    assert {spot.id for spot in user.scene.spots if spot.live and spot.glows} == set(
        user.scene.frame.view.legal
    )
    user.hover(PlaceOwl(0))
    assert (
        user.page.board.prompt.aside.full_text == "From here the owl sees 1 toadstool, 1 leaf and 2 crystals."
    )


def test_a_refused_move_wiggles_and_says_why(user):
    user.play("PP")
    user.click(Roll())
    assert user.page.board.prompt.aside.full_text == "First put the owl on a branch."
    assert wait_until(lambda: user.scene.pieces.die.transform().dx() != 0)
    assert user.table.match.actions == 0


def test_an_owl_dropped_on_an_ingredient_perches_where_it_can_see_it(user):
    user.play("PP")
    user.drag(MagikusControl.BIRD, Want(10))
    assert 10 in user.table.match.state.house.line(user.table.match.state.owl)


def test_an_owl_dropped_nowhere_goes_home(user):
    user.play("PP")
    user.drag(MagikusControl.BIRD, user.scene.layout.mats[1].scroll.center())
    home = user.scene.layout.tray.owl.center()
    assert (user.scene.pieces.owl.pos(), user.table.match.actions) == (home, 0)


def test_perches_show_their_chances_when_asked(user):
    user.play("PP").open_the_drawer()
    pips = user.scene.pieces.perches.pips
    assert not any(item.isVisible() for item in pips)
    user.press("Chances")
    assert [item.lit for item in pips if item.isVisible()] == [4] * 8


def test_the_owl_travels_and_the_log_waits_for_the_die(user):
    pieces = user.play("PP").scene.pieces
    user.click(PlaceOwl(0))
    seen = set()
    wait_until(lambda: seen.add(pieces.owl.pos().toTuple()) or user.scene.caught_up)
    assert len(seen) > 2
    assert pieces.owl.pos() == pieces.plan.sitter(0)
    user.click(Roll())
    assert len(user.page.sidebar.log.sentences) == 1
    assert wait_until(lambda: "Ada rolls" in "".join(user.page.sidebar.log.sentences))


def test_with_reduced_motion_nothing_travels(user):
    user.window.settings.change(reduced_motion=True)
    pieces = user.play("PP").scene.pieces
    user.click(PlaceOwl(0))
    assert pieces.owl.pos() == pieces.plan.sitter(0)


def test_no_timer_runs_on_a_still_board(user, monkeypatch):
    monkeypatch.setattr("boardgames_gui.stage.frames.NUDGE_AFTER_MS", 0)
    user.play("PP").click(PlaceOwl(0))
    wait_until(lambda: user.scene.caught_up)
    wait(300)
    wait_until(lambda: not user.scene.player("hint").busy)
    timers = [*user.window.findChildren(QTimer), *user.table._runner.findChildren(QTimer)]
    assert [timer for timer in timers if timer.isActive()] == []
    assert not any(player.busy for player in user.scene._players.values())


@pytest.mark.parametrize("options", VARIANTS[3:], ids=["variants", "no-stealing", "together", "house-rules"])
def test_a_scene_built_from_a_view_alone_looks_like_one_that_watched_the_game(user, options):
    offer, chairs = offer_of(players=4, seed=2, **options), default_chairs(["normal"] * 4, 4)

    def new_view():
        props = user.window.props
        view = SceneView(offer.game.scene(props, offer.game.controller(props)), "Board")
        view.resize(660, 450)
        return view

    match, watched = Match(offer.game, offer.setup), new_view()
    watched.scene().present(Frame({0: match.view(0)}, 0, chairs))
    moves = simulate(offer.game, offer.setup, ["normal"] * 4).moves
    for number, move in enumerate(moves, 1):
        events = heard_by(0, match.act(move.seat, move.action))
        frame = Frame({0: match.view(0)}, 0, chairs, events, match.outcome)
        watched.scene().present(frame)
        watched.scene().hurry()
        if number % 9 == 0 or match.outcome:
            fresh = new_view()
            fresh.scene().present(frame)
            assert on_show(fresh.scene()) == on_show(watched.scene()), f"after move {number}"
