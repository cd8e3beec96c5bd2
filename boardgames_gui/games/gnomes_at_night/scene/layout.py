"""Where everything lies: in a wide scene for a whole screen, or a narrow one for half of it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.stage.items import around

BUTTONS = 10


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    maze: QRectF
    card: QPointF
    sand: QPointF
    clock: QPointF
    score: QPointF
    buttons: QRectF
    across: int  # buttons in a row

    def button(self, index: int) -> QRectF:
        """Of ten: the five sayings, then the four ways and pointing."""
        row, column = divmod(index, 5) if self.across == 5 else divmod(index, 5)[::-1]
        width, height = self.buttons.width() / self.across, self.buttons.height() / (BUTTONS / self.across)
        centre = self.buttons.topLeft() + QPointF((column + 0.5) * width, (row + 0.5) * height)
        return around(centre, min(width, height) - 10)

    @property
    def legend(self) -> list[QPointF]:
        area = self.buttons
        if self.across == 5:
            return [QPointF(area.left() + 130, area.top() + 30 + 46 * line) for line in range(3)]
        return [QPointF(area.center().x(), area.top() + 60 + 60 * line) for line in range(3)]

    def cell(self, cell: int, size: int, share: float = 1) -> QRectF:
        side = self.maze.width() / size
        return around(
            self.maze.topLeft() + QPointF(cell % size + 0.5, cell // size + 0.5) * side, side * share
        )


WIDE = Layout(
    1370,
    920,
    QRectF(272, 84, 796, 796),
    QPointF(122, 150),
    QPointF(62, 400),
    QPointF(176, 400),
    QPointF(122, 540),
    QRectF(1106, 76, 260, 820),
    2,
)
NARROW = Layout(
    720,
    1290,
    QRectF(34, 346, 652, 652),
    QPointF(118, 140),
    QPointF(310, 110),
    QPointF(470, 80),
    QPointF(540, 180),
    QRectF(4, 1036, 712, 254),
    5,
)
