"""What a bot reckons things are worth, in wounds dealt. It goes by effects, so it understands a new card."""

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.rules import battle, effects, gear, sight
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Table

CHEESE = 0.12
ONE_USE = 0.3
_STATS = {"battle": 1.0, "defense": 0.8, "pierce": 0.6, "sly": 0.3, "avenging": 0.3, "move": 0.25}


def of_foe(table: Table, minion: Figure) -> float:
    """Nearly beaten and hard-hitting ones come first, and a boss before all."""
    kind = table.minion(minion)
    return 0.7 + 0.1 * kind.battle + 0.1 * minion.wounds + 0.6 * kind.boss


def _of_gear(table: Table, name: str) -> float:
    card = table.book.cards[name]
    bonus = sum(_STATS.get(stat, 0.1) * amount for stat, amount in card.bonus.items())
    return (bonus + 2.5) * (0.85 if card.ranged else 1) if card.kind == "weapon" else bonus


def of_wearing(table: Table, mouse: Figure, name: str) -> float:
    """Beside what it wears now. Only its best weapon counts."""

    def outfit(worn: list[str]) -> float:
        weapons = [own for own in worn if table.book.cards[own].kind == "weapon"]
        return max((_of_gear(table, own) for own in weapons), default=-9) + sum(
            _of_gear(table, own) for own in worn if own not in weapons
        )

    if not table.book.cards[name].slot or not table.book.suits(name, mouse.kind):
        return 0
    worn = list(mouse.worn)
    for off in gear.displaced(table, mouse, name):
        worn.remove(off)
    return round(outfit([*worn, name]) - outfit(list(mouse.worn)), 6)


def of_keeping(table: Table, mouse: Figure, name: str) -> float:
    if name in mouse.worn:
        return 1 + _of_gear(table, name)
    if table.book.cards[name].slot:
        return max(of_wearing(table, other, name) * (1 if other == mouse else 0.5) for other in table.party)
    return ONE_USE


def of_ability(table: Table, name: str) -> float:
    card = table.book.cards[name]
    return (
        1
        + any(
            isinstance(effect, fx.Attack | fx.Hurt | fx.Block | fx.Heal | fx.Wheel) for effect in card.effects
        )
        - 0.1 * card.cost
    )


def of_using(table: Table, mouse: Figure, name: str, target: str | None) -> float:
    card = table.book.cards[name]
    gain = sum(_of_effect(table, mouse, effect, target) for effect in card.effects)
    return gain - (CHEESE * card.cost if card.kind == "ability" else ONE_USE)


def _of_effect(table: Table, mouse: Figure, effect: fx.Effect, target: str | None) -> float:
    match effect:
        case fx.Wheel(cheese):
            return 0.2 * min(-cheese, table.wheel) * (table.wheel >= -cheese)
        case fx.Time(pages):
            return pages
        case fx.Draw():
            return 0.3
    if not isinstance(effect, fx.OnFigures):
        return 0
    figures = effects.meant(table, effect.who, mouse, target)
    return sum(
        _to(table, mouse, effect, figure) for figure in figures if effects.helps(table, effect, figure)
    )


def _to(table: Table, mouse: Figure, effect: fx.OnFigures, figure: Figure) -> float:
    match effect:
        case fx.Attack(times=times) if strike := effects.strike_of(table, effect, mouse, figure):
            return (1 - (1 - battle.chance_of(table, strike)) ** times) * of_foe(table, figure)
        case fx.Hurt() if not figure.is_mouse:
            return of_foe(table, figure)
        case fx.Heal(_, wounds):
            danger = table.life(figure) - figure.wounds <= 1 + bool(table.minions)
            return min(wounds, figure.wounds - figure.poison) * (0.45 if danger else 0.14)
        case fx.Cure(_, poison):
            return 0.35 * figure.poison * poison + 0.2 * len(figure.conditions)
        case fx.Inflict(condition) if not figure.is_mouse and not figure.conditions:
            threatens = table.minion(figure).ranged or bool(sight.near(table, figure.at, table.mice))
            return 0.0 if condition == "webbed" and threatens else 0.18 * (1 + table.minion(figure).life / 2)
        case fx.Boost("battle" | "defense", amount):
            return (
                0.08
                * abs(amount)
                * (
                    len(table.minions) > 1
                    or any(table.life(m) > 1 or table.minion(m).boss for m in table.minions)
                )
            )
        case fx.Cheese(count):
            return 0.11 * count
    return 0
