"""Everything that the app needs to know of Magic Maze Kids."""

from functools import partial
from typing import Any

from boardgames_gui.core.controls import Controller
from boardgames_gui.core.game import FileKind, Game, GamePage, Types
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magic_maze_kids import content, options
from boardgames_gui.games.magic_maze_kids.bot import MazeBot, Planner
from boardgames_gui.games.magic_maze_kids.controls import KEYS
from boardgames_gui.games.magic_maze_kids.rules.board import Board, Decks
from boardgames_gui.games.magic_maze_kids.rules.contract import MagicMazeKids
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Event
from boardgames_gui.games.magic_maze_kids.rules.state import Content, State
from boardgames_gui.games.magic_maze_kids.rules.view import View, predict
from boardgames_gui.games.magic_maze_kids.words import MazeWords


def _scene(props: Any) -> Any:
    from boardgames_gui.games.magic_maze_kids.scene.board import MazeScene

    return MazeScene(props)


def _trail(shell: Any) -> Any:
    from boardgames_gui.games.magic_maze_kids.trail import TrailPage

    return TrailPage(GAME.id, shell)


GAME = Game(
    id="magic-maze-kids",
    title=Message("Magic Maze Kids"),
    players=(1, 4),
    real_time=True,
    takes_turns=lambda options: False,
    rules=MagicMazeKids(),
    types=Types(content=Content, state=State, action=Action, view=View, event=Event),
    state_version=1,
    words=MazeWords(),
    bot=MazeBot,
    controller=Controller,
    scene=_scene,
    options=options.OPTIONS,
    prepare=options.prepare,
    adviser=lambda seat: Planner(),
    predict=predict,
    sequel=options.sequel,
    pages=(GamePage("The trail", "common/star", _trail),),
    files=(
        FileKind(
            content.BOARD.name,
            content.SUFFIX,
            "Boards",
            "maze-boards",
            content.read_board,
            partial(content.BOARD.unknown_keys, kind=Board),
        ),
        FileKind(
            content.CARDS.name,
            ".json",
            "Mission cards",
            "maze-boards",
            content.read_decks,
            partial(content.CARDS.unknown_keys, kind=Decks),
        ),
    ),
    keys=KEYS,
)
