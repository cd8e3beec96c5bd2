"""Which tracks there are to choose from, for the set-up page and the picker alike."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, get_args

from boardgames_gui.core.rules import Setup
from boardgames_gui.core.showcase import MAX_SKETCH
from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import Difficulty, are_even
from boardgames_gui.games.flick_maze.cups.code import code_of_cup
from boardgames_gui.games.flick_maze.cups.model import Cup
from boardgames_gui.games.flick_maze.cups.shelf import cups_for
from boardgames_gui.games.flick_maze.measures import Measure
from boardgames_gui.games.flick_maze.rules.state import Content
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.games.flick_maze.validator import REAL_TIME, Use, track_problems

_SECTIONS = (*get_args(Difficulty), "uneven")
_NEWEST = 12  # of one's own, that are looked through; the picker has them all


def shipped_for(use: Use) -> Iterator[tuple[str, Measure]]:
    """The easiest first. Each is read only once it is asked for."""
    measured = [(name, measure) for name in booklet.SHIPPED if (measure := measures.of_shipped(name, use))]
    for name, measure in sorted(measured, key=lambda each: _SECTIONS.index(each[1].section)):
        for_racing = len(measure.shares) > 1 and are_even(measure.shares)
        is_wanted = use.mode in REAL_TIME or not for_racing
        if is_wanted and not track_problems(booklet.shipped_track(name), use, try_shots=False):
            yield name, measure


def stops(players: int, options: Mapping[str, Any]) -> Iterator[str]:
    """Those that need no other mode, style or number of players."""
    use = Use(options["mode"], options["style"], players)
    if options.get("cup"):
        yield from cups_for(use)
        return
    yield from (name for name, measure in shipped_for(use) if measure.style == use.style)
    for path, track in islice(booklet.own_tracks(), _NEWEST):
        if not track_problems(track, use, try_shots=False):
            yield str(path)


def sketch(setup: Setup[Content]) -> str:
    if cup := setup.content.cup:
        code = code_of_cup(Cup(emblem=cup.emblem, tracks=tuple(stage.track for stage in cup.stages)))
    else:
        code = code_of(setup.content.track)
    return code if len(code) <= MAX_SKETCH else ""
