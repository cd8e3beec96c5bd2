"""Everything that lies face up. Views carry all of it, so rules that only look need nothing more."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.rules import MAX_SEATS, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.cards import Book, Minion
from boardgames_gui.games.mice_and_mystics.content.chapter import WayOut
from boardgames_gui.games.mice_and_mystics.content.effects import Goal
from boardgames_gui.games.mice_and_mystics.content.pages import Page
from boardgames_gui.games.mice_and_mystics.content.terms import (
    Condition,
    Count,
    Id,
    Name,
    Signed,
    Small,
    Space,
    Stat,
    Text,
)
from boardgames_gui.games.mice_and_mystics.content.tiles import Level, Terrain, TileFace
from boardgames_gui.games.mice_and_mystics.rules.names import (
    CardTag,
    FigureId,
    FigureTag,
    TrackTag,
)

WHEEL_HOLDS = 6
MOST_FIGURES = 60
THE_STORY = ""  # in place of a figure's id
DRUM_GIVES, GUARD_GIVES = 2, 4  # dice

Ids = Annotated[tuple[Id, ...], Meta(max_length=200)]
FigureIds = Annotated[tuple[FigureId, ...], Meta(max_length=MOST_FIGURES)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]
Phase = Literal["party", "play", "ending", "over"]
Freebie = Literal["share", "equip", "level-up"]
Faces = Annotated[tuple[Annotated[int, Meta(ge=0, le=5)], ...], Meta(max_length=40)]
Subject = Literal[
    "story",
    "meet",  # an encounter card, and the cards of minions that are new to the chapter
    "card",  # an event, or a party item
    "keep",
    "discard",
    "answer",
    "boss",
    "carry",
    "learn",
    "roll",
    "tie",  # the replies of this and the rest are spaces
    "chase",
    "return",
    "leap",
]


class ActiveBoost(NamedTuple):
    """It lasts until its giver's next turn. One from `THE_STORY` lasts until its holder has had a turn."""

    stat: Stat
    amount: Signed
    giver: FigureId


class Figure(Struct, frozen=True, omit_defaults=True):
    id: FigureId
    kind: Id  # a hero's id, or a minion's
    space: Space | None = None  # None while it is captured
    seat: Seat | None = None  # a mouse's player; a minion has none
    number: Count = 0  # tells a minion from its like; one of a kind has none
    wounds: Count = 0
    poison: Count = 0  # how many of the wounds are
    conditions: tuple[Condition, ...] = ()
    greedy: bool = False
    cheese: Count = 0
    worn: Ids = ()
    pack: Ids = ()
    abilities: Ids = ()
    boosts: Annotated[tuple[ActiveBoost, ...], Meta(max_length=200)] = ()
    searched: Ids = ()  # rooms
    resting: Ids = ()  # gear that has been used in this room
    beaten: Count = 0  # minions, in this chapter
    gains: Ids = ()  # cards that it has found or learnt, in this chapter

    @property
    def is_mouse(self) -> bool:
        return self.seat is not None

    @property
    def at(self) -> str:
        """For one that is known to be on the tile."""
        assert self.space
        return self.space


class TrackCard(Struct, frozen=True, omit_defaults=True):
    kind: Id
    boss_card: Small | None = None  # which of a boss's several
    wounds: Count = 0  # on that card
    has_acted: bool = False

    def is_same(self, other: "TrackCard") -> bool:
        return (self.kind, self.boss_card) == (other.kind, other.boss_card)


class Turn(Struct, frozen=True):
    """A mouse's turn so far."""

    mouse: FigureId
    steps: Count = 0  # left in this move
    spare_steps: Count = 0  # of its own move, if it scurries first
    is_moving: bool = False
    has_acted: bool = False
    has_walked: bool = False
    freebies: tuple[Freebie, ...] = ()  # used
    # Several cards may be moved in one equip, or in one share with one friend.
    is_equipping: bool = False
    sharing_with: FigureId | None = None


class Reply(Struct, frozen=True, omit_defaults=True):
    label: Message
    picture: Id
    card: Id | None = None
    space: Space | None = None


class Clash(Struct, frozen=True):
    """An attack that waits for a mouse's dice."""

    attacker: FigureId
    victim: FigureId  # the first, if there are several
    ranged: bool
    attack_dice: Annotated[int, Meta(ge=0, le=40)]
    defence_dice: Annotated[int, Meta(ge=0, le=40)]
    rolled: Faces = ()  # by the attacker, if it is the victim's turn to roll


