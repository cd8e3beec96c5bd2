"""What a bot reckons an attack is worth. Beating a plain rat is about 1."""

from boardgames_gui.games.mice_and_mystics.rules import aiming, powers, sight, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure

_PART_WAY = 0.7  # of a wound's share, when it does not beat the minion


def of_heart(board: Board, mouse: Figure) -> float:
    return {1: 3.0, 2: 1.1}.get(board.life(mouse) - mouse.wounds, 0.6)


def _of_its_blows(board: Board, minion: Figure) -> float:
    kind = board.minion(minion)
    return (
        0.5 + 0.2 * kind.battle + 0.25 * (kind.life - 1) + 1.2 * kind.boss - 0.15 * ("steals" in kind.powers)
    )


def of_foe(board: Board, minion: Figure) -> float:
    """All that stops, or happens, when it is beaten."""
    value, own = _of_its_blows(board, minion), board.minion(minion).powers
    others = [other for other in board.minions if other.kind != minion.kind]
    if "drums" in own:
        value += 0.5 * len(others)
    if "guards" in own:
        value += 0.2 * len(others) + 0.4 * len(sight.near(board, minion.at, others))
    value += (
        2.5 * ("calls" in own) + 2 * ("hatches" in own) + 1.5 * ("still" in own)
    )  # it is only there to be broken
    return value + sum(_of_its_blows(board, follower) for follower in powers.followers_of(board, minion))


def of_wounds(board: Board, minion: Figure, odds: tuple[float, ...], sweeps: bool = False) -> float:
    """`odds` are those of one wound, of two, and so on."""
    whole, hearts = of_foe(board, minion), board.hearts_of(minion)
    fall = whole + sum(
        -of_heart(board, figure) if figure.is_mouse else of_foe(board, figure) / board.hearts_of(figure)
        for figure in powers.blast_of(board, minion)
    )
    value = fall * sum(odds[hearts - 1 :])
    value += sum(
        chance * _PART_WAY * whole * wounds / hearts for wounds, chance in enumerate(odds[: hearts - 1], 1)
    )
    if sweeps and sum(not other.is_mouse for other in board.on(minion.at)) > 1:
        value += 0.8 * sum(odds[hearts:])
    return value


def of_strike(board: Board, mouse: Figure, strike: tasks.Strike) -> float:
    victims, sweeps = [board.figure(victim) for victim in strike.victims], board.bonus(mouse, "sweeps") > 0
    value = sum(of_wounds(board, victim, aiming.odds_of(board, strike, victim), sweeps) for victim in victims)
    if strike.inflicts:
        value += 0.1
    return value - of_heart(board, mouse) * bool(powers.prickly(board, mouse, victims, strike))


def best_strike(board: Board, mouse: Figure) -> float:
    return max(
        (of_strike(board, mouse, strike) for strike in aiming.strikes(board, mouse).values()), default=0
    )
