"""A room's picture and its spaces cannot disagree."""

from itertools import product

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from boardgames_gui.games.mice_and_mystics.content.files import shipped_tiles
from boardgames_gui.games.mice_and_mystics.scene import floor
from boardgames_gui.games.mice_and_mystics.scene.room import illustration_of
from boardgames_gui.stage import art

FACES = {face.id: face for tile in shipped_tiles().values() for face in (tile.castle, tile.tunnels)}
SHRUNK = 8


def drawn(svg, element):
    """By itself, small."""
    image = QImage((floor.SIZE / SHRUNK).toSize(), QImage.Format.Format_ARGB32)
    image.fill(0)
    bounds = svg.transformForElement(element).mapRect(svg.boundsOnElement(element))
    with QPainter(image) as painter:
        svg.render(painter, element, QRectF(bounds.topLeft() / SHRUNK, bounds.size() / SHRUNK))
    return image


@pytest.mark.parametrize("name", FACES)
def test_each_space_is_drawn_where_it_is_walked_on_and_only_water_is_drawn_as_water(name, qapp):
    face, svg = FACES[name], art.renderer(f"mice_and_mystics/room-{name}")
    assert svg.viewBoxF().size() == floor.SIZE
    assert [s for s in face.terrain.spaces if svg.elementExists(f"water-{s}")] == sorted(face.water)
    for space in face.terrain.spaces:
        image, shape = drawn(svg, f"space-{space}"), floor.surface(face, space)
        around = shape.boundingRect().adjusted(-40, -40, 40, 40).toRect() & image.rect().adjusted(
            0, 0, 1050, 700
        )
        columns, rows = range(around.left(), around.right(), 16), range(around.top(), around.bottom(), 16)
        seen = [
            (image.pixelColor(QPoint(x // SHRUNK, y // SHRUNK)).alpha() > 127, shape.contains(QPointF(x, y)))
            for x, y in product(columns, rows)
        ]
        assert sum(map(all, seen)) > 0.7 * sum(map(any, seen)), space


def test_only_a_face_that_is_laid_out_as_ours_gets_its_picture():
    assert all(illustration_of(face) == f"mice_and_mystics/room-{name}" for name, face in FACES.items())
    assert illustration_of(replace(FACES["kitchen"], water="a")) is None
