"""Measures the shipped Flick Maze tracks for the picker. Run it after changing one, or the physics."""

import json

from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.physics.shot import STYLES
from boardgames_gui.games.flick_maze.validator import Use, tasks_for, track_problems


def measure(name: str) -> dict[str, list[float]]:
    track = booklet.shipped_track(name)
    uses = [use for style in STYLES for use in (Use("solo", style, 1), Use("indirect", style, 2))]
    return {
        measures.shares_key(use): [round(survey(task).finish().share, 3) for task in tasks_for(track, use)]
        for use in uses
        if not track_problems(track, use, try_shots=False)
    }


if __name__ == "__main__":
    lines = ",\n".join(f'  "{name}": {json.dumps(measure(name))}' for name in booklet.SHIPPED)
    measures.SHARES_FILE.write_text(f"{{\n{lines}\n}}\n", "utf-8")
