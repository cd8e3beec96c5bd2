"""How a bot is seen to get ready: it dithers while it has long to wait, then takes aim, then pulls back."""

from msgspec.structs import replace

from boardgames_gui.core.bots import Thought
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules.moves import Action
from boardgames_gui.games.flick_maze.stances import stance_of

AIMS_MS, PULLS_MS = 1200, 700  # before the flick
_GLIDE_MS, _DITHER_MS = 420, 700
# Degrees to the side, and how much of the pull.
_DITHERS = ((-10, 0), (-5, 0.6), (5, 0.9), (10, 0), (5, 0.5), (0, 1), (-5, 0.7), (5, 0))


def winding_up(seat: Seat, shot: Shot, now_ms: int, flicks_ms: int) -> Thought[Action]:
    if now_ms < flicks_ms - AIMS_MS:
        return dithering(seat, shot, now_ms, flicks_ms - AIMS_MS)
    is_drawn = now_ms >= flicks_ms - PULLS_MS
    wake_ms = flicks_ms if is_drawn else flicks_ms - PULLS_MS
    return Thought(wake_ms=wake_ms, stance=stance_of(shot, is_drawn, _GLIDE_MS))


def dithering(seat: Seat, shot: Shot, now_ms: int, until_ms: int) -> Thought[Action]:
    step, into_ms = divmod(now_ms + seat * 1630, _DITHER_MS)  # no two seats in step
    aside, pull = _DITHERS[step % len(_DITHERS)]
    stance = stance_of(replace(shot, aim=shot.aim + aside, power=shot.power * pull), pull > 0, _GLIDE_MS)
    return Thought(wake_ms=min(until_ms, now_ms - into_ms + _DITHER_MS), stance=stance)
