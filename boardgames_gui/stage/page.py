"""The base of everything that fills the window."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Protocol

from PySide6 import QtCore
from PySide6.QtCore import QMargins, QMetaObject, QObject, QRectF, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.stage import art
from boardgames_gui.stage.widgets import Line
from boardgames_gui.stage.zoom import px

if TYPE_CHECKING:
    from boardgames_gui.core.options import Value
    from boardgames_gui.stage.props import Props


class MenuItem(StrEnum):
    """The items that the menus always have. Those that the page does not offer are greyed."""

    LIBRARY = "library"
    OPEN = "open"
    SAVE = "save"
    SAVE_AS = "save-as"
    SETTINGS = "settings"
    QUIT = "quit"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    PAUSE = "pause"
    SHARE = "share"
    LOBBY = "lobby"
    AGAIN = "again"
    FULL_SCREEN = "full-screen"
    SAY_AGAIN = "say-again"
    RULEBOOK = "rulebook"
    GUIDE = "guide"  # to a page that is not a game
    ABOUT = "about"


SAY_AGAIN_KEY = "F2"  # every letter belongs to some game

Commands = Mapping[MenuItem, Callable[[], object]]


class Shell(Protocol):
    """What a game's own page may ask of the window."""

    @property
    def props(self) -> "Props": ...

    @property
    def remembered(self) -> dict[object, Any]:
        """What a page wants to find again when it is next opened in this window."""

    def set_up(self, game_id: str, options: Mapping[str, "Value"] | None = None) -> None:
        """Show the set-up page of a game, with these options chosen."""

    def carry_on(self, game_id: str, options: Mapping[str, "Value"]) -> None:
        """The same, and press its Play: for a part of a saga that is half played."""

    def turn_to(self, page: "Page", instead: bool = False) -> None:
        """Go on to another page. The one that was up waits for `back`, unless this comes `instead`."""

    def back(self) -> None:
        """Return to the page that this one was reached from."""

    def tell(self, text: Message) -> None:
        """Show a passing message."""

    def complain(self, text: Message) -> None:
        """Show a message that stays until it is dismissed."""

    def offer(self, text: Message, title: Message, take_up: Callable[[], object]) -> None:
        """Show a passing message with a button, which works for as long as the page stays."""


class Page(QWidget):
    commands_changed = Signal()

    backdrop: str | None = "common/library"
    is_a_start = False  # Back leads no further than this page, and it is made afresh and not kept
    is_come_round_to = False  # turning to one is a way back, past all the pages since the last of its kind
    needs_a_table = False  # and so it is left if the table closes
    speaks_for_itself = False  # so its `greeting` is said only when that is asked for
    largest = 1280, 860  # a bigger window gets margins, so that the page does not fall apart

    def __init__(self) -> None:
        super().__init__()
        self._listening: list[QMetaObject.Connection] = []

    def lay_out(self, layout: QLayout) -> None:
        self.setLayout(layout)
        # The margins follow the size, so they must not in turn hold the window at that size.
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    @property
    def margins(self) -> QMargins:
        across = max(px(24), (self.width() - px(self.largest[0])) // 2)
        down = max(px(16), (self.height() - px(self.largest[1])) // 2)
        return QMargins(across, down, across, down)

    @property
    def greeting(self) -> Message | None:
        """What to do here, for the ear. It is the page's title, unless the page has better."""
        title = next((line for line in self.findChildren(Line) if line.property("role") == "title"), None)
        return verbatim(title.full_text) if title else None

    @property
    def is_against_the_clock(self) -> bool:
        """Then the narrator says only what matters."""
        return False

    @property
    def kept_clear(self) -> QWidget | None:
        """What a toast must not cover. It then stands just above that, and not at the foot."""
        return None

    def listen(self, signal: SignalInstance, slot: Callable[..., object]) -> None:
        """Connect until the page is left, which is a little before it is deleted."""
        self._listening.append(signal.connect(slot))

    def commands(self) -> Commands:
        """What the menus can do on this page just now."""
        return {}

    def menus(self) -> Sequence[QMenu]:
        """Menus of the page's own, which stand in the menu bar for as long as it stays. It owns them."""
        return ()

    def arrive(self) -> None:
        """The page has just been put in the window, for the first time."""

    def step_aside(self) -> None:
        """Another page is about to cover it. `come_back` or `leave` will follow."""

    def come_back(self) -> None:
        """It is up again, with the focus where it was. What it lists may have changed."""

    def fit(self) -> None:
        """Its size or the zoom has changed."""
        if self.backdrop and (layout := self.layout()):
            layout.setContentsMargins(self.margins)

    def go_back(self) -> None:
        """What Escape and a gamepad's B do: the same as its Back button."""

    def hear_key(self, event: QKeyEvent) -> bool:
        """A press or a release, before the widget that has the focus. True takes it."""
        return False

    def may_leave(self) -> bool:
        """False, having said why, if leaving would lose work."""
        return True

    def leave(self) -> None:
        """The page is about to be thrown away."""
        while self._listening:
            # Not through the signal: its sender may have been deleted, and some PySides then crash.
            QObject.disconnect(self._listening.pop())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != QtCore.Qt.Key.Key_Escape:
            event.ignore()
        elif not event.isAutoRepeat():
            self.go_back()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.backdrop:
            self.setAttribute(QtCore.Qt.WidgetAttribute.WA_OpaquePaintEvent)
            with QPainter(self) as painter:
                art.paint(painter, self.backdrop, QRectF(self.rect()), cover=True)


@contextmanager
def changing_files(shell: Shell, refresh: Callable[[], object]) -> Iterator[None]:
    """For a page that lists them. Any trouble is told, and the list is refreshed either way."""
    try:
        yield
    except (BadFile, CannotSave) as error:
        shell.complain(error.message)
    refresh()
