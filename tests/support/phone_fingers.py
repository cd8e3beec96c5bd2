"""Where a finger goes on a phone's own scene to make a wish come true."""

from itertools import product

from PySide6.QtCore import QPointF

from tests.support.hands import as_a_hint_shows
from tests.support.probes import PROBES

_SHARES = sorted((step / 10 for step in range(1, 10)), key=lambda share: abs(share - 0.5))


def touches_for(game, scene, seat, wish):
    """A probe's `by_phone`, or else its `by_hand`, yields controls' ids; or points to tap, and pulls.

    A pull is its start, its end, and the milliseconds for which it is held.
    """
    probe = PROBES[game.id]
    if hasattr(probe, "by_phone"):
        steps = probe.by_phone(scene, seat, wish)
    else:
        steps = getattr(probe, "by_hand", as_a_hint_shows)(scene.controller, seat, wish)
    for step in steps:
        is_a_place = isinstance(step, QPointF) or (type(step) is tuple and isinstance(step[0], QPointF))
        yield step if is_a_place else _point_on(scene, step)


def _point_on(scene, control):
    scene.redraw()
    for spot, down, across in product((spot for spot in scene.spots if spot.id == control), _SHARES, _SHARES):
        at = spot.place.topLeft() + QPointF(spot.place.width() * across, spot.place.height() * down)
        if (under := scene.spot_at(at)) and under.id == control:
            return at
    raise AssertionError(f"no finger can reach {control}")
