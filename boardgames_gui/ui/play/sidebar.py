"""What is needed once in a game, and so waits in the drawer: the rules, the seats, the log and the chat."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QFrame

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, counted, separated
from boardgames_gui.stage import art, keys
from boardgames_gui.stage.page import MenuItem
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Text, column, row, set_role
from boardgames_gui.stage.zoom import px, zoomed
from boardgames_gui.ui.at_table.chat import ChatBox
from boardgames_gui.ui.at_table.invitation import Invitation
from boardgames_gui.ui.at_table.log import Log
from boardgames_gui.ui.at_table.seat_menu import Options, SeatMenu, seat_choices, watcher_choices
from boardgames_gui.ui.joined_table import JoinedTable

_FACE = QSize(128, 128)
_SHORT = 400  # a drawer lower than this has no room for both the story and the chat
_VERY_SHORT = 300
_TALL = 600  # and one as high as this has room for a QR code too


class Sidebar(QFrame):
    def __init__(self, joined: JoinedTable, props: Props) -> None:
        super().__init__()
        tr = self._tr = props.tr
        set_role(self, "bar")
        self._joined, self._props = joined, props
        status, game = joined.client.status, joined.client.game
        self.tools = {
            MenuItem.RULEBOOK: Button(tr("Rules"), picture="common/rulebook"),
            MenuItem.LIBRARY: Button(tr("Leave"), picture="common/home"),
        }
        first_row = row(*self.tools.values(), spacing=6)
        self._for_a_host = (
            {MenuItem.LOBBY: Button(tr("Back to the lobby"), picture="common/lobby")} if joined.host else {}
        )
        self.tools |= self._for_a_host
        self.aids = {aid.id: Button(tr(aid.title), picture=aid.picture) for aid in game.aids}
        for button in (*self.tools.values(), *self.aids.values()):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        self.seats = [
            self._menu_button(partial(seat_choices, joined, seat)) for seat in range(len(status.chairs))
        ]
        self.watchers = self._menu_button(partial(watcher_choices, joined))
        self.watchers.setIcon(art.icon("common/eye"))
        self.point = Button(tr("Point at the board"), picture="common/hand", role="picture")
        self.point.setCheckable(True)
        zoomed(self.point.setIconSize, QSize(28, 28))
        self.point.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.log = Log(tr("What has happened"))
        self.log.setPlaceholderText(tr("The story of this game"))
        self.chat = ChatBox(joined, props) if status.shared else None
        self._keys, self._code = Text(role="quiet"), Text(role="quiet")
        layout = column(
            first_row,
            column(*self._for_a_host.values(), *self.aids.values(), spacing=6),
            row(
                self.point if status.shared else Line(tr("Seats"), "quiet"),
                STRETCH,
                *self.seats,
                self.watchers,
                spacing=0,
            ),
            self.log,
            spacing=6,
            margin=8,
        )
        layout.setStretch(3, 3)
        if self.chat:
            layout.addWidget(self.chat, 3)
        layout.addWidget(self._code if joined.host else self._keys)
        self._invitation = Invitation(joined, tr, is_small=True) if joined.host else None
        if self._invitation:
            layout.addWidget(self._invitation)
        self.setLayout(layout)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.log.setHidden(self.chat is not None and self.height() < px(_SHORT))
        self._code.setVisible(self._invitation is not None and px(_VERY_SHORT) <= self.height() < px(_TALL))
        if self._invitation:
            self._invitation.setVisible(self.height() >= px(_TALL))

    def refresh(self) -> None:
        status, host, tr = self._joined.client.status, self._joined.host, self._tr
        for seat, (button, chair) in enumerate(zip(self.seats, status.chairs, strict=False)):
            face = QIcon()
            for mode in (QIcon.Mode.Normal, QIcon.Mode.Disabled):  # grey would mean gone
                face.addPixmap(art.pixmap(chair.picture, _FACE, 1), mode)
            button.setIcon(face)
            button.setAccessibleName(tr("{name}’s seat", name=chair.label))
            button.setEnabled(bool(seat_choices(self._joined, seat)))
        if self._joined.client.outcome:  # the end card needs their room, and has its own ways on
            for button in (*self.aids.values(), *self._for_a_host.values()):
                button.hide()
        watching = len([member for member in status.spectators if member.id != HOST])
        self.watchers.setVisible(watching > 0)
        self.watchers.setEnabled(host is not None)
        self.watchers.setAccessibleName(
            tr(counted("{count} person watching", "{count} people watching", watching))
        )
        self.watchers.setToolTip(self.watchers.accessibleName())

        self._keys.setText(tr(self._about_keys()) if status.seats else tr("You are watching."))
        if host:
            address = str(self._joined.address)
            self._code.setText(tr("Code {code}, at {address}", code=host.code, address=address))

    def write_story(self, story: Sequence[tuple[Seat | None, Message]], afresh: bool) -> None:
        status = self._joined.client.status
        if afresh:
            self.log.clear()
            for note in status.to_know:
                self.log.add(None, self._tr(note))
        for seat, line in story:
            chair = status.chair(seat)
            self.log.add_soon(chair.picture if chair else None, self._tr(line))

    def _about_keys(self) -> Message | None:
        if self._joined.client.game.real_time:  # its board shows its own
            return None
        label = partial(keys.label, choices=self._props.choices)
        arrows = separated(" ", map(label, (keys.LEFT, keys.UP, keys.DOWN, keys.RIGHT)))
        return Message("{arrows} look, {key} chooses", arrows=arrows, key=label(keys.CHOOSE))

    def _menu_button(self, choices: Callable[[], Options]) -> Button:
        button = Button(self._tr("Hand this seat to a bot, or back"), role="bare")
        zoomed(button.setIconSize, QSize(34, 34))
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setMenu(SeatMenu(self, self._tr, choices))
        return button
