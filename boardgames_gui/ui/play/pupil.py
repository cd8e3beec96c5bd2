"""One seat that is being guided: what it has learnt, and which tip is due."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from boardgames_gui.core.little import Tip
from boardgames_gui.core.rules import Seat

DAWDLE_MS = 5000
MOST_SAYINGS = 3  # of one tip with no sign of life: after that she has walked away
MOST_MISSES = 2
MOST_STIRS = 2  # presses that put help off, between one move and the next


class Pupil(QObject):
    dawdled = Signal()

    def __init__(self, owner: QObject, seat: Seat) -> None:
        super().__init__(owner)
        self.seat = seat
        self.learnt: set[str] = set()
        self.told: Tip | None = None  # and not yet followed
        self.followed: Tip | None = None  # and not yet known to have worked
        self._is_stuck = self._is_owed_it_again = self._has_listened = False
        self._misses, self._has_missed = 0, False  # in a row, and with her last try
        self._stirs = 0
        self._sayings = Counter[str]()
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._dawdle)

    @property
    def is_thinking(self) -> bool:
        """About what she was last told."""
        return self.told is not None and self._patience.isActive()

    def due(self, tips: Sequence[Tip], reminding: bool) -> Tip | None:
        """The first that is new to her; or if she dawdles, the first with something to press."""
        tip = next((tip for tip in tips if tip.id not in self.learnt), None)
        if not tip and tips and reminding and self._is_stuck:
            tip = next((tip for tip in tips if tip.control is not None), tips[0])
        if not tip:
            self.told = None
        if not (tip or (tips and reminding)):
            self.wait()
        elif not (self._is_stuck or self._patience.isActive()):
            self._patience.start(DAWDLE_MS)
        return tip

    def is_news(self, tip: Tip) -> bool:
        is_known = self.told and (self.told.id, self.told.text) == (tip.id, tip.text)
        most = 1 if tip.control is None and tip.id in self.learnt else MOST_SAYINGS
        return (self._is_owed_it_again or not is_known) and self._sayings[tip.id] < most

    def hear(self, tip: Tip, takes_ms: int) -> None:
        """Each time she gets longer to think."""
        self.told, self._is_owed_it_again = tip, False
        self._sayings[tip.id] += 1
        self._patience.start(takes_ms + DAWDLE_MS * self._sayings[tip.id])

    def hear_out(self) -> None:
        """A tip that had to wait for other lines has used up her time to think."""
        if self.told and self._patience.remainingTime() < DAWDLE_MS:
            self._is_owed_it_again = False
            self._patience.start(DAWDLE_MS)

    def listen(self) -> None:
        """Her time starts once the prompt has been said. Later chatter cannot put help off."""
        if self._patience.isActive() and not (self.told or self._has_listened):
            self._has_listened = True
            self._patience.start(DAWDLE_MS)

    def stir(self) -> None:
        """She has pressed something, so she is there."""
        self._sayings.clear()
        self._stirs += 1
        if not self.told and self._stirs <= MOST_STIRS:
            self.wait()
        elif not self._patience.isActive():  # pressing the wrong things does not put off hearing it again
            self._patience.start(DAWDLE_MS)

    def follow(self) -> None:
        self.followed, self.told = self.told or self.followed, None
        self._misses, self._has_missed = self._misses * self._has_missed, False
        self._stirs = -1  # this press was a move
        self.stir()

    def fail(self) -> None:
        """What she did was refused, so the tip stands. If that keeps happening, she is stuck."""
        self._misses, self._has_missed = self._misses + 1, True
        self._is_stuck |= self._misses >= MOST_MISSES
        if self.followed:
            self.told, self.followed, self._is_stuck = self.followed, None, True
            self.stir()

    def wait(self) -> None:
        """Time in which she can do nothing is not dawdling."""
        self._patience.stop()
        self._is_stuck = self._is_owed_it_again = self._has_listened = False

    def start_over(self) -> None:
        self.told = None
        self._sayings.clear()
        self.wait()

    def _dawdle(self) -> None:
        self._is_stuck = self._is_owed_it_again = True
        self.dawdled.emit()
