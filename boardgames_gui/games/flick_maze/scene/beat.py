"""The sway, for the eye: a ring that closes on the pull, an arrow that swings, and how the timing went."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.core.sentences import Message, in_context
from boardgames_gui.games.flick_maze.drawing import Fit, picture, qt
from boardgames_gui.games.flick_maze.physics.course import Course
from boardgames_gui.games.flick_maze.sway import BEAT_MS, SPOT_ON_MS, Release, off_the_beat
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import DISC, LANE
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite, around, pen
from boardgames_gui.stage.motion import Ease, Tween
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.stage.stamp import Holder, Stamp

LIT = "#FFE14D"
TARGET = 36  # wider than a fingertip
_DRAWN_AT = 54  # the radius from which the closing ring is scaled
_CLOSES = 0.1  # scene units a millisecond
_SEEN_EARLY_MS, _SEEN_LATE_MS, _FADES_MS = 560, 240, 140
_SAME_FRAME_MS = 6  # each move and each view asks again
_GLOWS_MS = 130  # a light that lasted only while it is spot on would be gone in four frames
_ARROW, _ARROW_GROWS = 78, 56  # scene units: its length on the beat, and from one beat to the next
ARROW_BOX = QRectF(-4, -18, _ARROW + 8, 36)
VERDICTS: dict[str, Message] = {
    "early": in_context("timing", "Early"),
    "spot-on": Message("On the beat!"),
    "late": in_context("timing", "Late"),
}


class Closing(NamedTuple):
    """The ring that closes in, at one moment."""

    off_ms: int
    radius: float
    opacity: float
    glow: float  # the opacity of the light inside the still ring

    @classmethod
    def at(cls, ms: int) -> "Closing":
        off_ms = (ms + _SEEN_EARLY_MS) % BEAT_MS - _SEEN_EARLY_MS
        opacity = min(off_ms + _SEEN_EARLY_MS, _SEEN_LATE_MS - off_ms) / _FADES_MS
        glow = 0.86 * (1 - max(0, off_ms) / _GLOWS_MS) if off_ms >= -SPOT_ON_MS else 0
        return cls(off_ms, TARGET - _CLOSES * off_ms, opacity, glow)


def arrow_stretch(off_ms: int) -> float:
    return 1 + _ARROW_GROWS / _ARROW * off_ms / BEAT_MS


class Rings(Holder):
    """One stands still, and the other closes in to meet it on the beat."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour, self.off_ms = colour, 0
        self._glow = Stamp(self, around(QPointF(), 2 * TARGET + 2), _paint_glow)
        self._target = Stamp(self, around(QPointF(), 2 * TARGET + 12), _paint_target)
        self._closing = Stamp(self, around(QPointF(), 2 * _DRAWN_AT + 16), _paint_closing)
        self._glow.tint(LIT)
        for still in (self._glow, self._target):  # copying pixels is quicker than scaling them
            still.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.show_time(0)

    def show_time(self, ms: int) -> None:
        now = Closing.at(ms)
        self.off_ms, is_lit = now.off_ms, abs(now.off_ms) <= SPOT_ON_MS
        self._glow.setOpacity(now.glow)
        self._target.tint(LIT if is_lit else "#FFFFFF")
        self._closing.tint(LIT if is_lit else self._colour)
        self._closing.setScale(now.radius / _DRAWN_AT)
        self._closing.setOpacity(now.opacity)

    def closing(self) -> Tween:
        """For a lesson. It ends on the beat."""
        return Tween(
            _SEEN_EARLY_MS, lambda share: self.show_time(round((share - 1) * _SEEN_EARLY_MS)), Ease.Linear
        )


