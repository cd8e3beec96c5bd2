"""Strips above the board for what needs a decision: a knock, a lost player, a broken connection."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from boardgames_gui.stage.widgets import Button, Line, Picture, clear, column, fill, panel, row
from boardgames_gui.table.party import Party
from boardgames_gui.ui.seat_menu import change_seats

if TYPE_CHECKING:
    from boardgames_gui.ui.sitting import Sitting

_KNOCKS_SHOWN = 2


class Alerts(QWidget):
    def __init__(self, sitting: "Sitting") -> None:
        super().__init__()
        self._sitting = sitting
        self._layout = column(spacing=4)
        self.setLayout(self._layout)
        self._shown: object = None
        self._knocks = 0

    def refresh(self) -> None:
        sitting, host = self._sitting, self._sitting.host
        room, knocks = sitting.client.room, host.knocks if host else []
        missing = room.missing if room.match and not sitting.client.outcome else ()
        showing = sitting.client.connected, [(seat, room.chairs[seat]) for seat in missing], list(knocks)
        if showing == self._shown:
            return
        self._shown = showing
        if len(knocks) > self._knocks:
            sitting.window.props.sounds.play("knock")
        self._knocks = len(knocks)

        strips = []
        if not sitting.client.connected:
            strips.append(
                _strip("common/network", "The connection to the host is lost. Trying to get back…", {})
            )
        for seat in missing if sitting.client.connected else ():
            chair, choices = room.chairs[seat], {}
            if sitting.table:
                choices = {
                    "Let a bot play": partial(change_seats, sitting, Party.hand_to_bot, seat),
                    "Play it here": partial(change_seats, sitting, Party.hand_to_host, seat),
                }
            words = (
                f"{chair.title} has left the table."
                if chair.is_open
                else f"Waiting for {chair.title} to come back."
            )
            strips.append(_strip(chair.picture, words, choices))
        for knock in knocks[:_KNOCKS_SHOWN]:
            assert host
            answers = {
                "Let in": partial(host.answer, knock, True),
                "Not now": partial(host.answer, knock, False),
            }
            wish = "watch" if knock.hello.watch else "play"
            strips.append(
                _strip("common/knock", f"{knock.name} is knocking, and would like to {wish}.", answers)
            )
        clear(self._layout)
        fill(self._layout, *strips)
        self.setVisible(bool(strips))


def _strip(picture: str, words: str, choices: Mapping[str, Callable[[], object]]) -> QFrame:
    buttons = [Button(title, choose) for title, choose in choices.items()]
    for button in buttons:
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    line = row(Picture(picture, 40), Line(words, "strong"), *buttons, margin=6)
    line.setStretch(1, 1)
    return panel(line, "parchment")
