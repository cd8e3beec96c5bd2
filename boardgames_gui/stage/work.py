"""What every editor does with its work: saving it, keeping a draft, and asking before any loss."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.errors import BadFile, CannotSave, TooNew, Unreadable
from boardgames_gui.core.files import is_storable
from boardgames_gui.core.paths import file_stem, home, unused
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import unlike
from boardgames_gui.core.writing import has_changed, move, stamp, stamp_of, write_safely
from boardgames_gui.stage.page import Shell
from boardgames_gui.stage.questions import AnswerButton, ask
from boardgames_gui.storage.drafts import Abandoned, Draft, abandoned_drafts, about_draft
from boardgames_gui.storage.locks import taking_turns

T = TypeVar("T")

DRAFT_AFTER_MS = 150

SAVE = AnswerButton(Message("Save"), "common/save")
LATER = AnswerButton(Message("Keep for later"), "common/save")
DISCARD = AnswerButton(Message("Throw away"), "common/remove")
KEEP_BOTH = AnswerButton(Message("Keep both"), "common/add")
RENAME = AnswerButton(Message("Rename"), "common/save")
REPLACE = AnswerButton(Message("Replace it"), "common/remove")
CANCEL = AnswerButton(Message("Cancel"), "common/back")


@dataclass(frozen=True)
class Craft(Generic[T]):
    """A kind of thing that an editor makes."""

    suffix: str
    folder: str  # of one's own, under the data folder
    drafts: str
    read: Callable[[Path], T]  # raises BadFile
    read_draft: Callable[[Path], T]  # the same, but it may be unfinished
    encode: Callable[..., bytes]  # from a value, and more keys for its file
    title: Callable[[T], str]
    can_be_saved: Callable[[T], bool] = lambda value: True


@dataclass(eq=False)
class Origin(Generic[T]):
    """Where a piece of work can be had again."""

    kept: T | None  # as it is there
    path: Path | None = None  # None until it has a file that may be written to
    stamp: str | None = None
    is_a_trial: bool = False  # it was last saved only so as to be played


class Work(QObject, Generic[T]):
    """The editor tells it of each change with `follow`."""

    saving = Signal()  # before the file is looked at
    saved = Signal()
    retitled = Signal(str)  # the editor must give it this title at once

    def __init__(self, page: QWidget, shell: Shell, craft: Craft[T], value: T, origin: Origin[T]) -> None:
        super().__init__(page)
        self._page, self._shell, self._craft = page, shell, craft
        self.value, self.origin = value, origin
        self._given_up = False  # the user has agreed to lose it as it now is
        self._draft = Draft(home() / craft.drafts, craft.suffix)
        self._draft.failed.connect(shell.complain)
        self._timer = QTimer(self, singleShot=True, interval=DRAFT_AFTER_MS)
        self._timer.timeout.connect(self._write_draft)

    @property
    def is_unsaved(self) -> bool:
        return self.value != self.origin.kept

    def follow(self, value: T, origin: Origin[T]) -> None:
        if (value, origin) != (self.value, self.origin):
            self.value, self.origin, self._given_up = value, origin, False
            self._timer.start()

    def go_on(self) -> None:
        """The page is up again, so work that was given up on the way out is kept after all."""
        self._given_up = False
        self._timer.start()

    def stop(self) -> bool:
        """What is unsaved stays in its draft. False if that could not be written."""
        self._write_draft()
        self._draft.let_go()
        return not self._draft.failure

    # Saving.

    def may_close(self) -> bool:
        """Asks first, if that would lose anything."""
        if not self.is_unsaved or self._given_up:
            return True
        title, can_be_saved = self._craft.title(self.value), self._craft.can_be_saved(self.value)
        why = (
            Message("What is thrown away cannot be had again.")
            if can_be_saved
            else Message("It cannot be played as it is.")
        )
        answer = self._ask(
            Message("“{title}” is not saved.", title=title), why, SAVE if can_be_saved else LATER, DISCARD
        )
        if answer == SAVE:
            return self.save()
        if answer == LATER and not self.stop() and (failure := self._draft.failure):
            self._shell.complain(failure.message)
            return False
        if answer in (LATER, DISCARD):
            self._given_up = True
            self._write_draft()
        return self._given_up

    def save_to_play(self) -> bool:
        """Trying a change is no wish to replace what was there, unless that was only a try too."""
        self.saving.emit()
        path = self.origin.path
        if path and not self.is_unsaved and stamp_of(path) == self.origin.stamp:
            return True
        if saved := self.save(sure=self.origin.is_a_trial):
            self.origin.is_a_trial = True
        return saved

    def save(self, sure: bool = True) -> bool:
        """To its file, or to a new one among one's own. False if it was not saved, and the user knows."""
        self.saving.emit()
        path, kept, title = self.origin.path, self.origin.kept, self._craft.title(self.value)
        old, answer = title if kept is None else self._craft.title(kept), None
        try:
            is_changed = path is not None and has_changed(path, self.origin.stamp)
        except CannotSave as error:
            self._shell.complain(error.message)
            return False
        if is_changed:
            why = Message(
                "That was after you opened it, perhaps in another window. Replacing it loses those changes."
            )
            answer = self._ask(
                Message("“{old}” has been changed somewhere else.", old=old), why, KEEP_BOTH, REPLACE
            )
        elif path and path.exists() and old != title:
            why = Message(
                "Keep both, and “{old}” stays as it was. Rename it, and this one takes its place.", old=old
            )
            answer = self._ask(
                Message("“{old}” is now called “{title}”.", old=old, title=title), why, KEEP_BOTH, RENAME
            )
        elif path and path.exists() and not sure:
            why = Message(
                "To be played, it must be saved. Keep both, and the old “{old}” stays as it was.", old=old
            )
            answer = self._ask(Message("You have changed “{old}”.", old=old), why, KEEP_BOTH, REPLACE)
        if answer == CANCEL:
            return False
        return self._save(None if answer == KEEP_BOTH else path, is_changed and answer == REPLACE)

    def save_as(self, path: Path) -> bool:
        """To a file from a dialog, which has asked about replacing it."""
        return self._save(path, replace_anything=True)

    def _ask(self, heading: Message, words: Message, *answers: AnswerButton) -> AnswerButton:
        return (
            ask(self._page, self._shell.props.tr, heading, words, *answers, CANCEL, picture="common/save")
            or CANCEL
        )

    def _save(self, path: Path | None, replace_anything: bool) -> bool:
        origin = self.origin
        try:
            with taking_turns():
                if not path or (has_changed(path, origin.stamp) and not replace_anything):
                    path = self._new_file()
                write_safely(path, data := self._craft.encode(self.value))
        except CannotSave as error:
            self._shell.complain(error.message)
            return False
        origin.kept, origin.path, origin.stamp, origin.is_a_trial = self.value, path, stamp(data), False
        self._write_draft()
        self.saved.emit()
        return True

    def _new_file(self) -> Path:
        """A title that is taken gets a number, so that the two can be told apart."""
        craft, title, taken = self._craft, self._craft.title(self.value), []
        folder = home() / craft.folder
        for path in filter(None, [self.origin.path, *folder.glob(f"{file_stem(title)}*{craft.suffix}")]):
            with suppress(BadFile):
                taken.append(craft.title(craft.read(path)))
        if (free := unlike(title, taken)) != title:
            self.retitled.emit(free)
        return unused(folder / f"{file_stem(free)}{craft.suffix}")

    # Drafts.

    def recover(self, of: Path | None) -> tuple[T, Origin[T]] | None:
        """Take up the newest abandoned draft of this file; or with None, of any."""
        for draft, value in self._abandoned():
            if of in (None, draft.of) and self._draft.take_over(draft.path):
                kept = None
                with suppress(BadFile):
                    kept = self._craft.read(draft.of) if draft.of else None
                return value, Origin(kept, draft.of, draft.of_stamp)
        return None

    def offer_other_draft(self, open_it: Callable[[], object]) -> None:
        """So that work on something else does not lie there unseen."""
        for _, value in self._abandoned():
            title = self._craft.title(value)
            return self._shell.offer(
                Message("Your unsaved work on “{title}” is kept.", title=title), Message("Open it"), open_it
            )

    def _abandoned(self) -> Iterator[tuple[Abandoned, T]]:
        for path in abandoned_drafts(home() / self._craft.drafts, self._craft.suffix):
            try:
                yield about_draft(path), self._craft.read_draft(path)
            except (Unreadable, TooNew):
                continue
            except BadFile as error:
                with suppress(CannotSave):
                    kept = move(path, path.with_name(f"{path.name}.damaged"))
                    self._shell.complain(
                        Message(
                            "Some unsaved work is damaged ({problem}). It is kept as {kept}.",
                            problem=error.problems[0],
                            kept=str(kept),
                        )
                    )

    def _write_draft(self) -> None:
        self._timer.stop()
        if not self.is_unsaved or self._given_up:
            return self._draft.drop()
        of = str(self.origin.path) if self.origin.path and is_storable(str(self.origin.path)) else None
        self._draft.write(partial(self._craft.encode, self.value, of=of, of_stamp=self.origin.stamp))

    # Undo, which outlives the page.

    def remember(self, history: object) -> None:
        if self.origin.path and not self.is_unsaved:
            self._shell.remembered[self.origin.path] = self.origin.stamp, history

    def recall(self, still_holds: Callable[[Any], bool] = lambda history: False) -> Any:
        """What was remembered of this file; if that has changed since, only if it `still_holds`."""
        of_stamp, history = self._shell.remembered.pop(self.origin.path, (None, None))
        return history if history is None or of_stamp == self.origin.stamp or still_holds(history) else None


def opened(craft: Craft[T], path: Path, may_write: bool) -> tuple[T, Origin[T]]:
    """Raises BadFile."""
    known = stamp_of(path)
    value = craft.read(path)
    return value, Origin(value, path.absolute(), known) if may_write else Origin(value)
