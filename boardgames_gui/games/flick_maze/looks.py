"""Which picture a seat's discs have, and a cup's trophy."""

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.identity import FACES
from boardgames_gui.games.flick_maze.rules.scoring import Emblem, Trophy


def disc_of(chair: Chair) -> str:
    """A person's has their face on it."""
    plain, face = f"flick_maze/disc-{chair.colour}", chair.person.face if chair.person else ""
    return f"{plain}+faces/{face}" if face in FACES else plain


def goal_disc_of(chair: Chair) -> str:
    return f"flick_maze/goal-disc-{chair.colour}"


def trophy_of(emblem: Emblem, trophy: Trophy = "gold") -> str:
    """A cup's emblem sits in its bowl."""
    return f"flick_maze/emblem-{emblem}+flick_maze/trophy-{trophy}"
