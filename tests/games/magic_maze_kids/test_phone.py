from dataclasses import replace

import pytest
from msgspec.structs import replace as changed
from PySide6.QtCore import QSizeF

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import heard_by
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.magic_maze_kids.buttons import Ask, MazeControl
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Deal, Move, Stare
from tests.games.magic_maze_kids.positions import shipped
from tests.games.magic_maze_kids.sofa import as_little
from tests.support.phone_scenes import SIDEWAYS, UPRIGHT, phone_scene, too_small


class Phones:
    """A phone for each person, and every one is shown each move."""

    def __init__(self, user, play, bots=0, little=False, size=UPRIGHT[0]):
        self.play, self.refusals, match = play, [], play.match
        chairs = default_chairs(["normal"] * match.setup.players, bots)
        self.chairs = tuple(map(as_little, chairs)) if little else chairs
        self.scenes = [
            phone_scene(user.window.props, GAME, size, lambda: match.now_ms) for _ in chairs[bots:]
        ]
        for scene in self.scenes:
            scene.acted.connect(self.act)
        self.show()

    def show(self, told=()):
        match = self.play.match
        for seat, scene in enumerate(self.scenes):
            scene.present(
                Frame({seat: match.view(seat)}, seat, self.chairs, heard_by(seat, told), match.outcome)
            )

    def act(self, seat, action):
        try:
            self.show(self.play.match.act(seat, action))
        except Refused as refusal:
            self.refusals.append(str(refusal))
            self.scenes[seat].refuse(seat, action)

    def touch(self, seat, control):
        """The finger only goes down."""
        scene = self.scenes[seat]
        scene.finger_down(1, scene.spot(control).place.center())

    def arrows(self, seat):
        return {DIRECTION_OF[spot.id] for spot in self.scenes[seat].spots if spot.id in DIRECTION_OF}

    def follow_the_hand(self):
        """Whoever has the next step presses where their tip points. Returns whether anyone could."""
        for seat, scene in enumerate(self.scenes):
            list(scene.controller.next_step.work(self.play.match.now_ms))
            tip, pointed = next(scene.controller.tips(seat), None), []
            scene.point_hand = lambda at, start=None, pointed=pointed: pointed.append(at)
            if tip:
                scene.show_tip(seat, tip)
            if pointed:
                scene.finger_down(1, pointed[0])
                return True
        return False


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_a_phone_has_only_its_own_arrows_and_room_for_a_finger_on_every_button(user, players):
    phones = Phones(user, shipped("D", players, begin=False), bots=players - 1)
    (scene,) = phones.scenes
    for seat in (None, *range(players)):
        if seat is not None:
            phones.act(seat, Ready())
        for size in (*UPRIGHT, *SIDEWAYS) if seat in (None, players - 1) else ():
            scene.fill(QSizeF(*size))
            assert not too_small(scene, size)
    assert phones.arrows(0) == set(phones.play.position.hands[0])
    assert len([spot for spot in scene.spots if isinstance(spot.id, Ask)]) == 4 - len(phones.arrows(0))


def test_arrows_lie_the_way_that_they_point(user):
    for size in (UPRIGHT[0], SIDEWAYS[0]):
        (scene,) = Phones(user, shipped("A"), size=size).scenes
        at = {way: button.place.center() for way, button in scene.tiles.buttons.items()}
        assert at["west"].x() < at["north"].x() < at["east"].x()
        assert at["north"].y() < at["west"].y() < at["south"].y()


@pytest.mark.parametrize(
    ("board", "players"), [("tutorial-3", 2), pytest.param("C", 4, marks=pytest.mark.full)]
)
def test_little_ones_win_by_pressing_where_the_hand_points(user, board, players):
    phones = Phones(user, shipped(board, players, begin=False), little=True)
    for _ in range(600):
        if not (phones.play.match.outcome or phones.follow_the_hand()):
            phones.play.wait(10)
            phones.show()
    assert phones.play.won and not phones.refusals
    assert all(scene.ending and not scene.spots for scene in phones.scenes)


