"""Which picture a seat's discs have."""

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.identity import FACES


def disc_of(chair: Chair) -> str:
    """A person's has their face on it."""
    plain, face = f"flick_maze/disc-{chair.colour}", chair.person.face if chair.person else ""
    return f"{plain}+faces/{face}" if face in FACES else plain


def goal_disc_of(chair: Chair) -> str:
    return f"flick_maze/goal-disc-{chair.colour}"
