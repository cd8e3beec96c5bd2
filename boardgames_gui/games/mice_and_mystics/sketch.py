"""The picture of a set-up: the storybook, open at the chapter, with the party in front of it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Translator
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.files import (
    CHAPTERS,
    VOLUMES,
    shipped_book,
    shipped_chapter,
)
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules.state import UNNAMED
from boardgames_gui.games.mice_and_mystics.showcase import Spread, own_cover
from boardgames_gui.games.mice_and_mystics.storybook.ink import BINDINGS, EDGES, FADED
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Caption, Item, Plate, around
from boardgames_gui.stage.sketching import (
    LEAST_ROOM,
    Drawing,
    Stops,
    Subject,
    decoded,
    on_the_picture,
    paint_item,
    zoom_into,
)

_PAGE = QRectF(22, 16, 556, 356)
_SCENE = QRectF(54, 48, 492, 231)
_NUMBERS, _STEP = QPointF(346, 303), QPointF(40, 43)  # a row for each volume


def draw(subject: Subject) -> Drawing | None:
    number, spread = subject.options.get("chapter"), decoded(subject.sketch, Spread)
    if not spread and isinstance(number, int) and number in CHAPTERS:
        spread = Spread(shipped_chapter(number).picture, ())
    return partial(_paint, spread=spread, number=number, tr=subject.props.tr) if spread else None


def _paint(painter: QPainter, room: QRectF, spread: Spread, number: Value, tr: Translator) -> Stops:
    def put(item: Item, place: QRectF) -> None:
        item.cover(place)
        paint_item(painter, item)

    art.paint(painter, picture("table"), room, cover=True)
    zoom_into(painter, QRectF(QPointF(), LEAST_ROOM), room)
    open_at = next((place for place, volume in enumerate(VOLUMES) if number in volume.chapters), 0)
    put(Plate(BINDINGS[open_at], theme.OUTLINE, 20), _PAGE.adjusted(-16, -10, 16, 22))
    put(Plate(EDGES, theme.OUTLINE, 12, 3), _PAGE.adjusted(-5, 4, 5, 9))
    put(Plate(theme.PARCHMENT, theme.OUTLINE, 12, 3), _PAGE)
    art.paint(painter, own_cover(spread) or picture(spread.picture), _SCENE)
    for index, hero in enumerate(hero for hero in spread.party if hero in shipped_book().heroes):
        art.paint(painter, picture(hero), around(QPointF(66 + index * 63, 325), 84))
    name = tr(UNNAMED) if spread.campaign == UNNAMED.id else one_line(spread.campaign)
    heading = name or tr("Just one chapter")
    put(Caption(500, 21, BINDINGS[open_at], text=heading), around(QPointF(300, 33), 500, 28))
    stops: Stops = {}
    for line, volume in enumerate(VOLUMES):
        start = _NUMBERS + QPointF(0, line * _STEP.y())
        band = QRectF(start.x() - 38, start.y() - 20, len(volume.chapters) * _STEP.x() + 21, 40)
        put(Plate(BINDINGS[line], theme.OUTLINE, 10, 2), band)
        put(Plate(theme.GOLD, None, 2), QRectF(band.left() + 8, band.top() + 7, 4, 26))
        for each in reversed(volume.chapters):  # so that each star lies over the next number
            is_chosen, is_shut = each == number, bool(spread.campaign) and each > spread.won + 1
            centre = start + QPointF(volume.chapters.index(each) * _STEP.x(), 0)
            place = around(centre, 42 if is_chosen else 31)
            fill = theme.GOLD if is_chosen else EDGES if is_shut else theme.PARCHMENT
            put(Plate(fill, None if is_shut else theme.OUTLINE, 9, 3 if is_chosen else 2), place)
            put(
                Caption(40, 24 if is_chosen else 18, FADED if is_shut else theme.OUTLINE, text=str(each)),
                place,
            )
            if not is_shut and each in CHAPTERS:
                stops[each] = on_the_picture(painter, around(centre, _STEP.x(), _STEP.y()))
            if each <= spread.won:
                art.paint(painter, "common/star", around(place.topRight() + QPointF(-1, 2), 19))
    return stops
