"""Waits for the disk on another thread, so that a slow one never holds the window or the network."""

import gc
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Thread

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.sentences import Message

Then = Callable[[CannotSave | None], object]

_USUAL_THRESHOLD = gc.get_threshold()
_busy: set["Worker"] = set()  # which also keeps each alive until its work is done


@dataclass
class _Job:
    work: Callable[[], object]
    about: object
    then: list[Then] = field(default_factory=list)
    error: Exception | None = None
    done: bool = False


class Worker(QObject):
    """Does jobs in order, one at a time. A job may use files and immutable values, but no QObject."""

    _ended = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._waiting: deque[_Job] = deque()
        self._running: tuple[_Job, Thread] | None = None
        self._ended.connect(self._collect_if_done)

    def do(self, work: Callable[[], object], then: Then | None = None, about: object = None) -> None:
        """`then` is called on this thread, with what the work raised.

        If the last job is `about` the same thing and has not begun, this one takes its place. So however slow
        the disk is, each thing has at most one write waiting.
        """
        if about is not None and self._waiting and self._waiting[-1].about is about:
            self._waiting[-1].work = work
        else:
            self._waiting.append(_Job(work, about))
        if then:
            self._waiting[-1].then.append(then)
        self._begin_next()

    def finish(self) -> None:
        """Wait here until every job is done."""
        while self._running:
            self._collect()

    def _begin_next(self) -> None:
        if self._waiting and not self._running:
            job = self._waiting.popleft()
            self._running = job, Thread(target=self._run, args=[job])
            # Garbage is collected by whichever thread sets that off, and no QObject may die on the new one.
            gc.set_threshold(0)
            _busy.add(self)
            self._running[1].start()

    def _run(self, job: _Job) -> None:
        try:
            job.work()
        except Exception as error:
            job.error = error
        job.done = True
        self._ended.emit()

    def _collect_if_done(self) -> None:
        if self._running and self._running[0].done:  # `finish` may have got there first
            self._collect()

    def _collect(self) -> None:
        assert self._running
        job, thread = self._running
        thread.join()
        self._running = None
        _busy.discard(self)
        if not _busy:
            gc.set_threshold(*_USUAL_THRESHOLD)
        error = job.error
        try:
            if error is None or isinstance(error, CannotSave):
                _report(job, error)
            else:
                _report(job, CannotSave(Message("Could not save: something went wrong in the program.")))
                raise error
        finally:
            self._begin_next()


def _report(job: _Job, error: CannotSave | None) -> None:
    for then in job.then:
        then(error)


def finish_everything() -> None:
    """Before the program ends."""
    while _busy:
        next(iter(_busy)).finish()
