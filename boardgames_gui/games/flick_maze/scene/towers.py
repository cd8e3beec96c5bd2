"""Each player's points in a cup, as a tower with their face on top. At the end the towers are the podium."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.flick_maze.looks import trophy_of
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS, TROPHIES, WORTH, Progress
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around, pen
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.motion import Ease, Script, Tween, fade, fly, grow, together
from boardgames_gui.stage.spots import SpotScene

Z = 75  # over the table and its panels
_FOOT, _FACE, _NAME, _PRIZE = 58, 104, 44, 210
_STAR, _LEAST_STAR = 38, 11
_PODIUM_ORDER = {1: [0], 2: [1, 0], 3: [1, 0, 2], 4: [1, 0, 2, 3]}  # from left to right


class Blocks(Item):
    """A foot that shows the total, and on it a block for each track."""

    def __init__(
        self, place: QRectF, colour: str, won: Sequence[tuple[int, int]], step: float, unit: float
    ) -> None:
        """`won` has the points and the goals on each track. `step` is the height of a point."""
        super().__init__(1, 1)
        self.cover(place)
        self.spare_memory()
        self.total = float(sum(points for points, _ in won))
        self._colour, self._won, self._step, self._unit = QColor(colour), won, step, unit

    @property
    def top(self) -> QPointF:
        return QPointF(self.x(), self.place.bottom() - _FOOT * self._unit - self.total * self._step)

    def draw(self, painter: QPainter) -> None:
        unit, inside = self._unit, self.box.adjusted(3, 0, -3, -3)
        foot = inside.adjusted(0, inside.height() - _FOOT * unit + 3, 0, 0)
        painter.setPen(pen(theme.OUTLINE, 4 * unit))
        below = 0
        for track, (points, goals) in enumerate(self._won):
            if (height := min(points, self.total - below) * self._step) > 0:
                top = foot.top() - below * self._step - height
                painter.setBrush(self._colour.lighter(128 if track % 2 else 100))
                block = QRectF(foot.left() + 10 * unit, top, foot.width() - 20 * unit, height)
                painter.drawRoundedRect(block, 7 * unit, 7 * unit)
                if goals and self.total >= below + points:
                    self._paint_stars(painter, block, goals)
            below += points
        painter.setBrush(QColor(theme.PARCHMENT))
        painter.drawRoundedRect(foot, 12 * unit, 12 * unit)
        painter.setFont(theme.font(round(42 * unit)))
        painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, str(round(self.total)))

    def _paint_stars(self, painter: QPainter, block: QRectF, goals: int) -> None:
        """One for each goal, in as many rows as leave them largest."""
        room = block.marginsRemoved(QMarginsF(5, 3, 5, 3) * self._unit)

        def side_in(rows: int) -> float:
            return min(room.width() / math.ceil(goals / rows), room.height() / rows, _STAR * self._unit)

        rows = max((1, 2, 3), key=side_in)
        side, across = side_in(rows), math.ceil(goals / rows)
        if side >= _LEAST_STAR * self._unit:
            cells = grid(around(block.center(), side * across, side * rows), across, rows)
            art.paint_many(painter, "common/star", cells[:goals])


class Tower(NamedTuple):
    blocks: Blocks
    face: Sprite
    name: Caption
    gain: Caption
    prize: Sprite  # the crown of whoever is in front, or at the end the trophy


class Towers:
    def __init__(
        self, scene: SpotScene, place: QRectF, unit: float, cup: Progress, chairs: Sequence[Chair]
    ) -> None:
        self._scene, self._cup, self._unit = scene, cup, unit
        self.items: list[Item] = []
        self._marks: list[tuple[int, Sprite]] = []
        seats, self._is_over = range(len(chairs)), cup.played == TRACKS
        self._floor = place.bottom() - _NAME * unit
        has_a_podium = self._is_over and len(chairs) > 1
        self._headroom = (_FACE + (_PRIZE * 0.95 if has_a_podium else 44)) * unit
        most = max(cup.total(seat) for seat in seats)
        # The first points must look like something, and later towers like more.
        most = max(most, cup.marks[-1] if len(chairs) == 1 else 0 if self._is_over else most + WORTH[-1])
        self._step = (self._floor - place.top() - self._headroom - _FOOT * unit) / max(1, most)
        apart = min(230 * unit, place.width() / len(chairs))
        order = list(seats)
        if has_a_podium:
            ranked = sorted(seats, key=cup.places(len(chairs)).__getitem__)
            order = [ranked[rank] for rank in _PODIUM_ORDER[len(chairs)]]
        middles = [place.center().x() + apart * (order.index(seat) - (len(chairs) - 1) / 2) for seat in seats]
        if len(chairs) == 1:
            middles = [place.center().x() - 150 * unit]
            self._draw_the_marks(middles[0])
        self.towers = [
            self._tower(seat, chairs, QRectF(x - apart * 0.4, place.top(), apart * 0.8, 0))
            for seat, x in enumerate(middles)
        ]
        self._count(1)

    def play(self) -> Script:
        """The last track's points are counted on, and the faces climb."""
        self._count(0)
        for tower in self.towers:
            tower.gain.setScale(0.01)
            tower.prize.setOpacity(0)
        yield Tween(500)
        self._scene.sound("gain")
        yield together(*(grow(tower.gain, 1, 350) for tower in self.towers))
        yield Tween(1300, self._count, Ease.InOutSine)
        self._scene.sound("win" if self._is_over else "magic")
        yield together(*(fade(tower.prize, 1) for tower in self.towers))
        leaders = [self.towers[seat] for seat in self._cup.leaders(len(self.towers))]
        for _ in range(2):
            jumpers = (item for tower in leaders for item in (tower.face, tower.prize))
            yield together(*(fly(item, item.pos(), 330, 26 * self._unit, Ease.Linear) for item in jumpers))

    def _count(self, share: float) -> None:
        cup, unit = self._cup, self._unit
        for seat, tower in enumerate(self.towers):
            before = cup.total(seat, cup.played - 1)
            tower.blocks.total = before + (cup.total(seat) - before) * share
            tower.blocks.update()
            tower.face.setPos(tower.blocks.top - QPointF(0, _FACE * 0.46 * unit))
            tower.gain.setPos(tower.face.pos() + QPointF(62, -34) * unit)
            tower.prize.setPos(tower.face.pos() - QPointF(0, 0.4 * (_FACE * unit + tower.prize.box.height())))
        for mark, trophy in self._marks:
            trophy.setOpacity(1 if self.towers[0].blocks.total >= mark else 0.45)

    def _tower(self, seat: int, chairs: Sequence[Chair], place: QRectF) -> Tower:
        cup, unit, chair = self._cup, self._unit, chairs[seat]
        place.setBottom(self._floor)
        won = [(cup.points(seat, track), goals[seat]) for track, goals in enumerate(cup.goals)]
        leaders = cup.leaders(len(chairs))
        tower = Tower(
            Blocks(place, theme.SEAT_COLOURS[chair.colour], won, self._step, unit),
            Sprite(chair.picture, _FACE * unit),
            Caption(place.width() * 1.22, round(28 * unit), text=self._scene.props.tr(chair.label)),
            Caption(90 * unit, round(28 * unit), theme.OUTLINE, theme.GOLD, f"+{won[-1][0]}" if won else ""),
            Sprite(trophy_of(cup.emblem), _PRIZE * unit)
            if self._is_over
            else Sprite("common/crown", 62 * unit),
        )
        tower.name.setPos(place.center().x(), self._floor + _NAME * unit / 2)
        is_all_square = len(leaders) == len(chairs) and not self._is_over
        tower.prize.setVisible(seat in leaders and len(chairs) > 1 and not is_all_square)
        for item in tower:
            self._add(item, 5 if item is tower.gain else 3 if item in (tower.blocks, tower.prize) else 4)
        return tower

    def _draw_the_marks(self, tower_x: float) -> None:
        """Alone, there is a line to climb to for each trophy."""
        unit = self._unit
        for number, (trophy, mark) in enumerate(zip(TROPHIES[1:], self._cup.marks, strict=True)):
            y, x = self._floor - _FOOT * unit - mark * self._step, tower_x + (160 + 110 * number) * unit
            line = Plate(theme.tint(theme.PARCHMENT, 120), radius=2, line=0)
            line.cover(QRectF(QPointF(tower_x - 120 * unit, y - 2), QPointF(x + 45 * unit, y + 2)))
            prize = Sprite(trophy_of(self._cup.emblem, trophy), 118 * unit)
            prize.setPos(x, y - 56 * unit)
            figure = Caption(90 * unit, round(26 * unit), theme.OUTLINE, theme.PARCHMENT, str(mark))
            figure.setPos(x, y + 20 * unit)
            for item, height in ((line, 2), (prize, 3), (figure, 3)):
                self._add(item, height)
            self._marks.append((mark, prize))

    def _add(self, item: Item, height: int) -> None:
        self.items.append(self._scene.add(item, z=Z + height))
