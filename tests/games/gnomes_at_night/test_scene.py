from itertools import cycle, pairwise
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.gallery import GalleryPage
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.interval import Choice
from boardgames_gui.games.gnomes_at_night.keys import KEYS
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.moves import Walk
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES
from boardgames_gui.table.table import Table
from boardgames_gui.ui.play.hints import Hints
from tests.support.tables import chairs_of, offer_of, sit_at
from tests.support.window import wait, wait_until


def press(user, side, what, window=None):
    (default,) = (key.default for key in KEYS if (key.cluster, key.command) == (side, what))
    key = QKeySequence(default)[0].key()
    if window:
        QTest.keyClick(window.focusWidget(), key)
    else:
        user.key(key)


def play_a_round(user, windows=(None, None)):
    """By keys, along the best routes. The test may look at both faces, though the players may not."""
    match = user.table.match
    for side in (0, 1):
        press(user, side, "point", windows[side])
    while match.state.phase == "play":
        state = match.state
        cell = state.board.shortest(state.at, state.board.treasures[state.cards[0]])[1]
        side, way = next(
            (s, w)
            for s in (0, 1)
            for w, there in state.board.faces[s].exits[state.at].items()
            if there == cell
        )
        press(user, side, state.direction_for(side, way), windows[side])
        assert match.state.at == cell


def faces_on_show(user):
    return [(view.scene().face.own, view.scene().face.other) for view in user.page.board.panes.views]


@pytest.mark.parametrize("kinds", ["PP", "PPPP"])
def test_a_round_on_a_split_screen(user, kinds):
    user.play(kinds, game=GAME.id, unbreakable=True)
    assert "No peeking!" in user.words()
    play_a_round(user)
    assert user.table.match.state.scores == (12,)
    assert {move.seat for move in user.table.match.moves if isinstance(move.action, Walk)} == set(
        range(len(kinds))
    )
    assert faces_on_show(user) == [((), ())] * 2
    assert [len(view.scene().interlude.route.legs) for view in user.page.board.panes.views] == [12, 12]


def test_a_round_in_two_windows_and_closing_one_splits_the_screen_again(user):
    user.play("PP", game=GAME.id, unbreakable=True).press("Give each side its own window")
    (second,) = user.page.board.panes.side_windows
    assert [view.window() for view in user.page.board.panes.views] == [user.window, second]
    play_a_round(user, (None, second))
    assert user.table.match.state.scores == (12,)
    user.press("Pause")
    assert second.pause_sign.isVisible()
    second.close()
    assert [view.window() for view in user.page.board.panes.views] == [user.window] * 2


@pytest.mark.parametrize("seed", [0, 3, 10])
def test_a_family_that_only_follows_hints_is_not_led_round_in_circles(seed, time):
    table = Table(offer_of(GAME.id, seed=seed), chairs_of("PP"), "normal", time)
    client, advice = sit_at(table), []
    table.start()
    hints = Hints(table, client, lambda seat: client.views[seat])
    client.progressed.connect(hints.follow)
    hints.found.connect(lambda seat, action: advice.append((seat, action)))
    for seat in cycle((0, 1)):
        time.pass_ms(600)
        if table.match.state.scores:
            break
        hints.ask([seat], for_each=True)
        while advice:
            client.act(*advice.pop())
    assert table.match.state.scores == (12,)
    table.close()


def test_the_rulebook_closes_after_the_board_under_it_was_made_afresh(user):
    user.play("PP", game=GAME.id).press("Give each side its own window")
    user.page.board.panes.views[0].setFocus()
    user.press("Rules")
    user.page.board.panes.side_windows[0].close()
    wait(10)
    user.press("Close the rulebook")
    assert user.page.rules_break.rulebook.isHidden()


def test_each_pane_has_only_its_own_face_and_its_own_hints_and_refusals(user):
    user.play("PP", game=GAME.id)
    for side in (0, 1):
        press(user, side, "point")
    board, asides = user.table.match.state.board, list(user.page.board.panes._asides.values())
    assert faces_on_show(user) == [(board.front, ()), (tuple(row[::-1] for row in board.back), ())]
    press(user, 1, "north" if user.client.views[1].at < board.size else "south")
    assert [aside.full_text for aside in asides] == ["", "That is the edge of the maze. Try another way."]
    user.press("Hint")
    assert sorted(aside.full_text for aside in asides) == [
        "Show your friend where the treasure is.",
        "Tell your friend that you cannot see the treasure.",
    ]
    assert not any(word in user.page.board.prompt.aside.full_text for word in ("edge", "friend"))


