"""A bumper or a booster lights up as a disc meets it."""

from collections.abc import Iterable, Iterator

from boardgames_gui.games.flick_maze.drawing import Fit
from boardgames_gui.games.flick_maze.physics.path import Leg, Path, index_at
from boardgames_gui.games.flick_maze.scene.marks import Light
from boardgames_gui.games.flick_maze.track.model import Plan
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

FLASH_MS = 320
_RADIUS = 15  # millimetres


def legs_between(paths: Iterable[Path], after_ms: float, until_ms: float) -> Iterator[Leg]:
    """Those that begin in that time."""
    going = (path for path in paths if path and path[-1].ms > after_ms)
    legs = (leg for path in going for leg in path[index_at(path, after_ms) : index_at(path, until_ms) + 1])
    return (leg for leg in legs if after_ms < leg.ms <= until_ms)


class Flashes:
    """They follow from the paths and the time alone, so a replay has them too."""

    def __init__(self, scene: SpotScene, fit: Fit, plan: Plan) -> None:
        self._fit = fit
        self.lights = Pool(scene, lambda: Light(_RADIUS * fit.zoom), z=4)
        pieces = [(piece.pose, piece.shape) for piece in plan.pieces]
        self._places = {
            "bumper": [
                pose.place(post.centre) for pose, shape in pieces for post in shape.posts if post.lively
            ],
            "boost": [pose.place(shape.booster) for pose, shape in pieces if shape.booster is not None],
        }

    def show(self, paths: Iterable[Path], ms: float) -> bool:
        """Returns whether any is lit."""
        if not any(self._places.values()):
            return False
        lit = {
            min(places, key=lambda place: abs(place - leg.point)): 1 - (ms - leg.ms) / FLASH_MS
            for leg in legs_between(paths, ms - FLASH_MS, ms)
            if (places := self._places.get(leg.cause))
        }
        for light, (place, left) in zip(self.lights.take(len(lit)), lit.items(), strict=True):
            light.setPos(self._fit.at(place))
            light.setOpacity(min(1, 2 * left))
        return bool(lit)
