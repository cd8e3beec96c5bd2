"""Short cuts to a turn's buttons. The arrow keys and Enter reach everything."""

from enum import StrEnum

from boardgames_gui.core.keys import Key, PadButton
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
    PARTY = "party"


KEYS = tuple(
    Key(f"mice-and-mystics.{command}", title, default, command, button=button)
    for command, title, default, button in (
        (Command.SCURRY, Message("Scurry"), "C", PadButton.RB),
        (Command.SEARCH, Message("Search"), "S", PadButton.X),
        (Command.RECOVER, Message("Recover"), "R", PadButton.FAR_LEFT),
        (Command.EXPLORE, Message("Explore"), "X", PadButton.FAR_UP),
        (Command.LEARN, Message("Learn an ability"), "L", PadButton.FAR_DOWN),
        (Command.END, Message("End the turn"), "E", PadButton.Y),
        (Command.STORY, Message("The story so far"), "O", PadButton.FAR_RIGHT),
        (Command.PARTY, Message("The party"), "Y", None),
    )
)
