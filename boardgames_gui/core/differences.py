"""How one JSON value differs from another. A replay keeps its views so; docs/files.md has the notation."""

from typing import Any

from msgspec.json import encode

from boardgames_gui.core.errors import Explained
from boardgames_gui.core.sentences import Message

WHOLE, LENGTH = "=", "#"
MAX_COPIED = 5_000_000  # so that no small file can fill the memory; a real step copies about 100


class DoesNotFit(Explained):
    """A difference that cannot have been taken from that value."""


def size_of(value: Any) -> int:
    return len(encode(value))


def difference(old: Any, new: Any) -> Any:
    """What `Patcher.apply` needs to turn `old` into `new`."""
    if isinstance(new, dict):
        if not (isinstance(old, dict) and old.keys() <= new.keys()) or WHOLE in new:
            return {WHOLE: new}
        return {
            key: difference(old.get(key), value)
            for key, value in new.items()
            if key not in old or old[key] != value
        }
    if isinstance(new, list) and isinstance(old, list):
        changes = {
            str(index): difference(old[index] if index < len(old) else None, value)
            for index, value in enumerate(new)
            if index >= len(old) or old[index] != value
        }
        return min(new, changes if len(new) == len(old) else {LENGTH: len(new), **changes}, key=size_of)
    return new


class Patcher:
    """It changes nothing: a new value shares with the old one all that is the same."""

    def __init__(self) -> None:
        self._copied = 0

    def apply(self, old: Any, change: Any) -> Any:
        """Raises DoesNotFit."""
        if not isinstance(change, dict):
            return change
        if WHOLE in change:
            return change[WHOLE]
        if not isinstance(old, dict | list):
            raise DoesNotFit(Message("it changes something that is not there"))
        self._copied += len(old)
        if self._copied > MAX_COPIED:
            raise DoesNotFit(Message("the views are too big"))
        if isinstance(old, dict):
            return old | {key: self.apply(old.get(key), inner) for key, inner in change.items()}
        return self._apply_to_list(old, change)

    def _apply_to_list(self, old: list[Any], change: dict[str, Any]) -> list[Any]:
        length = change.get(LENGTH, len(old))
        if type(length) is not int or not 0 <= length <= len(old) + len(change):
            raise DoesNotFit(Message("it gives a list a length that it cannot have"))
        new = old[:length] + [None] * (length - len(old))
        for key, inner in change.items():
            if key.isdecimal() and len(key) < 10 and int(key) < length:
                new[int(key)] = self.apply(new[int(key)], inner)
            elif key != LENGTH:
                raise DoesNotFit(Message("it changes something that is not there"))
        return new
