"""A game's scene as a phone has it, with no browser."""

from dataclasses import replace
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.simulate import play_out

# What the page's bar leaves for a scene, in CSS pixels: small and usual phones, and a tablet.
UPRIGHT = [(360, 560), (390, 600), (412, 770), (820, 1080)]
SIDEWAYS = [(530, 330), (620, 342), (780, 390), (1020, 740)]
FINGER = 44


def phone_scene(props, game, size, game_ms=lambda: 0):
    props = replace(props, on_a_phone=True, game_ms=game_ms)
    scene = game.phone_scene(props, game.controller(props))
    scene.fill(QSizeF(*size))
    return scene


def moments(game, players, options, seed=4):
    """After each step of a game between bots: an awaited seat's frame on its phone, and the time."""
    skills = ["normal"] * players
    match, chairs = Match(game, Offer.of(game, players, options, seed=seed).setup), default_chairs(skills, 0)

    def moment():
        seat = next(iter(match.view(None).header.waiting_on), 0)
        return Frame({seat: match.view(seat)}, seat, chairs, outcome=match.outcome), match.now_ms

    yield moment()
    for _ in play_out(match, skills):
        yield moment()


def too_small(scene, size):
    """The controls that can be pressed now, but of which no spot has room for a finger."""
    side, seen = (FINGER - 0.5) / scene.layout.zoom_in(QSizeF(*size)), scene.seen.adjusted(-1, -1, 1, 1)

    def has_room(spot):
        box = (spot.outline.boundingRect() if spot.outline else spot.place) & seen
        spare = box.size() - QSizeF(side, side)
        steps = sorted((step / 8 for step in range(9)), key=lambda share: abs(share - 0.5))
        corners = (
            box.topLeft() + QPointF(spare.width() * x, spare.height() * y) for x, y in product(steps, steps)
        )
        return spare.isValid() and any(is_all_its_own(spot, corner) for corner in corners)

    def is_all_its_own(spot, corner):
        points = (corner + QPointF(x, y) * side for x, y in product((0.02, 0.5, 0.98), repeat=2))
        return all((under := scene.spot_at(point)) and under.id == spot.id for point in points)

    live = [spot for spot in scene.spots if spot.live]
    return {spot.id for spot in live} - {spot.id for spot in live if has_room(spot)}


def picture_of(scene, size, ratio=2):
    image = QImage(size[0] * ratio, size[1] * ratio, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        scene.render(painter, QRectF(image.rect()), scene.seen)
    return image
