"""New, Open, Save and the rest. Whatever goes wrong, the open track stays as it is."""

from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.paths import file_stem, resources, with_suffix
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import cannot_open, one_line, take_note
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.designers import is_built_here
from boardgames_gui.games.flick_maze.editor import scores
from boardgames_gui.games.flick_maze.editor.document import FRESH, Document, Snapshot
from boardgames_gui.games.flick_maze.editor.export import EXPORTS
from boardgames_gui.games.flick_maze.editor.pictures import PICTURE_SUFFIXES, is_a_picture, track_in_picture
from boardgames_gui.games.flick_maze.notebook import NOTEBOOK, Notebook, notebook_path
from boardgames_gui.games.flick_maze.track.code import BadCode, track_from
from boardgames_gui.games.flick_maze.track.file import SUFFIX, encode_track, read_track, track_warnings
from boardgames_gui.games.flick_maze.track.model import UNTITLED, Track
from boardgames_gui.stage.page import Shell
from boardgames_gui.stage.work import Craft, Origin, Work, opened
from boardgames_gui.storage.shared_file import SharedFile

MOST_RECENT = 8
_LOOKED_AT = 8  # of the newest tracks, for one that was built here
_PLAYED = "the track that was last played from the editor"


class Filing(QObject):
    remarked = Signal(object)  # a Message

    def __init__(self, page: QWidget, shell: Shell, document: Document) -> None:
        super().__init__(page)
        self._page, self._shell, self._document = page, shell, document
        self._tr = shell.props.tr
        self._craft = Craft(
            SUFFIX, booklet.OWN_FOLDER, "track-drafts", read_track, read_track, encode_track, self._title_of
        )
        self.work = Work(page, shell, self._craft, document.track, document.now.origin)
        self.work.saving.connect(self._take_in_a_new_score)
        self.work.saved.connect(self._saved)
        self.work.retitled.connect(partial(document.describe, "title"))
        self._loaded: Path | None = None
        self._recovered = False
        self._received: Track | None = None  # as a code or a picture
        self._began_as: Track | None = None  # as it was opened, or last saved
        self._notebook = SharedFile(notebook_path(), NOTEBOOK, Notebook, indent=False)
        self._notebook.trouble.connect(shell.complain)
        document.signature = self._last_signature()
        document.changed.connect(self._follow)

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in self._shell.props.choices.recent if name.endswith(SUFFIX)]

    def _last_signature(self) -> str:
        designs = self._notebook.read().designs
        own = (track for _, track in islice(booklet.own_tracks(), _LOOKED_AT))
        return next((track.author for track in own if track.plan.fingerprint in designs), "")

    def go_on(self) -> None:
        """With the track that has just been played, or else with unsaved work, if there is either."""
        played = self._shell.remembered.pop(_PLAYED, None)
        if played:
            with suppress(BadFile):
                return self.load(played)
        self._recover(None)

    def note_played(self) -> None:
        self._shell.remembered[_PLAYED] = self._document.path

    def greet(self) -> None:
        """Say what there is to know about what has been opened."""
        if self._recovered:
            self._shell.tell(Message("Here is the track that you were working on. It is not saved yet."))
        else:
            self.work.offer_other_draft(self._open_draft)
        if (path := self._loaded) and (warnings := track_warnings(path)):
            self._shell.complain(take_note(path.name, warnings))

    def may_close(self) -> bool:
        """Asks first, if that would lose anything."""
        if closes := self.work.may_close():
            self.work.remember(self._document.steps)
        return closes

    def new(self) -> None:
        if self.may_close():
            self._document.open(replace(FRESH, author=self._document.signature))

    def load(self, path: Path) -> None:
        """Raises BadFile. A shipped track opens as a copy."""
        read_track(path)
        if self.may_close():  # which may save this very file, so it is read again
            self._document.open(
                *opened(self._craft, path, may_write=not path.resolve().is_relative_to(resources()))
            )
            self._loaded, self._recovered = path, False
            now = self._document.now.origin
            if steps := self.work.recall(
                lambda steps: scores.has_only_a_new_score(scores.origin_in(steps), now)
            ):
                self._document.retrace(scores.brought_up_to_date(steps, now))
            if self._document.path:
                self._recover(self._document.path)
            self._note_recent()

    def _open_draft(self) -> None:
        if self.may_close():
            self._recover(None)

    def _recover(self, of: Path | None) -> None:
        if found := self.work.recover(of):
            track, origin = found
            self._document.open(origin.kept or FRESH, origin)
            self._document.change(Snapshot(track, origin))
            self._document.opened.emit()
            self._recovered = True

    def _follow(self) -> None:
        self.work.follow(self._document.track, self._document.now.origin)
        self._began_as = self._document.now.origin.kept or self._received

    def _take_in_a_new_score(self) -> None:
        """Which a game in another window has set."""
        old = self._document.now.origin
        with suppress(BadFile):
            if old.path:
                scored, new = opened(self._craft, old.path, may_write=True)
                if scores.has_only_a_new_score(old, new):
                    old.kept, old.stamp = scored, new.stamp
                    self._document.change(scores.with_the_score(self._document.now, scored))

    def open(self, path: Path | None = None) -> None:
        """A track's file, or a picture that was exported."""
        suffixes = " ".join(f"*{suffix}" for suffix in (SUFFIX, *PICTURE_SUFFIXES))
        wanted = f"{self._tr('Tracks and their pictures')} ({suffixes});;{self._tr('All files')} (*)"
        name = path or QFileDialog.getOpenFileName(self._page, self._tr("Open"), self._folder(), wanted)[0]
        try:
            if name and is_a_picture(Path(name)):
                self._open_unsaved(track_in_picture(Path(name)))
            elif name:
                self.load(Path(name))
                self.greet()
        except BadFile as error:
            self._shell.complain(cannot_open(Path(name).name, error.problems))

    def open_code(self, text: str) -> bool:
        try:
            track = track_from(text)
        except BadCode as error:
            self._shell.tell(error.message)
            return False
        return self._open_unsaved(track)

    def _open_unsaved(self, track: Track) -> bool:
        if opens := self.may_close():
            self._received = track
            self._document.open(track, Origin(None))
            self.remarked.emit(Message("Here is “{title}”. Save it to keep it.", title=track.label))
        return opens

    def save(self) -> bool:
        """A track that has no file yet goes to My tracks."""
        return self.work.save()

    def save_as(self) -> None:
        if path := self._ask_where(Message("Track"), SUFFIX):
            self.work.save_as(path)

    def _saved(self) -> None:
        path = self._document.path
        assert path
        self._note_recent()
        if is_built_here(track := self._document.track, self._began_as, self._notebook.read()):
            self._notebook.change(partial(Notebook.with_design, fingerprint=track.plan.fingerprint))
        if path.parent == booklet.own_folder():
            self.remarked.emit(Message("Saved in My tracks."))
        else:
            self.remarked.emit(Message("Saved as {file}.", file=path.name))
        self._document.changed.emit()

    def export(self, suffix: str) -> None:
        export = EXPORTS[suffix]
        if path := self._ask_where(export.kind, suffix):
            try:
                write_safely(path, export.render(self._document.track, self._tr))
                self._shell.tell(Message("Saved as {file}.", file=path.name))
            except CannotSave as error:
                self._shell.complain(error.message)

    def _ask_where(self, kind: Message, suffix: str) -> Path | None:
        suggested = Path(self._folder()) / f"{file_stem(self._title_of(self._document.track))}{suffix}"
        wanted = f"{self._tr(kind)} (*{suffix})"
        chosen, _ = QFileDialog.getSaveFileName(self._page, self._tr("Save as"), str(suggested), wanted)
        return with_suffix(Path(chosen), suffix) if chosen else None

    def _title_of(self, track: Track) -> str:
        return one_line(track.title) or self._tr(UNTITLED)

    def _folder(self) -> str:
        elsewhere = (path.parent for path in self.recent if path.parent != booklet.own_folder())
        return str(next(elsewhere, Path.home()))

    def _note_recent(self) -> None:
        if path := self._document.path:
            recent = dict.fromkeys([str(path), *self._shell.props.choices.recent])
            self._shell.props.settings.change(recent=tuple(recent)[:MOST_RECENT])
