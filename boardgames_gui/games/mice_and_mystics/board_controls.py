"""The controls that are things on show: on the tile, on the panels, and in the muster before a chapter."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import ready_control
from boardgames_gui.core.sentences import Message, authored, counted, sentences
from boardgames_gui.games.mice_and_mystics import descriptions, targets
from boardgames_gui.games.mice_and_mystics.look_ups import (
    AbilitiesFor,
    ACard,
    AMinion,
    AMouse,
    StandInsFor,
    TheWheel,
)
from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in, portrait
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.targets import Target

_WAYS = {
    "north": Message("Explore through the top door."),
    "east": Message("Explore through the right-hand door."),
    "south": Message("Explore through the bottom door."),
    "west": Message("Explore through the left-hand door."),
    None: Message("Explore the room above, or below."),
}


@dataclass(frozen=True)
class OwnMouse:
    """The active one, which can be dragged to a stone, a minion or a door."""


def on_the_tile(frame: Frame[View], aimed: Mapping[str, Target], held: ACard | None) -> Iterator[Control]:
    """`aimed` is what pressing each figure would do."""
    view, board = frame.view, frame.view.board
    if board.question:
        yield from _replies(board) if frame.awaited else ()
        return
    for figure in board.figures:
        name, target = board.name_of(figure), aimed.get(figure.id)
        if target or not (figure.is_mouse or targets.is_aimed(view, held)):
            # A minion that is out of reach is enabled too, so that pointing at it shows why.
            about = descriptions.titled(
                name, sentences(*_prospects(target), descriptions.of_figure(board, figure))
            )
            action = target.action if target else moves.Battle(figure.id)
            yield Control(action, name, portrait(board, figure.kind), bool(view.legal), about)
        elif view.legal and board.turn and board.turn.mouse == figure.id:
            yield Control(
                OwnMouse(), name, portrait(board, figure.kind), about=descriptions.of_figure(board, figure)
            )
    doors = targets.doors(view)
    for way in (way for way in board.ways if way.to in doors):
        label = sentences(_WAYS[way.side], descriptions.of_the_way_to(way.to))
        yield Control(moves.Explore(way.to), label, picture("action-explore"))
    costs = {legal.action: legal.cost for legal in view.legal}
    for space in board.terrain.spaces:
        move, about = moves.Move(space), descriptions.of_stone(board, space)
        if move in costs:
            steps = counted("{count} step.", "{count} steps.", costs[move])
            about = sentences(*_prospects(targets.of_action(view, move)), steps, about)
        yield Control(move, Message("Stone {letter}", letter=space), picture("entry"), move in costs, about)


def _prospects(target: Target | None) -> Iterator[Message]:
    if target and target.danger:
        yield target.danger.text
    if target and target.chance is not None:
        yield Message("{percent}% to wound.", percent=round(100 * target.chance))


def _replies(board: Board) -> Iterator[Control]:
    assert board.question
    for number, reply in enumerate(board.question.replies):
        if reply.space:
            label = Message("Stone {letter}", letter=reply.space)
            about = sentences(Message("Here."), descriptions.of_stone(board, reply.space))
            yield Control(moves.Answer(number), label, picture_in(board, reply.picture), about=about)


def roll(frame: Frame[View]) -> Control | None:
    question = frame.view.board.question
    if question and question.clash and frame.awaited:
        return Control(
            moves.Answer(0),
            question.replies[0].label,
            picture("roll"),
            about=Message("Press anywhere in the room."),
        )
    return None


def on_the_panels(board: Board) -> Iterator[Control]:
    for mouse in board.party:
        if mouse.conditions:
            about = sentences(*(descriptions.CONDITIONS[condition] for condition in mouse.conditions))
        else:
            about = descriptions.of_figure(board, mouse)
        label = Message("{mouse}’s sheet", mouse=board.name_of(mouse))
        yield Control(AMouse(mouse.id), label, portrait(board, mouse.kind), about=about)
    for kind, minion in {minion.kind: minion for minion in board.minions}.items():
        if any(card.kind == kind for card in board.track):
            label = Message("The card for: {minion}", minion=authored(board.minion(minion).name))
            yield Control(
                AMinion(kind), label, portrait(board, kind), about=descriptions.of_figure(board, minion)
            )
    about = Message("The cheese wheel. When it is full, more minions come.")
    yield Control(TheWheel(), Message("The cheese wheel"), picture("surge"), about=about)


def ready(frame: Frame[View]) -> Control | None:
    if frame.view.board.phase == "party" and frame.awaited:
        return ready_control(Message("Begin the chapter."))
    return None


def in_the_muster(frame: Frame[View]) -> Iterator[Control]:
    board, chairs = frame.view.board, frame.chairs
    if control := ready(frame):
        yield control
    for mouse in board.party:
        about = Message("Press to send another mouse.")
        yield Control(StandInsFor(mouse.kind), board.name_of(mouse), picture(mouse.kind), about=about)
        for ability in mouse.abilities[:1]:
            about = Message("Press to pick another ability.")
            yield Control(
                AbilitiesFor(mouse.kind),
                board.card_tag(ability).label,
                picture_in(board, ability),
                about=about,
            )
        if len(chairs) > 1:
            seat, about = mouse.seat or 0, Message("Press to give this mouse to the next player.")
            entrust = moves.Entrust(mouse.kind, (seat + 1) % len(chairs))
            label = Message(
                "{mouse} is played by {name}", mouse=board.name_of(mouse), name=chairs[seat].label
            )
            yield Control(entrust, label, chairs[seat].picture, about=about)