class Question(Struct, frozen=True):
    """A choice in the middle of something. Everyone reads a passage, and any of them may pick its fork."""

    about: Subject
    text: Message
    replies: Annotated[tuple[Reply, ...], Meta(min_length=1, max_length=40)]
    seats: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=4)]  # that have yet to reply
    mouse: FigureId | None = None
    card: Id | None = None
    passage: Page | None = None
    clash: Clash | None = None
    victim: FigureId | None = None  # whose wounds may be answered
    encounter: Id | None = None
    minions: Ids = ()  # kinds

    @property
    def is_read_by_all(self) -> bool:
        return self.about in ("story", "meet", "card")

    @property
    def is_on_the_tile(self) -> bool:
        return self.replies[0].space is not None


class Lesson(Struct, frozen=True):
    """A line that stands beside what it explains, until a player next acts."""

    topic: Id
    text: Text
    picture: Id
    figure: FigureId | None = None
    space: Space | None = None  # with neither, its topic says where it belongs


class Thing(NamedTuple):
    room: Id
    space: Space
    card: Id


class Pin(NamedTuple):
    """A room on the map, once it has been entered."""

    room: Id
    name: Name
    level: Level
    column: Small
    row: Small


class TallyCount(NamedTuple):
    title: Name
    done: Count
    of: Small


