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
def chance_to_wound(dice: int, ranged: bool, defence: int, is_lucky: bool = False) -> float:
    hits, shields = _spread(dice, "bow" if ranged else "sword"), _spread(defence, "shield")
    once = sum(chance * sum(shields[:number]) for number, chance in enumerate(hits))
    return once * (1 + hits[0] * is_lucky)
