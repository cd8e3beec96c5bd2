"""Everything that the app needs to know of Flick Maze."""

from pathlib import Path
from typing import TYPE_CHECKING

from boardgames_gui.core.game import FileKind, Game, GamePage, Types
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.showcase import Showcase
from boardgames_gui.games.flick_maze import booklet, options, showcase
from boardgames_gui.games.flick_maze.aiming_aid import AIMING_AID
from boardgames_gui.games.flick_maze.bot import Adviser, FlickBot
from boardgames_gui.games.flick_maze.companion import Companion
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.cup_controller import CupController
from boardgames_gui.games.flick_maze.cups.file import CUP, cup_warnings
from boardgames_gui.games.flick_maze.cups.file import SUFFIX as CUP_SUFFIX
from boardgames_gui.games.flick_maze.cups.report import read_cup_report
from boardgames_gui.games.flick_maze.cups.shelf import OWN_CUPS
from boardgames_gui.games.flick_maze.fairy import FAIRY
from boardgames_gui.games.flick_maze.gifts import GIFTS
from boardgames_gui.games.flick_maze.keys import KEYS
from boardgames_gui.games.flick_maze.notebook import NOTEBOOK, notebook_warnings, read_notebook
from boardgames_gui.games.flick_maze.report import read_report
from boardgames_gui.games.flick_maze.rules.contract import FlickMaze
from boardgames_gui.games.flick_maze.rules.moves import Action, Event
from boardgames_gui.games.flick_maze.rules.state import Content, State
from boardgames_gui.games.flick_maze.rules.view import View, predict
from boardgames_gui.games.flick_maze.sequel import sequel
from boardgames_gui.games.flick_maze.stickers import HIGHLIGHTS
from boardgames_gui.games.flick_maze.track.file import SUFFIX, TRACK, track_warnings
from boardgames_gui.games.flick_maze.words import FlickWords

if TYPE_CHECKING:
    from boardgames_gui.games.flick_maze.phone.scene import PhoneScene
    from boardgames_gui.games.flick_maze.scene.board import FlickScene
    from boardgames_gui.stage.page import Page, Shell
    from boardgames_gui.stage.props import Props
    from boardgames_gui.stage.sketching import Drawing, Subject


def _scene(props: "Props", controller: FlickController) -> "FlickScene":
    from boardgames_gui.games.flick_maze.scene.cup_board import CupScene

    return CupScene(props, controller)


def _phone_scene(props: "Props", controller: FlickController) -> "PhoneScene":
    from boardgames_gui.games.flick_maze.phone.scene import PhoneScene

    return PhoneScene(props, controller)


def _picker(shell: "Shell") -> "Page":
    from boardgames_gui.games.flick_maze.picker import PickerPage

    return PickerPage(shell)


def _editor(shell: "Shell", path: Path | None) -> "Page":
    from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage
    from boardgames_gui.games.flick_maze.editor.page import EditorPage

    return EditorPage(shell, MyTracksPage, path)


def _cups(shell: "Shell") -> "Page":
    from boardgames_gui.games.flick_maze.cup_pages.cabinet import CupsPage

    return CupsPage(shell)


def _cup_maker(shell: "Shell", path: Path | None) -> "Page":
    from boardgames_gui.games.flick_maze.cup_pages.maker import CupMakerPage

    return CupMakerPage(shell, path)


def _draw(subject: "Subject") -> "Drawing | None":
    from boardgames_gui.games.flick_maze.sketch import draw

    return draw(subject)


GAME: Game[Content, State, Action, View, Event] = Game(
    id=options.GAME_ID,
    title=Message("Flick Maze"),
    players=(1, 4),
    real_time=True,
    has_rivals=lambda options: True,
    takes_turns=lambda options: options.get("mode") == "turns",
    rules=FlickMaze(),
    types=Types(content=Content, state=State, action=Action, view=View, event=Event),
    state_version=1,
    words=FlickWords(),
    bot=FlickBot,
    controller=CupController,
    scene=_scene,
    options=options.OPTIONS,
    prepare=options.prepare,
    adviser=Adviser,
    companion=Companion,
    phone_scene=_phone_scene,
    predict=predict,
    pages=(
        GamePage(Message("Pick a track"), "flick_maze/track", _picker),
        GamePage(Message("Cups"), "flick_maze/cups", _cups),
    ),
    files=(
        FileKind(
            TRACK.name,
            SUFFIX,
            Message("Tracks"),
            booklet.OWN_FOLDER,
            read_report,
            track_warnings,
            _editor,
            lambda report: report.faults,
            "flick_maze/editor",
        ),
        FileKind(
            CUP.name,
            CUP_SUFFIX,
            Message("Cups"),
            OWN_CUPS,
            read_cup_report,
            cup_warnings,
            _cup_maker,
            lambda report: report.faults,
            "flick_maze/cups",
        ),
        FileKind(NOTEBOOK.name, ".json", Message("Best shots"), "", read_notebook, notebook_warnings),
    ),
    keys=KEYS,
    preferences=(AIMING_AID,),
    little=FAIRY,
    highlights=HIGHLIGHTS,
    sketch=showcase.sketch,
    showcase=Showcase("track", showcase.stops, _draw, _picker, "cup", _cups),
    sequel=sequel,
    afresh=options.afresh,
    gifts=GIFTS,
    needs=options.needs,
)
