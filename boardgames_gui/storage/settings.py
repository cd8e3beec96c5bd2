"""The user's choices, as one window has them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from boardgames_gui.core.files import is_storable
from boardgames_gui.core.paths import home
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.settings import SETTINGS, Choices
from boardgames_gui.storage.shared_file import SharedFile


class Settings:
    def __init__(self, trouble: Callable[[Message], object]) -> None:
        self.file = SharedFile(home() / "settings.json", SETTINGS, Choices)
        self.file.trouble.connect(trouble)
        self._watchers: list[Callable[[], None]] = []
        self.now = self.file.read()

    def watch(self, changed: Callable[[], None]) -> None:
        self._watchers.append(changed)

    def change(self, **changes: Any) -> None:
        """Apply and keep `changes`. If they cannot be kept they still hold for this run."""
        before, self.now = self.now, replace(self.now, **changes)
        self.file.change(partial(_merge, before, changes, not self.file.has_been_read))
        self._announce()

    def catch_up(self) -> None:
        """Take up the keys that other windows have chosen; and everything, if it could not be read before."""
        had_been_read, kept = self.file.has_been_read, self.file.read()
        before, self.now = (
            self.now,
            replace(self.now, keys=kept.keys, places=kept.places) if had_been_read else kept,
        )
        if self.now != before:
            self._announce()

    def _announce(self) -> None:
        for changed in self._watchers:
            changed()


def _merge(before: Choices, changes: dict[str, Any], unseen: bool, kept: Choices) -> Choices:
    """Of a list or a table, only the entries that this window changed are written over those in the file.

    If the file was `unseen`, its entries stay: the user cannot have meant to replace them.
    """
    merged: dict[str, Any] = {}
    for name, new in changes.items():
        old, theirs = getattr(before, name), getattr(kept, name)
        if isinstance(new, dict):
            ours = {key: value for key, value in new.items() if value != old.get(key) and is_storable(value)}
            unknown = {key: value for key, value in theirs.items() if key not in old}
            staying = {key: value for key, value in theirs.items() if key in new}
            merged[name] = staying | ours | unknown if unseen else staying | unknown | ours
        elif isinstance(new, tuple):
            listed = [item for item in new if (item in theirs or item not in old) and is_storable(item)]
            merged[name] = tuple(dict.fromkeys([*listed, *(item for item in theirs if item not in old)]))
        else:
            merged[name] = new
    return replace(kept, **merged)
