"""The computer's play. It has its own face, the signals, and what it has felt while being pulled.

Whoever has the treasure on their face leads: they walk where they can, and else ask to be pulled.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise, takewhile
from random import Random

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.options import Skill
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.gnomes_at_night.bearings import FELT, UNKNOWN, Bearings, from_the_front
from boardgames_gui.games.gnomes_at_night.hearing import HANDS_OVER
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.maze import Edge, around, beside, edge, mirrored
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, Ask, Event, PointAt, Say, Walk
from boardgames_gui.games.gnomes_at_night.rules.state import Heard
from boardgames_gui.games.gnomes_at_night.rules.view import View

LONGEST_RUN = {"easy": 2, "normal": 5, "hard": 10}
AFTER_A_PULL_MS = 900  # of stillness, when the partner has done as it asked
AFTER_A_WALK_MS = 2500  # when the partner is going somewhere of their own
AFTER_I_GO_MS = 8000
ASK_AGAIN_MS = 6000
NUDGE_MS = 10_000


class GnomeBot:
    def __init__(self, seat: Seat, skill: Skill, random: Random) -> None:
        self._seat = seat
        self._run = LONGEST_RUN[skill]
        self._bearings = Bearings()
        self._ignored: Counter[Edge] = Counter()
        self._their_idea: set[Edge] = set()  # as seen from the front
        self._visits: Counter[int] = Counter()
        self._card_since = 0

    def think(self, view: View, events: Sequence[Event], now_ms: int) -> Thought[Action]:
        self._learn(view, events, now_ms)
        if view.phase != "play" or self._seat not in view.header.waiting_on:
            return Thought(Ready() if self._seat in view.header.waiting_on else None)
        assert view.card
        mine = view.face.treasures.get(view.card)
        said = [heard.signal for heard in view.heard if heard.seat == self._seat]
        # The signals since the gnomes last moved, and of those the partner's that await an answer.
        fresh = [heard for heard in view.heard if heard.walks == view.walks]
        asked = fresh[-1].signal if fresh and fresh[-1].seat != self._seat else None

        if isinstance(asked, Ask):
            return Thought(self._pull(view, asked.direction, mine, now_ms))
        openings: list[Action] = [Say("not-mine")] if mine is None else [Say("mine"), PointAt(mine)]
        for opening in openings:
            if (
                opening not in said
                and not (asked in HANDS_OVER or isinstance(asked, PointAt))
                and len(said) < 3
            ):
                return Thought(opening)
        if now_ms < (free_at := self._free_at(view, asked)):
            return Thought(wake_ms=free_at)

        theirs = [heard for heard in view.heard if heard.seat != self._seat]
        pointed = next((h.signal.cell for h in reversed(theirs) if isinstance(h.signal, PointAt)), None)
        invited = [h.signal for h in theirs if h.signal in (*HANDS_OVER, Say("i-go"))][-1:] not in (
            [],
            [Say("i-go")],
        )
        if (
            pointed is not None
            and pointed != view.at
            and isinstance(asked, PointAt)
            and (way := view.face.ways_from(view.at).get(pointed))
        ):
            return Thought(self._walk(view, way, now_ms))
        if mine is not None:
            return self._lead(view, mine, fresh, now_ms)
        if pointed is not None and pointed != view.at and (invited or self._may_finish(view, pointed, fresh)):
            return self._lead(view, pointed, fresh, now_ms)
        return self._help_blindly(view, asked, now_ms)

    def _learn(self, view: View, events: Sequence[Event], now_ms: int) -> None:
        self._bearings.learn(view, events)
        for event in events:
            if isinstance(event, moves.CardTurned):
                self._ignored, self._visits, self._card_since = Counter(), Counter(), now_ms
                self._their_idea = set()
            elif isinstance(event, moves.Walked):
                self._note_other_ideas(view, event)

    def _note_other_ideas(self, view: View, walked: moves.Walked) -> None:
        """A partner who goes another way than was asked should not be dragged back and asked again."""
        asks = [h for h in view.heard if h.seat == self._seat and isinstance(h.signal, Ask)][-1:]
        for ask in asks if walked.seat != self._seat else ():
            assert isinstance(ask.signal, Ask)
            there = beside(ask.cell, ask.signal.direction, view.size) or 0
            start = mirrored(walked.cells[0], view.size) if view.mirrored else walked.cells[0]
            if start == ask.cell and edge(*walked.cells[:2]) != from_the_front(view, start, there):
                self._ignored[edge(start, there)] += 4
                self._their_idea.update(edge(*step) for step in pairwise(walked.cells))

    def _free_at(self, view: View, asked: object) -> int:
        """When the gnomes can be taken without snatching them."""
        last = view.last
        claims = [
            h.at_ms + AFTER_I_GO_MS
            for h in view.heard[-1:]
            if h.seat != self._seat and h.signal == Say("i-go")
        ]
        if not last or view.sides[last.seat] == view.sides[self._seat] or asked in HANDS_OVER:
            return max(claims, default=0)
        as_asked = self._answered_ask(view) == Ask(last.direction)
        return max(
            [
                *claims,
                last.at_ms + (AFTER_A_PULL_MS if as_asked or isinstance(asked, PointAt) else AFTER_A_WALK_MS),
            ]
        )

    def _answered_ask(self, view: View) -> Ask | None:
        """What it had asked for, just before the last walk."""
        before = (h.signal for h in reversed(view.heard) if (h.seat, h.walks) == (self._seat, view.walks - 1))
        return next((signal for signal in before if isinstance(signal, Ask)), None)

    def _may_finish(self, view: View, pointed: int, fresh: Sequence[Heard]) -> bool:
        """It has set off for the cell that it was shown, and the way is still all its own."""
        walking = view.last is not None and view.last.seat == self._seat and not fresh
        return walking and pointed in view.face.ways_from(view.at)

    def _walk(self, view: View, steps: Sequence[Direction], now_ms: int) -> Walk:
        return Walk(tuple(steps[: self._run]), view.pulls, now_ms)

    def _pull(self, view: View, direction: Direction, mine: int | None, now_ms: int) -> Action:
        if direction not in view.face.exits[view.at]:
            return Say("stuck")
        shown = [h.signal.cell for h in view.heard if isinstance(h.signal, PointAt)]
        last_shown = shown[-1] if shown else view.at
        goal = last_shown if mine is None else mine
        onward = view.face.ways_from(view.at).get(goal, ())
        return self._walk(view, onward if onward[:1] == (direction,) else [direction], now_ms)

    def _lead(self, view: View, goal: int, fresh: Sequence[Heard], now_ms: int) -> Thought[Action]:
        waiting = fresh[-1] if fresh and fresh[-1].seat == self._seat else None
        if waiting and isinstance(waiting.signal, Ask):
            if now_ms < waiting.at_ms + ASK_AGAIN_MS:
                return Thought(wake_ms=waiting.at_ms + ASK_AGAIN_MS)
            self._ignored[edge(view.at, beside(view.at, waiting.signal.direction, view.size) or 0)] += 1
        given_up = fresh and fresh[-1].seat != self._seat and fresh[-1].signal in HANDS_OVER
        if given_up and not any(
            heard.seat == self._seat and isinstance(heard.signal, Ask) for heard in fresh
        ):
            # The partner can do no more from here, so asking them straight back would be silly.
            self._ignored.update({edge(view.at, there): 6 for _, there in around(view.at, view.size)})
        route = self._bearings.route(view, goal, partial(self._reluctance, view))
        if not route:  # only an edited game can stand on its treasure and not have it
            return self._help_blindly(view, Say("you-go"), now_ms)
        own = list(takewhile(lambda step: step.direction in view.face.exits[step.cell], route))
        if not own:
            return Thought(Ask(route[0].direction))
        partner_was_going = view.last and view.sides[view.last.seat] != view.sides[self._seat]
        unasked = partner_was_going and not fresh and not any(h.walks == view.walks - 1 for h in view.heard)
        return Thought(Say("i-go") if unasked else self._walk(view, [step.direction for step in own], now_ms))

    def _help_blindly(self, view: View, asked: object, now_ms: int) -> Thought[Action]:
        """With no idea where the treasure is, it can only try somewhere new when it is told to go."""
        self._visits[view.at] += 1
        if asked in HANDS_OVER:
            ways = view.face.ways_from(view.at)
            newest = min(
                ways, key=lambda cell: (self._visits[cell], -min(len(ways[cell]), self._run), len(ways[cell]))
            )
            return Thought(self._walk(view, ways[newest], now_ms) if ways[newest] else Say("stuck"))
        quiet_since = max(
            [self._card_since, view.last.at_ms if view.last else 0, *(h.at_ms for h in view.heard)]
        )
        # A partner who points at a cell that it cannot reach is owed an answer.
        nudge_at = quiet_since + (AFTER_A_WALK_MS if isinstance(asked, PointAt) else NUDGE_MS)
        return Thought(Say("you-go")) if now_ms >= nudge_at else Thought(wake_ms=nudge_at)

    def _reluctance(self, view: View, cell: int, there: int, is_own: bool) -> int:
        if is_own:
            return UNKNOWN if from_the_front(view, cell, there) in self._their_idea else 0
        return FELT * self._ignored[edge(cell, there)]
