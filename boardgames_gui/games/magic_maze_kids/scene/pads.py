"""Each seat's pad: its tiles, its chosen pawn, and the keys for them. On a touch screen they are buttons."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.directions import Direction
from boardgames_gui.games.magic_maze_kids.scene.layout import picture
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.motion import Script, Tween, grow
from boardgames_gui.stage.spots import TOP_Z, SpotScene

BUTTON = 96
_LEFT_TO_RIGHT: tuple[Direction, ...] = ("west", "north", "south", "east")


class Eyes(Item):
    def __init__(self) -> None:
        super().__init__(200, 120)
        self.gaze = 0.0

    def turn(self, gaze: float) -> None:
        self.gaze = gaze
        self.update()

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, picture("eyes"), self.box)
        painter.setPen(Qt.PenStyle.NoPen)
        for eye in (-42, 42):
            pupil = QPointF(eye + 19 * self.gaze, 12)
            for colour, centre, radius in ((theme.OUTLINE, pupil, 15), ("#FFFFFF", pupil - QPointF(5, 5), 4)):
                painter.setBrush(QColor(colour))
                painter.drawEllipse(centre, radius, radius)


class Pad:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self.place = place
        self._plate = scene.add(Plate(theme.PANEL), z=1)
        self._plate.cover(place)
        head = place.top() + 27
        self.badge = scene.add(Sprite("common/seat-blue", 44), QPointF(place.left() + 32, head), 20)
        self._name = scene.add(Caption(place.width() - 190, 27), QPointF(place.center().x() - 36, head), 20)
        self._status = scene.add(Sprite("common/hand", 40), QPointF(place.right() - 106, head), 20)
        self.stare = scene.add(Sprite(picture("stare"), 54), QPointF(place.right() - 52, head), 20)
        self.eyes = scene.add(Eyes(), QPointF(place.center().x(), place.top() - 44), TOP_Z - 1)
        self.eyes.hide()
        self.buttons = {
            what: scene.add(Sprite(picture("east"), BUTTON - 4), z=20)
            for what in (*_LEFT_TO_RIGHT, "choose", "do")
        }
        self._grounds = {
            what: scene.add(Plate(theme.tint(theme.NIGHT, 200), radius=18), z=2) for what in ("choose", "do")
        }
        self._keys = {
            what: scene.add(Caption(104, 23, theme.OUTLINE, theme.GOLD), z=21)
            for what in (*self.buttons, "stare")
        }

    def show_chair(self, chair: Chair, status: str | None, has_others: bool) -> None:
        colour = QColor(theme.SEAT_COLOURS[chair.colour])
        self._plate.colour(colour.darker(260), colour.name(), 6)
        self.badge.show_picture(chair.picture)
        self._name.say(chair.title)
        self._status.setVisible(status is not None)
        self._status.show_picture(status or "common/hand")
        self.stare.setVisible(has_others)

    def show_buttons(
        self, hand: Sequence[Direction], pawn: str | None, do: str | None, keys: Mapping[str, str]
    ) -> None:
        """A seat that is played elsewhere has no `keys`, and nothing to `do` here."""
        pictures: dict[str, str] = {way: picture(way) for way in _LEFT_TO_RIGHT if way in hand}
        pictures |= {what: name for what, name in (("choose", pawn), ("do", do)) if name}
        step = min(BUTTON + 22, (self.place.width() - 10) / len(pictures))
        for what, sprite in self.buttons.items():
            sprite.setVisible(what in pictures)
            self._keys[what].say(keys.get(what, "") if what in pictures else "")
            if ground := self._grounds.get(what):
                ground.setVisible(what in pictures)
            if what in pictures:
                across = step * (list(pictures).index(what) - (len(pictures) - 1) / 2)
                centre = QPointF(self.place.center().x() + across, self.place.bottom() - 52)
                sprite.show_picture(pictures[what])
                sprite.setPos(centre)
                self._keys[what].setPos(centre + QPointF(28, 29))
                if ground:
                    ground.cover(around(centre, BUTTON, BUTTON - 4))
        self._keys["stare"].say(keys.get("stare", "") if self.stare.isVisible() else "")
        self._keys["stare"].setPos(self.stare.pos() + QPointF(32, 10))

    def button_at(self, point: QPointF) -> str | None:
        shown = ((what, sprite) for what, sprite in self.buttons.items() if sprite.isVisible())
        return next(
            (what for what, sprite in shown if around(sprite.pos(), BUTTON + 10).contains(point)), None
        )

    def bounce(self, what: str) -> Script:
        if sprite := self.buttons.get(what):
            sprite.setScale(0.8)
            yield grow(sprite, 1, 160)

    def stare_at(self, other: "Pad") -> Script:
        way = 1 if other.place.x() > self.place.x() else -1
        self.eyes.turn(0)
        self.eyes.show()
        yield Tween(300, lambda share: self.eyes.turn(way * share))
        for _ in range(3):
            other.badge.setScale(1.7)
            yield grow(other.badge, 1, 350)
        yield Tween(1200)
        self.eyes.hide()
