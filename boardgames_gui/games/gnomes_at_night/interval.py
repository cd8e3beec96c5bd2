"""Before, between and after the rounds: what can be chosen, and whether the routes are being looked at."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto

from boardgames_gui.core.controls import Changed, Control, Play, Response
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import Ready, everyone_here_is_ready, ready_control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.keys import Command
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.moves import Action, ChangeSeats, PickBoard
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES
from boardgames_gui.games.gnomes_at_night.rules.view import SeenLeg, View
from boardgames_gui.games.gnomes_at_night.titles import board_title


class Choice(Enum):
    """The ids of controls that are not simply an action."""

    NEXT_BOARD = auto()  # only a key: a finger has a tile for each board
    NEW_MAZE = auto()
    ROUTES = auto()
    EARLIER = auto()
    LATER = auto()


READY = ready_control(Message("Start when everyone is ready."), Command.POINT_OR_READY)
NEXT_BOARD = Control(Choice.NEXT_BOARD, Message("Next board"), picture("board"), command=Command.MINE)
CHANGE_SEATS = Control(
    ChangeSeats(),
    Message("Swap"),
    picture("change-seats"),
    about=Message("Swap gnomes, and walk in the other maze."),
    command=Command.NOT_MINE,
)
_NEW_MAZE = Control(
    Choice.NEW_MAZE, Message("New"), picture("dice"), about=Message("A new maze, that nobody has seen.")
)
_SHOW_ROUTES = Control(
    Choice.ROUTES,
    Message("Routes"),
    picture("routes"),
    about=Message("See the way that you went."),
    command=Command.YOU_GO,
)
_HIDE_ROUTES = Control(
    Choice.ROUTES,
    Message("Back"),
    picture("gallery"),
    about=Message("Back to the treasures."),
    command=Command.YOU_GO,
)
_ROUTE_TURNERS = (
    Control(
        Choice.EARLIER,
        Message("Earlier"),
        "common/west",
        about=Message("The way to the treasure before."),
        command=Command.WEST,
    ),
    Control(
        Choice.LATER,
        Message("Later"),
        "common/east",
        about=Message("The way to the next treasure."),
        command=Command.EAST,
    ),
)
_LEVELS = {
    "A": Message("Board A, the easiest."),
    "B": Message("Board B, a little harder."),
    "C": Message("Board C, a hard one."),
    "D": Message("Board D, the hardest of all."),
}


class Interval:
    shows_routes = False  # in place of the loot or the party
    chosen_leg = 0  # of the last round's route, the one that stands out
    _legs: Sequence[SeenLeg] = ()

    def follow(self, view: View) -> None:
        if [leg.treasure for leg in view.legs] != [leg.treasure for leg in self._legs]:
            self.shows_routes = False
            lengths = [len(leg.taken) for leg in view.legs]
            self.chosen_leg = lengths.index(max(lengths)) if lengths else 0
        self._legs = view.legs

    def controls(self, frame: Frame[View], seat: Seat | None) -> Iterator[Control]:
        view = frame.view
        if view.phase == "ready" and frame.awaited:
            yield READY
        if view.legs and frame.live:
            yield self.routes_button(view)
        if self.shows_routes:
            yield from _ROUTE_TURNERS if len(view.legs) > 1 and frame.live else ()
        elif view.phase == "ready" and seat is not None and frame.live:
            yield CHANGE_SEATS
            if view.variant.rounds > 1:
                yield from (*_boards(view.picked), _NEW_MAZE, NEXT_BOARD)

    def routes_button(self, view: View) -> Control:
        return _HIDE_ROUTES if self.shows_routes else replace(_SHOW_ROUTES, enabled=bool(view.legs))

    def press(self, frame: Frame[View], seat: Seat | None, control: Hashable) -> Iterator[Response[Action]]:
        view = frame.view
        place = BOARD_NAMES.index(view.picked) if view.picked in BOARD_NAMES else 0
        match control:
            case Ready():
                yield from everyone_here_is_ready(frame)
            case Choice.NEXT_BOARD | Choice.NEW_MAZE:
                step = 1 if control is Choice.NEXT_BOARD else len(_LEVELS)
                yield Play(seat, PickBoard(BOARD_NAMES[(place + step) % len(BOARD_NAMES)]))
            case Choice.ROUTES if view.legs:
                self.shows_routes = not self.shows_routes
                yield Changed(seat)
            case Choice.EARLIER | Choice.LATER if view.legs:
                self.chosen_leg = (self.chosen_leg + (1 if control is Choice.LATER else -1)) % len(view.legs)
                yield Changed(seat)


def is_chosen(control: Control, view: View) -> bool:
    if isinstance(control.id, PickBoard):
        return control.id.board == view.picked
    return control.id is Choice.NEW_MAZE and view.picked.startswith("new-")


def _boards(picked: str) -> Iterator[Control]:
    """The four levels: of new mazes, if one of those is picked."""
    for name in BOARD_NAMES:
        if len(name) == len(picked):
            about = _LEVELS.get(name, board_title(name))
            yield Control(
                PickBoard(name), board_title(name[-1]), picture(f"level-{name[-1].lower()}"), about=about
            )
