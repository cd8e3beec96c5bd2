"""Finds what no real game could have led to, in a state from a file or a view from another machine."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames_gui.core.rules import Setup
from boardgames_gui.games.magic_maze_kids.rules.board_checks import board_problems, mission_problems
from boardgames_gui.games.magic_maze_kids.rules.opening import fair_deals
from boardgames_gui.games.magic_maze_kids.rules.pieces import name_of
from boardgames_gui.games.magic_maze_kids.rules.state import Content, Position, State


def position_problems(position: Position, chosen: Sequence[int | None], players: int) -> Iterator[str]:
    if problems := board_problems(position.board):
        yield from problems
        return
    pawns, last = position.forest.pawns, position.last
    if len(position.at) != len(pawns) or len(set(position.at)) != len(pawns):
        yield f"the board's {len(pawns)} pawns each need a space of their own"
    for figure, cell in zip(pawns, position.at, strict=False):
        if cell not in figure.area:
            yield f"{name_of(figure.kind)} cannot stand on cell {cell}"
    if position.hands not in fair_deals(players) or len(chosen) != players:
        yield f"the tiles are not shared properly among {players} players"
    if any((pawn or 0) >= len(pawns) for pawn in (*chosen, position.lead, last.pawn if last else None)):
        yield "it names a pawn that is not on the board"
    if any(seat >= players for seat in (*position.ready, last.seat if last else 0)):
        yield "it names a seat where nobody sits"
    if len(position.done) != len(position.card):
        yield "the card and its tokens do not match"
    yield from mission_problems(position.card, position.forest)


def state_problems(state: State, setup: Setup[Content]) -> list[str]:
    position, content = state.position, setup.content
    if (position.board, position.challenges) != (content.board, content.challenges):
        return ["its board and challenges are not those of the set-up"]
    problems = list(position_problems(position, state.chosen, setup.players))
    return problems or list(_progress_problems(state, content))


def _progress_problems(state: State, content: Content) -> Iterator[str]:
    position, board = state.position, content.board
    yield from mission_problems((mission for card in content.deck for mission in card), board.forest)
    dealt = [*content.deck, *([board.missions] if board.missions else [])]
    if Counter([*state.stack, *state.box, *([position.card] if position.card else [])]) != Counter(dealt):
        yield "cards have been lost or added"
    if not all(dealt) or bool(board.deck) != (0 < content.stacked <= len(content.deck)):
        yield "the deck does not fit the board"
    if position.phase == "ready" and len(set(position.ready)) == len(position.hands):
        yield "everyone is ready, but play has not begun"
    waiting = {"ready": state.stack, "play": position.open_missions}.get(position.phase, True)
    if not waiting and not board.won_by_flips:
        yield "there is no mission to do"
    if position.phase == "play" and board.timed != (position.sand_ends_ms is not None):
        yield "the sand must run exactly when the board is timed"
    ends = position.sand_ends_ms
    if (
        position.phase == "play"
        and ends is not None
        and not 0 < ends - state.now_ms <= content.challenges.sand_ms
    ):
        yield "the timer holds more sand than it can, or none"
