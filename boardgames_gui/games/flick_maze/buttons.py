"""The buttons of a seat's panel. The same few keys choose a lane, take aim, and set the power."""

from dataclasses import replace
from enum import Enum, auto

from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.hand import Hand
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.rules.state import State, Variant
from boardgames_gui.games.flick_maze.words import AID_NAMES


class FlickControl(Enum):
    """A seat's own. `Changed(seat, FlickControl.DISC)` says that nothing has changed but where it is held."""

    DISC = auto()
    BADGE = auto()  # which stands on its lane, until the match begins


def _button(command: Command, label: Message, picture: str, repeats: bool = False) -> Control:
    return Control(command, label, picture, command=command, repeats=repeats)


_LANE_BEFORE = _button(Command.AIM_LEFT, Message("The lane before."), "common/west")
_NEXT_LANE = _button(Command.AIM_RIGHT, Message("The next lane."), "common/east")
_AIMING = (
    _button(Command.AIM_LEFT, Message("Aim a little to the left."), "flick_maze/aim-left", repeats=True),
    _button(Command.FLICK, Message("Press once to pull back, and again to let go."), "flick_maze/flick"),
    _button(Command.AIM_RIGHT, Message("Aim a little to the right."), "flick_maze/aim-right", repeats=True),
    _button(Command.PLACE, Message("Start from another spot."), "flick_maze/place"),
)
_DRAWN = (
    _button(Command.AIM_LEFT, Message("A little softer."), "common/remove", repeats=True),
    _button(Command.FLICK, Message("Let go!"), "flick_maze/flick"),
    _button(Command.AIM_RIGHT, Message("A little harder."), "common/add", repeats=True),
    _button(Command.PLACE, Message("Put the disc down again."), "flick_maze/call-off"),
)
_ON_THE_BEAT = _button(Command.FLICK, Message("Let go when the rings meet!"), "flick_maze/flick")
_WITH_A_STICK = (
    _AIMING[0],
    _button(Command.FLICK, Message("Hold the stick back, and press to flick."), "flick_maze/flick"),
    *_AIMING[2:],
)
_PULLED_BY_STICK = (_AIMING[0], _DRAWN[1], _AIMING[2], _DRAWN[3])
_CHANGE_AID = {
    (aid, exact): _button(
        Command.AID, label, f"flick_maze/aid-{aid}" + "+flick_maze/aid-exact-corner" * exact
    )
    for aid, name in AID_NAMES.items()
    for exact, label in (
        (False, Message("Aiming aid: {aid}. Press to change it.", aid=name)),
        (True, Message("Aiming aid: {aid}, with exact stepping. Press to change it.", aid=name)),
    )
}
_MOVE_BACK = _button(Command.BACK, Message("Move your white disc back."), "common/undo")


def most_buttons(variant: Variant) -> int:
    return len(_AIMING) + (2 if variant.mode == "indirect" else 1)


def buttons_for(state: State, seat: Seat, hand: Hand, has_a_stick: bool) -> list[Control]:
    change_aid = _CHANGE_AID[state.players[seat].aid, state.players[seat].exact]
    if state.phase == "lanes":
        picture = "common/tick" if seat in state.ready else "common/play"
        return [_LANE_BEFORE, _button(Command.FLICK, Message("Ready."), picture), _NEXT_LANE, change_aid]
    if hand.is_drawn and not hand.is_held:  # a finger that pulls has no use for other buttons
        buttons = [*(_PULLED_BY_STICK if hand.stick.pull else _DRAWN), change_aid]
        buttons[1] = buttons[1] if hand.exact else _ON_THE_BEAT
    else:
        buttons = [*(_WITH_A_STICK if has_a_stick else _AIMING), change_aid]
    if state.variant.mode == "indirect":
        buttons.append(_MOVE_BACK)
    return buttons


def named_for(owner: Message, button: Control) -> Control:
    label = Message("{owner}: {command}", owner=owner, command=button.label)
    return replace(button, label=label, about=button.label)