def test_a_drag_runs_along_the_corridor_and_stops_at_a_wall(user):
    user.play("PB", game=GAME.id, seed=2).click(Ready())
    view = wait_until(lambda: user.client.views[0].card and user.client.views[0])
    way = next(iter(view.face.exits[view.at]))
    end = view.at
    while way in view.face.exits[end] and end != view.face.treasures.get(view.card):
        end = view.face.exits[end][way]
    start = user.scene.spot(GnomeControl.GNOME).place.center()
    towards = user.scene.layout.cell(view.face.exits[view.at][way], view.size).center() - start
    user.drag(GnomeControl.GNOME, start + towards * 5)
    assert user.client.views[0].at == end != view.at


def test_a_second_finger_cannot_take_the_gnome_from_the_first(user):
    user.play("PB", game=GAME.id, seed=2).click(Ready())
    gnome = wait_until(lambda: user.scene.spot(GnomeControl.GNOME)).place.center()
    assert [user.scene.grab(finger, gnome) for finger in (0, 1)] == [True, False]
    user.scene.let_go(0, gnome)
    assert user.scene.grab(1, gnome)


def test_a_side_that_is_alone_is_shown_the_arrows_and_may_use_either_set_of_keys(user):
    user.play("PB", game=GAME.id)
    press(user, 0, "point")
    wait_until(lambda: user.client.views[0].card)
    for side, saying in ((0, "you-go"), (1, "not-mine")):
        press(user, side, saying)
    said = [heard.signal.saying for heard in user.client.views[0].heard if heard.seat == 0]
    assert said == ["you-go", "not-mine"]
    assert "Walk with ↑ ← ↓ →, or press where to go" in {
        getattr(item, "text", "") for item in user.scene.items()
    }


def test_a_button_shows_a_key_that_is_chosen_during_the_game(user):
    user.play("PB", game=GAME.id)
    user.scene.props.settings.change(
        keys={"gnomes-at-night.right.mine": "F", "gnomes-at-night.right.stuck": "G"}
    )
    user.scene.redraw()
    assert "F" in {getattr(item, "text", "") for item in user.scene.items() if item.isVisible()}


def test_a_pull_and_a_fall_each_have_their_own_picture(user):
    user.play("PP", game=GAME.id, seed=2)
    for side in (0, 1):
        press(user, side, "point")
    front, back = (view.scene().gnome for view in user.page.board.panes.views)
    match = user.table.match
    for _ in range(20):
        for seat in (0, 1):
            view = user.client.views[seat]
            ways = [way for way in view.face.exits[view.at] if not view.last or way != view.last.direction]
            if ways and not isinstance(match.history[-1].event, moves.Fell):
                user.client.act(
                    seat, Walk((ways[0],), view.pulls, view.last.at_ms if view.last else match.now_ms)
                )
                if isinstance(match.history[-1].event, moves.Walked):
                    assert (back, front)[seat].body.picture.endswith("pulled")
    assert wait_until(lambda: front.body.picture.endswith("fallen"))


def test_with_four_the_card_and_the_banner_say_whose_it_is(user):
    user.play("PPPP", game=GAME.id)
    for side in (0, 1):
        press(user, side, "point")
    chairs = [user.client.status.chairs[seat] for seat in user.table.match.state.active]
    assert [view.scene().tally.banner.text for view in user.page.board.panes.views] == [
        f"{chairs[0].title} and {chairs[1].title}: your card!"
    ] * 2
    front = user.page.board.scenes[0].talk
    assert [front.us.face.picture, front.them.face.picture] == [chair.picture for chair in chairs]
    assert user.page.board.prompt.text.startswith(f"{chairs[0].title} and {chairs[1].title}: find")


