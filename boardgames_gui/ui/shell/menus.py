"""The menu bar. Pages lend it their commands, and an item that no page has lent is greyed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.core.settings import Choices
from boardgames_gui.stage import keys
from boardgames_gui.stage.page import SAY_AGAIN_KEY, Commands, MenuItem
from boardgames_gui.stage.widgets import without_mnemonics

_Standard = QKeySequence.StandardKey
_Role = QAction.MenuRole


class _Entry(NamedTuple):
    item: MenuItem
    title: Message
    standard: _Standard | None = None  # the platform's own shortcut
    fallback: str = ""  # for platforms that have none
    role: _Role = _Role.NoRole


_MENUS = {
    "file": [
        _Entry(MenuItem.LIBRARY, Message("&New game"), _Standard.New),
        _Entry(MenuItem.OPEN, Message("&Open…"), _Standard.Open),
        _Entry(MenuItem.SAVE, Message("Sa&ve"), _Standard.Save),
        _Entry(MenuItem.SAVE_AS, Message("Save &as…"), _Standard.SaveAs, "Ctrl+Shift+S"),
        _Entry(
            MenuItem.SETTINGS, Message("&Settings"), _Standard.Preferences, "Ctrl+,", _Role.PreferencesRole
        ),
        _Entry(MenuItem.QUIT, Message("&Quit"), _Standard.Quit, "Ctrl+Q", _Role.QuitRole),
    ],
    "game": [
        _Entry(MenuItem.UNDO, Message("&Undo"), _Standard.Undo),
        _Entry(MenuItem.REDO, Message("&Redo"), _Standard.Redo),
        _Entry(MenuItem.HINT, Message("&Hint")),
        _Entry(MenuItem.PAUSE, Message("&Pause or carry on")),
        _Entry(MenuItem.SHARE, Message("Host this game on the &network")),
        _Entry(MenuItem.LOBBY, Message("Back to the &lobby")),
        _Entry(MenuItem.AGAIN, Message("Play &again")),
    ],
    "view": [_Entry(MenuItem.FULL_SCREEN, Message("&Full screen"), _Standard.FullScreen, "F11")],
    "help": [
        _Entry(MenuItem.SAY_AGAIN, Message("&Say what to do"), fallback=SAY_AGAIN_KEY),
        _Entry(MenuItem.RULEBOOK, Message("&Rulebook"), _Standard.HelpContents, "F1"),
        _Entry(MenuItem.GUIDE, Message("&How this page works"), _Standard.HelpContents, "F1"),
        _Entry(MenuItem.ABOUT, Message("&About Boardgames"), role=_Role.AboutRole),
    ],
}


class Menus:
    def __init__(self, window: QMainWindow, tr: Translator, empty: Mapping[str, QMenu]) -> None:
        """The `empty` menus are up already, so that the first picture need not wait for their items."""
        self._bar, self._after_the_pages_own = window.menuBar(), empty["view"]
        self._commands: Commands = {}
        self._pages_own: Sequence[QMenu] = ()
        self.actions: dict[MenuItem, QAction] = {}
        for name, entries in _MENUS.items():
            for entry in entries:
                action = self.actions[entry.item] = QAction(tr(entry.title), window)
                shortcuts = QKeySequence.keyBindings(entry.standard) if entry.standard else []
                if entry.fallback and QKeySequence(entry.fallback) not in shortcuts:
                    shortcuts.insert(0, QKeySequence(entry.fallback))
                action.setShortcuts(shortcuts)
                action.setAutoRepeat(False)
                action.setMenuRole(entry.role)
                action.triggered.connect(lambda _=False, item=entry.item: self._commands[item]())
                empty[name].addAction(action)

    def offer(self, commands: Commands, choices: Choices) -> None:
        if MenuItem.SAVE_AS in commands:  # a game saves itself, so there Save asks where to put a copy
            commands = {MenuItem.SAVE: commands[MenuItem.SAVE_AS], **commands}
        self._commands = commands
        for item, action in self.actions.items():
            action.setEnabled(item in commands)
        # These two go by their place on the keyboard, so the page hears them, and the menu only shows them.
        for item, key in ((MenuItem.HINT, keys.HINT), (MenuItem.PAUSE, keys.PAUSE)):
            title = self.actions[item].text().partition("\t")[0]
            self.actions[item].setText(f"{title}\t{without_mnemonics(keys.printed(key, choices))}")

    def show_pages_own(self, menus: Sequence[QMenu]) -> None:
        for menu in self._pages_own:
            self._bar.removeAction(menu.menuAction())
        self._pages_own = menus
        for menu in menus:
            self._bar.insertMenu(self._after_the_pages_own.menuAction(), menu)
