"""Magic Maze Kids in sentences: the log, the news, and hints."""

from collections.abc import Sequence

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import PRESS_READY
from boardgames_gui.core.rules import Seat, Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import minutes_and_seconds
from boardgames_gui.games.magic_maze_kids.planner import HURRY_SAND
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.moving import leap_of
from boardgames_gui.games.magic_maze_kids.rules.names import CAPITALISED_NAMES, DIRECTION_NAMES, NAMES
from boardgames_gui.games.magic_maze_kids.rules.pieces import Ability, Hand, Mission
from boardgames_gui.games.magic_maze_kids.rules.state import Content, Position
from boardgames_gui.games.magic_maze_kids.rules.view import View

LOW_SAND_MS = 30_000

_SAND_RAN_OUT = {
    "another-card": Message("The sand has run out! The card loses its tokens, and another goes on top."),
    "same-card": Message("The sand has run out! The card loses its tokens."),
    "start-again": Message("The sand has run out. Have another go!"),
}
_SAND_NEWS = _SAND_RAN_OUT | {
    "another-card": Message("The sand has run out! Here is an extra card. Then do the old one again."),
    "same-card": Message("The sand has run out! Find the things on this card again."),
}
_LEAPS: dict[Ability, Message] = {
    "jump": Message("The Prince jumps!"),
    "tunnel": Message("The Knight takes the secret stairs!"),
    "teleport": Message("The Wizard steps through the magic door!"),
    "swim": Message("The Princess swims!"),
}
_LOST = {
    "sand": Message("The sand has run out, and the King stays a frog."),
    "marker": Message("The marker is back at the flag, and the King stays a frog."),
}


class MazeWords:
    def event(self, event: moves.Event, names: Sequence[Message]) -> Message:
        match event:
            case moves.Placed(seat, hero):
                return Message("{name} places {hero}.", name=names[seat], hero=NAMES[hero])
            case moves.Dealt(seat):
                return Message("{name} deals the tiles afresh.", name=names[seat])
            case moves.Began():
                return Message("Off we go!")
            case moves.Moved(seat, _, kind, direction, ability):
                return _moved(names[seat], NAMES[kind], DIRECTION_NAMES[direction], ability)
            case moves.Gathered(mission):
                return _gathered(mission)
            case moves.CardDone():
                return Message("That card is done. Into the cauldron!")
            case moves.TilesPassed():
                return Message("Everyone passes their tiles to the left.")
            case moves.Flipped(left_ms):
                return Message(
                    "The timer is flipped, and has {time} left.", time=minutes_and_seconds(left_ms)
                )
            case moves.SandRanOut(then):
                return _SAND_RAN_OUT[then]
            case moves.Stared(seat, at):
                return Message("{name} stares at {other}.", name=names[seat], other=names[at])
            case moves.Won(king):
                if king:
                    return Message("The potion is poured, and the frog is the King again!")
                return Message("You did it!")
            case moves.Lost(to):
                return _LOST[to]

    def actor(self, event: moves.Event) -> Seat | None:
        return (
            event.seat if isinstance(event, moves.Placed | moves.Dealt | moves.Moved | moves.Stared) else None
        )

    def advice(self, action: moves.Action, view: View, names: Sequence[Message]) -> Message:
        if not isinstance(action, moves.Move):
            return PRESS_READY
        position = view.position
        holder, pawn = (
            names[position.holder(action.direction)],
            NAMES[position.forest.pawns[action.pawn].kind],
        )
        return _should_move(holder, pawn, DIRECTION_NAMES[action.direction], leap_of(position, action))

    def notes(self, setup: Setup[Content]) -> Sequence[Message]:
        return []


def news(event: moves.Event, frame: Frame[View], is_nagging: bool) -> Message | None:
    """The little that is worth hearing while everyone is busy. The result has words of its own."""
    match event:
        case moves.Gathered(mission):
            return Message("You found {thing}!", thing=NAMES[mission.ingredient])
        case moves.CardDone() if not frame.outcome:
            return Message("Into the pot!")
        case moves.TilesPassed():
            return Message("Look, you have new arrows!")
        case moves.Flipped() if not frame.outcome:
            return Message("The timer turns over!")
        case moves.SandRanOut(then):
            return _SAND_NEWS[then]
        case moves.Moved(ability=ability) if ability:
            return _LEAPS.get(ability)
        case moves.Won(king=True):
            return Message("The frog is the King again!")
        case moves.Stared(seat, at) if at in frame.here and seat < len(frame.chairs) and not is_nagging:
            if frame.chairs[seat].bot and frame.view.header.may_talk:
                return Message("{name}, it is your move!", name=frame.names[at])
    return None


def own_arrows(name: Message, hand: Hand) -> Message:
    one, other = DIRECTION_NAMES[hand[0]], DIRECTION_NAMES[hand[-1]]
    if len(hand) == 1:
        return Message("{name}, your arrow points {way}.", name=name, way=one)
    return Message("{name}, your arrows point {way} and {other}.", name=name, way=one, other=other)


def low_sand(position: Position, before_ms: int, now_ms: int) -> Message | None:
    """If, between those times, the sand fell to where plans turn to the timer, or to its last half minute."""
    marks = HURRY_SAND * position.challenges.sand_ms, LOW_SAND_MS
    if not any(position.sand_left(now_ms) < mark <= position.sand_left(before_ms) for mark in marks):
        return None
    if position.next_flip_loses:
        return Message("The sand is running low! Quick, finish the cards!")
    return Message("The sand is running low! Take a hero to the gold spot.")


def _gathered(mission: Mission) -> Message:
    hero, thing = CAPITALISED_NAMES[mission.heroes[0]], NAMES[mission.ingredient]
    if len(mission.heroes) == 1:
        return Message("{hero} picks up {thing}.", hero=hero, thing=thing)
    other = NAMES[mission.heroes[1]]
    return Message("{hero} and {other} meet, and get {thing}.", hero=hero, other=other, thing=thing)


def _moved(name: Message, pawn: Message, way: Message, ability: Ability | None) -> Message:
    match ability:
        case None:
            return Message("{name} moves {pawn} {way}.", name=name, pawn=pawn, way=way)
        case "jump":
            return Message("{name} moves {pawn} {way}, with a jump.", name=name, pawn=pawn, way=way)
        case "tunnel":
            return Message("{name} moves {pawn} {way}, along the hidden path.", name=name, pawn=pawn, way=way)
        case "teleport":
            return Message("{name} moves {pawn} {way}, through the portal.", name=name, pawn=pawn, way=way)
        case "swim":
            return Message("{name} moves {pawn} {way}, across the river.", name=name, pawn=pawn, way=way)
        case "switch":
            return Message("{name} moves {pawn} {way}, to the other bridge.", name=name, pawn=pawn, way=way)


def _should_move(name: Message, pawn: Message, way: Message, ability: Ability | None) -> Message:
    match ability:
        case None:
            return Message("{name}, move {pawn} {way}.", name=name, pawn=pawn, way=way)
        case "jump":
            return Message("{name}, move {pawn} {way}, with a jump.", name=name, pawn=pawn, way=way)
        case "tunnel":
            return Message("{name}, move {pawn} {way}, along the hidden path.", name=name, pawn=pawn, way=way)
        case "teleport":
            return Message("{name}, move {pawn} {way}, through the portal.", name=name, pawn=pawn, way=way)
        case "swim":
            return Message("{name}, move {pawn} {way}, across the river.", name=name, pawn=pawn, way=way)
        case "switch":
            return Message("{name}, move {pawn} {way}, to the other bridge.", name=name, pawn=pawn, way=way)
