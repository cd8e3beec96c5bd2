"""The About page: whose games these are, and the licences."""

import platform

import PySide6
from PySide6.QtCore import qVersion

from boardgames_gui.core.paths import home, resources
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage.fields import Choice, Reader
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, row
from boardgames_gui.ui.help.markdown import translated_markdown
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.version import __version__

TEXTS = {
    "NOTICE.md": Message("Notices"),
    "MIT.txt": Message("Boardgames: MIT License"),
    "LGPL-3.0.txt": Message("Qt: GNU Lesser General Public License"),
    "GPL-3.0.txt": Message("Qt: GNU General Public License"),
    "OFL.txt": Message("Nunito: SIL Open Font License"),
}


class AboutPage(Page):
    largest = 960, 1900

    def __init__(self, window: Navigator) -> None:
        super().__init__()
        tr = self._tr = window.translator
        self.text = Reader(tr("Notices and licences"))
        self.choice = Choice(
            tr("What to read"), {file: tr(title) for file, title in TEXTS.items()}, self._show
        )
        self._window = window
        self._back = Button(tr("Back"), self.go_back, "common/back")
        versions = tr(
            "Qt {qt}, PySide6 {pyside}, Python {python}. Your files are in {folder}",
            qt=qVersion(),
            pyside=PySide6.__version__,
            python=platform.python_version(),
            folder=str(home()),
        )
        words = column(
            Line(tr("Boardgames {version}", version=__version__), "title"),
            Text(tr("Unofficial adaptations of family board games, with original art and story."), "strong"),
            Text(versions, "quiet"),
            spacing=0,
        )
        heading = row(Picture("common/logo", 104), words, spacing=18)
        heading.setStretch(1, 1)
        self.lay_out(column(heading, self.text, row(self._back, STRETCH, self.choice)))
        self._show()

    def arrive(self) -> None:
        self._back.setFocus()

    def go_back(self) -> None:
        self._window.back()

    def _show(self) -> None:
        file = resources() / "common" / "licences" / self.choice.value
        if file.suffix == ".md":
            self.text.show_markdown(translated_markdown(file, self._tr))
        else:  # a licence holds only in its own words
            self.text.show_plain(file.read_text("utf-8"))
