"""Takes each press of a gamepad to the page, if it has a use for it, or else to the page's buttons."""

from typing import Protocol, runtime_checkable

from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.sentences import Message
from boardgames_gui.ui.gamepads.gamepads import Push
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.shell.browsing import Browsing
from boardgames_gui.ui.shell.toast import Toast


@runtime_checkable
class HearsGamepads(Protocol):
    def hear_gamepad(self, push: Push) -> bool:
        """False leaves the press for moving among the page's buttons."""


class Thumbs:
    def __init__(self, owner: QWidget, window: Navigator, toast: Toast) -> None:
        self._owner, self._window, self._toast = owner, window, toast
        self._browsing = Browsing()

    def hear(self, push: Push) -> None:
        active, page = QApplication.activeWindow(), self._window.page
        if isinstance(dialog := QApplication.activeModalWidget(), QFileDialog):
            if push.button is PadButton.B:  # it may be the system's own, which hears no gamepad
                dialog.reject()
            return
        if not active or self._owner not in (active, active.parentWidget()):
            return  # SDL hears a gamepad whichever program it is meant for
        if push.button is PadButton.FAR_STICK:
            return self._window.say_again()
        is_asking = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if not is_asking and push.button is PadButton.B and self._toast.is_waiting:
            return self._toast.dismiss()
        if not is_asking and isinstance(page, HearsGamepads) and page.hear_gamepad(push):
            return
        if push.gamepad.place is None and self._window.gamepads.find_a_place(push.gamepad):
            printed = push.gamepad.printed
            how = Message(
                "The gamepad is ready. {a} chooses, and {b} goes back.",
                a=printed[PadButton.A],
                b=printed[PadButton.B],
            )
            self._window.tell(how)
        else:
            self._browsing.hear(push, QApplication.activeModalWidget() or self._owner)
