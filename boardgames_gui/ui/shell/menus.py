"""The menu bar. Pages lend it their commands, and an item that no page has lent is greyed."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from boardgames_gui.core.settings import Choices
from boardgames_gui.stage import keys

Commands = Mapping[str, Callable[[], object]]
_Standard = QKeySequence.StandardKey

# For each item: its id, its title, the platform's own shortcut, and one for platforms that have none.
_MENUS: dict[str, list[tuple[str, str, _Standard | None, str]]] = {
    "&File": [
        ("library", "&New game", _Standard.New, ""),
        ("open", "&Open…", _Standard.Open, ""),
        ("save", "Sa&ve", _Standard.Save, ""),
        ("save-as", "Save &as…", _Standard.SaveAs, "Ctrl+Shift+S"),
        ("settings", "&Settings", _Standard.Preferences, "Ctrl+,"),
        ("quit", "&Quit", _Standard.Quit, "Ctrl+Q"),
    ],
    "&Game": [
        ("undo", "&Undo", _Standard.Undo, ""),
        ("redo", "&Redo", _Standard.Redo, ""),
        (keys.HINT.id, "&Hint", None, ""),
        (keys.PAUSE.id, "&Pause or carry on", None, ""),
        ("share", "Host this game on the &network", None, ""),
        ("again", "Play &again", None, ""),
    ],
    "&View": [("full-screen", "&Full screen", _Standard.FullScreen, "F11")],
    "&Help": [
        ("rulebook", "&Rulebook", _Standard.HelpContents, "F1"),
        ("about", "&About Boardgames", None, ""),
    ],
}
_ROLES = {
    "settings": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
}


class Menus:
    def __init__(self, window: QMainWindow) -> None:
        self.actions: dict[str, QAction] = {}
        self._commands: Commands = {}
        for menu in window.menuBar().findChildren(QMenu):
            for name, text, standard, fallback in _MENUS.get(menu.title(), ()):
                action = self.actions[name] = QAction(text, window)
                shortcuts = QKeySequence.keyBindings(standard) if standard else []
                if fallback and QKeySequence(fallback) not in shortcuts:
                    shortcuts.insert(0, QKeySequence(fallback))
                action.setShortcuts(shortcuts)
                action.setAutoRepeat(False)
                action.setMenuRole(_ROLES.get(name, QAction.MenuRole.NoRole))
                action.triggered.connect(lambda _=False, name=name: self._commands[name]())
                menu.addAction(action)

    def offer(self, commands: Commands, choices: Choices) -> None:
        # A game saves itself, so there Save asks where to put a copy.
        self._commands = commands = (
            {"save": commands["save-as"], **commands} if "save-as" in commands else commands
        )
        for name, action in self.actions.items():
            action.setEnabled(name in commands)
        for key in keys.WINDOW_KEYS:
            self.actions[key.id].setShortcut(QKeySequence(choices.key(key)))
