"""A pseudo-language: the real catalogue with every Latin letter replaced, so any that shows is a leak."""

import io
import re
import runpy
import string
from functools import cache
from gettext import GNUTranslations

from babel.messages.mofile import write_mo
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QApplication, QComboBox, QGraphicsView, QTextEdit, QWidget

from boardgames_gui.core.sentences import Translator
from boardgames_gui.stage.widgets import Line
from tests.support.program import ROOT

_CYRILLIC = "".join(map(chr, [*range(0x430, 0x430 + 26), *range(0x410, 0x410 + 26)]))
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC)
_KEPT = re.compile(r"(\{\w+\}|\]\([^)]*\))")  # placeholders, and the targets of links and pictures
_PROPERTIES = ("text", "toolTip", "accessibleName", "accessibleDescription", "placeholderText", "windowTitle")


@cache
def catalogue_maker():
    return runpy.run_path(str(ROOT / "packaging" / "make_catalogue.py"))


def disguised(english):
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(_KEPT.split(english)))


@cache
def translator():
    """By the way that a real language takes: a template, a compiled file, and gettext."""
    catalogue = catalogue_maker()["template"]()
    catalogue.locale = "en"
    for message in catalogue:
        if message.id:
            message.string = (
                tuple(map(disguised, message.id)) if message.pluralizable else disguised(message.id)
            )
    write_mo(compiled := io.BytesIO(), catalogue)
    compiled.seek(0)
    return Translator(GNUTranslations(compiled))


def leaks(texts, allowed=()):
    """Those with an English word in them. A lone letter is a key, or a board."""

    def without_the_allowed(text):
        for word in sorted(map(str, allowed), key=len, reverse=True):
            text = text.replace(word, "")
        return text

    return {text for text in texts if re.search("[A-Za-z]{2}", without_the_allowed(text))}


class Proofreader:
    """Gathers all that a window shows, paints, or tells a screen reader."""

    def __init__(self, monkeypatch):
        self.texts = set()
        draw = QPainter.drawText

        def draw_and_note(painter, *arguments):
            self.texts.update(argument for argument in arguments if isinstance(argument, str))
            return draw(painter, *arguments)

        monkeypatch.setattr(QPainter, "drawText", draw_and_note)

    def read(self, window):
        QCoreApplication.processEvents()
        for top in QApplication.topLevelWidgets():
            if top.isVisible():
                top.grab()
        for widget in window.findChildren(QWidget):
            if not widget.objectName().startswith("qt_"):
                self._read_widget(widget)
        self.texts.update(action.text() for action in window.findChildren(QAction))

    def _read_widget(self, widget):
        if isinstance(widget, Line):  # what it shows may be cut short in the middle of what is allowed
            return self.texts.add(widget.full_text)
        shown = (widget.property(name) for name in _PROPERTIES)
        self.texts.update(text.replace("\u200b", "") for text in shown if isinstance(text, str))
        if isinstance(widget, QComboBox):
            self.texts.update(map(widget.itemText, range(widget.count())))
        if isinstance(widget, QTextEdit):
            self.texts.update(getattr(widget, "sentences", None) or widget.toPlainText().splitlines())
        if isinstance(widget, QGraphicsView) and (scene := widget.scene()):
            self.texts.update(scene.props.tr(spot.about) for spot in getattr(scene, "spots", ()))
