"""What comes of a move, by whatever hand: it is played, asked of a bot, held up or turned down."""

from collections.abc import Iterator
from dataclasses import dataclass

from boardgames_gui.core.controls import (
    Changed,
    Objection,
    Play,
    Remark,
    Response,
)
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.magic_maze_kids import prompts
from boardgames_gui.games.magic_maze_kids.keys import Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Choose, Move
from boardgames_gui.games.magic_maze_kids.rules.moving import loses_time, why_not_move
from boardgames_gui.games.magic_maze_kids.screen import Screen
from boardgames_gui.games.magic_maze_kids.touching import to_the_next_turn


@dataclass(frozen=True)
class TurnedDown:
    move: Move
    for_seat: Seat  # who has to move instead
    direction: Direction  # and which way


class Maker(Screen):
    def _pick(self, seat: Seat, choice: Choose) -> Play[Action]:
        self._picked_at[seat], self._steering[seat].is_calling = self.position.at, False
        self._hinted.pop(seat, None)
        return Play(seat, choice)

    def _make(self, seat: Seat, move: Move) -> Iterator[Response[Action]]:
        position, now_ms = self.position, self.surroundings.game_ms()
        holder, self._steering[seat].is_calling = position.holder(move.direction), False
        if position.phase != "play":
            yield Play(seat, move)  # the rules will say why not
        elif self._is_kept_from(seat, move) and (lit := self.lit):
            little = position.holder(lit.direction)
            yield Changed(seat, TurnedDown(move, little, lit.direction))
            yield Objection(prompts.wait_for(self.frame.names[little], position.forest.pawns[lit.pawn].kind))
        elif holder != seat and self.frame.chairs[holder].bot and self.frame.view.header.may_point:
            yield from self._ask(seat, holder, move)
        elif holder != seat:
            yield Changed(seat, TurnedDown(move, holder, move.direction))
            yield Objection(prompts.whose_arrow(self.frame, holder, move.direction))
        elif loses_time(position, move, now_ms):
            if self.chosen_by(seat) != move.pawn:
                yield Play(seat, Choose(move.pawn))
            self._steering[seat].ask_first(self.frame.views[seat], move)
            yield Changed(seat)
            yield Remark(prompts.about_asking(position, move, now_ms))
        else:
            yield Play(seat, move)

    def _ask(self, seat: Seat, bot: Seat, move: Move) -> Iterator[Response[Action]]:
        position, now_ms = self.position, self.surroundings.game_ms()
        if move.to not in position.way(move.pawn, move.direction).stops:  # a pull names no space
            move = to_the_next_turn(position, move.pawn, move.direction)
        if reason := why_not_move(position, bot, move):
            yield Objection(reason)
        elif loses_time(position, move, now_ms):
            yield Objection(prompts.about_asking(position, move, now_ms, is_own=False))
        else:
            yield Play(seat, Choose(move.pawn, move))
            yield Changed(bot, Command(move.direction))
            yield Remark(prompts.please(self.frame.names[bot], move.direction))

    def _is_kept_from(self, seat: Seat, move: Move) -> bool:
        lit = self.lit
        is_anothers = lit and lit.pawn == move.pawn and self.position.holder(lit.direction) != seat
        return bool(is_anothers) and self.next_step.is_kept(self.surroundings.game_ms())
