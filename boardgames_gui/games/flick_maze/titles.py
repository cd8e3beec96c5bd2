"""What tracks are called. The library imports this, and no more of the game."""

from boardgames_gui.core.sentences import Message, authored

_WITHOUT_ITS_COMMA = {"two-big-two-small": authored("Two big two small")}  # for translators to find


def board_title(track: str) -> Message:
    """A shipped file is named after its title, so none need be read. Only a comma is lost on the way."""
    return _WITHOUT_ITS_COMMA.get(track) or authored(track.replace("-", " ").capitalize())
