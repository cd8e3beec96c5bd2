"""The treasures that lie in the maze, until they are found."""

from collections.abc import Container

from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.maze import read_face
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES, Treasure
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.face import TREASURE_SHARE
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.spots import SpotScene


class Treasures:
    def __init__(self, scene: SpotScene, layout: GnomeLayout) -> None:
        self._layout = layout
        self.sprites = {name: scene.add(Sprite(picture(name), 1), z=2) for name in TREASURES}

    def show(self, view: View, marked: Container[int | None], is_guided: bool) -> None:
        """The card's own is a mark. For a beginner the rest stand back, and into a corner for other marks."""
        cells: dict[Treasure, int] = {}
        for rows in filter(None, (view.own, view.other)):
            cells |= read_face(rows).treasures
        playing = view.phase == "play"
        gone = {*view.home, *view.found, view.card} if playing else set()
        for name, sprite in self.sprites.items():
            is_there = name in cells and name not in gone
            sprite.setVisible(is_there)
            if is_there:
                gives_way = is_guided and cells[name] in marked
                sprite.cover(self._layout.cell(cells[name], view.size, 0.44 if gives_way else TREASURE_SHARE))
                sprite.setOpacity(0.7 if gives_way else 0.4 if is_guided and playing else 1)
                if gives_way:
                    corner = self._layout.maze.width() / view.size * 0.24
                    sprite.moveBy(-corner, -corner)
