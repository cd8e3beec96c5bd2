"""A cup's standings, before each track and after the last: the towers, the five tracks, and Ready."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from boardgames_gui.core.chairs import Chair, names_of
from boardgames_gui.core.sentences import Message, lines
from boardgames_gui.games.flick_maze.cups import words
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.looks import trophy_of
from boardgames_gui.games.flick_maze.rules.moves import Event
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS, Progress
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.towers import Towers, Z
from boardgames_gui.games.flick_maze.sketch import paint_small
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.finale import Burst
from boardgames_gui.stage.items import Caption, Item, Paragraph, Plate, Sprite, around
from boardgames_gui.stage.layout import fit, grid
from boardgames_gui.stage.motion import Script, grow, together
from boardgames_gui.stage.ready_button import ReadyButton

ItemT = TypeVar("ItemT", bound=Item)


class Places(NamedTuple):
    size: QSizeF
    trophy: QRectF  # with the cup's name under it
    towers: QRectF
    words: QRectF
    ready: QPointF
    tracks: list[QRectF]


_WIDE = Places(
    QSizeF(1500, 760),
    QRectF(30, 120, 340, 360),
    QRectF(390, 30, 720, 500),
    QRectF(1110, 130, 380, 200),
    QPointF(1300, 395),
    grid(QRectF(40, 560, 1420, 184), TRACKS, 1, 26),
)
_TALL = Places(
    QSizeF(800, 1300),
    QRectF(30, 60, 300, 240),
    QRectF(30, 350, 740, 500),
    QRectF(380, 80, 390, 170),
    QPointF(575, 305),
    [*grid(QRectF(24, 885, 752, 184), 3, 1, 22), *grid(QRectF(153, 1095, 494, 184), 2, 1, 22)],
)


class Hall(Item):
    """Bunting, a pool of light, and a floor."""

    def __init__(self, towers: QRectF, floor: float, unit: float) -> None:
        super().__init__(1, 1)
        self.spare_memory()
        self._light, self._floor, self._unit = towers, floor, unit

    def draw(self, painter: QPainter) -> None:
        whole = self.place
        painter.translate(-self.pos())
        light = QRadialGradient(self._light.center(), self._light.width())
        light.setColorAt(0, QColor("#66509A"))
        light.setColorAt(1, QColor(theme.PANEL))
        painter.fillRect(whole, light)
        painter.fillRect(whole.adjusted(0, self._floor - whole.top(), 0, 0), QColor(theme.NIGHT))
        painter.fillRect(QRectF(whole.left(), self._floor, whole.width(), 5), QColor(theme.RAISED))
        swags = max(1, round(whole.width() / self._unit / 400))
        strip = QRectF(whole.topLeft(), QSizeF(whole.width(), whole.width() / swags * 0.18))
        art.paint_many(painter, picture("bunting"), grid(strip, swags, 1))


class SmallTrack(Item):
    def __init__(self, track: Track, place: QRectF) -> None:
        super().__init__(1, 1)
        self.cover(place)
        self._track = track

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        paint_small(painter, self.box, self._track)


class Standings:
    def __init__(self, scene: BoardScene[View, Event], state: State, chairs: Sequence[Chair]) -> None:
        assert state.cup
        self._scene, self._tr, cup = scene, scene.props.tr, state.cup
        self.shows = cup, tuple(chairs)
        self._items: list[Item] = []
        whole = scene.sceneRect()
        places = max(_WIDE, _TALL, key=lambda places: fit(places.size, whole).width() / places.size.width())
        self._room = fit(places.size, whole)
        self._unit = unit = self._room.width() / places.size.width()
        towers = self._placed(places.towers)
        self._add(Hall(towers, towers.bottom() - 46 * unit, unit), 0).cover(whole.adjusted(-4, -4, 4, 4))
        self.towers = Towers(scene, towers, unit, cup, chairs)
        self._burst: Burst | None = None
        self._add_trophy(cup, self._placed(places.trophy), len(chairs))
        if cup.played == TRACKS:
            said = lines(words.who_won(cup, names_of(chairs)), words.last_word(cup, len(chairs)))
        else:
            said = words.what_is_at_stake(cup, state.variant)
        self.words = self._add(
            Paragraph(self._placed(places.words), round(36 * unit), text=self._tr(said)), 3
        )
        self.ready = ReadyButton(scene, self._room.topLeft() + places.ready * unit, Z + 6, 88 * unit)
        self._items += [self.ready, *self.towers.items]
        for number, place in enumerate(places.tracks):
            self._add_track(cup, number, self._placed(place), chairs)

    def play(self) -> Script:
        self._show_the_result(False)
        yield from self.towers.play()
        self._show_the_result(True)
        if self._burst:
            self.trophy.setScale(0.4)
            yield together(grow(self.trophy, 1, 400), self._burst.fly_out())

    def discard(self) -> None:
        self._scene.discard(self._items)

    def _show_the_result(self, is_shown: bool) -> None:
        """It must not be given away while the points are being counted."""
        for item in (self.words, self.trophy, *self._burst.sprites) if self._burst else ():
            item.setVisible(is_shown)

    def _add_trophy(self, cup: Progress, place: QRectF, players: int) -> None:
        is_over, unit = cup.played == TRACKS, self._unit
        prize = trophy_of(cup.emblem, cup.trophy if is_over and players == 1 else "gold")
        self.trophy = self._add(Sprite(prize, place.height()), 3, place.center())
        name = Caption(place.width() + 40 * unit, round(40 * unit), theme.GOLD, text=self._tr(cup.label))
        self._add(name, 3, QPointF(place.center().x(), place.bottom() + 34 * unit))
        if is_over:
            self._burst = Burst(self._scene, place.center(), place.height() * 0.56, Z + 2)
            self._burst.spread(1)
            self._items += self._burst.sprites

    def _add_track(self, cup: Progress, number: int, place: QRectF, chairs: Sequence[Chair]) -> None:
        """Those that are over show who did best on them. The others show what a goal will be worth."""
        unit, stage, is_next = self._unit, cup.stages[number], number == cup.played
        card = self._add(Plate(theme.GOLD if is_next else theme.PANEL, radius=20 * unit, line=0), 1)
        card.cover(place.adjusted(*(side * 7 * unit * is_next for side in (-1, -1, 1, 1))))
        small = self._add(
            SmallTrack(stage.track, place.adjusted(6 * unit, 6 * unit, -6 * unit, -42 * unit)), 2
        )
        small.setOpacity(0.55 if number < cup.played < TRACKS else 1)
        title = self._tr("{number}. {track}", number=number + 1, track=stage.track.label)
        name = Caption(place.width() - 12, round(25 * unit), theme.OUTLINE if is_next else theme.PARCHMENT)
        self._add(name, 3, QPointF(place.center().x(), place.bottom() - 22 * unit)).say(title)
        corner = place.topRight() + QPointF(-24, 16) * unit
        if is_next:
            self._add(Sprite(picture("go"), 66 * unit), 4, place.topLeft() + QPointF(16, 10) * unit)
        if number < cup.played and len(chairs) > 1:
            goals = cup.goals[number]
            best = [chair for chair, own in zip(chairs, goals, strict=True) if own == max(goals) > 0]
            for step, chair in enumerate(best):
                self._add(Sprite(chair.picture, 58 * unit), 4, corner - QPointF(44 * unit * step, 0))
            return
        is_played = number < cup.played
        tag = (
            words.so_many_points(cup.points(0, number))
            if is_played
            else Message("{points} each", points=cup.worth(number))
        )
        pill = Caption(
            150 * unit, round(22 * unit), theme.OUTLINE, theme.GOLD if is_played else theme.PARCHMENT
        )
        self._add(pill, 4, corner + QPointF(-34, -8) * unit).say(self._tr(tag))

    def _placed(self, place: QRectF) -> QRectF:
        size = place.size() * self._unit
        return around(self._room.topLeft() + place.center() * self._unit, size.width(), size.height())

    def _add(self, item: ItemT, height: int, at: QPointF | None = None) -> ItemT:
        self._items.append(self._scene.add(item, at, Z + height))
        return item
