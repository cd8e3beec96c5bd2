"""What the parts of the box are called, in each form that a sentence needs."""

from collections.abc import Callable
from typing import NamedTuple

from boardgames_gui.core.sentences import Message, counted, in_context
from boardgames_gui.games.flick_maze.track.shape import BoxPart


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
        in_context("piece", "bend"),
        Message("a bend"),
        Message("no bend"),
        Message("this bend"),
        Message("This bend"),
        lambda count: counted("{count} bend", "{count} bends", count),
    ),
    "turn-90": PartName(
        in_context("piece", "turn"),
        Message("a turn"),
        Message("no turn"),
        Message("this turn"),
        Message("This turn"),
        lambda count: counted("{count} turn", "{count} turns", count),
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
    "bumper": PartName(
        in_context("piece", "bumper"),
        Message("a bumper"),
        Message("no bumper"),
        Message("this bumper"),
        Message("This bumper"),
        lambda count: counted("{count} bumper", "{count} bumpers", count),
    ),
    "felt": PartName(
        in_context("piece", "patch of felt"),
        Message("a patch of felt"),
        Message("no patch of felt"),
        Message("this patch of felt"),
        Message("This patch of felt"),
        lambda count: counted("{count} patch of felt", "{count} patches of felt", count),
    ),
    "booster": PartName(
        in_context("piece", "booster"),
        Message("a booster"),
        Message("no booster"),
        Message("this booster"),
        Message("This booster"),
        lambda count: counted("{count} booster", "{count} boosters", count),
    ),
    "gate": PartName(
        in_context("piece", "gate"),
        Message("a gate"),
        Message("no gate"),
        Message("this gate"),
        Message("This gate"),
        lambda count: counted("{count} gate", "{count} gates", count),
    ),
    "fork": PartName(
        in_context("piece", "fork"),
        Message("a fork"),
        Message("no fork"),
        Message("this fork"),
        Message("This fork"),
        lambda count: counted("{count} fork", "{count} forks", count),
    ),
    "ramp": PartName(
        in_context("piece", "ramp"),
        Message("a ramp"),
        Message("no ramp"),
        Message("this ramp"),
        Message("This ramp"),
        lambda count: counted("{count} ramp", "{count} ramps", count),
    ),
}


def so_many_lanes(count: int) -> Message:
    return counted("{count} lane", "{count} lanes", count)
