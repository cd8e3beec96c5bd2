"""The keys of a game, and of people who share a keyboard."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from boardgames_gui.core.sentences import Message

Command = TypeVar("Command", bound=StrEnum)


class PadButton(StrEnum):
    """Of a gamepad, each by what an Xbox pad has printed on it."""

    A = "A"
    B = "B"
    X = "X"
    Y = "Y"
    LB = "LB"
    RB = "RB"
    # The cross, or the left stick in a game that makes no other use of it.
    UP = "↑"
    RIGHT = "→"
    DOWN = "↓"
    LEFT = "←"
    # The right stick.
    FAR_UP = "R↑"
    FAR_RIGHT = "R→"
    FAR_DOWN = "R↓"
    FAR_LEFT = "R←"
    # The window's own, which no game takes.
    BACK = "Back"
    START = "Start"
    STICK = "LS"
    FAR_STICK = "RS"


@dataclass(frozen=True)
class Key:
    """Something that a key does, and the key that does it until the user picks another."""

    id: str  # settings keep it, so it never changes
    title: Message = field(compare=False)
    default: str  # a place, named for what a US keyboard has there
    command: StrEnum | None = None  # it presses the control that has the same
    cluster: int | None = None  # whose it is, of those who share the keyboard; None is anyone's
    button: PadButton | None = None  # that does the same


def clusters(
    game: str,
    titles: Mapping[Command, Message],
    defaults: Mapping[str, tuple[Message, str]],
    buttons: Mapping[Command, PadButton] | None = None,
) -> tuple[Key, ...]:
    """For each player or side, a key for every one of the same few commands.

    `defaults` has, by each cluster's id, its owner's name and its keys in the order of `titles`.
    """
    return tuple(
        Key(
            f"{game}.{name}.{command}",
            Message("{owner}: {command}", owner=owner, command=title),
            default,
            command,
            cluster,
            (buttons or {}).get(command),
        )
        for cluster, (name, (owner, keys)) in enumerate(defaults.items())
        for (command, title), default in zip(titles.items(), keys.split(), strict=True)
    )


def for_each_player(*keys: str) -> dict[str, tuple[Message, str]]:
    """The `defaults` of clusters that are numbered."""
    return {str(n): (Message("Player {number}", number=n), own) for n, own in enumerate(keys, 1)}
