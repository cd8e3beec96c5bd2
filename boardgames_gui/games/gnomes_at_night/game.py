"""Everything that the app needs to know of Gnomes at Night."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

from boardgames_gui.core.controls import Controller
from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.files import Format
from boardgames_gui.core.game import FileKind, Game, GamePage, Types
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.paths import resources
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.bot import GnomeBot
from boardgames_gui.games.gnomes_at_night.controls import KEYS
from boardgames_gui.games.gnomes_at_night.rules.contract import GnomesAtNight
from boardgames_gui.games.gnomes_at_night.rules.maze import Board, board_problems
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, Event
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES, board_title
from boardgames_gui.games.gnomes_at_night.rules.state import Content, State, Ways
from boardgames_gui.games.gnomes_at_night.rules.view import View, predict
from boardgames_gui.games.gnomes_at_night.words import GnomeWords

BOARD = Format("gnomes-board", 1, "a Gnomes at Night board")
_ART = "gnomes_at_night"
_SANDS = (150, 240, 360)

OPTIONS = (
    Option(
        "board",
        "Board",
        "Start with A, and work up to D",
        "A",
        BOARD_NAMES,
        f"{_ART}/board",
        titles={name: board_title(name) for name in BOARD_NAMES},
    ),
    Option(
        "sand",
        "Sand",
        "Seconds in a round: more for small children",
        _SANDS[0],
        _SANDS,
        "common/hourglass",
        titles={150: "2½ minutes", 240: "4 minutes", 360: "6 minutes"},
    ),
    Option("mirror", "Mirror", "My left is your right. Off is easier", True, (False, True), f"{_ART}/mirror"),
    Option.switch("unbreakable", "Unbreakable magnets", "The gnomes never fall off", f"{_ART}/magnet"),
    Option.switch("practice", "Practice", "Board A, with no timer", f"{_ART}/practice"),
)


def read_board(path: Path) -> Board:
    """Raises BadFile, with every problem."""
    board = BOARD.read(path, Board)
    if problems := board_problems(board):
        raise BadFile(path, problems)
    return board


@cache
def shipped_boards() -> tuple[Board, ...]:
    return tuple(read_board(resources() / _ART / "boards" / f"{name}.json") for name in "ABCD")


def _prepare(players: int, given: Mapping[str, Value]) -> Setup[Content]:
    options: dict[str, Any] = {option.name: option.default for option in OPTIONS} | dict(given)
    if options["practice"] and options["board"] != "A":
        raise BadOption("Practice is always on board A.")
    ways = Ways(options["mirror"], options["unbreakable"], options["practice"], options["sand"] * 1000)
    return Setup(players, options, Content(shipped_boards(), options["board"], ways))


def _scene(props: Any) -> Any:
    from boardgames_gui.games.gnomes_at_night.scene.board import GnomeScene

    return GnomeScene(props)


def _gallery(shell: Any) -> Any:
    from boardgames_gui.games.gnomes_at_night.gallery import GalleryPage

    return GalleryPage(GAME, shell)


GAME = Game(
    id="gnomes-at-night",
    title=Message("Gnomes at Night"),
    players=(2, 4),
    real_time=True,
    takes_turns=lambda options: False,
    rules=GnomesAtNight(),
    types=Types(content=Content, state=State, action=Action, view=View, event=Event),
    state_version=1,
    words=GnomeWords(),
    bot=GnomeBot,
    controller=Controller,
    scene=_scene,
    options=OPTIONS,
    prepare=_prepare,
    predict=predict,
    pages=(GamePage("Treasures", f"{_ART}/gallery", _gallery),),
    files=(
        FileKind(
            BOARD.name, ".json", "Boards", "gnome-boards", read_board, partial(BOARD.unknown_keys, kind=Board)
        ),
    ),
    keys=KEYS,
)
