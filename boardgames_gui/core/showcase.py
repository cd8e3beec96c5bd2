"""The big picture on which a game's set-up opens, and by which its board, track or chapter is chosen."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from boardgames_gui.core.options import Value

MAX_SKETCH = 8000  # characters


@dataclass(frozen=True)
class Showcase:
    option: str  # the one that it pictures
    # The values that Next and Previous go through, for so many players and the options as they stand.
    stops: Callable[[int, Mapping[str, Value]], Iterable[Value]]
    # A stage.sketching.Drawing from a Subject, or None if that is not known here; imports Qt when called.
    draw: Callable[[Any], Any]
    # A stage.Page from a Shell, which pressing the picture opens. With none, the stops are laid out.
    picker: Callable[[Any], Any] | None = None
    # An option for several boards in one match. While it is set it is pictured instead, with this picker.
    series: str | None = None
    series_picker: Callable[[Any], Any] | None = None
