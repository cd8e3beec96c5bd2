"""Everyone's place at the launch pieces, and what each shows of its player's hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.fairy import good_flick, has_a_fairy, search
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.aid_lines import in_the_way
from boardgames_gui.games.flick_maze.scene.fairy import Scout
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.scene.seat_panel import SeatPanel
from boardgames_gui.games.flick_maze.scene.station import Station
from boardgames_gui.games.flick_maze.sway import BEAT_MS
from boardgames_gui.stage.board import BoardScene

_AT_ONCE = 2  # hands whose pulls are drawn afresh in one frame. Their rings all move in every frame.
_MOST_PUT_OFF = 2  # frames in a row, or a run of moves would leave lines and meters behind


class Stations:
    """By seat. There are none until they are seated."""

    def __init__(self, scene: BoardScene[View, moves.Event], controller: FlickController) -> None:
        self._scene, self._controller = scene, controller
        self._stations: list[Station] = []
        self._scouts: dict[Seat, Scout] = {}
        self._beat: int | None = None
        self._moved: dict[Seat, None] = {}  # and not yet shown, in the order that they asked
        self._put_off = 0  # frames in a row
        self._last_drawn: list[Seat] = []

    def __getitem__(self, seat: Seat) -> Station:
        return self._stations[seat]

    def __iter__(self) -> Iterator[Station]:
        return iter(self._stations)

    def __len__(self) -> int:
        return len(self._stations)

    def lay_out(self, layout: FlickLayout, panels: Sequence[SeatPanel]) -> None:
        self._layout, self._panels, self._stations = layout, panels, []

    def stop(self) -> None:
        for scout in self._scouts.values():
            scout.stop()

    def seat_everyone(self, frame: Frame[View]) -> None:
        state = frame.view.state
        wanted = [(state.launch(seat), chair.colour) for seat, chair in enumerate(frame.chairs)]
        if wanted != [(station.launch, station.colour) for station in self._stations]:
            for station in self._stations:
                station.discard()
            self._stations = [
                Station(
                    self._scene, self._layout.fit, state.course, launch, hand, colour, self._layout.pixels
                )
                for (launch, colour), hand in zip(wanted, self._controller.hands, strict=True)
            ]
            for station in self._stations:
                station.pull_zoom = self._layout.pull_zoom

    def show_move(self, seat: Seat) -> None:
        """A hand that sways is drawn with the next frame. In a crowd they take turns."""
        if (
            self._stations[seat].hand.is_swaying
            and self._controller.frame.running
            and self._swaying > _AT_ONCE
        ):
            self._moved[seat] = None
        else:
            self.show_hand(seat)

    def follow_the_race(self, before: State) -> None:
        """A disc leaves a hand, or is back in it, at once. All else waits for a frame with less to do."""
        for seat in range(len(self)):
            if (before.disc_in_hand(seat) is None) != (self._controller.state.disc_in_hand(seat) is None):
                self.show_soon(seat)
            else:
                self._moved[seat] = None

    def show_soon(self, seat: Seat) -> None:
        """While others pull, only the hand itself is drawn at once. Its lines and marks take their turn."""
        if self.are_busy:
            self._show_pull(seat)
            self._moved[seat] = None
        else:
            self.show_hand(seat)

    @property
    def are_busy(self) -> bool:
        """Several play at this screen, and some of them are pulling."""
        return (
            self._controller.frame.running and len(self._controller.aiming) > _AT_ONCE and self._swaying > 0
        )

    @property
    def _swaying(self) -> int:
        return sum(self._stations[seat].hand.is_swaying for seat in self._controller.aiming)

    def _show_pull(self, seat: Seat) -> None:
        state, station = self._controller.state, self._stations[seat]
        has_disc = state.disc_in_hand(seat) is not None
        station.show_hand(state.may_aim(seat), has_disc)
        station.show_sway(self._scene.props.game_ms() if seat in self._controller.aiming else None)
        if not has_disc:
            station.show_aid(None, station.hand.shot)

    def show_hand(self, seat: Seat) -> None:
        self._moved.pop(seat, None)
        state, station = self._controller.state, self._stations[seat]
        player, hand, aims_here = state.players[seat], station.hand, seat in self._controller.aiming
        is_up = state.may_aim(seat)
        has_disc = state.disc_in_hand(seat) is not None
        station.show_hand(is_up, has_disc)
        aid = player.aid if aims_here and has_disc else None
        is_helped = aims_here and has_a_fairy(self._controller.frame.chairs[seat])
        is_steered = is_helped and self.knows_a_good_flick(seat)
        mark = good_flick(state, seat, hand.shot) if is_steered and has_disc else hand.advice
        last = hand.released.held if hand.released else player.last
        last = last if aims_here and not is_helped else None  # she would take it for the mark to pull to
        station.show_last(last, mark, player.trail if is_up else ())
        shot = self._controller.as_flicked(seat, hand.shot) if is_steered and hand.is_drawn else hand.shot
        lying = in_the_way(state, seat, self._scene.props.game_ms()) if aid else ()
        station.show_aid(aid, shot, lying, state.variant.strict)
        station.show_beat(self._scene.props.game_ms() if aims_here else None)
        in_private = aims_here and player.exact and len(self._controller.frame.here) == 1
        aim = hand.shot.aim if in_private else None
        self._panels[seat].show_power(hand.shot if hand.is_drawn else None, last, mark, aim)

    def swing(self, game_ms: int, is_loaded: bool) -> bool:
        """Show each hand that moves by itself, and tap out the beat. Returns whether there are any.

        In a frame that `is_loaded` with a move, pulls follow their fingers, but lines and marks wait.
        """
        self._put_off = self._put_off + 1 if is_loaded and self._put_off < _MOST_PUT_OFF else 0
        waiting = list(self._moved)
        if self._put_off:  # they keep their places in the queue, so the turn goes to those who have had none
            waiting.sort(key=self._last_drawn.__contains__)
        self._last_drawn = waiting[:_AT_ONCE]
        for seat in self._last_drawn:
            if self._put_off:
                self._show_pull(seat)
            else:
                self.show_hand(seat)
        for seat in self._controller.others.move(game_ms):
            self.show_hand(seat)
        seats = self._controller.swing(game_ms)
        for seat in seats:
            if self._stations[seat].hand.is_sweeping:
                self.show_hand(seat)
            else:
                self._stations[seat].show_sway(game_ms)
        is_heard = self._controller.state.phase == "play" and any(
            self[seat].hand.is_swaying for seat in seats
        )
        before, self._beat = self._beat, game_ms // BEAT_MS if is_heard else None
        if before is not None and self._beat == before + 1:
            self._scene.sound("tap")
        return bool(seats or self._moved) or self._controller.others.are_moving

    def knows_a_good_flick(self, seat: Seat) -> bool:
        if seat not in self._scouts:
            self._scouts[seat] = Scout(self._scene, partial(self._found_a_good_flick, seat))
        return self._scouts[seat].has_done(
            search(self._controller.state, seat, self._controller.hands[seat].shot)
        )

    def _found_a_good_flick(self, seat: Seat) -> None:
        if self._stations:
            self.show_hand(seat)
            self._scene.offered.emit()  # which has a tip shown again
