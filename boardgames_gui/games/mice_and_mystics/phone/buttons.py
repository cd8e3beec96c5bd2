"""A phone's buttons, and the panel of its mouse."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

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
from boardgames_gui.games.mice_and_mystics.scene.layout import cut_foot, cut_left, cut_top
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around


def paint_button(
    painter: QPainter,
    box: QRectF,
    shown: str,
    text: str,
    fill: str = theme.RAISED,
    edge: str | None = theme.GOLD,
) -> None:
    """Its words are beside its picture or under it; or left out, if they would be too small to read."""
    ink.plate(painter, inset(box, 2), fill, 9, edge, 1.5)
    rest, colour = inset(box, 4), theme.OUTLINE if fill == theme.GOLD else theme.PARCHMENT
    if box.width() > 2.1 * box.height():
        side = min(rest.height(), 44)
        rest = around(
            rest.center(), min(rest.width(), side + size_of(text, 999, 17, True).width() + 12), rest.height()
        )
        square_picture(painter, shown, inset(cut_left(rest, side), 2))
        return write(painter, rest, text, 17, colour, bold=True)
    lines = size_of(text, rest.width() + 2, LEGIBLE).height() - 2
    words = cut_foot(QRectF(rest), lines).adjusted(-1, 0, 1, 0)
    if text and rest.height() - lines >= 20 and fits(text, words):
        write(painter, words, text, LEGIBLE, colour, bold=fits(text, words, bold=True))
        rest.setBottom(words.top())
    square_picture(painter, shown, rest)


def paint_mouse(
    painter: QPainter,
    box: QRectF,
    face: str,
    name: str,
    hearts: tuple[str, ...],
    cheese: int,
    badges: tuple[str, ...],
    colour: str,
) -> None:
    ink.plate(painter, inset(box, 2), theme.PANEL, 9, theme.SEAT_COLOURS[colour], 1.5)
    rest = inset(box, 4)
    square_picture(painter, face, portrait := cut_left(rest, rest.height()))
    for number, badge in enumerate(badges):
        ink.icon(painter, picture(badge), portrait.bottomLeft() + QPointF(7 + 12 * number, -7), 17)
    is_wide = rest.width() > 230
    line = cut_left(rest, rest.width() * 0.5) if is_wide else cut_top(rest, rest.height() / 2)
    write(painter, cut_left(line, line.width() * 0.6), name, 18, theme.SEAT_TEXT[colour], bold=True)
    square_picture(painter, picture("cheese"), cut_left(line, min(30, line.width() / 2)))
    write(painter, cut_left(line, min(26, line.width())), str(cheese), 20, theme.GOLD, bold=True)
    step = min(26, rest.height() + 2, rest.width() / len(hearts))
    for number, heart in enumerate(hearts):
        ink.icon(
            painter, picture(heart), rest.center() + QPointF(step * (number - (len(hearts) - 1) / 2), 0), step
        )
