"""Each mouse's hearts, cheese and player, always in view."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Translator
from boardgames_gui.games.mice_and_mystics.pictures import picture, portrait
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene


class PartyPanels:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        self._tr, self._place = scene.props.tr, place
        self._pool = Pool(scene, ink.Panel, z=2)
        self.mice: dict[str, ink.Panel] = {}  # by id

    def show(self, frame: Frame[View]) -> None:
        board = frame.view.board
        self.mice = dict(zip((m.id for m in board.party), self._pool.take(len(board.party)), strict=True))
        for mouse, place in zip(board.party, grid(self._place, max(4, len(board.party)), 1, 4), strict=False):
            chair, is_free = frame.chairs[mouse.seat or 0], bool(mouse.space) or board.phase == "party"
            facts = (
                mouse.id,
                mouse.wounds,
                mouse.poison,
                mouse.cheese,
                mouse.conditions,
                is_free,
                chair,
                place,
            )
            paint = partial(_paint, tr=self._tr, board=board, mouse=mouse, chair=chair, is_free=is_free)
            is_active = board.turn is not None and board.turn.mouse == mouse.id
            self.mice[mouse.id].cover(place)
            self.mice[mouse.id].show_facts(facts, paint, theme.GOLD if is_active else theme.RAISED)

    def purse_of(self, mouse_id: str) -> QPointF:
        return _purse(self.mice[mouse_id].place) if mouse_id in self.mice else self._place.center()


def badges_of(board: Board, mouse: Figure) -> tuple[str, ...]:
    return (*["horseshoe"] * (mouse.seat in board.lucky), *mouse.conditions)


def hearts_of(board: Board, mouse: Figure) -> tuple[str, ...]:
    """Their pictures."""
    if not mouse.space and board.phase != "party":
        return ("captured",)
    whole, lost = board.life(mouse) - mouse.wounds, mouse.wounds - mouse.poison
    return ("heart",) * whole + ("heart-poison",) * mouse.poison + ("heart-empty",) * lost


def _purse(place: QRectF) -> QPointF:
    return QPointF(place.left() + place.width() * 0.76, place.top() + place.height() * 0.2)


def _paint(
    painter: QPainter, place: QRectF, tr: Translator, board: Board, mouse: Figure, chair: Chair, is_free: bool
) -> None:
    width, height = place.width(), place.height()
    size = min(width * 0.55, height * 0.52)
    face = place.topLeft() + QPointF(width * 0.32, height * 0.31)
    painter.setOpacity(1 if is_free else 0.35)
    ink.icon(painter, portrait(board, mouse.kind), face, size)
    painter.setOpacity(1)
    for number, badge in enumerate(badges_of(board, mouse)):
        ink.icon(painter, picture(badge), face + QPointF(22 * number - size * 0.36, size * 0.36), 36)
    ink.icon(painter, picture("cheese"), _purse(place), 40)
    ink.words(painter, around(_purse(place) + QPointF(0, 37), 60, 44), str(mouse.cheese), 32, theme.GOLD)
    line = QRectF(place.left() + 38, place.top() + height * 0.57, width - 44, 30)
    ink.icon(painter, chair.picture, QPointF(place.left() + 24, line.center().y()), 30)
    ink.words(painter, line, tr(board.name_of(mouse)), 23, theme.SEAT_TEXT[chair.colour])
    hearts = hearts_of(board, mouse)
    step = min(32, (width - 22) / len(hearts))
    for number, name in enumerate(hearts):
        at = QPointF(
            place.center().x() + step * (number - (len(hearts) - 1) / 2), place.top() + height * 0.85
        )
        ink.icon(painter, picture(name), at, min(36, step + 8))
