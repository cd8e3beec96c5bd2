"""What one side sees: its own face, the way that it sees it. Nobody sees the other until the game is over."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames_gui.core.ready import not_ready
from boardgames_gui.core.rules import Header, Millis, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.rules.fireflies import lit_for
from boardgames_gui.games.gnomes_at_night.rules.maze import Drawing, MazeFace, drawing_problems, read_face
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, Count, PointAt, Walk
from boardgames_gui.games.gnomes_at_night.rules.pieces import (
    MAX_SIZE,
    MIN_SIZE,
    BoardOrLesson,
    Cell,
    Treasure,
)
from boardgames_gui.games.gnomes_at_night.rules.state import (
    SIGNALS_KEPT,
    Heard,
    LastWalk,
    Phase,
    Route,
    Scores,
    Sides,
    State,
    Treasures,
    Variant,
)


class SeenLeg(Struct, frozen=True):
    treasure: Treasure
    taken: Route
    best: Route  # empty until the game is over


class View(Struct, frozen=True):
    header: Header
    variant: Variant = field(name="ways")
    sides: Sides
    phase: Phase
    picked: BoardOrLesson
    scores: Scores
    size: Annotated[int, Meta(ge=MIN_SIZE, le=MAX_SIZE)]
    mirrored: bool
    own: Drawing  # empty for a spectator, and between rounds
    other: Drawing  # empty until the game is over
    at: Cell
    card: Treasure | None
    found: Treasures
    heard: Annotated[tuple[Heard, ...], Meta(max_length=SIGNALS_KEPT)]
    last: LastWalk | None
    walks: Count
    pulls: Count
    sand_ends_ms: Millis | None
    legs: Annotated[tuple[SeenLeg, ...], Meta(max_length=12)]
    home: Treasures = ()  # found in the earlier rounds of an untimed game
    lit: Route = ()  # by a little one's fireflies

    @property
    def face(self) -> MazeFace:
        return read_face(self.own)

    @property
    def may_move(self) -> bool:
        """Whether this seat may walk and signal."""
        return self.phase == "play" and self.header.may_act

    @property
    def fresh_signal(self) -> Heard | None:
        """The latest, unless the gnomes have moved since."""
        return self.heard[-1] if self.heard and self.heard[-1].walks == self.walks else None

    def problems(self, players: int) -> Iterator[Message]:
        for rows in filter(None, (self.own, self.other)):
            if len(rows) // 2 == self.size:
                yield from drawing_problems(rows)
            else:
                yield Message("a face is the wrong size")
        seats = [*(heard.seat for heard in self.heard), self.last.seat if self.last else 0]
        pointed = [heard.signal.cell for heard in self.heard if isinstance(heard.signal, PointAt)]
        if (
            len(self.sides) != players
            or max(seats) >= players
            or max([self.at, *pointed, *self.lit]) >= self.size**2
        ):
            yield Message("it names a seat or a cell that is not there")
        if self.phase == "play" and not (self.card and (self.own or self.header.side is None)):
            yield Message("there is no card, or no maze")


def view_for(state: State, seat: Seat | None) -> View:
    side, board = None if seat is None else state.sides[seat], state.board
    playing, over = state.phase == "play", state.phase == "over"
    waiting_on = state.active if playing or over else not_ready(state.ready, len(state.sides))
    may_act = seat in waiting_on if playing else seat is not None and not over

    def drawing(face: int) -> Drawing:
        rows = (board.front, board.back)[face]
        return tuple(row[::-1] for row in rows) if state.is_mirrored(side) else rows

    def route(cells: Route) -> Route:
        return tuple(state.cell_for(side, cell) for cell in cells)

    def best(start: int, treasure: Treasure) -> Route:
        return route(board.shortest(start, board.treasures[treasure])) if over else ()

    last = state.last and replace(state.last, direction=state.direction_for(side, state.last.direction))
    return View(
        # Pointing is a signal here, since a place on the screen is a different cell to each side.
        header=Header(
            waiting_on, may_act, not playing or may_act, False, side is not None and not over, side
        ),
        variant=state.content.variant,
        sides=state.sides,
        phase=state.phase,
        picked=state.picked,
        scores=state.scores,
        size=board.size,
        mirrored=state.is_mirrored(side),
        own=drawing(side or 0) if over or (playing and side is not None) else (),
        other=drawing(1 - (side or 0)) if over else (),
        at=state.cell_for(side, state.at),
        card=state.cards[0] if playing else None,
        found=state.found,
        heard=tuple(
            replace(h, signal=state.signal_for(side, h.signal), cell=state.cell_for(side, h.cell))
            for h in state.heard
        ),
        last=last,
        walks=state.walks,
        pulls=state.pulls[side or 0],
        sand_ends_ms=state.sand_ends_ms,
        legs=tuple(
            SeenLeg(leg.treasure, route(leg.cells), best(leg.cells[0], leg.treasure))
            for leg in (() if playing else state.legs)
        ),
        home=state.home,
        lit=lit_for(state, seat),
    )


def predict(view: View, seat: Seat, action: Action) -> View:
    ours = view.phase == "play" and view.header.side == view.sides[seat] and seat in view.header.waiting_on
    if not isinstance(action, Walk) or not ours or action.seen != view.pulls:
        return view
    at = view.at
    for step in action.steps:
        if step not in view.face.exits[at]:
            return view
        at = view.face.exits[at][step]
    return replace(view, at=at, last=LastWalk(seat, action.steps[-1], action.at_ms))
