"""A leaf is a page that lies over the room, or beside it."""

from dataclasses import dataclass
from enum import Enum, auto

from boardgames_gui.core.controls import Control
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.card_faces import CardFace
from boardgames_gui.games.mice_and_mystics.descriptions import NOTHING


@dataclass(frozen=True)
class Laid:
    """A card on a leaf."""

    face: CardFace
    control: Control | None = None
    note: Message | None = None  # under it
    under: tuple[CardFace, ...] = ()  # small cards, under that


@dataclass(frozen=True)
class Leaf:
    title: Message = NOTHING
    picture: str | None = None
    text: Message = NOTHING
    cards: tuple[Laid, ...] = ()
    buttons: tuple[Control, ...] = ()
    elsewhere: tuple[Control, ...] = ()  # choices that are only shown, since another screen makes them
    is_story: bool = False  # and so can be read aloud
    is_beside: bool = False  # the room stays in view
    has_map: bool = False

    @property
    def controls(self) -> tuple[Control, ...]:
        return (*(laid.control for laid in self.cards if laid.control), *self.buttons)


class LeafButton(Enum):
    CLOSE = auto()
    READ_ALOUD = auto()


READ_ALOUD = Control(
    LeafButton.READ_ALOUD, Message("Read aloud"), "mice_and_mystics/speak", about=Message("Hear it read.")
)
CLOSE = Control(LeafButton.CLOSE, Message("Close"), "common/back", about=NOTHING)
