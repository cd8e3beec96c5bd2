"""The aiming aid, as each person keeps it."""

from msgspec.structs import replace

from boardgames_gui.core.game import Preference
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.rules.moves import Action, SetAid
from boardgames_gui.games.flick_maze.rules.state import Content

AIMING_AID = Preference[Content, Action](
    "aid",
    chosen_by=lambda action: action.aid if isinstance(action, SetAid) and not action.hint else None,
    given=lambda content, aids: replace(content, aids=tuple(aids)),
    picture=lambda aid: f"flick_maze/aid-{aid}",
    about=Message("A dotted line shows where the disc will go. Tap how much of it to see."),
)
