"""Starts Qt, opens the window, and stands behind it when something goes wrong."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from boardgames_gui.stage import art, theme
from boardgames_gui.ui.window import Window


def run(begin: Callable[[Window], None], pace: str | None, no_display: str) -> int:
    app = _start_qt(no_display)
    theme.dress(app)
    app.setWindowIcon(art.icon("common/logo"))
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every game is saved already
    window = Window(pace)
    begin(window)
    sys.excepthook = lambda kind, error, trace: window.crashed(error)
    window.open()
    status = app.exec()
    window.close()
    return status


def _start_qt(no_display: str) -> QApplication:
    def instead_of_aborting(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            from boardgames_gui.system_libraries import advice

            lacking = advice()
            print(
                f"boardgames: Qt cannot open a window. {lacking}" if lacking else no_display, file=sys.stderr
            )
            sys.stderr.flush()
            os._exit(1)

    # The sound module talks about video codecs and sound servers, none of which is the user's affair.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false")
    qInstallMessageHandler(instead_of_aborting)
    app = QApplication(["boardgames"])
    qInstallMessageHandler(None)
    app.setApplicationDisplayName("Boardgames")
    app.setDesktopFileName("boardgames")
    return app
