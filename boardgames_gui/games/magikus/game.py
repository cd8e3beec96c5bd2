"""Everything that the app needs to know of Magikus."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from boardgames_gui.core.game import FileKind, Game, Types, Veil
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.showcase import Showcase
from boardgames_gui.games.magikus.bot import MagikusBot
from boardgames_gui.games.magikus.companion import Companion
from boardgames_gui.games.magikus.controller import MagikusController
from boardgames_gui.games.magikus.keys import CHANCES, KEYS
from boardgames_gui.games.magikus.levels import RACE, sequel
from boardgames_gui.games.magikus.options import LITTLE_HELP, OPTIONS, needs, prepare
from boardgames_gui.games.magikus.rules import house, house_files
from boardgames_gui.games.magikus.rules.contract import Magikus
from boardgames_gui.games.magikus.rules.moves import Action, Event, RecipeChosen
from boardgames_gui.games.magikus.rules.state import State
from boardgames_gui.games.magikus.rules.view import View, veiled
from boardgames_gui.games.magikus.stickers import HIGHLIGHTS
from boardgames_gui.games.magikus.words import MagikusWords

if TYPE_CHECKING:
    from boardgames_gui.games.magikus.scene.board import MagikusScene
    from boardgames_gui.stage.page import Page, Shell
    from boardgames_gui.stage.props import Props
    from boardgames_gui.stage.sketching import Drawing, Subject


def _sketch(setup: Setup[house.HouseRules]) -> str:
    """With the shelf as it is written afresh, since a file may pad its rows."""
    rules = setup.content
    return msgspec.json.encode(
        replace(rules, name="", shelf=house.draw_shelf(rules.cells, rules.columns))
    ).decode()


def _scene(props: "Props", controller: MagikusController) -> "MagikusScene":
    from boardgames_gui.games.magikus.scene.board import MagikusScene

    return MagikusScene(props, controller)


def _phone_scene(props: "Props", controller: MagikusController) -> "MagikusScene":
    from boardgames_gui.games.magikus.phone.board import PhoneScene

    return PhoneScene(props, controller)


def _house_rules_page(shell: "Shell", path: Path | None) -> "Page":
    from boardgames_gui.games.magikus.workshop.page import WorkshopPage

    return WorkshopPage(GAME, shell, path)


def _draw(subject: "Subject") -> "Drawing | None":
    from boardgames_gui.games.magikus.sketch import draw

    return draw(subject)


GAME: Game[house.HouseRules, State, Action, View, Event] = Game(
    id="magikus",
    title=Message("Magikus"),
    players=(2, 4),
    real_time=False,
    looking_on=lambda view: replace(view, legal=(), chances=()),
    veil=Veil(veiled, hides=lambda event: isinstance(event, RecipeChosen)),
    takes_turns=lambda options: True,
    has_rivals=lambda options: options.get("together", RACE) == RACE,
    rules=Magikus(),
    types=Types(content=house.HouseRules, state=State, action=Action, view=View, event=Event),
    state_version=1,
    words=MagikusWords(),
    bot=MagikusBot,
    companion=Companion,
    sequel=sequel,
    controller=MagikusController,
    scene=_scene,
    phone_scene=_phone_scene,
    options=OPTIONS,
    prepare=prepare,
    needs=needs,
    little=LITTLE_HELP,
    files=(
        FileKind(
            house_files.HOUSE_RULES.name,
            house_files.SUFFIX,
            Message("House rules"),
            folder=house_files.FOLDER,
            read=house_files.read_house_rules,
            warnings=partial(house_files.HOUSE_RULES.unknown_keys, kind=house.HouseFile),
            page=_house_rules_page,
            picture="magikus/house-rules",
        ),
    ),
    keys=KEYS,
    highlights=HIGHLIGHTS,
    sketch=_sketch,
    showcase=Showcase("house-rules", lambda players, options: [None, *GAME.files[0].own_files()], _draw),
    aids=(CHANCES,),
)
