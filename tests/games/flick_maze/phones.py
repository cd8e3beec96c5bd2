"""A player's phone at a match, with no table and no browser."""

from msgspec.structs import replace
from PySide6.QtCore import QPointF

from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.sway import BEAT_MS
from tests.games.flick_maze.positions import Play, best_shot
from tests.support.phone_scenes import UPRIGHT, phone_scene


class Phone:
    def __init__(self, props, size=UPRIGHT[0], players=2, seat=0, chair=None, **options):
        self.play, self.seat, self.size = Play(players, **options), seat, size
        self.match = self.play.match
        self.chairs = [replace(own, bot=False) for own in default_chairs(["normal"] * players, 0)]
        self.chairs[seat] = chair or self.chairs[seat]
        self.scene = phone_scene(props, GAME, size, lambda: self.match.now_ms)
        self.scene.acted.connect(self.match.act)
        self._heard = len(list(self.match.history))
        self.look()

    @property
    def state(self):
        return self.match.state

    @property
    def page(self):
        return self.scene.page

    def look(self):
        """Be shown whatever has happened since last time."""
        told = list(self.match.history)
        events, self._heard = [each.event for each in told[self._heard :]], len(told)
        views = {self.seat: self.match.view(self.seat)}
        self.scene.present(Frame(views, self.seat, self.chairs, events, self.match.outcome))
        return self

    def settle(self):
        self.play.settle()
        return self.look()

    def tap(self, at):
        at = at if isinstance(at, QPointF) else self.scene.spot(at).place.center()
        self.scene.finger_down(1, at)
        self.scene.finger_up(1, at)
        return self.look()

    def pull(self, shot=None):
        shot, launch = shot or best_shot(self.state, self.seat), self.page.launch
        self.tap(self.scene.layout.fit.at(self.state.launch(self.seat).place(shot.spot)))
        self.scene.finger_down(1, launch.pull_point(replace(shot, power=0)))
        self.scene.drag(1, launch.pull_point(shot))
        self._end = launch.pull_point(shot)
        return self

    def wait_for_the_beat(self, late_ms=0):
        self.play.wait((late_ms - self.match.now_ms) % BEAT_MS)
        self.scene.show_time(self.match.now_ms)
        return self

    def let_go(self, late_ms=0):
        self.wait_for_the_beat(late_ms).scene.finger_up(1, self._end)
        return self.look()
