"""The buttons of a seat's panel. The same few keys choose a lane, take aim, and set the power."""

from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.words import AID_NAMES


def _button(command: Command, label: Message, picture: str, repeats: bool = False) -> Control:
    return Control(command, label, picture, command=command, repeats=repeats)


_LANE_BEFORE = _button(Command.AIM_LEFT, Message("The lane before."), "common/west")
_NEXT_LANE = _button(Command.AIM_RIGHT, Message("The next lane."), "common/east")
_AIMING = (
    _button(Command.AIM_LEFT, Message("Aim a little to the left."), "flick_maze/aim-left", repeats=True),
    _button(Command.FLICK, Message("Press once to pull back, and again to let go."), "flick_maze/flick"),
    _button(Command.AIM_RIGHT, Message("Aim a little to the right."), "flick_maze/aim-right", repeats=True),
    _button(Command.PLACE, Message("Move the disc. Or tap where it should be."), "flick_maze/place"),
)
_DRAWN = (
    _button(Command.AIM_LEFT, Message("A little softer."), "common/remove", repeats=True),
    _button(Command.FLICK, Message("Let go!"), "flick_maze/flick"),
    _button(Command.AIM_RIGHT, Message("A little harder."), "common/add", repeats=True),
    _button(Command.PLACE, Message("Call the flick off."), "flick_maze/call-off"),
)
_CHANGE_AID = {
    aid: _button(
        Command.AID, Message("Aiming aid: {aid}. Click to change it.", aid=name), f"flick_maze/aid-{aid}"
    )
    for aid, name in AID_NAMES.items()
}
_MOVE_BACK = _button(Command.BACK, Message("Move your white disc back."), "common/undo")


def buttons_for(state: State, seat: Seat, is_drawn: bool) -> list[Control]:
    change_aid = _CHANGE_AID[state.players[seat].aid]
    if state.phase == "lanes":
        picture = "common/tick" if seat in state.ready else "common/play"
        return [_LANE_BEFORE, _button(Command.FLICK, Message("Ready."), picture), _NEXT_LANE, change_aid]
    buttons = [*(_DRAWN if is_drawn else _AIMING), change_aid]
    if state.variant.mode == "indirect":
        buttons.append(_MOVE_BACK)
    return buttons
