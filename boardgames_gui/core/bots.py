"""What a computer player is, and when it gets to think."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from boardgames_gui.core.rules import AnyView
from boardgames_gui.core.stance import Stance

Action_co = TypeVar("Action_co", covariant=True)
View_contra = TypeVar("View_contra", contravariant=True)
Event_contra = TypeVar("Event_contra", contravariant=True)

PACES = {"slow": 1200, "normal": 600, "fast": 200, "instant": 0}


def pace_ms(pace: str, real_time: bool) -> int:
    """The wait before each of a bot's actions. In a real-time game people must be able to keep up."""
    return max(PACES[pace], PACES["fast"]) if real_time else PACES[pace]


@dataclass(frozen=True)
class Thought(Generic[Action_co]):
    """An action, or else a game time to think again. With neither, the bot sleeps until the view changes."""

    action: Action_co | None = None
    wake_ms: int | None = None
    lingers: bool = False  # think again after one more wait of the table's pace
    stance: Stance = ()  # what it is seen to be doing until its next thought


class Bot(Protocol[Action_co, View_contra, Event_contra]):
    def think(self, view: View_contra, events: Sequence[Event_contra], now_ms: int) -> Thought[Action_co]:
        """Decide from what a person in this seat would know. It may start at any point of a game.

        This runs on the window's thread: do long work in slices, by returning a `wake_ms` of now.
        """


class PacedBot:
    """Collects one seat's views and events for a bot, and keeps it to a human pace."""

    def __init__(self, bot: Bot[Any, Any, Any], pace_ms: int) -> None:
        self._bot = bot
        self._view: AnyView | None = None
        self._events: list[Any] = []
        self.pace_ms = pace_ms
        self.wake_ms: int | None = None
        self.stance: Stance = ()

    def observe(self, view: AnyView, events: Sequence[Any], now_ms: int) -> None:
        self._view = view
        self._events.extend(events)
        soon = now_ms + self.pace_ms
        if not view.header.may_act:
            self.wake_ms, self.stance = None, ()
        elif self.wake_ms is None or self.wake_ms > soon:  # busy neighbours must not keep putting it off
            self.wake_ms = soon

    def think(self, now_ms: int) -> Any | None:
        events, self._events = self._events, []
        thought = self._bot.think(self._view, events, now_ms)
        self.wake_ms, self.stance = None, thought.stance
        if thought.action is None and thought.wake_ms is not None:
            self.wake_ms = max(thought.wake_ms, now_ms + 1)
        elif thought.lingers:
            self.wake_ms = now_ms + self.pace_ms
        return thought.action

    def refused(self, now_ms: int) -> None:
        """Somebody else was quicker, so look again shortly."""
        self.wake_ms = now_ms + max(self.pace_ms, PACES["fast"])
