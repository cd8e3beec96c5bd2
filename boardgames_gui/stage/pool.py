"""Items of which a scene needs now more and now fewer."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtWidgets import QGraphicsItem

if TYPE_CHECKING:
    from boardgames_gui.stage.spots import SpotScene

ItemT = TypeVar("ItemT", bound=QGraphicsItem)


class Pool(Generic[ItemT]):
    """Items are hidden and used again, so that they keep their cached pictures."""

    def __init__(self, scene: "SpotScene", make: Callable[[], ItemT], z: float) -> None:
        self._scene, self._make, self._z = scene, make, z
        self._items: list[ItemT] = []
        self.shown: list[ItemT] = []

    def take(self, count: int) -> list[ItemT]:
        """Show exactly this many."""
        self._items += [self._scene.add(self._make(), z=self._z) for _ in range(count - len(self._items))]
        for index, item in enumerate(self._items):
            item.setVisible(index < count)
        self.shown = self._items[:count]
        return self.shown
