"""A game's story, before somebody's first game. It is a page of this window, and no part of a match."""

from collections.abc import Callable, Sequence

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.people import Person
from boardgames_gui.stage.page import Shell

_HEARD = "prologue"  # among what a person has learnt


def newcomers(shell: Shell, game: AnyGame, chairs: Sequence[Chair]) -> list[Person | None]:
    """Those who have neither played nor heard it, nor begun it in this window. None has no person."""
    if not game.prologue:
        return []
    people, records = shell.props.people.read(), shell.props.records.read()
    played = [record for record in records.played if record.game == game.id]
    return [
        person
        for person in (people.in_chair(chair) for chair in chairs if not (chair.bot or chair.is_open))
        if (_HEARD, game.id, person and person.id) not in shell.remembered
        and not (_HEARD in person.learnt_in(game.id) or any(map(person.played, played)) if person else played)
    ]


def pass_over(shell: Shell, game: AnyGame, listeners: Sequence[Person | None]) -> None:
    """They are not asked again in this window."""
    shell.remembered.update({(_HEARD, game.id, person and person.id): True for person in listeners})


def tell(shell: Shell, game: AnyGame, listeners: Sequence[Person | None], then: Callable[[], object]) -> None:
    """Whoever is called away before its end hears it again another day."""

    def ended() -> None:
        for person in filter(None, listeners):
            shell.props.people.change(person.id, lambda kept: kept.having_learnt(game.id, _HEARD))
        then()

    assert game.prologue
    pass_over(shell, game, listeners)
    shell.turn_to(game.prologue(shell, ended))
