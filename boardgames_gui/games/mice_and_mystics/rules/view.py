"""What a seat is shown: the board, and for whoever is to act, all that they may do."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct, field

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import not_ready
from boardgames_gui.core.rules import Header, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.terms import Count, Space
from boardgames_gui.games.mice_and_mystics.rules import (
    aiming,
    effects,
    gear,
    movement,
    moves,
    sight,
    spending,
    turn,
)
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.soundness import board_problems
from boardgames_gui.games.mice_and_mystics.rules.state import State


class LegalAction(Struct, frozen=True, omit_defaults=True):
    action: moves.OfTheTurn
    cost: Count = 0  # in steps
    path: Annotated[tuple[Space, ...], Meta(max_length=40)] = ()
    chance: Annotated[float, Meta(ge=0, le=1)] = 0  # to wound


class View(Struct, frozen=True):
    header: Header
    board: Board = field(name="table")  # the key of every release, so that one path leads to the book
    legal: Annotated[tuple[LegalAction, ...], Meta(max_length=600)] = ()

    @property
    def actions(self) -> list[moves.OfTheTurn]:
        return [legal.action for legal in self.legal]

    def problems(self, players: int) -> Iterator[Message]:
        yield from board_problems(self.board, players)
        if self.legal and not self.board.turn:
            yield Message("it is no mouse's turn")
        if not all(_is_all_there(self.board, legal) for legal in self.legal):
            yield Message("an option names something that is not there")


def _is_all_there(board: Board, legal: LegalAction) -> bool:
    spaces, cards = board.terrain.spaces, board.book.cards
    if any(space not in spaces for space in legal.path):
        return False
    match legal.action:
        case moves.Move(to):
            return to in spaces
        case moves.Battle(target, weapon):
            return (weapon is None or weapon in cards) and board.find(target) is not None
        case moves.Use(card, target):
            return card in cards and (target is None or board.find(target) is not None)
        case moves.Share(friend, card):
            return (card is None or card in cards) and board.find(friend) is not None
        case moves.Equip(card) | moves.Learn(_, card):
            return card in cards
    return True


def waiting_on(state: State) -> tuple[Seat, ...]:
    board = state.board
    if board.phase == "party":
        return not_ready(board.ready, state.players)
    if board.question:
        return board.question.seats
    seat = board.figure(board.turn.mouse).seat if board.turn and not state.agenda else None
    return () if seat is None else (seat,)


def view_for(state: State, seat: Seat | None) -> View:
    board, seats = state.board, waiting_on(state)
    is_its_turn = seat in seats and board.turn and not board.question
    return View(Header(seats, seat in seats), board, tuple(legal_actions(board)) if is_its_turn else ())


def legal_actions(board: Board) -> Iterator[LegalAction]:
    assert board.turn
    mouse = board.figure(board.turn.mouse)
    for space, route in movement.reach(board, mouse, board.turn.steps).items():
        yield LegalAction(moves.Move(space), route.cost, route.path)
    if not board.turn.has_acted and "stunned" not in mouse.conditions:
        weapons = aiming.weapons_of(board, mouse)
        for weapon in (None, *(weapons if weapons[1:] else ())):
            for target, strike in aiming.strikes(board, mouse, weapon).items():
                yield LegalAction(moves.Battle(target, weapon), chance=aiming.chance_of(board, strike))
    for action in _candidates(board, mouse):
        with suppress(Refused):
            turn.check(board, action)
            yield LegalAction(action)


def _candidates(board: Board, mouse: Figure) -> Iterator[moves.OfTheTurn]:
    cards = board.book.cards
    yield from (moves.Scurry(), moves.Search(), moves.Recover(), moves.EndTurn())
    yield from (moves.Explore(way.to) for way in board.ways if way.space == mouse.at)
    for name in (name for name in spending.usable(board, mouse) if cards[name].cost <= mouse.cheese):
        if who := cards[name].chooses:
            yield from (moves.Use(name, figure.id) for figure in effects.whom(board, who, mouse))
        else:
            yield moves.Use(name)
    yield from (moves.Equip(name) for name in dict.fromkeys(mouse.pack) if cards[name].slot)
    yield from (moves.Equip(name, on=False) for name in dict.fromkeys(mouse.worn))
    for friend in (friend for friend in sight.near(board, mouse.at, board.mice) if friend != mouse):
        for giver in (mouse, friend):
            held = gear.finds_among(board, (*giver.pack, *giver.worn))
            yield from (moves.Share(friend.id, name, giver is friend) for name in held)
            if giver.cheese:
                yield moves.Share(friend.id, None, giver is friend)
    if mouse.cheese >= gear.LEVEL_COSTS:
        yield from (moves.Learn(mouse.kind, name) for name in gear.unowned_abilities(board, mouse.kind))
