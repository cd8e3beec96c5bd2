"""Animation, written as scripts: a generator that yields each tween, and goes on when that has played.

No timer runs unless a script does.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QPointF, Signal
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsItem

Ease = QEasingCurve.Type


@dataclass(frozen=True)
class Tween:
    """`show` is called with an eased share, from 0 to exactly 1. With no `show` it is only a wait."""

    ms: int
    show: Callable[[float], object] | None = None
    ease: Ease = Ease.InOutCubic


Script = Iterator[Tween]


class Player(QAbstractAnimation):
    """Plays one script at a time."""

    ended = Signal()

    def __init__(self, owner: QObject, still: Callable[[], bool]) -> None:
        """While `still()`, things jump to where they are going. Waits remain, so that they can be read."""
        super().__init__(owner)
        self.haste = 1.0
        self._still = still
        self._script: Script | None = None
        self._tween: Tween | None = None
        self._curve = QEasingCurve()
        self._played_ms = 0.0
        self._clock_ms = 0

    @property
    def busy(self) -> bool:
        return self._script is not None

    def play(self, script: Iterable[Tween]) -> None:
        """Start a script, in place of any other."""
        self.drop()
        self._script = iter(script)
        self._next()

    def finish(self) -> None:
        """Jump to the end of the script."""
        script = self._script
        while script and self._script is script and self._tween:
            if self._tween.show:
                self._tween.show(1)
            self._next()

    def drop(self) -> None:
        self._script = self._tween = None
        self.stop()

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now_ms: int) -> None:
        passed, self._clock_ms = max(0, now_ms - self._clock_ms), now_ms
        if not (tween := self._tween):
            return
        self._played_ms += passed * self.haste
        share = min(1.0, self._played_ms / tween.ms)
        if tween.show:
            tween.show(1 if share == 1 else self._curve.valueForProgress(share))
        if share == 1:
            self._next()

    def _next(self) -> None:
        assert self._script
        self._tween = None
        try:
            for tween in self._script:
                if tween.show and self._still():
                    tween.show(1)
                    continue
                self._curve, self._played_ms = QEasingCurve(tween.ease), 0
                if self.state() != QAbstractAnimation.State.Running:
                    self.start()
                self._tween = tween
                return
        finally:
            if not self._tween:  # also if the script raised: the scene must not wait for it for ever
                self.drop()
                self.ended.emit()


def together(*tweens: Tween) -> Tween:
    """All at once, with the time and easing of the first."""
    return Tween(tweens[0].ms, lambda share: [t.show(share) for t in tweens if t.show], tweens[0].ease)


def fly(
    item: QGraphicsItem, to: QPointF, ms: int = 350, arc: float = 0, ease: Ease = Ease.InOutCubic
) -> Tween:
    start = item.pos()

    def show(share: float) -> None:
        item.setPos(start + (to - start) * share - QPointF(0, arc * 4 * share * (1 - share)))

    return Tween(ms, show, ease)


def grow(item: QGraphicsItem, to: float, ms: int = 250, ease: Ease = Ease.OutBack) -> Tween:
    start = item.scale()
    return Tween(ms, lambda share: item.setScale(start + (to - start) * share), ease)


def fade(item: QGraphicsItem, to: float, ms: int = 250) -> Tween:
    start = item.opacity()
    return Tween(ms, lambda share: item.setOpacity(start + (to - start) * share))


def wiggle(item: QGraphicsItem, ms: int = 350) -> Tween:
    """A shake of the head. It leaves the item's position alone, so it can play over other motion."""

    def show(share: float) -> None:
        item.setTransform(QTransform.fromTranslate(12 * math.sin(share * 6 * math.pi) * (1 - share), 0))

    return Tween(ms, show, Ease.Linear)
