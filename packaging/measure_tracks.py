"""Measures the shipped Flick Maze tracks for set-up. Run it after changing one, or the physics."""

import json

from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import survey
from boardgames_gui.games.flick_maze.physics.shot import STYLES
from boardgames_gui.games.flick_maze.validator import Use, tasks_for, track_problems


def measure(name: str, strict: bool) -> dict[str, list[float]]:
    track = booklet.shipped_track(name)
    uses = [
        use for style in STYLES for use in (Use("solo", style, 1, strict), Use("indirect", style, 2, strict))
    ]
    return {
        measures.exact_key(use): [round(survey(task).finish().share, 3) for task in tasks_for(track, use)]
        for use in uses
        if not track_problems(track, use, try_shots=False)
    }


if __name__ == "__main__":
    found = {name: measure(name, strict=False) | measure(name, strict=True) for name in booklet.SHIPPED}
    lines = ",\n".join(f'  "{name}": {json.dumps(shares)}' for name, shares in found.items())
    measures.SHARES_FILE.write_text(f"{{\n{lines}\n}}\n", "utf-8")
