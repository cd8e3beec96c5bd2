"""A scene whose input is a list of spots, each of which works by mouse, finger and keyboard alike."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QGraphicsSceneMouseEvent

from boardgames_gui.core.controls import Control
from boardgames_gui.core.keys import Key
from boardgames_gui.core.presses import Press, Presses
from boardgames_gui.core.router import MOUSE
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.speech import Cue
from boardgames_gui.stage import art, keys
from boardgames_gui.stage.items import Glow
from boardgames_gui.stage.motion import Player, Tween
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.props import Props

ItemT = TypeVar("ItemT", bound=QGraphicsItem)

GLOW_Z, CARRIED_Z, TOP_Z = 15, 90, 100
_DRAG_AFTER = 14  # scene units, so that a wobbly click is still a click
HEADINGS = {keys.LEFT: (-1, 0), keys.RIGHT: (1, 0), keys.UP: (0, -1), keys.DOWN: (0, 1)}


@dataclass(frozen=True)
class Spot:
    """Something that can be touched. One that is not `live` can too, so that the rules can say why not."""

    id: Hashable
    place: QRectF
    about: Message | None  # what choosing it would do
    choose: Callable[[], object]
    live: bool = True
    glows: bool = True  # while it is live
    piece: QGraphicsItem | None = None  # wiggles if refused
    drop: Callable[[QPointF], object] | None = None  # lets the piece be dragged
    faint: bool = False  # it is allowed, but is not what the prompt asks for
    seat: Seat | None = None  # on a board: whose it is…
    control: Control | None = None  # …and what it presses
    outline: QPainterPath | None = None  # takes presses instead of `place`, which is then only its middle

    def holds(self, point: QPointF) -> bool:
        return (self.place if self.outline is None else self.outline).contains(point)


class SpotScene(QGraphicsScene):
    described = Signal(str)  # the spot that is pointed at, or "" for none
    offered = Signal()  # it has new spots
    looked_at = Signal()  # the keys have moved the focus

    backdrop: str
    backdrop_revision = 0  # changes whenever the background does, for a mirror
    caches_background = True  # which takes a screenful of memory
    multi_touch = False  # otherwise one finger stands in for the mouse

    def __init__(self, props: Props, width: float, height: float) -> None:
        super().__init__(0, 0, width, height)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)  # few items, and they move
        self.props = props
        self.spots: list[Spot] = []
        self.focus: Spot | None = None
        self._kept: set[QGraphicsItem] = set()  # PySide deletes an item whose last reference goes
        self._players: dict[Hashable, Player] = {}
        self._make_glows()
        self.clicks, self.strokes = Presses(), Presses()
        self._first: Spot | None = None
        self._by_keys = False
        self._pointer: QPointF | None = None
        self._pressed: Spot | None = None
        self._pressed_at = QPointF()
        self._carried: tuple[QGraphicsItem, float] | None = None  # and the height that it came from

    # For subclasses to call.

    def add(self, item: ItemT, at: QPointF | None = None, z: float = 0) -> ItemT:
        if at is not None:
            item.setPos(at)
        item.setZValue(z)
        self._kept.add(item)
        self.addItem(item)
        return item

    def discard(self, items: Iterable[QGraphicsItem]) -> None:
        for item in self._kept.intersection(items):
            self.removeItem(item)
            self._kept.remove(item)

    def clear_away(self) -> None:
        """Throw away every item, and stop whatever was moving them."""
        for channel, player in list(self._players.items()):
            player.drop()
            if isinstance(channel, QGraphicsItem):
                self._players.pop(channel).deleteLater()
        self.discard(set(self._kept))
        self.spots, self.focus, self._pressed, self._carried, self._pointer = [], None, None, None, None
        self._make_glows()

    def player(self, channel: Hashable) -> Player:
        """Scripts on different channels play at the same time."""
        if channel not in self._players:
            self._players[channel] = Player(self, lambda: self.props.choices.reduced_motion)
        return self._players[channel]

    def flourish(self, channel: Hashable, script: Iterable[Tween]) -> None:
        """Play a script, once any other on its channel has jumped to its end."""
        self.player(channel).finish()
        self.player(channel).play(script)

    def finish_moving(self) -> None:
        """Every script jumps to its end."""
        for player in list(self._players.values()):
            player.finish()

    def offer(self, spots: Sequence[Spot], prefer: Hashable = None, quiet: bool = False) -> None:
        """Make these the spots. Where two overlap, the earlier wins. The keyboard starts on `prefer`.

        Where nearly everything can be touched, be `quiet`: then only the spot that is pointed at glows.
        """
        self.spots = list(spots)
        glowing = [spot for spot in spots if spot.live and spot.glows]
        for spot, glow in zip(glowing, self._glows.take(0 if quiet else len(glowing)), strict=False):
            glow.setZValue(self._ring.zValue() - 1)
            glow.setOpacity(0.25 if spot.faint else 1)
            glow.surround(spot.place)
        self._first = next((s for s in glowing if s.id == prefer), next(iter(glowing), None))
        if self._by_keys:
            self._look_at(self._first)
        else:
            self._look_at(self.spot_at(self._pointer) if self._pointer else None)
        self.offered.emit()

    def set_glow_height(self, z: float) -> None:
        """For spots that lie on something which covers the board."""
        self._ring.setZValue(z + 1)

    def lead_to(self, spot: Spot) -> None:
        """Put the keyboard on a spot."""
        self._by_keys = True
        self._look_at(spot)

    def start_keys_at(self, spot: Spot, at_once: bool) -> None:
        """In place of what `offer` preferred. Whoever has looked elsewhere since is left there."""
        if spot is not self._first or (at_once and not self._by_keys):
            self._first = spot
            if at_once or self._by_keys:
                self.lead_to(spot)

    def stop_leading(self) -> None:
        """From the next `offer` on, the ring follows the pointer again."""
        self._by_keys = False

    def spot(self, spot_id: Hashable, seat: Seat | None = None) -> Spot | None:
        """Where several seats each have one with that id, `seat` picks among them."""
        alike = [spot for spot in self.spots if spot.id == spot_id]
        return next((spot for spot in alike if spot.seat == seat), next(iter(alike), None))

    def spot_at(self, point: QPointF, but: QGraphicsItem | None = None) -> Spot | None:
        others = (spot for spot in self.spots if but is None or spot.piece is not but)
        return next((spot for spot in others if spot.holds(point)), None)

    @property
    def carried(self) -> QGraphicsItem | None:
        """The piece that is being dragged. Leave it where it is."""
        return self._carried[0] if self._carried else None

    @property
    def seen(self) -> QRectF:
        """All that a backdrop has to cover."""
        view = self.views()[0] if self.views() else None
        seen = view.mapToScene(view.viewport().rect()).boundingRect() if view else self.sceneRect()
        return seen.adjusted(-2, -2, 2, 2)

    def invalidate(self, *part: Any) -> None:
        self.backdrop_revision += 1
        super().invalidate(*part)

    def sound(self, name: str) -> None:
        self.props.sounds.play(name)

    def shut_down(self) -> None:
        for player in self._players.values():
            player.drop()
        self.spots, self.focus = [], None

    # For subclasses to override.

    def preview(self, spot: Spot | None) -> None:
        """Show what choosing the spot would do."""

    def tell_of(self, about: str) -> None:
        """A hand has moved to a spot, or with "", off it."""
        self.props.narrator.withdraw(Cue.POINTED)
        self.props.narrator.say(about, Cue.POINTED)

    def name_of(self, spot: Spot) -> str:
        """For a screen reader."""
        return self.props.tr(spot.control.label if spot.control else spot.about)

    def fill(self, room: QSizeF) -> None:
        """Its view is this many pixels large. A scene that does nothing about it is only zoomed."""

    def takes_click(self, press: Press, at: QPointF) -> bool:
        """Asked before each press of the mouse or a finger."""
        return True

    def put_back(self) -> None:
        """A drag came to nothing, so return the piece to where it belongs."""

    def grab(self, finger: int, at: QPointF) -> bool:
        """For gestures that spots cannot express. True takes this press, and `drag` and `let_go` follow."""
        return False

    def drag(self, finger: int, at: QPointF) -> None:
        pass

    def let_go(self, finger: int, at: QPointF) -> None:
        pass

    # Input.

    def finger_down(self, finger: int, at: QPointF, stamp_ms: int = 0) -> None:
        if self._takes(at, stamp_ms) and not self.grab(finger, at) and (spot := self.spot_at(at)):
            spot.choose()

    def finger_up(self, finger: int, at: QPointF, stamp_ms: int = 0) -> None:
        self.let_go(finger, at)

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._takes(event.scenePos(), event.timestamp()):
            self._by_keys, self._pressed_at = False, event.scenePos()
            self._pressed = None if self.grab(MOUSE, event.scenePos()) else self.spot_at(event.scenePos())
            self._look_at(self._pressed)
        event.accept()

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        point = event.scenePos()
        if point == self._pointer:  # the view replays the last move whenever it is resized
            return
        self._pointer, self._by_keys, spot = point, False, self._pressed
        self.drag(MOUSE, point)
        far = (point - self._pressed_at).manhattanLength() > _DRAG_AFTER
        if spot and spot.drop and spot.piece and spot.live and far and not self._carried:
            self._carried = spot.piece, spot.piece.zValue()
            spot.piece.setZValue(CARRIED_Z)
        if piece := self.carried:
            piece.setPos(point)
        self._explore(self.spot_at(point, but=self.carried))

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self.let_go(MOUSE, event.scenePos())
        spot, carried, self._pressed, self._carried = self._pressed, self._carried, None, None
        if carried:
            carried[0].setZValue(carried[1])
        now = self.spot(spot.id, spot.seat) if spot else None  # the game may have moved on since the press
        if now and carried and now.drop:
            now.drop(event.scenePos())
        elif carried:
            self.put_back()
        elif now and any(twin.holds(event.scenePos()) for twin in self._twins_of(now)):
            now.choose()

    def _twins_of(self, spot: Spot) -> list[Spot]:
        """With itself. A control that is too small for a finger has a second spot."""
        return [other for other in self.spots if (other.id, other.seat) == (spot.id, spot.seat)]

    def pointer_left(self) -> None:
        self._pointer = None
        if not self._by_keys:
            self._explore(None)

    def finger_left(self) -> None:
        """As `pointer_left`, but what a tap has asked about stays said."""
        self._pointer = None
        self._ring.hide()
        self.preview(None)
        self.focus = None

    def drop_what_is_held(self) -> None:
        """No finger that is down will be heard to come up."""
        carried, self._pressed, self._carried = self._carried, None, None
        if carried:
            carried[0].setZValue(carried[1])
            self.put_back()
        self.finger_left()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = keys.pressed_on_a_board(event, HEADINGS, self.props.choices)
        event.setAccepted(key is not None)
        if key and (key in HEADINGS or not event.isAutoRepeat()):
            self.steer(key)

    def steer(self, key: Key) -> None:
        """Look round with one of the four HEADINGS, or choose."""
        focus, self._by_keys = self.focus if self.focus and self.focus.live else None, True
        if not focus:
            self._explore(self._first)
        elif key == keys.CHOOSE:
            focus.choose()
        else:
            self._explore(self.beside(focus, key))
        if not (focus and key == keys.CHOOSE):
            self.looked_at.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        art.paint(painter, self.backdrop, self.seen, cover=True)

    def _takes(self, at: QPointF, stamp_ms: int) -> bool:
        seen = self.views()[0].mapFromScene(at) if self.views() else at
        return self.takes_click(self.clicks.point(complex(seen.x(), seen.y()), stamp_ms), at)

    def _make_glows(self) -> None:
        self._glows = Pool(self, Glow, GLOW_Z)
        self._ring = self.add(Glow(strong=True), z=GLOW_Z + 1)
        self._ring.hide()

    def beside(self, start: Spot, heading: Key) -> Spot:
        east, south = HEADINGS[heading]

        def distance(spot: Spot) -> float:
            way = spot.place.center() - start.place.center()
            ahead, aside = way.x() * east + way.y() * south, abs(way.x() * south) + abs(way.y() * east)
            return ahead + 3 * aside if ahead > 1 and spot.live and spot.glows else float("inf")

        nearest = min(self.spots, key=distance)
        return nearest if distance(nearest) < float("inf") else start

    def _explore(self, spot: Spot | None) -> None:
        if spot is not self.focus:
            self._look_at(spot)
            self.tell_of(self.props.tr(spot.about) if spot else "")

    def _look_at(self, spot: Spot | None) -> None:
        if spot is self.focus:
            return
        self.focus = spot
        live = spot if spot and spot.live else None
        self._ring.setVisible(live is not None and live.glows)
        if live:
            self._ring.surround(live.place)
        for view in self.views():
            view.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
            )
        self.preview(live)
        self.described.emit(self.props.tr(spot.about) if spot else "")
