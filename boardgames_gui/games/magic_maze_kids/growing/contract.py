"""The rules, with a forest grown from the seed where the set-up asks for a new one.

Until then a set-up holds the shipped board of its level, so nobody sees the new one.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids.content import NEW_FORESTS
from boardgames_gui.games.magic_maze_kids.growing.grow import grow, grow_slowly
from boardgames_gui.games.magic_maze_kids.rules.board import Board
from boardgames_gui.games.magic_maze_kids.rules.contract import MagicMazeKids
from boardgames_gui.games.magic_maze_kids.rules.state import Content, State


def level_of(setup: Setup[Content]) -> str | None:
    """None unless it is a new forest."""
    return NEW_FORESTS.get(str(setup.options.get("board")))


def work_ahead(setup: Setup[Content]) -> Iterable[None]:
    level = level_of(setup)
    return grow_slowly(level, setup.seed) if level else ()


class WithNewForests(MagicMazeKids):
    def start(self, setup: Setup[Content]) -> State:
        level = level_of(setup)
        return super().start(_in_forest(setup, grow(level, setup.seed)) if level else setup)

    def problems(self, state: State, setup: Setup[Content]) -> Iterable[Message]:
        """A save keeps its forest, which is never grown again: a later release may grow another."""
        return super().problems(state, _in_forest(setup, state.position.board) if level_of(setup) else setup)


def _in_forest(setup: Setup[Content], grown: Board) -> Setup[Content]:
    board = replace(setup.content.board, name=grown.name, map=grown.map)
    return replace(setup, content=replace(setup.content, board=board))
