"""Keeps one connection's page up to date with a board and its words."""

import math
from collections.abc import Callable

from PySide6.QtCore import QSize, QSizeF

from boardgames_gui.net.caller import Caller
from boardgames_gui.net.phones import Screen
from boardgames_gui.stage.mirror import Mirror
from boardgames_gui.stage.snapshots import MOST_PIXELS
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.ui.phones.line import Line
from boardgames_gui.ui.phones.page import Page

MOST_RATIO = 2  # sharper than this is hardly seen, and costs twice the time


class Feed:
    def __init__(self, caller: Caller) -> None:
        self.line = Line(caller)
        self.asked: Screen | None = None  # and not yet laid out
        self.screen: Screen | None = None
        self.has_moved = self.is_reworded = False
        self._page: Page | None = None
        self._mirror: Mirror | None = None

    @property
    def has_work(self) -> bool:
        return bool(self.asked or (self.screen and (self.has_moved or self.is_reworded)))

    def send_the_page(self, write: Callable[[Screen], Page]) -> None:
        is_reworded, self.is_reworded = self.is_reworded, False
        if self.screen and is_reworded and (page := write(self.screen)) != self._page:
            self._page = page
            self.line.send(page)

    def send_a_frame(self, scene: SpotScene, seconds: float) -> bool:
        """Returns whether one went. If drawing takes longer than `seconds`, the next call goes on with it."""
        assert self.screen
        size, mirror = pixels_of(self.screen), self._mirror
        if not mirror or (mirror.scene, mirror.size) != (scene, size):
            mirror = self._mirror = Mirror(scene, size, size.width() / self.screen.width)
        stack = mirror.look(seconds)
        self.has_moved = stack is None or mirror.is_behind
        return stack is not None and self.line.show(stack, size)

    def let_go_of_the_scene(self) -> None:
        self._mirror = None


def room_of(screen: Screen) -> QSizeF:
    return QSizeF(screen.width, screen.height)


def pixels_of(screen: Screen) -> QSize:
    ratio = min(screen.ratio, MOST_RATIO, math.sqrt(MOST_PIXELS / (screen.width * screen.height)))
    return (room_of(screen) * ratio).toSize()
