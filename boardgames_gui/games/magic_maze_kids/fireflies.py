"""The team's next step, which tips and hints speak of, and fireflies light when it is a little one's."""

from collections.abc import Collection, Iterator, Sequence

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import LittleHelp
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.bot import safe_from
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Event, Move, Stared
from boardgames_gui.games.magic_maze_kids.rules.state import Content, Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.sharing import SharingPlanner
from boardgames_gui.games.magic_maze_kids.solver import Goal

KEPT_MS = 8000  # for which nobody else may move the pawn that they light
STALLED_MS = 12_000  # longer than a companion ever takes over its own step

FIREFLIES: LittleHelp[Content] = LittleHelp(
    "fireflies",
    Message("Fireflies"),
    Message("Fireflies light the way when it is your move, and the other players wait for you."),
    "common/firefly",
    gentle={"sand": 10},
)


class NextStep:
    """It plans as companions do, so that they wait for the very step that it shows."""

    def __init__(self) -> None:
        self._planner = SharingPlanner(())
        self._little: list[Seat] = []
        self._bots: list[Seat] = []
        self._view: View | None = None  # while its step has yet to be found
        self._since: tuple[object, int] = (None, 0)  # what was lit last, and from when
        self._shown: View | None = None
        self._bot_due_ms: int | None = None  # since when the step has been a bot's
        self.move: Move | None = None

    @property
    def has_little_ones(self) -> bool:
        return bool(self._little)

    @property
    def stares(self) -> int:
        return self._planner.stares

    def follow(self, frame: Frame[View]) -> None:
        people = [seat for seat, chair in enumerate(frame.chairs) if not chair.bot]
        self._little = [seat for seat in people if frame.chairs[seat].is_little]
        if len(people) == len(frame.chairs):  # with no bot to agree with, the finish is left to little ones
            people = self._little or people
        if people != self._planner.people:
            self._planner = SharingPlanner(people)
        self._planner.hear(frame.events)
        if not self._shown or self._shown.position.at != frame.view.position.at:
            self._bot_due_ms, self._planner.openers = None, ()
        self._bots = [seat for seat, chair in enumerate(frame.chairs) if chair.bot]
        self._view = self._shown = frame.view if frame.live else None
        self.move = None
        for stare in (event for event in frame.events if isinstance(event, Stared)):
            if self.waits_for_a_bot and stare.seat in self._bots and stare.at in people:
                self._leave_it_to([stare.at])

    @property
    def waits_for_a_bot(self) -> bool:
        return self._bot_due_ms is not None and not self._planner.openers

    def give_up_waiting(self, now_ms: int) -> bool:
        """Returns whether it is time to."""
        if is_stalled := self.waits_for_a_bot and now_ms >= (self._bot_due_ms or 0) + STALLED_MS:
            self._leave_it_to(self._little or self._planner.people)
        return is_stalled

    def _leave_it_to(self, seats: Collection[Seat]) -> None:
        """The bot has another plan, as an older release's may, and is itself waiting for a person."""
        self._planner.openers = seats
        self._planner.forget()
        self._view, self._bot_due_ms, self.move = self._shown, None, None

    def goal(self, position: Position, now_ms: int) -> Goal:
        return self._planner.aim(position, now_ms)

    def work(self, now_ms: int) -> Iterator[None]:
        """Finds `move`, a slice at a time."""
        while view := self._view:
            thought = self._planner.think(view, (), now_ms)
            if thought.wake_ms is None:
                self._view, self.move = None, thought.action if isinstance(thought.action, Move) else None
                self._note_who_is_due(view.position, now_ms)
            else:
                yield

    def _note_who_is_due(self, position: Position, now_ms: int) -> None:
        if not self.move or position.holder(self.move.direction) not in self._bots:
            self._bot_due_ms = None
        elif self._bot_due_ms is None:
            self._bot_due_ms = max(now_ms, safe_from(position, self.move))

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        """For a hint."""
        if view.position.phase == "ready":
            return Thought(Ready())
        next(self.work(now_ms), None)
        return Thought(self.move, now_ms if self._view else None)

    def lit(self, view: View, now_ms: int) -> Move | None:
        move, position = self.move, view.position
        if not move or position.holder(move.direction) not in self._little:
            return None
        if now_ms < safe_from(position, move):
            return None
        if (lit := (move, position.at[move.pawn])) != self._since[0]:
            self._since = lit, now_ms
        return move

    def is_kept(self, now_ms: int) -> bool:
        """Of the step that is lit."""
        return now_ms < self._since[1] + KEPT_MS
