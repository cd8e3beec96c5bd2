"""What figures and cards are called. A tag lets an event be told by itself, after its figure has gone."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from boardgames_gui.core.sentences import Message, authored, listed
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.terms import Calling, Count, Id, Name

FigureId = Annotated[str, Meta(max_length=60)]  # a mouse has its hero's id; for a minion, see `minion_id`


def authored_line(text: str) -> Message:
    """For the middle of a sentence. A chapter of one's own may have anything in its names and passages."""
    return authored(one_line(text, 600))


def minion_id(kind: str, number: int = 0) -> str:
    """No id in a file has a #, so a chapter's own minion cannot be taken for a hero."""
    return f"{kind}#{number}"


def kind_of(figure_id: str) -> str:
    return figure_id.partition("#")[0]


@lru_cache(maxsize=256)  # every view tries many actions, and each refusal has a name in it
def figure_name(kinds_name: str, number: int = 0) -> Message:
    if not number:
        return authored_line(kinds_name)
    return Message("{minion} {number}", minion=authored_line(kinds_name[:50]), number=number)


class FigureTag(Struct, frozen=True, omit_defaults=True):
    id: FigureId
    name: Name  # its kind's, as the file has it
    number: Count = 0

    @property
    def label(self) -> Message:
        return figure_name(self.name, self.number)


class TrackTag(Struct, frozen=True, omit_defaults=True):
    """For a card on the track."""

    kind: Id
    name: Name
    boss_card: Name | None = None

    @property
    def label(self) -> Message:
        if self.boss_card is None:
            return authored_line(self.name)
        return Message("{boss}: {card}", boss=authored_line(self.name), card=authored_line(self.boss_card))


class CardTag(Struct, frozen=True):
    """For a search card or an ability."""

    id: Id
    name: Name

    @property
    def label(self) -> Message:
        return authored_line(self.name)


class CallingName(NamedTuple):
    leading: Message  # at the head of a list
    following: Message
    plural: Message


CALLINGS: dict[Calling, CallingName] = {
    "leader": CallingName(Message("Leader"), Message("leader"), Message("leaders")),
    "warrior": CallingName(Message("Warrior"), Message("warrior"), Message("warriors")),
    "tinkerer": CallingName(Message("Tinkerer"), Message("tinkerer"), Message("tinkerers")),
    "healer": CallingName(Message("Healer"), Message("healer"), Message("healers")),
    "mystic": CallingName(Message("Mystic"), Message("mystic"), Message("mystics")),
    "scamp": CallingName(Message("Scamp"), Message("scamp"), Message("scamps")),
    "archer": CallingName(Message("Archer"), Message("archer"), Message("archers")),
}


def mice_of(classes: Sequence[Calling]) -> Message:
    """ "healers and mystics"."""
    return listed([CALLINGS[calling].plural for calling in classes])
