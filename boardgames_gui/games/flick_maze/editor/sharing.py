"""The card on which a track's code is copied, a friend's is opened, and pictures are exported."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QTextEdit, QWidget

from boardgames_gui.core.sentences import Translator
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.export import EXPORTS
from boardgames_gui.games.flick_maze.editor.filing import Filing
from boardgames_gui.games.flick_maze.track.code import code_of
from boardgames_gui.stage.cover import CardCover
from boardgames_gui.stage.widgets import STRETCH, Button, Line, column, named, panel, row
from boardgames_gui.stage.zoom import zoomed


class Sharing(CardCover):
    def __init__(self, page: QWidget, tr: Translator, document: Document, filing: Filing) -> None:
        super().__init__(page)
        self._tr, self._document, self._filing = tr, document, filing
        self.own = named(QTextEdit(readOnly=True, tabChangesFocus=True), tr("This track’s code"))
        self.theirs = named(QTextEdit(acceptRichText=False, tabChangesFocus=True), tr("A friend’s code"))
        self.theirs.setPlaceholderText(tr("FLICK-…"))
        for field in (self.own, self.theirs):
            zoomed(field.setFixedHeight, 76)
        self._copy = Button(tr("Copy the code"), self._copy_code, picture("copy"))
        exports = [
            Button(tr(export.title), partial(filing.export, suffix), role="tab")
            for suffix, export in EXPORTS.items()
        ]
        card = column(
            Line(tr("Send this track in a message"), "heading"),
            row(self.own, self._copy),
            Line(tr("Or paste a friend’s code"), "heading"),
            row(self.theirs, Button(tr("Open the code"), self._open_code, "common/open")),
            Line(tr("Export"), "heading"),
            Line(tr("A picture carries the code: drop it on the editor to open the track."), "quiet"),
            row(*exports),
            row(STRETCH, Button(tr("Close"), self.close_card, "common/back")),
            margin=22,
        )
        self.setLayout(column(STRETCH, row(STRETCH, panel(card, "card"), STRETCH), STRETCH, STRETCH))

    def open_card(self) -> None:
        self.own.setPlainText(code_of(self._document.track))
        self._copy.setText(f" {self._tr('Copy the code')}")
        self.show()
        self._copy.setFocus()

    def ask_for_a_code(self) -> None:
        self.open_card()
        self.theirs.setFocus()

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self.own.toPlainText())
        self._copy.setText(f" {self._tr('Copied')}")

    def _open_code(self) -> None:
        if self._filing.open_code(self.theirs.toPlainText()):
            self.theirs.clear()
            self.close_card()
