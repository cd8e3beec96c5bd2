"""What a seat sees: the whole position, but only the top card of the stack."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.ready import not_ready
from boardgames_gui.core.rules import MAX_SEATS, Header, Millis, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Choose, Move, Place
from boardgames_gui.games.magic_maze_kids.rules.moving import leap_of, why_not_move
from boardgames_gui.games.magic_maze_kids.rules.opening import why_not_place
from boardgames_gui.games.magic_maze_kids.rules.pieces import Pawn
from boardgames_gui.games.magic_maze_kids.rules.soundness import position_problems
from boardgames_gui.games.magic_maze_kids.rules.state import LastMove, Meant, Position, State


class View(Struct, frozen=True):
    header: Header
    position: Position
    chosen: Annotated[tuple[Pawn | None, ...], Meta(max_length=MAX_SEATS)]  # None where it would be pointing
    cards_below: Annotated[int, Meta(ge=0, le=100)]
    ended_ms: Millis | None  # where the sand stopped
    meant: Meant = ()

    def problems(self, players: int) -> Iterator[Message]:
        yield from position_problems(self.position, self.chosen, players)


def view_for(state: State, seat: Seat | None) -> View:
    position, talk = state.position, state.position.challenges.talk
    players, playing = len(position.hands), position.phase == "play"
    waiting_on = {"ready": not_ready(position.ready, players), "play": range(players)}.get(position.phase, ())
    may_talk = not playing or talk == "free" or (talk != "no-planning" and position.talk_window)
    may_point = may_talk or talk == "silence"
    over = position.phase in ("won", "lost")
    return View(
        header=Header(tuple(waiting_on), seat is not None and not over, may_talk, may_point),
        position=position,
        chosen=tuple(pawn if may_point or other == seat else None for other, pawn in enumerate(state.chosen)),
        cards_below=len(state.stack),
        ended_ms=state.now_ms if over else None,
        meant=state.meant if may_point else (),
    )


def predict(view: View, seat: Seat, action: Action) -> View:
    """Only the pawn moves. Whatever that sets off waits for the host's word."""
    position = view.position
    if not isinstance(action, Move | Place | Choose):
        return view
    if isinstance(action, Move) and position.phase == "play" and not why_not_move(position, seat, action):
        last = LastMove(seat, action.pawn, action.direction, leap_of(position, action))
        position = replace(position, at=position.with_pawn(action.pawn, action.to), last=last)
    elif isinstance(action, Place) and position.phase == "ready" and not why_not_place(position, action):
        position = replace(position, at=position.with_pawn(action.pawn, action.cell))
    return replace(
        view, position=position, chosen=(*view.chosen[:seat], action.pawn, *view.chosen[seat + 1 :])
    )
