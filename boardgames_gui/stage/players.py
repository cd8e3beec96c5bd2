"""Who is about to play, and in which story, for the pages that a set-up leads to."""

from collections.abc import Sequence

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.options import Value
from boardgames_gui.stage.page import Shell

_ON_SCREEN, _STORY = "players on screen", "story on screen"


def hold_players(shell: Shell, chairs: Sequence[Chair], story: Value = None) -> None:
    """A set-up page says this for as long as it waits behind another page, and then gives none."""
    shell.remembered[_ON_SCREEN] = tuple(chairs)
    shell.remembered[_STORY] = story


def story_on_screen(shell: Shell) -> Value:
    """As the option of a game's `Saga` has it. None if no set-up page is waiting, or it has no story."""
    story: Value = shell.remembered.get(_STORY)
    return story


def players_on_screen(shell: Shell) -> tuple[Chair, ...]:
    """Empty if no set-up page is waiting."""
    return tuple(shell.remembered.get(_ON_SCREEN, ()))


def likely_players(shell: Shell, game_id: str) -> tuple[Chair, ...]:
    """Those, or else whoever played last. Empty if nobody has."""
    last = shell.props.choices.players_for(game_id)
    return players_on_screen(shell) or (last.chairs if last else ())
