"""Matches to test the rules on, and shots that are known to score or to miss."""

import math

from msgspec.structs import replace

from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.physics.path import SLOWING
from boardgames_gui.games.flick_maze.physics.shot import TOP_SPEED, Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.validator import Use, tasks_for
from tests.games.flick_maze.tracks import track_of
from tests.support.tables import offer_of

FEEBLE = Shot(power=0.1)
# Straight lanes from west and east. A disc at the back of its launch piece is 475 from the ring's centre.
DUEL = track_of("ss", "ss", "#", "#")
OPEN_BACK = track_of("ss", None, "ss", "#")


def sliding(distance):
    return Shot(power=math.sqrt(2 * SLOWING * distance) / TOP_SPEED["finger"])


def pushing(distance, gap=265 - 24):
    """Head on into a disc whose edge is `gap` away, so that it goes this far."""
    return sliding(gap + distance / 0.81)


def best_shot(state, seat):
    variant = state.variant
    tasks = tasks_for(state.track, Use(variant.mode, variant.style, len(state.players), variant.strict))
    return survey(tasks[state.players[seat].lane]).finish().best


class Play:
    """A match that has begun, unless it is told to `wait`."""

    def __init__(self, players=2, first=0, built=None, wait=False, **options):
        setup = offer_of("flick-maze", players, first=first, **options).setup
        if built:
            setup = replace(setup, content=replace(setup.content, track=built))
        self.match = Match(GAME, setup)
        for seat in range(players) if self.state.phase == "lanes" and not wait else ():
            self.match.act(seat, Ready())
        if self.state.phase == "countdown":
            self.match.advance(self.match.due)

    @property
    def state(self):
        return self.match.state

    def told(self, kind):
        return [told.event for told in self.match.history if isinstance(told.event, kind)]

    def flick(self, seat, shot=None):
        self.match.act(seat, moves.Flick(shot or best_shot(self.state, seat), self.match.now_ms, exact=False))
        return self

    def wait(self, ms):
        self.match.advance(self.match.now_ms + ms)
        return self

    def until(self, condition):
        while not condition(self.state):
            self.match.advance(self.match.due)
        return self

    def settle(self):
        return self.until(lambda state: self.match.due is None)

    def turns(self, results):
        """One letter a flick, by whoever is up: a Goal or a miss."""
        for letter in results.replace(" ", ""):
            self.flick(self.state.to_flick[0], None if letter == "G" else FEEBLE).settle()
        return self
