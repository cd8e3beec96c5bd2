"""What a scene is given by the window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.keys import Key, PadButton
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Translator
from boardgames_gui.core.settings import Choices
from boardgames_gui.stage.narrator import Narrator
from boardgames_gui.stage.sound import Sounds
from boardgames_gui.storage.album import StickerBook
from boardgames_gui.storage.people import Family
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.settings import Settings


@dataclass(frozen=True)
class Props:
    settings: Settings
    sounds: Sounds
    narrator: Narrator
    records: RecordBook
    people: Family
    album: StickerBook
    tr: Translator  # into the language of whoever looks at this scene
    game_ms: Callable[[], int] = lambda: 0
    keys: tuple[Key, ...] = ()  # the game's own
    only_cluster: int | None = None  # of those keys, where sides with a scene each share a keyboard
    gamepads: Mapping[Seat | None, Mapping[PadButton, str]] = field(default_factory=dict)  # what each prints
    on_a_phone: bool = False  # then it has one player or none, only fingers, and no view: see docs/phones.md

    @property
    def choices(self) -> Choices:
        return self.settings.now

    def helps_of(self, chair: Chair | None) -> Sequence[str]:
        person = self.people.now.in_chair(chair) if chair else None
        return person.helps if person else self.choices.aids
