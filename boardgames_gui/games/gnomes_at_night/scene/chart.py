"""Where release 1.0 had each part on a guest's screen. Points travel by these, so they never change."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import Regions

_BUTTON_COLUMNS = (
    ("mine", "not-mine", "you-go", "i-go", "stuck"),
    ("ask-west", "ask-north", "ask-south", "ask-east", "point"),
)

CHART: Regions = {
    "board": QRectF(272, 84, 796, 796),
    "card": QRectF(20, 17, 204, 270),
    "sand": QRectF(12, 325, 234, 150),
    "score": QRectF(2, 518, 240, 82),
    **{
        name: around(QPointF(1171 + 130 * column, 158 + 164 * row), 120)
        for column, names in enumerate(_BUTTON_COLUMNS)
        for row, name in enumerate(names)
    },
}
