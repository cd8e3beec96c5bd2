"""House rules as a file that can be passed to friends."""

from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.files import Format
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules.house import HouseFile, HouseRules, house_problems, shelf_problems
from boardgames_gui.games.magikus.rules.pieces import DIE_FACES, MAX_RECIPE

HOUSE_RULES = Format("magikus-house-rules", 2, Message("a set of Magikus house rules"), {1: dict})
SUFFIX = ".magikus"
FOLDER = "house-rules"


def encode_house_rules(house: HouseRules, **of_a_draft: Any) -> bytes:
    """Release 1.0 can open whatever it can play. Of the rest it says to update."""
    file = HouseFile(**{key: getattr(house, key) for key in HouseFile.__struct_fields__})
    return HOUSE_RULES.encode(file, version=1 if "black" in house.die else 2, **of_a_draft)


def _read(path: Path) -> HouseRules:
    return HouseRules(**asdict(HOUSE_RULES.read(path, HouseFile)))


def read_unfinished(path: Path) -> HouseRules:
    """Rules that can be shown and changed, though perhaps not played. Raises BadFile."""
    house = _read(path)
    if any(shelf_problems(house)) or len(house.die) != DIE_FACES or len(house.recipe) > MAX_RECIPE:
        raise BadFile(path, house_problems(house))
    return house


def read_house_rules(path: Path) -> HouseRules:
    """Raises BadFile, with every problem."""
    house = _read(path)
    if problems := house_problems(house):
        raise BadFile(path, problems)
    return house