class Board(Struct, frozen=True, kw_only=True):
    book: Book
    title: Name
    phase: Phase = "party"
    won: bool = False
    ready: tuple[Seat, ...] = ()
    absent: Ids = ()
    star: Id | None = None
    face: TileFace
    ways: Annotated[tuple[WayOut, ...], Meta(max_length=5)] = ()
    pins: Annotated[tuple[Pin, ...], Meta(max_length=16)] = ()
    figures: Annotated[tuple[Figure, ...], Meta(max_length=MOST_FIGURES)]
    track: Annotated[tuple[TrackCard, ...], Meta(max_length=MOST_FIGURES)] = ()
    active: TrackCard | None = None
    turn: Turn | None = None
    abilities_used: FigureIds = ()  # by whom, during the active card's turn
    question: Question | None = None
    wheel: Count = 0
    page: Count = 1
    end_page: Annotated[int, Meta(ge=0, le=40)]
    extra_life: Small = 0
    lucky: Seats = ()
    traps: Annotated[tuple[tuple[Id, Space], ...], Meta(max_length=600)] = ()
    stash: Ids = ()
    encounter: Id | None = None
    goal: Goal
    heading: Id | None = None  # the next room on the way to the goal
    tally: TallyCount | None = None
    recap: Annotated[tuple[Page, ...], Meta(max_length=3)] = ()  # the opening, and the latest passages
    things: Annotated[tuple[Thing, ...], Meta(max_length=600)] = ()
    met: Ids = ()  # kinds of minion
    deeds: Annotated[tuple[Name, ...], Meta(max_length=200)] = ()  # this chapter's achievements
    lesson: Lesson | None = None

    @property
    def terrain(self) -> Terrain:
        return self.face.terrain

    @property
    def party(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat is not None]

    @property
    def mice(self) -> list[Figure]:
        """Those that are not captured."""
        return [figure for figure in self.figures if figure.seat is not None and figure.space]

    @property
    def minions(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.seat is None]

    @property
    def is_on_its_last_page(self) -> bool:
        return self.page + 1 >= self.end_page

    def find(self, figure_id: str | None) -> Figure | None:
        """A figure that is on the tile."""
        return next((figure for figure in self.figures if figure.id == figure_id and figure.space), None)

    def figure(self, figure_id: str) -> Figure:
        return next(figure for figure in self.figures if figure.id == figure_id)

    def with_figure(self, changed: Figure) -> "Board":
        return replace(self, figures=tuple(changed if f.id == changed.id else f for f in self.figures))

    def on(self, space: str) -> list[Figure]:
        return [figure for figure in self.figures if figure.space == space]

    def minion(self, figure: Figure) -> Minion:
        return self.book.minions[figure.kind]

    def tag_of(self, figure: Figure) -> FigureTag:
        kind = self.book.heroes[figure.kind] if figure.is_mouse else self.minion(figure)
        return FigureTag(figure.id, kind.name, figure.number)

    def name_of(self, figure: Figure) -> Message:
        return self.tag_of(figure).label

    def picture_of(self, figure: Figure) -> str:
        return figure.kind if figure.is_mouse else self.minion(figure).picture or figure.kind

    def card_tag(self, card: str) -> CardTag:
        return CardTag(card, self.book.cards[card].name)

    def track_tag(self, card: TrackCard) -> TrackTag:
        if not (minion := self.book.minions.get(card.kind)):
            return TrackTag(card.kind, self.book.heroes[card.kind].name)
        return TrackTag(
            card.kind, minion.name, None if card.boss_card is None else minion.cards[card.boss_card].name
        )

    def has_power(self, figure: Figure, power: str) -> bool:
        return figure.seat is None and power in self.book.minions[figure.kind].powers

    def is_large(self, figure: Figure) -> bool:
        return figure.seat is None and self.book.minions[figure.kind].large

    def is_lucky(self, figure: Figure) -> bool:
        """Then a roll with nothing that counts is made once more. The horseshoe never helps the minions."""
        return figure.seat in self.lucky and "charmed" not in figure.conditions

    def life(self, figure: Figure) -> int:
        return (
            self.book.heroes[figure.kind].life + self.extra_life
            if figure.is_mouse
            else self.minion(figure).life
        )

    def hearts_of(self, figure: Figure) -> int:
        """That are left. A boss with cards has theirs."""
        own = (card for card in self.track if card.kind == figure.kind and card.boss_card is not None)
        on_cards = sum(self.minion(figure).cards[card.boss_card or 0].life - card.wounds for card in own)
        return on_cards or self.life(figure) - figure.wounds

    def place_on_track(self, figure: Figure) -> int:
        """From 0 at the top."""
        return next(
            (place for place, card in enumerate(self.track) if card.kind == figure.kind), len(self.track)
        )

    def has_trap(self, space: str) -> bool:
        return (self.face.id, space) in self.traps

    def thing_at(self, space: str | None) -> str | None:
        return next((t.card for t in self.things if t.space == space and t.room == self.face.id), None)

    def with_power(self, power: str) -> list[Figure]:
        """One that is stunned or knocked down cannot use it."""
        return [
            minion
            for minion in self.minions
            if self.has_power(minion, power) and {"stunned", "knocked-down"}.isdisjoint(minion.conditions)
        ]

    def bonus(self, mouse: Figure, stat: Stat, weapon: str | None = None) -> int:
        """From its knack, gear, stash, boosts and the thing in its space. Only the weapon in use counts."""
        total = sum(boost.amount for boost in mouse.boosts if boost.stat == stat)
        if not mouse.is_mouse:
            return total
        cards, knack = self.book.cards, self.book.heroes[mouse.kind].knack
        held = [name for name in (*mouse.worn, *self.stash) if cards[name].kind != "weapon"]
        thing = self.thing_at(mouse.space) if stat == "defense" else None
        return total + sum(cards[name].bonus.get(stat, 0) for name in (*held, weapon, knack, thing) if name)

    def backing(self, figure: Figure, stat: Literal["battle", "defense"]) -> int:
        """The dice that others on its side give it."""
        if figure.is_mouse:
            gift: Stat = "inspires" if stat == "battle" else "shelters"
            friends = (mouse for mouse in self.mice if mouse.space == figure.space and mouse.id != figure.id)
            return sum(self.bonus(friend, gift) for friend in friends)
        if self.minion(figure).boss:  # who needs no help
            return 0
        if stat == "battle":
            return DRUM_GIVES * any(other.kind != figure.kind for other in self.with_power("drums"))
        guards = (other for other in self.with_power("guards") if other.kind != figure.kind)
        return GUARD_GIVES * any(self.terrain.is_near(guard.at, figure.at) for guard in guards)

    def stat(
        self, figure: Figure, stat: Literal["battle", "defense", "lore", "move"], weapon: str | None = None
    ) -> int:
        own: int = getattr(self.book.heroes[figure.kind] if figure.is_mouse else self.minion(figure), stat)
        if stat == "battle" or stat == "defense":
            own += self.backing(figure, stat)
        return max(0, own + self.bonus(figure, stat, weapon))
