"""Each player at one keyboard has a cluster of keys: four directions, choose, do and stare."""

from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.core.game import Key

_TITLES: dict[str, str] = {
    **{str(direction): direction for direction in DIRECTIONS},
    "choose": "choose a pawn",
    "do": "stop here, or use an ability",
    "stare": "stare, or deal",
}
_DEFAULTS = ("Up Right Down Left / Return ;", "W D S A Q E Z", "I L K J U O M", "G N B V F C T")

CLUSTERS = tuple(
    {
        what: Key(f"magic-maze-kids.{number}.{what}", f"Player {number}: {title}", default)
        for (what, title), default in zip(_TITLES.items(), defaults.split(), strict=True)
    }
    for number, defaults in enumerate(_DEFAULTS, 1)
)
KEYS = tuple(key for cluster in CLUSTERS for key in cluster.values())
