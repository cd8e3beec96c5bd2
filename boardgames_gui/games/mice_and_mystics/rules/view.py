"""What a seat is shown: the table, and for whoever is to act, all that they may do."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Header, Seat
from boardgames_gui.games.mice_and_mystics.content.terms import Count, Space
from boardgames_gui.games.mice_and_mystics.rules import battle, effects, gear, movement, moves, sight, turn
from boardgames_gui.games.mice_and_mystics.rules.soundness import table_problems
from boardgames_gui.games.mice_and_mystics.rules.state import State
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Table


class Option(Struct, frozen=True, omit_defaults=True):
    action: moves.OfTheTurn
    cost: Count = 0  # in steps
    path: Annotated[tuple[Space, ...], Meta(max_length=40)] = ()
    chance: Annotated[float, Meta(ge=0, le=1)] = 0  # to wound


class View(Struct, frozen=True):
    header: Header
    table: Table
    options: Annotated[tuple[Option, ...], Meta(max_length=600)] = ()

    def problems(self, players: int) -> Iterator[str]:
        yield from table_problems(self.table, players)
        if self.options and not self.table.turn:
            yield "it is no mouse's turn"
        spaces, names = self.table.ground.spaces, [None, *(figure.name for figure in self.table.figures)]
        for option in self.options:
            cards = (getattr(option.action, key, None) for key in ("card", "ability"))
            places = (*option.path, getattr(option.action, "to", spaces[0] if spaces else ""))
            known = all(card is None or card in self.table.book.cards for card in cards)
            if (
                not known
                or not set(places) <= set(spaces)
                or getattr(option.action, "target", None) not in names
            ):
                yield "an option names something that is not there"


def waiting_on(state: State) -> tuple[Seat, ...]:
    table = state.table
    if table.phase == "party":
        return tuple(seat for seat in range(state.players) if seat not in table.ready)
    if table.question:
        return table.question.seats
    seat = table.figure(table.turn.mouse).seat if table.turn and not state.agenda else None
    return () if seat is None else (seat,)


def view_for(state: State, seat: Seat | None) -> View:
    table, seats = state.table, waiting_on(state)
    has_options = seat in seats and table.turn and not table.question
    return View(Header(seats, seat in seats), table, tuple(options_on(table)) if has_options else ())


def options_on(table: Table) -> Iterator[Option]:
    assert table.turn
    mouse = table.figure(table.turn.mouse)
    for space, route in movement.reach(table, mouse, table.turn.steps).items():
        yield Option(moves.Move(space), route.cost, route.path)
    if not table.turn.has_acted and "stunned" not in mouse.conditions:
        for name, strike in battle.strikes(table, mouse).items():
            yield Option(moves.Battle(name), chance=min(1, battle.chance_of(table, strike)))
    for action in _candidates(table, mouse):
        with suppress(Refused):
            turn.check(table, action)
            yield Option(action)


def _candidates(table: Table, mouse: Figure) -> Iterator[moves.OfTheTurn]:
    cards = table.book.cards
    yield from (moves.Scurry(), moves.Search(), moves.Recover(), moves.EndTurn())
    yield from (moves.Explore(way.to) for way in table.ways if way.space == mouse.at)
    for name in (name for name in gear.usable(table, mouse) if cards[name].cost <= mouse.cheese):
        who = cards[name].chooses
        yield from (
            (moves.Use(name, f.name) for f in effects.whom(table, who, mouse)) if who else [moves.Use(name)]
        )
    yield from (moves.Equip(name) for name in dict.fromkeys(mouse.pack) if cards[name].slot)
    yield from (moves.Equip(name, on=False) for name in dict.fromkeys(mouse.worn))
    for friend in (friend for friend in sight.near(table, mouse.at, table.mice) if friend != mouse):
        for giver in (mouse, friend):
            held = gear.finds_among(table, (*giver.pack, *giver.worn))
            yield from (
                moves.Share(friend.name, name, giver is friend)
                for name in (*held, *[None] * bool(giver.cheese))
            )
    if mouse.cheese >= gear.LEVEL_COSTS:
        yield from (moves.Learn(mouse.kind, name) for name in gear.unowned_abilities(table, mouse.kind))
