"""The die, and the odds that follow from it."""

from functools import cache
from math import comb
from typing import Literal, NamedTuple

Symbol = Literal["cheese", "bow", "sword", "shield", "star"]


class DieFace(NamedTuple):
    number: int
    symbols: tuple[Symbol, ...]


FACES = (
    DieFace(1, ("cheese",)),
    DieFace(1, ("bow", "star")),
    DieFace(2, ("bow",)),
    DieFace(2, ("sword", "star")),
    DieFace(3, ("sword", "shield")),
    DieFace(3, ("sword", "shield", "star")),
)


def count(faces: tuple[int, ...], symbol: Symbol) -> int:
    return sum(symbol in FACES[face].symbols for face in faces)


def total(faces: tuple[int, ...]) -> int:
    return sum(FACES[face].number for face in faces)


def _spread(dice: int, symbol: Symbol) -> list[float]:
    chance = count(tuple(range(len(FACES))), symbol) / len(FACES)
    return [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]


@cache
def wound_odds(dice: int, ranged: bool, defence: int, is_lucky: bool = False) -> tuple[float, ...]:
    """The chance of one wound, of two, and so on."""
    hits, shields = _spread(dice, "bow" if ranged else "sword"), _spread(defence, "shield")
    luck = 1 + hits[0] * is_lucky
    return tuple(
        luck * sum(hit * shield for hit, shield in zip(hits[wounds:], shields, strict=False))
        for wounds in range(1, dice + 1)
    )
