"""Who can go where: each seat's arrowheads, its next pawn, a bot's next move, and whose a direction is."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids.pictures import ability_picture, picture
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.moving import leap_of
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.scene.grid import heading
from boardgames_gui.games.magic_maze_kids.scene.pawns import Pawns
from boardgames_gui.games.magic_maze_kids.scene.signs import CORNERS
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around, pen
from boardgames_gui.stage.motion import Script, Tween, grow
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

WHOSE_MS = 2500
_AROUND = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


class Arrowhead(Item):
    """No two seats have the same direction, so its shape says whose it is as well as its colour."""

    def __init__(self, side: float) -> None:
        super().__init__(side, side)
        self.look: tuple[Direction, str] = "east", theme.GOLD

    def point(self, direction: Direction, colour: str) -> None:
        if self.look != (direction, colour):
            self.look = direction, colour
            self.update()

    def draw(self, painter: QPainter) -> None:
        side, ahead = self.box.width(), heading(self.look[0])
        aside = QPointF(-ahead.y(), ahead.x())
        corners = (ahead * 0.4, aside * 0.38 - ahead * 0.32, ahead * -0.14, aside * -0.38 - ahead * 0.32)
        painter.setPen(pen(theme.OUTLINE, side * 0.1))
        painter.setBrush(QColor(self.look[1]))
        painter.drawPolygon([corner * side for corner in corners])


class Whose(Item):
    """A face beside an arrow."""

    def __init__(self, height: float, chair: Chair, direction: Direction) -> None:
        super().__init__(height * 1.85, height)
        self.chair, self.direction = chair, direction

    def draw(self, painter: QPainter) -> None:
        height = self.box.height()
        painter.setPen(pen(theme.OUTLINE, 4))
        painter.setBrush(QColor(theme.PARCHMENT))
        painter.drawRoundedRect(self.box.adjusted(2, 2, -2, -2), height * 0.3, height * 0.3)
        for name, east in ((self.chair.picture, -0.42), (picture(self.direction), 0.42)):
            art.paint(painter, name, around(QPointF(east * height, 0), height * 0.78))


def _pale(chair: Chair) -> str:
    return QColor(theme.SEAT_COLOURS[chair.colour]).lighter(135).name()


class Ways:
    def __init__(self, scene: SpotScene, pawns: Pawns) -> None:
        self._scene, self._pawns, self._grid = scene, pawns, pawns.grid
        side = self._grid.side
        self.arrowheads = Pool(scene, lambda: Arrowhead(side * 0.38), z=8)
        self._leaps = Pool(scene, lambda: Sprite(picture("jump"), side * 0.56), z=7)
        self.ghosts = Pool(scene, lambda: Sprite(picture("prince"), side * 0.98), z=19)
        self._movers = Pool(scene, lambda: Sprite("common/bot", side * 0.44), z=23)
        self._tracks = Pool(scene, lambda: Plate(theme.GOLD, theme.OUTLINE, side, 2), z=7)
        self.calls = Pool(scene, lambda: Caption(side * 0.9, round(min(40, side * 0.3))), z=36)
        self.next_keys: dict[Seat, Caption] = {}
        self.whose: Whose | None = None

    @property
    def riders(self) -> list[Caption]:
        return list(self.next_keys.values())

    def show_reach(self, position: Position, chairs: Sequence[Chair], moves: Sequence[Move]) -> None:
        """Where several end on one space, each keeps to the side that it comes from."""
        grid, crowds = self._grid, Counter(move.to for move in moves)
        leaps = {move: ability for move in moves if (ability := leap_of(position, move))}
        for move, arrowhead in zip(moves, self.arrowheads.take(len(moves)), strict=True):
            colour = theme.SEAT_COLOURS[chairs[position.holder(move.direction)].colour]
            arrowhead.point(move.direction, colour)
            back = 0.52 if move.to in position.forest.grows else 0.32 * (crowds[move.to] > 1 or move in leaps)
            arrowhead.setPos(grid.centre(move.to) - heading(move.direction) * grid.side * back)
        for (move, ability), badge in zip(leaps.items(), self._leaps.take(len(leaps)), strict=True):
            badge.show_picture(ability_picture(ability))
            badge.setPos(grid.centre(move.to))

    def show_next(self, chairs: Sequence[Chair], nexts: Mapping[Seat, tuple[int, str]]) -> None:
        """A seat's "choose" key lies on the pawn that it would pick, where its badge will go."""
        side = self._grid.side
        for seat, (pawn, key) in nexts.items():
            if seat not in self.next_keys:
                self.next_keys[seat] = self._scene.add(Caption(side * 0.8, round(min(30, side * 0.22))))
            tag = self.next_keys[seat]
            tag.say(key)
            tag.tint(theme.OUTLINE, _pale(chairs[seat]))
            tag.setParentItem(self._pawns.sprites[pawn])
            tag.setPos(CORNERS[seat] * side)
        for seat, tag in self.next_keys.items():
            tag.setVisible(seat in nexts)

    def show_calls(
        self, position: Position, chairs: Sequence[Chair], calls: Sequence[tuple[Seat, int, str]]
    ) -> None:
        """While a seat calls a hero, each holds the key that would pick it."""
        for (seat, hero, key), tag in zip(calls, self.calls.take(len(calls)), strict=True):
            tag.say(key)
            tag.tint(theme.OUTLINE, _pale(chairs[seat]))
            tag.setPos(self._grid.centre(position.at[hero]) + CORNERS[seat] * self._grid.side * 1.3)

    def show_meant(self, position: Position, chairs: Sequence[Chair], moves: Sequence[Move]) -> None:
        """The pawn's ghost stands where it is going, with the face of whoever will take it there."""
        grid, tracks = self._grid, []
        for move, ghost, face in zip(
            moves, self.ghosts.take(len(moves)), self._movers.take(len(moves)), strict=True
        ):
            chair = chairs[position.holder(move.direction)]
            ghost.show_picture(picture(position.forest.pawns[move.pawn].kind))
            ghost.setOpacity(0.5)
            ghost.setZValue(8.5 if move.to in position.forest.grows else 19)  # behind a prize
            ghost.setPos(grid.standing(move.to))
            face.show_picture(chair.picture)
            face.setPos(ghost.pos() + QPointF(0.34, -0.3) * grid.side)
            tracks += [(at, chair.colour) for at in grid.between(position.at[move.pawn], move.to, 3)]
        for (at, colour), track in zip(tracks, self._tracks.take(len(tracks)), strict=True):
            track.colour(theme.SEAT_COLOURS[colour], theme.OUTLINE, 2)
            track.cover(around(at, grid.side * 0.13))

    def show_whose(self, position: Position, pawn: int, chair: Chair, direction: Direction) -> Script:
        """Beside the pawn, wherever it hides the least."""
        grid = self._grid
        self._scene.discard([self.whose] if self.whose else [])
        whose = self.whose = Whose(min(130, max(90, grid.side * 0.8)), chair, direction)
        box, start = whose.box, grid.centre(position.at[pawn])
        across, down = grid.side * 0.5 + box.right(), grid.side * 0.6 + box.bottom()
        matter = {*position.at, *position.forest.grows, *position.way(pawn, direction).stops}

        def harm(at: QPointF) -> tuple[bool, int]:
            hidden = sum(box.translated(at).intersects(grid.square(cell, 0.8)) for cell in matter)
            return not self._scene.sceneRect().contains(box.translated(at)), hidden

        at = min((start + QPointF(east * across, south * down) for east, south in _AROUND), key=harm)
        self._scene.add(whose, at, 37).setScale(0.5)
        yield grow(whose, 1, 200)
        yield Tween(WHOSE_MS)
        self._scene.discard([whose])
        self.whose = None
