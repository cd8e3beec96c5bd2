"""The extras and the table themes, judged by their pixels."""

import cmath
import math

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QPainterPathStroker, QRegion

from boardgames_gui.games.flick_maze.booklet import shipped_track
from boardgames_gui.games.flick_maze.drawing import RED, Fit, outline_of, paint_pieces, paint_scenery
from boardgames_gui.games.flick_maze.painting.scenery import ornaments
from boardgames_gui.games.flick_maze.themes import LOOKS, on_table
from boardgames_gui.games.flick_maze.track.model import THEMES
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, SHAPES, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.stage import art, theme

pytestmark = pytest.mark.usefixtures("qapp")

MAT = QRectF(0, 0, 900, 600)
CLOSE = Fit(30 + 300j, 3)


def painted(paint, *arguments):
    image = QImage(MAT.size().toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, *arguments)
    return image


def alone(kind, table="parlour", fit=CLOSE):
    return painted(paint_pieces, [Piece(kind, Pose())], fit, False, table)


def inked(image):
    return QRegion(QBitmap.fromImage(image.createAlphaMask()))


def colour_at(image, point):
    return image.pixelColor(CLOSE.at(point).toPoint())


def apart(one, other):
    return math.dist(QColor(one).getRgb()[:3], QColor(other).getRgb()[:3])


@pytest.mark.parametrize("kind", ["left-bumper", "right-bumper", "gate"])
def test_a_post_is_outlined_just_where_a_disc_hits_it(kind):
    image = alone(kind)
    for post in SHAPES[kind].posts:
        to_the_lane = -1j * math.copysign(1, post.centre.imag)
        assert apart(colour_at(image, post.centre + to_the_lane * post.radius), theme.OUTLINE) < 30
        assert apart(colour_at(image, post.centre + to_the_lane * (post.radius + 2)), theme.OUTLINE) > 120


@pytest.mark.parametrize("table", THEMES)
def test_a_gap_is_nothing_like_the_floor_on_which_a_disc_lands(table):
    image, (lip, landing) = alone("ramp", table), SHAPES["ramp"].gap
    for x in (lip + 15, landing - 15):
        assert apart(colour_at(image, x + 12j), LOOKS[table].floor) > 150
    assert colour_at(image, landing + 10) == QColor(LOOKS[table].floor)


@pytest.mark.parametrize("kind", EXTRAS)
def test_an_extra_paints_little_beyond_its_floor(kind):
    stroker = QPainterPathStroker()
    stroker.setWidth(20)
    allowed = CLOSE.transform.mapRect(stroker.createStroke(outline_of(kind)).boundingRect())
    assert allowed.contains(QRectF(inked(alone(kind)).boundingRect()))


@pytest.mark.parametrize("table", THEMES)
def test_discs_and_the_ring_stand_out_on_every_table(table):
    look = LOOKS[table]
    for colour in (*theme.SEAT_COLOURS.values(), RED):
        assert apart(colour, look.floor) > 100
        assert apart(colour, look.mat) > 75


@pytest.mark.parametrize("table", THEMES)
def test_a_table_has_all_its_pictures(table):
    look = LOOKS[table]
    scenery = [f"flick_maze/scenery-{name}" for name in look.scenery]
    for name in (look.picture, look.backdrop, look.gap, look.on_the_island, *scenery):
        assert art.renderer(name).isValid()


@pytest.mark.parametrize("name", ["snail", "galaxy", "treasure-island"])
@pytest.mark.parametrize("table", THEMES[1:])
def test_scenery_lies_beside_the_pieces_however_the_track_is_turned(name, table):
    track = on_table(shipped_track(name), table)
    for degrees in (0, 37):
        factor = cmath.rect(0.7, math.radians(degrees))
        fit = Fit(450 + 300j - sum(track.plan.bounds) / 2 * factor, factor)
        scenery = inked(painted(paint_scenery, track, fit, MAT))
        assert not scenery.isEmpty()
        assert (scenery & inked(painted(paint_pieces, track.pieces, fit))).isEmpty()


def test_scenery_painted_in_parts_is_the_same_as_painted_whole():
    track = shipped_track("sea-serpent")
    fit = Fit.into(track.plan.bounds, MAT)
    whole = painted(paint_scenery, track, fit, MAT)
    for part in (QRect(x, y, 150, 150) for x in range(0, 900, 150) for y in range(0, 600, 150)):
        assert painted(paint_scenery, track, fit, MAT, QRectF(part)).copy(part) == whole.copy(part)


def test_a_track_seen_from_very_far_has_no_scenery_to_work_out():
    assert not list(ornaments(shipped_track("snail"), -1e6 - 1e6j, 1e6 + 1e6j, apart=5000))
