"""Spreads each move of a busy race over two frames: the rules have one, and showing it has the next."""

from collections import deque
from collections.abc import Callable

from boardgames_gui.core.frame import Frame
from boardgames_gui.games.flick_maze.rules.moves import Flicked
from boardgames_gui.games.flick_maze.rules.view import View

_MOST_WAITING = 3  # or a slow machine would fall further and further behind
_SAME_FRAME_MS = 8


class Backlog:
    def __init__(self, show: Callable[[Frame[View]], None]) -> None:
        self._show = show
        self._waiting: deque[Frame[View]] = deque()
        self._rules_have_run = False  # since the last tick
        self._flicked_ms: int | None = None  # when the first flick that waits came
        self._is_showing = False

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, frame: Frame[View], game_ms: int) -> None:
        self._waiting.append(frame)
        self._rules_have_run = True
        if self._flicked_ms is None and any(isinstance(event, Flicked) for event in frame.events):
            self._flicked_ms = game_ms
        if len(self._waiting) > _MOST_WAITING:
            self._show_next()

    def tick(self, game_ms: int) -> bool:
        """Call it once a frame. Returns whether a move has taken up that frame's spare time."""
        if self._is_showing:  # which may draw the clock too
            return True
        have_run, self._rules_have_run = self._rules_have_run, False
        if self._flicked_ms is not None and not (have_run and game_ms < self._flicked_ms + _SAME_FRAME_MS):
            self.show_all()  # a finger would feel any longer wait
        elif self._waiting and not have_run:
            self._show_next()
        else:
            return have_run
        return True

    def show_all(self) -> None:
        self._flicked_ms = None
        while self._waiting and not self._is_showing:
            self._show_next()

    def clear(self) -> None:
        self._flicked_ms = None
        self._waiting.clear()

    def _show_next(self) -> None:
        self._is_showing = True
        try:
            self._show(self._waiting.popleft())
        finally:
            self._is_showing = False
