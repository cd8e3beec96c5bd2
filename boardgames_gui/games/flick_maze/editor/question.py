"""What the designer wants to know about: one lane, played in one way."""

from typing import NamedTuple

from boardgames_gui.games.flick_maze.analysis import FINE, Task
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.track.model import Lane, Pieces, plan_of
from boardgames_gui.games.flick_maze.validator import GOAL_DISC_JOINT, goal_disc_start


class Question(NamedTuple):
    lane: int = 0
    style: Style = "finger"
    indirect: bool = False

    def lane_of(self, pieces: Pieces) -> Lane | None:
        lanes = plan_of(pieces).lanes
        return lanes[self.lane] if self.lane < len(lanes) else None

    def task(self, pieces: Pieces, step: float = FINE) -> Task | None:
        """None if there is no such lane, or no room on it for a goal disc."""
        lane = self.lane_of(pieces)
        if not lane or (self.indirect and len(lane.exits) <= GOAL_DISC_JOINT + 1):
            return None
        target = goal_disc_start(plan_of(pieces), lane) if self.indirect else None
        return Task(pieces, lane.launch, self.style, target=target, step=step)