class Arrow(Holder):
    """The flick as it would go this instant. It lies along the dotted line only on the beat."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour, self._stamp = colour, Stamp(self, ARROW_BOX, paint_arrow)

    def point(self, start: QPointF, way: complex, off_ms: int) -> None:
        self._stamp.tint(LIT if abs(off_ms) <= SPOT_ON_MS else self._colour)
        self._stamp.lay(start, way, arrow_stretch(off_ms))


class Beat:
    """At one launch piece. It moves only while the flick is held."""

    def __init__(self, scene: SpotScene, fit: Fit, course: Course, launch: Pose, colour: str) -> None:
        self._scene, self._fit, self._course, self._launch = scene, fit, course, launch
        self.rings, self.arrow = Rings(colour), Arrow(colour)
        self.words = Caption(170, 26, theme.OUTLINE, theme.PARCHMENT)
        self.emblem = Sprite(picture("timing-spot-on"), 64)
        self.items: dict[QGraphicsItem, float] = {
            self.rings: 25,
            self.arrow: 29,
            self.words: 4.5,
            self.emblem: 4.6,
        }
        self._judged: Release | None = None
        self._swayed_ms: int | None = None

    def show_sway(self, now: Release | None, pull: QPointF) -> None:
        """`now` is what letting go this instant would be."""
        if (now is None) != (self._swayed_ms is None):
            self.rings.setVisible(now is not None)
            self.arrow.setVisible(now is not None)
        if not now:
            self._swayed_ms = None
            return
        self.rings.setPos(pull)
        if self._swayed_ms is None or not 0 <= now.ms - self._swayed_ms < _SAME_FRAME_MS:
            self._swayed_ms = now.ms
            self.rings.show_time(now.ms)
            way = self._on_screen(now.shot.way)
            start = self._fit.at(self._launch.place(now.held.spot)) + qt(way * DISC * self._fit.zoom)
            self.arrow.point(start, way, off_the_beat(now.ms))

    def show_verdict(self, release: Release | None) -> None:
        """A hare, a star or a snail. It stands beside the launch piece, clear of the lane and the pull."""
        if release == self._judged:
            return
        self._judged = release
        self.words.setVisible(release is not None)
        self.emblem.setVisible(release is not None)
        if release:
            at = self._fit.at(min(map(self._beside, (1j, -1j)), key=self._badness))
            self.emblem.show_picture(picture(f"timing-{release.timing}"))
            self.emblem.setPos(at - QPointF(0, 22))
            self.words.say(self._scene.props.tr(VERDICTS[release.timing]))
            self.words.setPos(at + QPointF(0, 26))

    @property
    def verdict_places(self) -> list[QRectF]:
        """On the table."""
        return [item.mapRectToParent(item.box) for item in (self.emblem, self.words) if item.isVisible()]

    def _beside(self, side: complex) -> complex:
        way = self._on_screen(side)
        clear = 16 + abs(way.real) * 78 + abs(way.imag) * 46
        return self._launch.place(DISC + side * (LANE / 2 + clear / self._fit.zoom))

    def _badness(self, point: complex) -> tuple[bool, float]:
        """Off the track, and towards its middle, since the outside may be off the screen."""
        return self._course.enclosure_at(point) >= 0, abs(point - sum(self._course.plan.bounds) / 2)

    def _on_screen(self, way: complex) -> complex:
        return way * self._launch.way * self._fit.factor / self._fit.zoom


def _paint_glow(painter: QPainter, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(), TARGET, TARGET)


def _paint_target(painter: QPainter, colour: str) -> None:
    _paint_ring(painter, TARGET, colour, 5)


def _paint_closing(painter: QPainter, colour: str) -> None:
    _paint_ring(painter, _DRAWN_AT, colour, 7)


def _paint_ring(painter: QPainter, radius: float, colour: str, width: float) -> None:
    for line in (pen(theme.OUTLINE, width + 4), pen(colour, width)):
        painter.setPen(line)
        painter.drawEllipse(QPointF(), radius, radius)


def paint_arrow(painter: QPainter, colour: str) -> None:
    half = [4j, _ARROW - 22 + 6j, _ARROW - 25 + 15j]
    corners = [*half, _ARROW, *(corner.conjugate() for corner in reversed(half))]
    painter.setPen(pen(theme.OUTLINE, 3))
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([qt(corner) for corner in corners]))
