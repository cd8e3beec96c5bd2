import pytest
from msgspec.structs import replace
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from boardgames_gui.core import presses
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.magic_maze_kids.buttons import GiveMouse
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.keys import KEYS, Command
from boardgames_gui.games.magic_maze_kids.planner import Planner
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Move, Stare
from boardgames_gui.table.table import Table
from tests.games.magic_maze_kids.positions import drawn, fetch, shipped
from tests.games.magic_maze_kids.sofa import as_little
from tests.support.program import SAMPLES
from tests.support.tables import chairs_of, offer_of
from tests.support.time import FakeTime
from tests.support.window import LEFT, wait, wait_until


class Family:
    def __init__(self, user):
        self.user = user

    def play(self, kinds, **options):
        self.user.play(kinds, game=GAME.id, **options)
        return self

    def on(self, picture, kinds="P", *cards, **board):
        setup = drawn(picture, *cards, players=len(kinds), **board).match.setup
        board = replace(setup.content.board, deck=None, missions=cards[0] if cards else ())
        setup = replace(setup, content=replace(setup.content, board=board, deck=(), stacked=0))
        self.user.window.play(Offer(GAME, setup), chairs_of(kinds))
        wait(10)
        self.user.click(Ready())
        return self

    @property
    def position(self):
        return self.user.table.match.state.position

    @property
    def pieces(self):
        return self.user.scene.pieces

    def key(self, seat, *whats):
        for what in whats:
            key = next(key for key in KEYS if (key.cluster, key.command) == (seat, what))
            self.user.key(QKeySequence(key.default)[0].key())

    def drag(self, start, *ends):
        port, points = (
            self.user.view.viewport(),
            [self.user.at(self.pieces.grid.centre(c)) for c in (start, *ends)],
        )
        QTest.mousePress(port, LEFT, pos=points[0])
        for point in points[1:]:
            QTest.mouseMove(port, point)
        QTest.mouseRelease(port, LEFT, pos=points[-1])

    def next_move(self, planner):
        while not (move := planner.think(self.user.table.match.view(0), [], 0).action):
            pass
        return move


@pytest.fixture
def family(user):
    return Family(user)


def test_four_seats_win_board_d_with_interleaved_key_presses(family):
    family.play("PPPP", board="D", seed=3).key(2, "do")
    planner, match = Planner(), family.user.table.match
    while not match.outcome:
        move = family.next_move(planner)
        seat = family.position.holder(move.direction)
        while match.state.chosen[seat] != move.pawn:
            family.key(seat, "choose")
            family.key((seat + 1) % 4, "choose")
        while (
            not match.outcome
            and family.position.at[move.pawn] != move.to
            and match.state.chosen[seat] == move.pawn
        ):
            is_aimed = family.user.scene.controller.aims.get(move) == seat
            family.key(seat, "do" if is_aimed else move.direction)
            family.key((seat + 2) % 4, "choose")
    assert match.outcome.won
    assert {move.seat for move in match.moves if isinstance(move.action, Move)} == {0, 1, 2, 3}
    wait_until(lambda: "You all win!" in family.user.words())
    family.user.scene.player("finale").finish()
    assert "The King is back!" in [getattr(item, "text", "") for item in family.user.scene.items()]


@pytest.mark.parametrize("board", ["tutorial-3", "tutorial-7", "tutorial-8", "tutorial-9", "tutorial-10"])
def test_a_tutorial_is_won_by_mouse(family, board):
    family.play("P", board=board).user.click(Ready())
    planner = Planner()
    while not family.user.client.outcome:
        move = family.next_move(planner)
        family.drag(family.position.at[move.pawn], move.to)
        assert family.position.at[move.pawn] == move.to


def test_the_trail_leads_on_and_its_stars_are_remembered(family, new_user):
    user = family.user
    user.press("Magic Maze Kids")
    user.press("Remove player 2")
    user.press("The trail")
    user.click("tutorial-1")
    user.press("Play")
    wait(10)
    assert family.pieces.lesson._pawns.floor.isVisible()
    user.click(Ready())
    family.drag(0, 4, 9, 14, 13, 11, 6)  # alone, one drag goes round the corners
    user.press("Next: Tutorial 2")
    assert family.position.board.name == "Two ways round"

    tomorrow = new_user()
    tomorrow.press("Magic Maze Kids")
    assert tomorrow.page.options.choices["board"].value == "tutorial-2"
    tomorrow.press("The trail")
    assert [name for name, star in tomorrow.scene.stars.items() if star.picture.endswith("star")] == [
        "tutorial-1"
    ]
    assert tomorrow.scene._first.id == "tutorial-2"


