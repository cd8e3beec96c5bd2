"""Short cuts to a turn's buttons. The arrow keys and Enter reach everything."""

from enum import StrEnum

from boardgames_gui.core.keys import Key
from boardgames_gui.core.sentences import Message


class Command(StrEnum):
    """Each is also the id of its button."""

    SCURRY = "scurry"
    SEARCH = "search"
    RECOVER = "recover"
    EXPLORE = "explore"
    LEARN = "learn"
    END = "end"
    STORY = "story"


KEYS = tuple(
    Key(f"mice-and-mystics.{command}", title, default, command)
    for command, title, default in (
        (Command.SCURRY, Message("Scurry"), "C"),
        (Command.SEARCH, Message("Search"), "S"),
        (Command.RECOVER, Message("Recover"), "R"),
        (Command.EXPLORE, Message("Explore"), "X"),
        (Command.LEARN, Message("Learn an ability"), "L"),
        (Command.END, Message("End the turn"), "E"),
        (Command.STORY, Message("The story so far"), "O"),
    )
)
