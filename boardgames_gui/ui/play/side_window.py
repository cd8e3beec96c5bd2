"""A window for one side alone, with its own prompt and its own pause."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.stage.widgets import clear, column, fill, row
from boardgames_gui.ui.play.prompt_bar import PromptBar
from boardgames_gui.ui.play.signs import Sign
from boardgames_gui.ui.play.toolbar import Tool

ONE_WINDOW = Message("Back to one window")
_SMALLEST = QSize(320, 320)


class SideWindow(QWidget):
    closed = Signal()
    pause_pressed = Signal()  # or Carry on
    hint_pressed = Signal()

    def __init__(self, main: QWidget, tr: Translator) -> None:
        super().__init__(main, Qt.WindowType.Window)
        self.setWindowTitle(tr("The other side"))
        self.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)  # for the zoomed font
        self.prompt = PromptBar(tr)
        self.pause = Tool(tr("Pause"), "common/pause", self.pause_pressed.emit)
        self.say_again = Tool(tr("Say what to do"), "common/sound", self.prompt.pressed.emit)
        self.hint = Tool(tr("Hint"), "common/hint", self.hint_pressed.emit)
        for tool in (self.say_again, self.hint, self.pause):
            self.prompt.add_at_the_end(tool)
        self._stage, self._pane = QWidget(), row()
        self._stage.setLayout(self._pane)
        whole = column(self.prompt, self._stage, spacing=0)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.pause_sign = Sign(self._stage, tr, self.pause_pressed.emit)
        self.pause_sign.add_button(ONE_WINDOW, "common/screens", self.close)
        self.addActions([action for action in main.findChildren(QAction) if not action.shortcut().isEmpty()])
        self.setMinimumSize(_SMALLEST)

    def show_pane(self, pane: QWidget, view: QWidget) -> None:
        clear(self._pane)
        fill(self._pane, pane)
        pane.show()
        pane.lower()
        self._stage.setFocusProxy(view)
        view.setFocus()

    def show_pause(self, why: Message | None, may_resume: bool, may_pause: bool) -> None:
        self.pause.setEnabled(may_pause)
        self.pause_sign.show_pause(why, may_resume)
        (self.pause_sign.button if why and may_resume else self._stage).setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
