"""What pressing a figure, a door or a stone would do: the walk that comes first, the odds and the risk."""

from typing import NamedTuple

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.look_ups import ACard
from boardgames_gui.games.mice_and_mystics.rules import (
    aiming,
    dangers,
    effects,
    goals,
    movement,
    moves,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.dangers import Danger
from boardgames_gui.games.mice_and_mystics.rules.view import View


class Target(NamedTuple):
    action: moves.OfTheTurn
    path: tuple[str, ...] = ()  # that is walked first
    chance: float | None = None  # to wound, for an attack
    danger: Danger | None = None


def is_aimed(view: View, held: ACard | None) -> bool:
    """Whether figures are pressed to use that card on them."""
    board = view.board
    if not (held and board.turn and board.turn.mouse == held.owner):
        return False
    is_usable = any(
        isinstance(use, moves.Use) and use.card == held.card and use.target for use in view.actions
    )
    return is_usable and (held.for_its_power or board.book.cards[held.card].kind != "weapon")


def weapon_chosen(board: Board, held: ACard | None) -> str | None:
    weapons = aiming.weapons_of(board, board.figure(board.turn.mouse)) if board.turn else []
    return held.card if held and weapons[1:] and held.card in weapons else None


def figures(view: View, held: ACard | None) -> dict[str, Target]:
    """By id."""
    board = view.board
    if not (view.legal and board.turn):
        return {}
    mouse = board.figure(board.turn.mouse)
    if held and is_aimed(view, held):
        uses = (use for use in view.actions if isinstance(use, moves.Use) and use.card == held.card)
        return {use.target: _of_using(board, mouse, use) for use in uses if use.target}
    found, weapon = {}, weapon_chosen(board, held)
    for foe, (strike, chance, route) in aiming.aims(board, weapon).items():
        path = route.path if route else ()
        danger = dangers.of_striking(board, replace(mouse, space=path[-1]) if path else mouse, strike)
        found[foe] = Target(moves.Battle(foe, weapon), path, chance, danger)
    return found


def _strike_in(board: Board, mouse: Figure, use: moves.Use) -> tasks.Strike | None:
    for effect in board.book.cards[use.card].effects:
        if isinstance(effect, fx.Attack):
            return effects.strike_of(
                board, effect, mouse, effects.meant(board, effect.who, mouse, use.target)
            )
    return None


def _of_using(board: Board, mouse: Figure, use: moves.Use) -> Target:
    if strike := _strike_in(board, mouse, use):
        return Target(use, (), aiming.chance_of(board, strike), dangers.of_striking(board, mouse, strike))
    return Target(use)


def doors(view: View) -> dict[str, Target]:
    """By the room beyond: those that can be gone through this turn, perhaps after a safe walk."""
    board, found = view.board, {}
    if not (view.legal and board.turn) or board.minions or moves.Scurry() not in view.actions:
        return {a.room: Target(a) for a in view.actions if isinstance(a, moves.Explore) and a.room}
    mouse = board.figure(board.turn.mouse)
    hazards = movement.traps_for(board, mouse).union(movement.water_for(board, mouse))
    paths = {
        legal.path[-1]: legal.path
        for legal in view.legal
        if legal.path and hazards.isdisjoint((mouse.at, *legal.path))
    }
    paths[mouse.at] = ()
    for way in board.ways:
        if way.space in paths and not goals.why_shut(board, board.face, way, mouse):
            found[way.to] = Target(moves.Explore(way.to), paths[way.space])
    return found


def way_on(view: View) -> Target | None:
    """For the Explore button: the door toward the goal, or else one at hand that does not lead back."""
    board, ways = view.board, doors(view)
    behind = {pin.room for pin in board.pins if board.heading}
    at_hand = (way for room, way in ways.items() if not way.path and room not in behind)
    return ways.get(board.heading or "") or next(at_hand, None)


def of_action(view: View, action: moves.OfTheTurn) -> Target:
    board, legal = view.board, next((legal for legal in view.legal if legal.action == action), None)
    if not (view.legal and board.turn):
        return Target(action)
    mouse = board.figure(board.turn.mouse)
    match action:
        case moves.Battle(foe, weapon):
            return figures(view, ACard(weapon, mouse.id) if weapon else None).get(foe, Target(action))
        case moves.Explore(room):
            return (doors(view).get(room) if room else way_on(view)) or Target(action)
        case moves.Use() if legal:
            return _of_using(board, mouse, action)
        case moves.Move() if legal and legal.path:
            return Target(action, danger=dangers.of_walking(board, mouse, legal.path))
        case moves.EndTurn():
            return Target(action, danger=dangers.of_ending(board, mouse))
    return Target(action)
