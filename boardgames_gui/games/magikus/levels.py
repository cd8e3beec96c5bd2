"""Brewing together: the spell and the candle at each level, and which level comes next."""

from collections.abc import Mapping
from itertools import cycle, islice

from msgspec.structs import replace

from boardgames_gui.core.game import Sequel
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules.house import STANDARD, HouseRules

RACE = "off"
LEVELS = ("easy", "medium", "hard")

# By players and level: the spell's ingredients and the candle's stripes, with the standard recipe.
# `python run.py bench magikus` measures how often they are won.
_SIZES = {
    2: {"easy": (8, 7), "medium": (8, 5), "hard": (9, 4)},
    3: {"easy": (9, 8), "medium": (10, 6), "hard": (12, 5)},
    4: {"easy": (12, 10), "medium": (12, 7), "hard": (12, 5)},
}


def together(house: HouseRules, players: int, level: str) -> HouseRules:
    """The spell is the recipe over and over, and is longer or shorter as that is."""
    things, stripes = _SIZES[players][level]
    things = things * len(house.recipe) // len(STANDARD.recipe)
    return replace(house, spell=tuple(islice(cycle(house.recipe), things)), candle=stripes)


def sequel(options: Mapping[str, Value], outcome: Outcome) -> Sequel | None:
    """A shorter candle after a win, and a taller one after a loss."""
    # House rules are known only by their title here, so they can only be played again.
    if (level := options.get("together")) not in LEVELS or options.get("house-rules"):
        return None
    step = LEVELS.index(str(level)) + (1 if outcome.won else -1)
    if not 0 <= step < len(LEVELS):
        return None
    title = Message("A shorter candle") if outcome.won else Message("A taller candle")
    return Sequel(title, {"together": LEVELS[step]}, f"magikus/together-{LEVELS[step]}", bool(outcome.won))
