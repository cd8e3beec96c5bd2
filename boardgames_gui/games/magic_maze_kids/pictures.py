"""The names of the game's pictures."""

from boardgames_gui.core.directions import HEADINGS
from boardgames_gui.games.magic_maze_kids.rules.pieces import Ability


def picture(name: str) -> str:
    return f"{'common' if name in HEADINGS else 'magic_maze_kids'}/{name}"


def ability_picture(ability: Ability) -> str:
    return picture("jump" if ability == "switch" else ability)
