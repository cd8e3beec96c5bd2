"""Finds what no real game could have led to, in a state from a file or a view from another machine."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.rules.board_checks import board_problems, mission_problems
from boardgames_gui.games.magic_maze_kids.rules.names import NAMES
from boardgames_gui.games.magic_maze_kids.rules.opening import fair_deals
from boardgames_gui.games.magic_maze_kids.rules.state import Content, Position, State


def position_problems(position: Position, chosen: Sequence[int | None], players: int) -> Iterator[Message]:
    if problems := board_problems(position.board):
        yield from problems
        return
    pawns, last = position.forest.pawns, position.last
    if len(position.at) != len(pawns) or len(set(position.at)) != len(pawns):
        yield Message("the board's {pawns} pawns each need a space of their own", pawns=len(pawns))
    for figure, cell in zip(pawns, position.at, strict=False):
        if cell not in figure.area:
            yield Message("{pawn} cannot stand on cell {cell}", pawn=NAMES[figure.kind], cell=cell)
    if position.hands not in fair_deals(players) or len(chosen) != players:
        yield Message("the tiles are not shared properly among {players} players", players=players)
    if any((pawn or 0) >= len(pawns) for pawn in (*chosen, position.lead, last.pawn if last else None)):
        yield Message("it names a pawn that is not on the board")
    if any(seat >= players for seat in (*position.ready, last.seat if last else 0)):
        yield Message("it names a seat where nobody sits")
    if len(position.done) != len(position.card):
        yield Message("the card and its tokens do not match")
    yield from mission_problems(position.card, position.forest)


def state_problems(state: State, setup: Setup[Content]) -> list[Message]:
    position, content = state.position, setup.content
    if (position.board, position.challenges) != (content.board, content.challenges):
        return [Message("its board and challenges are not those of the set-up")]
    problems = list(position_problems(position, state.chosen, setup.players))
    return problems or list(_progress_problems(state, content))


def _progress_problems(state: State, content: Content) -> Iterator[Message]:
    position, board = state.position, content.board
    yield from mission_problems((mission for card in content.deck for mission in card), board.forest)
    dealt = [*content.deck, *([board.missions] if board.missions else [])]
    if Counter([*state.stack, *state.box, *([position.card] if position.card else [])]) != Counter(dealt):
        yield Message("cards have been lost or added")
    if not all(dealt) or bool(board.deck) != (0 < content.stacked <= len(content.deck)):
        yield Message("the deck does not fit the board")
    if position.phase == "ready" and len(set(position.ready)) == len(position.hands):
        yield Message("everyone is ready, but play has not begun")
    waiting = {"ready": state.stack, "play": position.open_missions}.get(position.phase, True)
    if not waiting and not board.won_by_flips:
        yield Message("there is no mission to do")
    if position.phase == "play" and board.timed != (position.sand_ends_ms is not None):
        yield Message("the sand must run exactly when the board is timed")
    ends = position.sand_ends_ms
    if (
        position.phase == "play"
        and ends is not None
        and not 0 < ends - state.now_ms <= content.challenges.sand_ms
    ):
        yield Message("the timer holds more sand than it can, or none")
