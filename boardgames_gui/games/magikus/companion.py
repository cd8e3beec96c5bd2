"""The bot beside people: it takes its time where a child is watching, and leaves the stirring to them."""

from collections.abc import Sequence
from random import Random

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magikus.bot import MagikusBot
from boardgames_gui.games.magikus.rules.moves import Action, Event, Stir
from boardgames_gui.games.magikus.rules.view import View

STIRS_AFTER_MS = 45_000  # by then the people have walked away
_BEATS_BEFORE_A_GO = 3  # the last roll is still being shown, and told


class Companion:
    def __init__(self, seat: Seat, skill: Skill, random: Random, people: frozenset[Seat]) -> None:
        self._bot = MagikusBot(seat, skill, random)
        self._beats = 0
        self._stirs_at_ms: int | None = None

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        if view.phase == "stir":
            self._stirs_at_ms = self._stirs_at_ms or now_ms + STIRS_AFTER_MS
            is_time = now_ms >= self._stirs_at_ms
            return Thought(Stir()) if is_time else Thought(wake_ms=self._stirs_at_ms)
        self._stirs_at_ms = None  # the last thing may have been taken back out
        if view.legal and (view.house.together or view.house.little):
            self._beats += 1
            if self._beats <= (_BEATS_BEFORE_A_GO if view.phase == "owl" and not view.owl_placed else 1):
                return Thought(lingers=True)
        self._beats = 0
        return self._bot.think(view, events, now_ms)
