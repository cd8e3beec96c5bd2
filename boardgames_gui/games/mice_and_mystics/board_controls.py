"""The controls that are things on show: on the tile, on the panels, and in the muster before a chapter."""

from collections.abc import Iterator
from dataclasses import dataclass

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import ready_control
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.mice_and_mystics import descriptions
from boardgames_gui.games.mice_and_mystics.leaves import AbilitiesFor, AMouse, StandInsFor, TheWheel
from boardgames_gui.games.mice_and_mystics.pictures import picture, portrait
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.view import View

_WAYS = {
    "north": Message("Explore through the top door."),
    "east": Message("Explore through the right-hand door."),
    "south": Message("Explore through the bottom door."),
    "west": Message("Explore through the left-hand door."),
    None: Message("Explore the room above, or below."),
}


@dataclass(frozen=True)
class OnTheTrack:
    place: int


def on_the_tile(frame: Frame[View]) -> Iterator[Control]:
    view, board = frame.view, frame.view.board
    if board.question and frame.awaited:
        for number, reply in enumerate(board.question.replies):
            if reply.space:
                label = Message("Stone {letter}", letter=reply.space)
                yield Control(moves.Answer(number), label, picture(reply.picture), about=Message("Here."))
        return
    costs = {legal.action: legal.cost for legal in view.legal}
    for minion in board.minions:
        name = board.name_of(minion)
        about = descriptions.titled(name, descriptions.of_figure(board, minion))
        # One that is out of reach is enabled too, so that pointing at it shows why.
        yield Control(moves.Battle(minion.id), name, portrait(board, minion.kind), bool(costs), about)
    for way in board.ways:
        if (explore := moves.Explore(way.to)) in costs:
            yield Control(explore, _WAYS[way.side], picture("action-explore"))
    for space in board.terrain.spaces:
        move, about = moves.Move(space), descriptions.of_stone(board, space)
        if move in costs:
            about = sentences(counted("{count} step.", "{count} steps.", costs[move]), about)
        yield Control(move, Message("Stone {letter}", letter=space), picture("entry"), move in costs, about)


def on_the_panels(board: Board) -> Iterator[Control]:
    for mouse in board.party:
        if mouse.conditions:
            about = sentences(*(descriptions.CONDITIONS[condition] for condition in mouse.conditions))
        else:
            about = descriptions.of_figure(board, mouse)
        label = Message("{mouse}’s sheet", mouse=board.name_of(mouse))
        yield Control(AMouse(mouse.id), label, portrait(board, mouse.kind), about=about)
    for place, card in enumerate(board.track):
        label = Message(
            "{who}, number {place} on the track", who=board.track_tag(card).label, place=place + 1
        )
        yield Control(OnTheTrack(place), label, portrait(board, card.kind))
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
                AbilitiesFor(mouse.kind), board.card_tag(ability).label, picture(ability), about=about
            )
        if len(chairs) > 1:
            seat, about = mouse.seat or 0, Message("Press to give this mouse to the next player.")
            entrust = moves.Entrust(mouse.kind, (seat + 1) % len(chairs))
            label = Message(
                "{mouse} is played by {name}", mouse=board.name_of(mouse), name=chairs[seat].label
            )
            yield Control(entrust, label, chairs[seat].picture, about=about)
