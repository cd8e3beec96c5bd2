"""What a bot reckons cards are worth, in rats beaten. It goes by effects, so it understands a new card."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics import threats
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.rules import effects, gear, minions, sight
from boardgames_gui.games.mice_and_mystics.rules.board import ActiveBoost, Board, Figure

ONE_USE = 0.25
_STATS = {"battle": 1.0, "defense": 0.8, "pierce": 0.6, "move": 0.25, "crosses": 0, "versatile": 0.1}


def _of_gear(board: Board, name: str) -> float:
    card = board.book.cards[name]
    bonus = sum(_STATS.get(stat, 0.4) * amount for stat, amount in card.bonus.items()) + 0.6 * bool(
        card.effects
    )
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


def price_of(board: Board, mouse: Figure, name: str) -> float:
    """Cheese is dearer the nearer it has come to buying an ability."""
    card = board.book.cards[name]
    if card.kind != "ability":
        return 0.1 if card.slot or card.kind == "thing" else ONE_USE
    is_saving = bool(gear.unowned_abilities(board, mouse.kind))
    return card.cost * (0.16 + 0.045 * min(mouse.cheese, gear.LEVEL_COSTS) if is_saving else 0.15)


def of_using(board: Board, mouse: Figure, name: str, target: str | None) -> float:
    """But for a leap, a dash or a call, which are worth what the rest of the turn makes of them."""
    gain = sum(_of_effect(board, mouse, effect, target) for effect in board.book.cards[name].effects)
    return gain - price_of(board, mouse, name)


def _of_effect(board: Board, mouse: Figure, effect: fx.Effect, target: str | None) -> float:
    match effect:
        case fx.Wheel(cheese):
            return 0.3 * -cheese * (1 + (board.end_page - board.page <= 2)) if board.wheel >= -cheese else 0
        case fx.Time(pages):
            return pages
        case fx.Draw():
            return 0.9
        case fx.Again():
            return threats.best_strike(board, mouse)
        case fx.Build(thing):
            return _of_building(board, mouse, thing)
        case fx.Attack(who, times=times):
            strike = effects.strike_of(board, effect, mouse, effects.meant(board, who, mouse, target))
            return times * threats.of_strike(board, mouse, strike) if strike else 0
    if not isinstance(effect, fx.OnFigures):
        return 0
    figures = effects.meant(board, effect.who, mouse, target)
    return sum(_to(board, mouse, effect, f) for f in figures if effects.helps(board, effect, f, mouse))


def _of_building(board: Board, mouse: Figure, thing: str) -> float:
    """Only once it has stopped for the turn."""
    if board.turn and not board.turn.has_acted:
        return 0
    hunters = [minion for minion in board.minions if minions.prey_of(board, minion)[0].at == mouse.at]
    if board.book.cards[thing].when != "trodden":
        return 0.15 * len(hunters)
    coming = [m for m in hunters if m.at != mouse.at and not minions.is_ranged(board, m)]
    return max((0.8 * threats.of_wounds(board, minion, (1,)) for minion in coming), default=0)


def _to(board: Board, mouse: Figure, effect: fx.OnFigures, figure: Figure) -> float:
    match effect:
        case fx.Hurt() if not figure.is_mouse:
            return threats.of_wounds(board, figure, (1,))
        case fx.Heal(_, wounds):
            return min(wounds, figure.wounds - figure.poison) * 0.5 * threats.of_heart(board, figure)
        case fx.Cure(_, poison):
            return (0.4 * figure.poison if poison else 0) + 0.3 * len(figure.conditions)
        case fx.Inflict(condition) if not figure.is_mouse and not figure.conditions:
            threatens = board.minion(figure).ranged or bool(sight.near(board, figure.at, board.mice))
            return 0.0 if condition == "webbed" and threatens else 0.3 * threats.of_foe(board, figure)
        case fx.Shove() if sight.near(board, figure.at, board.mice):
            return 0.2 * threats.of_foe(board, figure) if board.turn and board.turn.has_acted else 0
        case fx.Boost("battle" | "defense") if board.minions:
            return _of_boost(board, mouse, effect, figure)
        case fx.Cheese(count):
            return 0.2 * count
    return 0


def _of_boost(board: Board, mouse: Figure, boost: fx.Boost, figure: Figure) -> float:
    if figure.is_mouse and boost.stat == "defense":
        return 0.06 * boost.amount * min(3, len(sight.near(board, figure.at, board.minions)))
    striker = figure if figure.is_mouse else mouse
    if striker.id == mouse.id and board.turn and board.turn.has_acted:
        return 0
    boosted = replace(figure, boosts=(*figure.boosts, ActiveBoost(boost.stat, boost.amount, mouse.id)))
    after = board.with_figure(boosted)
    return threats.best_strike(after, after.figure(striker.id)) - threats.best_strike(board, striker)
