"""The help that a player can ask for: a hint, an undo, a game's own aids. The records note each."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QAbstractButton

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.helps import after_action
from boardgames_gui.core.identity import switching
from boardgames_gui.core.rules import Seat
from boardgames_gui.stage.props import Props
from boardgames_gui.table.client import Client
from boardgames_gui.ui.play.board import Board
from boardgames_gui.ui.play.hints import Hints


class Helps(QObject):
    def __init__(self, client: Client, board: Board, props: Props, used: set[tuple[int | None, str]]) -> None:
        """It adds to `used`: each help with the seat that had it, or None for all here."""
        super().__init__(board)
        self._client, self._board, self._props = client, board, props
        self._used = used
        self._switches: dict[str, QAbstractButton] = {}
        self._seat: Seat | None = next(iter(client.status.seats), None)
        self.hints = Hints(self, client, board.presenter.view_of)
        self.hints.found.connect(self._give_hint)
        self.hints.stumped.connect(lambda: board.turn_down(None, props.tr("I have no hint just now.")))
        board.shown.connect(self._follow)
        board.acted.connect(self._keep_a_preference)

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
        if why_not := self._board.scenes[0].controller.no_hints():
            return self._board.turn_down(None, self._props.tr(why_not))
        seats = self.hint_seats
        if asker is not None and self._client.game.real_time:
            seats = [seat for seat in seats if seat == asker]
        scenes = self._board.scenes
        self.hints.ask(seats, for_each=len(scenes) > 1, own=scenes[0].controller.adviser)

    def undo(self) -> None:
        if not any(map(self._client.is_waiting, self._client.status.seats)):
            self._used.add((None, "undo"))
            self._client.undo()

    def switch_by(self, aid: str, button: QAbstractButton) -> None:
        button.setCheckable(True)
        button.clicked.connect(partial(self._switch, aid, button))
        self._switches[aid] = button
        self._show_aids()

    def switch(self, aid: str, on: bool) -> None:
        if not self._keep(self._chair, lambda helps: switching(helps, aid, on)):
            self._props.settings.change(aids=switching(self._props.choices.aids, aid, on))
        self._show_aids()
        self._board.redraw()

    def is_on(self, aid: str) -> bool:
        return aid in self._props.helps_of(self._chair)

    @property
    def _chair(self) -> Chair | None:
        """Whose turn it is here. While others move, it is whoever moved here last."""
        return self._client.status.chair(self._seat)

    def _give_hint(self, seat: Seat, action: object) -> None:
        self._used.add((None, "hint"))
        scene = self._board.scenes[0]
        if owning_up := scene.controller.owning_up(seat, action):
            scene.acted.emit(seat, owning_up)
        self._board.hint(seat, action)

    def _switch(self, aid: str, button: QAbstractButton, checked: bool = False) -> None:
        self.switch(aid, button.isChecked())

    def _keep_a_preference(self, seat: Seat, action: object) -> None:
        game, chair = self._client.game, self._client.status.chairs[seat]
        if after_action(game, action, ()):
            self._keep(chair, partial(after_action, game, action))

    def _keep(self, chair: Chair | None, change: Callable[[tuple[str, ...]], tuple[str, ...]]) -> bool:
        """False if none of this machine's people is in that chair."""
        person = self._props.people.now.in_chair(chair) if chair else None
        if person:
            self._props.people.change(person.id, lambda kept: replace(kept, helps=change(kept.helps)))
        return person is not None

    def _follow(self, frame: Frame[Any]) -> None:
        self._seat = self._seat if frame.seat is None else frame.seat
        self._show_aids()
        if help := self._client.game.little:  # she may be unmarked before the end
            self._used.update((seat, help.id) for seat, chair in enumerate(frame.chairs) if chair.is_little)

    def _show_aids(self) -> None:
        helps = self._props.helps_of(self._chair)
        for aid, button in self._switches.items():
            button.setChecked(aid in helps)
        if self._seat is not None:
            self._used.update((self._seat, aid.id) for aid in self._client.game.aids if aid.id in helps)
