"""What is always in view: the track, the wheel and the pages, the goal, the mice and the map."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Translator, authored, lines
from boardgames_gui.games.mice_and_mystics import board_controls
from boardgames_gui.games.mice_and_mystics.board_controls import OnTheTrack
from boardgames_gui.games.mice_and_mystics.leaves import AMouse
from boardgames_gui.games.mice_and_mystics.pictures import picture, portrait
from boardgames_gui.games.mice_and_mystics.rules.board import WHEEL_HOLDS, Board, Figure, Pin, TrackCard
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.layout import GOAL, MAP, PARTY, TIME, TRACK
from boardgames_gui.games.mice_and_mystics.scene.room import FRAMES
from boardgames_gui.games.mice_and_mystics.words import tally_text
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Item, Paragraph, Plate, around, pen
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import Spot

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


class Panels:
    def __init__(self, scene: BoardScene[View, Event]) -> None:
        self._scene = scene
        self._track, self._time, self._map = (scene.add(Panel(place), z=2) for place in (TRACK, TIME, MAP))
        scene.add(Plate(theme.PARCHMENT, theme.GOLD, 16), z=2).cover(GOAL.adjusted(2, 0, -2, 0))
        self._goal = scene.add(Paragraph(GOAL.adjusted(14, 4, -14, -4), 26, theme.OUTLINE), z=3)
        self._pool = Pool(scene, lambda: Panel(PARTY), z=2)
        self.mice: dict[str, Panel] = {}  # by id

    def show(self, frame: Frame[View], seat: Seat | None) -> list[Spot]:
        board, tr = frame.view.board, self._scene.props.tr
        self.show_track(board)
        self._time.show_facts(
            (board.wheel, board.page, board.end_page), partial(paint_time, tr=tr, board=board)
        )
        self._map.show_facts((board.pins, board.face.id), partial(paint_map, tr=tr, board=board))
        self._goal.say(
            tr(lines(authored(board.goal.text), tally_text(*board.tally) if board.tally else None))
        )
        self._show_mice(frame)
        return [
            self._scene.spot_for(seat, control, self._place_of(board, control.id))
            for control in board_controls.on_the_panels(board)
        ]

    def show_track(self, board: Board) -> None:
        self._track.show_facts((board.track, board.active), partial(paint_track, board=board))

    def purse_of(self, mouse_id: str) -> QPointF:
        return cheese_place(self.mice.get(mouse_id, self._time).place)

    def _show_mice(self, frame: Frame[View]) -> None:
        board = frame.view.board
        height = PARTY.height() / max(4, len(board.party))
        self.mice = dict(
            zip((mouse.id for mouse in board.party), self._pool.take(len(board.party)), strict=True)
        )
        for number, mouse in enumerate(board.party):
            panel, chair = self.mice[mouse.id], frame.chairs[mouse.seat or 0]
            place = QRectF(PARTY.left(), PARTY.top() + height * number, PARTY.width(), height)
            is_active = board.active is not None and board.active.kind == mouse.kind
            facts = mouse.kind, mouse.seat, mouse.wounds, mouse.poison, mouse.cheese, mouse.conditions
            panel.cover(place)
            panel.show_facts(
                (*facts, _is_free(board, mouse), chair, height),
                partial(
                    paint_mouse, tr=self._scene.props.tr, place=place, board=board, mouse=mouse, chair=chair
                ),
                theme.GOLD if is_active else None,
            )

    def _place_of(self, board: Board, control: Hashable) -> QRectF:
        if isinstance(control, OnTheTrack):
            return track_place(board, control.place)
        panel = self.mice[control.hero] if isinstance(control, AMouse) else self._time
        return panel.place.adjusted(8, 8, -8, -8)


def _is_free(board: Board, mouse: Figure) -> bool:
    return bool(mouse.space) or board.phase == "party"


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


def paint_time(painter: QPainter, tr: Translator, board: Board) -> None:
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
        tr("Page {page} of {pages}", page=board.page, pages=board.end_page),
        23,
    )


def paint_mouse(
    painter: QPainter, tr: Translator, place: QRectF, board: Board, mouse: Figure, chair: Chair
) -> None:
    left, upper, lower = place.left(), place.center().y() - 20, place.center().y() + 18
    is_free = _is_free(board, mouse)
    painter.setOpacity(1 if is_free else 0.4)
    _icon(
        painter,
        portrait(board, mouse.kind),
        QPointF(left + 52, place.center().y()),
        min(88, place.height() - 10),
    )
    painter.setOpacity(1)
    if mouse.seat in board.lucky:
        _icon(painter, picture("horseshoe"), QPointF(left + 84, lower + 8), 40)
    _words(painter, QRectF(left + 100, upper - 18, 130, 36), tr(board.name_of(mouse)), 27)
    _icon(painter, chair.picture, QPointF(left + 256, upper), 32)
    _words(
        painter, QRectF(left + 276, upper - 16, 160, 32), tr(chair.label), 22, theme.SEAT_TEXT[chair.colour]
    )
    hearts = ["heart"] * (board.life(mouse) - mouse.wounds) + ["heart-poison"] * mouse.poison
    hearts += ["heart-empty"] * (mouse.wounds - mouse.poison)
    for number, name in enumerate(
        (*hearts, *mouse.conditions) if is_free else (*mouse.conditions, "captured")
    ):
        _icon(painter, picture(name), QPointF(left + 122 + 34 * number, lower), 38)
    _icon(painter, picture("cheese"), cheese_place(place), 42)
    _words(painter, around(cheese_place(place) + QPointF(42, 0), 46), str(mouse.cheese), 29, theme.GOLD)


def cheese_place(panel: QRectF) -> QPointF:
    return QPointF(panel.right() - 76, panel.center().y() + 18)


def paint_map(painter: QPainter, tr: Translator, board: Board) -> None:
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
        _words(painter, place(pin), tr(authored(pin.name)), min(22, int(height) - 5), theme.OUTLINE)
