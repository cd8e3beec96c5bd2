"""Getting ready: play begins once every seat has said so."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import Any

from boardgames_gui.core.controls import Control, Play
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, listed
from boardgames_gui.core.tagged import Tagged

NOT_YET = Message("Wait until everyone is ready.")
READY = Message("Ready")
# By its colour and not its triangle, as every page names its main button.
PRESS_READY = Message("Press the big yellow button to start.")


class Ready(Tagged, frozen=True):
    pass


# For rules. A state keeps the seats that are ready, and its views wait on the others.


def with_ready(ready: Collection[Seat], seat: Seat) -> tuple[Seat, ...]:
    return tuple(sorted({*ready, seat}))


def not_ready(ready: Collection[Seat], players: int) -> tuple[Seat, ...]:
    return tuple(seat for seat in range(players) if seat not in ready)


# For controllers.


def ready_control(about: Message, command: StrEnum | None = None) -> Control:
    return Control(Ready(), READY, "common/play", about=about, command=command)


def everyone_here_is_ready(frame: Frame[Any]) -> Iterator[Play[Ready]]:
    """One press answers for all who share a screen."""
    return (Play(seat, Ready()) for seat in frame.awaited)


def awaited_names(frame: Frame[Any]) -> Message:
    return listed([frame.names[seat] for seat in frame.view.header.waiting_on])


def waiting_for(frame: Frame[Any]) -> Message:
    return Message("Waiting for {names}", names=awaited_names(frame))