def test_a_key_steps_at_once_and_completes_a_mission_but_passes_a_flip_that_would_lose_time(family):
    family.on("P-o-1-o-s-o-2-3-4", "P", (fetch("prince", "mushroom"),), timed=True)
    family.key(0, "east")
    assert (family.position.at[0], family.pieces.walk_of(0).busy) == (1, True)
    family.key(0, "east", "east")
    assert (family.position.at[0], family.position.done, family.position.marker) == (3, (False,), 0)
    family.key(0, "east")
    assert family.user.client.outcome.won


def test_a_flip_that_would_lose_time_warns_first(family, still_time):
    family.on("2-3-4-P-1", "P", timed=True).key(0, "east")
    assert (family.position.marker, family.pieces.signs.warning.text[:13]) == (0, "Not yet! Only")
    family.key(0, "do")
    assert family.position.marker == 1


def test_the_timer_warns_before_it_runs_out(family):
    timer = family.on("2-3-4-P-1", "P", timed=True, challenges={"sand_ms": 20_000}).pieces.things.timer
    assert (timer.clock.text, timer.sand._look[2]) == ("0:20", True)


def test_an_ability_is_used_by_its_arrow(family):
    family.on("P-G-o-s", "P", (fetch("prince", "mushroom"),), abilities=True).key(0, "east")
    assert family.position.at[0] == 2


def test_each_seats_chosen_pawn_wears_its_marker_and_two_may_share_one(family):
    family.play("PPP", board="A").key(0, "do")
    before = family.user.table.match.state.chosen
    family.key(1, "choose")
    sprites, markers = family.pieces.pawns.sprites, family.pieces.signs.markers
    assert [sprites.index(marker.parentItem()) for marker in markers] == [before[0], 1 - before[0], before[0]]


def test_a_drag_keeps_to_the_directions_of_the_seat_that_has_the_mouse(family):
    family.on("P-o-o\n|\no-o-s", "PP", (fetch("prince", "mushroom"),))
    assert [head.look[0] for head in family.pieces.ways.arrowheads.shown] == ["east", "east", "south"]
    family.drag(0, 3)
    assert (family.position.at[0], family.user.page.board.prompt.aside.full_text) == (
        0,
        "Ben has the arrow that points down. Ask Ben!",
    )
    family.user.click(family.pieces.panels[1].badge.pos())
    family.drag(0, 3, 5)
    assert family.position.at[0] == 3


def test_pads_work_under_other_fingers_while_one_drags(family):
    user = family.on("P-o-o-Q\n      |\ns-o-o-o", "PP", (fetch("prince", "mushroom"),)).user
    screen, window, pieces = QTest.createTouchDevice(), user.window.windowHandle(), family.pieces

    def touch(how, finger, point, still=()):
        sequence = QTest.touchEvent(window, screen)
        for other in still:
            sequence.stationary(other)
        getattr(sequence, how)(
            finger, user.view.viewport().mapTo(user.window, user.at(point)), window
        ).commit()

    touch("press", 0, pieces.grid.centre(0))
    for button in ("choose", "south"):
        touch("press", 1, pieces.panels[1].buttons[button].pos(), still=[0])
        touch("release", 1, pieces.panels[1].buttons[button].pos(), still=[0])
    touch("move", 0, pieces.grid.centre(2))
    touch("release", 0, pieces.grid.centre(2))
    assert family.position.at == (2, 7)


def test_the_mouse_works_its_own_pad_as_it_goes_down_and_only_takes_over_another(family):
    user = family.on("P-o-o\n  |\ns-o", "PP", (fetch("prince", "mushroom"),)).user
    east, south = (
        family.pieces.panels[seat].buttons[way].pos() for seat, way in enumerate(("east", "south"))
    )
    QTest.mousePress(user.view.viewport(), LEFT, pos=user.at(east))
    assert family.position.at[0] == 1
    QTest.mouseRelease(user.view.viewport(), LEFT, pos=user.at(east))
    user.click(south)
    assert (family.position.at[0], user.scene.controller.seat) == (1, 1)
    assert user.page.board.prompt.aside.full_text == "Ben has the mouse now. Click again."
    user.click(south)
    assert family.position.at[0] == 4


