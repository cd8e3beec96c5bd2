"""The three medals of the solo game, and the stars that each takes on a lane.

Each of the eight discs is flicked until it scores, for a star less each time. So the share of flicks that
score settles how likely every total is, and a medal's mark is the total that a certain hand often reaches.
"""

from collections.abc import Iterable
from functools import lru_cache
from statistics import NormalDist
from typing import Literal, NamedTuple, get_args

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.rules.state import SOLO_DISCS, SOLO_ROUNDS

Medal = Literal["bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = get_args(Medal)
MEDAL_TITLES: dict[Medal, Message] = {
    "bronze": Message("Bronze medal"),
    "silver": Message("Silver medal"),
    "gold": Message("Gold medal"),
}
MOST_STARS = SOLO_DISCS * SOLO_ROUNDS

# For each medal: a hand's error, as a multiple of the stated one; and the share of its games that win it.
HANDS: dict[Medal, tuple[float, float]] = {"bronze": (3, 0.75), "silver": (1, 0.5), "gold": (0.5, 0.4)}
_NO_HELP = {"aid-direction", "aid-bounce"}  # which everyone has, unless they choose otherwise


class Marks(NamedTuple):
    """The stars that each medal takes."""

    bronze: int
    silver: int
    gold: int

    def of(self, medal: Medal) -> int:
        return self[MEDALS.index(medal)]

    def medal_for(self, stars: int) -> Medal | None:
        return next((medal for medal in reversed(MEDALS) if stars >= self.of(medal)), None)

    def next_after(self, stars: int) -> Medal | None:
        return next((medal for medal in MEDALS if stars < self.of(medal)), None)


def marks_for(share: float) -> Marks:
    """For a lane on which that share of flicks score. They always differ, from 1 to `MOST_STARS`."""
    return _marks_for(round(share, 3))  # as in shares.json, so that a fresh measure gives the same marks


@lru_cache(maxsize=256)
def _marks_for(share: float) -> Marks:
    bronze, silver, gold = (_reached(share_with(share, error), often) for error, often in HANDS.values())
    silver = max(2, min(silver, MOST_STARS - 1))
    return Marks(max(1, min(bronze, silver - 1)), silver, max(gold, silver + 1))


def share_with(share: float, error: float) -> float:
    """For a hand with `error` times the stated one, taking the flicks that score as one window."""
    bell = NormalDist()
    return 2 * bell.cdf(bell.inv_cdf((1 + min(max(share, 0), 0.9999)) / 2) / error) - 1


def chances(share: float) -> list[float]:
    """Of each total of stars, from none."""
    missed = 1 - share
    one_disc = [missed**SOLO_ROUNDS, *(share * missed**misses for misses in reversed(range(SOLO_ROUNDS)))]
    totals = [1.0]
    for _ in range(SOLO_DISCS):
        before, totals = totals, [0.0] * (len(totals) + SOLO_ROUNDS)
        for so_far, chance in enumerate(before):
            for stars, own in enumerate(one_disc):
                totals[so_far + stars] += chance * own
    return totals


def _reached(share: float, often: float) -> int:
    """The most stars that at least that share of games reach."""
    totals = chances(share)
    return max(stars for stars in range(len(totals)) if sum(totals[stars:]) >= often)


def is_helped(aids: Iterable[str]) -> bool:
    """By a record's or an outcome's aids. A medal is won all the same, and is shown as won with help."""
    return not _NO_HELP.issuperset(aids)


def medal_picture(medal: Medal | None, helped: bool = False) -> str:
    """With None, the empty place for one."""
    own = f"flick_maze/medal-{medal or 'none'}"
    return f"{own}+flick_maze/medal-helped" if helped and medal else own
