"""What a scene is given by the window."""

from collections.abc import Callable
from dataclasses import dataclass

from boardgames_gui.core.settings import Choices, Settings
from boardgames_gui.stage.sound import Sounds


@dataclass(frozen=True)
class Props:
    settings: Settings
    sounds: Sounds
    game_ms: Callable[[], int] = lambda: 0
    shares_keys: bool = False  # with another side's scene
    narrow: bool = False  # it has only half of the screen

    @property
    def choices(self) -> Choices:
        return self.settings.now
