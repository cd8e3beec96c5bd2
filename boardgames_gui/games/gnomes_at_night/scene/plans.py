"""The ways in which the tally and the buttons can stand: in rows of named parts, each row centred."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.stage.items import around

BUTTON = QSizeF(106, 114)
SLOT = 46  # of the shelf, for each treasure that is found
SHELVES = {"shelf3": 3, "shelf4": 4, "shelf6": 6}  # and the slots in a row of each
_SIZES = {
    "card": QSizeF(150, 208),
    "them": QSizeF(216, 114),
    "us": QSizeF(216, 114),
    "legend": QSizeF(212, 114),
    "sand": QSizeF(110, 180),
    **{name: QSizeF(SLOT * across + 12, SLOT * 12 / across + 76) for name, across in SHELVES.items()},
}
_LARGEST_SCALE = 1.9
_WIDEST_GAP = 24


class Plan:
    """The larger parts are named in `_SIZES`. Any other is a button."""

    def __init__(self, *rows: str) -> None:
        self._rows = [{name: _SIZES.get(name, BUTTON) for name in row.split()} for row in rows if row.strip()]
        self.size = QSizeF(max(map(_width, self._rows)), sum(map(_height, self._rows)))

    def without(self, part: str) -> "Plan":
        return Plan(*(" ".join(name for name in row if name != part) for row in self._rows))

    def scale_in(self, area: QRectF) -> float:
        return min(_LARGEST_SCALE, area.width() / self.size.width(), area.height() / self.size.height())

    def places(self, area: QRectF, scale: float) -> dict[str, QRectF]:
        """In the middle of the area, with some of the spare room between them."""
        widest = _WIDEST_GAP * scale
        across = min(widest, *((area.width() - _width(row) * scale) / (len(row) + 1) for row in self._rows))
        down = min(widest, (area.height() - self.size.height() * scale) / (len(self._rows) + 1))
        places = {}
        top = area.center().y() - (self.size.height() * scale + down * (len(self._rows) - 1)) / 2
        for row in self._rows:
            left = area.center().x() - (_width(row) * scale + across * (len(row) - 1)) / 2
            for name, size in row.items():
                middle = QPointF(left + size.width() * scale / 2, top + _height(row) * scale / 2)
                places[name] = around(middle, size.width() * scale, size.height() * scale)
                left += size.width() * scale + across
            top += _height(row) * scale + down
        return places


def _width(row: dict[str, QSizeF]) -> float:
    return sum(size.width() for size in row.values())


def _height(row: dict[str, QSizeF]) -> float:
    return max(size.height() for size in row.values())


TALLY_COLUMN = Plan("card", "sand", "shelf3")
TALLY_STRIP = Plan("card sand shelf6")
TALLIES = (TALLY_COLUMN, Plan("card sand", "shelf4"), Plan("card sand", "shelf6"), TALLY_STRIP)

# A button is named for the command of its key. "Them" and "us" are each side's face, and what it says.
ONE_ROW = Plan("them us mine not-mine you-go fold")
TWO_ROWS = Plan("them us", "mine not-mine you-go fold")
TWO_COLUMNS = Plan("them", "us", "mine not-mine", "you-go fold")
SIGNALS = (Plan("them", "us", "mine not-mine you-go", "fold"), TWO_COLUMNS, TWO_ROWS, ONE_ROW)
# With the routes. Each keeps its place while the others come and go.
CHOICES = (
    Plan("earlier later", "routes ready", "legend"),
    Plan("earlier later routes ready", "legend"),
    Plan("earlier later routes ready legend"),
)
