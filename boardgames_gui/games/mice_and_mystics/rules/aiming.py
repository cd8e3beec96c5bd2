"""Whom a mouse can attack, from where, with how many dice, and with what odds."""

from typing import NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.dice import wound_odds
from boardgames_gui.games.mice_and_mystics.rules import movement, sight, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import MOST_DICE


class Aim(NamedTuple):
    """An attack that the active mouse can make this turn."""

    strike: tasks.Strike
    chance: float  # to wound
    route: movement.Route | None = None  # that it must walk first


def weapons_of(board: Board, mouse: Figure) -> list[str]:
    return [name for name in dict.fromkeys(mouse.worn) if board.book.cards[name].kind == "weapon"]


def dice_of(board: Board, mouse: Figure, weapon: str | None = None) -> int:
    """With this weapon or its best, from where it stands. A particular foe may give it more."""
    if not weapon:
        return max((dice_of(board, mouse, own) for own in weapons_of(board, mouse)), default=0)
    hurt = sum(m.space == mouse.space and m.wounds > 0 and m.id != mouse.id for m in board.mice)
    dice = board.stat(mouse, "battle", weapon) + hurt * board.bonus(mouse, "avenging", weapon)
    if mouse.space and mouse.space in board.face.ledges + board.face.heights:
        dice += board.bonus(mouse, "perched", weapon)
    return max(0, min(MOST_DICE, dice))


def defence_of(board: Board, victim: Figure, strike: tasks.Strike) -> int:
    return max(0, min(MOST_DICE, board.stat(victim, "defense") - strike.pierce))


def odds_of(board: Board, strike: tasks.Strike, victim: Figure) -> tuple[float, ...]:
    """Of one wound, of two, and so on."""
    is_lucky = board.is_lucky(board.figure(strike.attacker))
    return wound_odds(min(strike.dice, MOST_DICE), strike.ranged, defence_of(board, victim, strike), is_lucky)


def chance_of(board: Board, strike: tasks.Strike) -> float:
    """Of at least one wound."""
    return min(1, sum(odds_of(board, strike, board.figure(strike.victims[0]))))


def strikes(board: Board, mouse: Figure, weapon: str | None = None) -> dict[str, tasks.Strike]:
    """By target: the attack with this weapon, or with the best that reaches it."""
    found: dict[str, tasks.Strike] = {}
    for name in (name for name in weapons_of(board, mouse) if weapon in (None, name)):
        targets = _targets(board, mouse, name)
        dice = dice_of(board, mouse, name) if targets else 0
        for target in targets:
            strike = _strike(board, mouse, target, name, dice)
            if target.id not in found or chance_of(board, strike) > chance_of(board, found[target.id]):
                found[target.id] = strike
    return found


def sweep(board: Board, mouse: Figure, foes: tuple[str, ...]) -> tasks.Strike | None:
    """One attack on as many of them as one weapon reaches. The first of those decides what is rolled."""
    sweeps = []
    for weapon in weapons_of(board, mouse):
        by_target = strikes(board, mouse, weapon)
        if reached := tuple(foe for foe in foes if foe in by_target):
            sweeps.append(replace(by_target[reached[0]], victims=reached))
    return max(sweeps, key=lambda strike: (len(strike.victims), chance_of(board, strike)), default=None)


def _targets(board: Board, mouse: Figure, weapon: str) -> list[Figure]:
    minions, ranged = board.minions, board.book.cards[weapon].ranged
    if ranged and board.bonus(mouse, "snipes", weapon):
        seen = sight.in_sight(board, mouse.at, minions)
        return [minion for minion in minions if minion in seen or board.terrain.is_near(mouse.at, minion.at)]
    if not ranged and board.bonus(mouse, "reaches", weapon):
        beside = (mouse.at, *board.terrain.adjacent[mouse.at])
        return [m for m in minions if any(board.terrain.is_near(space, m.at) for space in beside)]
    return sight.targets(board, mouse.at, minions, ranged)


def _strike(board: Board, mouse: Figure, target: Figure, weapon: str, dice: int) -> tasks.Strike:
    if any(other.space == target.space and other.id != mouse.id for other in board.mice):
        dice += board.bonus(mouse, "flanks", weapon)
    pierce = board.bonus(mouse, "pierce", weapon)
    if board.place_on_track(target) > board.place_on_track(mouse):
        pierce += board.bonus(mouse, "sly", weapon)
    up_close = target.at == mouse.at and board.bonus(mouse, "versatile", weapon)
    ranged = board.book.cards[weapon].ranged and not up_close
    topples = board.bonus(mouse, "topples", weapon) > 0
    return tasks.Strike(
        mouse.id, (target.id,), max(0, dice), ranged, max(0, pierce), "knocked-down" if topples else None
    )


def aims(board: Board, weapon: str | None = None) -> dict[str, Aim]:
    """By target: from where the mouse stands, or else after the best walk that meets no trap or water."""
    mouse = board.find(board.turn.mouse) if board.turn else None
    if not board.turn or not mouse or board.turn.has_acted or "stunned" in mouse.conditions:
        return {}
    found = {foe: Aim(s, chance_of(board, s)) for foe, s in strikes(board, mouse, weapon).items()}
    hazards = movement.traps_for(board, mouse).union(movement.water_for(board, mouse))
    routes, held = movement.reach(board, mouse, board.turn.steps).values(), {m.at for m in board.minions}
    for route in sorted(routes, key=lambda route: (route.path[-1] in held, route)):  # a free stone, and near
        if hazards.isdisjoint((mouse.at, *route.path)):
            for foe, strike in strikes(board, replace(mouse, space=route.path[-1]), weapon).items():
                aim, best = Aim(strike, chance_of(board, strike), route), found.get(foe)
                if not best or (best.route and aim.chance > best.chance):
                    found[foe] = aim
    return found


def strike_at(board: Board, mouse: Figure, target_id: str, weapon: str | None = None) -> tasks.Strike:
    """Raises Refused."""
    if strike := strikes(board, mouse, weapon).get(target_id):
        return strike
    weapons = [own for own in weapons_of(board, mouse) if weapon in (None, own)]
    target = board.find(target_id)
    if not target or target.is_mouse:
        raise Refused(
            Message("Pick a minion to battle.") if board.minions else Message("There is nobody to battle.")
        )
    name, minion = board.name_of(mouse), board.name_of(target)
    if not weapons:
        raise Refused(Message("Give {mouse} a weapon to hold first.", mouse=name))
    if not any(board.book.cards[own].ranged for own in weapons):
        raise Refused(Message("{minion} is too far away. Walk up to it first.", minion=minion))
    if board.terrain.sees(mouse.at, target.at):
        raise Refused(Message("Battle the one next to you first."))
    raise Refused(Message("{mouse} cannot see {minion}. Try from another stone.", mouse=name, minion=minion))
