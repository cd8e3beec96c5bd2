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
from boardgames_gui.table.party import Party
from boardgames_gui.ui.gamepads.gamepads import Gamepad, Gamepads, Push
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.play.board_panel import BoardPanel

COMMANDS = {keys.HINT.button: MenuItem.HINT, keys.PAUSE.button: MenuItem.PAUSE, PadButton.LB: MenuItem.UNDO}
_TAKES_A_SEAT = PadButton.Y


class SeatedGamepads(QObject):
    changed = Signal()
    dropped = Signal(Message)
    asked_for_a_hint = Signal(int)  # for this seat

    def __init__(
        self,
        page: Page,
        gamepads: Gamepads,
        joined: JoinedTable,
        board: BoardPanel,
        tr: Translator,
        is_at_the_board: Callable[[], bool],
    ) -> None:
        super().__init__(page)
        self._page, self._gamepads, self._board, self._tr = page, gamepads, board, tr
        self._joined, self._client, self._is_at_the_board = joined, joined.client, is_at_the_board
        self._people_before = self.people
        self._told_of_a_seat: set[Gamepad] = set()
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
        before, self._people_before = self._people_before, self.people
        for place, seat in enumerate(self.people):
            if seat not in before:
                self._gamepads.open_a_place(place)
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
                self._pass_on(gamepad)
        elif button is keys.PAUSE.button and MenuItem.PAUSE in self._page.commands():
            self._command(push)
        elif not self._is_at_the_board():
            return False
        elif self._seat_of(gamepad) is None:
            self._offer_a_seat(push)
        elif not self._play(push):
            self._command(push)
        return True

    def may_press_for(self, gamepad: Gamepad, seat: Seat) -> bool:
        return self._seat_of(gamepad) == seat or seat not in self._board.gamepads

    def _play(self, push: Push) -> bool:
        seat = self._seat_of(push.gamepad)
        if seat is None or not (scene := self._board.presenter.scene_of(seat)):
            return False
        is_the_games_own = scene.router.has_button(push.button)
        if (push.by_stick and scene.controller.uses_the_stick) or (push.is_a_repeat and is_the_games_own):
            return True  # the scene follows the stick, and repeats what it wants repeated
        return scene.press_button(seat, push.button)

    def _command(self, push: Push) -> None:
        item = COMMANDS.get(push.button)
        if item not in (commands := self._page.commands()) or self._presses.key(push.button, 0).is_again:
            return
        mover = self._client.undo_seat
        if item is MenuItem.HINT:
            self._ask_for_a_hint(push.gamepad)
        elif item is MenuItem.UNDO and mover is not None and not self.may_press_for(push.gamepad, mover):
            name = self._client.status.chairs[mover].label
            self._say(Message("Only {name} can take that move back.", name=name))
        elif item:
            commands[item]()

    def _ask_for_a_hint(self, gamepad: Gamepad) -> None:
        """Never for someone else, whose aim it might move."""
        own = self._seat_of(gamepad)
        if own is not None and (scene := self._board.presenter.scene_of(own)):
            match scene.router.seat_for_gamepad(own, self._board.gamepads):
                case [int(seat)]:
                    self.asked_for_a_hint.emit(seat)
                case _:
                    name = self._client.status.chairs[own].label
                    self._say(Message("It is not your turn yet, {name}.", name=name))

    def _pass_on(self, gamepad: Gamepad) -> None:
        """While play goes on, nobody loses theirs to a click of someone else's stick."""
        before = gamepad.place
        self._gamepads.move_on(gamepad, len(self.people), may_swap=bool(self._client.status.paused))
        if gamepad.place != before and (seat := self._seat_of(gamepad)) is not None:
            self._say(Message("That gamepad is now {name}’s.", name=self._client.status.chairs[seat].label))
        else:
            self._introduce(gamepad)

    def _offer_a_seat(self, push: Push) -> None:
        """A latecomer can take over from a bot, once they have been told how."""
        gamepad, chairs = push.gamepad, self._client.status.chairs
        seat = next((seat for seat, chair in enumerate(chairs) if chair.bot and chair.member is None), None)
        if seat is None or not self._joined.table:
            self._say(Message("There is no seat for that gamepad. Leave, and it can join the next game."))
        elif push.button is _TAKES_A_SEAT and gamepad in self._told_of_a_seat:
            self._joined.change_seats(Party.hand_to_host, seat)
            self._gamepads.move_to(gamepad, self.people.index(seat))
            self._introduce(gamepad)
        else:
            self._told_of_a_seat.add(gamepad)
            button, name = gamepad.printed[_TAKES_A_SEAT], chairs[seat].label
            self._say(Message("To join in, press {button} and play for {name}.", button=button, name=name))

    def _seat_of(self, gamepad: Gamepad) -> Seat | None:
        people = self.people
        return people[gamepad.place] if gamepad.place is not None and gamepad.place < len(people) else None

    def _introduce(self, gamepad: Gamepad) -> None:
        if (seat := self._seat_of(gamepad)) is not None and gamepad.place is not None:
            name = self._client.status.chairs[seat].label
            whose = Message("Gamepad {number} is {name}’s.", number=gamepad.place + 1, name=name)
            how = None
            if len(self.people) > len(self._board.gamepads):
                how = Message("Press its left stick in to pass it on.")
            elif len(self.people) > 1:
                how = Message("To swap, pause and press its left stick in.")
            self._say(sentences(whose, how))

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
            gone = Message("{name}’s gamepad has dropped out. Press any button once it is back.", name=name)
            self.dropped.emit(gone)
            self._say(gone)

    def _say(self, text: Message) -> None:
        self._board.prompt.insist(self._tr(text))
        self._board.narration.answer(self._tr(text))
