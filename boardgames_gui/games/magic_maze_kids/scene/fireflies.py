"""A little one's help: fireflies settle along her next step, round its end, and on her arrow."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.scene.grid import Grid, heading
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Glow, Plate, Sprite
from boardgames_gui.stage.motion import Script, fly, together
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import GLOW_Z, SpotScene

_ROUND_THE_END = (QPointF(-0.4, -0.34), QPointF(0.4, -0.34), QPointF(0, 0.46))
_LIGHT = "#F4FF7A"


class Fireflies:
    def __init__(self, scene: SpotScene, grid: Grid) -> None:
        self._scene, self._grid = scene, grid
        self.swarm = Pool(scene, lambda: Sprite("common/firefly", min(80, grid.side * 0.52)), z=25)
        self._lights = Pool(scene, lambda: Plate(theme.tint(_LIGHT, 170), "#FFFFFF", grid.side, 5), z=4)
        self._glows = Pool(scene, Glow, GLOW_Z)
        self._places: list[QPointF] = []
        self.move: Move | None = None

    def show(self, position: Position, move: Move | None, tile: QRectF | None) -> None:
        grid, places = self._grid, []
        is_new = not (move and self.move and (move.pawn, move.to) == (self.move.pawn, self.move.to))
        self.move = move
        for light, glow in zip(self._lights.take(bool(move)), self._glows.take(bool(move)), strict=True):
            assert move and tile
            light.cover(grid.square(move.to, 0.96))
            glow.surround(tile)
            start, ahead = position.at[move.pawn], heading(move.direction)
            aside = QPointF(-ahead.y(), ahead.x()) * grid.side * 0.22
            way = grid.between(start, move.to, 2)
            if position.way(move.pawn, move.direction).ability:  # it may land anywhere
                way = [grid.centre(start) + ahead * grid.side * 0.6]
            places = [grid.centre(move.to) + offset * grid.side for offset in _ROUND_THE_END]
            places += [at + aside * (-1) ** index for index, at in enumerate(reversed(way))]
        if places == self._places[1:]:
            return
        self._places = [tile.topLeft(), *places] if tile and places else []
        self._scene.player("fireflies").drop()
        for firefly, place in zip(self.swarm.take(len(self._places)), self._places, strict=True):
            firefly.setPos(place)
        if move and is_new:
            self._scene.player("fireflies").play(self._fly_out(grid.centre(position.at[move.pawn]), places))

    def _fly_out(self, start: QPointF, places: Sequence[QPointF]) -> Script:
        """From the pawn. Then they rest, so that a screen left alone costs nothing."""
        swarm = self.swarm.shown[1:]
        for firefly in swarm:
            firefly.setPos(start)
        yield together(*(fly(one, place, 600, arc=20) for one, place in zip(swarm, places, strict=True)))
