"""How large widgets are drawn. Their sizes are written for a laptop's window, and grow with the real one."""

import math
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QSize, Signal
from shiboken6 import isValid

SMALLEST = QSize(960, 540)  # every page works at this size, which is what limits the text size
_SNUG, _ROOMY = QSize(1024, 660), QSize(1280, 720)  # between these, things keep their written size
_STEPS = 20  # so that dragging a window's edge seldom restyles it


class _Zoom(QObject):
    changed = Signal()
    factor = 1.0


ZOOM = _Zoom()
_written: WeakKeyDictionary[Any, dict[str, tuple[int | QSize, ...]]] = WeakKeyDictionary()


def px(written: float) -> int:
    """For painting, and for sums that are done again at each resize."""
    return round(written * ZOOM.factor)


def zoomed(setter: Callable[..., object], *written: int | QSize) -> None:
    """`zoomed(label.setFixedWidth, 100)` calls it now, and again whenever the zoom changes."""
    _written.setdefault(setter.__self__, {})[setter.__name__] = written  # type: ignore[attr-defined]
    setter(*map(_grown, written))


def factor_for(window: QSize, text_size: float) -> float:
    def times(size: QSize) -> float:
        return min(window.width() / size.width(), window.height() / size.height())

    natural = max(times(_ROOMY), min(1, times(_SNUG)))
    return max(1, math.floor(min(natural * text_size, times(SMALLEST)) * _STEPS + 1e-6)) / _STEPS


def set_factor(factor: float) -> None:
    if factor == ZOOM.factor:
        return
    ZOOM.factor = factor
    for owner, setters in list(_written.items()):
        if isValid(owner):
            for name, written in setters.items():
                getattr(owner, name)(*map(_grown, written))
    ZOOM.changed.emit()


def _grown(written: int | QSize) -> int | QSize:
    return written * ZOOM.factor if isinstance(written, QSize) else px(written)
