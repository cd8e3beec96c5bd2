"""What the analysis lays on the table: lane numbers, the best flick, misses, and a change on offer."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache, reduce

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.drawing import GOOD, RED, line_of, picture, plain, qt
from boardgames_gui.games.flick_maze.editor.canvas import Canvas
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.fates import paths_of
from boardgames_gui.games.flick_maze.editor.items import PiecesItem
from boardgames_gui.games.flick_maze.editor.markers import BADGE, Crosses, LaneBadge, Tag, goal_disc
from boardgames_gui.games.flick_maze.editor.study import Study
from boardgames_gui.games.flick_maze.editor.tweaks import Tweak
from boardgames_gui.games.flick_maze.editor.verdicts import CAUSE_TITLES
from boardgames_gui.games.flick_maze.editor.view import CanvasView
from boardgames_gui.games.flick_maze.hand import FULL_PULL
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE
from boardgames_gui.games.flick_maze.track.model import Plan
from boardgames_gui.games.flick_maze.track.shape import EDGE, LENGTH
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Sprite, around
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.zoom import ZOOM

_MOST_BADGES, _MOST_ENDS = 24, 60
_GLOW_AHEAD, _GLOW = 26, 84  # an open end's mark
_LEAST_DISC, _TAIL = 22, 12  # pixels
_GONE = 0.2  # the opacity of a piece that a change would move or take away


class Overlay(QObject):
    def __init__(self, canvas: Canvas, view: CanvasView, document: Document, study: Study) -> None:
        super().__init__(canvas)
        self._canvas, self._view, self._document, self._study = canvas, view, document, study
        self.badges = Pool(canvas, LaneBadge, z=9)
        self.crosses, self.tag = canvas.add(Crosses(), z=6), canvas.add(Tag(theme.WARNING), z=9)
        self.best_tag = canvas.add(Tag(theme.PARCHMENT), z=9)
        self.best_disc = canvas.add(Sprite(picture("disc-blue"), DISC_PICTURE), z=6.5)
        self.culprit = canvas.add(PiecesItem(), z=1.5)
        self.goal_disc = canvas.add(goal_disc(), z=5)
        self.moved, self.changed = canvas.add(PiecesItem(), z=7), canvas.add(PiecesItem(), z=8)
        self._tweak: Tweak | None = None
        for signal in (study.changed, document.changed, canvas.mode_changed, canvas.zoomed):
            signal.connect(self._show)
        canvas.mode_changed.connect(self._make_room_to_pull)
        document.changed.connect(self._dress)
        self._dress()
        canvas.takes_press = self._pick_at
        self._show()

    @property
    def _scale(self) -> float:
        """The millimetres to a pixel."""
        return ZOOM.factor / self._canvas.zoom

    def preview(self, tweak: Tweak | None) -> None:
        self._tweak = tweak
        before, after = self._document.track.pieces, tweak.edit.pieces if tweak else ()
        for item in self._canvas.piece_items:
            item.setOpacity(1 if not tweak or item.pieces[0] in after else _GONE)
        self.moved.show_pieces(tuple(piece for piece in after if piece not in before))
        self.changed.show_pieces(tuple(after[index] for index in tweak.edit.selected) if tweak else ())
        self.changed.mark(GOOD)
        if tweak and not tweak.new and tweak.place is not None:
            self.changed.show_pieces((before[tweak.place],))
            self.changed.mark(RED)
        comes = self.changed.rim == GOOD
        self.changed.setOpacity(1 if comes else 0.55)
        self.changed.setZValue(self.moved.zValue() + (0.5 if comes else -0.5))
        if self.moved.isVisible():
            self._view.reveal(self.moved.place.adjusted(-EDGE, -EDGE, EDGE, EDGE))
        self._show()

    def _dress(self) -> None:
        for item in (self.culprit, self.moved, self.changed):
            item.dress(self._document.track.theme)

    def _make_room_to_pull(self) -> None:
        """A trial is of one lane, so the others need not show."""
        if not (trial := self._canvas.trial):
            return
        plan, launch = self._document.track.plan, trial.station.launch
        pull = around(qt(launch.place(LENGTH / 2 - FULL_PULL)), 2 * EDGE)
        if len(plan.lanes) == 1:
            return self._view.reveal(pull)
        lane = next(lane for lane in plan.lanes if plan.pieces[lane.launch].pose == launch)
        pieces = [*lane.pieces, *([plan.goal] if plan.goal is not None and plan.is_whole(lane) else [])]
        places = (around(qt(plan.pieces[index].middle), 2 * LENGTH) for index in pieces)
        self._view.fit_place(reduce(QRectF.united, places, pull))

    def _pick_at(self, at: QPointF) -> bool:
        for lane, badge in enumerate(self.badges.shown):
            # In a trial, a pull may well begin on the number of its own lane.
            if badge.place.contains(at) and not (badge.is_picked and self._canvas.trial):
                self._study.pick_lane(lane)
                return True
        return False

    def _show(self) -> None:
        canvas, plan = self._canvas, self._document.track.plan
        is_calm = not (canvas.carry or self._tweak)
        taken = [
            around(qt(plan.openings[end].place(_GLOW_AHEAD)), _GLOW) for end in plan.open_ends[:_MOST_ENDS]
        ]
        taken += [canvas.tip.place] if canvas.tip.isVisible() else []  # which may be at a joint
        self._number_lanes(plan, taken, is_calm and len(plan.lanes) > 1)
        self._show_flicks(is_calm and not canvas.trial)
        self._show_trouble(plan, taken, is_calm and not canvas.trial)

    def _number_lanes(self, plan: Plan, taken: list[QRectF], is_wanted: bool) -> None:
        """Beside each launch piece, since behind it is where a disc is pulled to."""
        lanes, scale = plan.lanes[: _MOST_BADGES * is_wanted], self._scale
        off = BADGE * scale * 0.6
        for number, (badge, lane) in enumerate(zip(self.badges.take(len(lanes)), lanes, strict=True)):
            badge.show_lane(number + 1, number == self._study.question.lane)
            badge.setScale(scale)
            sides = [complex(x, y * (EDGE + off)) for x in (LENGTH / 4, -off) for y in (-1, 1)]
            places = [plan.pieces[lane.launch].pose.place(at) for at in (*sides, -off, LENGTH / 4)]
            badge.setPos(_clearest(plan, [around(qt(at), BADGE * scale) for at in places], taken).center())
            taken.append(badge.place)

    def _show_flicks(self, is_wanted: bool) -> None:
        study = self._study
        task = study.question.task(self._document.track.pieces) if is_wanted else None
        points: list[complex] = []
        if task and study.findings and study.findings.best:
            points = line_of(paths_of(task, study.findings.best)[0])
        elif task and study.outlook:
            points = line_of(study.outlook.best.track_part)
        self._canvas.show_best_shot(points)
        self.goal_disc.setVisible(bool(task and task.target is not None))
        self.goal_disc.setPos(qt(task.target or 0) if task else QPointF())

    def _show_trouble(self, plan: Plan, taken: list[QRectF], is_wanted: bool) -> None:
        miss, outlook = self._study.trouble if is_wanted else None, self._study.outlook
        misses = outlook.misses if miss and outlook else ()
        self.crosses.scatter([qt(each.point) for each in misses], self._scale)
        self.culprit.show_pieces((plan.pieces[miss.piece],) if miss else ())
        self.culprit.mark(theme.WARNING)
        self.tag.setVisible(miss is not None)
        best = outlook.best if miss and outlook and outlook.best.cause else None
        for item in (self.best_disc, self.best_tag):
            item.setVisible(best is not None)
        if best:
            self.best_disc.setPos(qt(best.point))
            self.best_disc.setScale(max(1, _LEAST_DISC * self._scale / DISC_PICTURE))
            self._hang(self.best_tag, Message("Best flick"), best.point, taken)
        if miss and miss.cause:
            self._hang(self.tag, CAUSE_TITLES[miss.cause], plan.pieces[miss.piece].middle, taken)

    def _hang(self, tag: Tag, words: Message, at: complex, taken: list[QRectF]) -> None:
        size, seen = tag.say(self._canvas.props.tr(words)) * self._scale, self._view.seen
        places = [
            _beyond(at + way * (far + _TAIL * self._scale), way, size)
            for far in (EDGE, LENGTH * 0.55, LENGTH)
            for way in (cmath.rect(1, eighths * math.pi / 4) for eighths in (6, 2, 0, 4, 7, 5, 1, 3))
        ]
        in_sight = [place for place in places if seen.contains(place)]
        taken.append(place := _clearest(self._document.track.plan, in_sight or places, taken))
        tag.hang(place.center(), qt(at), self._scale)


def _beyond(point: complex, way: complex, size: QSizeF) -> QRectF:
    middle = point + complex(way.real * size.width(), way.imag * size.height()) / 2
    return around(qt(middle), size.width(), size.height())


def _clearest(plan: Plan, places: Sequence[QRectF], taken: Sequence[QRectF]) -> QRectF:
    """The first that hides least. To lie on a piece is better than to hide another mark."""

    def hides(place: QRectF) -> tuple[int, int]:
        return sum(map(place.intersects, taken)), _on_pieces(
            plan, plain(place.topLeft()), plain(place.bottomRight())
        )

    return next((place for place in places if hides(place) == (0, 0)), None) or min(places, key=hides)


@lru_cache(maxsize=128)  # the marks are laid again as each figure comes in
def _on_pieces(plan: Plan, first: complex, last: complex) -> int:
    """Of some points between these corners."""
    across = [first.real + (last.real - first.real) * step / 4 for step in range(5)]
    points = [complex(x, y) for x in across for y in (first.imag, (first + last).imag / 2, last.imag)]
    return sum(plan.floor.piece_at(at) is not None for at in points)
