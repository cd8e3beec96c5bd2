"""The picture of a set-up: the storybook, open at the chapter, with the party in front of it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.options import Value
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, shipped_book, shipped_chapter
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.showcase import Spread, own_cover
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

_BINDING, _EDGES = "#C8403C", "#DCC9A0"
_PAGE = QRectF(22, 16, 556, 356)
_SCENE = QRectF(36, 28, 528, 248)


def draw(subject: Subject) -> Drawing | None:
    number, spread = subject.options.get("chapter"), decoded(subject.sketch, Spread)
    if not spread and isinstance(number, int) and number in CHAPTERS:
        spread = Spread(shipped_chapter(number).picture, ())
    return partial(_paint, spread=spread, number=number) if spread else None


def _paint(painter: QPainter, room: QRectF, spread: Spread, number: Value) -> Stops:
    def put(item: Item, place: QRectF) -> None:
        item.cover(place)
        paint_item(painter, item)

    art.paint(painter, picture("table"), room, cover=True)
    zoom_into(painter, QRectF(QPointF(), LEAST_ROOM), room)
    put(Plate(_BINDING, theme.OUTLINE, 20), _PAGE.adjusted(-16, -10, 16, 22))
    put(Plate(_EDGES, theme.OUTLINE, 12, 3), _PAGE.adjusted(-5, 4, 5, 9))
    put(Plate(theme.PARCHMENT, theme.OUTLINE, 12, 3), _PAGE)
    art.paint(painter, own_cover(spread) or picture(spread.picture), _SCENE)
    for index, hero in enumerate(hero for hero in spread.party if hero in shipped_book().heroes):
        art.paint(painter, picture(hero), around(QPointF(72 + index * 66, 322), 84))
    stops: Stops = {}
    for each in reversed(CHAPTERS):  # so that each star lies over the next number
        is_chosen, is_shut = each == number, bool(spread.campaign) and each > spread.won + 1
        place = around(
            QPointF(340 + (each - 1) * 41, 336 if spread.campaign else 322), 44 if is_chosen else 32
        )
        put(Plate(theme.GOLD if is_chosen else _EDGES, None if is_shut else theme.OUTLINE, 10, 3), place)
        put(
            Caption(40, 26 if is_chosen else 18, "#9A8A68" if is_shut else theme.OUTLINE, text=str(each)),
            place,
        )
        if not is_shut:
            stops[each] = on_the_picture(painter, around(place.center(), 41, 64))
        if each <= spread.won:
            art.paint(painter, "common/star", around(place.topRight() + QPointF(-3, 2), 22))
    put(Caption(240, 20, theme.OUTLINE, text=one_line(spread.campaign)), around(QPointF(442, 295), 240, 30))
    return stops
