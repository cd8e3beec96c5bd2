"""The folder of unfinished games. Each is claimed by the window that plays it."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from boardgames_gui.core.chairs import Chairs
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.files import MAX_BYTES, read_document
from boardgames_gui.core.options import Value
from boardgames_gui.core.paths import home, newest_first

SUFFIX = ".bgsave"


class _Setup(msgspec.Struct, frozen=True):
    options: dict[str, Value]


class SaveSummary(msgspec.Struct, frozen=True):
    """As much of a saved game as the library shows."""

    game: str
    saved_at: Annotated[int, msgspec.Meta(ge=0, le=2**35)]
    chairs: Chairs
    match: str
    actions: int
    setup: _Setup
    hosting: dict[str, object] | None = None


def unfinished_folder() -> Path:
    return home() / "unfinished"


def unfinished_games() -> list[Path]:
    """Newest first, those that are open in a window included."""
    return newest_first(unfinished_folder(), SUFFIX)


def summary_of(path: Path) -> SaveSummary | None:
    """None if the file is damaged."""
    # The program's own files take the quick way, so that a long list does not slow the start.
    with suppress(OSError, ValueError, RecursionError, msgspec.MsgspecError):
        if path.is_file() and path.stat().st_size <= MAX_BYTES:
            return msgspec.json.decode(path.read_bytes(), type=SaveSummary)
    with suppress(BadFile, msgspec.ValidationError):
        return msgspec.convert(read_document(path), SaveSummary)
    return None
