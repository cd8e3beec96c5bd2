"""Dice and shuffles as an immutable value, so that chance is saved and replayed with the state."""

import os
from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from boardgames_gui.core.hashing import blake2b

T = TypeVar("T")


def derive(seed: int, purpose: object) -> int:
    """A number that follows from `seed` but gives nothing of it away, on every platform and Python."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest())


def fresh_seed() -> int:
    # 53 bits survive any program that reads JSON numbers as floats.
    return int.from_bytes(os.urandom(8)) >> 11


def fresh_token(size: int = 16) -> str:
    """A name that nobody can guess."""
    return os.urandom(size).hex()


class Chance(Struct, frozen=True):
    seed: int
    draws: int = 0

    def pick(self, choices: Sequence[T]) -> tuple[T, "Chance"]:
        """One of `choices`, and the chance to use next."""
        return choices[derive(self.seed, self.draws) % len(choices)], Chance(self.seed, self.draws + 1)

    def shuffle(self, things: Sequence[T]) -> tuple[tuple[T, ...], "Chance"]:
        order = sorted(range(len(things)), key=lambda index: derive(self.seed, (self.draws, index)))
        return tuple(things[index] for index in order), Chance(self.seed, self.draws + 1)
