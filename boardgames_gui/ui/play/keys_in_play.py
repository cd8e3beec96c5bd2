"""Game keys reach the board wherever the focus has strayed, and typing never does."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QMenuBar

from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.presses import Presses
from boardgames_gui.stage import keys
from boardgames_gui.stage.page import MenuItem
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import HEADINGS
from boardgames_gui.ui.play.board_panel import BoardPanel
from boardgames_gui.ui.play.toolbar import Tool

_COMMANDS = {keys.HINT: MenuItem.HINT, keys.PAUSE: MenuItem.PAUSE}


class KeysInPlay:
    def __init__(
        self,
        game: AnyGame,
        board: BoardPanel,
        props: Props,
        command: Callable[[MenuItem], None],
        focus_board: Callable[[], None],
    ) -> None:
        self._game, self._board, self._props = game, board, props
        self._command, self._focus_board = command, focus_board
        self._presses = Presses()

    def hear(self, event: QKeyEvent, is_at_the_board: bool) -> bool:
        """False leaves the key for the widget that has the focus."""
        if event.type() == QEvent.Type.KeyRelease:
            self._board.hear_key(event)
            return False
        key = keys.pressed(event, (*self._game.keys, *_COMMANDS), self._props.choices)
        focus, heading = QApplication.focusWidget(), keys.pressed(event, HEADINGS, self._props.choices)
        if isinstance(focus, QLineEdit) and (focus.text() or event.text() or not (key or heading)):
            return False  # but from an empty field, an arrow is a move
        if isinstance(focus, Tool) and is_at_the_board and heading:
            self._focus_board()
        if isinstance(focus, QLineEdit | QMenuBar) and keys.name_of(event):
            self._focus_board()  # a tap of Alt leaves the focus in the bar
        if key in _COMMANDS:
            if not (event.isAutoRepeat() or self._presses.key(key, event.timestamp()).is_again):
                self._command(_COMMANDS[key])
            return True
        return bool(key and is_at_the_board) and self._board.hear_key(event)
