"""One step of a match while it is being worked out. The state that goes in is never changed."""

from collections.abc import Sequence
from typing import Any, Literal, TypeVar

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content.chapter import Topic
from boardgames_gui.games.mice_and_mystics.content.dice import FACES, count
from boardgames_gui.games.mice_and_mystics.rules import tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Event, Happened, News, Purpose, Rolled
from boardgames_gui.games.mice_and_mystics.rules.state import Deck, State
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Question, Reply, Table, Turn

T = TypeVar("T")
Pile = Literal["search", "encounters"]

MOST_DICE = 30


class Asking(Exception):
    """Raised by a task that needs a reply. Its argument is the Question."""


class Play:
    def __init__(self, state: State) -> None:
        self._state = state
        self.table: Table = state.table
        self.events: list[Event] = []
        self.following: list[tasks.Task] = []  # these go to the front of the agenda
        self.reply: int | None = None

    @property
    def state(self) -> State:
        """Its `table` may be out of date: see `finished`."""
        return self._state

    def finished(self) -> State:
        return replace(self._state, table=self.table)

    def keep(self, **changes: Any) -> None:
        self._state = replace(self._state, **changes)

    def lay(self, **changes: Any) -> None:
        self.table = replace(self.table, **changes)

    def change(self, name: str, **changes: Any) -> Figure:
        changed = replace(self.table.figure(name), **changes)
        self.lay(figures=tuple(changed if figure.name == name else figure for figure in self.table.figures))
        return changed

    @property
    def turn(self) -> Turn:
        assert self.table.turn
        return self.table.turn

    def note_turn(self, **changes: Any) -> None:
        self.lay(turn=replace(self.turn, **changes))

    def then(self, *following: tasks.Task) -> None:
        self.following += following

    def tell(self, news: News, who: str = "", what: str = "", count: int = 0, **more: Any) -> None:
        self.events.append(Happened(news, who, what, count, **more))

    def teach(self, topic: Topic) -> None:
        """Show the chapter's lesson, if it has one, the first time that a rule matters."""
        if topic in self._state.chapter.lessons and topic not in self._state.taught:
            self.keep(taught=(*self._state.taught, topic))
            place = sum(isinstance(task, tasks.Narrate) and task.is_lesson for task in self.following)
            self.following.insert(place, tasks.Narrate(self._state.chapter.lessons[topic], is_lesson=True))

    # Chance.

    def roll(self, who: str, purpose: Purpose, dice: int, against: str = "") -> tuple[int, ...]:
        faces, chance = [], self._state.chance
        for _ in range(min(dice, MOST_DICE)):
            face, chance = chance.pick(range(len(FACES)))
            faces.append(face)
        self.keep(chance=chance)
        self.events.append(Rolled(who, purpose, tuple(faces), against))
        return tuple(faces)

    def roll_number(self, who: str, dice: int = 1, purpose: Purpose = "move") -> int:
        return sum(FACES[face].number for face in self.roll(who, purpose, dice))

    def passes_test(self, who: str, dice: int) -> bool:
        return count(self.roll(who, "test", dice), "star") > 0

    def shuffled(self, things: Sequence[T]) -> tuple[T, ...]:
        things, chance = self._state.chance.shuffle(things)
        self.keep(chance=chance)
        return things

    def draw(self, pile: Pile) -> str | None:
        """None only when every card of the pile is in somebody's paws."""
        deck: Deck = getattr(self._state, pile)
        deck = deck if deck.cards else Deck(self.shuffled(deck.discards))
        self.keep(**{pile: Deck(deck.cards[1:], deck.discards)})
        return next(iter(deck.cards), None)

    def discard(self, pile: Pile, *cards: str) -> None:
        deck: Deck = getattr(self._state, pile)
        self.keep(**{pile: Deck(deck.cards, (*deck.discards, *cards))})

    # Choices.

    def ask(self, question: Question) -> int:
        """Which reply was picked. Call it once in a task, before anything is changed."""
        if self.reply is None:
            raise Asking(question)
        return min(self.reply, len(question.replies) - 1)

    def ask_mouse(
        self, mouse: Figure, about: Any, text: str, replies: Sequence[Reply], card: str | None = None
    ) -> int:
        assert mouse.seat is not None
        return self.ask(Question(about, text, tuple(replies), (mouse.seat,), mouse.name, card))

    @property
    def lowest_mouse(self) -> Figure:
        return max(self.table.party, key=self.table.place_on_track)

    def settle_tie(self, text: str, picture: str, spaces: Sequence[str]) -> str:
        """The first of them, unless the table prefers that the player of the lowest mouse chooses."""
        spaces = list(dict.fromkeys(spaces))
        if len(spaces) == 1 or not self._state.players_settle_ties:
            return spaces[0]
        return spaces[
            self.ask_mouse(self.lowest_mouse, "tie", text, [Reply("Here", picture, space=s) for s in spaces])
        ]


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """One copy fewer."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
