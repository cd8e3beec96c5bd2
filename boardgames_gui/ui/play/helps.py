"""The help that a player can ask for: a hint, an undo, a game's own aids. The records note each."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractButton

from boardgames_gui.core.rules import Seat
from boardgames_gui.stage.props import Props
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.play.board_panel import BoardPanel
from boardgames_gui.ui.play.hints import Hints


class Helps(QObject):
    def __init__(self, joined: JoinedTable, board: BoardPanel, props: Props) -> None:
        super().__init__(board)
        self._client, self._board, self._settings = joined.client, board, props.settings
        self._used = joined.aids_used[joined.client.status.match]
        self._own_aids = {aid.id for aid in joined.client.game.aids}
        self.hints = Hints(self, joined.client)
        self.hints.found.connect(self._give_hint)
        self.hints.stumped.connect(lambda: board.prompt.insist(props.tr("No hint just now.")))
        self._note_aids()

    @property
    def hint_seats(self) -> list[Seat]:
        views = self._client.views
        seats = list(views) if self._client.game.real_time else [self._board.presenter.viewer]
        return [seat for seat in seats if seat is not None and seat in views and views[seat].header.may_act]

    @property
    def may_undo(self) -> bool:
        seat, presenter = self._client.undo_seat, self._board.presenter
        return seat is not None and (not presenter.secrets_apart or seat == presenter.viewer)

    def ask_for_hint(self, asker: Seat | None = None) -> None:
        """Where all play at once, it is only for the `asker`, if that is known."""
        self._board.scenes[0].hurry()
        seats = self.hint_seats
        if asker is not None and self._client.game.real_time:
            seats = [seat for seat in seats if seat == asker]
        self.hints.ask(seats, for_each=len(self._board.scenes) > 1)

    def undo(self) -> None:
        if not any(map(self._client.is_waiting, self._client.status.seats)):
            self._used.add("undo")
            self._client.undo()

    def switch_by(self, aid: str, button: QAbstractButton) -> None:
        button.setCheckable(True)
        button.setChecked(aid in self._settings.now.aids)
        button.toggled.connect(partial(self._switch, aid))

    def _give_hint(self, seat: Seat, action: object) -> None:
        self._used.add("hint")
        self._board.hint(seat, action)

    def _switch(self, aid: str, on: bool) -> None:
        others = tuple(other for other in self._settings.now.aids if other != aid)
        self._settings.change(aids=(*others, aid) if on else others)
        self._note_aids()
        self._board.redraw()

    def _note_aids(self) -> None:
        self._used.update(self._own_aids.intersection(self._settings.now.aids))
