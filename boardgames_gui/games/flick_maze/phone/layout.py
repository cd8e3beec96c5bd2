"""Where things go on a phone. A flick runs the long way: up it, or to the right when it is held sideways."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPolygonF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.flick_maze.drawing import Fit, plain, qt
from boardgames_gui.games.flick_maze.hand import FULL_PULL, LEVER_REST
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules.scoring import Progress
from boardgames_gui.games.flick_maze.rules.state import State, Variant
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Layout, shaped_like

BUTTON = 76  # over 44 px on the smallest phone, where a unit is 0.7 px
ROW = 45  # of the scores

_LONG, _SHORT = 750, 460
_ZOOM = 2.1
_BAND, _WIDEST_BAND = 200, 290
_FINGERTIP, _GAP = 24, 10


class Subject(NamedTuple):
    """All of a frame that the items are built for."""

    page: Literal["lanes", "standings", "launch"]
    seat: int
    chairs: tuple[Chair, ...]
    track: Track
    variant: Variant
    lane: int | None  # once it is chosen
    standings: Progress | None

    @classmethod
    def of(cls, frame: Frame[View]) -> "Subject":
        state, seat = frame.view.state, frame.seat or 0
        match = seat, tuple(frame.chairs), state.track, state.variant
        if state.at_standings:
            return cls("standings", *match, None, state.cup)
        if state.phase == "lanes":
            return cls("lanes", *match, None, None)
        return cls("launch", *match, state.players[seat].lane, None)


@dataclass(frozen=True)
class PhoneLayout(Layout):
    subject: Subject
    map: QRectF  # of the whole track
    map_fit: Fit


@dataclass(frozen=True)
class ChoiceLayout(PhoneLayout):
    """Before a track is played: its picture, a list to read or choose from, and Ready."""

    heading: QRectF
    list: QRectF
    foot: QRectF


@dataclass(frozen=True)
class LaunchLayout(PhoneLayout):
    """The launch piece, with room to pull behind it. Beyond it lies a band, with the scores and the map."""

    table: QRectF
    fit: Fit
    pull_zoom: float  # a hand's units to a millimetre
    scores: QRectF
    sign: QPointF
    verdict: QPointF
    meter: QRectF
    ring_count: QRectF
    buttons: list[QRectF]
    fairy: QPointF
    news: QPointF  # where the pull would be


def arrange(room: QSizeF, frame: Frame[View]) -> PhoneLayout:
    is_upright = room.height() >= room.width()
    size = shaped_like(room, *((_SHORT, _LONG) if is_upright else (_LONG, _SHORT)))
    if (subject := Subject.of(frame)).page != "launch":
        return _for_a_choice(size, is_upright, subject)
    return _for_a_launch(size, is_upright, subject, frame.view.state, room.width() / size.width())


def _for_a_choice(size: QSizeF, is_upright: bool, subject: Subject) -> ChoiceLayout:
    inside = QRectF(QPointF(), size).adjusted(_GAP, _GAP, -_GAP, -_GAP)
    side = inside if is_upright else inside.adjusted(inside.width() - 380, 0, 0, 0)
    foot = side.adjusted(0, side.height() - BUTTON - _GAP, 0, 0)
    left = inside if is_upright else inside.adjusted(0, 0, -side.width() - _GAP, 0)
    heading = QRectF(left.left(), left.top(), left.width(), 48)
    rows = len(subject.track.plan.lanes if subject.page == "lanes" else subject.chairs)
    high = min(4, rows) * (BUTTON + 4) if subject.page == "lanes" else rows * 58 + 84
    top = foot.top() - _GAP - high
    listed = QRectF(side.left(), top if is_upright else (top + side.top()) / 2, side.width(), high)
    place = left.adjusted(0, heading.height() + 4, 0, top - _GAP - left.bottom() if is_upright else 0)
    fit = Fit.into(subject.track.plan.bounds, place.adjusted(26, 26, -26, -30), 1.5)
    return ChoiceLayout(size, {"board": place}, subject, place, fit, heading, listed, foot)


def _for_a_launch(
    size: QSizeF, is_upright: bool, subject: Subject, state: State, pixels: float
) -> LaunchLayout:
    whole, launch = QRectF(QPointF(), size), state.launch(subject.seat)
    band = min(_WIDEST_BAND, _BAND + max(size.width(), size.height()) - _LONG)
    # A tablet's pull is no longer than a big screen's, or it would be easier to judge.
    pull_zoom = _ZOOM * max(1, pixels)
    rest = LEVER_REST if subject.variant.style == "launcher" else 0
    behind = (rest - Shot().spot.real + FULL_PULL / pull_zoom) * _ZOOM + _FINGERTIP
    rows = ROW * max(3, len(subject.chairs))
    if is_upright:
        table, way = whole.adjusted(0, band, 0, 0), -1j
        back = QPointF(table.center().x(), table.bottom() - behind)
        scores = around(QPointF(_BAND / 2, band / 2), _BAND - _GAP, rows)
        place = QRectF(_BAND, _GAP, size.width() - _BAND - _GAP, band - 2 * _GAP)
        left, right = table.topLeft() + QPointF(86, 0), table.topRight() - QPointF(86, 0)
        sign, verdict, meter = (left + QPointF(0, down) for down in (66, 184, 268))
        buttons = [right + QPointF(38, down) for down in (50, 140)]
        count, fairy = right + QPointF(0, 268), QPointF(back.x() + 110, table.top() + 205)
        news = QPointF(back.x(), back.y() + behind / 2)
    else:
        table, way = whole.adjusted(0, 0, -band, 0), 1 + 0j
        back = QPointF(behind, table.center().y())
        scores = around(QPointF(table.right() + band / 2, _GAP + rows / 2), _BAND - _GAP, rows)
        place = QRectF(
            table.topRight() + QPointF(_GAP, rows + 2 * _GAP), whole.bottomRight() - QPointF(_GAP, _GAP)
        )
        top, foot = table.topRight() + QPointF(0, 74), table.bottomRight() - QPointF(0, 50)
        sign, verdict, meter = (top - QPointF(along, 0) for along in (90, 264, 440))
        buttons = [foot - QPointF(along, 0) for along in (50, 140)]
        count, fairy = foot - QPointF(280, -16), QPointF(table.right() - 230, back.y() + 110)
        news = QPointF(behind / 2, back.y())
    factor = _ZOOM * way / launch.way
    return LaunchLayout(
        size,
        {"board": place},
        subject,
        place,
        _turned_into(subject.track, factor / _ZOOM, place.adjusted(12, 12, -12, -16)),
        table=table,
        fit=Fit(plain(back) - launch.point * factor, factor),
        pull_zoom=pull_zoom,
        scores=scores,
        sign=sign,
        verdict=verdict,
        meter=around(meter, 140, 24),
        ring_count=around(count, 164, 31),
        buttons=[around(middle, BUTTON) for middle in buttons],
        fairy=fairy,
        news=news,
    )


def _turned_into(track: Track, way: complex, room: QRectF) -> Fit:
    """The map lies as the launch piece does, so that left on one is left on the other."""
    corners = (
        piece.pose.place(at) for piece in track.pieces for part in piece.shape.footprint for at in part
    )
    box = QPolygonF([qt(corner * way) for corner in corners]).boundingRect()
    zoom = min(room.width() / box.width(), room.height() / box.height())
    return Fit(plain(room.center() - box.center() * zoom), zoom * way)
