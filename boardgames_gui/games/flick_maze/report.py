"""What `check` says of a track file."""

from dataclasses import dataclass
from pathlib import Path

from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.analysis import Findings, survey
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Style
from boardgames_gui.games.flick_maze.track.file import read_track
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.names import so_many_lanes
from boardgames_gui.games.flick_maze.validator import MODES, REAL_TIME, Use, tasks_for, track_problems


@dataclass(frozen=True)
class Report:
    track: Track

    @property
    def title(self) -> str:
        return self.track.name

    @property
    def faults(self) -> list[Message]:
        """What keeps it from being played at all."""
        unfit = [track_problems(self.track, Use("solo", style, 1)) for style in reversed(STYLES)]
        return [problem.with_its_place for problem in unfit[0]] if all(unfit) else []

    @property
    def summary(self) -> str:
        track, author = self.track, one_line(self.track.author)
        by = f" by {author}" if author else ""
        pieces = counted("{count} piece", "{count} pieces", len(track.pieces))
        size = f"{pieces} and {so_many_lanes(len(track.plan.lanes))}"
        return "; ".join([f"the track “{track.name}”{by}, with {size}", *map(self._in_style, STYLES)])

    def _in_style(self, style: Style) -> str:
        lanes = [survey(task).finish() for task in tasks_for(self.track, Use("solo", style, 1))]
        uses = [Use(mode, style, 2 if mode in REAL_TIME else 1) for mode in MODES]
        modes = [use.mode for use in uses if not track_problems(self.track, use)]
        return f"{style}: {', '.join(map(verdict, lanes))}" + (f", for {' '.join(modes)}" if modes else "")


def verdict(findings: Findings) -> str:
    return f"{findings.difficulty} ({findings.share:.0%})" if findings.best else "none found"


def read_report(path: Path) -> Report:
    """Raises BadFile."""
    return Report(read_track(path))
