"""One step of a match while it is being worked out. The state that goes in is never changed."""

from collections.abc import Collection, Sequence
from typing import Literal, TypeVar, Unpack

from msgspec.structs import replace

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.chapter import Topic
from boardgames_gui.games.mice_and_mystics.content.dice import FACES, count, total
from boardgames_gui.games.mice_and_mystics.rules import questions, sight, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import (
    Board,
    Figure,
    Lesson,
    Question,
    Reply,
    Subject,
    Turn,
)
from boardgames_gui.games.mice_and_mystics.rules.changes import (
    BoardChanges,
    FigureChanges,
    StateChanges,
    TurnChanges,
)
from boardgames_gui.games.mice_and_mystics.rules.events import WHAT_COUNTS, Event, Narrated, Purpose, Rolled
from boardgames_gui.games.mice_and_mystics.rules.names import FigureTag
from boardgames_gui.games.mice_and_mystics.rules.state import Deck, State

T = TypeVar("T")
Pile = Literal["search", "encounters"]

MOST_DICE = 30


class Asking(Exception):
    """Raised by a task that needs a reply. Its argument is the Question."""


class Draft:
    def __init__(self, state: State) -> None:
        self._state = state
        self.board: Board = state.board
        self.events: list[Event] = []
        self.following: list[tasks.Task] = []  # these go to the front of the agenda
        self.reply: int | None = None

    @property
    def state(self) -> State:
        """Its `board` may be out of date: see `finished`."""
        return self._state

    def finished(self) -> State:
        return replace(self._state, board=self.board)

    def keep(self, **changes: Unpack[StateChanges]) -> None:
        """Change what lies face down."""
        self._state = replace(self._state, **changes)

    def lay(self, **changes: Unpack[BoardChanges]) -> None:
        """Change what lies face up."""
        self.board = replace(self.board, **changes)

    def change(self, figure_id: str, **changes: Unpack[FigureChanges]) -> Figure:
        changed = replace(self.board.figure(figure_id), **changes)
        self.board = self.board.with_figure(changed)
        return changed

    @property
    def turn(self) -> Turn:
        assert self.board.turn
        return self.board.turn

    def note_turn(self, **changes: Unpack[TurnChanges]) -> None:
        self.lay(turn=replace(self.turn, **changes))

    def then(self, *following: tasks.Task) -> None:
        self.following += following

    def hurt(self, victim: Figure, wounds: int, attacker: str | None = None, poison: bool = False) -> None:
        """Whatever wounds a mouse, it and its near friends may first answer with a card."""
        self.then(
            tasks.Wound(victim.id, wounds, attacker, poison, sight.helpers_of(self.board, victim, attacker))
        )

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def tag(self, figure: Figure) -> FigureTag:
        return self.board.tag_of(figure)

    def teach(self, topic: Topic, figure: str | None = None, space: str | None = None) -> None:
        """Show the lesson on a rule that matters now. While another shows, it waits for next time."""
        passage, board = self._state.chapter.lessons.get(topic), self.board
        if passage and topic not in self._state.taught and board.phase == "play" and not board.lesson:
            self.keep(taught=(*self._state.taught, topic))
            self.lay(lesson=Lesson(topic, passage.text, passage.picture, figure, space))
            self.tell(Narrated(passage.title, passage.text))

    # Chance.

    def throw(self, dice: int) -> tuple[int, ...]:
        """The faces that come up. Nobody is told of them."""
        faces, chance = [], self._state.chance
        for _ in range(min(dice, MOST_DICE)):
            face, chance = chance.pick(range(len(FACES)))
            faces.append(face)
        self.keep(chance=chance)
        return tuple(faces)

    def roll(
        self, who: Figure, purpose: Purpose, dice: int, against: Figure | None = None
    ) -> tuple[int, ...]:
        roll = Rolled(self.tag(who), purpose, self.throw(dice), self.tag(against) if against else None)
        self.tell(roll)
        wanted = WHAT_COUNTS.get(purpose)
        if wanted and dice > 0 and self.board.is_lucky(who) and not count(roll.faces, wanted):
            self.tell(roll := replace(roll, faces=self.throw(dice), is_lucky=True))
        return roll.faces

    def roll_to_move(self, who: Figure, dice: int = 1) -> int:
        return total(self.roll(who, "move", dice))

    def passes_test(self, who: Figure, dice: int) -> bool:
        return count(self.roll(who, "test", dice), "star") > 0

    def shuffled(self, things: Sequence[T]) -> tuple[T, ...]:
        things, chance = self._state.chance.shuffle(things)
        self.keep(chance=chance)
        return things

    def draw(self, pile: Pile) -> str | None:
        """None only when every card of the pile is in somebody's paws."""
        deck = self._deck(pile)
        deck = deck if deck.cards else Deck(self.shuffled(deck.discards))
        self._put_back(pile, Deck(deck.cards[1:], deck.discards))
        return next(iter(deck.cards), None)

    def draw_one_of(self, wanted: Collection[str]) -> str | None:
        """From the search deck, or else from its discards.

        It looks from the bottom, or the cards that it passed over would gather where searches draw.
        """
        deck = self._state.search
        upwards = deck.cards[::-1]
        card = next((card for card in (*upwards, *deck.discards) if card in wanted), None)
        if card and card in upwards:
            self.keep(search=Deck(without(upwards, card)[::-1], deck.discards))
        elif card:
            self.keep(search=Deck(deck.cards, without(deck.discards, card)))
        return card

    def discard(self, pile: Pile, *cards: str) -> None:
        deck = self._deck(pile)
        self._put_back(pile, Deck(deck.cards, (*deck.discards, *cards)))

    def _deck(self, pile: Pile) -> Deck:
        return self._state.search if pile == "search" else self._state.encounters

    def _put_back(self, pile: Pile, deck: Deck) -> None:
        if pile == "search":
            self.keep(search=deck)
        else:
            self.keep(encounters=deck)

    # Choices.

    def ask(self, question: Question) -> int:
        """Which reply was picked. Call it once in a task, before anything is changed."""
        if self.reply is None:
            raise Asking(question)
        return min(self.reply, len(question.replies) - 1)

    def ask_mouse(
        self, mouse: Figure, about: Subject, text: Message, replies: Sequence[Reply], card: str | None = None
    ) -> int:
        assert mouse.seat is not None
        return self.ask(Question(about, text, tuple(replies), (mouse.seat,), mouse.id, card))

    def card_replies(self, cards: Sequence[str]) -> list[Reply]:
        return [Reply(self.board.card_tag(card).label, card, card) for card in cards]

    @property
    def lowest_mouse(self) -> Figure:
        return max(self.board.party, key=self.board.place_on_track)

    def settle_tie(self, text: Message, picture: str, spaces: Sequence[str]) -> str:
        """The first of them, unless the table prefers that the player of the lowest mouse chooses."""
        spaces = list(dict.fromkeys(spaces))
        if len(spaces) == 1 or not self._state.players_settle_ties:
            return spaces[0]
        return self.ask_where(self.lowest_mouse, "tie", text, picture, spaces)

    def ask_where(
        self, mouse: Figure, about: Subject, text: Message, picture: str, spaces: Sequence[str]
    ) -> str:
        replies = [Reply(questions.HERE, picture, space=space) for space in spaces]
        return spaces[self.ask_mouse(mouse, about, text, replies)] if spaces[1:] else spaces[0]

    @property
    def everyone(self) -> tuple[int, ...]:
        return tuple(range(self._state.players))


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """One copy fewer."""
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
