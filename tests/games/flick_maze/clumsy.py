"""A four-year-old's flicks, scripted: she pulls toward the green mark, and lets go tens of pixels from it."""

from dataclasses import replace as with_fields
from typing import NamedTuple

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.flick_maze import fairy
from boardgames_gui.games.flick_maze.bot import FlickBot
from boardgames_gui.games.flick_maze.companion import Companion
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.hand import FULL_PULL, Hand
from boardgames_gui.games.flick_maze.physics.shot import first_shot
from boardgames_gui.games.flick_maze.rules import moves
from tests.support.tables import offer_of

PIXEL = 1 / 0.66  # in scene units, in a window of 1366×768
_MEAN_OF_A_SCATTER = 1.2533  # distance from the middle, in standard deviations


def pulled(good, off, style="finger"):
    """The shot of a pull that ends so many pixels from the mark. None if it is no pull at all."""
    hand = Hand(style, exact=True)  # as the fairy makes it
    hand.press(hand.shot.spot)
    mark = hand.shot.spot - good.way * good.power * FULL_PULL
    hand.move((hand.shot.spot + mark) / 2)
    hand.move(mark + off * PIXEL)
    return hand.release()


class Clumsy:
    """As slow as the easy bot. She never moves her disc, and never learns from a miss."""

    def __init__(self, seat, random, pixels, helped):
        self._seat, self._random, self._helped = seat, random, helped
        self._spread = pixels / _MEAN_OF_A_SCATTER
        self._pace = FlickBot(seat, "easy", random)

    def think(self, view, events, now_ms):
        thought, state = self._pace.think(view, events, now_ms), view.state
        if not isinstance(thought.action, moves.Flick):
            return thought
        style, gauss, shot = state.variant.style, self._random.gauss, None
        good = fairy.good_flick(state, self._seat, first_shot(style))
        while not shot:
            shot = pulled(good, complex(gauss(0, self._spread), gauss(0, self._spread)), style)
        return Thought(moves.Flick(fairy.steadied(state, self._seat, shot) if self._helped else shot, now_ms))


class Figures(NamedTuple):
    won: float  # of her matches
    scored: float  # of her flicks
    flicks: float  # in a match


def first_games(matches, pixels, helped=True, skill="easy", **options):
    """At the gentle set-up, letting go that many pixels from the mark on average."""

    def bot(seat, skill, random):
        return Companion(seat, skill, random, frozenset({0})) if seat else Clumsy(0, random, pixels, helped)

    game, options = with_fields(GAME, bot=bot), {**fairy.FAIRY.gentle, **options}
    options = {name: value for name, value in options.items() if value is not None}
    setups = (offer_of(GAME.id, 2, seed=seed, first=seed % 2, **options).setup for seed in range(matches))
    played = [simulate(game, setup, [skill] * 2) for setup in setups]
    events = [told.event for match in played for told in match.history]
    flicks, goals = (
        sum(isinstance(event, kind) and event.seat == 0 for event in events)
        for kind in (moves.Flicked, moves.Scored)
    )
    won = sum(match.outcome.winners == (0,) for match in played)
    return Figures(won / matches, goals / flicks, flicks / matches)
