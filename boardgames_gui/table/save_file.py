"""One match's file among the unfinished games. Every method waits for the disk, so a worker calls them."""

from contextlib import suppress
from pathlib import Path

from boardgames_gui.core.chance import fresh_token
from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.saves import Saved, encode_save
from boardgames_gui.core.writing import delete, has_changed, stamp, stamp_of, write_safely
from boardgames_gui.storage.locks import Claim, open_on, taking_turns
from boardgames_gui.table.unfinished import SUFFIX, summary_of, unfinished_folder, unfinished_games


class SaveFile:
    def __init__(self, resumed_from: Path | None = None) -> None:
        """A game that was opened from the unfinished folder goes on in its own file. Others are copied."""
        is_own = resumed_from and resumed_from.resolve().parent == unfinished_folder().resolve()
        self._wanted = resumed_from if is_own else None
        self._stamp = stamp_of(self._wanted) if self._wanted else None
        self._claim: Claim | None = None
        self.has_a_save = resumed_from is not None

    def write(self, saved: Saved) -> None:
        """Raises CannotSave."""
        if not self.has_a_save and (saga := saved.match.game.saga):
            with suppress(CannotSave), taking_turns():  # `conclude` tries again, and says why not
                saga.begin(saved.match.setup)
        claim = self._claim = self._claim or self._take(saved)
        if has_changed(claim.path, self._stamp):  # another window plays on in it, so the two games part here
            claim.release()
            claim = self._claim = _new_file(saved)
        data = encode_save(saved)
        write_safely(claim.path, data)
        self._stamp, self.has_a_save = stamp(data), True

    def conclude(self, saved: Saved) -> None:
        """The save goes only once the result is kept, so a crash in between loses nothing."""
        if keep_result := saved.match.game.conclude:
            try:
                with taking_turns():
                    keep_result(saved.match.setup, saved.match.state, saved.match.id)
            except CannotSave:
                with suppress(CannotSave):
                    self.write(saved)  # opening it tries again
                raise
        if self._wanted and not self._claim:
            self._claim = self._take(saved)
        if self._claim and not has_changed(self._claim.path, self._stamp):
            delete(self._claim.path)
        self.release()

    def release(self) -> None:
        if self._claim:
            self._claim.release()
        self._claim = self._wanted = None

    def _take(self, saved: Saved) -> Claim:
        if not self._wanted and self.has_a_save and (copy := _unplayed_copy(saved)):
            self._wanted, self._stamp = copy, stamp_of(copy)
        claim = Claim(self._wanted) if self._wanted else None
        return claim if claim and not claim.taken else _new_file(saved)


def _new_file(saved: Saved) -> Claim:
    return Claim(unfinished_folder() / f"{saved.match.game.id}-{fresh_token(4)}{SUFFIX}")


def _unplayed_copy(saved: Saved) -> Path | None:
    """What an earlier opening of the same file has left, if it never moved on."""
    ours = saved.match.id, saved.match.actions, bool(saved.hosting)
    for path in unfinished_games():
        summary = summary_of(path)
        if (
            summary
            and (summary.match, summary.actions, bool(summary.hosting)) == ours
            and open_on(path) is None
        ):
            return path
    return None
