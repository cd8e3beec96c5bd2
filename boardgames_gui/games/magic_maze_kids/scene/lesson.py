"""A tutorial's rule, as a small moving picture laid over the board."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF

from boardgames_gui.core.sentences import authored
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.board import Lesson
from boardgames_gui.games.magic_maze_kids.rules.forest import read_map
from boardgames_gui.games.magic_maze_kids.rules.paths import way
from boardgames_gui.games.magic_maze_kids.scene.grid import Grid
from boardgames_gui.games.magic_maze_kids.scene.layout import MazeLayout
from boardgames_gui.games.magic_maze_kids.scene.pawns import Pawns
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Paragraph, Plate, Sprite
from boardgames_gui.stage.motion import Script, Tween, grow
from boardgames_gui.stage.sand_timer import SandTimer
from boardgames_gui.stage.spots import SpotScene

Z = 40
SHOWINGS = 3  # then it rests, so that a screen left alone costs nothing


class LessonCard:
    def __init__(
        self, scene: SpotScene, layout: MazeLayout, lesson: Lesson, timed: bool, showings: Iterator[int]
    ) -> None:
        """Each showing uses up one of `showings`, which outlives this card if the window is resized."""
        self._scene, self._lesson, self._showings = scene, lesson, showings
        place, scale = layout.clearing, layout.scale
        plate = Plate(theme.PARCHMENT, theme.GOLD, 34, 8)
        plate.cover(place)
        self.start_at = QPointF(place.center().x(), place.bottom() - 28 - 42 * scale)
        self.picture_place = place.adjusted(0, 0, 0, -40 - 84 * scale)
        heading = place.adjusted(30, 16, -30, 16 + 110 * scale - place.height())
        forest = read_map(lesson.map)
        self._grid = Grid(
            forest, self.picture_place.adjusted(230, heading.height() + 20, -40, -12), largest=220
        )
        beside = QPointF(self._grid.ground.left() - 110, self._grid.ground.center().y())
        apart = QPointF(0, 100 if timed else 0)
        self._pawns = Pawns(scene, self._grid, abilities=True, z=Z)
        self._tile = scene.add(Sprite(picture("east"), 150), beside - apart, Z + 2)
        self._sand = scene.add(SandTimer(110), beside + apart, Z + 2) if timed else None
        places = map(self._grid.centre, self._grid.forest.clocks)
        markers = [
            scene.add(Sprite(picture("marker"), self._grid.side * 0.72), place, Z + 2) for place in places
        ]
        self._tick = scene.add(Sprite("common/tick", 84), z=Z + 22)
        words = Paragraph(heading, round(56 * scale), theme.OUTLINE, scene.props.tr(authored(lesson.words)))
        self._items = [
            scene.add(plate, z=Z),
            scene.add(words, z=Z + 2),
            *self._pawns.items,
            *([self._sand] if self._sand else []),
            *markers,
            self._tile,
        ]
        self._showing = False
        self._set_visible(False)

    def show(self, showing: bool) -> None:
        if showing != self._showing:
            self._showing = showing
            self._set_visible(showing)
            self._scene.player("lesson").play(self._act_out() if showing else ())

    def _set_visible(self, visible: bool) -> None:
        self._tick.hide()
        for item in self._items:
            item.setVisible(visible)

    def _act_out(self) -> Script:
        forest = self._grid.forest
        self._pour(0.2)
        self._tile.show_picture(picture(next((way for _, way in self._lesson.moves), "east")))
        for _ in self._showings:
            at = [figure.start for figure in forest.pawns]
            for sprite, cell in zip(self._pawns.sprites, at, strict=True):
                sprite.setPos(self._grid.standing(cell))
            self._tick.hide()
            self._pour(0.2)
            for kind, direction in self._lesson.moves:
                pawn = forest.pawn(kind)
                stops, ability, _ = way(forest, at, pawn, direction, abilities=True)
                at[pawn] = stops[-1]
                self._tile.show_picture(picture(direction))
                self._tile.setScale(0.7)
                yield grow(self._tile, 1, 200)
                yield Tween(300)
                yield from self._pawns.travel(pawn, at[pawn], ability, haste=0.5)
                self._tick.setPos(self._grid.square(at[pawn]).topRight())
            if self._sand:
                yield self._sand.turn_over()
                self._pour(0.8)
            self._tick.show()
            yield Tween(1400)

    def _pour(self, share_left: float) -> None:
        if self._sand:
            self._sand.show_sand(int(share_left * 100), 100, running=True)
