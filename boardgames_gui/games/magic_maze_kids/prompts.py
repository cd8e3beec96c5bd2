"""What to tell the players to do, and what the signs on the board say."""

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import waiting_for
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.text import minutes_and_seconds
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.names import DIRECTION_NAMES, NAMES
from boardgames_gui.games.magic_maze_kids.rules.pieces import Ability, Creature, Hero
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View

_ABILITIES = {
    "prince": Message("He can jump over one creature."),
    "princess": Message("She can swim the river at a life ring."),
    "wizard": Message("She can step through a portal."),
    "knight": Message("He can take a hidden path."),
}


def prompt(frame: Frame[View]) -> Prompt:
    position = frame.view.position
    board = position.board
    match position.phase:
        case "won":
            prize = picture("king") if board.deck else "common/star"
            return Prompt(None, prize, Message("You did it, all together!"))
        case "lost":
            return Prompt(None, picture("frog"), Message("The King is still a frog. Try again!"))
        case "ready" if not frame.awaited:
            return Prompt(None, "common/hourglass", waiting_for(frame))
        case "ready" if board.placing:
            return Prompt(None, "common/hand", Message("Drag the heroes where you like, then press Ready"))
        case "ready":
            return Prompt(None, "common/play", Message("{board}: press Ready", board=board.label))
    if board.won_by_flips:
        return Prompt(None, picture("marker"), Message("Stop on the gold marker, but not too soon"))
    return _next_mission(position)


def _next_mission(position: Position) -> Prompt:
    mission, *others = position.open_missions
    hero, thing = NAMES[mission.heroes[0]], NAMES[mission.ingredient]
    if len(mission.heroes) == 2:
        meet = Message("Bring {hero} and {other} together", hero=hero, other=NAMES[mission.heroes[1]])
        return Prompt(None, picture("meet"), meet)
    if others:
        fetch = Message("Bring {hero} to {thing} (or do another first)", hero=hero, thing=thing)
    else:
        fetch = Message("Bring {hero} to {thing}", hero=hero, thing=thing)
    return Prompt(None, picture(mission.ingredient), fetch)


def about_pawn(kind: Hero | Creature, abilities: bool) -> Message:
    drag = Message("Drag {pawn}.", pawn=NAMES[kind])
    if kind in _ABILITIES:
        return sentences(drag, _ABILITIES[kind]) if abilities else drag
    if kind == "minotaur":
        return sentences(drag, Message("It goes from bridge to bridge."))
    return sentences(drag, Message("It moves only on its own colour."))


def hand_over(holder: Message, direction: Direction) -> Message:
    return Message(
        "{name} holds {direction}. Click {name}’s pad to hand over the mouse.",
        name=holder,
        direction=DIRECTION_NAMES[direction],
    )


def about_aim(key: str, ability: Ability | None) -> Message:
    """What the "do" key would do."""
    match ability:
        case None:
            return Message("{key}: stop here", key=key)
        case "jump":
            return Message("{key}: jump", key=key)
        case "tunnel":
            return Message("{key}: tunnel", key=key)
        case "teleport":
            return Message("{key}: teleport", key=key)
        case "swim":
            return Message("{key}: swim", key=key)
        case "switch":
            return Message("{key}: switch", key=key)


def about_flip(position: Position, now_ms: int) -> Message | None:
    """What stopping on the time marker would do."""
    is_bad, time = position.flip_is_bad(now_ms), minutes_and_seconds(position.sand_after_flip(now_ms))
    if is_bad and not position.marker_is_one_move_away:
        return None  # the words would only hide part of the board
    if position.next_flip_loses:
        return Message("This flip loses!")
    if position.next_flip_wins:
        return Message("Last flip!")
    return Message("Not yet! Only {time}", time=time) if is_bad else Message("Flip for {time}", time=time)
