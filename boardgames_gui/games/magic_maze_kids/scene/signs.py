"""What guides the players on the board: goals, seats' markers, aims and the time marker."""

from collections.abc import Mapping, Sequence
from typing import Literal

from PySide6.QtCore import QPointF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.games.magic_maze_kids import prompts
from boardgames_gui.games.magic_maze_kids.dragging import cell_at
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.pieces import Hero
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.forest_floor import INGREDIENT
from boardgames_gui.games.magic_maze_kids.scene.layout import MazeLayout
from boardgames_gui.games.magic_maze_kids.scene.pawns import Pawns
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.motion import fly
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

# Of each seat's badge, from the middle of its pawn, in spaces. They keep off the spaces above and below.
CORNERS = (QPointF(-0.36, -0.22), QPointF(0.36, -0.22), QPointF(-0.36, 0.18), QPointF(0.36, 0.18))
_FROM_AFAR = 1.4  # how much larger a badge is on a television


def _is_within_reach(position: Position, hero: int, cell: int) -> bool:
    """Then the hero needs no small likeness there."""
    return any(cell in position.way(hero, direction).stops for direction in DIRECTIONS)


class Signs:
    def __init__(self, scene: SpotScene, layout: MazeLayout, pawns: Pawns, position: Position) -> None:
        self._scene, self._pawns, self._grid = scene, pawns, pawns.grid
        side, scale = self._grid.side, layout.scale
        self._for_tags = layout.clearing.adjusted(110 * scale, 20 * scale, -110 * scale, -20 * scale)
        self._rings = Pool(scene, lambda: Plate(theme.tint("#FFFFFF", 60), "#FFFFFF", side, side * 0.07), z=3)
        # Each ingredient is painted on the floor too. One that is wanted stands above every light.
        self.prizes = Pool(scene, lambda: Sprite(picture("mushroom"), side * INGREDIENT), z=9)
        self.wanted = Pool(scene, lambda: Sprite(picture("prince"), side * 0.46), z=24)
        self._places = Pool(scene, lambda: Plate(theme.GOLD, theme.OUTLINE, side, 3), z=6)
        self._ghosts = Pool(scene, lambda: Sprite(picture("prince"), side * 0.98), z=22)
        self._bubbles = Pool(
            scene, lambda: Caption(330 * scale, round(27 * scale), theme.OUTLINE, theme.PARCHMENT), z=36
        )
        self.markers = [scene.add(Sprite("common/seat-blue", min(56, side * 0.4))) for _ in position.hands]
        self._halos = [scene.add(Plate(theme.GOLD, radius=side)) for _ in position.hands]
        self._marker = scene.add(Sprite(picture("marker"), side * 0.72), z=5)
        self.warning = scene.add(
            Caption(330 * scale, round(25 * scale), theme.OUTLINE, theme.PARCHMENT), z=35
        )
        self._no_entry = scene.add(Sprite("common/closed", side * 0.36), z=6)
        self._marker_cell: int | None = None
        self._marker.setVisible(position.board.timed)
        self._no_entry.hide()

    @property
    def riders(self) -> list[Item]:
        return [*self.markers, *self._halos]

    def show_goals(self, position: Position) -> None:
        grid, forest = self._grid, position.forest
        goals: list[tuple[int, Hero | Literal["meet"]]] = []  # a cell, and a picture of what is wanted there
        for mission in position.open_missions if position.phase == "play" else ():
            heroes = mission.heroes
            goals += [
                (cell, heroes[0]) for cell, grown in forest.grows.items() if grown == mission.ingredient
            ]
            if len(heroes) == 2:
                goals += [(position.at[forest.pawn(hero)], "meet") for hero in heroes]
        grown = [cell for cell, hero in goals if hero != "meet"]
        for cell, prize in zip(grown, self.prizes.take(len(grown)), strict=True):
            prize.show_picture(picture(forest.grows[cell]))
            prize.setPos(grid.centre(cell))
        for (cell, hero), ring, wanted in zip(
            goals, self._rings.take(len(goals)), self.wanted.take(len(goals)), strict=True
        ):
            wanted.setVisible(hero == "meet" or not _is_within_reach(position, forest.pawn(hero), cell))
            ring.cover(grid.square(cell, 1.02))
            is_hidden = hero != "meet" and cell in position.at  # under another pawn
            wanted.show_picture(picture(forest.grows[cell] if is_hidden else hero))
            wanted.setScale(1.4 if is_hidden else 1)
            aside = QPointF(0.26, 0.22) if is_hidden else QPointF(0.38, 0.32)  # a tap on it is on that space
            wanted.setPos(grid.centre(cell) + aside * grid.side)
        if position.marker_cell is not None and position.marker_cell != self._marker_cell:
            end, first = grid.centre(position.marker_cell), self._marker_cell is None
            self._marker_cell = position.marker_cell
            if first:
                self._marker.setPos(end)
            else:
                self._scene.flourish("marker", [fly(self._marker, end, 400, 80)])
            self._no_entry.setPos(end + QPointF(-0.32, -0.3) * grid.side)
            self.warning.setPos(self._tag_place(end))

    def show_chosen(
        self, view: View, chairs: Sequence[Chair], chosen: Sequence[int | None], from_afar: bool
    ) -> None:
        """Only where there is a choice. A bot's face is on its ghost instead."""
        is_a_choice = view.position.phase in ("ready", "play") and len(view.position.at) > 1
        for marker, chair, pawn, corner in zip(self.markers, chairs, chosen, CORNERS, strict=False):
            marker.setVisible(is_a_choice and pawn is not None and not chair.bot)
            marker.show_picture(chair.picture)
            marker.setParentItem(self._pawns.sprites[pawn or 0])  # so that it travels with its pawn
            marker.setScale(_FROM_AFAR if from_afar else 1)
            marker.setPos(corner * self._grid.side * (1.2 if from_afar else 1))
        for seat, (halo, marker, chair) in enumerate(zip(self._halos, self.markers, chairs, strict=False)):
            colour, side = theme.SEAT_COLOURS[chair.colour], self._grid.side
            halo.setParentItem(marker.parentItem())
            halo.setVisible(marker.isVisible())
            halo.setFlag(halo.GraphicsItemFlag.ItemStacksBehindParent)
            halo.setZValue(-seat)
            halo.colour(theme.tint(colour, 150), colour, side * 0.07)
            halo.cover(
                around(QPointF(0, side * 0.08), side * (1.04 + 0.14 * chosen[:seat].count(chosen[seat])))
            )

    def show_places(self, blanks: Sequence[int], colour: str) -> None:
        for cell, dot in zip(blanks, self._places.take(len(blanks)), strict=True):
            dot.colour(colour, theme.OUTLINE, 3)
            dot.cover(self._grid.square(cell, 0.2))

    def show_aims(self, position: Position, aims: Mapping[Move, str]) -> None:
        """Each aim, with the key that plays it."""
        for (move, key), ghost, bubble in zip(
            aims.items(), self._ghosts.take(len(aims)), self._bubbles.take(len(aims)), strict=True
        ):
            ghost.show_picture(picture(position.forest.pawns[move.pawn].kind))
            ghost.setOpacity(0.7)
            ghost.setPos(self._grid.standing(move.to))
            bubble.say(self._scene.props.tr(prompts.about_aim(key)))
            bubble.setPos(
                self._tag_place(self._grid.centre(move.to), other_side=move.to == position.marker_cell)
            )

    def show_flip_warning(self, position: Position, now_ms: int) -> None:
        running, bad = position.board.timed and position.phase == "play", position.flip_is_bad(now_ms)
        self.warning.say(self._scene.props.tr(prompts.about_flip(position, now_ms)) if running else "")
        self._no_entry.setVisible(running and bad)
        self.warning.tint(theme.OUTLINE, theme.WARNING if bad else "#A8E6B0")

    def _tag_place(self, centre: QPointF, other_side: bool = False) -> QPointF:
        above = (centre.y() > self._grid.cells.top() + self._grid.side) != other_side
        cell = cell_at(self._grid.forest, self._grid.in_cells(centre) + (1j if above == other_side else -1j))
        above ^= cell in self._grid.forest.grows  # an ingredient must stay in sight
        y = centre.y() + self._grid.side * (-0.66 if above else 0.62)
        inside = self._for_tags
        return QPointF(
            min(max(centre.x(), inside.left()), inside.right()), min(max(y, inside.top()), inside.bottom())
        )
