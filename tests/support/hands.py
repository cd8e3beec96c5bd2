"""Plays a game through its controllers alone: a bot wishes, and a hand presses what is there."""

import dataclasses
from types import SimpleNamespace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.chairs import default_chairs
from boardgames_gui.core.controls import Gesture, Objection, Play, Remark
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.settings import Choices
from tests.support.probes import PROBES


def as_a_hint_shows(controller, seat, action):
    """The `by_hand` of a game whose probe has none. It yields controls' ids, or Gestures."""
    controller.suggest(seat, action)
    yield controller.control_for(seat, action)


class Screen:
    """One seat's controller, and all that it has offered and said."""

    def __init__(self, game, players, seat):
        self.seat, self.now_ms = seat, 0
        self.chairs = default_chairs(["normal"] * players, 0)
        choices = Choices(aids=tuple(aid.id for aid in game.aids))
        self.controller = game.controller(
            SimpleNamespace(
                game_ms=lambda: self.now_ms,
                choices=choices,
                helps_of=lambda chair: choices.aids,
                gamepads=(),
                on_a_phone=False,
            )
        )
        self.controls, self.prompts, self.said = set(), set(), set()
        self._by_hand = getattr(PROBES[game.id], "by_hand", as_a_hint_shows)

    def show(self, view, now_ms, outcome=None):
        self.now_ms = now_ms
        frame = Frame(
            {self.seat: view}, self.seat, self.chairs, outcome=outcome, seated=self.seat is not None
        )
        self.controller.follow(frame)
        self.prompts.add(self.controller.prompt(frame))
        self.offered()

    def offered(self):
        controls = list(self.controller.controls(self.seat))
        by_id = {control.id: control for control in controls}
        assert len(by_id) == len(controls), "two controls have one id"
        self.controls.update(controls)
        return by_id

    def use(self, touch):
        """Returns the actions that came of a press or a gesture."""
        if isinstance(touch, Gesture):
            responses = list(self.controller.gesture(self.seat, touch))
        else:
            responses = list(self.controller.press(self.seat, touch))
        self.said.update(r.text for r in responses if isinstance(r, Objection | Remark))
        return [response.action for response in responses if isinstance(response, Play)]

    def make(self, wish):
        """The first action that comes of reaching for `wish`, by controls that are there and enabled."""
        for touch in self._by_hand(self.controller, self.seat, wish):
            control = self.offered().get(touch.control if isinstance(touch, Gesture) else touch)
            assert control and control.enabled, f"{wish} needs {touch}, which is not to be had"
            if actions := self.use(touch):
                return actions[0]
        raise AssertionError(f"no control makes {wish}")


def played_by_hand(game, players):
    """The game with bots that can act only through a Screen each, and those screens."""
    screens = [Screen(game, players, seat) for seat in range(players)]

    def with_hands(seat, skill, random):
        bot = game.bot(seat, skill, random)

        def think(view, events, now_ms):
            thought = bot.think(view, events, now_ms)
            if thought.action is None:
                return thought
            screens[seat].show(view, now_ms)
            return Thought(screens[seat].make(thought.action))

        return SimpleNamespace(think=think)

    return dataclasses.replace(game, bot=with_hands), screens
