"""A little one's help: fireflies settle along her next step, beside its end, and on her arrow."""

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

_BESIDE_THE_END, _BESIDE_THE_WAY = 0.6, 0.3  # in spaces, so that they hide nothing
_LIGHT = "#F4FF7A"


class Fireflies:
    def __init__(self, scene: SpotScene, grid: Grid) -> None:
        self._scene, self._grid = scene, grid
        self.swarm = Pool(scene, lambda: Sprite("common/firefly", min(72, grid.side * 0.5)), z=25)
        self._lights = Pool(scene, lambda: Plate(_LIGHT, _LIGHT, grid.side), z=4)
        self._glows = Pool(scene, Glow, GLOW_Z)
        self._places: list[QPointF] = []
        self.move: Move | None = None

    def show(self, position: Position, move: Move | None, tile: QRectF | None) -> None:
        grid, places = self._grid, []
        is_new = not (move and self.move and (move.pawn, move.to) == (self.move.pawn, self.move.to))
        self.move = move
        for light, glow in zip(self._lights.take(bool(move)), self._glows.take(bool(move)), strict=True):
            assert move and tile
            is_plain = move.to in position.forest.blanks or position.counts(move.pawn, move.to)
            light.colour(theme.tint(_LIGHT, 190 if is_plain else 40), _LIGHT, 7)
            light.cover(grid.square(move.to, 1.02))
            glow.surround(tile)
            start, ahead = position.at[move.pawn], heading(move.direction)
            aside = QPointF(-ahead.y(), ahead.x()) * grid.side
            way = grid.between(start, move.to, 1)
            if position.way(move.pawn, move.direction).ability:  # it may land anywhere
                way = [grid.centre(start) + ahead * grid.side * 0.7]
            places = [grid.centre(move.to) + aside * side * _BESIDE_THE_END for side in (-1, 1)]
            places += [at + aside * _BESIDE_THE_WAY * (-1) ** index for index, at in enumerate(way[::-1])]
        if places == self._places[1:]:
            return
        self._places = [tile.bottomLeft(), *places] if tile and places else []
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
