"""The cups that come with the game, and the folder of one's own."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.paths import file_stem, home, newest_first, typed_path, unused
from boardgames_gui.games.flick_maze.booklet import shipped_track
from boardgames_gui.games.flick_maze.cups.file import SUFFIX, read_cup, write_cup
from boardgames_gui.games.flick_maze.cups.model import Cup, cup_problems
from boardgames_gui.games.flick_maze.cups.staging import why_not
from boardgames_gui.games.flick_maze.rules.scoring import Emblem
from boardgames_gui.games.flick_maze.titles import series_title
from boardgames_gui.games.flick_maze.validator import Use

OWN_CUPS = "cups"
_NEWEST = 12  # of one's own, that set-up's arrows go through
# Each is named after its emblem. Their order is that in which one is offered after another.
SHIPPED_CUPS: dict[Emblem, tuple[str, ...]] = {
    "acorn": ("first-flick", "round-the-corner", "little-steps", "wiggle", "horseshoe"),
    "flower": ("garden-gate", "round-the-pond", "beanstalk", "mossy-bank", "hedge-maze"),
    "shell": ("treasure-island", "big-wave", "rock-pool", "crab-walk", "shipwreck"),
    "snail": ("wiggle", "molehill", "bowling-alley", "snail", "rainbow"),
    "rocket": ("lift-off", "moon-hop", "slingshot", "black-hole", "wormhole"),
    "dragon": ("zigzag", "sea-serpent", "pretzel", "loop-the-loop", "grand-tour"),
    "crab": ("ram-horns", "crab-claws", "windmill", "two-islands", "sandcastles"),
    "balloon": ("pinwheel", "sunflower", "starfish", "whirlpool", "octopus"),
    "lightning": ("twin-rockets", "leapfrog", "two-snakes", "stepping-stones", "twin-loops"),
    "star": ("space-station", "whirlpool", "octopus", "galaxy", "jellyfish"),
}
_EMBLEM_OF: dict[str, Emblem] = {name: name for name in SHIPPED_CUPS}


def tracks_of(name: str) -> tuple[str, ...]:
    """The names of a shipped cup's tracks. None for any other cup."""
    return SHIPPED_CUPS[_EMBLEM_OF[name]] if name in _EMBLEM_OF else ()


@cache
def shipped_cup(name: str) -> Cup:
    return Cup(str(series_title(name)), "", _EMBLEM_OF[name], tuple(map(shipped_track, tracks_of(name))))


def cup_called(name: str) -> Cup:
    """A shipped one, or that in a file. Raises BadFile."""
    return shipped_cup(name) if name in SHIPPED_CUPS else read_cup(typed_path(name))


def own_folder() -> Path:
    return home() / OWN_CUPS


def own_cups() -> Iterator[tuple[Path, Cup]]:
    """Those that can be read, newest first."""
    for path in newest_first(own_folder(), SUFFIX):
        with suppress(BadFile):
            yield path, read_cup(path)


def keep(cup: Cup) -> Path:
    """Add it to one's own, unless it is there already. Raises CannotSave."""
    if known := next((path for path, own in own_cups() if own == cup), None):
        return known
    write_cup(path := unused(own_folder() / f"{file_stem(cup.name)}{SUFFIX}"), cup)
    return path


def cups_for(use: Use) -> Iterator[str]:
    """The names of the shipped ones that suit, and then the files of one's own newest."""
    yield from (name for name in SHIPPED_CUPS if not why_not(shipped_cup(name), use))
    for path, cup in islice(own_cups(), _NEWEST):
        if not (any(cup_problems(cup)) or why_not(cup, use)):
            yield str(path)
