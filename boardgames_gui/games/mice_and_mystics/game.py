"""Everything that the app needs to know of Mice and Mystics."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from boardgames_gui.core.game import FileKind, Game, GamePage, KitFile, Types
from boardgames_gui.core.saga import Saga
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.showcase import Showcase
from boardgames_gui.games.mice_and_mystics import campaign, options, showcase
from boardgames_gui.games.mice_and_mystics.bot import MouseBot
from boardgames_gui.games.mice_and_mystics.content import files, warnings
from boardgames_gui.games.mice_and_mystics.controller import MiceController
from boardgames_gui.games.mice_and_mystics.horseshoe import HORSESHOE
from boardgames_gui.games.mice_and_mystics.keys import KEYS
from boardgames_gui.games.mice_and_mystics.old_shapes.saves import migrate
from boardgames_gui.games.mice_and_mystics.old_shapes.wire import MiceOldShapes
from boardgames_gui.games.mice_and_mystics.rules.contract import MiceAndMystics
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.moves import Action
from boardgames_gui.games.mice_and_mystics.rules.state import Campaign, Content, State
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.shelf import Shelf
from boardgames_gui.games.mice_and_mystics.stickers import HIGHLIGHTS
from boardgames_gui.games.mice_and_mystics.words import MiceWords

if TYPE_CHECKING:
    from boardgames_gui.games.mice_and_mystics.phone.scene import PhoneScene
    from boardgames_gui.games.mice_and_mystics.scene.board import MiceScene
    from boardgames_gui.stage.page import Page, Shell
    from boardgames_gui.stage.props import Props
    from boardgames_gui.stage.sketching import Drawing, Subject


def _scene(props: "Props", controller: MiceController) -> "MiceScene":
    from boardgames_gui.games.mice_and_mystics.scene.board import MiceScene

    return MiceScene(props, controller)


def _phone_scene(props: "Props", controller: MiceController) -> "PhoneScene":
    from boardgames_gui.games.mice_and_mystics.phone.scene import PhoneScene

    return PhoneScene(props, controller)


def _storybook(shell: "Shell", path: Path | None = None) -> "Page":
    from boardgames_gui.games.mice_and_mystics.storybook.page import StorybookPage

    return StorybookPage(shell, path)


def _one_chapter(shell: "Shell") -> "Page":
    from boardgames_gui.games.mice_and_mystics.one_chapter import OneChapterPage

    return OneChapterPage(shell)


def _kit() -> Iterable[KitFile]:
    from boardgames_gui.games.mice_and_mystics.kit.files import kit_files

    return kit_files()


def _draw(subject: "Subject") -> "Drawing | None":
    from boardgames_gui.games.mice_and_mystics.sketch import draw

    return draw(subject)


GAME: Game[Content, State, Action, View, Event] = Game(
    id=options.GAME_ID,
    title=Message("Mice and Mystics"),
    players=(1, 4),
    real_time=False,
    takes_turns=lambda options: True,
    rules=MiceAndMystics(),
    types=Types(content=Content, state=State, action=Action, view=View, event=Event),
    state_version=4,
    shown_version=2,
    words=MiceWords(),
    bot=MouseBot,
    companion=MouseBot,
    controller=MiceController,
    scene=_scene,
    phone_scene=_phone_scene,
    options=options.OPTIONS,
    prepare=options.prepare,
    sequel=options.sequel,
    another_try=Message("Try again"),
    afresh=options.afresh,
    saga=Saga("campaign", Shelf, lambda story: bool(campaign.new_id(story)), campaign.commence),
    conclude=campaign.conclude,
    needs=options.needs,
    migrate=migrate,
    old_shapes=MiceOldShapes(),
    looking_on=lambda view: replace(view, legal=()),
    standing_part=("table", "book"),
    pages=(
        GamePage(Message("Storybook"), "mice_and_mystics/storybook", _storybook),
        GamePage(Message("One chapter"), "mice_and_mystics/page", _one_chapter),
    ),
    files=(
        FileKind(
            campaign.CAMPAIGN.name,
            campaign.SUFFIX,
            Message("Campaigns"),
            campaign.FOLDER,
            campaign.check_campaign,
            partial(campaign.CAMPAIGN.unknown_keys, kind=Campaign),
            _storybook,
        ),
        FileKind(
            files.CHAPTER.name,
            files.CHAPTER_SUFFIX,
            Message("Chapters"),
            showcase.OWN_FOLDER,
            files.check_chapter,
            warnings.about_chapter,
        ),
        FileKind(files.TILE.name, ".json", Message("Tiles"), "tiles", files.check_tile, warnings.about_tile),
        FileKind(files.CARDS.name, ".json", Message("Cards"), "cards", files.check_book, warnings.about_book),
    ),
    kit=_kit,
    keys=KEYS,
    little=HORSESHOE,
    highlights=HIGHLIGHTS,
    sketch=showcase.sketch,
    showcase=Showcase("chapter", showcase.stops, _draw, _storybook),
)
