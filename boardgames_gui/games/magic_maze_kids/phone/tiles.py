"""A seat's own direction tiles, as large as a phone allows."""

from collections.abc import Collection, Sequence

from PySide6.QtGui import QColor

from boardgames_gui.core.directions import Direction
from boardgames_gui.games.magic_maze_kids.phone.button import Button
from boardgames_gui.games.magic_maze_kids.phone.layout import PhoneLayout
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.stage.spots import SpotScene


class Tiles:
    def __init__(self, scene: SpotScene, layout: PhoneLayout, colour: str) -> None:
        self._scene, self._layout, self._fill = scene, layout, QColor(colour).darker(220)
        self.buttons: dict[Direction, Button] = {}

    def show(self, shown: Sequence[Direction], own: Collection[Direction], lit: Direction | None) -> None:
        """Those that are not one's `own` are only lent, for placing the heroes."""
        if set(shown) != set(self.buttons):
            self._scene.discard(item for button in self.buttons.values() for item in button.items)
            places = self._layout.tile_places(shown) if shown else {}
            self.buttons = {
                way: Button(self._scene, place, picture(way), self._fill) for way, place in places.items()
            }
        for way, button in self.buttons.items():
            button.show(1 if way in own else 0.4, "common/firefly" if way == lit else None)
