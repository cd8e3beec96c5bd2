"""What stands where in the treasury, and at the Queen's party. Nothing here draws.

The middle of the picture is always seen: it is 800 wide about x=0, and runs from y=0 to 640.
A wider or a taller room shows more of the same place.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture, queen_for
from boardgames_gui.games.gnomes_at_night.rules.pieces import BACK, FRONT, TREASURES, Treasure, band_of
from boardgames_gui.games.gnomes_at_night.rules.view import View

WIDTH, HEIGHT = 800, 640
Move = Literal["still", "drops", "hops", "pops"]


class Prop(NamedTuple):
    picture: str
    x: float
    y: float  # of its middle
    width: float
    move: Move = "still"  # how it comes in
    tilt: float = 0
    flipped: bool = False


class Scenery(NamedTuple):
    behind: tuple[Prop, ...]  # painted once, as one picture
    cast: tuple[Prop, ...]  # from the back to the front


# Each treasure's place on a heap, from the heap's foot, in the order in which they are filled.
_HEAP = (
    *((0, 48, -6), (-78, 40, -16), (78, 40, 14), (-42, 94, -10), (44, 96, 10), (-146, 18, -24)),
    *((146, 18, 22), (0, 166, 0), (-116, 88, -20), (118, 88, 18), (-76, 154, -14), (78, 154, 16)),
)
_SPARKLES = ((-120, 150, 44), (135, 175, 54), (-200, 90, 36), (205, 100, 40), (-45, 245, 50), (70, 250, 34))
# The least band at which each comes, who, and where. Those further back are first.
_GUESTS = (
    *((4, "dragon", -640, 385), (4, "lion", 640, 385), (3, "pig", -905, 400), (3, "hedgehog", 905, 400)),
    *((3, "fox", -480, 400), (3, "cat", 480, 400), (1, "rabbit", -135, 372), (1, "bear", 138, 372)),
    *((2, "hedgehog", -378, 405), (2, "pig", 378, 405), (4, "cat", -770, 470), (4, "rabbit", 770, 470)),
    *((3, "bear", -560, 530), (3, "dragon", 560, 530), (4, "lion", -900, 545), (4, "fox", 900, 545)),
    *((2, "cat", -290, 760), (2, "fox", 290, 760), (4, "lion", -110, 800), (4, "dragon", 110, 800)),
)
_FIREWORKS = (-250, 250, -560, 560, -870, 870)
GNOMES_APART = 292


def party_of(view: View) -> int:
    """How grand it is, from 0 to 4. With no score to go by, a harder board earns a grander one."""
    if view.variant.has_sand:
        return band_of(sum(view.scores))
    return {"A": 2, "B": 3, "C": 3, "D": 4}.get(view.picked[-1], 1)


def scenery_for(view: View, top: float, bottom: float) -> Scenery:
    """For a room that shows from `top` to `bottom`."""
    if view.phase != "over":
        return _treasury(view)
    band = party_of(view)
    return Scenery(tuple(_hall(band, top, bottom)), tuple(_party(view, band)))


def _treasury(view: View) -> Scenery:
    found, behind = view.found, [Prop(picture("treasury"), 0, 300, 2600)]
    if found:
        behind.append(Prop(picture("rays"), 0, 340, 520 + 40 * len(found)))
    if (side := view.header.side) is not None:  # so that each finds their own gnome
        behind.append(Prop(picture("beam"), GNOMES_APART * (2 * side - 1), 305, 300))
    if not view.scores:  # the story so far: an empty chest, and who emptied it
        behind.append(Prop(picture("thief"), 60, 265, 190, tilt=10))
    sacks = sum(score > 0 for score in view.scores[:-1])
    behind += [Prop(picture("sack"), -215, 385, 130)] * sacks
    behind.append(Prop(picture("chest-lid"), 0, 440, 400))
    if found:
        behind.append(Prop(picture("gold"), 0, 432, 310))
    cast = [*_heap(found, 452, 118), Prop(picture("chest"), 0, 440, 400)]
    if view.scores and not found:
        cast.insert(0, Prop("evening/heart", 0, 390, 170, "pops"))
    return Scenery(tuple(behind), (*cast, *_sparkles(len(found), 452), *_gnomes(bool(view.scores), 470, 250)))


def _hall(band: int, top: float, bottom: float) -> Iterator[Prop]:
    yield Prop(picture("hall"), 0, 300, 2600)
    if band >= 3:
        yield Prop(picture("rays"), 0, 250, 700 if band == 3 else 1300)
    for x in range(-1200, 1201, 400):
        if band >= 1:
            yield Prop("evening/bunting", x + 200, 36, 400)
        if band >= 2 and top < -100:
            yield Prop(picture("lanterns"), x + 200, -85, 400)
        if band >= 3 and top < -250:
            yield Prop("evening/bunting", x, top + 40, 400)
    for x in (-395, 395, -715, 715, -1025, 1025)[: (0, 0, 2, 4, 6)[band]]:
        yield Prop(picture("balloons"), x, 235, 130, flipped=x > 0)
    for x, y in ((0, 230), (-800, 250), (800, 250), (0, -270), (0, 730))[: (0, 0, 0, 1, 5)[band]]:
        yield Prop(picture("confetti"), x, y, 800, flipped=bool(x))
    yield Prop(picture("throne"), 0, 280, 280)
    yield Prop(picture(f"cake-{band}"), -258, 295, 180)
    if band >= 3:  # he has given back what he took, and in the end he is asked to stay
        yield Prop(picture("thief"), 262, 345, 160)
    if band == 4:
        yield Prop(picture("party-hat"), 244, 266, 72)
    if band in (1, 2):
        yield Prop(picture("presents"), 262, 370, 70 + 30 * band)
    for x in (-680, 680)[: 2 * (band >= 2)]:
        yield Prop(picture("presents"), x, 560, 130, flipped=x < 0)
    for least, name, x, y in _GUESTS:
        if band >= least and y + 90 < max(bottom, HEIGHT):
            yield Prop(picture(f"guest-{name}"), x, y, min(170, 30 + y * 0.24), flipped=x > 0)


def _party(view: View, band: int) -> Iterator[Prop]:
    for index, x in enumerate(_FIREWORKS if band == 4 else ()):
        yield Prop(picture(f"firework-{index % 3 + 1}"), x, 135, 165, "pops")
    yield Prop(queen_for(band), 0, 210, 179)
    # Without the sand each treasure is found once. With it, earlier rounds' finds are in the sacks.
    found = TREASURES if view.variant.untimed and not view.variant.lesson else view.found
    for x, score in zip((-175, 175), view.scores[:-1] if view.variant.has_sand else (), strict=False):
        if score:
            yield Prop(picture("sack"), x, 530, 80 + 4 * score)
    if found:
        yield Prop(picture("gold"), 0, 578, min(380, 240 + 20 * len(found)))
    yield from _heap(found, 606, 92)
    if not any(view.scores):
        yield Prop("evening/heart", 0, 540, 110, "pops")
    yield from _sparkles(len(found) // 2, 606)
    yield from _gnomes(band > 0, 530, 220)


def _heap(found: Sequence[Treasure], foot: float, width: float) -> list[Prop]:
    width *= 1.3 if len(found) <= 5 else 1  # a few should look like plenty
    spread = width / 118
    heap = [
        Prop(picture(treasure), x * spread, foot - up * spread, width, "drops", tilt)
        for treasure, (x, up, tilt) in zip(found, _HEAP, strict=False)
    ]
    return sorted(heap, key=lambda prop: prop.y)


def _sparkles(count: int, foot: float) -> Iterator[Prop]:
    for x, up, width in _SPARKLES[:count]:
        yield Prop("common/sparkle", x, foot - up, width, "pops")


def _gnomes(cheering: bool, y: float, width: float) -> Iterator[Prop]:
    for side, way in ((FRONT, -1), (BACK, 1)):
        x, flipped = way * GNOMES_APART, side == BACK
        if cheering:
            yield Prop(gnome_of(side, "cheering"), x, y, width, "hops", flipped=flipped)
        else:
            yield Prop(gnome_of(side), x, y, width * 0.9, flipped=flipped)
