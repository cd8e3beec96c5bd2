"""Where things go: the arrangement, and the way round, that leave the track largest."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.buttons import most_buttons
from boardgames_gui.games.flick_maze.drawing import Fit, within
from boardgames_gui.games.flick_maze.hand import FULL_PULL
from boardgames_gui.games.flick_maze.physics.shot import Shot, Style
from boardgames_gui.games.flick_maze.rules.state import Variant
from boardgames_gui.games.flick_maze.scene.arrangements import GAP, Arrangement, Form, arrangements
from boardgames_gui.games.flick_maze.scene.chart import Chart
from boardgames_gui.games.flick_maze.scene.clearings import along_the_edges, clearest, places_of_pieces
from boardgames_gui.games.flick_maze.scene.station import LEVER_REST
from boardgames_gui.games.flick_maze.track.model import Plan, corners_of
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Layout, carry_over, shaped_like

_LEAST_PIXELS = 0.6  # to a unit, so that a small room has fewer units and its buttons can still be touched
_LARGEST_ZOOM = 4.0
_NEARLY = 0.97  # of the largest track: for so little, roomier panels are better
_MARGIN = 28 + 28j  # millimetres of mat that always show. No disc stays out there, so the rest may be cut.
# There is room for a hard pull from where the disc starts, and for a fair one from the very back.
_PULLS = [Shot(0, 0.5, -15, 0.72), Shot(0, 0.5, 0, 0.92), Shot(0, 0.5, 15, 0.72), Shot(0, 0, 0, 0.6)]
_FINGERTIP = 12
_LEAST_LEFT = 0.8  # of the track's size, below which no more room is made for pulls
_SIGN, _KEEPSAKE = QSizeF(350, 84), QSizeF(240, 100)


@dataclass(frozen=True)
class FlickLayout(Layout):
    pixels: float  # to a scene unit
    fit: Fit
    table: QRectF  # all that the panels leave
    mat: QRectF
    panels: list[QRectF]  # by seat
    form: Form
    panel_scale: float
    scores: QRectF | None  # in solo
    sign: QRectF
    keepsake: QRectF
    busy: list[QRectF]  # where the track lies and fingers pull

    @classmethod
    def of(cls, room: QSizeF, plan: Plan, variant: Variant, order: Sequence[Seat]) -> "FlickLayout":
        """`order` has the seats from left to right."""
        side = max(650, min(1000, min(room.width(), room.height()) / _LEAST_PIXELS))
        size = shaped_like(room, side, side)
        way, fit = _best(arrangements(size, len(order), most_buttons(variant)), plan, variant.style)
        mat = fit.rect(plan.table_corners) & way.table
        pulls = [around(fit.at(end), 80) for end in _pull_ends(plan, variant.style, fit.zoom)]
        way = _drawn_together(way, size, reduce(QRectF.united, pulls, mat))
        panels = [way.panels[order.index(seat)] for seat in range(len(order))]
        regions = {"board": fit.rect(plan.bounds)} | {f"seat {seat}": own for seat, own in enumerate(panels)}
        if way.scores:
            regions["scores"] = way.scores
        busy = [*pulls, *places_of_pieces(plan, fit)]
        sign_size = _SIGN * min(1, side / 900)
        sign = clearest(sign_size, along_the_edges(sign_size, mat.adjusted(0, -60, 0, 60)), way.table, busy)
        keepsake = clearest(_KEEPSAKE, along_the_edges(_KEEPSAKE, way.table), way.table, [*busy, sign])
        return cls(
            size=size,
            regions=regions,
            pixels=room.width() / size.width(),
            fit=fit,
            table=way.table,
            mat=mat,
            panels=panels,
            form=way.form,
            panel_scale=way.scale,
            scores=way.scores,
            sign=sign,
            keepsake=keepsake,
            busy=busy,
        )


def carried_over(point: QPointF, start: FlickLayout | Chart, end: FlickLayout | Chart) -> QPointF:
    """The track may lie another way round at the other end, so a point on the table goes by millimetres."""
    if any(place.contains(point) for name, place in start.regions.items() if name != "board"):
        return carry_over(point, start.regions, end.regions)
    margin = _MARGIN.real * end.fit.zoom
    in_sight = end.regions["board"].adjusted(-margin, -margin, margin, margin)
    return within(in_sight, end.fit.at(start.fit.back(point)))


def _best(ways: Iterable[Arrangement], plan: Plan, style: Style) -> tuple[Arrangement, Fit]:
    """The first that is nearly as good as any. A tower's buttons are harder to read, so it must gain more."""

    def worth(way: Arrangement, fit: Fit) -> float:
        return fit.zoom * (_NEARLY if way.form == "tower" else 1)

    fitted = [(way, _fit(plan, style, way.table)) for way in ways]
    enough = max(worth(way, fit) for way, fit in fitted) * _NEARLY
    return next((way, fit) for way, fit in fitted if worth(way, fit) >= enough)


def _fit(plan: Plan, style: Style, table: QRectF) -> Fit:
    """The track, with room behind each launch piece to pull back hard."""
    corners = plan.bounds[0] - _MARGIN, plan.bounds[1] + _MARGIN
    fit = bare = Fit.into(corners, table, _LARGEST_ZOOM)
    for _ in range(8):  # a pull is as long on the screen whatever the zoom, so this has to settle
        zoom = fit.zoom
        # Pulls may start anywhere, so they give way before they would shrink the track to a toy.
        ends = _pull_ends(plan, style, max(zoom, bare.zoom * _LEAST_LEFT))
        fit = Fit.into(corners_of([*corners, *ends]), table, _LARGEST_ZOOM)
        if math.isclose(fit.zoom, zoom, rel_tol=0.005):
            break
    return fit


def _pull_ends(plan: Plan, style: Style, zoom: float) -> list[complex]:
    rest, shots = LEVER_REST if style == "launcher" else 0, [shot.allowed(style) for shot in _PULLS]
    ends = [shot.spot - shot.way * (rest + (shot.power * FULL_PULL + _FINGERTIP) / zoom) for shot in shots]
    return [plan.pieces[lane.launch].pose.place(end) for lane in plan.lanes for end in ends]


def _drawn_together(way: Arrangement, size: QSizeF, used: QRectF) -> Arrangement:
    """In a very wide room, what stands beside the table comes in from the edges."""
    table = way.table
    spare = max(0, min(used.left() - table.left(), table.right() - used.right())) * 0.6
    left, right = (
        spare if has_panels else 0
        for has_panels in (table.left() > 2 * GAP, size.width() - table.right() > 2 * GAP)
    )

    def moved(place: QRectF) -> QRectF:
        return place.translated(left if place.right() < table.left() else -right, 0)

    panels, scores = [moved(panel) for panel in way.panels], way.scores and moved(way.scores)
    return way._replace(table=table.adjusted(left, 0, -right, 0), panels=panels, scores=scores)
