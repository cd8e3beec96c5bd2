"""A card: its name, picture, cost, numbers and text, as far as its size allows."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.sentences import Translator
from boardgames_gui.games.mice_and_mystics.card_faces import CardFace
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, around

SHAPE = 0.72  # upright, its width over its height
_MARGIN = 6  # for the glow of one that can be played
_HAS_NAME_FROM, HAS_TEXT_FROM = 92, 190  # in width
COLOURS = {
    "weapon": "#D9644A", "armour": "#5B8FC7", "accessory": "#3FA89A", "scroll": "#9670CF", "trick": "#6FAE4E",
    "event": "#8C8496", "party": "#D98BB0", "ability": "#E0A030", "knack": "#C9803A", "thing": "#A58457",
    "hero": "#4C9F70", "minion": "#A83E4C", "encounter": "#6B4A86",
}  # fmt: skip


class CardItem(Item):
    def __init__(self, tr: Translator) -> None:
        super().__init__(1, 1)
        self._tr = tr
        self.face: CardFace | None = None
        self.glows = False

    def show_face(self, face: CardFace, glows: bool = False) -> None:
        if (face, glows) != (self.face, self.glows):
            self.face, self.glows = face, glows
            self.update()

    def draw(self, painter: QPainter) -> None:
        if not (face := self.face):
            return
        card, colour = self.box.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN), QColor(COLOURS[face.sort])
        is_wide = card.width() > card.height()
        unit = min(card.width(), card.height() * (0.8 if is_wide else SHAPE)) / 100
        if self.glows:
            ink.plate(painter, self.box, "#FFE98A", 8 * unit + _MARGIN, None)
        ink.plate(painter, card, colour, 8 * unit)
        if card.width() < _HAS_NAME_FROM:
            ink.plate(painter, card.adjusted(5, 5, -5, -5), theme.PARCHMENT, 5 * unit, None)
            return ink.icon(painter, face.picture, card.center(), card.width() - 12)
        has_text = card.width() >= HAS_TEXT_FROM
        head = QRectF(card.left(), card.top(), card.width(), max(34, 18 * unit) if has_text else 36 * unit)
        ink.words(
            painter,
            head.adjusted(4, 0, -4, 0),
            self._tr(face.name),
            max(24, 11.5 * unit) if has_text else 17 * unit,
            "#FFFFFF",
        )
        body = card.adjusted(4 * unit, head.height(), -4 * unit, -4 * unit)
        ink.plate(painter, body, theme.PARCHMENT, 5 * unit, None)
        window, rest = QRectF(body), QRectF(body)
        if has_text and is_wide:
            window.setWidth(body.width() * 0.36)
            rest.setLeft(window.right())
        elif has_text:
            window.setHeight(body.height() * (0.42 if face.numbers else 0.5))
            rest.setTop(window.bottom())
        ink.plate(painter, window.adjusted(3, 3, -3, -3), theme.tint(colour.name(), 60), 4 * unit, None)
        ink.icon(painter, face.picture, window.center(), min(window.width(), window.height()) * 0.92)
        if has_text:
            self._draw_text(painter, face, rest.adjusted(3 * unit, unit, -3 * unit, -unit), unit)
        _draw_corners(painter, face, window, max(42, 22 * unit) if has_text else 36 * unit)

    def _draw_text(self, painter: QPainter, face: CardFace, place: QRectF, unit: float) -> None:
        if face.numbers:
            place.setTop(place.top() + 2 * unit)
            step = min(place.width() / len(face.numbers), 30 * unit)
            for number, (shown, value) in enumerate(face.numbers):
                x = place.center().x() + step * (number - (len(face.numbers) - 1) / 2)
                at = QPointF(x, place.top() + 8 * unit)
                ink.icon(painter, shown, at - QPointF(step * 0.22, 0), step * 0.56)
                ink.words(
                    painter,
                    around(at + QPointF(step * 0.24, 0), step * 0.6, step),
                    str(value),
                    step * 0.52,
                    theme.OUTLINE,
                )
            place.setTop(place.top() + 16 * unit)
        ink.words(
            painter, place, self._tr(face.text), min(32, max(26, 9.5 * unit)), theme.OUTLINE, bold=False
        )


def _draw_corners(painter: QPainter, face: CardFace, window: QRectF, size: float) -> None:
    if face.corner:
        ink.icon(painter, face.corner, window.bottomRight() - QPointF(size, size) * 0.45, size * 0.9)
    if face.cost:
        pill = QRectF(window.left(), window.bottom() - size * 0.85, size * 1.45, size * 0.85)
        ink.plate(painter, pill, theme.NIGHT, size * 0.4, None)
        ink.icon(painter, picture("cheese"), pill.center() + QPointF(size * 0.27, 0), size * 0.75)
        ink.words(
            painter,
            around(pill.center() - QPointF(size * 0.38, 0), size * 1.2),
            str(face.cost),
            size * 0.66,
            theme.GOLD,
        )
