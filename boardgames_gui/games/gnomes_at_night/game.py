"""Everything that the app needs to know of Gnomes at Night."""

from collections.abc import Mapping
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.files import Format
from boardgames_gui.core.game import FileKind, Game, GamePage, Types
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.paths import resources
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.bot import GnomeBot
from boardgames_gui.games.gnomes_at_night.controller import GnomeController
from boardgames_gui.games.gnomes_at_night.keys import KEYS
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.contract import GnomesAtNight
from boardgames_gui.games.gnomes_at_night.rules.maze import Board, board_problems
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, Event
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES, SANDS
from boardgames_gui.games.gnomes_at_night.rules.rounds import PRACTICE_IS_ON_A
from boardgames_gui.games.gnomes_at_night.rules.state import Content, State, Variant
from boardgames_gui.games.gnomes_at_night.rules.view import View, predict
from boardgames_gui.games.gnomes_at_night.sequel import sequel
from boardgames_gui.games.gnomes_at_night.stickers import HIGHLIGHTS
from boardgames_gui.games.gnomes_at_night.words import GnomeWords, board_title

if TYPE_CHECKING:
    from boardgames_gui.games.gnomes_at_night.scene.board import GnomeScene
    from boardgames_gui.stage.page import Page, Shell
    from boardgames_gui.stage.props import Props

BOARD = Format("gnomes-board", 1, Message("a Gnomes at Night board"))

OPTIONS = (
    Option(
        "board",
        Message("Board"),
        Message("Start with A, and work up to D"),
        "A",
        BOARD_NAMES,
        picture("board"),
        titles={name: board_title(name) for name in BOARD_NAMES},
    ),
    Option(
        "sand",
        Message("Sand"),
        Message("Seconds in a round: more for small children"),
        SANDS[0],
        SANDS,
        "common/hourglass",
        titles={150: Message("2½ minutes"), 240: Message("4 minutes"), 360: Message("6 minutes")},
    ),
    Option(
        "mirror",
        Message("Mirror"),
        Message("My left is your right. Off is easier"),
        True,
        (False, True),
        picture("mirror"),
    ),
    Option.switch(
        "unbreakable", Message("Unbreakable magnets"), Message("The gnomes never fall off"), picture("magnet")
    ),
    Option.switch("practice", Message("Practice"), Message("Board A, with no timer"), picture("practice")),
)


def read_board(path: Path) -> Board:
    """Raises BadFile, with every problem."""
    board = BOARD.read(path, Board)
    if problems := board_problems(board):
        raise BadFile(path, problems)
    return board


@cache
def shipped_boards() -> tuple[Board, ...]:
    return tuple(read_board(resources() / "gnomes_at_night" / "boards" / f"{name}.json") for name in "ABCD")


def _prepare(players: int, given: Mapping[str, Value]) -> Setup[Content]:
    # Each value is one of its option's choices, which a type cannot say.
    options: dict[str, Any] = {option.name: option.default for option in OPTIONS} | dict(given)
    if options["practice"] and options["board"] != "A":
        raise BadOption(PRACTICE_IS_ON_A)
    variant = Variant(options["mirror"], options["unbreakable"], options["practice"], options["sand"] * 1000)
    return Setup(players, options, Content(shipped_boards(), options["board"], variant))


def _scene(props: "Props", controller: GnomeController) -> "GnomeScene":
    from boardgames_gui.games.gnomes_at_night.scene.board import GnomeScene

    return GnomeScene(props, controller)


def _gallery(shell: "Shell") -> "Page":
    from boardgames_gui.games.gnomes_at_night.gallery import GalleryPage

    return GalleryPage(GAME, shell)


GAME: Game[Content, State, Action, View, Event] = Game(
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
    controller=GnomeController,
    scene=_scene,
    options=OPTIONS,
    prepare=_prepare,
    predict=predict,
    pages=(GamePage(Message("Treasures"), picture("gallery"), _gallery),),
    files=(
        FileKind(
            BOARD.name,
            ".json",
            Message("Boards"),
            "gnome-boards",
            read_board,
            partial(BOARD.unknown_keys, kind=Board),
        ),
    ),
    keys=KEYS,
    highlights=HIGHLIGHTS,
    sequel=sequel,
)
