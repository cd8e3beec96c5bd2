"""The card on which a cup's code is copied, its file is saved, and a friend's code is opened."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QTextEdit, QWidget

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import file_stem, with_suffix
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.cups.code import code_of_cup, cup_from
from boardgames_gui.games.flick_maze.cups.file import SUFFIX, write_cup
from boardgames_gui.games.flick_maze.cups.model import Cup
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.track.symbols import BadCode
from boardgames_gui.stage.cover import CardCover
from boardgames_gui.stage.page import Shell
from boardgames_gui.stage.widgets import STRETCH, Button, Line, column, named, panel, row
from boardgames_gui.stage.zoom import zoomed


class CupSharing(CardCover):
    def __init__(self, page: QWidget, shell: Shell, received: Callable[[Cup], object]) -> None:
        super().__init__(page)
        self._shell, self._received, self._cup = shell, received, Cup()
        self._tr = tr = shell.props.tr
        self.own = named(QTextEdit(readOnly=True, tabChangesFocus=True), tr("This cup’s code"))
        self.theirs = named(QTextEdit(acceptRichText=False, tabChangesFocus=True), tr("A friend’s code"))
        self.theirs.setPlaceholderText(tr("FLICKCUP-…"))
        for field in (self.own, self.theirs):
            zoomed(field.setFixedSize, 440, 100)
        self._copy = Button(tr("Copy the code"), self._copy_code, picture("copy"))
        ways = column(self._copy, Button(tr("Save as a file…"), self._save_a_file, picture("export")))
        sending = column(Line(tr("Send this cup, with all of its tracks"), "heading"), row(self.own, ways))
        self._sending = panel(sending, "clear")
        card = column(
            self._sending,
            Line(tr("Paste the code of a friend’s cup"), "heading"),
            row(self.theirs, Button(tr("Open the code"), self._open_code, "common/open")),
            row(STRETCH, Button(tr("Close"), self.close_card, "common/back")),
            margin=22,
        )
        self.setLayout(column(STRETCH, row(STRETCH, panel(card, "card"), STRETCH), STRETCH))

    def open_card(self, cup: Cup | None = None) -> None:
        """With no cup, it only asks for a friend's."""
        self._cup, self.keys_for = cup or Cup(), self.window().focusWidget()
        self._sending.setVisible(cup is not None)
        self.own.setPlainText(code_of_cup(self._cup))
        self._copy.setText(f" {self._tr('Copy the code')}")
        self.show()
        (self._copy if cup else self.theirs).setFocus()

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self.own.toPlainText())
        self._copy.setText(f" {self._tr('Copied')}")

    def _save_a_file(self) -> None:
        suggested = Path.home() / f"{file_stem(self._cup.name)}{SUFFIX}"
        wanted = f"{self._tr('Cups')} (*{SUFFIX})"
        if chosen := QFileDialog.getSaveFileName(self, self._tr("Save as"), str(suggested), wanted)[0]:
            try:
                write_cup(path := with_suffix(Path(chosen), SUFFIX), self._cup)
                self._shell.tell(Message("Saved as {file}.", file=path.name))
            except CannotSave as error:
                self._shell.complain(error.message)

    def _open_code(self) -> None:
        try:
            cup = cup_from(self.theirs.toPlainText())
        except BadCode as error:
            return self._shell.tell(error.message)
        self.theirs.clear()
        self.close_card()
        self._received(cup)
