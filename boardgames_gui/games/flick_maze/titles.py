"""What tracks and cups are called. The library imports this, and no more of the game."""

from boardgames_gui.core.sentences import Message, authored

_WITHOUT_ITS_COMMA = {"two-big-two-small": authored("Two big two small")}  # for translators to find
_CUPS = {
    "acorn": authored("Acorn Cup"),
    "snail": authored("Snail Cup"),
    "dragon": authored("Dragon Cup"),
    "crab": authored("Crab Cup"),
    "balloon": authored("Balloon Cup"),
    "lightning": authored("Lightning Cup"),
    "flower": authored("Flower Cup"),
    "shell": authored("Shell Cup"),
    "rocket": authored("Rocket Cup"),
    "star": authored("Star Cup"),
}


def board_title(track: str) -> Message:
    """A shipped file is named after its title, so none need be read. Only a comma is lost on the way."""
    return _WITHOUT_ITS_COMMA.get(track) or authored(track.replace("-", " ").capitalize())


def series_title(cup: str) -> Message:
    return _CUPS.get(cup) or authored(cup)
