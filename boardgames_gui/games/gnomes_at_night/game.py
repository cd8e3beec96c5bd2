"""Everything that the app needs to know of Gnomes at Night."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames_gui.core.errors import BadOption
from boardgames_gui.core.features import YOUNG_RULES
from boardgames_gui.core.game import FileKind, Game, GamePage, Types
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.showcase import Showcase
from boardgames_gui.games.gnomes_at_night.boards import BOARD, read_board, shipped_boards
from boardgames_gui.games.gnomes_at_night.bot import GnomeBot
from boardgames_gui.games.gnomes_at_night.companion import Companion
from boardgames_gui.games.gnomes_at_night.controller import GnomeController
from boardgames_gui.games.gnomes_at_night.keys import KEYS
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.contract import GnomesAtNight
from boardgames_gui.games.gnomes_at_night.rules.maze import Board
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, Event
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES, LESSON, NO_SAND, SANDS
from boardgames_gui.games.gnomes_at_night.rules.rounds import PRACTICE_IS_ON_A
from boardgames_gui.games.gnomes_at_night.rules.state import Content, State, Variant
from boardgames_gui.games.gnomes_at_night.rules.view import View, predict
from boardgames_gui.games.gnomes_at_night.sequel import sequel
from boardgames_gui.games.gnomes_at_night.stickers import HIGHLIGHTS
from boardgames_gui.games.gnomes_at_night.tips import FIREFLIES
from boardgames_gui.games.gnomes_at_night.titles import board_title
from boardgames_gui.games.gnomes_at_night.words import GnomeWords

if TYPE_CHECKING:
    from boardgames_gui.games.gnomes_at_night.scene.board import GnomeScene
    from boardgames_gui.games.gnomes_at_night.scene.phone import GnomePhoneScene
    from boardgames_gui.stage.page import Page, Shell
    from boardgames_gui.stage.props import Props
    from boardgames_gui.stage.sketching import Drawing, Subject

_BOARDS = (LESSON, *BOARD_NAMES)
_IN_THE_LESSON = {"sand": NO_SAND, "mirror": False, "unbreakable": True}  # whatever was asked for

OPTIONS = (
    Option(
        "board",
        Message("Board"),
        Message("Start with the lesson, and work up from A to D"),
        "A",
        _BOARDS,
        picture("board"),
        titles={name: board_title(name) for name in _BOARDS},
    ),
    Option(
        "sand",
        Message("Sand"),
        Message("How long a round lasts: more sand, or no timer, for small children"),
        SANDS[0],
        (*SANDS, NO_SAND),
        "common/hourglass",
        titles={
            150: Message("2½ minutes"),
            240: Message("4 minutes"),
            360: Message("6 minutes"),
            NO_SAND: Message("No timer"),
        },
        synonyms={"none": NO_SAND},
        up_front=True,
        pictures={
            **{sand: f"common/sand-{level}+common/hourglass" for level, sand in enumerate(SANDS, 1)},
            NO_SAND: picture("no-sand"),
        },
    ),
    Option(
        "mirror",
        Message("Mirror"),
        Message("My left is your right. Off is easier"),
        True,
        (False, True),
        picture("mirror"),
        up_front=True,
    ),
    Option.switch(
        "unbreakable", Message("Unbreakable magnets"), Message("The gnomes never fall off"), picture("magnet")
    ),
    Option(
        "practice",
        Message("Practice"),
        Message("One round on board A, with no timer"),
        False,
        (False, True),
        picture("practice"),
        in_set_up=False,
    ),
)


def _prepare(players: int, given: Mapping[str, Value]) -> Setup[Content]:
    # Each value is one of its option's choices, which a type cannot say.
    options: dict[str, Any] = {option.name: option.default for option in OPTIONS} | dict(given)
    if options["practice"] and options["board"] != "A":
        raise BadOption(PRACTICE_IS_ON_A)
    if lesson := options["board"] == LESSON:
        options |= _IN_THE_LESSON
    variant = Variant(
        options["mirror"],
        options["unbreakable"],
        options["practice"],
        sand_ms=(options["sand"] or SANDS[0]) * 1000,
        untimed=options["sand"] == NO_SAND and not options["practice"],
        lesson=lesson,
    )
    return Setup(players, options, Content(shipped_boards(), options["board"], variant))


def _scene(props: "Props", controller: GnomeController) -> "GnomeScene":
    from boardgames_gui.games.gnomes_at_night.scene.board import GnomeScene

    return GnomeScene(props, controller)


def _phone_scene(props: "Props", controller: GnomeController) -> "GnomePhoneScene":
    from boardgames_gui.games.gnomes_at_night.scene.phone import GnomePhoneScene

    return GnomePhoneScene(props, controller)


def _gallery(shell: "Shell") -> "Page":
    from boardgames_gui.games.gnomes_at_night.gallery import GalleryPage

    return GalleryPage(GAME, shell)


def _draw(subject: "Subject") -> "Drawing | None":
    from boardgames_gui.games.gnomes_at_night.sketch import draw

    return draw(subject)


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
    companion=Companion,
    controller=GnomeController,
    scene=_scene,
    options=OPTIONS,
    prepare=_prepare,
    phone_scene=_phone_scene,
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
    little=FIREFLIES,
    highlights=HIGHLIGHTS,
    showcase=Showcase("board", lambda players, options: _BOARDS, _draw),
    first_game={"board": LESSON},
    needs=lambda setup: (YOUNG_RULES,) if setup.content.variant.untimed else (),
    sequel=sequel,
)
