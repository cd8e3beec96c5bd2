"""Where things go: the arrangement, and the way round, that leave the track largest."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.buttons import most_buttons
from boardgames_gui.games.flick_maze.drawing import Fit, qt, within
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.rules.state import Variant
from boardgames_gui.games.flick_maze.scene.arrangements import (
    GAP,
    KEEPSAKE,
    SIGN,
    Arrangement,
    Form,
    Rail,
    arrangements,
    with_a_map,
)
from boardgames_gui.games.flick_maze.scene.chart import Chart
from boardgames_gui.games.flick_maze.scene.clearings import clear_place, places_of_pieces
from boardgames_gui.games.flick_maze.scene.fitting import Leeway, Lie, lies_of, pulls_from
from boardgames_gui.games.flick_maze.track.model import TABLE_MARGIN, Track
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import DISC, RING
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Layout, carry_over, shaped_like

LEAST_DISC = 20  # pixels across
RIM = 18  # of the mat, round what the camera shows

_LEAST_PIXELS = 0.6  # to a unit, so that a small room has fewer units and its buttons can still be touched
_NEARLY = 0.97  # of the largest track: for so little, roomier panels are better
_ROOMY = Leeway(28, 1)
_LEEWAYS = [_ROOMY, Leeway(22, 0.87), Leeway(16, 0.75), Leeway(10, 0.75)]
_TIGHTEST = [Leeway(10, 0.6), Leeway(5, 0.45)]
_BIG_SCREEN = 0.85  # pixels to a unit: with fewer, so short a pull is a last resort
_SMALL_ZOOM, _CLOSE_ZOOM, _CLOSEST_ZOOM = 1.05, 1.4, 1.8  # below the first, a camera shows the second
_ELBOW = 30
_TAB = 40  # above a panel, for the count of discs in the ring


@dataclass(frozen=True)
class FlickLayout(Layout):
    """With a `map` there is a camera, and the track, the `mat` and what is `busy` slide under the `table`."""

    pixels: float  # to a scene unit
    fit: Fit
    pull: float  # how long a pull is, as a share of the usual
    table: QRectF  # all that the panels leave
    mat: QRectF
    panels: list[QRectF]  # by seat
    tabs: list[QRectF]  # by seat, in two-goal
    form: Form
    panel_scale: float
    scores: QRectF | None  # in solo
    map: QRectF | None
    sign: QRectF
    keepsake: QRectF
    busy: list[QRectF]  # where the track lies and fingers pull
    track: Track
    style: Style

    @classmethod
    def of(
        cls, room: QSizeF, track: Track, variant: Variant, order: Sequence[Seat], whole: bool = False
    ) -> "FlickLayout":
        """`order` has the seats from left to right. With `whole` there is no camera, even outside races."""
        plan = track.plan
        side = max(650, min(1000, min(room.width(), room.height()) / _LEAST_PIXELS))
        size = shaped_like(room, side, side)
        pixels, buttons = room.width() / size.width(), most_buttons(variant)
        tab, is_solo = _TAB if variant.mode == "two-goal" else 0, variant.mode == "solo"
        ways, lies = list(arrangements(size, len(order), buttons, tab)), lies_of(plan, variant.style)
        least = (LEAST_DISC + 0.1) / (2 * DISC * pixels)
        rail: Rail | None = None
        if variant.real_time:
            way, lie, fit, leeway = _for_a_race(ways, lies, least, pixels)
        else:
            way, lie, fit, leeway = _best(ways, lies, _ROOMY, small := max(least, _SMALL_ZOOM))
            close = min(_CLOSEST_ZOOM, max(_CLOSE_ZOOM, least * 1.25))
            if (
                not whole
                and fit.zoom < min(small, close)
                and (led := with_a_map(size, len(order), buttons, is_solo))
            ):
                (way, rail), fit = led, Fit(0, close * lie.way)
        launches = [plan.pieces[lane.launch].pose for lane in plan.lanes]
        pulls = [place for launch in launches for place in _pulls(launch, variant.style, fit, leeway.pull)]
        mat, busy = lie.place(fit, TABLE_MARGIN), [*pulls, *places_of_pieces(plan, fit)]
        if rail:
            mat, sign, keepsake = (
                reduce(QRectF.united, pulls, mat).adjusted(-_ELBOW, -_ELBOW, _ELBOW, _ELBOW),
                rail.sign,
                rail.keepsake,
            )
        else:
            way = _drawn_together(way, size, reduce(QRectF.united, pulls, mat & way.table))
            mat &= way.table
            scene = QRectF(QPointF(), size).adjusted(GAP, GAP, -GAP, -GAP)
            taken = [*busy, *way.panels, *filter(None, [way.scores])]
            sign = clear_place(SIGN * min(1, side / 900), mat.adjusted(0, -60, 0, 60), scene, taken)
            keepsake = clear_place(KEEPSAKE, way.table, scene, [*taken, sign])
        places, tab_height = [way.panels[order.index(seat)] for seat in range(len(order))], tab * way.scale
        panels = [place.adjusted(0, tab_height, 0, 0) for place in places]
        scores = way.scores if is_solo else None
        regions = {"board": lie.place(fit)} | {f"seat {seat}": own for seat, own in enumerate(panels)}
        if scores:
            regions["scores"] = scores
        return cls(
            size=size,
            regions=regions,
            pixels=pixels,
            fit=fit,
            pull=leeway.pull,
            table=way.table,
            mat=mat,
            panels=panels,
            tabs=[QRectF(own.topLeft(), QSizeF(own.width(), tab_height)) for own in places if tab],
            form=way.form,
            panel_scale=way.scale,
            scores=scores,
            map=rail and rail.map,
            sign=sign,
            keepsake=keepsake,
            busy=busy,
            track=track,
            style=variant.style,
        )

    @property
    def disc_pixels(self) -> float:
        return 2 * DISC * self.fit.zoom * self.pixels

    @property
    def pull_zoom(self) -> float:
        """A hand's units to a millimetre."""
        return self.fit.zoom / self.pull

    @property
    def goal(self) -> QRectF:
        return around(self.fit.at(self.track.plan.ring), 2 * RING * self.fit.zoom)

    @property
    def window(self) -> QRectF:
        """Where on the screen the track can be seen."""
        return self.table.adjusted(RIM, RIM, -RIM, -RIM - 6) if self.map else self.table

    def place_to_aim(self, launch: Pose) -> QRectF:
        """The launch piece, and the room to pull behind it."""
        piece = [around(self.fit.at(launch.place(along)), 80 * self.fit.zoom) for along in (0, 140)]
        place = reduce(QRectF.united, [*piece, *_pulls(launch, self.style, self.fit, self.pull)])
        return place.adjusted(-_ELBOW, -_ELBOW, _ELBOW, _ELBOW)


