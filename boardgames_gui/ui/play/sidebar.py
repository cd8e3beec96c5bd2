"""Beside the board: the buttons, the seats, the log and the chat."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QToolButton

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.settings import Choices
from boardgames_gui.core.text import counted
from boardgames_gui.stage import art, keys
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Text, column, row, set_role, without_mnemonics
from boardgames_gui.ui.at_table.chat import ChatBox
from boardgames_gui.ui.at_table.log import Log
from boardgames_gui.ui.at_table.seat_menu import Options, SeatMenu, seat_choices, watcher_choices

if TYPE_CHECKING:
    from boardgames_gui.ui.joined_table import JoinedTable


class Tool(QToolButton):
    def __init__(self, title: str, picture: str) -> None:
        super().__init__()
        self.setText(title)
        self.setAccessibleName(title)
        self.setIconSize(QSize(32, 32))
        self.setIcon(art.icon(picture))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board


class Sidebar(QFrame):
    def __init__(self, joined: "JoinedTable") -> None:
        super().__init__()
        set_role(self, "bar")
        self._joined = joined
        status, game = joined.client.status, joined.client.game
        self.tools = {
            "hint": Tool("Hint", "common/hint"),
            "undo": Tool("Undo", "common/undo"),
            "pause": Tool("Pause", "common/pause"),
            "rulebook": Tool("Rules", "common/rulebook"),
            **{aid.id: Tool(aid.title, aid.picture) for aid in game.aids},
            "library": Tool("Leave", "common/home"),
        }
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, tool in enumerate(self.tools.values()):
            grid.addWidget(tool, *divmod(index, 3))

        self.seats = [
            self._menu_button(partial(seat_choices, joined, seat)) for seat in range(len(status.chairs))
        ]
        self.watchers = self._menu_button(partial(watcher_choices, joined))
        self.watchers.setIcon(art.icon("common/eye"))
        self.point = Button("Point at the board", picture="common/hand", role="picture")
        self.point.setCheckable(True)
        self.point.setIconSize(QSize(22, 22))
        self.point.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.log = Log("What has happened")
        self.log.setPlaceholderText("The story of this game")
        self.chat = ChatBox(joined) if status.shared else None
        self._keys, self._code = Text(role="quiet"), Text(role="quiet")
        layout = column(
            grid,
            row(
                self.point if status.shared else Line("Seats", "quiet"),
                STRETCH,
                *self.seats,
                self.watchers,
                spacing=0,
            ),
            self.log,
            spacing=6,
            margin=8,
        )
        layout.setStretch(2, 3)
        if self.chat:
            layout.addWidget(self.chat, 3)
        layout.addWidget(self._code if joined.host else self._keys)
        self.setLayout(layout)

    def refresh(self, choices: Choices) -> None:
        status, host = self._joined.client.status, self._joined.host
        for seat, (button, chair) in enumerate(zip(self.seats, status.chairs, strict=False)):
            button.setIcon(art.icon(chair.picture))
            button.setAccessibleName(f"{chair.title}’s seat")
            button.setEnabled(bool(seat_choices(self._joined, seat)))
        watching = len([member for member in status.spectators if member.id != HOST])
        self.watchers.setVisible(watching > 0)
        self.watchers.setEnabled(host is not None)
        self.watchers.setAccessibleName(f"{counted(watching, 'person', 'people')} watching")
        self.watchers.setToolTip(self.watchers.accessibleName())

        label = partial(keys.label, choices=choices)
        for key in keys.WINDOW_KEYS:
            self.tools[key.id].setText(without_mnemonics(f"{key.title} ({label(key)})"))
        arrows = " ".join(map(label, (keys.LEFT, keys.UP, keys.DOWN, keys.RIGHT)))
        own_keys = self._joined.client.game.real_time  # which its board shows
        help_line = "" if own_keys else f"{arrows} look, {label(keys.CHOOSE)} chooses"
        self._keys.setText(help_line if status.seats else "You are watching.")
        if host:
            self._code.setText(f"Code {host.code}, at {host.addresses[0]}")

    def _menu_button(self, choices: Callable[[], Options]) -> Button:
        button = Button("Hand this seat to a bot, or back", role="bare")
        button.setIconSize(QSize(28, 28))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setMenu(SeatMenu(self, choices))
        return button
