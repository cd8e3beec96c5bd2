"""Starts Qt, opens the window, and stands behind it when something goes wrong."""

import gc
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from boardgames_gui.ui import drafts

if TYPE_CHECKING:
    from boardgames_gui.ui.window import Window


def run(begin: Callable[["Window"], None], pace: str | None, no_display: str) -> int:
    app = _start_qt(no_display)
    drafts.start_listing_fonts()
    from boardgames_gui.stage import theme
    from boardgames_gui.ui.window import Window

    theme.dress(app)
    window = Window(pace)
    begin(window)
    sys.excepthook = lambda kind, error, trace: window.crashed(error)
    window.show()
    QTimer.singleShot(150, lambda: _settle_in(app))
    status = app.exec()
    window.close()
    return status


def _settle_in(app: QApplication) -> None:
    """What can wait until the first picture is up."""
    import signal

    from boardgames_gui.stage import art

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every game is saved already
    app.setWindowIcon(art.icon("common/logo"))
    gc.freeze()  # or each full collection would walk all of Qt's classes, and drop a frame
    gc.enable()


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
    os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")  # nothing here uses OpenGL
    qInstallMessageHandler(instead_of_aborting)
    app = QApplication(["boardgames"])
    qInstallMessageHandler(None)
    app.setApplicationDisplayName("Boardgames")
    app.setDesktopFileName("boardgames")
    return app
