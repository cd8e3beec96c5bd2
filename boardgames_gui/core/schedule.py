"""Decides what happens next in a match: a clock runs out, or a bot moves.

It is told the time and never asks for it, so a table and a simulation run the very same code.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from boardgames_gui.core.bots import PacedBot
from boardgames_gui.core.chance import derive
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.match import Match, Told, heard_by
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.stance import Stance


@dataclass(frozen=True)
class Change:
    """What happened. After an undo the match is `rewound`, and whoever follows it must start afresh."""

    told: Sequence[Told[Any]] = ()
    rewound: bool = False


class Schedule:
    def __init__(self, match: Match, pace_ms: int, changed: Callable[[Change], None] | None = None) -> None:
        self.match = match
        self._pace_ms = pace_ms
        self._changed = changed
        self._skills: dict[Seat, Skill] = {}
        self._people: frozenset[Seat] = frozenset()
        self._bots: dict[Seat, PacedBot] = {}

    def seat_bots(self, skills: Mapping[Seat, Skill]) -> None:
        """Have bots play exactly these seats from now on."""
        people = frozenset(range(self.match.setup.players)).difference(skills)
        if self.match.game.companion and people != self._people:
            self._bots.clear()
        self._people = people
        kept = {seat: bot for seat, bot in self._bots.items() if skills.get(seat) == self._skills[seat]}
        self._bots = {seat: kept.get(seat) or self._new_bot(seat, skill) for seat, skill in skills.items()}
        self._skills = dict(skills)

    def set_pace(self, pace_ms: int) -> None:
        self._pace_ms = pace_ms
        for bot in self._bots.values():
            bot.pace_ms = pace_ms

    @property
    def stances(self) -> dict[Seat, Stance]:
        return {seat: bot.stance for seat, bot in self._bots.items()}

    def next_due(self) -> int | None:
        """The game time of the next `step` worth making, or None if only a person can move things on."""
        if self.match.outcome:
            return None
        times = [self.match.due, *(bot.wake_ms for bot in self._bots.values())]
        return min((time for time in times if time is not None), default=None)

    def step(self, now_ms: int) -> None:
        """Advance to `now_ms`, and let the bot that has waited longest think, if its time has come."""
        self.advance(now_ms)
        waiting = [(bot.wake_ms, seat) for seat, bot in self._bots.items() if bot.wake_ms is not None]
        if self.match.outcome or not waiting or min(waiting)[0] > now_ms:
            return None
        seat = min(waiting)[1]
        bot = self._bots[seat]
        action = bot.think(now_ms)
        if action is not None:
            with suppress(Refused):
                return self.act(seat, action, now_ms)
            bot.refused(now_ms)

    def advance(self, now_ms: int) -> None:
        due = self.match.due
        told = self.match.advance(now_ms)
        if told or (due is not None and due <= now_ms):
            self._announce(Change(told))

    def act(self, seat: Seat, action: Any, now_ms: int) -> None:
        """Check an action against the state as it is at `now_ms`, and play it. Raises Refused."""
        self.advance(now_ms)
        self._announce(Change(self.match.act(seat, action)))

    def undo(self, seat: Seat) -> None:
        self.match.undo(seat)
        self._bots.clear()  # they remember what no longer happened
        self.seat_bots(self._skills)
        self._announce(Change(rewound=True))

    def _new_bot(self, seat: Seat, skill: Skill) -> PacedBot:
        match = self.match
        random = Random(derive(match.setup.seed, f"bot {seat} from move {match.actions}"))
        if self._people and match.game.companion:
            bot = PacedBot(match.game.companion(seat, skill, random, self._people), self._pace_ms)
        else:
            bot = PacedBot(match.game.bot(seat, skill, random), self._pace_ms)
        bot.observe(match.view(seat), heard_by(seat, match.history), match.now_ms)
        return bot

    def _announce(self, change: Change) -> None:
        for seat, bot in self._bots.items():
            bot.observe(self.match.view(seat), heard_by(seat, change.told), self.match.now_ms)
        if self._changed:
            self._changed(change)
