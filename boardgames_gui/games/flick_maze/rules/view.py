"""What a seat is shown. Everyone sees all of the table, with timed paths in place of frames."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Header, Seat
from boardgames_gui.games.flick_maze.rules import discs
from boardgames_gui.games.flick_maze.rules.moves import Action, Flick
from boardgames_gui.games.flick_maze.rules.soundness import table_problems
from boardgames_gui.games.flick_maze.rules.state import State


class View(Struct, frozen=True):
    header: Header
    table: State  # with its clock at 0, since the game's time comes separately

    def problems(self, players: int) -> Iterator[str]:
        return table_problems(self.table, players)


def view_for(state: State, seat: Seat | None) -> View:
    seats = range(len(state.players))
    if state.phase == "lanes":
        waiting_on = tuple(other for other in seats if other not in state.ready)
    else:
        waiting_on = tuple(other for other in seats if state.may_flick(other))
    return View(Header(waiting_on, seat in waiting_on), replace(state, now_ms=0))


def predict(view: View, seat: Seat, action: Action) -> View:
    """A guest's own flick sets off at once. The host's path then takes its place."""
    return replace(view, table=_flicked(view.table, seat, action)) if isinstance(action, Flick) else view


@lru_cache(maxsize=8)  # every seat's view has the same table, and each is asked for many times
def _flicked(table: State, seat: Seat, action: Flick) -> State:
    with suppress(Refused):
        return replace(discs.flick(replace(table, now_ms=action.at_ms), seat, action, []), now_ms=0)
    return table
