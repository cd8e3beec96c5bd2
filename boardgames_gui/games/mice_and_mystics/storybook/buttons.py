"""The storybook's own kinds of button."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from boardgames_gui.games.mice_and_mystics.storybook.contents import Entry
from boardgames_gui.games.mice_and_mystics.storybook.open_book import OpenBook
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.widgets import Button, named, set_tip
from boardgames_gui.stage.zoom import px, zoomed

HEIGHT = 50


class ChapterButton(Button):
    """It lies over a chapter's picture in the contents, and draws only a ring."""

    def __init__(self, entry: Entry, name: str, pressed: Callable[[], object], book: OpenBook) -> None:
        super().__init__(name, pressed, role="tile")
        self.entry = entry
        self.setParent(book)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.underMouse():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.OUTLINE), px(3)))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), px(12), px(12))


class Tool(Button):
    """It can do without its words where there is no room for them."""

    def __init__(self, title: str, pressed: Callable[[], object], picture: str, role: str = "") -> None:
        super().__init__(title, pressed, picture, role)
        set_tip(self, title)
        zoomed(self.setFixedHeight, HEIGHT)
        zoomed(self.setIconSize, QSize(30, 30))

    def become(self, title: str, picture: str) -> None:
        set_tip(named(self, title), title)
        self.setIcon(art.icon(picture))

    def show_words(self, shown: bool) -> None:
        self.setText(f" {self.accessibleName()}" if shown else "")
