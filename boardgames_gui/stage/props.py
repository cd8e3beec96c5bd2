"""What a scene is given by the window."""

from collections.abc import Callable
from dataclasses import dataclass

from boardgames_gui.core.settings import Choices
from boardgames_gui.stage.sound import Sounds
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.settings import Settings


@dataclass(frozen=True)
class Props:
    settings: Settings
    sounds: Sounds
    records: RecordBook
    game_ms: Callable[[], int] = lambda: 0
    shares_keys: bool = False  # with another side's scene
    narrow: bool = False  # it has only half of the screen

    @property
    def choices(self) -> Choices:
        return self.settings.now
