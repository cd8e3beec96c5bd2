"""Tonight's tally in one line, which leads to its page. It is hidden until a game has been finished."""

from PySide6.QtWidgets import QWidget

from boardgames_gui.ui.navigator import Navigator


class TallyStrip(QWidget):
    def __init__(self, window: Navigator) -> None:
        super().__init__()
