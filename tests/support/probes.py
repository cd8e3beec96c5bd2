"""What the suites that run over every game know of each: see tests/games/<its folder>/probe.py."""

from importlib import import_module

from boardgames_gui.games import CATALOGUE
from tests.fireflies import probe as fireflies_probe

PROBES = {entry.id: import_module(f"tests.games.{entry.folder}.probe") for entry in CATALOGUE}
PROBES["fireflies"] = fireflies_probe


def option_sets(game):
    """The defaults, each other value alone, and every switch at once."""
    probe = PROBES[game.id]
    yield {}
    for option in game.options:
        for value in (*option.choices, *map(str, getattr(probe, "FILES", {}).get(option.name, ()))):
            if value != option.default:
                yield {option.name: value}
    yield getattr(probe, "EVERYTHING", {option.name: True for option in game.options if option.is_switch})


def seatings(game, options):
    suits = getattr(PROBES[game.id], "suits", lambda players, options: True)
    return [players for players in range(game.players[0], game.players[1] + 1) if suits(players, options)]
