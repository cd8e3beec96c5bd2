"""What the parts of the box are called, in each form that a sentence needs."""

from collections.abc import Callable
from typing import NamedTuple

from boardgames_gui.core.sentences import Message, counted, in_context
from boardgames_gui.games.flick_maze.track.pieces import BoxPart


class PartName(NamedTuple):
    alone: Message
    a: Message
    no: Message
    this: Message
    this_at_the_start: Message  # of a sentence
    so_many: Callable[[int], Message]


PARTS: dict[BoxPart, PartName] = {
    "launch": PartName(
        in_context("piece", "launch piece"),
        Message("a launch piece"),
        Message("no launch piece"),
        Message("this launch piece"),
        Message("This launch piece"),
        lambda count: counted("{count} launch piece", "{count} launch pieces", count),
    ),
    "straight": PartName(
        in_context("piece", "straight"),
        Message("a straight"),
        Message("no straight"),
        Message("this straight"),
        Message("This straight"),
        lambda count: counted("{count} straight", "{count} straights", count),
    ),
    "turn-45": PartName(
        in_context("piece", "45° turn"),
        Message("a 45° turn"),
        Message("no 45° turn"),
        Message("this 45° turn"),
        Message("This 45° turn"),
        lambda count: counted("{count} 45° turn", "{count} 45° turns", count),
    ),
    "turn-90": PartName(
        in_context("piece", "90° turn"),
        Message("a 90° turn"),
        Message("no 90° turn"),
        Message("this 90° turn"),
        Message("This 90° turn"),
        lambda count: counted("{count} 90° turn", "{count} 90° turns", count),
    ),
    "crossing": PartName(
        in_context("piece", "crossing"),
        Message("a crossing"),
        Message("no crossing"),
        Message("this crossing"),
        Message("This crossing"),
        lambda count: counted("{count} crossing", "{count} crossings", count),
    ),
    "goal": PartName(
        in_context("piece", "goal"),
        Message("a goal"),
        Message("no goal"),
        Message("this goal"),
        Message("This goal"),
        lambda count: counted("{count} goal", "{count} goals", count),
    ),
    "block": PartName(
        in_context("piece", "block"),
        Message("a block"),
        Message("no block"),
        Message("this block"),
        Message("This block"),
        lambda count: counted("{count} block", "{count} blocks", count),
    ),
}


def so_many_lanes(count: int) -> Message:
    return counted("{count} lane", "{count} lanes", count)
