"""A track being played: the launch piece, what became of a flick, whose turn it is, and the ending."""

from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.drawing import GOOD, paint_pieces, picture
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.phone.discs import Discs
from boardgames_gui.games.flick_maze.phone.launch import Launch
from boardgames_gui.games.flick_maze.phone.layout import LaunchLayout
from boardgames_gui.games.flick_maze.phone.notice import Notice
from boardgames_gui.games.flick_maze.phone.page import BUTTONS, Board, paint_map
from boardgames_gui.games.flick_maze.phone.scores import Scores
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.beat import VERDICTS
from boardgames_gui.games.flick_maze.scene.clearings import place_of_piece
from boardgames_gui.games.flick_maze.scene.fairy import Scout
from boardgames_gui.games.flick_maze.scene.finale import Prizegiving
from boardgames_gui.games.flick_maze.scene.ring_count import RingCount, seats_in_the_ring
from boardgames_gui.games.flick_maze.scene.signs import notice_at
from boardgames_gui.games.flick_maze.sway import BEAT_MS
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.games.flick_maze.words import IN_THE_RING, MISSES
from boardgames_gui.stage import theme
from boardgames_gui.stage.motion import Script, grow
from boardgames_gui.stage.pad import Pad
from boardgames_gui.stage.spots import Spot

_BUTTONS = (Command.AID, Command.BACK)  # a finger does the rest
_SOUNDS = {moves.Flicked: "flick", moves.Scored: "gain", moves.RoundWon: "magic", moves.MatchWon: "win"}


class FlickingPage:
    def __init__(self, scene: Board, controller: FlickController, layout: LaunchLayout, scout: Scout) -> None:
        self._scene, self._controller, self._layout = scene, controller, layout
        self._seat = layout.subject.seat
        self.launch, self.discs = Launch(scene, controller, layout, scout), Discs(scene, layout)
        self.launch.hand.lose_place(layout.pull_zoom)
        self.scores = Scores(scene, layout, controller.state.cup is not None)
        self.sign = Notice(scene, layout.sign, 80, 164, 26)
        self.verdict = Notice(scene, layout.verdict, 64, 164, 22)
        self.news = Notice(scene, layout.news, 120, 236, 28)
        is_two_goal = layout.subject.variant.mode == "two-goal"
        self.ring_count = RingCount(scene, layout.ring_count) if is_two_goal else None
        self.finale: Prizegiving | None = None
        self._pad = Pad(scene, BUTTONS)
        self._result: Message | None = None  # of the last flick, until the next pull
        self._beat: int | None = None

    def paint(self, painter: QPainter) -> None:
        layout, track = self._layout, self._layout.subject.track
        paint_map(painter, layout)
        painter.setClipRect(layout.table)
        painter.fillRect(layout.table, QColor(LOOKS[track.theme].mat))
        near = [piece for piece in track.pieces if place_of_piece(piece, layout.fit).intersects(layout.table)]
        paint_pieces(painter, near, layout.fit, table=track.theme)

    def show(self, frame: Frame[View]) -> list[Spot]:
        state = frame.view.state
        self.discs.show(state)
        self.scores.show(state)
        self.show_hand()
        self._show_news()
        if state.phase == "over" and not self.finale:
            self.finale = Prizegiving(self._scene, self._layout.table, state, frame.chairs)
        buttons = [button for button in self._controller.buttons(self._seat) if button.id in _BUTTONS]
        return self._pad.show(self._seat, list(zip(buttons, self._layout.buttons, strict=False)))

    def show_hand(self) -> None:
        hand = self.launch.hand
        self.launch.show()
        if hand.is_drawn:
            self._result = None
        is_judged = not (hand.exact or hand.is_drawn or self._controller.state.phase == "over")
        timing = hand.released.timing if hand.released and is_judged else None
        self.verdict.show(timing and picture(f"timing-{timing}"), timing and VERDICTS[timing])

    def show_time(self, game_ms: int) -> bool:
        """Returns whether anything is still to move."""
        state, sways = self._controller.state, self.launch.show_time(game_ms)
        before, self._beat = self._beat, game_ms // BEAT_MS if sways and state.phase == "play" else None
        if before is not None and self._beat == before + 1:
            self._scene.sound("tap")
        sign = notice_at(state, game_ms) if state.phase != "cheer" else None
        if sign:
            self.sign.show(picture(sign.picture), sign.words)
        else:
            self._show_result()
        if self.ring_count:
            count = seats_in_the_ring(state, game_ms).count(self._seat)
            self.ring_count.show(self._layout.subject.chairs[self._seat], count)
        return self.discs.show_time(state, game_ms) or sways or sign is not None

    def animate(self, event: moves.Event) -> Script:
        is_own = getattr(event, "seat", None) == self._seat
        if is_own and type(event) in _SOUNDS:
            self._scene.sound(_SOUNDS[type(event)])
        match event:
            case moves.Flicked() if is_own:
                self._tell(None)
            case moves.RoundBegan() if self._layout.subject.variant.real_time:
                self._tell(None)
            case moves.Missed(how=how) if is_own:
                self._tell(MISSES[how])
            case moves.Scored() if is_own:
                self._tell(IN_THE_RING)
            case moves.RoundWon(seat, wins) if self.scores.cups and (cups := self.scores.cups[seat][:wins]):
                cups[-1].setScale(2)
                yield grow(cups[-1], 1, 400)
            case moves.MatchWon() | moves.Ranked() if self.finale:
                yield from self.finale.play()

    def _tell(self, result: Message | None) -> None:
        self._result = result
        self.show_time(self._scene.props.game_ms())

    def _show_result(self) -> None:
        """It has the sign's place, when there is no sign."""
        if not self._result or self.finale:
            self.sign.show(None, None)
        elif self._result == IN_THE_RING:
            self.sign.show("common/star", self._result, GOOD)
        else:
            self.sign.show(disc_of(self._layout.subject.chairs[self._seat]), self._result)

    def _show_news(self) -> None:
        """Where the pull would be: whoever has won the round or is up."""
        state, chairs = self._controller.state, self._layout.subject.chairs
        if state.phase == "cheer" and state.replay:
            winner = chairs[state.replay.seat]
            self.news.show(
                disc_of(winner), Message("{player} wins the round!", player=winner.label), theme.GOLD
            )
        elif state.phase == "cheer":
            self.news.show(picture("replay"), Message("A tie!"))
        elif state.phase == "play" and not state.is_up(self._seat) and state.to_flick:
            chair = chairs[state.to_flick[0]]
            self.news.show(chair.picture, Message("{player} is flicking…", player=chair.label))
        else:
            self.news.show(None, None)
