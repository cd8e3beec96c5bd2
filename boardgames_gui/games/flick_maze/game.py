"""Everything that the app needs to know of Flick Maze."""

from pathlib import Path
from typing import Any

from boardgames_gui.core.controls import Controller
from boardgames_gui.core.game import FileKind, Game, GamePage, Types
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze import booklet, options
from boardgames_gui.games.flick_maze.bot import Adviser, FlickBot
from boardgames_gui.games.flick_maze.controls import KEYS
from boardgames_gui.games.flick_maze.report import read_report
from boardgames_gui.games.flick_maze.rules.contract import FlickMaze
from boardgames_gui.games.flick_maze.rules.moves import Action, Event
from boardgames_gui.games.flick_maze.rules.state import Content, State
from boardgames_gui.games.flick_maze.rules.view import View, predict
from boardgames_gui.games.flick_maze.track.file import SUFFIX, TRACK, track_warnings
from boardgames_gui.games.flick_maze.words import FlickWords


def _scene(props: Any) -> Any:
    from boardgames_gui.games.flick_maze.scene.board import FlickScene

    return FlickScene(props)


def _picker(shell: Any) -> Any:
    from boardgames_gui.games.flick_maze.picker import PickerPage

    return PickerPage(shell)


def _editor(shell: Any, path: Path | None) -> Any:
    from boardgames_gui.games.flick_maze.editor.page import EditorPage

    return EditorPage(shell, path)


GAME = Game(
    id=options.GAME_ID,
    title=Message("Flick Maze"),
    players=(1, 4),
    real_time=True,
    takes_turns=lambda options: options.get("mode") == "turns",
    rules=FlickMaze(),
    types=Types(content=Content, state=State, action=Action, view=View, event=Event),
    state_version=1,
    words=FlickWords(),
    bot=FlickBot,
    controller=Controller,
    scene=_scene,
    options=options.OPTIONS,
    prepare=options.prepare,
    adviser=Adviser,
    predict=predict,
    pages=(GamePage("Pick a track", "flick_maze/track", _picker),),
    files=(
        FileKind(
            TRACK.name,
            SUFFIX,
            "Tracks",
            booklet.OWN_FOLDER,
            read_report,
            track_warnings,
            _editor,
            lambda report: report.faults,
        ),
    ),
    keys=KEYS,
)
