"""What `check` says of a cup file."""

from dataclasses import dataclass
from pathlib import Path

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.rules import MAX_SEATS
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.cups.file import read_cup
from boardgames_gui.games.flick_maze.cups.model import Cup, cup_problems
from boardgames_gui.games.flick_maze.cups.staging import ALONE, stage, suited


@dataclass(frozen=True)
class CupReport:
    cup: Cup

    @property
    def title(self) -> str:
        return self.cup.name

    @property
    def faults(self) -> list[Message]:
        """What keeps it from being played at all."""
        if problems := list(cup_problems(self.cup)):
            return problems
        try:
            stage(self.cup, ALONE, 1)
        except BadOption as error:
            return [error.message]
        return []

    @property
    def summary(self) -> str:
        cup, author = self.cup, one_line(self.cup.author)
        by = f" by {author}" if author else ""
        ways = ((track, suited(track, ALONE)) for track in cup.tracks)
        tracks = ", ".join(f"“{track.name}” ({way.style}, {way.share:.0%})" for track, way in ways)
        races = f"; races for up to {min(cup.racers, MAX_SEATS)}" if cup.racers > 1 else ""
        bronze, silver, gold = stage(cup, ALONE, 1).marks
        return f"the cup “{cup.name}”{by}: {tracks}; bronze {bronze}, silver {silver}, gold {gold}{races}"


def read_cup_report(path: Path) -> CupReport:
    """Raises BadFile."""
    return CupReport(read_cup(path))
