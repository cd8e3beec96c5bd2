"""Short sounds by name. Where the system cannot play them, the game goes on in silence."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QUrl, qInstallMessageHandler

from boardgames_gui.core.paths import resources
from boardgames_gui.storage.settings import Settings


class Sounds(QObject):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._effects: dict[str, Any] = {}
        self._effect_class: Any = None
        self._tried = False

    def warm_up(self) -> None:
        """Load Qt's sound module. That is slow, so do it while nothing moves."""
        if self._tried or self._settings.now.muted:
            return
        self._tried = True
        # It complains of each sound server that it does not find, which is no news to anyone.
        usual_handler = qInstallMessageHandler(lambda *message: None)
        with suppress(ImportError):  # it needs system libraries that may not be there
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            # WAV effects need none of its plug-ins, and the video decoder among them is large.
            plug_ins = QCoreApplication.libraryPaths()
            QCoreApplication.setLibraryPaths([])
            self._effect_class = QSoundEffect if QMediaDevices.audioOutputs() else None
            QCoreApplication.setLibraryPaths(plug_ins)
        qInstallMessageHandler(usual_handler)

    def play(self, name: str) -> None:
        """ "tap" is resources/common/sounds/tap.wav, and "game/tap" is in that game's folder."""
        choices = self._settings.now
        self.warm_up()
        if choices.muted or not choices.volume or not self._effect_class:
            return
        if name not in self._effects:
            folder, _, sound = name.rpartition("/")
            file = resources() / (folder or "common") / "sounds" / f"{sound}.wav"
            self._effects[name] = self._effect_class(self)
            self._effects[name].setSource(QUrl.fromLocalFile(file))
        self._effects[name].setVolume((choices.volume / 100) ** 2)  # ears hear the square as even steps
        self._effects[name].play()
