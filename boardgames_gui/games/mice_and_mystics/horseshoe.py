"""A little one's help: each of her mice has a lucky horseshoe. See `Board.is_lucky`."""

from msgspec.structs import replace

from boardgames_gui.core.little import LittleHelp
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules.state import HORSESHOE_AID, Content

HORSESHOE = LittleHelp[Content](
    HORSESHOE_AID,
    Message("The lucky horseshoe"),
    Message("When a mouse with a horseshoe has an unlucky roll, it rolls again."),
    picture("horseshoe"),
    given=lambda content, seats: replace(content, lucky=seats),
    gentle={"difficulty": "easy", "ties": "auto", "lessons": False},  # the tips teach instead
)
