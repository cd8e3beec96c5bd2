"""The About page: whose games these are, and the licences."""

import platform
from typing import TYPE_CHECKING

import PySide6
from PySide6.QtCore import qVersion

from boardgames_gui.core.paths import home, resources
from boardgames_gui.stage.fields import Choice, Reader
from boardgames_gui.stage.page import Page
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, column, row
from boardgames_gui.version import __version__

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window

TEXTS = {
    "NOTICE.md": "Notices",
    "MIT.txt": "Boardgames: MIT License",
    "LGPL-3.0.txt": "Qt: GNU Lesser General Public License",
    "GPL-3.0.txt": "Qt: GNU General Public License",
    "OFL.txt": "Nunito: SIL Open Font License",
}


class AboutPage(Page):
    largest = 960, 860

    def __init__(self, window: "Window") -> None:
        super().__init__()
        self.text = Reader("Notices and licences")
        self.choice = Choice("What to read", TEXTS, self._show)
        self._back = Button("Back", window.back, "common/back")
        versions = f"Qt {qVersion()}, PySide6 {PySide6.__version__}, Python {platform.python_version()}"
        words = column(
            Line(f"Boardgames {__version__}", "title"),
            Text("Unofficial adaptations of family board games, with original art and story.", "strong"),
            Line(f"{versions}. Your files are in {home()}", "quiet"),
            spacing=0,
        )
        heading = row(Picture("common/logo", 104), words, spacing=18)
        self.lay_out(column(heading, self.text, row(self._back, STRETCH, self.choice)))
        self._show()

    def arrive(self) -> None:
        self._back.setFocus()

    def _show(self) -> None:
        file = resources() / "common" / "licences" / self.choice.value
        (self.text.show_markdown if file.suffix == ".md" else self.text.setPlainText)(file.read_text("utf-8"))
