"""The rules, one at a time, each at the moment that it matters."""

from collections.abc import Iterator

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import PRESS_READY, Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.magic_maze_kids import prompts
from boardgames_gui.games.magic_maze_kids.keys import Command
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Move
from boardgames_gui.games.magic_maze_kids.rules.moving import leap_of
from boardgames_gui.games.magic_maze_kids.rules.names import CAPITALISED_NAMES, DIRECTION_NAMES, NAMES
from boardgames_gui.games.magic_maze_kids.rules.pieces import Ability, Mission
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.solver import Goal

_ABILITIES: dict[Ability, Message] = {
    "jump": Message("The Prince can jump over a creature!"),
    "tunnel": Message("The Knight can go down the stairs, and up the other side!"),
    "teleport": Message("The Wizard can step through the magic door!"),
    "swim": Message("The Princess can swim across the river!"),
    "switch": Message("The minotaur hops from bridge to bridge."),
}
LET_SAND_RUN = Tip("let-sand-run", Message("Wait here. Let more sand run down before you turn the timer."))
FLIP_ANYWAY = Tip("flip-anyway", Message("Press the tick to turn the timer over."), Command.DO)


def before_play(frame: Frame[View], seat: Seat) -> Iterator[Tip]:
    if seat in frame.view.header.waiting_on:
        if frame.view.position.board.placing:
            yield Tip("place", prompts.prompt(frame).text, Ready())
        yield Tip("ready", PRESS_READY, Ready())
        if frame.view.position.board.timed:
            yield from for_the_board(frame.view.position)


def for_own_step(
    position: Position, goal: Goal, move: Move, chosen: int | None, is_lit: bool
) -> Iterator[Tip]:
    figure = position.forest.pawns[move.pawn]
    pawn, way = NAMES[figure.kind], DIRECTION_NAMES[move.direction]
    is_in_the_way = move.pawn not in goal.pawns
    in_the_way = Message("{pawn} is in the way.", pawn=CAPITALISED_NAMES[figure.kind])
    if chosen != move.pawn and not is_lit:
        pick = Message("Pick {pawn}.", pawn=pawn)
        yield Tip("pick", sentences(in_the_way if is_in_the_way else None, pick), Choose(move.pawn))
        return

    order = Message("Move {pawn} {way}.", pawn=pawn, way=way)
    if is_in_the_way:
        order = Message("Move {pawn} {way}, to make room.", pawn=pawn, way=way)
    elif move.to == position.marker_cell:
        order = Message("Move {pawn} {way}, to turn the timer over.", pawn=pawn, way=way)
    elif position.marker_cell in goal.cells:
        order = Message("Move {pawn} {way}, towards the gold spot.", pawn=pawn, way=way)

    def tip(name: str, rule: Message) -> Tip:
        return Tip(name, sentences(rule, order), move, Choose(move.pawn))

    counts = position.counts(move.pawn, move.to)
    if ability := leap_of(position, move):
        yield tip(ability, _ABILITIES[ability])
    if counts == "time":
        yield tip("flip", Message("There is the gold spot!"))
    elif counts and (thing := position.forest.grows.get(move.to)) and _is_wanted(position, thing):
        yield tip("pick-up", Message("Now get {thing}!", thing=NAMES[thing]))
    elif counts:
        yield tip("meet", Message("Stand side by side to meet!"))
    elif is_in_the_way:
        yield tip("make-way" if figure.is_hero else "creature", in_the_way)
    if is_lit:
        yield tip("fireflies", Message("Follow the fireflies!"))
    yield tip("move", Message("You have the arrow that points {way}.", way=way))


def for_anothers_step(frame: Frame[View], move: Move) -> Tip:
    name, way = frame.names[frame.view.position.holder(move.direction)], DIRECTION_NAMES[move.direction]
    return Tip("friend", Message("Now {name} moves, with the arrow that points {way}.", name=name, way=way))


def for_the_mission(frame: Frame[View], mission: Mission | None) -> Tip:
    """For the moment until the next step has been found."""
    hero = frame.view.position.forest.pawn(mission.heroes[0]) if mission else 0
    return Tip("mission", prompts.prompt(frame, mission).text, Choose(hero))


def for_the_board(position: Position) -> Iterator[Tip]:
    board = position.board
    if board.deck and not board.any_order and position.open_missions:
        first = prompts.what_comes_first(position.open_missions[0])
        yield Tip("card", sentences(Message("Find the things on the card, one at a time."), first))
    elif board.deck:
        yield Tip("card", Message("The card shows what to find for the frog."))
    if board.any_order and (board.deck or len(position.open_missions) > 1):
        yield Tip("any-order", Message("You can find the things on the card in any order."))
    if board.timed and board.deck:
        yield Tip("sand", Message("When the sand is nearly gone, take a hero to the gold spot."))


def _is_wanted(position: Position, thing: str) -> bool:
    return any(mission.ingredient == thing for mission in position.open_missions)
