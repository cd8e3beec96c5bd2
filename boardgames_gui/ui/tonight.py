"""Keeps the evening's tally, from table to table."""

from PySide6.QtCore import QObject

from boardgames_gui.ui.joined_table import JoinedTable


class Tonight(QObject):
    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)

    def follow(self, joined: JoinedTable) -> None:
        """The window has just sat down at this table, whose client has its status already."""
