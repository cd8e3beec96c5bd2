"""Where things go. The panels lie below the table or beside it, whichever leaves the track larger."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from boardgames_gui.games.flick_maze.drawing import Fit
from boardgames_gui.games.flick_maze.hand import FULL_PULL
from boardgames_gui.games.flick_maze.physics.shot import Style, first_shot
from boardgames_gui.games.flick_maze.scene.station import LEVER_REST
from boardgames_gui.games.flick_maze.track.model import Plan, corners_of

WIDTH, HEIGHT = 1400, 1000
PANEL_HEIGHT = 186
_GAP, _COLUMN, _LARGEST_ZOOM = 8, 356, 2.6
_HARD = 0.85  # of full power

_Places = tuple[QRectF, list[QRectF], QRectF]


@dataclass(frozen=True)
class Layout:
    fit: Fit
    table_area: QRectF
    panels: list[QRectF]
    score_table: QRectF  # in solo

    @classmethod
    def of(cls, plan: Plan, players: int, style: Style) -> "Layout":
        layouts = [
            cls(_fit(plan, style, places[0]), *places) for places in (_below(players), _beside(players))
        ]
        return max(layouts, key=lambda layout: layout.fit.zoom)


def _fit(plan: Plan, style: Style, room: QRectF) -> Fit:
    """The table, with room behind each launch piece to pull back hard."""
    fit = Fit.into(plan.table_corners, room, _LARGEST_ZOOM)
    for _ in range(3):  # the pull is as long on the screen whatever the zoom, so this has to settle
        behind = (
            first_shot(style).spot - (LEVER_REST if style == "launcher" else 0) - _HARD * FULL_PULL / fit.zoom
        )
        points = [*plan.table_corners, *(plan.pieces[lane.launch].pose.place(behind) for lane in plan.lanes)]
        fit = Fit.into(corners_of(points), room, _LARGEST_ZOOM)
    return fit


def _below(players: int) -> _Places:
    top, width = HEIGHT - PANEL_HEIGHT - _GAP, min(500, (WIDTH - _GAP) / players - _GAP)
    left = _GAP if players == 1 else (WIDTH - (width + _GAP) * players + _GAP) / 2
    panels = [QRectF(left + (width + _GAP) * seat, top, width, PANEL_HEIGHT) for seat in range(players)]
    room = QRectF(_GAP, _GAP, WIDTH - 2 * _GAP, top - 2 * _GAP)
    rest = QRectF(width + 2 * _GAP, top, WIDTH - width - 3 * _GAP, PANEL_HEIGHT)
    return room, panels, rest


def _beside(players: int) -> _Places:
    left, step = WIDTH - _COLUMN - _GAP, PANEL_HEIGHT + 2 * _GAP
    top = _GAP if players == 1 else (HEIGHT - step * players) / 2
    panels = [QRectF(left, top + step * seat, _COLUMN, PANEL_HEIGHT) for seat in range(players)]
    room = QRectF(_GAP, _GAP, left - 2 * _GAP, HEIGHT - 2 * _GAP)
    rest = QRectF(left, step, _COLUMN, HEIGHT - step - _GAP)
    return room, panels, rest
