"""Reading and changing a person's helps. Those that this release does not know are left as they are."""

from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.identity import Helps, switching


def chosen(game: AnyGame, option: str, helps: Helps) -> str | None:
    choices = map(str, game.option(option).choices)
    return next((choice for choice in choices if _start(game, option) + choice in helps), None)


def choosing(game: AnyGame, option: str, choice: str | None, helps: Helps) -> Helps:
    """With None they take whatever the set-up says."""
    others = tuple(other for other in helps if not other.startswith(_start(game, option)))
    return switching(others, _start(game, option) + choice, on=True) if choice else others


def after_action(game: AnyGame, action: object, helps: Helps) -> Helps:
    for preference in game.preferences:
        if choice := preference.chosen_by(action):
            helps = choosing(game, preference.option, choice, helps)
    return helps


def with_choice(chair: Chair, game: AnyGame, action: object) -> Chair:
    """Its person has whatever preference that action chose."""
    helps = after_action(game, action, chair.helps)
    if not chair.person or chair.borrowed or helps == chair.helps:
        return chair
    return replace(chair, person=replace(chair.person, helps=helps))


def _start(game: AnyGame, option: str) -> str:
    return f"{game.id}.{option}="
