"""Finds what no real game could have led to, in a state that was read from a file."""

from collections.abc import Iterator

from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.gnomes_at_night.rules.lesson import LESSON_BOARD, LESSON_CARDS
from boardgames_gui.games.gnomes_at_night.rules.maze import board_problems
from boardgames_gui.games.gnomes_at_night.rules.moves import PointAt
from boardgames_gui.games.gnomes_at_night.rules.pieces import LESSON, TREASURES
from boardgames_gui.games.gnomes_at_night.rules.state import Content, State


def state_problems(state: State, setup: Setup[Content]) -> list[Message]:
    if state.content != setup.content:
        return [Message("its boards and options are not those of the set-up")]
    variant = state.content.variant
    if {name == LESSON for name in (state.content.first, state.picked, *state.played)} != {
        variant.lesson
    } or (variant.lesson and not (variant.untimed and state.board == LESSON_BOARD)):
        return [Message("the lesson and its board do not go together")]
    boards = state.content.boards if variant.lesson else (state.board, *state.content.boards)
    return [problem for board in boards for problem in board_problems(board)] or list(
        _problems(state, setup.players)
    )


def _has_its_cards(state: State) -> bool:
    variant, dealt = state.content.variant, [*state.home, *state.found, *state.cards]
    if not variant.untimed:
        return state.phase != "play" or sorted(dealt) == sorted(TREASURES)
    deck = LESSON_CARDS if variant.lesson else TREASURES
    return (
        len(set(dealt)) == len(dealt) == variant.cards * len(state.played)
        and set(dealt) <= set(deck)
        and len(state.home) == variant.cards * max(0, len(state.played) - 1)
        and (state.phase == "play" or not state.cards)
    )


def _problems(state: State, players: int) -> Iterator[Message]:
    playing, variant = state.phase == "play", state.content.variant
    if len(state.sides) != players or abs(2 * sum(state.sides) - players) > 1:
        yield counted(
            "{count} player does not sit like that", "{count} players do not sit like that", players
        )
    if (
        max([*state.ready, *(heard.seat for heard in state.heard), state.last.seat if state.last else 0])
        >= players
    ):
        yield Message("it names a seat where nobody sits")
    pointed = [heard.signal.cell for heard in state.heard if isinstance(heard.signal, PointAt)]
    reachable = state.board.hand_overs(0).keys()
    on_route = {state.at, *(cell for leg in state.legs for cell in leg.cells)}
    if not on_route <= reachable or max([0, *pointed, *(h.cell for h in state.heard)]) >= state.board.size**2:
        yield Message("it names a cell that is not on the board")
    if not all(leg.cells for leg in state.legs) or (playing and not state.legs):
        yield Message("the route taken is missing")
    if (playing and not state.cards) or not _has_its_cards(state):
        yield Message("treasure cards have been lost or added")
    if playing and len(state.legs) != len(state.found) + 1:
        yield Message("the route taken does not fit the treasures found")
    finished = len(state.scores) == variant.rounds
    if len(state.played) != len(state.scores) + playing or finished != (state.phase == "over"):
        yield Message("the scores do not fit the round")
    if state.phase == "ready" and len(set(state.ready)) == players:
        yield Message("everyone is ready, but the round has not begun")
    left = None if state.sand_ends_ms is None else state.sand_ends_ms - state.now_ms
    if (left is not None) != (playing and variant.has_sand) or (
        left is not None and not 0 < left <= variant.sand_ms
    ):
        yield Message("the sand timer is wrong")
