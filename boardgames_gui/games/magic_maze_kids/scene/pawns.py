"""A forest with its pawns on it, for the board and for a lesson alike."""

from PySide6.QtCore import QPointF

from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.pieces import Ability
from boardgames_gui.games.magic_maze_kids.scene.forest_floor import ForestFloor
from boardgames_gui.games.magic_maze_kids.scene.grid import Grid
from boardgames_gui.stage.items import Item, Sprite
from boardgames_gui.stage.motion import Ease, Script, fade, fly
from boardgames_gui.stage.spots import SpotScene


class Pawns:
    def __init__(self, scene: SpotScene, grid: Grid, abilities: bool, z: float = 0) -> None:
        self.grid = grid
        self.floor = ForestFloor(grid, abilities)
        if z:  # the board's own is painted into the scene's backdrop
            scene.add(self.floor, z=z + 1)
        self.sprites = [
            scene.add(Sprite(picture(figure.kind), grid.side * 0.98), grid.standing(figure.start), z + 20)
            for figure in grid.forest.pawns
        ]

    @property
    def items(self) -> list[Item]:
        return [self.floor, *self.sprites]

    def travel(self, pawn: int, cell: int, ability: Ability | None, haste: float = 1) -> Script:
        sprite, end = self.sprites[pawn], self.grid.standing(cell)
        sprite.setOpacity(1)
        spaces = (end - sprite.pos()).manhattanLength() / self.grid.side
        if ability in ("tunnel", "teleport"):
            yield fade(sprite, 0.05, int(150 / haste))
            sprite.setPos(end + QPointF(0, self.grid.side * 0.2))
            sprite.setOpacity(1)
            yield fly(sprite, end, int(150 / haste), ease=Ease.OutBack)
        elif ability:
            yield fly(sprite, end, int(350 / haste), arc=self.grid.side * (0.1 if ability == "swim" else 0.8))
        else:  # it sets off at full speed, so that a key shows in the very next frame
            yield fly(
                sprite, end, int(min(400, 110 + 40 * spaces) / haste), self.grid.side * 0.08, Ease.OutQuad
            )
