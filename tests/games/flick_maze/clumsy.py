"""A four-year-old's flicks, scripted: she pulls about as far as she was shown, in about that direction."""

from dataclasses import replace as with_fields

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.simulate import simulate
from boardgames_gui.games.flick_maze import fairy
from boardgames_gui.games.flick_maze.bot import FlickBot
from boardgames_gui.games.flick_maze.game import GAME
from boardgames_gui.games.flick_maze.hand import FULL_PULL
from boardgames_gui.games.flick_maze.physics.shot import first_shot
from boardgames_gui.games.flick_maze.rules import moves
from tests.support.tables import offer_of

WILD_AIM, WILD_PULL = 15, 45  # standard deviations, in degrees and in scene units


class Clumsy:
    """As slow as the easy bot. She never moves her disc, and never learns from a miss."""

    def __init__(self, seat, random, helped):
        self._seat, self._random, self._helped = seat, random, helped
        self._pace = FlickBot(seat, "easy", random)

    def think(self, view, events, now_ms):
        thought, state = self._pace.think(view, events, now_ms), view.state
        if not isinstance(thought.action, moves.Flick):
            return thought
        style, gauss = state.variant.style, self._random.gauss
        shown = fairy.good_flick(state, self._seat, first_shot(style)) or first_shot(style)
        shot = replace(shown, aim=gauss(0, WILD_AIM), power=gauss(shown.power, WILD_PULL / FULL_PULL))
        shot = shot.allowed(style)
        return Thought(moves.Flick(fairy.steadied(state, self._seat, shot) if self._helped else shot, now_ms))


def against_a_normal_bot(seed, helped, **options):
    """The finished match, in which she has seat 0."""

    def bot(seat, skill, random):
        return FlickBot(seat, skill, random) if seat else Clumsy(seat, random, helped)

    setup = offer_of(GAME.id, 2, seed=seed, first=seed % 2, **options).setup
    return simulate(with_fields(GAME, bot=bot), setup, ["normal"] * 2)


def share_won(matches, helped, **options):
    played = (against_a_normal_bot(seed, helped, **options) for seed in range(matches))
    return sum(match.outcome.winners == (0,) for match in played) / matches