def test_a_click_on_a_space_that_only_a_neighbour_can_reach_shows_their_face_and_arrow(family):
    user = family.on("P-o\n|\no-s", "PP", (fetch("prince", "mushroom"),)).user
    user.click(family.pieces.grid.centre(2))
    assert family.position.at[0] == 0
    assert user.page.board.prompt.aside.full_text == "Ben has the arrow that points down. Ask Ben!"
    whose = family.pieces.ways.whose
    assert (whose.chair.name, whose.direction) == ("Ben", "south")
    assert not any(whose.place.intersects(family.pieces.grid.square(cell, 0.9)) for cell in (0, 2))


def test_every_pad_here_is_offered_and_no_two_spots_have_one_name(family):
    scene = family.play("PPB", board="D").user.scene
    for _ in ("ready", "play"):
        labels = [str(spot.control.label) for spot in scene.spots]
        assert len(set(labels)) == len(labels)
        assert {spot.seat for spot in scene.spots if spot.id is Command.CHOOSE} == {0, 1}
        scene.spot(Command.DO, 1).choose()
        wait_until(lambda: family.position.phase == "play")
    assert {"Ben: up", "The Prince, at row 3, column 5"} <= set(labels)


def test_a_gamepad_deals_places_and_is_ready_only_for_itself_and_its_pad_shows_its_buttons(family):
    scene, before = family.play("PP", board="B").user.scene, family.position
    scene.props.gamepads[1] = {button: f"({button})" for button in PadButton}
    for button in (PadButton.Y, PadButton.DOWN, PadButton.A):
        scene.press_button(1, button)
    assert (family.position.phase, family.position.ready) == ("ready", (1,))
    family.key(0, "do")
    assert family.position.phase == "play"
    assert family.position.hands != before.hands and family.position.at != before.at
    assert {"(A)", "(X)", "(Y)", "Enter"} <= {getattr(item, "text", "") for item in scene.items()}
    del scene.props.gamepads[1]


@pytest.fixture
def hands(monkeypatch):
    """The time by which presses are judged. It passes only when a test says so."""
    hands = FakeTime()
    monkeypatch.setattr(presses, "now_ms", hands.now)
    monkeypatch.setattr(presses.Presses, "_began", lambda self, stamp_ms: hands.now())
    return hands


@pytest.mark.hasty
def test_keys_still_being_tapped_do_not_skip_a_new_boards_lesson_but_play_never_waits(family, hands):
    family.play("P", board="tutorial-1").key(0, "do", "east")
    assert family.position.phase == "ready"
    hands.pass_ms(presses.MOMENT_MS)
    family.key(0, "do", "east", "east")
    assert family.position.at[0] == 2


@pytest.mark.hasty
def test_a_double_click_on_start_does_not_touch_the_forest_under_it(family, hands):
    user = family.play("P", board="tutorial-3").user
    hands.pass_ms(presses.MOMENT_MS)
    princess = family.pieces.grid.centre(family.position.at[1])
    for _ in range(2):
        user.click(princess)
    assert [move.action for move in user.table.match.moves] == [Ready()]


def test_a_resize_keeps_a_dragged_pawn_under_the_mouse(family):
    user = family.on("P-o-o-s", "P", (fetch("prince", "mushroom"),)).user
    user.scene.grab(0, family.pieces.grid.centre(0))
    user.scene.drag(0, family.pieces.grid.centre(2))
    user.scene.fill(QSizeF(390, 720))
    assert family.pieces.pawns.sprites[0].pos() == family.pieces.grid.standing(2)
    user.scene.let_go(0, family.pieces.grid.centre(2))
    assert family.position.at[0] == 2


