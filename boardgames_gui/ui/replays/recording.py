"""Records each match at a table, and keeps its replay when it ends."""

from PySide6.QtCore import QObject

from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator


class Recording(QObject):
    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        """The client has its status already, and at one's own table its first views too."""
        super().__init__(joined)
