"""Each side of a shared keyboard has its own keys."""

from boardgames_gui.core.clusters import Clusters
from boardgames_gui.core.directions import DIRECTIONS, ON_SCREEN
from boardgames_gui.games.gnomes_at_night.rules.moves import SAYINGS
from boardgames_gui.games.gnomes_at_night.words import SIGNALS

_TITLES: dict[str, str] = {
    **{str(direction): f"walk {ON_SCREEN[direction]}" for direction in DIRECTIONS},
    **{str(saying): f"“{SIGNALS[saying]}”" for saying in SAYINGS},
    **{f"ask-{direction}": f"ask for {ON_SCREEN[direction]}" for direction in DIRECTIONS},
    "point": "point, or be ready",
}
_DEFAULTS = {"left": "W D S A 1 2 3 4 5 X V C Z E", "right": "Up Right Down Left 6 7 8 9 0 N , M B Return"}

CLUSTERS = Clusters("gnomes-at-night", _TITLES, _DEFAULTS)
KEYS = CLUSTERS.keys
