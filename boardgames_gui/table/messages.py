"""What a table and its members say to each other, in one process or across a network alike.

A game's own values travel as raw JSON, which only that game's types can read. A sentence travels as
English, which every release can show, beside the Message that a screen translates.
"""

from itertools import chain, repeat
from typing import Annotated, Literal, get_args

from msgspec import Meta, Raw, Struct

from boardgames_gui.core.chairs import HOST, Chair, Chairs, MemberId, Name
from boardgames_gui.core.evening import Evening
from boardgames_gui.core.features import Needs
from boardgames_gui.core.gifts import MAX_GIFT
from boardgames_gui.core.identity import Colour, Face, Identity, portrait
from boardgames_gui.core.match import HISTORY
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import MAX_SEATS, Millis, Outcome, Seat
from boardgames_gui.core.saves import MAX_BENCH
from boardgames_gui.core.sentences import Message, fits, verbatim
from boardgames_gui.core.showcase import MAX_SKETCH
from boardgames_gui.core.stance import Stance
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.core.text import one_line

MAX_CHAT = 200
CHAT_KEPT = 100  # lines
MAX_MEMBERS = 32
MAX_SENTENCE = 300  # as shown
STANCE_EVERY_MS = 50  # at most, for each seat
THE_HOST = Message("The host")

Picture = Literal["hello", "yes", "laugh", "oops", "hurry", "love"]
PICTURES: tuple[Picture, ...] = get_args(Picture)

Id = Annotated[int, Meta(ge=0, le=2**53)]
Word = Annotated[str, Meta(max_length=64)]
Sentence = Annotated[str, Meta(max_length=1000)]
Place = Annotated[float, Meta(ge=-10_000, le=10_000)]


def believed(english: str, message: Message | None) -> Message:
    """A sentence from another machine. Its Message counts only if it says the same, and is fit to show."""
    shown = one_line(english, MAX_SENTENCE)
    return message if message and fits(message, MAX_SENTENCE) and str(message) == shown else verbatim(shown)


class Act(Tagged, frozen=True):
    """Each `id` must be higher than the last, so that a repeated message never acts twice."""

    id: Id
    seat: int
    action: Raw


class Undo(Tagged, frozen=True):
    id: Id
    seat: int


class Pause(Tagged, frozen=True):
    paused: bool


class HandOver(Tagged, frozen=True):
    """Give one's own seat to a bot, or take it back."""

    seat: Seat
    bot: bool


class Sit(Tagged, frozen=True):
    """Take a free seat for one more person at this machine, or else wait for one.

    For a person who is at this machine already, it tells of their new name, face or helps.
    """

    name: Name
    person: Identity | None = None


class Stand(Tagged, frozen=True):
    """One of this machine's players gives up a seat in the lobby, or stops waiting for one."""

    name: Name


class Rename(Tagged, frozen=True):
    seat: Seat
    name: Name


class Say(Tagged, frozen=True):
    text: Sentence = ""
    picture: Picture | None = None


class Point(Tagged, frozen=True):
    x: Place
    y: Place


class Show(Tagged, frozen=True):
    """A seat's stance, in place of its last. It travels to the table, and on from there unchanged."""

    seat: Seat
    stance: Stance


class Vote(Tagged, frozen=True):
    """For the next game. None takes it back."""

    game: Word | None


class Give(Tagged, frozen=True):
    """Offer something of one's own for the next game: see core/gifts.py. An empty text takes it back."""

    game: Word
    text: Annotated[str, Meta(max_length=MAX_GIFT)]


Request = Act | Undo | Pause | HandOver | Sit | Stand | Rename | Say | Point | Show | Vote | Give


class Reading(Struct, frozen=True):
    """The game time at a moment of the host's own clock."""

    game_ms: Millis = 0
    host_ms: Millis = 0
    running: bool = False


class Present(Struct, frozen=True):
    id: MemberId
    name: Name
    connected: bool
    person: Identity | None = None  # who came with it, whether they have a seat or not
    phone: bool = False


class Voted(Struct, frozen=True):
    member: MemberId
    game: Word


class Given(Struct, frozen=True):
    member: MemberId
    game: Word
    title: Name


class Unfinished(Struct, frozen=True):
    """A game that the party has set aside."""

    match: Word
    game: Word
    yours: bool  # the reader is a guest who has a seat in it


