"""Each player at one keyboard has a cluster of keys: four directions, choose, do and stare."""

from boardgames_gui.core.clusters import Clusters
from boardgames_gui.core.directions import DIRECTIONS

_TITLES: dict[str, str] = {
    **{str(direction): direction for direction in DIRECTIONS},
    "choose": "choose a pawn",
    "do": "stop here, or use an ability",
    "stare": "stare, or deal",
}
_DEFAULTS = ("Up Right Down Left / Return ;", "W D S A Q E Z", "I L K J U O M", "G N B V F C T")

CLUSTERS = Clusters("magic-maze-kids", _TITLES, dict(enumerate(_DEFAULTS, 1)))
KEYS = CLUSTERS.keys
