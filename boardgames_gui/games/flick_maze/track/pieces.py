"""The kinds of piece, each at the origin and heading east. Physics and pictures both come from here."""

import cmath
import math
from typing import Literal, NamedTuple, get_args

from boardgames_gui.games.flick_maze.track.extras import EXTRA_SHAPES, Extra
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import (
    BLOCK,
    BOWL,
    EDGE,
    IN,
    LENGTH,
    SIDE,
    WALL,
    BoxPart,
    Curve,
    Opening,
    Shape,
    Straight,
    box,
    sides,
)

Printed = Literal[
    "launch", "straight", "left-45", "right-45", "left-90", "right-90", "crossing", "goal", "block"
]
Kind = Literal[Printed, Extra]
PRINTED: tuple[Kind, ...] = get_args(Printed)
EXTRAS: tuple[Kind, ...] = get_args(Extra)
KINDS = PRINTED + EXTRAS
Boxes = Literal["one", "two", "unlimited"]

IN_A_BOX: dict[BoxPart, int] = {
    "launch": 2,
    "straight": 4,
    "turn-45": 4,
    "turn-90": 4,
    "crossing": 1,
    "goal": 1,
    "block": 3,
    # Each box comes with a box of extras.
    "bumper": 2,
    "felt": 2,
    "booster": 2,
    "gate": 2,
    "fork": 1,
    "ramp": 1,
}
OPPOSITE: dict[Opening, Opening] = {"in": "out", "out": "in", "left": "right", "right": "left"}
FLIPPED: dict[Kind, Kind] = {
    "left-45": "right-45",
    "right-45": "left-45",
    "left-90": "right-90",
    "right-90": "left-90",
    "left-bumper": "right-bumper",
    "right-bumper": "left-bumper",
}
_QUARTERS = (1, 1j, -1, -1j)


def _turn(part: BoxPart, eighths: int, radius: int, right: bool) -> Shape:
    centre = Pose(south=radius)
    out = centre.turned(eighths).then(centre.undone())
    sweep = eighths * math.pi / 4
    start = -math.pi / 2 if right else math.pi / 2 - sweep
    outer, inner = (
        Curve(centre.point * (1 if right else -1), radius + side, start, sweep, side > 0)
        for side in (SIDE, -SIDE)
    )
    slices = [(part / 6, (part + 1) / 6) for part in range(6)]
    far, near = radius + EDGE, radius - EDGE
    footprint = tuple(
        (outer.at(a, far), outer.at(b, far), outer.at(b, near), outer.at(a, near)) for a, b in slices
    )
    openings: dict[Opening, Pose] = {"in": IN, "out": out if right else out.mirrored()}
    return Shape(part, openings, (outer, inner), footprint, middle=outer.at(0.5, radius))


def _four_ways(part: BoxPart, corner: float, bowl: bool) -> Shape:
    half = LENGTH // 2
    openings: dict[Opening, Pose] = {
        "in": IN,
        "out": Pose(LENGTH),
        "left": Pose(half, south=-half, heading=6),
        "right": Pose(half, south=half, heading=2),
    }
    walls: list[Straight | Curve] = [
        Straight(half + wall.start * way, half + wall.end * way)
        for way in _QUARTERS
        for wall in sides(corner, half)
    ]
    footprint = [box(0, LENGTH), box(half - EDGE, half + EDGE, half)]
    if bowl:
        mouth = math.asin(SIDE / BOWL)
        walls += [Curve(half, BOWL, mouth + n * math.pi / 2, math.pi / 2 - 2 * mouth, True) for n in range(4)]
        footprint.insert(0, tuple(half + cmath.rect(half, n * math.pi / 12) for n in range(24)))
    corners = {half + complex(corner, side) * way for way in _QUARTERS for side in (SIDE, -SIDE)}
    in_order = tuple(sorted(corners, key=lambda point: (point.real, point.imag)))
    return Shape(part, openings, tuple(walls), tuple(footprint), in_order)


SHAPES: dict[Kind, Shape] = {
    "launch": Shape(
        "launch",
        {"out": Pose(LENGTH)},
        (*sides(0, LENGTH), Straight(SIDE * 1j, -SIDE * 1j)),
        (box(-WALL / 2, LENGTH),),
    ),
    "straight": Shape("straight", {"in": IN, "out": Pose(LENGTH)}, sides(0, LENGTH), (box(0, LENGTH),)),
    "left-45": _turn("turn-45", 1, LENGTH, right=False),
    "right-45": _turn("turn-45", 1, LENGTH, right=True),
    "left-90": _turn("turn-90", 2, LENGTH // 2, right=False),
    "right-90": _turn("turn-90", 2, LENGTH // 2, right=True),
    "crossing": _four_ways("crossing", SIDE, bowl=False),
    "goal": _four_ways("goal", math.sqrt(BOWL**2 - SIDE**2), bowl=True),
    "block": Shape(
        "block",
        {"in": IN},
        (*sides(0, BLOCK), Straight(complex(BLOCK, -SIDE), complex(BLOCK, SIDE), soft=True)),
        (box(0, BLOCK + WALL / 2),),
        middle=complex(BLOCK / 2),
    ),
}
SHAPES.update(EXTRA_SHAPES.items())


class Piece(NamedTuple):
    kind: Kind
    pose: Pose

    @classmethod
    def joined(cls, kind: Kind, to: Pose, by: Opening | None = None) -> "Piece":
        """The piece whose opening `by`, or else its first, meets the opening `to`."""
        openings = SHAPES[kind].openings
        return cls(kind, to.turned(4).then(openings[by or next(iter(openings))].undone()))

    @property
    def shape(self) -> Shape:
        return SHAPES[self.kind]

    @property
    def middle(self) -> complex:
        return self.pose.place(self.shape.middle)

    def opening(self, name: Opening) -> Pose:
        return self.pose.then(self.shape.openings[name])

    def moved(self, shift: Pose) -> "Piece":
        return Piece(self.kind, shift.then(self.pose))

    def covers(self, point: complex) -> bool:
        local = self.pose.local(point)
        return any(
            all(
                ((local - a) / (b - a)).imag >= -1e-9
                for a, b in zip(polygon, (*polygon[1:], polygon[0]), strict=True)
            )
            for polygon in self.shape.footprint
        )


def in_boxes(part: BoxPart, boxes: Boxes) -> int | None:
    """None is no limit."""
    return None if boxes == "unlimited" else IN_A_BOX[part] * (2 if boxes == "two" else 1)
