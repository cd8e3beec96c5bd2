"""What a cup adds to the controller: the standings, and a track that changes."""

from collections.abc import Hashable, Iterator

from boardgames_gui.core.controls import Control, Prompt, Steps
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import PRESS_READY, Ready, everyone_here_is_ready, waiting_for
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.flick_maze.controller import FlickController, Responses
from boardgames_gui.games.flick_maze.cups import words
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.looks import trophy_of
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS
from boardgames_gui.games.flick_maze.rules.view import View

_GO_ON = Tip("standings", sentences(Message("Goals make your tower grow."), PRESS_READY), Ready())
_EVERY_GOAL = Tip("points", Message("Every disc in the ring wins you points."))


class CupController(FlickController):
    """Outside a cup it changes nothing."""

    def follow(self, frame: Frame[View]) -> None:
        new = frame.view.state
        if new.cup and self.hands and (new.track, new.variant) != (self.state.track, self.state.variant):
            self.hands = []
            for cached in ("keepsake", "difficulties"):
                vars(self).pop(cached, None)
        super().follow(frame)

    @property
    def occasion(self) -> Hashable:
        state = self.state
        return ("standings", state.cup.played) if state.cup and state.at_standings else super().occasion

    def prompt(self, frame: Frame[View]) -> Prompt:
        state, names = frame.view.state, frame.names
        if not (cup := state.cup):
            return super().prompt(frame)
        if state.phase == "over":
            return Prompt(None, trophy_of(cup.emblem), words.who_won(cup, names), aloud=False)
        steps = Steps(cup.played, TRACKS, words.which_track(cup))
        if not cup.at_standings:
            return super().prompt(frame)._replace(steps=steps)
        if not frame.awaited:
            return Prompt(None, trophy_of(cup.emblem), waiting_for(frame), False, steps)
        stands = words.how_it_stands(cup, names)
        return Prompt(None, trophy_of(cup.emblem), sentences(stands, PRESS_READY), steps=steps)

    def news(self, event: moves.Event, frame: Frame[View]) -> Message | None:
        state = frame.view.state
        if not (cup := state.cup):
            return super().news(event, frame)
        match event:
            case moves.TrackEnded(number) if number < TRACKS:
                return words.event(event, frame.names)
            case moves.TrackBegan() if cup.played < TRACKS:
                return words.what_is_at_stake(cup, state.variant)
            case moves.RoundBegan(cup.most) if not state.variant.real_time:
                return Message("The last flick on this track!")
            case moves.CupWon() if cup.played and len(state.players) == 1:
                return sentences(words.who_won(cup, frame.names), words.last_word(cup, 1))
            case moves.CupWon():
                return words.last_word(cup, len(state.players))
        return super().news(event, frame)

    def tips(self, seat: Seat) -> Iterator[Tip]:
        if not self.state.at_standings:
            for tip in super().tips(seat):
                yield _EVERY_GOAL if self.state.cup and tip.id == "turns" else tip
        elif seat in self.frame.awaited:
            yield _GO_ON

    def controls(self, seat: Seat | None) -> Iterator[Control]:
        if not self.state.at_standings:
            yield from super().controls(seat)
        elif seat is not None and (ready := self.ready()):
            yield ready

    def buttons(self, seat: Seat) -> list[Control]:
        return [] if self.state.at_standings else super().buttons(seat)

    def keeping(self) -> list[Control]:
        return [] if self.state.at_standings else super().keeping()

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Responses:
        if not self.state.at_standings:
            yield from super().press(seat, control, fine)
        elif control in (Ready(), Command.FLICK):
            yield from everyone_here_is_ready(self.frame)

    def tilt(self, seat: Seat | None, stick: complex) -> Responses:
        if not self.state.at_standings:
            yield from super().tilt(seat, stick)
