"""Items of which a scene needs now more and now fewer."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from PySide6.QtWidgets import QGraphicsItem

ItemT = TypeVar("ItemT", bound=QGraphicsItem)


class Owner(Protocol):
    def add(self, item: ItemT, *, z: float) -> ItemT: ...


class Pool(Generic[ItemT]):
    """Items are hidden and used again, so that they keep their cached pictures."""

    def __init__(self, scene: Owner, make: Callable[[], ItemT], z: float) -> None:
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
