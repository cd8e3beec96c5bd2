"""Release 1.0's fixed layout. Points travel between screens in it, so none of these figures may change."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from boardgames_gui.games.flick_maze.drawing import Fit
from boardgames_gui.games.flick_maze.physics.shot import Style, first_shot
from boardgames_gui.games.flick_maze.track.model import Plan, corners_of
from boardgames_gui.stage.layout import Regions

_Places = tuple[QRectF, list[QRectF], QRectF]  # the table, the panels and the score table


@dataclass(frozen=True)
class Chart:
    fit: Fit
    regions: Regions

    @classmethod
    def of(cls, plan: Plan, players: int, style: Style) -> "Chart":
        ways = _below(players), _beside(players)
        fits = [(_fit(plan, style, table), panels, scores) for table, panels, scores in ways]
        fit, panels, scores = max(fits, key=lambda fitted: fitted[0].zoom)
        regions = {f"seat {seat}": panel for seat, panel in enumerate(panels)}
        if players == 1:
            regions["scores"] = scores
        return cls(fit, {"board": fit.rect(plan.bounds), **regions})


def _fit(plan: Plan, style: Style, room: QRectF) -> Fit:
    fit = Fit.into(plan.table_corners, room, 2.6)
    for _ in range(3):
        behind = first_shot(style).spot - (34 if style == "launcher" else 0) - 221 / fit.zoom
        points = [*plan.table_corners, *(plan.pieces[lane.launch].pose.place(behind) for lane in plan.lanes)]
        fit = Fit.into(corners_of(points), room, 2.6)
    return fit


def _below(players: int) -> _Places:
    width = min(500, 1392 / players - 8)
    left = 8 if players == 1 else (1408 - (width + 8) * players) / 2
    panels = [QRectF(left + (width + 8) * seat, 806, width, 186) for seat in range(players)]
    return QRectF(8, 8, 1384, 790), panels, QRectF(width + 16, 806, 1376 - width, 186)


def _beside(players: int) -> _Places:
    top = 8 if players == 1 else (1000 - 202 * players) / 2
    panels = [QRectF(1036, top + 202 * seat, 356, 186) for seat in range(players)]
    return QRectF(8, 8, 1020, 984), panels, QRectF(1036, 202, 356, 790)
