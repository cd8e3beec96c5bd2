"""Makes a cup ready to be played: the style and lane of each track, and the marks for its trophies."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.flick_maze import measures
from boardgames_gui.games.flick_maze.analysis import HOPELESS, are_even, survey
from boardgames_gui.games.flick_maze.booklet import SHIPPED, shipped_track
from boardgames_gui.games.flick_maze.cups.model import Cup
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.rules.scoring import FLICKS, Progress, Stage, marks_for
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.validator import REAL_TIME, Use, tasks_for, track_problems

ALONE = Use("solo", "finger", 1)
_FINGER_WILL_DO = 0.4  # of flicks score
_MUCH_BETTER = 1.25


class Suited(NamedTuple):
    style: Style
    shares: Sequence[float]  # by lane

    @property
    def share(self) -> float:
        return min(self.shares)


def suited(track: Track, use: Use) -> Suited:
    """The style that is asked for; but the launcher where a finger does badly, and that much better."""
    asked = Suited(use.style, _shares(track, use))
    if use.style == "launcher" or asked.share >= _FINGER_WILL_DO:
        return asked
    stronger = Suited("launcher", _shares(track, use._replace(style="launcher")))
    return (
        stronger if stronger.share > asked.share * (1 if asked.share < HOPELESS else _MUCH_BETTER) else asked
    )


def why_not(cup: Cup, use: Use) -> Message | None:
    """What unfits a sound cup for this use, short of trying shots."""
    if use.mode in REAL_TIME and cup.racers < use.players:
        return counted(
            "A race needs a lane each, and “{title}” has a track with only {count} lane.",
            "A race needs a lane each, and “{title}” has a track with only {count} lanes.",
            cup.racers,
            title=cup.label,
        )
    for track in cup.tracks:
        if unfit := track_problems(track, use, try_shots=False):
            return sentences(Message("“{title}” does not suit this.", title=track.label), unfit[0].text)
    return None


def usual_rounds(use: Use) -> int:
    """That win each track of a race, so that a cup takes about as long whoever plays it."""
    return 5 if (use.mode, use.players) == ("one-goal", 2) else 3


def stage(cup: Cup, use: Use, rounds: int) -> Progress:
    """A sound cup, before its first track. Raises BadOption."""
    if why := why_not(cup, use):
        raise BadOption(why)
    stages, shares = [], []
    for track in cup.tracks:
        way = suited(track, use)
        if not way.share and (unfit := track_problems(track, use._replace(style=way.style))):
            raise BadOption(
                sentences(Message("“{title}” does not suit this.", title=track.label), unfit[0].text)
            )
        # Uneven lanes are a handicap, which is for the players to choose. Alone, it is the hardest.
        is_picked = use.players > 1 and not are_even(way.shares)
        stages.append(Stage(track, way.style, None if is_picked else way.shares.index(way.share)))
        shares.append(way.share)
    most = rounds if use.mode in REAL_TIME else FLICKS[use.players]
    return Progress(cup.title, cup.emblem, tuple(stages), marks_for(shares), most)


def _shares(track: Track, use: Use) -> Sequence[float]:
    known = measures.shipped_shares().get(_shipped_names().get(track.pieces, ""), {})
    return known.get(measures.exact_key(use)) or [
        survey(task).finish().share for task in tasks_for(track, use)
    ]


@cache
def _shipped_names() -> dict[object, str]:
    return {shipped_track(name).pieces: name for name in SHIPPED}
