"""The end of a match: its result, and what to play next."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.stage.widgets import STRETCH, Button, Line, column, fill, row, set_role
from boardgames_gui.ui.at_table.saving import may_go_on
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.play.results import result_words

FINALE_MS = 3000  # keys are still being tapped, and must not start the next match


class EndCard(QFrame):
    """It stands below the board, so that all of the winner's scene stays in view."""

    announced = Signal()

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__()
        set_role(self, "card")
        self._window, self._joined = window, joined
        self.words = Line(role="strong")
        self.words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._row = row(spacing=6)
        self._buttons: list[Button] = []
        self.setLayout(column(self.words, self._row, margin=7, spacing=2))
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._put_up)
        self.hide()

    @property
    def first_choice(self) -> QWidget | None:
        """For the keys, after the finale. A guest's only choice is to leave, which no stray key must do."""
        is_ready = self._joined.table and not (self.isHidden() or self._timer.isActive())
        return self._buttons[-1] if is_ready else None

    def announce(self, has_just_ended: bool) -> None:
        """Show the result, unless that has been done."""
        window, joined, client = self._window, self._joined, self._joined.client
        if self._buttons or not client.outcome:
            return
        tr = window.translator
        result = result_words(
            client.status, client.outcome, window.props.records.read(), window.props.people.now
        )
        self.words.say(
            tr(result if joined.table else sentences(result, Message("The host picks what comes next.")))
        )
        buttons = [
            Button(tr("Leave") if client.status.shared else tr("Library"), window.library, "common/home")
        ]
        if joined.host:
            buttons.append(Button(tr("Another game"), window.choose_another_game))
        if joined.table:
            sequel = client.sequel
            buttons.append(
                Button(tr("Play again"), self.play_again, "common/again", "" if sequel else "main")
            )
            if sequel:
                buttons.append(
                    Button(tr(sequel.title), partial(self._go_on, sequel.options), "common/play", "main")
                )
        self._buttons = buttons
        fill(self._row, STRETCH, *buttons, STRETCH)
        if has_just_ended:
            self._timer.start(FINALE_MS)
        if not (has_just_ended and client.game.real_time):  # there, fingers are still tapping too
            self._put_up()

    def play_again(self) -> None:
        assert self._joined.table
        if may_go_on(self._window):
            self._joined.table.play_again()

    def stop(self) -> None:
        self._timer.stop()

    def _go_on(self, options: dict[str, Value]) -> None:
        table = self._joined.table
        assert table
        if not may_go_on(self._window):
            return
        try:
            table.play_again(Offer.of(table.offer.game, table.offer.setup.players, options))
        except (BadOption, BadFile) as error:
            self._window.complain(error.message)

    def _put_up(self) -> None:
        self.show()
        self.announced.emit()
