"""A player at a real window, for the tests of the scene."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QKeySequence

from boardgames_gui.core.ready import Ready
from boardgames_gui.games.flick_maze import hand, keys, sway
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.table import table as tables
from tests.games.flick_maze.positions import best_shot


class Flicker:
    """Someone at the window, whose table's clock moves only when the test says."""

    def __init__(self, user, time):
        self.user, self.time = user, time

    def play(self, kinds, **options):
        self.user.play(kinds, game="flick-maze", **options)
        if self.state.phase == "lanes":
            self.user.click(Ready())
        return self.settle()

    @property
    def state(self):
        return self.user.table.match.state

    @property
    def scene(self):
        return self.user.scene

    def told(self, kind):
        return [told.event for told in self.user.table.match.history if isinstance(told.event, kind)]

    def settle(self):
        while self.user.table.match.due is not None:
            self.time.ring_next()
        return self

    def ends_of_pull(self, seat, shot):
        station = self.scene.stations[seat]
        shot = replace(station.hand.shot, aim=shot.aim, power=shot.power)
        return station.pull_point(replace(shot, power=0)), station.pull_point(shot)

    def pull(self, seat, shot=None):
        shot = shot or best_shot(self.state, seat)
        self.user.click(self.scene.fit.at(self.state.launch(seat).place(shot.spot)))
        self.on_the_beat().user.drag(*self.ends_of_pull(seat, shot))
        return self

    def on_the_beat(self, late_ms=0):
        if wait_ms := (late_ms - self.scene.props.game_ms()) % sway.BEAT_MS:
            self.time.pass_ms(wait_ms)
        return self

    def key(self, cluster, what, times=1):
        for _ in range(times):
            self.user.key(QKeySequence(keys.cluster(cluster)[what].default)[0].key())

    def take_aim(self, seat, cluster=0):
        """By keys, which leave it pulled back."""
        shot, own = best_shot(self.state, seat), self.scene.stations[seat].hand
        while (own.shot.across, own.shot.along) != (shot.across, shot.along):
            self.key(cluster, Command.PLACE)
        steps = round((shot.aim - own.shot.aim) / hand.AIM_STEP)
        self.key(cluster, Command.AIM_RIGHT if steps > 0 else Command.AIM_LEFT, abs(steps))
        self.key(cluster, Command.FLICK)
        steps = round((shot.power - own.shot.power) / hand.POWER_STEP)
        self.key(cluster, Command.AIM_RIGHT if steps > 0 else Command.AIM_LEFT, abs(steps))
        return self


@pytest.fixture
def ada(new_user, time, monkeypatch):
    monkeypatch.setattr(tables, "RealTime", lambda: time)
    monkeypatch.setattr(hand, "wall_clock_ms", time.now)
    return Flicker(new_user("normal", (1280, 860)), time)
