"""The editor's table. It follows the document, and turns gestures into the use of tools."""

from collections import defaultdict
from collections.abc import Callable
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from boardgames_gui.games.flick_maze.drawing import RED, picture, plain, qt
from boardgames_gui.games.flick_maze.editor.document import Document, is_fresh
from boardgames_gui.games.flick_maze.editor.items import Band, EndMark, PiecesItem, keep_size
from boardgames_gui.games.flick_maze.editor.snapping import Carry
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.editor.trial import Trial
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.games.flick_maze.track.model import End
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.games.flick_maze.track.pose import FARTHEST
from boardgames_gui.games.flick_maze.track.shape import DISC, LENGTH
from boardgames_gui.games.flick_maze.validator import track_problems
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Sprite, pen
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.stage.stroke import Stroke
from boardgames_gui.stage.zoom import ZOOM, px

_MOST_MARKS = 60
_END_AHEAD, _END_REACH = 26, 30
_STILL_PIXELS = 8
_ELBOW_ROOM = 130 + 130j


class Canvas(SpotScene):
    mode_changed = Signal()  # `is_busy` or `trial`
    zoomed = Signal()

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
        self.held, self.ghost = self.add(PiecesItem(), z=51), self.add(PiecesItem(pale=True), z=50)
        self.best_shot = self.add(Stroke(theme.tint(RED, 190), 3), z=3)
        self.tip = self.add(EndMark(is_tip=True), z=11)
        self._ends = Pool(self, lambda: EndMark(is_tip=False), z=10)
        self.problem_marks = Pool(self, self._problem_mark, z=12)
        self.problem_words = self.add(Caption(470, 16, theme.OUTLINE, theme.WARNING), z=13)
        keep_size(self.problem_words)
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
        problems = [problem for problem in track_problems(document.track) if problem.piece is not None]
        lifted = document.selected if self.carry and not self.carry.is_new else ()
        for index, item in enumerate(self.piece_items):
            picked = index in document.selected and building
            item.mark(theme.GOLD if picked else None)
            item.setZValue(2 if picked else 1)
            item.setVisible(index not in lifted)

        ends = [end for end in plan.open_ends if end.piece not in lifted and not self.trial][:_MOST_MARKS]
        for mark, end in zip(self._ends.take(len(ends)), ends, strict=True):
            mark.setPos(qt(self._mark_of(end)))
        self.tip.setVisible(building and document.tip is not None)
        self.tip.setPos(qt(self._mark_of(document.tip)) if document.tip else QPointF())
        problems = problems[:_MOST_MARKS] if building and not is_fresh(document.track) else []
        places = [qt(plan.pieces[problem.piece or 0].middle) for problem in problems]
        for sprite, place in zip(self.problem_marks.take(len(problems)), places, strict=True):
            sprite.setPos(place)
            sprite.setScale(ZOOM.factor)
        # One is spelt out at a time: the picked piece's, or else the first.
        first = min(range(len(problems)), key=lambda n: problems[n].piece not in document.selected, default=0)
        self.problem_words.say(self.props.tr(problems[first].text) if problems else "")
        self.problem_words.setScale(ZOOM.factor)
        self.problem_words.setPos(
            places[first] - QPointF(0, 62 + px(10) / self.zoom) if problems else QPointF()
        )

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
    def _problem_mark() -> Sprite:
        keep_size(mark := Sprite(picture("problem"), 26))
        return mark

    # Carrying pieces, from the table or from the box.

    def lift(self, carry: Carry) -> None:
        self.carry = carry
        self.held.show_pieces(carry.pieces)
        self.best_shot.hide()
        self.reconcile()
        self.mode_changed.emit()

    def carry_to(self, at: QPointF | None) -> None:
        """None is off the table."""
        assert self.carry
        landing = self.carry.landing(plain(at)) if at is not None else None
        self.held.setVisible(landing is not None and not landing.snapped)
        self.ghost.show_pieces(landing.ghost if landing and landing.snapped else ())
        if landing and at is not None:
            self.held.setPos(self.held.home + at - qt(self.carry.grip))
            (self.ghost if landing.snapped else self.held).mark_fit(landing.fits)

    def put_down(self, at: QPointF | None) -> None:
        """With None, whatever is being carried or banded goes back as it was."""
        carry, self.carry, self._press = self.carry, None, None
        for item in (self.held, self.ghost, self._band):
            item.hide()
        self.best_shot.setVisible(bool(self.best_shot.points))
        if carry and at is not None:
            self._tools.drop(carry.landing(plain(at)))
        self.reconcile()
        self.mode_changed.emit()

    @property
    def is_busy(self) -> bool:
        return bool(self.carry or self._press)

    # Input.

    def grab(self, finger: int, at: QPointF) -> bool:
        document, plan, point = self._document, self._document.track.plan, plain(at)
        if self.takes_press(at):
            return False
        if self.trial:
            self.trial.grab(at)
        elif end := next(
            (end for end in plan.open_ends if abs(self._mark_of(end) - point) < _END_REACH), None
        ):
            document.select((), tip=end)
        else:
            under = [index for index in plan.floor.near(point) if plan.pieces[index].covers(point)]
            piece = max(under, key=lambda index: (index in document.selected, index), default=None)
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
        far = (at - start).manhattanLength() * self.zoom > px(_STILL_PIXELS)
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
