"""Keeps a table's match saved."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.match import Match
from boardgames_gui.core.saves import Saved, write_save
from boardgames_gui.table.autosave import SUFFIX, Claim, unfinished_folder, unfinished_games
from boardgames_gui.table.clock import Time

SAVE_EVERY_MS = 1000  # while a clock runs


class Keeper(QObject):
    trouble = Signal(str)  # once each time that saving stops working

    def __init__(self, time: Time, resumed_from: Path | None = None) -> None:
        """A game that was opened from the unfinished folder goes on in its own file. Others are copied."""
        super().__init__()
        self._time = time
        self._saved_at = 0
        self._claim: Claim | None = None
        self.failing = False
        if resumed_from and resumed_from.resolve().parent == unfinished_folder().resolve():
            claim = Claim(resumed_from)
            self._claim = None if claim.taken else claim

    @property
    def is_stale(self) -> bool:
        return self._time.now() - self._saved_at >= SAVE_EVERY_MS

    def keep(self, saved: Saved) -> None:
        self._claim = self._claim or _file_for(saved)
        self._saved_at = self._time.now()
        was_failing, self.failing = self.failing, False
        try:
            write_save(self._claim.path, saved)
        except CannotSave as error:
            self.failing = True
            if not was_failing:
                self.trouble.emit(f"{error} You can play on, and the last save is still whole.")

    def conclude(self, match: Match) -> None:
        """The save goes only once the result is kept, so a crash in between loses nothing."""
        try:
            if match.game.conclude:
                match.game.conclude(match)
        except CannotSave as error:
            self.trouble.emit(f"{error} The game stays under Continue, so finish it again from there.")
            return self.let_go(finished=False)
        self.let_go(finished=True)

    def let_go(self, finished: bool) -> None:
        if self._claim:
            self._claim.release(delete=finished)
            self._claim = None


def _file_for(saved: Saved) -> Claim:
    """A new file, unless a game that was opened from elsewhere has left a copy that never moved on."""
    match, hosted = saved.match, bool(saved.hosting)
    for path, glance in unfinished_games() if match.actions else ():
        same = glance and (glance.match, glance.actions, bool(glance.hosting)) == (
            match.id,
            match.actions,
            hosted,
        )
        if same and not (claim := Claim(path)).taken:
            return claim
    return Claim(unfinished_folder() / f"{match.game.id}-{fresh_token(4)}{SUFFIX}")
