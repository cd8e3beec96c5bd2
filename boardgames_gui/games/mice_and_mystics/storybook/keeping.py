"""Saving the book as a PDF, between frames."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QProgressBar

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import file_stem, with_suffix
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.rules.state import Campaign
from boardgames_gui.games.mice_and_mystics.storybook.pdf import write_pdf
from boardgames_gui.stage.page import Shell
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import named
from boardgames_gui.stage.zoom import zoomed


class Keeping(QProgressBar):
    """It shows only while it works."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(textVisible=False)
        named(self, shell.props.tr("Making the book…"))
        zoomed(self.setFixedWidth, 70)
        self._shell, self.slices = shell, Slices(self)
        self._steps: Iterator[None] = iter(())
        self.hide()

    def save(self, story: Campaign) -> None:
        tr = self._shell.props.tr
        suggested, wanted = Path.home() / f"{file_stem(story.title)}.pdf", f"{tr('Books')} (*.pdf)"
        chosen, _ = QFileDialog.getSaveFileName(self.window(), tr("Save as"), str(suggested), wanted)
        if chosen:
            self.finish()
            self._steps = self._write(with_suffix(Path(chosen), ".pdf"), story)
            self.slices.start(self._steps)

    def finish(self) -> None:
        """At once, so that leaving the page or quitting does not lose it."""
        self.slices.stop()
        for _ in self._steps:
            pass

    def _write(self, path: Path, story: Campaign) -> Iterator[None]:
        self.show()
        try:
            for share in write_pdf(path, story, self._shell.props.tr):
                self.setValue(round(share * 100))
                yield
            self._shell.tell(Message("Saved as {file}.", file=path.name))
        except CannotSave as error:
            self._shell.complain(error.message)
        self.hide()
