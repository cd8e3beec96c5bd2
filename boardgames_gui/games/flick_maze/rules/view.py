"""What a seat is shown. Everyone sees all of the table, with timed paths in place of frames."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct, field
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import not_ready
from boardgames_gui.core.rules import Header, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.rules import discs
from boardgames_gui.games.flick_maze.rules.moves import Action, Flick
from boardgames_gui.games.flick_maze.rules.soundness import position_problems
from boardgames_gui.games.flick_maze.rules.state import State


class View(Struct, frozen=True):
    header: Header
    state: State = field(name="table")  # with its clock at 0, since the game's time comes separately

    def problems(self, players: int) -> Iterator[Message]:
        return position_problems(self.state, players)


def view_for(state: State, seat: Seat | None) -> View:
    if state.phase == "lanes":
        waiting_on = not_ready(state.ready, len(state.players))
    else:
        waiting_on = tuple(other for other in range(len(state.players)) if state.may_flick(other))
    # A race sends a dozen views a second, and only the standings show a cup's other tracks.
    cup = replace(state.cup, stages=()) if state.cup and not state.at_standings else state.cup
    return View(Header(waiting_on, seat in waiting_on), replace(state, now_ms=0, cup=cup))


def predict(view: View, seat: Seat, action: Action) -> View:
    """A guest's own flick sets off at once. The host's path then takes its place."""
    return replace(view, state=_flicked(view.state, seat, action)) if isinstance(action, Flick) else view


@lru_cache(maxsize=8)  # every seat's view has the same state, and each is asked for many times
def _flicked(state: State, seat: Seat, action: Flick) -> State:
    with suppress(Refused):
        return replace(discs.flick(replace(state, now_ms=action.at_ms), seat, action, []), now_ms=0)
    return state
