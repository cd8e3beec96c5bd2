"""Where deleted files wait, so that they can be brought back."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boardgames_gui.core.paths import home, newest_first
from boardgames_gui.core.writing import move


class Bin(NamedTuple):
    folder: str  # in the data folder, whose files these were
    suffix: str

    @property
    def place(self) -> Path:
        return home() / f"deleted-{self.folder}"

    @property
    def is_empty(self) -> bool:
        return not any(self.place.glob(f"*{self.suffix}"))

    def put(self, path: Path) -> None:
        """Raises CannotSave."""
        deleted = move(path, self.place / path.name)
        with suppress(OSError):
            deleted.touch()  # so that it is the first to be brought back

    def bring_back(self) -> None:
        """The last that was put in. Raises CannotSave."""
        for last in newest_first(self.place, self.suffix)[:1]:
            move(last, home() / self.folder / last.name)
