"""The bot beside a person. It leads only when it is invited to, or they are at a loss while the sand runs.

Before it walks it points at where it will stop, and it leaves them the step onto the treasure.
"""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from random import Random

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.bearings import DETOUR, FELT, Crossing
from boardgames_gui.games.gnomes_at_night.bot import GnomeBot
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.maze import edge
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, Ask, Event, PointAt, Say, Walk
from boardgames_gui.games.gnomes_at_night.rules.view import View

STEP_MS = {"easy": 900, "normal": 600, "hard": 400}  # however quick bots are set to be
SHOWING_MS = 900  # from pointing at where it will go, until it sets off
# How long the person must have been still before it…
CARRY_ON_MS = 600  # …goes on leading, when they have done as it asked
SUGGEST_MS = 4000  # …asks for a step, uninvited
TAKE_OVER_MS = 8000  # …walks, uninvited
ASK_AGAIN_MS = 15_000
LITTLE_PATIENCE = 3  # times as long, beside a little one


class Companion(GnomeBot):
    def __init__(self, seat: Seat, skill: Skill, random: Random, people: frozenset[Seat]) -> None:
        super().__init__(seat, skill, random)
        self._people = people
        self._run, self._step_ms = 1, STEP_MS[skill]
        self._leading = False
        self._errand: int | None = None  # the cell that it is walking to
        self._sent_to: int | None = None  # one that the person has pointed at
        self._asked: Crossing | None = None
        self._still_since: int | None = None
        self._next_step_ms = 0

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        if view.may_move and hearing.partner(view) in self._people:
            self._learn(view, events, now_ms)
            self._watch(view, events, now_ms)
            thought = self._beside_a_person(view, now_ms)
        else:  # between rounds, or with a card that calls on two bots
            thought = super().think(view, events, now_ms)
        if isinstance(thought.action, Walk):
            if now_ms < self._next_step_ms:
                return Thought(wake_ms=self._next_step_ms)
            self._next_step_ms = now_ms + self._step_ms
        return thought

    def _watch(self, view: View, events: Sequence[Event], now_ms: int) -> None:
        """Whatever the person does ends its errand. It leads on only if that was what it had asked for."""
        if self._still_since is None:
            self._still_since = now_ms
        for event in events:
            if isinstance(event, moves.CardTurned | moves.Fell):
                self._leading, self._errand, self._asked, self._still_since = False, None, None, now_ms
                self._sent_to = None
            elif isinstance(event, moves.Walked) and event.seat != self._seat:
                self._leading = self._asked is not None and view.at == self._asked.there
                self._errand, self._asked, self._still_since = None, None, now_ms
                self._sent_to = self._sent_to if self._leading else None
            elif isinstance(event, moves.Signalled) and event.seat != self._seat:
                self._heed(view, event.kind, now_ms)

    def _heed(self, view: View, kind: str, now_ms: int) -> None:
        if kind in ("mine", "not-mine"):
            return
        if self._asked and kind == "you-go":  # they would rather not
            self._ignored[edge(self._asked.cell, self._asked.there)] += 4
        invitations = hearing.invitations(view, hearing.partner(view))
        self._leading = any(isinstance(each, Say) and each.saying == kind for each in invitations)
        self._errand = self._asked = None
        self._still_since = now_ms
        is_little = hearing.partner(view) in view.variant.little  # whose flag always means the treasure
        if kind != "point" and (is_little or not self._leading):
            self._sent_to = None
        for signal in hearing.said(view, ours=False)[-1:] if kind == "point" else ():
            if isinstance(signal, PointAt):
                self._leading = signal.cell != hearing.treasure(view)  # showing it that is no invitation
                self._errand = self._sent_to = signal.cell if self._leading else None

    def _beside_a_person(self, view: View, now_ms: int) -> Thought[Action]:
        if direction := hearing.open_request(view, ours=False):
            can_pull = direction in view.face.exits[view.at]
            return Thought(self._walk(view, [direction], now_ms) if can_pull else Say("stuck"))
        if opening := self._opening(view):
            return Thought(opening)
        treasure = hearing.treasure(view)
        way = view.face.ways_from(view.at).get(self._errand) if self._errand is not None else None
        if way and view.face.exits[view.at][way[0]] != treasure:
            return Thought(self._walk(view, way, now_ms))
        self._errand = None
        # Release 1.0, and the plain bot, take the last cell that was pointed at for the treasure.
        pointed = [signal for signal in hearing.said(view, ours=True) if isinstance(signal, PointAt)]
        if (mine := hearing.own_treasure(view)) is not None and pointed[-1:] != [PointAt(mine)]:
            return Thought(PointAt(mine))
        if self._sent_to == view.at:  # and the way on is theirs to choose again
            self._sent_to, self._leading, self._still_since = None, False, now_ms
        goal = treasure if self._sent_to is None else self._sent_to
        if goal is None or goal == view.at:
            return self._ask_to_be_shown(view)
        return self._help_towards(view, goal, now_ms)

    def _opening(self, view: View) -> Action | None:
        mine, said = hearing.own_treasure(view), hearing.said(view, ours=True)
        if mine is None:
            return None if said or Say("mine") in hearing.said(view, ours=False) else Say("not-mine")
        if hearing.has_shown_the_treasure(view):
            return None
        return PointAt(mine) if said[-1:] == [Say("mine")] else Say("mine")

    def _ask_to_be_shown(self, view: View) -> Thought[Action]:
        """It never wanders, since it might stumble on the treasure."""
        heard = view.fresh_signal
        if heard and heard.seat != self._seat and heard.signal in hearing.HANDS_OVER:
            return Thought(Say("not-mine"))
        return Thought()

    def _help_towards(self, view: View, goal: int, now_ms: int) -> Thought[Action]:
        treasure = hearing.treasure(view)
        self._leading |= hearing.is_leading(view, self._seat)  # as in a game that has been come back to
        if view.variant.untimed and not self._leading:
            return Thought()
        route = self._bearings.route(view, goal, partial(self._surcharge, view, treasure))
        own = list(takewhile(partial(self._takes, view, treasure), route))
        if now_ms < (free_at := self._free_at_ms(view, walks=bool(own))):
            return Thought(wake_ms=free_at)
        self._leading = True
        if not own:
            return self._ask(view, route[0], now_ms)
        if own[0].there == treasure:  # the person has a wall on every side that is worth trying
            return self._finish(view, own[0].direction, now_ms)
        self._errand = next(step.there for step in own[::-1] if step.there != treasure)
        self._next_step_ms = now_ms + SHOWING_MS
        return Thought(PointAt(self._errand))

    def _free_at_ms(self, view: View, walks: bool) -> int:
        assert self._still_since is not None
        if self._leading:
            return self._still_since + (0 if view.fresh_signal else CARRY_ON_MS)
        wait_ms = (
            TAKE_OVER_MS if walks or hearing.said(view, ours=False)[-1:] == [Say("i-go")] else SUGGEST_MS
        )
        is_little = hearing.partner(view) in view.variant.little
        return self._still_since + wait_ms * (LITTLE_PATIENCE if is_little else 1)

    def _ask(self, view: View, step: Crossing, now_ms: int) -> Thought[Action]:
        if hearing.open_request(view, ours=True) == step.direction:
            if now_ms < (again_ms := view.heard[-1].at_ms + ASK_AGAIN_MS):
                return Thought(wake_ms=again_ms)
            if view.heard[-2:-1] and view.heard[-2].signal == Ask(step.direction):
                return Thought()  # they have gone away, and the footprints will keep
        self._asked = step
        return Thought(Ask(step.direction))

    def _finish(self, view: View, direction: Direction, now_ms: int) -> Thought[Action]:
        if hearing.said(view, ours=True)[-1:] == [Say("i-go")]:
            return Thought(self._walk(view, [direction], now_ms))
        self._next_step_ms = now_ms + SHOWING_MS
        return Thought(Say("i-go"))

    def _takes(self, view: View, treasure: int | None, step: Crossing) -> bool:
        """Whether it would make this step itself."""
        is_declined = self._ignored[edge(step.cell, step.there)] or self._bearings.is_shut_to_partner(
            view, step.cell, step.there
        )
        return step.direction in view.face.exits[step.cell] and bool(step.there != treasure or is_declined)

    def _surcharge(self, view: View, treasure: int | None, cell: int, there: int, is_own: bool) -> int:
        """Any detour is better than taking the last step itself, unless they have told it to."""
        if not is_own:
            return FELT * self._ignored[edge(cell, there)]
        return DETOUR if there == treasure and self._bearings.is_shut_to_partner(view, cell, there) else 0

    def _note_other_ideas(self, view: View, walked: moves.Walked) -> None:
        """A person who goes their own way is simply followed."""
