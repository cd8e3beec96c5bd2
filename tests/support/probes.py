"""What the suites that run over every game know of each: see tests/games/<its folder>/probe.py."""

from importlib import import_module

from boardgames_gui.core.options import SKILLS
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games import CATALOGUE, find_game
from tests.fireflies import probe as fireflies_probe
from tests.support.program import ROOT


class BotsProbe:
    """For a game with no probe of its own yet: the only moves that it knows are its bots'."""

    def __init__(self, game):
        self._game, players = game, game.players[1]
        self._made = simulate(game, game.set_up(players, {}), ["normal"] * players).moves

    def legal(self, view, seat, random):
        action = self._game.bot(seat, random.choice(SKILLS), random).think(view, (), 2**40).action
        return [] if action is None else [action]

    def anything(self, random):
        return random.choice(self._made).action


def _probe_of(entry):
    if (ROOT / "tests" / "games" / entry.folder / "probe.py").exists():
        return import_module(f"tests.games.{entry.folder}.probe")
    return BotsProbe(find_game(entry.id))


PROBES = {entry.id: _probe_of(entry) for entry in CATALOGUE}
PROBES["fireflies"] = fireflies_probe


def option_sets(game):
    """The defaults, each other value alone, and every switch at once."""
    probe = PROBES[game.id]
    yield {}
    for option in game.options:
        choices = getattr(probe, "FEWER", {}).get(option.name, option.choices)
        for value in (*choices, *map(str, getattr(probe, "FILES", {}).get(option.name, ()))):
            if value != option.default:
                yield {option.name: value}
    yield getattr(probe, "EVERYTHING", {option.name: True for option in game.options if option.is_switch})


def seatings(game, options):
    suits = getattr(PROBES[game.id], "suits", lambda players, options: True)
    return [players for players in range(game.players[0], game.players[1] + 1) if suits(players, options)]
