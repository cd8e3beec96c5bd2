"""What is always in view: the track, the wheel and the pages, the goal, the mice and the map."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.mice_and_mystics.rules.board import WHEEL_HOLDS, Figure, Pin, Board, TrackCard
from boardgames_gui.games.mice_and_mystics.scene.layout import MAP, TIME, TRACK, picture, portrait
from boardgames_gui.games.mice_and_mystics.scene.room import FRAMES
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Item, around, pen

WHEEL = QPointF(TIME.left() + 60, TIME.center().y())
_CENTRED = Qt.AlignmentFlag.AlignCenter


class Panel(Item):
    """It is drawn again only when the facts that it shows change."""

    def __init__(self, place: QRectF) -> None:
        super().__init__(1, 1)
        self.cover(place)
        self.marks: object = None
        self._paint: Callable[[QPainter], None] = lambda painter: None
        self._edge: str | None = None

    def show_facts(self, facts: object, paint: Callable[[QPainter], None], edge: str | None = None) -> None:
        if (facts, edge) != self.marks:
            self.marks, self._paint, self._edge = (facts, edge), paint, edge
            self.update()

    def draw(self, painter: QPainter) -> None:
        painter.setPen(pen(self._edge or theme.RAISED, 5 if self._edge else 2))
        painter.setBrush(QColor(theme.PANEL))
        painter.drawRoundedRect(self.box.adjusted(3, 3, -3, -3), 16, 16)
        painter.translate(-self.pos())
        self._paint(painter)


def _icon(painter: QPainter, name: str, at: QPointF, size: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    place = around(at, size)
    drawn = art.pixmap(name, painter.deviceTransform().mapRect(place).size().toSize(), 1)
    painter.drawPixmap(place, drawn, QRectF(drawn.rect()))


def _words(painter: QPainter, place: QRectF, text: str, pixels: int, colour: str = theme.PARCHMENT) -> None:
    painter.setFont(theme.font(pixels))
    painter.setPen(QColor(colour))
    painter.drawText(
        place,
        _CENTRED,
        painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(place.width())),
    )


def track_place(board: Board, index: int) -> QRectF:
    step = min(92, (TRACK.width() - 16) / max(1, len(board.track)))
    return around(QPointF(TRACK.left() + 8 + step * (index + 0.5), TRACK.center().y()), min(76, step))


def boss_hearts(board: Board, card: TrackCard) -> int:
    return (
        0
        if card.boss_card is None
        else board.book.minions[card.kind].cards[card.boss_card].life - card.wounds
    )


def paint_track(painter: QPainter, board: Board) -> None:
    for index, card in enumerate(board.track):
        place, active = track_place(board, index), bool(board.active and card.is_same(board.active))
        if active:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.GOLD))
            painter.drawRoundedRect(place.adjusted(-5, -2, 5, 2), 14, 14)
        painter.setOpacity(0.4 if card.has_acted and not active else 1)
        _icon(painter, portrait(board, card.kind), place.center(), place.width())
        for heart in range(boss_hearts(board, card)):
            _icon(painter, picture("heart"), place.bottomLeft() + QPointF(13 + 18 * heart, -12), 28)
        painter.setOpacity(1)


def paint_time(painter: QPainter, board: Board) -> None:
    for wedge in range(WHEEL_HOLDS):
        painter.setPen(pen(theme.OUTLINE if wedge < board.wheel else theme.RAISED, 3))
        painter.setBrush(QColor(theme.GOLD if wedge < board.wheel else theme.NIGHT))
        painter.drawPie(around(WHEEL, 96), (90 - 60 * wedge) * 16, -60 * 16)
    _icon(painter, picture("cheese"), WHEEL, 40)
    step = min(62, 312 / max(1, board.end_page))
    for page in range(1, board.end_page + 1):
        at = QPointF(TIME.left() + 120 + step * (page - 0.5), TIME.top() + 44)
        painter.setOpacity(0.3 if page < board.page else 1)
        _icon(painter, picture("end-page" if page == board.end_page else "page"), at, step + 4)
        painter.setOpacity(1)
        if page == board.page:
            _icon(painter, picture("hourglass-marker"), at, 66)
    _words(
        painter,
        QRectF(TIME.left() + 116, TIME.top() + 78, 320, 30),
        f"Page {table.page} of {table.end_page}",
        23,
    )


def paint_mouse(painter: QPainter, place: QRectF, board: Board, mouse: Figure, chair: Chair) -> None:
    left, upper, lower = place.left(), place.center().y() - 20, place.center().y() + 18
    is_free = bool(mouse.space) or board.phase == "party"
    painter.setOpacity(1 if is_free else 0.4)
    _icon(
        painter,
        portrait(board, mouse.kind),
        QPointF(left + 52, place.center().y()),
        min(88, place.height() - 10),
    )
    painter.setOpacity(1)
    _words(painter, QRectF(left + 100, upper - 18, 130, 36), mouse.name, 27)
    _icon(painter, chair.picture, QPointF(left + 256, upper), 32)
    _words(painter, QRectF(left + 276, upper - 16, 160, 32), chair.title, 22, theme.SEAT_TEXT[chair.colour])
    hearts = ["heart"] * (board.life(mouse) - mouse.wounds) + ["heart-poison"] * mouse.poison
    hearts = (hearts + ["heart-empty"] * (mouse.wounds - mouse.poison)) if is_free else []
    for number, name in enumerate((*hearts, *mouse.conditions, *["captured"] * (not is_free))):
        _icon(painter, picture(name), QPointF(left + 122 + 34 * number, lower), 38)
    _icon(painter, picture("cheese"), cheese_place(place), 42)
    _words(painter, around(cheese_place(place) + QPointF(42, 0), 46), str(mouse.cheese), 29, theme.GOLD)


def cheese_place(panel: QRectF) -> QPointF:
    return QPointF(panel.right() - 76, panel.center().y() + 18)


def paint_map(painter: QPainter, board: Board) -> None:
    """Each tile that has been seen, with its castle face above its tunnels."""
    across, down = [pin.column for pin in board.pins] or [0], [pin.row for pin in board.pins] or [0]
    left, top, columns, rows = (
        min(across),
        min(down),
        max(across) - min(across) + 1,
        max(down) - min(down) + 1,
    )
    width, height = min(210, (MAP.width() - 20) / columns), (MAP.height() - 20) / rows / 2

    def place(pin: Pin) -> QRectF:
        y = MAP.top() + 10 + height * (2 * (pin.row - top) + (pin.level == "tunnels"))
        return QRectF(
            MAP.center().x() + width * (pin.column - left - columns / 2), y, width, height
        ).adjusted(3, 1, -3, -1)

    for pin in board.pins:
        here = pin.room == board.face.id
        painter.setPen(pen("#FFFFFF" if here else theme.OUTLINE, 4 if here else 2))
        painter.setBrush(QColor(FRAMES[pin.level]).lighter(125 if here else 85))
        painter.drawRoundedRect(place(pin), 8, 8)
        _words(painter, place(pin), pin.name, min(22, int(height) - 5), theme.OUTLINE)
