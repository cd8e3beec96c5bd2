"""The ways to share a scene between the table, the seats' panels and the solo game's score table."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import grid

GAP = 8
BUTTON = QSizeF(62, 90)
HEADING = QSizeF(166, 96)  # the least for a seat's name, cups and power
SCORE_CELL = QSizeF(170, 96)  # the least; there are six
SIGN, KEEPSAKE = QSizeF(350, 84), QSizeF(240, 100)

_RAIL, _LEAST_MAP, _LEAST_WINDOW = 346, 190, 560

# A strip has its buttons beside its heading, a card has them under it, and a tower has them in two rows.
Form = Literal["strip", "card", "tower"]


class Arrangement(NamedTuple):
    table: QRectF
    panels: list[QRectF]  # from left to right
    scores: QRectF | None
    form: Form
    scale: float  # of everything on a panel


class Rail(NamedTuple):
    """Under a camera any part of the table may show the goal, so these stand beside it."""

    map: QRectF
    sign: QRectF
    keepsake: QRectF


def arrangements(size: QSizeF, players: int, buttons: int, tab: float = 0) -> Iterator[Arrangement]:
    """Those that fit, the roomiest panels first. Each panel is higher by `tab`."""
    return _arrangements(QRectF(QPointF(), size).adjusted(GAP, GAP, -GAP, -GAP), players, buttons, tab)


def with_a_map(size: QSizeF, players: int, buttons: int, is_solo: bool) -> tuple[Arrangement, Rail] | None:
    """For a camera. The map shares a column with the panels if it can. None if there is no room for it."""
    area = QRectF(QPointF(), size).adjusted(GAP, GAP, -GAP, -GAP)
    if area.height() > area.width():
        band = QRectF(area.topLeft(), QSizeF(area.width(), SIGN.height() + KEEPSAKE.height() + GAP))
        notices = band.adjusted(band.width() - _RAIL, 0, 0, 0)
        rail = _rail(notices)._replace(map=band.adjusted(0, 0, -_RAIL - GAP, 0))
        ways = list(_arrangements(area.adjusted(0, band.height() + GAP, 0, 0), players, buttons))
    else:
        left, right = _sides(area, QSizeF(_RAIL, 0))
        card, scores = (
            _sizes(buttons)["card"].height(),
            4 * SCORE_CELL.height() + 3 * GAP if is_solo else 0,
        )
        top = right.bottom() - players * (card + GAP) + GAP - scores
        rail = _rail(right.adjusted(0, 0, 0, top - GAP - right.bottom()), has_signs=not is_solo)
        if rail.map.height() >= _LEAST_MAP:
            panels = [QRectF(right.left(), top + (card + GAP) * n, _RAIL, card) for n in range(players)]
            below = right.adjusted(0, right.height() - scores + GAP, 0, 0) if scores else None
            ways = [Arrangement(area.adjusted(0, 0, -_RAIL - GAP, 0), panels, below, "card", 1)]
        else:
            rail, ways = (
                _rail(left),
                list(_arrangements(area.adjusted(_RAIL + GAP, 0, 0, 0), players, buttons)),
            )
    ways = [way for way in ways if min(way.table.width(), way.table.height()) >= _LEAST_WINDOW]
    return (max(ways, key=lambda way: way.table.width() * way.table.height()), rail) if ways else None


def _rail(column: QRectF, has_signs: bool = True) -> Rail:
    for_signs = SIGN.height() + GAP if has_signs else 0
    side = min(column.width(), column.height() - for_signs - KEEPSAKE.height() - GAP)
    sign = QRectF(column.left(), column.top() + side + GAP, column.width(), SIGN.height())
    keepsake = around(sign.center(), KEEPSAKE.width(), KEEPSAKE.height())
    keepsake.moveTop(sign.top() + for_signs)
    return Rail(QRectF(column.topLeft(), QSizeF(column.width(), side)), sign, keepsake)


def _sizes(buttons: int) -> dict[Form, QSizeF]:
    return {
        "card": QSizeF(buttons * BUTTON.width() + 24, 184),
        "strip": QSizeF(HEADING.width() + buttons * BUTTON.width() + 20, 108),
        "tower": QSizeF(3 * BUTTON.width() + 28, 292),
    }


def _arrangements(area: QRectF, players: int, buttons: int, tab: float = 0) -> Iterator[Arrangement]:
    for scale in (1.3, 1):
        for form, least in _sizes(buttons).items():
            panel = (least + QSizeF(0, tab)) * scale
            ways = [] if form == "strip" else [_on_both_sides(area, players, panel)]
            if form != "tower":
                ways += [_below(area, players, panel, rows) for rows in (1, 2, 3, 4)]
            if form != "strip" and scale == 1:  # any larger, one column would rival the table
                ways.append(_on_one_side(area, players, panel))
            for table, panels, scores in filter(None, ways):
                if min(table.width(), table.height()) > 2 * BUTTON.width():
                    yield Arrangement(table, panels, scores, form, scale)


_Places = tuple[QRectF, list[QRectF], QRectF | None] | None


def _below(area: QRectF, players: int, panel: QSizeF, rows: int) -> _Places:
    band = QRectF(area)
    band.setTop(area.bottom() - rows * (panel.height() + GAP) + GAP)
    table = area.adjusted(0, 0, 0, -band.height() - GAP)
    if players == 1:
        return _solo_below(table, band, panel, rows)
    across = -(-players // rows)
    if across * rows != players or across * (panel.width() + GAP) - GAP > area.width():
        return None
    band = around(band.center(), min(band.width(), across * panel.width() * 1.6), band.height())
    cells = grid(band, across, rows, GAP)
    return table, sorted(cells, key=QRectF.left), None


def _solo_below(table: QRectF, band: QRectF, panel: QSizeF, rows: int) -> _Places:
    """The score table is beside the panel, or else in the rows above it."""
    own, scores = QRectF(band), QRectF(band)
    if rows == 1:
        own.setWidth(max(panel.width(), band.width() * 0.3))
        scores.setLeft(own.right() + GAP)
    else:
        own = around(band.center(), min(band.width(), panel.width() * 1.6), panel.height())
        own.moveBottom(band.bottom())
        scores.setBottom(own.top() - GAP)
    return (table, [own], scores) if own.width() >= panel.width() and _holds_scores(scores) else None


def _on_both_sides(area: QRectF, players: int, panel: QSizeF) -> _Places:
    table, left, right = area.adjusted(panel.width() + GAP, 0, -panel.width() - GAP, 0), *_sides(area, panel)
    panels = [*_stack(left, -(-players // 2), panel), *_stack(right, players // 2, panel)]
    scores = around(right.center(), right.width(), min(right.height(), 860)) if players == 1 else None
    fits = panels[0].top() >= area.top() and (scores is None or _holds_scores(scores))
    return (table, panels, scores) if fits else None


def _on_one_side(area: QRectF, players: int, panel: QSizeF) -> _Places:
    table, right = area.adjusted(0, 0, -panel.width() - GAP, 0), _sides(area, panel)[1]
    if players == 1:
        scores = right.adjusted(0, panel.height() + GAP, 0, 0)
        return (table, [QRectF(right.topLeft(), panel)], scores) if _holds_scores(scores) else None
    panels = _stack(right, players, panel)
    return (table, panels, None) if panels[0].top() >= area.top() else None


def _sides(area: QRectF, panel: QSizeF) -> tuple[QRectF, QRectF]:
    left = QRectF(area.left(), area.top(), panel.width(), area.height())
    return left, left.translated(area.width() - panel.width(), 0)


def _stack(column: QRectF, count: int, panel: QSizeF) -> list[QRectF]:
    gap = 2 * GAP
    return (
        grid(around(column.center(), panel.width(), count * (panel.height() + gap) - gap), 1, count, gap)
        if count
        else []
    )


def score_cells(place: QRectF) -> list[QRectF]:
    """One for each round and one for the rank, in the rows that leave them largest."""
    return max(
        (grid(place, across, 6 // across, GAP / 2) for across in (6, 3, 2, 1)),
        key=lambda cells: score_scale(cells[0]),
    )


def score_scale(cell: QRectF) -> float:
    return min(cell.width() / SCORE_CELL.width(), cell.height() / SCORE_CELL.height())


def _holds_scores(place: QRectF) -> bool:
    return score_scale(score_cells(place)[0]) >= 1
