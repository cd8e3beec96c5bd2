"""Finds the team's next step for a scene, without holding up a frame."""

from itertools import islice

from boardgames_gui.games.magic_maze_kids.fireflies import NextStep
from boardgames_gui.games.magic_maze_kids.rules.moves import Event
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.slices import Slices


class Planning:
    def __init__(self, scene: BoardScene[View, Event], step: NextStep) -> None:
        self._scene, self._step = scene, step
        self._slices = Slices(scene)
        self._slices.worked.connect(self._show_the_next_step)

    def find_the_next_step(self) -> None:
        """Most steps only follow the plan. A new plan is made between frames."""
        work = self._step.work(self._scene.props.game_ms())
        if list(islice(work, 1)):
            self._slices.start(work)

    def stop(self) -> None:
        self._slices.stop()

    def _show_the_next_step(self) -> None:
        if not self._slices.busy:
            self._scene.redraw()
