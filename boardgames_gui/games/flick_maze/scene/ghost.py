"""The ghost of one's best shot: a faint trace while aiming, and a pale disc that sets off with one's own."""

from boardgames_gui.games.flick_maze.drawing import Fit, line_of, picture
from boardgames_gui.games.flick_maze.physics.path import Path
from boardgames_gui.games.flick_maze.scene.discs import put_disc
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE, DISC_Z
from boardgames_gui.games.flick_maze.track.shape import DISC
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.stage.stroke import Stroke


class GhostDisc:
    def __init__(self, scene: SpotScene, fit: Fit) -> None:
        self._fit = fit
        self.trace = scene.add(Stroke(theme.tint("#8A4FD9", 105), max(3, 2.6 * fit.zoom)), z=3)
        self.disc = scene.add(Sprite(picture("ghost"), DISC_PICTURE * fit.zoom), z=DISC_Z - 1)
        self.disc.setOpacity(0.7)
        self.disc.hide()
        self._path: Path = ()
        self._set_off_ms: float | None = None

    def show(self, path: Path, set_off_ms: float | None) -> None:
        """`set_off_ms` is when the player's own disc did; None while that is in hand."""
        self._path, self._set_off_ms = path, set_off_ms
        traced = line_of(path) if set_off_ms is None else []
        self.trace.run([self._fit.at(point) for point in traced], DISC * self._fit.zoom)
        self.disc.setVisible(bool(path) and set_off_ms is not None)

    def show_time(self, game_ms: int) -> bool:
        """Returns whether it is still to move."""
        if not self._path or self._set_off_ms is None:
            return False
        ms = max(0, game_ms - self._set_off_ms)
        put_disc(self.disc, self._fit, self._path, ms)
        return ms < self._path[-1].ms
