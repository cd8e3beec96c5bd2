"""What phones are drawn with at a table that has no window."""

import sys

from PySide6.QtWidgets import QApplication

from boardgames_gui.core.sentences import ENGLISH, Message
from boardgames_gui.stage import theme
from boardgames_gui.stage.narrator import Narrator
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.sound import Sounds
from boardgames_gui.storage.album import StickerBook
from boardgames_gui.storage.people import Family
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.settings import Settings
from boardgames_gui.ui.phones.props import PhoneSettings


def headless_props() -> Props:
    """The family is known, and nothing speaks."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    theme.dress(app)

    def trouble(why: Message) -> None:
        print(f"boardgames: {why}", file=sys.stderr)

    settings, records = Settings(trouble), RecordBook(trouble)
    quiet, people = PhoneSettings(settings.now), Family(trouble, records, settings)
    return Props(quiet, Sounds(quiet), Narrator(quiet), records, people, StickerBook(trouble), ENGLISH)
