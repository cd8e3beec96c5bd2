"""The picture of a set-up: the shelf, with the recipe and the die beside it."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.games.magikus.levels import LEVELS, together
from boardgames_gui.games.magikus.rules.house import STANDARD, HouseRules, house_problems
from boardgames_gui.games.magikus.rules.names import die_face
from boardgames_gui.games.magikus.scene.candle import Wax
from boardgames_gui.games.magikus.scene.hearth import squares
from boardgames_gui.games.magikus.scene.plans import ShelfPlan
from boardgames_gui.games.magikus.scene.shelf import Cabinet
from boardgames_gui.stage import art
from boardgames_gui.stage.items import around
from boardgames_gui.stage.sketching import LEAST_ROOM, Drawing, Subject, decoded, paint_item, zoom_into

_SHELF = QRectF(14, 14, 346, 376)
_SCROLL = around(QPointF(480, 190), 216, 141)
_CELL = 128  # the size for which the woodwork is drawn


def draw(subject: Subject) -> Drawing | None:
    house, options = decoded(subject.sketch, HouseRules), subject.options
    if not house and not options.get("house-rules"):
        fifth, secret = bool(options.get("fifth-element")), bool(options.get("secret-spell"))
        house = replace(STANDARD, fifth_element=fifth, secret_spell=secret)
        if (level := options.get("together")) in LEVELS:
            house = together(house, 2, str(level))
        elif options.get("no-stealing"):
            house = house.without_stealing()
    return partial(_paint, house=house) if house and not house_problems(house) else None


def _paint(painter: QPainter, room: QRectF, house: HouseRules) -> None:
    art.paint(painter, "magikus/room", room, cover=True)
    zoom_into(painter, QRectF(QPointF(), LEAST_ROOM), room)
    _paint_shelf(painter, house)
    birds = ["magikus/owl", *["magikus/bat"] * house.fifth_element]
    if house.together:
        _paint_candle(painter, house.candle)
    _paint_rows(painter, birds, QPointF(_SCROLL.center().x() - 54 * house.together, 72), 108, across=2)
    art.paint(painter, "magikus/scroll-secret" if house.secret_spell else "magikus/scroll", _SCROLL)
    if house.together:
        for colour, place in zip(
            house.spell, squares(len(house.spell), around(_SCROLL.center(), 172, 108)), strict=True
        ):
            art.paint(painter, f"magikus/{colour}", place)
    elif not house.secret_spell:
        recipe = [f"magikus/{colour}" for colour in house.recipe]
        _paint_rows(painter, recipe, _SCROLL.center(), 52, across=2 if len(recipe) == 4 else 3)
    faces = [f"magikus/{die_face(face, house.together)}" for face in house.die]
    _paint_rows(painter, faces, QPointF(_SCROLL.center().x(), 328), 58, across=3)


def _paint_shelf(painter: QPainter, house: HouseRules) -> None:
    cabinet = Cabinet(plan := ShelfPlan.standing(house, QPointF(), _CELL))
    painter.save()
    zoom_into(painter, cabinet.place, _SHELF)
    paint_item(painter, cabinet)
    for cell, colour in enumerate(house.cells):
        if colour:
            art.paint(painter, f"magikus/{colour}", plan.ingredient(cell))
    painter.restore()


def _paint_candle(painter: QPainter, stripes: int) -> None:
    height = min(76, stripes * 9)
    wax = Wax(QRectF(520, 124 - height, 36, height), stripes)
    paint_item(painter, wax)
    art.paint(painter, "magikus/flame", around(wax.top - QPointF(0, 22), 42))


def _paint_rows(painter: QPainter, pictures: list[str], centre: QPointF, side: float, across: int) -> None:
    rows = [pictures[start : start + across] for start in range(0, len(pictures), across)]
    for down, row in enumerate(rows):
        for along, picture in enumerate(row):
            step = QPointF(along - (len(row) - 1) / 2, down - (len(rows) - 1) / 2)
            art.paint(painter, picture, around(centre + step * side, side * 0.96))
