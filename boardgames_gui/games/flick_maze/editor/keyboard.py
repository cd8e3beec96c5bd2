"""The editor's keys."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from boardgames_gui.games.flick_maze.controls import CLUSTERS
from boardgames_gui.games.flick_maze.editor.box import TITLES
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.stage import keys

if TYPE_CHECKING:
    from boardgames_gui.games.flick_maze.editor.page import EditorPage

Key, Modifier, Standard = Qt.Key, Qt.KeyboardModifier, QKeySequence.StandardKey
Use = Callable[[], object]

_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
_PAN_PIXELS = 80


def use_of(event: QKeyEvent, page: "EditorPage") -> Use | None:
    """What a press does just now."""
    canvas, key = page.canvas, event.key()
    zooms: dict[int, Use] = {Key.Key_Minus: partial(page.view.zoom_by, 0.8), Key.Key_0: page.fit}
    zooms |= dict.fromkeys((Key.Key_Plus, Key.Key_Equal), partial(page.view.zoom_by, 1.25))
    if canvas.is_busy:
        return partial(canvas.put_down, None) if key == Key.Key_Escape else None
    if key in zooms:
        return zooms[key]
    if key == Key.Key_T or (key == Key.Key_Escape and canvas.trial):
        return page.toggle_trial
    if not canvas.trial:
        return _building(event, page)
    own = keys.pressed(event, CLUSTERS[0].values(), canvas.props.choices)
    what = CLUSTERS.use_of(own)[1] if own else "flick" if key == Key.Key_Space else ""
    return (
        partial(canvas.trial.press, what) if what and not (what == "flick" and event.isAutoRepeat()) else None
    )


def _building(event: QKeyEvent, page: "EditorPage") -> Use | None:
    tools, document, modifiers = page.tools, page.document, event.modifiers()
    shift = bool(modifiers & Modifier.ShiftModifier)
    standard: dict[QKeySequence.StandardKey, Use] = {
        Standard.Copy: tools.copy,
        Standard.Cut: partial(tools.copy, cut=True),
        Standard.Paste: tools.paste,
        Standard.SelectAll: partial(document.select, range(len(document.track.pieces))),
    }
    if use := next((use for keys_of, use in standard.items() if event.matches(keys_of)), None):
        return use
    if arrow := next((way for key, way in _ARROWS.items() if key == event.key()), None):
        if modifiers & Modifier.ControlModifier:
            return partial(tools.nudge, *arrow)
        if modifiers & Modifier.AltModifier:
            return partial(page.view.pan, QPointF(*arrow) * -_PAN_PIXELS)
        return (
            partial(_next_piece, document, arrow[0], shift)
            if arrow[0]
            else partial(_next_end, document, arrow[1])
        )
    plain: dict[int, Use] = {
        Key.Key_1 + number: partial(tools.add, kind) for number, kind in enumerate(TITLES)
    }
    plain |= dict.fromkeys((Key.Key_Delete, Key.Key_Backspace), tools.delete)
    plain |= {Key.Key_R: partial(tools.rotate, -1 if shift else 1), Key.Key_F: tools.flip}
    plain |= {Key.Key_J: tools.select_run, Key.Key_Escape: partial(document.select, ())}
    return plain.get(event.key()) if keys.name_of(event) else None


def _next_piece(document: Document, step: int, adding: bool) -> None:
    """Along each lane in turn, and then the pieces that are in none."""
    plan = document.track.plan
    order = list(dict.fromkeys([*(i for lane in plan.lanes for i in lane.pieces), *range(len(plan.pieces))]))
    places = [place for place, index in enumerate(order) if index in document.selected]
    if order:
        index = order[((max(places, default=-1) if step > 0 else min(places, default=0)) + step) % len(order)]
        document.select({index}.union(document.selected if adding else ()))


def _next_end(document: Document, step: int) -> None:
    if ends := document.track.plan.open_ends:
        place = ends.index(document.tip) + step if document.tip in ends else 0
        document.select((), tip=ends[place % len(ends)])