def test_the_end_shows_both_faces_and_the_best_total_is_remembered(user):
    user.play("PP", game=GAME.id, unbreakable=True)
    for _ in range(3):
        play_a_round(user)
    queens = [i for i in user.scene.items() if getattr(i, "picture", "").endswith("queen-delighted")]
    assert len(queens) == 1
    assert all(own and other for own, other in faces_on_show(user))
    assert user.page.board.prompt.text.startswith("The Queen’s party is saved!")
    user.window.library()
    user.press("Gnomes at Night")
    user.press("Treasures")
    assert "Board A, Unbreakable magnets on: 36" in user.words()
    assert "No door stays shut to it." in user.words()


def test_100_ms_of_delay_causes_no_fall(network):
    """The two press in turn, never within 150 ms, and whether or not they have seen the other's step."""
    table, random = Table(offer_of(GAME.id, 2, board="A"), chairs_of("PO")), Random(0)
    host, ada = network.host(table), sit_at(table)
    players = [ada, network.guest(network.relay(host, delay_ms=lambda: 100).address)]
    table.start()
    wait_until(lambda: players[1].views)
    for seat, player in enumerate(players):
        player.act(seat, Ready())
    wait_until(lambda: players[1].views[1].card and abs(players[1].game_ms() - ada.game_ms()) < 15)
    for step in range(24):
        seat = step % 2
        view = players[seat].views[seat]
        if ways := list(view.face.exits[view.at]):
            players[seat].act(seat, Walk((random.choice(ways),), view.pulls, players[seat].game_ms()))
        wait(200)
    wait(300)
    walks = [move for move in table.match.moves if isinstance(move.action, Walk)]
    assert any(b.at_ms - a.at_ms < 150 and a.seat != b.seat for a, b in pairwise(walks))
    assert not any(isinstance(told.event, moves.Fell) for told in table.match.history)


def test_a_touch_beside_the_gnome_steps_there_and_every_spot_has_a_name_of_its_own(user):
    user.play("PP", game=GAME.id, seed=2)
    for side in (0, 1):
        press(user, side, "point")
    labels = [str(spot.control.label) for spot in user.scene.spots]
    assert len(set(labels)) == len(labels) == 4 + 1 + 36
    view = user.client.views[0]
    there = next(iter(view.face.exits[view.at].values()))
    assert user.scene.spot(Place(there)).place == user.scene.layout.cell(there, view.size)
    user.click(Place(there))
    assert user.client.views[0].at == there


def test_the_shelf_fills_with_the_treasures_that_are_found(user):
    user.play("PP", game=GAME.id, unbreakable=True)
    play_a_round(user)
    user.click(Choice.ROUTES)
    shelf = user.scene.tally.shelf.place

    def on_the_shelf():
        items = [item for item in user.scene.items(shelf) if shelf.contains(item.place)]
        return sorted(item.picture for item in items if hasattr(item, "picture"))

    wait_until(lambda: on_the_shelf() == sorted(map(picture, TREASURES)))


def test_either_side_of_a_split_screen_hears_its_key_being_let_go(user):
    user.play("PP", game=GAME.id)
    for side, what in ((0, "point"), (1, "point"), (0, "north"), (1, "north")):
        press(user, side, what)
    assert [view.scene().router.is_repeating for view in user.page.board.panes.views] == [False, False]


def test_the_gallery_fits_the_smallest_window_and_escape_leaves_it(user):
    user.press("Gnomes at Night")
    user.press("Treasures")
    page = GalleryPage(GAME, user.window)
    page.resize(960, 510)
    page.grab()
    assert page.layout().totalHeightForWidth(960) <= 510
    user.key(Qt.Key.Key_Escape)
    assert user.buttons("Treasures")


def test_the_prompt_says_how_the_last_round_ended(user, still_time):
    user.play("PP", game=GAME.id, unbreakable=True)
    play_a_round(user)
    user.settle()
    assert user.page.board.prompt.text == "You found them all! Two more rounds. Are you ready?"
    for side in (0, 1):
        press(user, side, "point", None)
    still_time.pass_ms(150_000)
    user.settle()
    assert (
        user.page.board.prompt.text
        == "They were well hidden! Let’s look again. One more round. Are you ready?"
    )
