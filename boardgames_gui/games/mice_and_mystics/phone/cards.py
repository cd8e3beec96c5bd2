"""Cards as a phone paints them: small in the hand, and with their words on a page."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.sentences import Translator
from boardgames_gui.games.mice_and_mystics.card_faces import CardFace
from boardgames_gui.games.mice_and_mystics.leaf import Laid
from boardgames_gui.games.mice_and_mystics.look_ups import LookUp
from boardgames_gui.games.mice_and_mystics.phone.slates import (
    LEGIBLE,
    fits,
    inset,
    size_of,
    square_picture,
    write,
)
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.card_item import COLOURS
from boardgames_gui.games.mice_and_mystics.scene.layout import cut_foot, cut_left, cut_top
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around
from boardgames_gui.stage.layout import grid

_BRIGHT = "#FFE98A"


def paint_small(painter: QPainter, box: QRectF, tr: Translator, face: CardFace, glows: bool = False) -> None:
    """It has its name where there is room to read it."""
    if glows:
        ink.plate(painter, inset(box, 0.5), _BRIGHT, 9, None)
    card, name = inset(box, 3 if glows else 2), tr(face.name)
    ink.plate(painter, card, COLOURS[face.sort], 7, line=1)
    needed = size_of(name, box.width() - 8, LEGIBLE, bold=True)
    if needed.width() <= box.width() - 8 and needed.height() <= box.height() - 42:
        write(
            painter,
            around(cut_top(card, needed.height()).center(), needed.width(), needed.height()),
            name,
            LEGIBLE,
            "#FFFFFF",
            bold=True,
        )
        card.setTop(card.top() - 3)
    ink.plate(painter, window := inset(card, 3), theme.PARCHMENT, 5, None)
    _paint_window(painter, window, face)


def paint_open(painter: QPainter, box: QRectF, tr: Translator, laid: Laid) -> None:
    face, card, text = laid.face, inset(box, 2), tr(laid.face.text)
    ink.plate(painter, card, COLOURS[face.sort], 8, theme.GOLD if laid.control else theme.OUTLINE, 1.5)
    is_tall, is_roomy = card.height() > 0.8 * card.width(), card.width() > 200 and card.height() > 150
    rest, head = inset(card, 3), 30 if is_roomy else 15
    name = tr("{name}: {text}", name=face.name, text=laid.note) if laid.note else tr(face.name)
    if is_tall:
        title = cut_top(rest, head)
        words = size_of(text, rest.width() - 8, 17 if is_roomy else LEGIBLE).height() + 8
        spare = rest.height() - words - (30 if face.numbers else 0) - (30 if laid.under else 0)
        ink.plate(painter, rest, theme.PARCHMENT, 6, None)
        window = cut_top(rest, max(40, min(spare, rest.height() * 0.62)))
    else:
        lines = head + 22 * (bool(face.numbers) + bool(laid.under))
        has_spare = fits(text, rest.adjusted(rest.width() * 0.34, lines, 0, 0), 14)
        window = cut_left(rest, min(rest.height(), rest.width() * (0.32 if has_spare else 0.16)))
        cut_left(rest, 2)
        title = cut_top(rest, head if fits(name, QRectF(0, 0, rest.width(), head), bold=True) else 33)
        for part in (window, rest):
            ink.plate(painter, part, theme.PARCHMENT, 6, None)
    write(painter, title, name, 20 if is_roomy else 13, "#FFFFFF", bold=True)
    _paint_window(painter, window, face)
    _paint_facts(painter, rest.adjusted(2, 0, -2, 0), laid, text, is_roomy)


def _paint_facts(painter: QPainter, rest: QRectF, laid: Laid, text: str, is_roomy: bool) -> None:
    line = 30 if is_roomy else 18
    if numbers := laid.face.numbers:
        row = cut_top(rest, line)
        row = around(row.center(), min(row.width(), 2 * line * len(numbers)), line)
        for (shown, value), place in zip(numbers, grid(row, len(numbers), 1), strict=True):
            square_picture(painter, shown, cut_left(place, place.width() * 0.52))
            write(painter, place, str(value), line * 3 // 4, theme.OUTLINE, bold=True)
    if laid.under:
        row = cut_foot(rest, min(34, max(18, rest.height() - 18)))
        row = around(row.center(), min(row.width(), row.height() * len(laid.under)), row.height())
        for face, place in zip(laid.under, grid(row, len(laid.under), 1), strict=True):
            square_picture(painter, face.picture, place)
    opens = laid.control is not None and isinstance(laid.control.id, LookUp)
    is_own_knack = laid.face.sort == "hero" and not (laid.control or laid.note)  # which is in the hand too
    if fits(text, rest) or not (opens or is_own_knack):  # those have their words a tap away
        write(painter, rest, text, 18 if is_roomy else 14, theme.OUTLINE)


def _paint_window(painter: QPainter, window: QRectF, face: CardFace) -> None:
    square_picture(painter, face.picture, inset(window, 1))
    if face.corner:
        ink.icon(painter, face.corner, window.bottomRight() - QPointF(7, 8), 15)
    if face.cost:
        pill = QRectF(window.left(), window.bottom() - 16, 27, 16)
        ink.plate(painter, pill, theme.NIGHT, 7, None)
        write(painter, cut_left(pill, 12), str(face.cost), LEGIBLE, theme.GOLD, bold=True)
        square_picture(painter, picture("cheese"), inset(pill, 1))
