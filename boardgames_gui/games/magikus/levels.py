"""Brewing together: the spell and the candle at each level, and which level comes next."""

from collections.abc import Mapping
from itertools import cycle, islice

from msgspec.structs import replace

from boardgames_gui.core.game import Sequel
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.magikus.rehearsal import wins_by_candle
from boardgames_gui.games.magikus.rules.house import STANDARD, HouseRules
from boardgames_gui.games.magikus.rules.pieces import MAX_CANDLE, Colour

RACE = "off"
AIMS = {"easy": 0.9, "medium": 0.7, "hard": 0.5}  # the share of games that normal bots win
LEVELS = tuple(AIMS)
_NEAR_ENOUGH = 0.1

# By players and level: the spell's ingredients and the candle's stripes, with the standard rules.
# `python run.py bench magikus` measures how often they are won.
_SIZES = {
    2: {"easy": (8, 7), "medium": (8, 5), "hard": (9, 4)},
    3: {"easy": (9, 8), "medium": (10, 6), "hard": (12, 5)},
    4: {"easy": (12, 10), "medium": (12, 7), "hard": (12, 5)},
}


def together(house: HouseRules, players: int, level: str) -> HouseRules:
    """The spell is the recipe over and over. House rules get the candle that comes nearest to the aim."""
    things, stripes = _SIZES[players][level]
    if house == STANDARD:
        return replace(house, spell=_spell(house, things), candle=stripes)
    once, aim = len(house.recipe), AIMS[level]
    spell = _spell(house, things * once // len(STANDARD.recipe))
    while (wins := _wins(house, spell))[MAX_CANDLE] < aim and len(spell) > once:
        spell = spell[: (len(spell) - 1) // once * once]
    if wins[MAX_CANDLE] < aim:
        return replace(house, spell=spell, candle=MAX_CANDLE)
    stripes = min(range(1, MAX_CANDLE + 1), key=lambda stripes: abs(wins[stripes] - aim))
    return replace(house, spell=spell, candle=stripes)


def about_the_candle(house: HouseRules, level: str) -> Message:
    """How well it suits these house rules."""
    share, aim = _wins(house, house.spell)[house.candle], AIMS[level]
    misfit = None
    if share > aim + _NEAR_ENOUGH or share == 1:
        misfit = Message("No candle suits this die and recipe, so the game is easier than usual.")
    elif share < aim - _NEAR_ENOUGH:
        misfit = Message("No candle suits this die and recipe, so the game is harder than usual.")
    odds = counted(
        "With a candle of {count} stripe, bots win about {wins} in 10 games.",
        "With a candle of {count} stripes, bots win about {wins} in 10 games.",
        house.candle,
        wins=round(share * 10),
    )
    return sentences(misfit, odds)


def _spell(house: HouseRules, things: int) -> tuple[Colour, ...]:
    return tuple(islice(cycle(house.recipe), things))


def _wins(house: HouseRules, spell: tuple[Colour, ...]) -> tuple[float, ...]:
    return wins_by_candle(HouseRules("", house.shelf, house.die, ()), spell)  # so that all levels share it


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
