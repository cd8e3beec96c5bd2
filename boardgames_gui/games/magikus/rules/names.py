"""What the pieces are called. Each name has its article, since in other languages that follows the noun."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from boardgames_gui.core.sentences import Message, counted, in_context, listed
from boardgames_gui.games.magikus.rules.pieces import COLOURS, Colour, DieFace, Line


class Ingredient(NamedTuple):
    a: Message
    no: Message
    a_coloured: Message
    the_coloured: Message
    this_coloured: Message
    many: Message


INGREDIENTS: dict[str, Ingredient] = {
    "red": Ingredient(
        Message("a toadstool"),
        Message("no toadstool"),
        Message("a red toadstool"),
        Message("the red toadstool"),
        Message("this red toadstool"),
        Message("toadstools"),
    ),
    "yellow": Ingredient(
        Message("a moon"),
        Message("no moon"),
        Message("a yellow moon"),
        Message("the yellow moon"),
        Message("this yellow moon"),
        Message("moons"),
    ),
    "green": Ingredient(
        Message("a leaf"),
        Message("no leaf"),
        Message("a green leaf"),
        Message("the green leaf"),
        Message("this green leaf"),
        Message("leaves"),
    ),
    "blue": Ingredient(
        Message("a crystal"),
        Message("no crystal"),
        Message("a blue crystal"),
        Message("the blue crystal"),
        Message("this blue crystal"),
        Message("crystals"),
    ),
}
BRICKS: dict[str, Message] = {
    "red": Message("a red brick"),
    "yellow": Message("a yellow brick"),
    "green": Message("a green brick"),
    "blue": Message("a blue brick"),
}
FACE_NAMES: dict[str, Message] = {
    "red": in_context("face of the die", "red"),
    "yellow": in_context("face of the die", "yellow"),
    "green": in_context("face of the die", "green"),
    "blue": in_context("face of the die", "blue"),
    "white": in_context("face of the die", "white"),
    "black": in_context("face of the die", "black"),
}


def some(colour: Colour, count: int) -> Message:
    match colour:
        case "red":
            return counted("{count} toadstool", "{count} toadstools", count)
        case "yellow":
            return counted("{count} moon", "{count} moons", count)
        case "green":
            return counted("{count} leaf", "{count} leaves", count)
        case "blue":
            return counted("{count} crystal", "{count} crystals", count)


def things(colours: Iterable[Colour | None]) -> Message:
    """ "2 toadstools and 1 moon"."""
    return _things(tuple(map(list(colours).count, COLOURS)))


@lru_cache(maxsize=512)  # every move describes every perch and scroll, and few of them change
def _things(counts: tuple[int, ...]) -> Message:
    found = [some(colour, count) for colour, count in zip(COLOURS, counts, strict=True) if count]
    return listed(found) if found else Message("nothing")


def line_name(line: Line) -> Message:
    if line.is_row:
        return Message("row {number} from the top", number=line.number)
    return Message("column {number} from the left", number=line.number)


def die_face(face: DieFace | None, together: bool) -> str:
    """Its picture. When all brew together, black is the cat."""
    return "die-cat" if face == "black" and together else f"die-{face or 'white'}"
