"""What a leaf is printed with. All is in the leaf's own units, so the screen and a PDF get the same."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPolygonF, QTextLayout, QTextOption

from boardgames_gui.stage import art, theme

LEAF = QSizeF(680, 620)
BODY = QRectF(40, 30, 600, 546)  # inside the margins
MIDDLE = BODY.width() / 2
SCENE_SHAPE = 300 / 640

BINDINGS = "#B5372F", "#2F6A9E"  # a volume's cover, and its headings
EDGES, WASH, FADED, GILT = "#DCC9A0", "#EFE1C0", "#857450", "#C9962E"

Mark = Callable[[QPainter], object]


class Block(NamedTuple):
    """Something that is never split between leaves. Its marks start at its own corner."""

    height: float
    marks: Sequence[Mark]
    spoken: str = ""
    alone: Callable[[], "Block"] | None = None  # the same made larger, for a leaf that has nothing else


class Leaf(NamedTuple):
    blocks: Sequence[tuple[float, Block]]  # each with its top
    chapter: int = 0
    foot: Block | None = None

    @property
    def speeches(self) -> list[tuple[QRectF, str]]:
        return [
            (QRectF(BODY.left(), top, BODY.width(), block.height), block.spoken)
            for top, block in self.blocks
            if block.spoken
        ]

    def paint(self, painter: QPainter) -> None:
        for top, block in (*self.blocks, *([(BODY.bottom() + 10, self.foot)] if self.foot else [])):
            painter.save()
            painter.translate(BODY.left(), top)
            for mark in block.marks:
                mark(painter)
            painter.restore()


class Words:
    """Plain text, broken into lines. It is a Mark."""

    def __init__(
        self,
        text: str,
        size: int,
        at: QPointF,
        width: float,
        colour: str = theme.OUTLINE,
        bold: bool = False,
        centred: bool = False,
        indent: float = 0,  # of the first two lines, to make room for a large initial
    ) -> None:
        font = theme.font(size, bold)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that it scales evenly
        font.setFeature(QFont.Tag("liga"), 0)  # or a PDF could not be searched for "fire"
        option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        self._layout, self._colour, self.at = QTextLayout(text, font), colour, at
        self._layout.setTextOption(option)
        self.height = self.width = 0.0
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            left = indent if line.lineNumber() < 2 else 0
            line.setLineWidth(width - left)
            line.setPosition(QPointF(left, self.height))
            self.height += size * (1.2 if bold else 1.34)
            self.width = max(self.width, line.naturalTextWidth())
        self._layout.endLayout()

    @property
    def bottom(self) -> float:
        return self.at.y() + self.height

    def __call__(self, painter: QPainter) -> None:
        painter.setPen(QColor(self._colour))
        self._layout.draw(painter, self.at)


def heading(
    text: str, size: int, top: float, colour: str, lines: int = 1, across: QRectF | None = None
) -> Words:
    """Centred, and made smaller until it takes no more room than so many lines."""
    left, width = (across.left(), across.width()) if across else (0, BODY.width())
    for smaller in range(size, 5, -1):
        words = Words(text, smaller, QPointF(left, top), width, colour, bold=True, centred=True)
        if words.height <= lines * size * 1.21:
            break
    return words


def drawing(name: str, box: QRectF, opacity: float = 1) -> Mark:
    def paint(painter: QPainter) -> None:
        painter.save()
        painter.setOpacity(opacity)
        art.paint(painter, name, box)
        painter.restore()

    return paint


def plate(box: QRectF, fill: str | None, radius: float, edge: str | None = None, line: float = 2) -> Mark:
    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(edge), line) if edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, radius, radius)

    return paint


def flourish(y: float, reach: float = 90, colour: str = GILT) -> Mark:
    """A rule that tapers both ways from three diamonds."""

    def paint(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        shapes = [[(x - r, 0.0), (x, -r), (x + r, 0.0), (x, r)] for x, r in ((-15, 3.5), (0, 6), (15, 3.5))]
        shapes += [[(way * 26, -1.4), (way * reach, 0), (way * 26, 1.4)] for way in (-1, 1)]
        for shape in shapes:
            painter.drawPolygon(QPolygonF([QPointF(MIDDLE + across, y + down) for across, down in shape]))

    return paint


def scene_box(top: float, width: float) -> QRectF:
    return QRectF(MIDDLE - width / 2, top, width, width * SCENE_SHAPE)
