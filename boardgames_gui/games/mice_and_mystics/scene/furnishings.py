"""What lies in the room besides figures: doors, traps, things, the goal and its flag, and a sleeping cat."""

from PySide6.QtCore import QPointF

from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.scene import crowds
from boardgames_gui.games.mice_and_mystics.scene.figures import FIGURE_Z
from boardgames_gui.games.mice_and_mystics.scene.layout import ROOM
from boardgames_gui.games.mice_and_mystics.scene.room import door_of
from boardgames_gui.games.mice_and_mystics.scene.viewpoint import Viewpoint
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

_WIDTH = 84
_SLEEPER, _HIS_BED = "brodie", "prop-basket"
_TURNS: dict[str | None, int] = {"south": 90, "west": 180, "north": 270}
# Over a doorway that leads nowhere in this chapter, from where its arrow would be.
_PLANKS_AT = {
    "north": QPointF(0, 22),
    "south": QPointF(-70, 6),
    "west": QPointF(-6, -44),
    "east": QPointF(6, -44),
}
_STIRS_AT = 0.6  # of the tally


class Furnishings:
    def __init__(self, scene: SpotScene, seen: Viewpoint) -> None:
        self._seen = seen
        self.lying = Pool(scene, lambda: Sprite(picture("mousetrap"), _WIDTH), z=FIGURE_Z)
        self.doors = Pool(scene, lambda: Sprite(picture("flip"), 68), z=5)
        self._planks = Pool(scene, lambda: Sprite(picture("boarded"), 76), z=2)
        self.flag = scene.add(Sprite(picture("goal"), 76), z=FIGURE_Z - 1)
        self.sleeper = scene.add(Sprite(picture("brodie-asleep"), 320), z=6)

    @property
    def in_play(self) -> list[Sprite]:
        return [sprite for sprite in (*self.lying.shown, *self.doors.shown, self.flag) if sprite.isVisible()]

    def show(self, board: Board) -> None:
        things = [
            (name, stand)
            for space in board.terrain.spaces
            if (names := crowds.lying_on(board, space))
            for name, stand in zip(
                names, crowds.stands_on(board, space, self._seen)[-len(names) :], strict=True
            )
        ]
        for sprite, (name, stand) in zip(self.lying.take(len(things)), things, strict=True):
            sprite.show_picture(picture_in(board, name))
            sprite.setScale(min(1, stand.height * 0.8 / _WIDTH))
            sprite.setPos(stand.feet - QPointF(0, 0.36 * _WIDTH * sprite.scale()))
            sprite.setZValue(FIGURE_Z + (stand.feet.y() + 1) / 1000)
        self._show_doors(board)
        self._show_flag(board)
        self._show_sleeper(board)

    def _show_doors(self, board: Board) -> None:
        flip = "flip" if board.face.flip[1] == "plain" else f"flip-{board.face.flip[1]}"
        for sprite, way in zip(self.doors.take(len(board.ways)), board.ways, strict=True):
            sprite.show_picture(picture("exit-arrow" if way.side else flip))
            sprite.setRotation(_TURNS.get(way.side, 0))
            sprite.setPos(door_of(board.face, way.side, way.space, self._seen))
        shut = [each for each in board.face.exits if all(way.side != each[0] for way in board.ways)]
        for sprite, (side, space) in zip(self._planks.take(len(shut)), shut, strict=True):
            sprite.setPos(door_of(board.face, side, space, self._seen) + _PLANKS_AT[side])

    def _show_flag(self, board: Board) -> None:
        goal = board.goal.space if board.goal.room == board.face.id else None
        flagged = goal or next((way.space for way in board.ways if way.to == board.heading), None)
        self.flag.setVisible(flagged is not None)
        if flagged:
            self.flag.setPos(self._seen.standing_room(board.face, flagged).topRight() + QPointF(-34, 14))

    def _show_sleeper(self, board: Board) -> None:
        bed = next((prop.letter for prop in board.face.props if prop.picture == _HIS_BED), None)
        is_up = _SLEEPER in board.met or any(minion.kind == _SLEEPER for minion in board.minions)
        self.sleeper.setVisible(bed is not None and not is_up)
        if bed:
            stirs = board.tally is not None and board.tally.done >= _STIRS_AT * board.tally.of
            self.sleeper.show_picture(picture("brodie-stirring" if stirs else "brodie-asleep"))
            at = self._seen.footprint(board.face, bed).center()
            self.sleeper.setPos(min(at.x(), ROOM.right() - self.sleeper.box.width() / 2 - 6), at.y() - 16)
