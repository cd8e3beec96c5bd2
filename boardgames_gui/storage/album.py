"""The sticker album, which every window adds to."""

from collections.abc import Callable, Sequence

from boardgames_gui.core.album import ALBUM, Album, Trophy, Won
from boardgames_gui.core.paths import home
from boardgames_gui.core.sentences import Message
from boardgames_gui.storage.shared_file import SharedFile


class StickerBook:
    def __init__(self, trouble: Callable[[Message], object]) -> None:
        self.file = SharedFile(home() / "album.json", ALBUM, Album, indent=False)
        self.file.trouble.connect(trouble)

    def read(self) -> Album:
        return self.file.read()

    def keep(self, new: Sequence[Won]) -> None:
        if new:
            self.file.change(lambda album: album.adding(new))

    def award(self, new: Sequence[Trophy]) -> None:
        if new:
            self.file.change(lambda album: album.awarding(new))
