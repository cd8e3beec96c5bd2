"""Makes a set-up playable. The newest choice stands, and as little else as possible gives way to it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message, lines
from boardgames_gui.core.text import one_line

_PROBLEMS_TOLD = 3  # of a damaged file; `check` lists them all


class Compromise(NamedTuple):
    setup: Setup[Any]
    given: dict[str, Value]  # the options that make it
    reasons: tuple[Message, ...] = ()  # why something had to give way
    granted: bool = True  # False if the wish itself could not be played


def compromise(
    game: AnyGame, counts: Sequence[int], given: Mapping[str, Value], wish: Mapping[str, Value]
) -> Compromise:
    """`counts` are the numbers of players that may be had, best first. A wish for None takes an option back.

    Other options give way before the number of players does. Raises only if the defaults cannot be played.
    """
    reset = {name for option in game.options if option.name in wish for name in option.resets}
    others = {name: value for name, value in given.items() if name not in {*wish, *reset}}
    wanted: dict[str, Value] = {name: value for name, value in wish.items() if value is not None}
    reasons: list[Message] = []
    for players in counts:
        whole = _attempt(game, players, others | wanted, wanted)
        if isinstance(whole, Setup):
            return Compromise(whole, others | wanted, tuple(reasons[:1]))
        if isinstance(alone := _attempt(game, players, wanted, wanted), Setup):
            return _keep_what_fits(game, Compromise(alone, wanted, tuple(reasons[:1])), others)
        reasons += [alone] if alone else []
    if not wanted:
        raise BadOption(reasons[0])
    unchanged = compromise(game, counts[:1], given, {})
    return unchanged._replace(reasons=(*reasons[:1], *unchanged.reasons), granted=False)


def _keep_what_fits(game: AnyGame, start: Compromise, others: Mapping[str, Value]) -> Compromise:
    """One option at a time, in the order in which the game lists them."""
    setup, given, reasons = start.setup, start.given, list(start.reasons)
    for name in (option.name for option in game.options if option.name in others):
        found = _attempt(game, setup.players, given | {name: others[name]}, start.given)
        if isinstance(found, Setup):
            setup, given = found, given | {name: others[name]}
        elif found:
            reasons.append(found)
    return Compromise(setup, given, tuple(dict.fromkeys(reasons)))


def _attempt(
    game: AnyGame, players: int, given: Mapping[str, Value], wanted: Mapping[str, Value]
) -> Setup[Any] | Message | None:
    """The set-up, or why there is none. None if the game would play something else than what is `wanted`."""
    try:
        setup = game.set_up(players, given)
    except BadFile as error:
        unusable = Message("{file} cannot be used:", file=one_line(Path(error.path).name))
        return lines(unusable, *error.problems[:_PROBLEMS_TOLD])
    except BadOption as error:
        return error.message
    listed = (o.name for o in game.options if o.name in wanted and wanted[o.name] in o.choices)
    return setup if all(setup.options.get(name) == wanted[name] for name in listed) else None
