"""A little one, scripted: she presses wherever the first tip points, beside a normal bot."""

import dataclasses
from types import SimpleNamespace

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.mice_and_mystics.game import GAME
from tests.support.hands import Screen
from tests.support.tables import offer_of


def led_by_tips(seed, lucky, **options):
    """The finished match, in which she has seat 0, and the ids of the tips that she was given."""
    screen, given = Screen(GAME, 2, 0), set()

    def think(view, events, now_ms):
        screen.show(view, now_ms)
        for _ in range(3):
            tips = list(screen.controller.tips(0))
            given.update(tip.id for tip in tips)
            assert screen.offered()[tips[0].control].enabled
            if actions := screen.use(tips[0].control):
                return Thought(actions[0])
        raise AssertionError(f"{tips[0]} leads nowhere")

    def bot(seat, skill, random):
        return GAME.bot(seat, skill, random) if seat else SimpleNamespace(think=think)

    setup = offer_of(GAME.id, 2, seed=seed, **options).setup
    setup = replace(setup, content=GAME.little.given(setup.content, (0,) if lucky else ()))
    return simulate(dataclasses.replace(GAME, bot=bot), setup, ["normal"] * 2), given
