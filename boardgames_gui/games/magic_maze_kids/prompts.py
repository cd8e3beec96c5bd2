"""What to tell the players to do, and what the signs on the board say."""

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import PRESS_READY, waiting_for
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, authored, sentences
from boardgames_gui.core.text import minutes_and_seconds
from boardgames_gui.games.magic_maze_kids.bot import safe_from
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.names import DIRECTION_NAMES, NAMES
from boardgames_gui.games.magic_maze_kids.rules.pieces import Creature, Hero, Ingredient, Mission
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View

_ABILITIES = {
    "prince": Message("He can jump over one creature."),
    "princess": Message("She can swim the river at a life ring."),
    "wizard": Message("She can step through a magic door."),
    "knight": Message("He can go down the stairs, and up the other side."),
}


def prompt(frame: Frame[View], in_hand: Mission | None = None) -> Prompt:
    position = frame.view.position
    board = position.board
    match position.phase:
        case "won":
            prize = picture("king") if board.deck else "common/star"
            return Prompt(None, prize, Message("You did it, all together!"), aloud=False)
        case "lost":
            return Prompt(None, picture("frog"), Message("The King is still a frog. Try again!"))
        case "ready" if not frame.awaited:
            return Prompt(None, "common/hourglass", waiting_for(frame))
        case "ready" if board.placing:
            return Prompt(
                None, "common/hand", sentences(Message("Put the heroes where you like."), PRESS_READY)
            )
        case "ready" if board.lesson and board.lesson.words:  # and a tip says what to press
            return Prompt(None, "common/hand", authored(board.lesson.words))
        case "ready":
            return Prompt(None, "common/hand", PRESS_READY)
    if mission := in_hand if in_hand in position.open_missions else position.mission_in_hand:
        return _ask_for(mission)
    if position.next_flip_wins:
        return Prompt(None, picture("marker"), Message("Go to the last gold spot"))
    if position.marker:
        return Prompt(None, picture("marker"), Message("Quick! Go to the next gold spot"))
    return Prompt(None, picture("marker"), Message("Let some sand run, then go to the gold spot"))


def _ask_for(mission: Mission) -> Prompt:
    hero, thing = NAMES[mission.heroes[0]], NAMES[mission.ingredient]
    if len(mission.heroes) == 2:
        meet = Message("Bring {hero} and {other} together", hero=hero, other=NAMES[mission.heroes[1]])
        return Prompt(None, picture("meet"), meet)
    fetch = Message("Take {hero} to {thing}", hero=hero, thing=thing)
    return Prompt(None, picture(mission.ingredient), fetch)


def what_comes_first(mission: Mission) -> Message:
    hero, last = NAMES[mission.heroes[0]], NAMES[mission.heroes[-1]]
    if len(mission.heroes) == 2:
        return Message("First bring {hero} and {other} together.", hero=hero, other=last)
    return Message("First take {hero} to {thing}.", hero=hero, thing=NAMES[mission.ingredient])


def about_pawn(kind: Hero | Creature, abilities: bool) -> Message:
    name = Message("This is {pawn}.", pawn=NAMES[kind])
    if kind in _ABILITIES:
        return sentences(name, _ABILITIES[kind]) if abilities else name
    if kind == "minotaur":
        return sentences(name, Message("It goes from bridge to bridge."))
    return sentences(name, Message("It moves only on its own colour."))


def whose_arrow(frame: Frame[View], holder: Seat, direction: Direction) -> Message:
    name = frame.names[holder]
    has_it = Message("{name} has the arrow that points {way}.", name=name, way=DIRECTION_NAMES[direction])
    may_ask = frame.view.header.may_talk and not frame.chairs[holder].bot
    return sentences(has_it, Message("Ask {name}!", name=name)) if may_ask else has_it


def please(bot: Message, direction: Direction) -> Message:
    return Message("{name}, go {way}, please!", name=bot, way=DIRECTION_NAMES[direction])


def wait_for(little: Message, kind: Hero | Creature) -> Message:
    return Message("Let {name} move {pawn} first.", name=little, pawn=NAMES[kind])


def about_hiding(kind: Hero | Creature, thing: Ingredient) -> Message:
    return Message("Move {pawn} off {thing} first.", pawn=NAMES[kind], thing=NAMES[thing])


def about_asking(position: Position, move: Move, now_ms: int, is_own: bool = True) -> Message:
    """Why a flip was not made at once."""
    if position.next_flip_loses:
        return Message("Stopping there would lose the game.")
    if now_ms < safe_from(position, move) or not is_own:
        return Message("Too soon! Let more sand run down first.")
    return Message("Turn the timer over now? Press the tick.")


def about_aim(key: str) -> Message:
    return Message("{key}: stop here", key=key) if key else Message("Stop here?")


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
