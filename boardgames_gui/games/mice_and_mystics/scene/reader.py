"""Has the narrator read each page as it opens, and keeps the tips from talking over it."""

from PySide6.QtCore import QObject

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.controller import MiceController
from boardgames_gui.stage.narrator import Cue
from boardgames_gui.stage.spots import SpotScene


class Reader(QObject):
    def __init__(self, scene: SpotScene, controller: MiceController) -> None:
        super().__init__(scene)
        self._scene, self._controller, self._narrator = scene, controller, scene.props.narrator
        self._page: Message | None = None
        self._narrator.fell_silent.connect(self._finished)

    def follow(self) -> None:
        if (page := self._controller.page_to_read) == self._page:
            return
        self._page = page
        if self._controller.is_listening:
            self.stop()
        if page and self._narrator.is_on:
            self._narrator.say(self._scene.props.tr(page), Cue.LESSON, holds=lambda: self._page == page)
            self._controller.is_listening = self._narrator.is_speaking

    def read(self, text: Message) -> None:
        """When it is asked for, and so even while the voice is off."""
        self._narrator.read(self._scene.props.tr(text))
        self._controller.is_listening = self._narrator.is_speaking

    def stop(self) -> None:
        self._controller.is_listening = False
        self._narrator.hush()

    def _finished(self) -> None:
        if self._controller.is_listening:
            self._controller.is_listening = False
            self._scene.offered.emit()  # which has the tips looked at again
