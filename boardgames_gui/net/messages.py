"""The messages that only a network needs, and how every message is read from the wire."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from boardgames_gui.core import features
from boardgames_gui.core.chairs import Name
from boardgames_gui.core.errors import Explained
from boardgames_gui.core.files import MAX_DEPTH, too_deep
from boardgames_gui.core.identity import Identity
from boardgames_gui.core.rules import MAX_SEATS, Millis
from boardgames_gui.core.saves import Port, Token
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.core.text import one_line
from boardgames_gui.table.messages import News, Request, Sentence, Word

PROTOCOL = 1
# What a peer may say that it understands, beyond what release 1.0 did. See adapter.py.
SHAPES_2, SHAPES_3 = "shapes-2", "shapes-3"
STANDING_PARTS, PARTY, STANCES = "standing-parts", "party", "stances"
UNDERSTOOD = (SHAPES_2, SHAPES_3, STANDING_PARTS, PARTY, STANCES, *features.KNOWN)

MAX_GUEST_MESSAGE = 8 * 1024
MAX_HOST_MESSAGE = 1024 * 1024
BEAT_MS = 250
SILENCE_MS = 2500  # with BEAT_MS, a silent peer is noticed within 3 s
UPDATE_HERE = Message("The host has a newer version of Boardgames. Update the program on this computer.")

Understood = Annotated[tuple[Word, ...], Meta(max_length=64)]


class Player(msgspec.Struct, frozen=True):
    name: Name
    person: Identity | None = None


class Hello(Tagged, frozen=True):
    """A guest's first message. With neither a code nor a token, it is a knock."""

    protocol: int
    name: Name = ""
    code: Word | None = None
    token: Word | None = None
    watch: bool = False
    table: Token | None = None  # the one that gave `token`
    left: Word | None = None  # a token that was given up in mid-game, whose seats are asked for again
    understands: Understood = ()
    person: Identity | None = None  # who goes by `name`
    others: Annotated[tuple[Player, ...], Meta(max_length=MAX_SEATS - 1)] = ()  # at the same machine
    phone: bool = False  # it is the table's own page, which is sent pictures: see phones.py


class Ping(Tagged, frozen=True):
    sent: Millis


class Leave(Tagged, frozen=True):
    """Give up one's seats for good."""


class Welcome(Tagged, frozen=True):
    protocol: int
    table: Token
    token: Token
    host_ms: Millis
    understands: Understood = ()


class Knocked(Tagged, frozen=True):
    """The host has been asked."""


class Pong(Tagged, frozen=True):
    sent: Millis
    host_ms: Millis


Reason = Literal[
    "version", "code", "token", "full", "declined", "removed", "replaced", "closed", "flood", "bad-message"
]


class Goodbye(Tagged, frozen=True):
    reason: Word  # a Reason; a later host may know more of them
    text: Sentence
    table: Token | None = None  # with "token": the one that is speaking
    message: Message | None = None


class Probe(Tagged, frozen=True):
    """Who has a table?"""


class Announcement(Tagged, frozen=True):
    """I have. Its address is wherever this came from."""

    protocol: int
    table: Token
    port: Port
    game: Word
    title: Name
    host: Name
    free: Annotated[int, Meta(ge=0, le=MAX_SEATS)]
    playing: bool


class Greeting(msgspec.Struct):
    """The part of a first message that every version of the protocol shares."""

    type: str = ""
    protocol: int | None = None


FROM_GUEST = msgspec.json.Decoder(Request | Ping | Leave | Hello)
FROM_HOST = msgspec.json.Decoder(News | Welcome | Knocked | Pong | Goodbye)
GREETING = msgspec.json.Decoder(Greeting)


class BadMessage(Explained):
    pass


def encode(message: Tagged) -> str:
    return msgspec.json.encode(message).decode()


def decode(text: str, decoder: msgspec.json.Decoder[Any]) -> Any:
    """Raises BadMessage."""
    if too_deep(text):
        raise BadMessage(Message("it is nested more than {limit} levels deep", limit=MAX_DEPTH))
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadMessage(verbatim(one_line(str(error), 200))) from None


def who_must_update(host: int, guest: int) -> Message:
    """In words for the guest."""
    if guest < host:
        return UPDATE_HERE
    return Message("The host has an older version of Boardgames. The host must update the program.")