class TableStatus(Tagged, frozen=True, tag="room"):
    """Everything about the table but the board. It is sent whole whenever any of it changes."""

    you: MemberId
    last_id: Id
    game: Word
    options: Annotated[dict[Word, Value], Meta(max_length=64)]
    notes: Annotated[tuple[Sentence, ...], Meta(max_length=16)]
    chairs: Chairs
    first: Seat
    members: Annotated[tuple[Present, ...], Meta(max_length=MAX_MEMBERS)]
    match: Word | None  # None in the lobby
    shared: bool  # open to the network
    paused: Sentence | None  # why
    missing: Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]  # whose absent player is waited for
    clock: Reading
    note_messages: Annotated[tuple[Message, ...], Meta(max_length=16)] = ()
    paused_message: Message | None = None
    sketch: Annotated[str, Meta(max_length=MAX_SKETCH)] = ""  # see Game.sketch
    evening: Evening | None = None  # None from a host of release 1.0
    takes_wishes: bool = False  # votes and gifts
    votes: Annotated[tuple[Voted, ...], Meta(max_length=MAX_MEMBERS)] = ()
    gifts: Annotated[tuple[Given, ...], Meta(max_length=MAX_MEMBERS)] = ()
    bench: Annotated[tuple[Chair, ...], Meta(max_length=MAX_BENCH)] = ()  # who waits for a seat, in order
    set_aside: Annotated[tuple[Unfinished, ...], Meta(max_length=16)] = ()
    needs: Needs = ()  # see Game.needs
    unchanged: Annotated[tuple[Word, ...], Meta(max_length=16)] = ()  # only on the wire: see net/adapter.py

    @property
    def why_paused(self) -> Message | None:
        return None if self.paused is None else believed(self.paused, self.paused_message)

    @property
    def to_know(self) -> list[Message]:
        """What everyone must know before play."""
        messages = chain(self.note_messages, repeat(None))
        return [believed(note, message) for note, message in zip(self.notes, messages, strict=False)]

    def name_of(self, member: int) -> Message:
        """A member is called after its first seat."""
        if chair := next((chair for chair in self.chairs if chair.member == member), None):
            return chair.label
        name = next((one_line(each.name) for each in self.members if each.id == member), "")
        return believed(name, THE_HOST)

    def picture_of(self, member: int) -> str:
        """The face that goes with `name_of`."""
        if chair := next((chair for chair in self.chairs if chair.member == member), None):
            return chair.own_picture
        person = next((each.person for each in self.members if each.id == member), None)
        return portrait(person.face, person.colour) if person else "common/person"

    def voters(self, game_id: str) -> list[int]:
        """The members who would like this game next."""
        return [vote.member for vote in self.votes if vote.game == game_id]

    def speaker(self, news: "Said | Pointed") -> Message:
        chair = self.chair(news.seat)
        return believed(one_line(news.name), chair.label if chair else THE_HOST)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats that the reader may act for."""
        return tuple(seat for seat, chair in enumerate(self.chairs) if chair.holder == self.you)

    @property
    def own_players(self) -> list[Chair]:
        """Everyone at the reader's machine who has a seat or waits for one."""
        return [chair for chair in (*self.chairs, *self.bench) if chair.member == self.you]

    @property
    def phones(self) -> set[int | None]:
        """Those members, awake or not."""
        return {member.id for member in self.members if member.phone}

    def is_asleep(self, seat: Seat) -> bool:
        """Whether it is played from a phone that has locked. In turns it is `missing` only in its own."""
        return any(m.phone and not m.connected and m.id == self.chairs[seat].holder for m in self.members)

    @property
    def has_a_player_awake(self) -> bool:
        here = {member.id for member in self.members if member.connected}
        return any(chair.member in here or chair.borrowed for chair in self.chairs)

    @property
    def has_a_named_host(self) -> bool:
        """A television and a headless host have no player to be called after."""
        return self.name_of(HOST) != THE_HOST

    def chair(self, seat: int | None) -> Chair | None:
        return self.chairs[seat] if seat is not None and seat < len(self.chairs) else None

    @property
    def spectators(self) -> tuple[Present, ...]:
        seated = {chair.member for chair in self.chairs}
        return tuple(member for member in self.members if member.connected and member.id not in seated)


class Sight(Struct, frozen=True):
    """One seat's view, and the events that led to it. A `seat` of None is the spectators' view."""

    seat: Seat | None
    view: Raw
    events: Annotated[tuple[Raw, ...], Meta(max_length=HISTORY * 5)]


class Update(Tagged, frozen=True):
    """If `whole`, the events are the story so far, and replace whatever came before."""

    match: Word
    whole: bool
    sights: Annotated[tuple[Sight, ...], Meta(min_length=1, max_length=MAX_SEATS + 1)]
    last_id: Id  # the views include the reader's actions up to this one
    actions: Id
    undo: Seat | None
    outcome: Outcome | None
    clock: Reading


class Answer(Tagged, frozen=True):
    id: Id
    refused: Sentence | None = None
    message: Message | None = None

    @classmethod
    def no(cls, id: int, why: Message) -> "Answer":
        return cls(id, str(why), why)


class Said(Tagged, frozen=True):
    name: Name
    seat: Seat | None
    text: Sentence
    picture: Picture | None
    # How the speaker looked, since the seat may be another's by the time that this is read.
    face: Face = ""
    colour: Colour | None = None


class Recap(Tagged, frozen=True):
    """What was said before the reader came, or came back. It replaces whatever the reader has."""

    lines: Annotated[tuple[Said, ...], Meta(max_length=CHAT_KEPT)]


class Pointed(Tagged, frozen=True):
    name: Name
    seat: Seat | None
    x: Place
    y: Place


class Notice(Tagged, frozen=True):
    """Why a request that has no `id` was refused."""

    text: Sentence
    message: Message | None = None

    @classmethod
    def of(cls, why: Message) -> "Notice":
        return cls(str(why), why)


News = TableStatus | Update | Answer | Said | Recap | Pointed | Show | Notice
