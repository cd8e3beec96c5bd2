"""Everything that the app needs to know of Magic Maze Kids."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from boardgames_gui.core.features import YOUNG_RULES
from boardgames_gui.core.game import FileKind, Game, GamePage, Types
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.showcase import Showcase
from boardgames_gui.games.magic_maze_kids import content, options
from boardgames_gui.games.magic_maze_kids.bot import MazeBot
from boardgames_gui.games.magic_maze_kids.companion import Companion
from boardgames_gui.games.magic_maze_kids.controller import MazeController
from boardgames_gui.games.magic_maze_kids.fireflies import FIREFLIES
from boardgames_gui.games.magic_maze_kids.growing.contract import WithNewForests, level_of, work_ahead
from boardgames_gui.games.magic_maze_kids.keys import KEYS
from boardgames_gui.games.magic_maze_kids.rules.board import Board, Decks
from boardgames_gui.games.magic_maze_kids.rules.moves import Action, Event
from boardgames_gui.games.magic_maze_kids.rules.state import Content, State
from boardgames_gui.games.magic_maze_kids.rules.view import View, predict
from boardgames_gui.games.magic_maze_kids.stickers import HIGHLIGHTS
from boardgames_gui.games.magic_maze_kids.words import MazeWords

if TYPE_CHECKING:
    from boardgames_gui.games.magic_maze_kids.phone.scene import MazePhoneScene
    from boardgames_gui.games.magic_maze_kids.scene.board import MazeScene
    from boardgames_gui.stage.page import Page, Shell
    from boardgames_gui.stage.props import Props
    from boardgames_gui.stage.sketching import Drawing, Subject


def _sketch(setup: Setup[Content]) -> str:
    """A new forest has none, since it is a surprise."""
    return "" if level_of(setup) else msgspec.json.encode(replace(setup.content.board, lesson=None)).decode()


def _scene(props: "Props", controller: MazeController) -> "MazeScene":
    from boardgames_gui.games.magic_maze_kids.scene.board import MazeScene

    return MazeScene(props, controller)


def _phone_scene(props: "Props", controller: MazeController) -> "MazePhoneScene":
    from boardgames_gui.games.magic_maze_kids.phone.scene import MazePhoneScene

    return MazePhoneScene(props, controller)


def _trail(shell: "Shell") -> "Page":
    from boardgames_gui.games.magic_maze_kids.trail import TrailPage

    return TrailPage(shell)


def _story(shell: "Shell", then: Callable[[], object] | None = None) -> "Page":
    from boardgames_gui.games.magic_maze_kids.story.book import StoryPage

    return StoryPage(shell, then)


def _draw(subject: "Subject") -> "Drawing | None":
    from boardgames_gui.games.magic_maze_kids.sketch import draw

    return draw(subject)


GAME: Game[Content, State, Action, View, Event] = Game(
    id=options.GAME_ID,
    title=Message("Magic Maze Kids"),
    players=(1, 4),
    real_time=True,
    takes_turns=lambda options: False,
    rules=WithNewForests(),
    types=Types(content=Content, state=State, action=Action, view=View, event=Event),
    state_version=1,
    words=MazeWords(),
    bot=MazeBot,
    controller=MazeController,
    scene=_scene,
    options=options.OPTIONS,
    prepare=options.prepare,
    companion=Companion,
    little=FIREFLIES,
    first_game={"board": content.TUTORIALS[0]},
    phone_scene=_phone_scene,
    predict=predict,
    work_ahead=work_ahead,
    sequel=options.sequel,
    needs=lambda setup: (YOUNG_RULES,) if level_of(setup) else (),
    prologue=_story,
    pages=(
        GamePage(Message("Story"), "magic_maze_kids/story", _story),
        GamePage(Message("The trail"), "common/star", _trail),
    ),
    files=(
        FileKind(
            content.BOARD.name,
            content.SUFFIX,
            Message("Boards"),
            "maze-boards",
            content.read_board,
            partial(content.BOARD.unknown_keys, kind=Board),
        ),
        FileKind(
            content.CARDS.name,
            ".json",
            Message("Mission cards"),
            "maze-boards",
            content.read_decks,
            partial(content.CARDS.unknown_keys, kind=Decks),
        ),
    ),
    keys=KEYS,
    highlights=HIGHLIGHTS,
    sketch=_sketch,
    showcase=Showcase(
        "board", lambda players, given: [*content.STOPS, *GAME.files[0].own_files()], _draw, _trail
    ),
)
