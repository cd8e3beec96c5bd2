"""What the user has chosen, kept between runs."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field, structs

from boardgames_gui.core.chairs import Chairs, Name
from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.files import Format
from boardgames_gui.core.game import Key
from boardgames_gui.core.options import Value
from boardgames_gui.core.paths import home
from boardgames_gui.core.rules import Seat

SETTINGS = Format("boardgames-settings", 1, "a settings file")


class LastSetup(Struct, frozen=True):
    chairs: Chairs
    first: Seat = 0
    options: dict[str, Value] = field(default_factory=dict)


class Choices(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    reduced_motion: bool = False
    pace: Literal["slow", "normal", "fast", "instant"] = "normal"
    full_screen: bool = False
    name: Name = ""  # by which this machine knocks at other tables
    keys: dict[str, Annotated[str, Meta(max_length=40)]] = field(default_factory=dict)
    aids: tuple[str, ...] = ()
    recent: tuple[str, ...] = ()  # files that were edited, newest first
    setups: dict[str, LastSetup] = field(default_factory=dict)

    def key(self, key: Key) -> str:
        return self.keys.get(key.id, key.default)


class Settings:
    """The user's choices, and their file. A damaged file is set aside, and `trouble` then says so."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or home() / "settings.json"
        self._watchers: list[Callable[[], None]] = []
        self.now, self.trouble = SETTINGS.read_or_set_aside(self._path, Choices)

    def watch(self, changed: Callable[[], None]) -> None:
        self._watchers.append(changed)

    def change(self, **changes: Any) -> None:
        """Apply and keep `changes`. If they cannot be kept they still hold for this run."""
        self.trouble = None
        try:
            self._write(changes)
        except CannotSave as error:
            self.trouble = str(error)
        self.now = structs.replace(self.now, **changes)
        for changed in self._watchers:
            changed()

    def _write(self, changes: dict[str, Any]) -> None:
        # Another window may have changed other settings since, so only these are written over its file.
        try:
            kept = SETTINGS.read(self._path, Choices)
        except BadFile:
            SETTINGS.read_or_set_aside(self._path, Choices)
            kept = self.now
        merged = dict(changes)
        if "setups" in changes:
            ours = {
                game: last for game, last in changes["setups"].items() if last != self.now.setups.get(game)
            }
            merged["setups"] = kept.setups | ours
        SETTINGS.write(self._path, structs.replace(kept, **merged))
