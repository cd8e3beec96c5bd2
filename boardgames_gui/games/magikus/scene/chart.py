"""Where release 1.0's fixed layout had each region. Points travel by it, so it never changes."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.pieces import COLOURS
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Regions

_MAT_CORNERS = {
    2: [(8, 270), (1032, 270)],
    3: [(8, 456), (8, 10), (1032, 270)],
    4: [(8, 456), (8, 10), (1032, 10), (1032, 456)],
}


def chart(house: HouseRules, players: int, opening: bool) -> Regions:
    side = min(150, 524 / max(house.rows, house.columns))
    width, height, perch = side * house.columns, side * house.rows, side * 0.92
    board = QRectF(712 - width / 2, 694 - height, width, height)
    regions = {
        "board": board,
        "row perches": QRectF(board.left() - 16 - perch, board.top() + 2, perch, height),
        "column perches": QRectF(board.left(), board.top() - 30 - perch, width, perch),
    }
    if opening:
        regions |= {f"{c} bricks": _at(405 + 170 * n, 820, 156, 128) for n, c in enumerate(COLOURS)}
    else:
        regions |= {"tray": _at(712, 822, 226, 138), "owl": _at(477, 818, 112), "bat": _at(937, 818, 112)}
    for seat, (x, y) in enumerate(_MAT_CORNERS[2 if house.together else players]):
        regions[f"mat {seat}"] = QRectF(x, y, 280, 436)
        regions[f"scroll {seat}"] = _at(x + 140, y + 160, 264, 172)
        regions[f"bat {seat}"] = _at(x + 222, y + 290, 92, 76)
        for n, colour in enumerate(COLOURS):
            regions[f"{colour} {seat}"] = _at(x + 52 + 82 * (n % 2), y + 293 + 86 * (n // 2), 80)
    return regions


def _at(x: float, y: float, width: float, height: float | None = None) -> QRectF:
    return around(QPointF(x, y), width, height)