def test_a_resize_repeats_neither_a_lesson_that_has_rested_nor_the_fanfare(family, monkeypatch):
    scene, heard = family.play("P", board="tutorial-1").user.scene, []
    scene.player("lesson").finish()
    scene.fill(QSizeF(390, 720))
    assert not scene.player("lesson").busy
    family.key(0, "do", *["east"] * 4, "south", "south", *["west"] * 3, "north")
    scene.player("finale").finish()
    monkeypatch.setattr(scene, "sound", heard.append)
    scene.fill(QSizeF(1364, 670))
    assert "Well done!" in [getattr(item, "text", "") for item in scene.items()]
    assert heard == []


def test_escape_leaves_the_trail_as_back_does(user):
    user.press("Magic Maze Kids")
    set_up = type(user.page)
    user.press("The trail")
    user.key(Qt.Key.Key_Escape)
    assert type(user.page) is set_up


def test_a_finger_on_the_fireflies_makes_the_little_ones_step_whoever_has_the_mouse(family):
    ada, ben = chairs_of("PP")
    family.user.window.play(offer_of(GAME.id, 2, board="tutorial-1"), [ada, as_little(ben)])
    wait(10)
    family.key(0, "do", *["east"] * 4)
    scene = family.user.scene
    scene.press(1, GiveMouse(0))
    lit = wait_until(lambda: family.pieces.fireflies.move)
    assert lit == Move(0, "south", 14) and family.pieces.fireflies.swarm.shown
    scene.grab(0, family.pieces.grid.centre(14))
    assert (family.position.at[0], family.pieces.fireflies.swarm.shown) == (14, [])


def test_the_board_shows_where_choose_goes_next_and_what_a_bot_is_about_to_do(family):
    family.play("PP", board="D", seed=3).key(0, "do")
    ways, sprites = family.pieces.ways, family.pieces.pawns.sprites
    shown = sprites.index(ways.next_keys[1].parentItem())
    family.key(1, "choose")
    assert family.user.table.match.state.chosen[1] == shown
    move = family.user.scene.controller.reach_of(1)[0]
    family.user.scene.press(1, Choose(move.pawn, move))
    assert [ghost.pos() for ghost in ways.ghosts.shown] == [family.pieces.grid.standing(move.to)]


def test_a_key_for_a_direction_that_another_seat_holds_says_whose_it_is(family):
    family.on("P-o\n|\no-s", "PP", (fetch("prince", "mushroom"),)).key(0, "south")
    assert family.user.page.board.prompt.aside.full_text == "Ben has the arrow that points down. Ask Ben!"


def test_heroes_are_placed_by_dragging_or_by_keys(family):
    family.play("PP", board="B")
    forest, start = family.position.forest, family.position.at
    family.drag(start[1], forest.marked("o")[0])
    family.drag(start[2], forest.marked("g")[0])
    family.key(1, "south")
    assert family.position.at[1:3] == (forest.marked("o")[0], start[2])
    assert forest.place(family.position.at[0])[1] > forest.place(start[0])[1]


def test_the_screen_shows_when_talk_is_allowed_and_eyes_turn_to_whoever_is_stared_at(family):
    family.play("PP", board="A", no_communication=True).key(0, "do")
    assert family.pieces.things.talk.words.text == "Talk now"
    family.key(0, "west")
    assert family.pieces.things.talk.words.text == "Hush!"
    family.user.click(Stare(1))
    assert wait_until(
        lambda: family.pieces.panels[0].eyes.gaze == -1
    )  # the arrows lie right of W, A, S and D


def test_a_hint_shows_the_next_move_and_whose_it_is(family):
    family.on("P-o\n|\ns-o", "PP", (fetch("prince", "mushroom"),)).user.press("Hint")
    assert wait_until(lambda: family.user.page.board.prompt.aside.full_text == "Ben, move the Prince down.")


def test_a_combination_that_the_rules_forbid_gives_way_saying_why_and_a_board_file_opens(user):
    user.window.open_file(SAMPLES / "maze-board-1.mazeboard")
    assert user.page.options.choices["board"].currentText() == "Our garden"
    user.press("More options")
    user.press("Limited time")
    assert "needs the sand timer" in user.words()
    assert user.page.carousel.title.full_text == "Board D"


