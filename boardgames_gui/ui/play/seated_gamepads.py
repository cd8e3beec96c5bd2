"""Which gamepad is whose in a match, and what its buttons do at the board."""

from collections.abc import Callable
from itertools import product

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.presses import Presses
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, Translator, sentences
from boardgames_gui.stage import keys
from boardgames_gui.stage.page import MenuItem, Page
from boardgames_gui.table.client import Client
from boardgames_gui.ui.gamepads.gamepads import Gamepad, Gamepads, Push
from boardgames_gui.ui.play.board_panel import BoardPanel

COMMANDS = {keys.HINT.button: MenuItem.HINT, keys.PAUSE.button: MenuItem.PAUSE, PadButton.LB: MenuItem.UNDO}


class SeatedGamepads(QObject):
    changed = Signal()
    dropped = Signal()

    def __init__(
        self,
        page: Page,
        gamepads: Gamepads,
        client: Client,
        board: BoardPanel,
        tr: Translator,
        is_at_the_board: Callable[[], bool],
    ) -> None:
        super().__init__(page)
        self._page, self._gamepads, self._client, self._board, self._tr = page, gamepads, client, board, tr
        self._is_at_the_board = is_at_the_board
        self._presses = Presses()
        page.listen(gamepads.placed, self._let_go)
        page.listen(gamepads.placed, self.refresh)
        page.listen(gamepads.dropped, self._drop)
        page.listen(gamepads.released, self._release)
        page.listen(gamepads.tilted, self._tilt)

    @property
    def people(self) -> list[Seat]:
        """Also one whose seat a bot is minding, so that nobody else's gamepad changes hands."""
        status = self._client.status
        return [seat for seat, chair in enumerate(status.chairs) if chair.member == status.you]

    def refresh(self) -> None:
        by_place = self._gamepads.by_place
        printed = {
            seat: by_place[place].printed for place, seat in enumerate(self.people) if place in by_place
        }
        if printed != self._board.gamepads:
            self._board.show_gamepads(printed)
        self.changed.emit()

    def hear(self, push: Push) -> bool:
        gamepad, button = push.gamepad, push.button
        if self._gamepads.find_a_place(gamepad, len(self.people)):
            self._introduce(gamepad)
        elif button is PadButton.STICK:
            if not gamepad.stick:  # a hard push clicks it by accident
                self._gamepads.move_on(gamepad, len(self.people))
                self._introduce(gamepad)
        elif button is keys.PAUSE.button and MenuItem.PAUSE in self._page.commands():
            self._command(button)
        elif not self._is_at_the_board():
            return False
        elif not self._play(push):
            self._command(button)
        return True

    def may_press_for(self, gamepad: Gamepad, seat: Seat) -> bool:
        return self._seat_of(gamepad) == seat or seat not in self._board.gamepads

    def _play(self, push: Push) -> bool:
        seat = self._seat_of(push.gamepad)
        if seat is None or not (scene := self._board.presenter.scene_of(seat)):
            self._board.prompt.insist(self._tr("There is no seat here for that gamepad."))
            return False
        is_the_games_own = scene.router.has_button(push.button)
        if (push.by_stick and scene.controller.uses_the_stick) or (push.is_a_repeat and is_the_games_own):
            return True  # the scene follows the stick, and repeats what it wants repeated
        return scene.press_button(seat, push.button)

    def _command(self, button: PadButton) -> None:
        command = self._page.commands().get(COMMANDS[button]) if button in COMMANDS else None
        if command and not self._presses.key(button, 0).is_again:
            command()

    def _seat_of(self, gamepad: Gamepad) -> Seat | None:
        people = self.people
        return people[gamepad.place] if gamepad.place is not None and gamepad.place < len(people) else None

    def _introduce(self, gamepad: Gamepad) -> None:
        if (seat := self._seat_of(gamepad)) is not None and gamepad.place is not None:
            name = self._client.status.chairs[seat].label
            whose = Message("Gamepad {number} is {name}’s.", number=gamepad.place + 1, name=name)
            how = Message("Press its left stick in to pass it on.") if len(self.people) > 1 else None
            self._board.prompt.insist(self._tr(sentences(whose, how)))

    def _let_go(self) -> None:
        """The release of whatever is held would now go to another seat, or never come."""
        for scene, seat in product(self._board.scenes, self.people):
            scene.tilt(seat, 0)
            for button in PadButton:
                scene.release_button(seat, button)

    def _release(self, push: Push) -> None:
        if (seat := self._seat_of(push.gamepad)) is not None:
            for scene in self._board.scenes:
                scene.release_button(seat, push.button)

    def _tilt(self, gamepad: Gamepad) -> None:
        seat = self._seat_of(gamepad)
        scene = None if seat is None else self._board.presenter.scene_of(seat)
        if seat is not None and scene and (self._is_at_the_board() or not gamepad.stick):
            scene.tilt(seat, gamepad.stick)

    def _drop(self, place: int) -> None:
        if place < len(people := self.people):
            name = self._client.status.chairs[people[place]].label
            self.dropped.emit()
            gone = Message("{name}’s gamepad has dropped out. Press any button once it is back.", name=name)
            self._board.prompt.insist(self._tr(gone))
