"""What a bot reckons things are worth, in wounds dealt. It goes by effects, so it understands a new card."""

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.rules import battle, effects, gear, sight
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure

CHEESE = 0.12
ONE_USE = 0.3
_STATS = {"battle": 1.0, "defense": 0.8, "pierce": 0.6, "sly": 0.3, "avenging": 0.3, "move": 0.25}


def of_foe(board: Board, minion: Figure) -> float:
    """Nearly beaten and hard-hitting ones come first, and a boss before all."""
    kind = board.minion(minion)
    return 0.7 + 0.1 * kind.battle + 0.1 * minion.wounds + (0.6 if kind.boss else 0)


def _of_gear(board: Board, name: str) -> float:
    card = board.book.cards[name]
    bonus = sum(_STATS.get(stat, 0.1) * amount for stat, amount in card.bonus.items())
    return (bonus + 2.5) * (0.85 if card.ranged else 1) if card.kind == "weapon" else bonus


def of_wearing(board: Board, mouse: Figure, name: str) -> float:
    """Beside what it wears now. Only its best weapon counts."""

    def outfit(worn: list[str]) -> float:
        weapons = [own for own in worn if board.book.cards[own].kind == "weapon"]
        return max((_of_gear(board, own) for own in weapons), default=-9) + sum(
            _of_gear(board, own) for own in worn if own not in weapons
        )

    if not board.book.cards[name].slot or not board.book.suits(name, mouse.kind):
        return 0
    worn = list(mouse.worn)
    for off in gear.displaced(board, mouse, name):
        worn.remove(off)
    return round(outfit([*worn, name]) - outfit(list(mouse.worn)), 6)


def of_keeping(board: Board, mouse: Figure, name: str) -> float:
    if name in mouse.worn:
        return 1 + _of_gear(board, name)
    if board.book.cards[name].slot:
        return max(of_wearing(board, other, name) * (1 if other == mouse else 0.5) for other in board.party)
    return ONE_USE


def of_ability(board: Board, name: str) -> float:
    card = board.book.cards[name]
    return (
        1
        + any(
            isinstance(effect, fx.Attack | fx.Hurt | fx.Block | fx.Heal | fx.Wheel) for effect in card.effects
        )
        - 0.1 * card.cost
    )


def of_using(board: Board, mouse: Figure, name: str, target: str | None) -> float:
    card = board.book.cards[name]
    gain = sum(_of_effect(board, mouse, effect, target) for effect in card.effects)
    return gain - (CHEESE * card.cost if card.kind == "ability" else ONE_USE)


def _of_effect(board: Board, mouse: Figure, effect: fx.Effect, target: str | None) -> float:
    match effect:
        case fx.Wheel(cheese):
            return 0.2 * -cheese if board.wheel >= -cheese else 0
        case fx.Time(pages):
            return pages
        case fx.Draw():
            return 0.3
    if not isinstance(effect, fx.OnFigures):
        return 0
    figures = effects.meant(board, effect.who, mouse, target)
    return sum(
        _to(board, mouse, effect, figure) for figure in figures if effects.helps(board, effect, figure)
    )


def _to(board: Board, mouse: Figure, effect: fx.OnFigures, figure: Figure) -> float:
    match effect:
        case fx.Attack(times=times) if strike := effects.strike_of(board, effect, mouse, figure):
            return (1 - (1 - battle.chance_of(board, strike)) ** times) * of_foe(board, figure)
        case fx.Hurt() if not figure.is_mouse:
            return of_foe(board, figure)
        case fx.Heal(_, wounds):
            danger = board.life(figure) - figure.wounds <= 1 + bool(board.minions)
            return min(wounds, figure.wounds - figure.poison) * (0.45 if danger else 0.14)
        case fx.Cure(_, poison):
            return (0.35 * figure.poison if poison else 0) + 0.2 * len(figure.conditions)
        case fx.Inflict(condition) if not figure.is_mouse and not figure.conditions:
            threatens = board.minion(figure).ranged or bool(sight.near(board, figure.at, board.mice))
            return 0.0 if condition == "webbed" and threatens else 0.18 * (1 + board.minion(figure).life / 2)
        case fx.Boost("battle" | "defense", amount):
            is_tough = any(board.life(minion) > 1 or board.minion(minion).boss for minion in board.minions)
            return 0.08 * abs(amount) if is_tough or len(board.minions) > 1 else 0
        case fx.Cheese(count):
            return 0.11 * count
    return 0