def carried_over(point: QPointF, start: Chart, end: Chart) -> QPointF:
    """The track may lie another way round at the other end, so a point on the table goes by millimetres."""
    if any(place.contains(point) for name, place in start.regions.items() if name != "board"):
        return carry_over(point, start.regions, end.regions)
    margin = _ROOMY.margin * end.fit.zoom
    in_sight = end.regions["board"].adjusted(-margin, -margin, margin, margin)
    return within(in_sight, end.fit.at(start.fit.back(point)))


class _Choice(NamedTuple):
    way: Arrangement
    lie: Lie
    fit: Fit
    leeway: Leeway


def _for_a_race(ways: Sequence[Arrangement], lies: Sequence[Lie], least: float, pixels: float) -> _Choice:
    """All of it must show, so margins and the length of a pull give way until a disc is large enough."""
    for leeway in (*_LEEWAYS, *_TIGHTEST):
        choice = _best(ways, lies, leeway, least)
        is_fiddly_next = leeway not in _LEEWAYS[:-1] and pixels <= _BIG_SCREEN
        if choice.fit.zoom >= (least / 2 if is_fiddly_next else least):
            break
    return choice


def _best(ways: Sequence[Arrangement], lies: Sequence[Lie], leeway: Leeway, least: float) -> _Choice:
    """The first that is nearly as good as any. A tower's buttons are harder to read, so it must gain more."""

    def worth(way: Arrangement, lie: Lie, zoom: float) -> float:
        return lie.worth(zoom, least) * (_NEARLY if way.form == "tower" else 1)

    found: list[tuple[float, _Choice]] = []
    enough = 0.0
    for way in ways:
        for lie in lies:
            if worth(way, lie, lie.bare_zoom(way.table)) >= enough:  # most are out before they are fitted
                fit = lie.fit(way.table, leeway)
                found.append((worth(way, lie, fit.zoom), _Choice(way, lie, fit, leeway)))
                enough = max(enough, found[-1][0] * _NEARLY)
    return next(choice for own, choice in found if own >= enough)


def _pulls(launch: Pose, style: Style, fit: Fit, share: float) -> list[QRectF]:
    """Squares along each, which hold its marks."""
    pulls = pulls_from(launch, style)
    return [around(qt(pull.end(fit, share * part)), 70) for pull in pulls for part in (1, 0.65, 0.3)]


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
