"""The system's voice, as the window has it: a process to write to, which may be missing, die or hang."""

import json
import os
import sys
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QMetaObject, QObject, QProcess, QTimer, Signal

FLAG = "--voice"  # a frozen build has no Python to start, so it starts itself with this
ENGINE = "BOARDGAMES_VOICE"  # names one of Qt's speech engines, or is "none"
SEARCH_MS = 20_000
GRACE_MS, LETTER_MS = 3000, 130  # twice as long as a line should take
MOST_FAILURES = 3  # in a row


class Presence(Enum):
    UNKNOWN = auto()
    SOUGHT = auto()
    FOUND = auto()
    MISSING = auto()
    SCREEN_READER = auto()  # is running, and so does the talking


def command(language: str) -> list[str]:
    script = [FLAG] if hasattr(sys, "frozen") else ["-P", str(Path(__file__).with_name("speech_process.py"))]
    return [sys.executable, *script, language, os.environ.get(ENGINE, "")]


class Voice(QObject):
    changed = Signal()  # its `presence`
    finished = Signal()  # the last line has ended, or never will

    def __init__(self, owner: QObject, language: str) -> None:
        super().__init__(owner)
        self.presence = Presence.UNKNOWN
        self._language = language
        self._process: QProcess | None = None
        self._listening: list[QMetaObject.Connection] = []
        self._number = self._failures = 0
        self._watchdog = QTimer(self, singleShot=True)
        self._watchdog.timeout.connect(self._lose)

    def seek(self) -> None:
        self._let_go()
        if os.environ.get(ENGINE) == "none":
            return self._become(Presence.MISSING)
        process = self._process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        self._listening = [
            process.readyReadStandardOutput.connect(self._read),
            process.finished.connect(self._lose),
            process.errorOccurred.connect(self._lose),
        ]
        self._watchdog.start(SEARCH_MS)
        self._become(Presence.SOUGHT)
        program, *arguments = command(self._language)
        process.start(program, arguments)

    def say(self, text: str, volume: float) -> None:
        """In place of the last line. The volume is from 0 to 1."""
        if self._process and self.presence is Presence.FOUND:
            self._number += 1
            self._process.write(f"{json.dumps([self._number, text, volume])}\n".encode())
            self._watchdog.start(GRACE_MS + LETTER_MS * len(text))

    def stop(self) -> None:
        self.say("", 0)
        self._watchdog.stop()

    def close(self) -> None:
        """The only wait, as the window closes: a speech service would finish a line that is not stopped."""
        if self._process and self.presence is Presence.FOUND:
            self._process.blockSignals(True)
            self._process.closeWriteChannel()
            self._process.waitForFinished(300)
        self._let_go()
        for process in self.findChildren(QProcess):
            process.waitForFinished(500)
        self.presence = Presence.MISSING

    def _read(self) -> None:
        while self._process and self._process.canReadLine():
            word = bytes(self._process.readLine().data()).strip()
            if word == b"ready":
                self._watchdog.stop()
                self._become(Presence.FOUND)
            elif word == b"reader":
                self._let_go()
                self._become(Presence.SCREEN_READER)
            elif word == b"%d" % self._number:
                self._failures = 0
                self._watchdog.stop()
                self.finished.emit()

    def _lose(self) -> None:
        """One that has worked is worth another try."""
        self._failures += 1
        if self.presence is Presence.FOUND and self._failures < MOST_FAILURES:
            self.seek()
        else:
            self._let_go()
            self._failures = 0
            self._become(Presence.MISSING)
        self.finished.emit()

    def _let_go(self) -> None:
        self._watchdog.stop()
        process, self._process = self._process, None
        if not process:
            return
        while self._listening:
            QObject.disconnect(self._listening.pop())
        if process.state() == QProcess.ProcessState.NotRunning:
            process.deleteLater()
        else:
            process.finished.connect(process.deleteLater)
            process.kill()

    def _become(self, presence: Presence) -> None:
        self.presence = presence
        self.changed.emit()
