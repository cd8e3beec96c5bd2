"""Races between bots and a scripted person, who sits in the first seat."""

from random import Random

from msgspec.structs import replace

from boardgames_gui.core.bots import pace_ms
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.games.flick_maze.analysis import UNSTEADY_AIM, unsteady_power
from boardgames_gui.games.flick_maze.rules import moves
from tests.games.flick_maze.positions import best_shot


class Race:
    """One round. With no `draw_ms` the person only watches."""

    def __init__(self, play, skill, seed=0, draw_ms=None, shot=None, pace="fast"):
        self.play, self.match = play, play.match
        self.match.setup = replace(self.match.setup, seed=seed)
        self.schedule = Schedule(self.match, pace_ms(pace, True))
        self.schedule.seat_bots(dict.fromkeys(range(1, len(play.state.players)), skill))
        self._random, self._draw_ms, self._shot = Random(seed), draw_ms, shot or self._unsteady
        self._flicks_ms = None

    def until(self, condition):
        while not condition(self.match.state):
            if not (self._draw_ms and self.match.state.may_flick(0)):
                self._flicks_ms = None
            elif self._flicks_ms is None:
                self._flicks_ms = self.match.now_ms + self._draw_ms
            due = min(ms for ms in (self.schedule.next_due(), self._flicks_ms) if ms is not None)
            self.schedule.step(due)
            if due == self._flicks_ms:
                self._flick()
        return self

    def run(self, most_ms=120_000):
        """Returns who won, if anyone did, and how long after the signal."""
        signal = self.until(lambda state: state.phase == "play").match.state.go_ms
        self.until(lambda state: state.phase != "play" or state.now_ms > signal + most_ms)
        replay = self.match.state.replay
        return replay and replay.seat, self.match.now_ms - signal

    def _flick(self):
        self._flicks_ms, now_ms = None, self.match.now_ms
        try:
            self.schedule.act(0, moves.Flick(self._shot(), now_ms, exact=False), now_ms)
        except Refused:  # a stop came first, or a disc lies in the way
            return

    def _unsteady(self):
        state, gauss = self.match.state, self._random.gauss
        best = best_shot(state, 0)
        aim, power = gauss(best.aim, UNSTEADY_AIM), gauss(best.power, unsteady_power(best.power))
        return replace(best, aim=aim, power=power).allowed(state.variant.style)
