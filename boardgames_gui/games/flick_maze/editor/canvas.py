"""The editor's table. It follows the document, and turns gestures into the use of tools."""

from collections import defaultdict
from collections.abc import Callable
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from boardgames_gui.games.flick_maze.drawing import RED, picture, plain, qt
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.faults import Faults
from boardgames_gui.games.flick_maze.editor.items import TWIN, Band, EndMark, PiecesItem, keep_size
from boardgames_gui.games.flick_maze.editor.links import twins
from boardgames_gui.games.flick_maze.editor.preview import Preview
from boardgames_gui.games.flick_maze.editor.snapping import Carry
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.editor.trial import Trial
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.games.flick_maze.track.model import End, Theme
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.games.flick_maze.track.pose import FARTHEST
from boardgames_gui.games.flick_maze.track.shape import DISC, LENGTH
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Sprite, pen
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.stage.stroke import Stroke
from boardgames_gui.stage.zoom import ZOOM, px

_MOST_MARKS = 60
_END_AHEAD, _END_REACH = 26, 30
STILL_PIXELS = 8
_NOTCH = 120
_LEAST_TIP_ZOOM = 0.5  # further out, the glowing end keeps its size
_ELBOW_ROOM = 130 + 130j


class Canvas(SpotScene):
    mode_changed = Signal()  # `is_busy` or `trial`
    zoomed = Signal()
    foretold = Signal(object)  # a Message: what letting go would do

    multi_touch = True

    def __init__(self, props: Props, document: Document, tools: Tools) -> None:
        super().__init__(props, 1, 1)
        self.setSceneRect(QRectF(-3 * FARTHEST, -3 * FARTHEST, 6 * FARTHEST, 6 * FARTHEST))
        self._document, self._tools = document, tools
        self.zoom = 1.0
        self.takes_press: Callable[[QPointF], bool] = lambda at: False  # whatever lies over the table
        self.trial: Trial | None = None
        self.carry: Carry | None = None
        self.piece_items: list[PiecesItem] = []
        self.forecast, self.faults = Preview(self, document, tools), Faults(self, document)
        self.chains = Pool(self, self._chain, z=4)
        self._table = document.track.theme
        self._hand: QPointF | None = None
        self._scrolled = 0
        self.best_shot = self.add(Stroke(theme.tint(RED, 190), 3), z=3)
        self.tip = self.add(EndMark(is_tip=True), z=14)
        self._ends = Pool(self, lambda: EndMark(is_tip=False), z=10)
        self._band = self.add(Band(), z=52)
        self._press: tuple[QPointF, int | None] | None = None  # where, and on which piece
        document.changed.connect(self.reconcile)
        self.reconcile()

    # Following the document.

    def reconcile(self) -> None:
        document, building = self._document, not self.trial and not self.carry
        plan, spare = document.track.plan, defaultdict[Piece, list[PiecesItem]](list)
        for item in self.piece_items:
            spare[item.pieces[0]].append(item)
        self.piece_items = [spare[p].pop() if spare[p] else self.add(PiecesItem((p,))) for p in plan.pieces]
        self.discard(item for items in spare.values() for item in items)
        self._dress(document.track.theme)
        linked = twins(document.links, document.selected) if building else set()
        lifted = document.selected if self.carry and not self.carry.is_new else ()
        for index, item in enumerate(self.piece_items):
            picked = index in document.selected and building
            item.mark(theme.GOLD if picked else TWIN if index in linked else None)
            item.setZValue(2 if picked or index in linked else 1)
            item.setVisible(index not in lifted)

        ends = [end for end in plan.open_ends if end.piece not in lifted and not self.trial][:_MOST_MARKS]
        for mark, end in zip(self._ends.take(len(ends)), ends, strict=True):
            mark.setPos(qt(self._mark_of(end)))
        self.tip.setVisible(building and document.tip is not None)
        self.tip.setPos(qt(self._mark_of(document.tip)) if document.tip else QPointF())
        firsts = [plan.pieces[arm.pieces[0]] for link in document.links for arm in link] if building else []
        for chain, piece in zip(self.chains.take(len(firsts)), firsts, strict=True):
            chain.setPos(qt(piece.middle))
            chain.setScale(ZOOM.factor)
        self.faults.show(building)
        self.follow_the_view()

    def follow_the_view(self) -> None:
        """Again, whenever the table is zoomed or panned."""
        self.tip.setScale(min(2.5, max(1, _LEAST_TIP_ZOOM * ZOOM.factor / self.zoom)))
        for view in self.views():
            seen = view.mapToScene(view.viewport().rect()).boundingRect()
            self.faults.keep_clear(self.tip.place if self.tip.isVisible() else QRectF(), seen, self.zoom)

    def _dress(self, table: Theme) -> None:
        self.forecast.dress(table)
        for item in self.piece_items:
            item.dress(table)
        if table != self._table:
            self._table = table
            for view in self.views():
                view.resetCachedContent()
                view.viewport().update()

    def set_trial(self, trial: Trial | None) -> None:
        if self.trial:
            self.trial.stop()
        self.trial = trial
        self.reconcile()
        self.mode_changed.emit()

    @property
    def track_place(self) -> QRectF:
        """With room round it for the next piece, or for a pull."""
        first, last = self._document.track.plan.bounds
        return QRectF(qt(first - _ELBOW_ROOM), qt(last + _ELBOW_ROOM))

    def show_best_shot(self, points: list[complex]) -> None:
        self.best_shot.run([qt(point) for point in points], DISC)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        look = LOOKS[self._document.track.theme]
        painter.fillRect(rect, QColor(look.mat))
        step = LENGTH // 2
        if step * self.zoom > px(18):
            across = range(int(rect.left() // step) * step, int(rect.right()) + step, step)
            down = range(int(rect.top() // step) * step, int(rect.bottom()) + step, step)
            painter.setPen(pen(look.stitch, px(2) / self.zoom, flat=True))
            painter.drawPoints(QPolygonF([QPointF(x, y) for x, y in product(across, down)]))

    def _mark_of(self, end: End) -> complex:
        plan = self._document.track.plan
        return plan.openings[end].place(0 if end in plan.joints else _END_AHEAD)

    @staticmethod
    def _chain() -> Sprite:
        keep_size(mark := Sprite(picture("linked"), 30))
        return mark

    # Carrying pieces, from the table or from the box.

    def lift(self, carry: Carry) -> None:
        self.carry = carry
        self.best_shot.hide()
        self.reconcile()
        self.mode_changed.emit()

    def carry_to(self, at: QPointF | None) -> None:
        """None is off the table."""
        assert self.carry
        self._hand = at
        self.forecast.show(self.carry, at, self.piece_items)
        self.foretold.emit(self.forecast.words)

    def turn_carried(self, eighths: int = 1) -> None:
        if self.carry:
            self.carry.turn(eighths)
            self.carry_to(self._hand)

    def flip_carried(self) -> None:
        if self.carry:
            self.carry.flip()
            self.carry_to(self._hand)

    def scroll_carried(self, turn: int) -> None:
        """A step for each notch of a wheel, however finely it reports."""
        notches = int((self._scrolled + turn) / _NOTCH)
        self._scrolled += turn - notches * _NOTCH
        if notches:
            self.turn_carried(-notches)

    def put_down(self, at: QPointF | None) -> None:
        """With None, whatever is being carried or banded goes back as it was."""
        carry, self.carry, self._press = self.carry, None, None
        self.forecast.hide()
        self._band.hide()
        if carry:
            self.foretold.emit(None)
        self.best_shot.setVisible(bool(self.best_shot.points))
        if carry and at is not None:
            self._tools.drop(carry.landing(plain(at)))
        self.reconcile()
        self.mode_changed.emit()

    @property
    def is_busy(self) -> bool:
        return bool(self.carry or self._press)

    # Input.

    def _end_at(self, point: complex) -> End | None:
        ends = self._document.track.plan.open_ends
        return next((end for end in ends if abs(self._mark_of(end) - point) < _END_REACH), None)

    def _piece_at(self, point: complex) -> int | None:
        plan = self._document.track.plan
        under = [index for index in plan.floor.near(point) if plan.pieces[index].covers(point)]
        return max(under, key=lambda index: (index in self._document.selected, index), default=None)

    def pick_for_a_menu(self, at: QPointF) -> None:
        """What is there, unless that is picked already, perhaps with more."""
        self.put_down(None)
        if (piece := self._piece_at(plain(at))) is None:
            self._document.select((), tip=self._end_at(plain(at)) or self._document.now.tip)
        elif piece not in self._document.selected:
            self._document.select([piece])

    @property
    def place_for_a_menu(self) -> QPointF:
        selected = self._document.selected
        return qt(self._document.track.pieces[min(selected)].middle) if selected else self.tip.pos()

    def grab(self, finger: int, at: QPointF) -> bool:
        document, point = self._document, plain(at)
        if self.takes_press(at):
            return False
        if self.trial:
            self.trial.grab(at)
        elif end := self._end_at(point):
            document.select((), tip=end)
        else:
            piece = self._piece_at(point)
            self._press = at, piece
            self.mode_changed.emit()
            if piece is not None and _is_adding():
                document.select(document.selected ^ {piece})
            elif piece is not None and piece not in document.selected:
                document.select([piece])
        return True

    def drag(self, finger: int, at: QPointF) -> None:
        if self.trial:
            return self.trial.drag(at)
        if not self._press:
            return
        (start, piece), document = self._press, self._document
        far = (at - start).manhattanLength() * self.zoom > px(STILL_PIXELS)
        if piece is None and far:
            self._band.cover(QRectF(start, at).normalized())
            self._band.show()
        elif far and not self.carry and piece in document.selected:
            self.lift(Carry(document.track.pieces, document.selected, plain(start)))
        if self.carry:
            self.carry_to(at)

    def let_go(self, finger: int, at: QPointF) -> None:
        if self.trial:
            return self.trial.let_go()
        if self._press and not self.carry:
            (start, piece), document = self._press, self._document
            if piece is None:
                band = QRectF(start, at).normalized()
                inside = {n for n, p in enumerate(document.track.pieces) if band.contains(qt(p.middle))}
                document.select(inside.union(document.selected if _is_adding() else ()))
            elif not _is_adding():
                document.select([piece])
        if self._press:
            self.put_down(at)

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        on_a_piece = self._document.track.plan.floor.piece_at(plain(event.scenePos())) is not None
        if on_a_piece and not self.trial and event.button() == Qt.MouseButton.LeftButton:
            self._tools.select_run()
        else:
            self.mousePressEvent(event)


def _is_adding() -> bool:
    modifier = Qt.KeyboardModifier
    return bool(QGuiApplication.keyboardModifiers() & (modifier.ShiftModifier | modifier.ControlModifier))
