"""What a player can press, as values, and the controller that turns presses into actions."""

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from boardgames_gui.core.bots import Bot
from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.frame import Frame, View
from boardgames_gui.core.little import Tip
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.settings import Choices
from boardgames_gui.core.stance import Stance

Action = TypeVar("Action")
Action_co = TypeVar("Action_co", covariant=True)


class Steps(NamedTuple):
    """Which part of a long match this is."""

    now: int  # from 0
    parts: int
    text: Message


class Prompt(NamedTuple):
    """Whose move it is and what to do, with a picture for those who cannot read yet.

    A `text` with a `{player}` in it is about that seat's player. Any other is an order, after their name.
    """

    seat: Seat | None
    picture: str
    text: Message
    aloud: bool = True  # False where saying it would be chatter
    steps: Steps | None = None


@dataclass(frozen=True)
class Control:
    """One that is not `enabled` can be pressed too, so that the player is told why not."""

    id: Hashable  # the action that it makes, or else a value of the game's own
    label: Message
    picture: str
    enabled: bool = True
    about: Message | None = None  # more than the label has room for, or what is there while it is not enabled
    command: StrEnum | None = None  # of the key that presses it
    repeats: bool = False  # for as long as that key is held
    held: bool = False  # a hand that goes down on it, and comes up again, calls `hold` instead of `press`

    @property
    def description(self) -> Message | None:
        """What to say while it is pointed at."""
        return self.about or (self.label if self.enabled else None)


class Gesture(NamedTuple):
    """A moment of a finger's or the mouse's pull on a control."""

    control: Hashable
    stage: Literal["down", "move", "up"]
    at: complex  # in the board's own units, such as cells or millimetres
    zoom: float = 1  # scene units to one of those, for what depends on the size of a hand
    fine: bool = False  # Shift is held


@dataclass(frozen=True)
class Play(Generic[Action_co]):
    """Send an action. With no seat it is turned down at once, as a spectator's."""

    seat: Seat | None
    action: Action_co


@dataclass(frozen=True)
class Objection:
    """Why a press came to nothing."""

    text: Message


@dataclass(frozen=True)
class Remark:
    """What something is, for a press that only asks."""

    text: Message


@dataclass(frozen=True)
class Changed:
    """What only this screen knows has changed, so draw again. The scene may need to know `what`."""

    seat: Seat | None = None
    what: Hashable = None


Response = Play[Action_co] | Objection | Remark | Changed


class Surroundings(Protocol):
    @property
    def game_ms(self) -> Callable[[], int]: ...

    @property
    def choices(self) -> Choices: ...

    @property
    def gamepads(self) -> Container[Seat | None]:
        """The seats that have one."""

    @property
    def on_a_phone(self) -> bool: ...

    def helps_of(self, chair: Chair | None) -> Sequence[str]:
        """Those of the person in it, or else this machine's."""


class Controller(Generic[View, Action]):
    """One screen's side of a game, between the hands and the table. It knows no pixels and no keys.

    It holds what is not yet a move, such as an aim or a half-made recipe. Each response is carried out
    before the next is asked for, so at one machine `frame` may have moved on after a `yield`.
    """

    frame: Frame[View]
    press_age_ms = 0  # how long ago the key went down, or the finger came up, that is now being answered
    lone_cluster: ClassVar[int] = 0  # the keys that are shown to a player who has the whole keyboard
    uses_the_stick: ClassVar[bool] = False  # through `tilt`; otherwise it does what a gamepad's cross does

    def __init__(self, surroundings: Surroundings) -> None:
        self.surroundings = surroundings

    # For each game to override.

    def prompt(self, frame: Frame[View]) -> Prompt:
        """`frame` may be one that has not been followed yet."""
        raise NotImplementedError

    def controls(self, seat: Seat | None) -> Iterable[Control]:
        """All that this seat can press now. None is a spectator."""
        raise NotImplementedError

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterable[Response[Action]]:
        """`fine` asks for a smaller step, where a control has steps."""
        raise NotImplementedError

    # For some to override.

    def follow(self, frame: Frame[View]) -> None:
        """Take in the frame that is now shown, and forget what it outdates."""
        self.frame = frame

    @property
    def seat(self) -> Seat | None:
        """Whose hands the mouse and the common keys are."""
        return self.frame.seat

    @property
    def keyed_seats(self) -> Sequence[Seat | None]:
        """Those who each need a cluster of keys now, in the clusters' order."""
        return [self.seat]

    @property
    def occasion(self) -> Hashable:
        """When this changes to anything but None, presses wait a moment: they were meant for the last."""
        return tuple(self.frame.view.header.waiting_on)

    def news(self, event: Any, frame: Frame[View]) -> Message | None:
        """What the narrator says of one of the events that lead to `frame`. The whole room hears it."""
        return None

    def tips(self, seat: Seat) -> Iterable[Tip]:
        """The rules that matter to this seat just now, the one to teach first at the front."""
        return ()

    def sidelight(self) -> Control | None:
        """One that changes only what is shown, and so may be pressed in a replay, where it is in the bar."""
        return None

    @property
    def is_a_lesson(self) -> bool:
        """Then everyone is given the tips, and not only little ones."""
        return False

    def is_a_move(self, action: Action) -> bool:
        """False for one that only picks or signals, which does not show that a tip has been understood."""
        return True

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        """The id of the control that makes an action, for hints to point at and refusals to wiggle."""
        return action

    @property
    def adviser(self) -> Bot[Action, View, Any] | None:
        """Gives hints in place of the game's, where they must agree with a plan that the screen shows."""
        return None

    def suggest(self, seat: Seat, action: Action) -> None:
        """Make ready for a hint, so that `control_for` is there to be pressed."""

    def no_hints(self) -> Message | None:
        """Why not, in a match that allows none."""
        return None

    def owning_up(self, seat: Seat, hint: Action) -> Action | None:
        """The action that tells the table of a hint, in a game where everyone is to know."""
        return None

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control | None:
        return next((control for control in self.controls(seat) if control.command is command), None)

    def repeat(self, seat: Seat | None, control: Hashable, fine: bool) -> Iterable[Response[Action]]:
        """The key of a control that `repeats` is still held."""
        return self.press(seat, control, fine)

    def hold(self, seat: Seat | None, control: Hashable, is_down: bool) -> Iterable[Response[Action]]:
        """For a control that is `held`."""
        return ()

    def main_control(self, seat: Seat | None) -> Hashable:
        """What Choose presses, in a game that is too quick for looking round with the arrows."""
        return None

    def drop(self, seat: Seat | None, dragged: Hashable, onto: Hashable) -> Iterable[Response[Action]]:
        """One control's piece was let go over another control, or with None, over nothing."""
        return [Changed(seat)] if onto is None else self.press(seat, onto)

    def gesture(self, seat: Seat | None, gesture: Gesture) -> Iterable[Response[Action]]:
        """For a pull whose whole way matters, and not only where it ends."""
        return ()

    def tilt(self, seat: Seat | None, stick: complex) -> Iterable[Response[Action]]:
        """A gamepad's stick has moved. It is 0 at rest, and 1 long at its rim."""
        return ()

    def stance(self, seat: Seat) -> Stance:
        """What other screens are to see of a seat that is played here, before it moves."""
        return ()

    def see(self, seat: Seat, stance: Stance) -> Iterable[Response[Action]]:
        """The stance of a bot, or of someone elsewhere. It may be any numbers, and come before any frame."""
        return ()

    def cancel(self) -> Iterable[Response[Action]]:
        """Call off whatever is half done. With no response, Escape is left for the page."""
        return ()
