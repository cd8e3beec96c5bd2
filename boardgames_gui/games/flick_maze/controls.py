"""Each player at one keyboard has a cluster of keys."""

from boardgames_gui.core.clusters import Clusters
from boardgames_gui.core.keys import Key

TITLES = {
    "aim-left": "aim left",
    "aim-right": "aim right",
    "flick": "pull back, then let go",
    "place": "move the disc, or call off",
    "aid": "change the aiming aid",
    "back": "move the goal disc back",
}
_DEFAULTS = ("Left Right Up Down / ;", "A D W S Q E", "J L I K U O", "V N G B F T")

CLUSTERS = Clusters("flick-maze", TITLES, dict(enumerate(_DEFAULTS, 1)))
KEEP_TRACK = Key("flick-maze.keep", "Keep a copy of the host’s track", "Y")
KEYS = (*CLUSTERS.keys, KEEP_TRACK)
