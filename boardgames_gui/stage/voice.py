"""Reading aloud, where the system has a voice."""

from contextlib import suppress
from functools import cache
from typing import Any

from PySide6.QtCore import QCoreApplication, qInstallMessageHandler


@cache
def voice() -> Any | None:
    """A QTextToSpeech, or None."""
    usual_handler = qInstallMessageHandler(
        lambda *message: None
    )  # it complains of each engine that is missing
    try:
        with suppress(ImportError):
            from PySide6.QtTextToSpeech import QTextToSpeech

            for engine in (name for name in QTextToSpeech.availableEngines() if name != "mock"):
                speaker = QTextToSpeech(engine, QCoreApplication.instance())
                if speaker.state() != QTextToSpeech.State.Error and speaker.availableVoices():
                    return speaker
                speaker.deleteLater()
        return None
    finally:
        qInstallMessageHandler(usual_handler)
