"""A little one's fairy, whom every screen shows: she waits by the disc, and strews its way with sparkles."""

from collections.abc import Callable, Iterator

from boardgames_gui.games.flick_maze.analysis import Survey
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.physics.path import Path, place_at
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.scene.station import DISC_Z
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import LANE, LENGTH
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fade, together
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.spots import SpotScene

_WIDTH, _SPARKLE = 46, 15  # millimetres
_LEAST_WIDTH = 60  # scene units
_SPARKLES, _SPARKLING_MS = 6, 420


class Scout:
    """Does a fairy's search between frames, so that it is over before the hand needs it."""

    def __init__(self, scene: SpotScene, found: Callable[[], object]) -> None:
        self._slices, self._found = Slices(scene), found
        self._search: Survey | None = None

    def has_done(self, search: Survey) -> bool:
        """If not, it sets about that one, and will say when it is `found`."""
        if not search.findings and search is not self._search:
            self._search = search
            self._slices.start(self._work(search))
        return search.findings is not None

    def stop(self) -> None:
        self._search = None
        self._slices.stop()

    def _work(self, search: Survey) -> Iterator[None]:
        yield from search.slices()
        self._found()


class Fairy:
    def __init__(self, scene: SpotScene, layout: FlickLayout) -> None:
        fit = layout.fit
        self._scene, self._fit, self._middle = scene, fit, layout.mat.center()
        self._width = max(_LEAST_WIDTH, _WIDTH * fit.zoom)
        self.sprite = scene.add(Sprite(picture("fairy"), self._width), z=DISC_Z - 1)
        self.sprite.hide()

    def wait_at(self, launch: Pose | None) -> None:
        """On the inner side of the launch piece, where she hides neither the disc nor the pull."""
        self.sprite.setVisible(launch is not None)
        if launch:
            aside = (LANE + self._width / self._fit.zoom) / 2
            sides = (self._fit.at(launch.place(complex(LENGTH / 2, way * aside))) for way in (-1, 1))
            self.sprite.setPos(min(sides, key=lambda side: (side - self._middle).manhattanLength()))

    def steer(self, path: Path) -> Script:
        """She hops, and the sparkles follow the disc as it sets off."""
        start, lasts = path[0].ms, min(_SPARKLING_MS, path[-1].ms - path[0].ms)
        sparkles = [
            self._scene.add(
                Sprite("common/sparkle", max(22, _SPARKLE * self._fit.zoom)),
                self._fit.at(place_at(path, start + lasts * number / _SPARKLES)),
                DISC_Z - 2,
            )
            for number in range(_SPARKLES)
        ]

        def strew(share: float) -> None:
            self.sprite.setScale(1 + 1.2 * share * (1 - share))
            for number, sparkle in enumerate(sparkles):
                sparkle.setVisible(number <= share * _SPARKLES)

        try:
            strew(0)
            yield Tween(_SPARKLING_MS, strew, Ease.Linear)
            yield Tween(500)
            yield together(*(fade(sparkle, 0, 300) for sparkle in sparkles))
        finally:
            self._scene.discard(sparkles)
