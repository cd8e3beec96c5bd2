"""A little one's help: a fairy who draws each of her flicks most of the way toward a good one.

It works on her own screen, before the flick is sent, so the rules and older releases know nothing of it.
"""

from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.little import LittleHelp
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.analysis import ROUGH, Survey, Task, survey
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules.state import Content, State

REACH = 0.6  # of a full pull: the nearer to the mark she lets go, the less of her error is left
MOST_LEFT_TO_HER = 0.5

FAIRY = LittleHelp[Content](
    "flick-fairy",
    Message("The flick fairy"),
    Message("A fairy steers a wobbly flick most of the way to the ring."),
    "flick_maze/fairy",
    gentle={"mode": "turns", "track": "first-flick", "style": "finger", "rounds": 5, "strict": False},
)


def has_a_fairy(chair: Chair) -> bool:
    return chair.is_little and not chair.bot


def search(state: State, seat: Seat, spot: Shot) -> Survey:
    """For a good flick from where the disc has been put. It takes most of a frame, so a scene slices it."""
    index, variant = state.goal_disc(seat), state.variant
    path = () if index is None else state.discs[index].path
    task = Task(
        state.track.pieces,
        state.lane(seat).launch,
        variant.style,
        variant.strict,
        path[-1].point if path else None,
        ROUGH,
        Shot(spot.across, spot.along),
    )
    return survey(task)


def good_flick(state: State, seat: Seat, spot: Shot) -> Shot | None:
    return search(state, seat, spot).finish().best


def steadied(state: State, seat: Seat, shot: Shot) -> Shot:
    if not (good := good_flick(state, seat, shot)):
        return shot
    off_the_mark = abs(shot.way * shot.power - good.way * good.power)
    left = min(MOST_LEFT_TO_HER, (off_the_mark / REACH) ** 2)
    aim = good.aim + (shot.aim - good.aim) * left
    power = good.power + (shot.power - good.power) * left
    return replace(shot, aim=round(aim, 2), power=round(power, 4)).allowed(state.variant.style)
