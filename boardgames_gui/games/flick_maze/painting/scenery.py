"""Where small pictures lie on the empty parts of a mat. They are fixed to the track, whatever shows it."""

import math
import random
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames_gui.games.flick_maze.painting.pieces import floor_of
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.games.flick_maze.track.model import Track

_STEP, _LONGEST_STEP = 70, 400  # millimetres from one to the next
_RADIUS, _STRAY = 0.3, 0.18  # of a step
_CLEAR = 10  # millimetres from any piece


class Ornament(NamedTuple):
    picture: str
    centre: complex
    radius: float


def ornaments(track: Track, first: complex, last: complex, apart: float) -> Iterator[Ornament]:
    """At least those that reach between these corners. The farther apart, the larger; too far, and none."""
    pictures, step = LOOKS[track.theme].scenery, float(_STEP)
    while step < apart and step <= _LONGEST_STEP:
        step *= 1.25
    if not pictures or step > _LONGEST_STEP:
        return
    filler, *things = pictures
    columns = range(math.floor(first.real / step) - 1, math.ceil(last.real / step) + 1)
    rows = range(math.floor(first.imag / step), math.ceil(last.imag / step) + 1)
    for column, row in product(columns, rows):
        chance = random.Random(column * 7919 + row)
        stray = complex(chance.uniform(-_STRAY, _STRAY), chance.uniform(-_STRAY, _STRAY))
        centre = (complex(column + row % 2 / 2, row) + stray) * step
        # Every third is a thing, in an order that keeps like from like.
        turn, rest = divmod(column + row % 2 * 2, 3)
        picture = filler if rest else things[(turn + row * 2) % len(things)]
        ornament = Ornament(f"flick_maze/scenery-{picture}", centre, step * _RADIUS * (0.8 if rest else 1))
        if (not rest or chance.random() < 0.7) and _is_clear(track, ornament):
            yield ornament


def _is_clear(track: Track, ornament: Ornament) -> bool:
    reach = ornament.radius + _CLEAR
    for index in track.plan.floor.near(ornament.centre, reach):
        kind, pose = track.pieces[index]
        at = pose.local(ornament.centre)
        if floor_of(kind).intersects(QRectF(at.real - reach, at.imag - reach, 2 * reach, 2 * reach)):
            return False
    return True
