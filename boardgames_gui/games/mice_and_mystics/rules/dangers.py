"""What an action would risk, so that a player can be warned before it is taken."""

from typing import NamedTuple

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.tiles import OFF_THE_TILE
from boardgames_gui.games.mice_and_mystics.rules import aiming, movement, powers, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import WHEEL_HOLDS, Board, Figure


class Danger(NamedTuple):
    text: Message
    is_grave: bool  # it could cost a mouse, a whole turn or the chapter, so a slip must not be enough


def _hearts_of(board: Board, mouse: Figure) -> int:
    return board.life(mouse) - mouse.wounds


def is_at_the_brink(board: Board, mouse: Figure) -> bool:
    """Of a current that runs off the tile."""
    return board.terrain.drift.get(mouse.space or "") == OFF_THE_TILE and bool(
        movement.water_for(board, mouse)
    )


def of_ending(board: Board, mouse: Figure) -> Danger | None:
    if is_at_the_brink(board, mouse):
        text = Message("If the turn ends here, the water carries {mouse} away!", mouse=board.name_of(mouse))
        return Danger(text, is_grave=True)
    is_last = max(board.party, key=board.place_on_track).id == mouse.id
    if is_last and board.is_on_its_last_page and board.wheel + (not board.minions) >= WHEEL_HOLDS:
        return Danger(Message("If the turn ends here, time may run out!"), is_grave=True)
    if board.turn and not board.turn.has_walked and aiming.aims(board):
        return Danger(
            Message("{mouse} has not had a go yet, and could battle.", mouse=board.name_of(mouse)),
            is_grave=True,
        )
    return None


def of_walking(board: Board, mouse: Figure, path: tuple[str, ...]) -> Danger | None:
    name, end, water = board.name_of(mouse), path[-1], movement.water_for(board, mouse)
    if end in water and board.terrain.drift.get(end) == OFF_THE_TILE:
        return Danger(Message("That water could carry {mouse} right away!", mouse=name), is_grave=True)
    if not movement.traps_for(board, mouse).isdisjoint((mouse.at, *path[:-1])):
        text = Message("{mouse} must step off a mousetrap. It snaps unless you roll a star.", mouse=name)
        return Danger(text, is_grave=_hearts_of(board, mouse) == 1)
    if end in water and end in board.terrain.drift:
        return Danger(Message("The current will carry {mouse} along.", mouse=name), is_grave=False)
    return None


def of_striking(board: Board, mouse: Figure, strike: tasks.Strike) -> Danger | None:
    """`mouse` is as it will stand when it strikes."""
    victims = [board.figure(victim) for victim in strike.victims]
    after = board.with_figure(mouse)
    prickled = [mouse] if powers.prickly(board, mouse, victims, strike) else []
    caught = [figure for victim in victims for figure in powers.blast_of(after, victim) if figure.is_mouse]
    hurt = prickled + caught  # once for each heart
    is_grave = any(hurt.count(each) >= _hearts_of(board, each) for each in hurt)
    if prickled:
        return Danger(
            Message("Its prickles will take a heart from {mouse}.", mouse=board.name_of(mouse)), is_grave
        )
    return Danger(Message("If it bursts, every mouse near it loses a heart."), is_grave) if caught else None