def test_a_lan_game_survives_two_players_grabbing_one_pawn_at_once(network):
    table = Table(offer_of(GAME.id, 2, board="A"), chairs_of("OO"))
    host = network.host(table)
    guests = [
        network.guest(network.relay(host, delay_ms=lambda: 40).address, name) for name in ("Ada", "Ben")
    ]
    table.start()
    wait_until(lambda: all(guest.views for guest in guests))
    for seat, guest in enumerate(guests):
        guest.act(seat, Ready())
    wait_until(lambda: all(guest.views[seat].position.phase == "play" for seat, guest in enumerate(guests)))

    position = table.match.state.position
    grabs = [Move(1, way, position.way(1, way).stops[0]) for way in ("west", "south")]
    for seat, guest in enumerate(guests):
        guest.act(seat, grabs[seat])
    assert [guest.views[seat].position.at[1] for seat, guest in enumerate(guests)] == [
        move.to for move in grabs
    ]
    wait_until(lambda: not any(guest.is_waiting(seat) for seat, guest in enumerate(guests)))
    wait_until(
        lambda: all(g.views[seat].position == table.match.state.position for seat, g in enumerate(guests))
    )
    assert sorted(len(guest.log.refusals) for guest in guests) == [0, 1]


def as_a_little_one(user, **options):
    user.window.play(offer_of(GAME.id, 1, **options), [as_little(*chairs_of("P"))])
    wait(10)
    return Family(user)


def test_nothing_lies_on_the_ingredient_at_the_last_step(user):
    family = as_a_little_one(user, board="tutorial-1")
    family.key(0, "do", *["east"] * 4, "south", "south", *["west"] * 3)
    wait_until(lambda: user.scene.controller.lit)
    user.scene.finish_moving()
    (prize,) = family.pieces.signs.prizes.shown
    middle = family.pieces.grid.square(user.scene.controller.lit.to, 0.4)
    above = [item for item in user.scene.items(middle) if item.isVisible() and item.zValue() > prize.zValue()]
    assert set(above) <= {user.scene.pointers.hand}


def test_the_line_about_ready_gives_way_once_play_has_begun(listener, heard):
    heard.is_slow = True
    family = as_a_little_one(listener, board="tutorial-1")
    wait_until(lambda: "yellow button" in (heard.speaking or "") or (heard.speaking and heard.finish()))
    family.key(0, "do")
    assert wait_until(lambda: "yellow button" not in heard.speaking)


def test_picking_a_pawn_again_and_again_neither_counts_as_a_move_nor_puts_help_off(user):
    family = as_a_little_one(user, board="tutorial-1")
    family.key(0, "do")
    guide = user.page.guide
    pupil = wait_until(lambda: guide.lesson and guide.lesson.tip.id == "fireflies" and guide.lesson.pupil)
    family.drag(0, 0)
    wait(10)
    assert "fireflies" not in pupil.learnt
    pupil.told = None
    for _ in range(4):
        pupil.stir()
    assert pupil._patience.isActive()


def test_what_goes_into_the_pot_floats_there(family):
    things = family.play("P", board="A").pieces.things
    family.user.scene.flourish("brew", things.brew((fetch("prince", "orchid"),)))
    family.user.scene.finish_moving()
    assert [token.picture for token in things.in_the_pot.shown] == ["magic_maze_kids/orchid"]


def test_a_tip_that_names_a_direction_gives_way_when_the_direction_changes(listener, heard):
    family = as_a_little_one(listener, board="tutorial-1")
    family.key(0, "do")
    wait_until(lambda: heard.lines and "Prince right" in heard.lines[-1])
    heard.is_slow = True
    family.user.page.guide.lesson.pupil._dawdle()
    wait_until(lambda: "Prince right" in (heard.speaking or ""))
    family.user.client.act(0, Move(0, "east", 4))  # as if by someone else
    assert wait_until(lambda: "Prince down" in heard.speaking)


def test_the_pot_keeps_its_ingredients_when_the_sand_runs_out_but_not_when_a_replay_goes_back(family):
    things, play = family.play("P", board="D").pieces.things, shipped("D")
    things.show(start := play.match.view(0), at_once=True)
    family.user.scene.flourish("brew", things.brew((fetch("prince", "orchid"),)))
    family.user.scene.finish_moving()
    things.show(play.wait(301).match.view(0), at_once=True)
    assert len(things.in_the_pot.shown) == 1
    things.show(replace(start, cards_below=9), at_once=True)
    assert not things.in_the_pot.shown