def test_a_touch_on_a_lesson_starts_it(user):
    phones = Phones(user, shipped("tutorial-1", begin=False))
    phones.touch(0, MazeControl.LESSON)
    assert phones.play.position.phase == "play"


def test_all_four_arrows_place_a_hero_until_the_seat_is_ready(user):
    phones = Phones(user, shipped("D", 4, begin=False))
    before = phones.play.position
    phones.touch(0, Deal())
    phones.touch(0, Choose(1))
    for command in DIRECTION_OF:
        phones.touch(0, command)
        if phones.play.position.at != before.at:
            break
    after = phones.play.position
    assert after.hands != before.hands and after.at[1] != before.at[1] and after.at[0] == before.at[0]
    phones.touch(0, Ready())
    assert phones.arrows(0) == set(after.hands[0])


def test_a_flip_that_loses_time_waits_for_the_tick(user):
    play = shipped("D")
    position = play.position
    cell, way = next(
        (cell, way)
        for cell in sorted(position.forest.spaces)
        for way in DIRECTION_OF.values()
        if position.forest.paths.get((cell, way)) == position.marker_cell
    )
    play.match.state = changed(play.state, position=changed(position, at=position.with_pawn(0, cell)))
    phones = Phones(user, play)
    phones.touch(0, Choose(0))
    assert not phones.scenes[0].spot(Command.DO)
    phones.touch(0, Command(way))
    assert play.position.marker == position.marker and not phones.refusals
    phones.touch(0, Command.DO)
    assert play.position.marker != position.marker


def test_a_refused_step_wiggles_its_arrow(user):
    phones = Phones(user, shipped("A"))
    phones.touch(0, next(c for c, way in DIRECTION_OF.items() if not phones.play.stops(0, way)))
    assert phones.refusals and phones.scenes[0].player("refused tile").busy


def test_a_hint_marks_its_pawn_and_its_arrow_then_moves_that_pawn(user):
    phones = Phones(user, shipped("A"))
    (scene,), position = phones.scenes, phones.play.position
    way = next(way for way in DIRECTION_OF.values() if phones.play.stops(1, way))
    scene.hint(0, Move(1, way, to := position.way(1, way).stops[0]))
    assert scene.chosen.pos() == scene.pawns[1].place.center() and scene.pointers.hand.isVisible()
    phones.touch(0, Command(way))
    assert phones.play.position.at[1] == to


def test_a_touch_on_a_face_shows_eyes_on_that_phone_alone(user):
    phones = Phones(user, shipped("A", 3))
    phones.touch(0, Stare(2))
    assert [scene.company.eyes.isVisible() for scene in phones.scenes] == [False, False, True]


def test_the_television_shows_each_choice_and_its_reach_and_nothing_to_press(user):
    play, chairs = shipped("A", 2), default_chairs(["normal"] * 2, 0)
    play.match.act(1, Choose(1))
    scene = GAME.scene(user.window.props, GAME.controller(user.window.props))
    scene.present(Frame({None: play.match.view(None)}, None, chairs, seated=False))
    pieces = scene.pieces
    assert [marker.parentItem() for marker in pieces.signs.markers] == pieces.pawns.sprites[:2]
    assert pieces.ways.arrowheads.shown and not scene.spots
    assert Command.STARE not in {control.id for control in scene.controller.pad_controls(0)}


def test_the_whole_board_on_a_phone_never_asks_for_a_key(user):
    props, said = replace(user.window.props, on_a_phone=True), []
    scene = GAME.scene(props, GAME.controller(props))
    scene.present(Frame({0: shipped("A").match.view(0)}, 0, default_chairs(["normal"], 0)))
    scene.remarked.connect(said.append)
    scene.objected.connect(said.append)
    scene.press(0, Command.DO)
    assert said == ["Use your arrows to move."]
