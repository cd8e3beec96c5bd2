"""New, Open, Save and the rest. Whatever goes wrong, the open track stays as it is."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.files import write_safely
from boardgames_gui.core.paths import file_stem, resources, with_suffix
from boardgames_gui.core.text import cannot_open
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.editor.document import FRESH, Document
from boardgames_gui.games.flick_maze.editor.drafts import Draft
from boardgames_gui.games.flick_maze.editor.export import EXPORTS
from boardgames_gui.games.flick_maze.track.code import BadCode, track_from
from boardgames_gui.games.flick_maze.track.file import SUFFIX, read_track, write_track
from boardgames_gui.stage.page import Shell

MOST_RECENT = 8
Answer = QMessageBox.StandardButton


def ask_about_changes(parent: QWidget, name: str) -> Answer:
    box = QMessageBox(parent, text=f"Save the changes to “{name}”?", textFormat=Qt.TextFormat.PlainText)
    box.setStandardButtons(Answer.Save | Answer.Discard | Answer.Cancel)
    box.setDefaultButton(Answer.Save)
    return Answer(box.exec())


class Filing(QObject):
    remarked = Signal(str)

    def __init__(self, page: QWidget, shell: Shell, document: Document) -> None:
        super().__init__(page)
        self._page, self._shell, self._document = page, shell, document
        self.draft = Draft(document)
        self.draft.failed.connect(shell.complain)

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self._shell.props.choices.recent if name.endswith(SUFFIX)]

    def may_close(self) -> bool:
        """Asks first, if that would lose anything."""
        if self._document.is_unsaved:
            answer = ask_about_changes(self._page, self._document.track.name)
            if answer == Answer.Cancel or (answer == Answer.Save and not self.save()):
                return False
            self._document.kept = self._document.track
        self.draft.drop()
        return True

    def new(self) -> None:
        if self.may_close():
            self._document.open(FRESH)

    def load(self, path: Path) -> None:
        """Raises BadFile. A shipped track opens as a copy."""
        read_track(path)
        if self.may_close():  # which may save this very file, so it is read again
            own = not path.resolve().is_relative_to(resources())
            self._document.open(read_track(path), path.absolute() if own else None)
            self._note_recent()

    def open(self, path: Path | None = None) -> None:
        wanted = f"Tracks (*{SUFFIX});;All files (*)"
        name = path or QFileDialog.getOpenFileName(self._page, "Open", self._folder(), wanted)[0]
        try:
            if name:
                self.load(Path(name))
        except BadFile as error:
            self._shell.complain(cannot_open(Path(name).name, error.problems))

    def open_code(self, text: str) -> bool:
        try:
            track = track_from(text)
        except BadCode as error:
            self._shell.complain(error)
            return False
        if opens := self.may_close():
            self._document.open(track)
            self.remarked.emit(f"Here is “{track.name}”. Save it to keep it.")
        return opens

    def save(self, path: Path | None = None) -> bool:
        """A track that has no file yet goes to My tracks."""
        document, path = self._document, path or self._document.path
        try:
            write_track(path, document.track) if path else None
            document.path = path or booklet.keep(document.track)
        except CannotSave as error:
            self._shell.complain(error)
            return False
        document.kept, own = document.track, document.path.parent == booklet.own_folder()
        self.draft.drop()
        self._note_recent()
        self.remarked.emit("Saved in My tracks." if own else f"Saved as {document.path.name}.")
        document.changed.emit()
        return True

    def save_as(self) -> None:
        if path := self._ask_where("Track", SUFFIX):
            self.save(path)

    def export(self, suffix: str) -> None:
        title, render = EXPORTS[suffix]
        if path := self._ask_where(title.partition(" (")[0], suffix):
            try:
                write_safely(path, render(self._document.track))
                self._shell.tell(f"Saved as {path.name}.")
            except CannotSave as error:
                self._shell.complain(error)

    def _ask_where(self, title: str, suffix: str) -> Path | None:
        suggested = Path(self._folder()) / f"{file_stem(self._document.track.name)}{suffix}"
        chosen, _ = QFileDialog.getSaveFileName(self._page, "Save as", str(suggested), f"{title} (*{suffix})")
        return with_suffix(Path(chosen), suffix) if chosen else None

    def _folder(self) -> str:
        elsewhere = (path.parent for path in self.recent if path.parent != booklet.own_folder())
        return str(next(elsewhere, Path.home()))

    def _note_recent(self) -> None:
        if path := self._document.path:
            recent = dict.fromkeys([str(path), *self._shell.props.choices.recent])
            self._shell.props.settings.change(recent=tuple(recent)[:MOST_RECENT])
