"""The end of a match: its result, and what to play next."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import Value
from boardgames_gui.stage.widgets import STRETCH, Button, Line, column, fill, row, set_role
from boardgames_gui.ui.at_table.saving import may_go_on
from boardgames_gui.ui.play.results import keep_result

if TYPE_CHECKING:
    from boardgames_gui.ui.joined_table import JoinedTable

FINALE_MS = 3000  # in a real-time game keys are still being tapped, and must not start the next match


class EndCard(QFrame):
    """It stands below the board, so that all of the winner's scene stays in view."""

    announced = Signal()
    another_game = Signal()

    def __init__(self, joined: "JoinedTable") -> None:
        super().__init__()
        set_role(self, "card")
        self._joined = joined
        self.words = Line(role="strong")
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._buttons = row(spacing=6)
        self.first_choice: QWidget = self
        self.setLayout(column(self.words, self._buttons, margin=7, spacing=2))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._put_up)
        self.hide()

    def announce(self, aids: Iterable[str], after_a_while: bool) -> None:
        """Keep the result and show it, unless that has been done."""
        if self.words.full_text:
            return
        joined, client = self._joined, self._joined.client
        result = keep_result(client, aids, joined.window.props.records)
        self.words.say(result if joined.table else f"{result} The host picks what comes next.")
        buttons = [
            Button("Leave" if client.status.shared else "Library", joined.window.library, "common/home")
        ]
        if joined.host:
            buttons.append(Button("Another game", self.another_game.emit))
        if joined.table:
            assert client.outcome
            sequel = client.game.sequel(client.status.options, client.outcome) if client.game.sequel else None
            buttons.append(Button("Play again", self.play_again, "common/again", "" if sequel else "main"))
            if sequel:
                buttons.append(Button(sequel[0], lambda: self._go_on(sequel[1]), "common/play", "main"))
                self._remember(sequel[1])
        fill(self._buttons, STRETCH, *buttons, STRETCH)
        self.first_choice = buttons[-1]
        self._timer.start(FINALE_MS) if after_a_while else self._put_up()

    def play_again(self) -> None:
        assert self._joined.table
        if may_go_on(self._joined):
            self._joined.table.play_again()

    def stop(self) -> None:
        self._timer.stop()

    def _go_on(self, options: dict[str, Value]) -> None:
        table = self._joined.table
        assert table
        if not may_go_on(self._joined):
            return
        try:
            table.play_again(Offer.of(table.offer.game, table.offer.setup.players, options))
        except (BadOption, BadFile) as error:
            self._joined.window.complain(error)

    def _remember(self, options: dict[str, Value]) -> None:
        """So that the set-up page opens on what comes next, if they stop here for today."""
        settings, game = self._joined.window.settings, self._joined.client.status.game
        if last := settings.now.setups.get(game):
            settings.change(setups=settings.now.setups | {game: replace(last, options=options)})

    def _put_up(self) -> None:
        self.show()
        self.announced.emit()
