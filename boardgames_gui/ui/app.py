"""Starts Qt, opens the window, and stands behind it when something goes wrong."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from boardgames_gui.core.sentences import ENGLISH, Message, verbatim
from boardgames_gui.ui.library import drafts

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window

_MOST_LINES = 8


def run(begin: Callable[["Window"], None], pace: str | None, last_words: Callable[[], None]) -> int:
    """If Qt cannot open a window, `last_words` is called and the process ends."""
    app = _start_qt(last_words)
    drafts.start_listing_fonts()
    from boardgames_gui.stage import theme
    from boardgames_gui.ui.window import Window

    theme.dress(app)
    window = Window(pace)
    begin(window)
    sys.excepthook = lambda kind, error, trace: window.crashed(error)
    window.open()
    QTimer.singleShot(150, lambda: _settle_in(app))
    status = app.exec()
    window.close()
    return status


def apologise(words: Message, last_words: Callable[[], None]) -> None:
    """Show why the app could not start."""
    app = QApplication.instance() or _start_qt(last_words)
    assert isinstance(app, QApplication)
    from boardgames_gui.stage import theme
    from boardgames_gui.stage.questions import AnswerButton, ask

    theme.dress(app)
    shown = verbatim("\n".join(ENGLISH(words).splitlines()[:_MOST_LINES]))
    ask(None, ENGLISH, Message("That did not work."), shown, AnswerButton(Message("Close"), "common/back"))


def _settle_in(app: QApplication) -> None:
    """What can wait until the first picture is up."""
    import signal

    from PySide6.QtCore import Qt

    from boardgames_gui.stage import art

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every game is saved already
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)  # macOS skips buttons
    app.setWindowIcon(art.icon("common/logo"))
    gc.freeze()  # or each full collection would walk all of Qt's classes, and drop a frame
    gc.enable()


def _start_qt(last_words: Callable[[], None]) -> QApplication:
    def instead_of_aborting(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            last_words()
            os._exit(1)

    # The sound module talks about video codecs and sound servers, none of which is the user's affair.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false")
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")  # nothing here uses OpenGL
    qInstallMessageHandler(instead_of_aborting)
    app = QApplication(["boardgames", "-style", "fusion"])  # 8 ms quicker than `setStyle`
    qInstallMessageHandler(None)
    app.setApplicationDisplayName("Boardgames")
    app.setDesktopFileName("boardgames")
    return app
