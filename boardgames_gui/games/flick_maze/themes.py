"""The tables that a track can lie on. A theme is only for the eye: no rule or record knows of it."""

from typing import NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.track.model import THEMES, Theme, Track


class Look(NamedTuple):
    title: Message
    picture: str  # a small one, for choosers
    backdrop: str
    mat: str
    mat_edge: str  # also the pieces' shadow
    stitch: str
    floor: str  # always pale, so that discs and aiming lines stand out
    grain: str
    joint: str
    wall: str
    wall_light: str
    island: str
    on_the_island: str  # a picture
    gap: str  # a picture
    scenery: tuple[str, ...] = ()  # the first fills the room between the others


LOOKS: dict[Theme, Look] = {
    "parlour": Look(
        Message("Parlour"),
        "flick_maze/table-parlour",
        "flick_maze/room",
        mat="#2F6F6B",
        mat_edge="#245652",
        stitch="#5FA39A",
        floor="#F3D9A4",
        grain="#E2BE7E",
        joint="#B9773E",
        wall="#B9773E",
        wall_light="#D99A5B",
        island="#6DB257",
        on_the_island="flick_maze/island-flower",
        gap="flick_maze/gap-parlour",
    ),
    "garden": Look(
        Message("Garden"),
        "flick_maze/table-garden",
        "flick_maze/room-garden",
        mat="#44763A",
        mat_edge="#325A2C",
        stitch="#6FA254",
        floor="#EFE3C6",
        grain="#D5C49E",
        joint="#B09C74",
        wall="#B9563F",
        wall_light="#E08A68",
        island="#7DBB55",
        on_the_island="flick_maze/island-flower",
        gap="flick_maze/gap-garden",
        scenery=("tuft", "daisies", "toadstool", "snail", "butterfly", "ladybird"),
    ),
    "seaside": Look(
        Message("Seaside"),
        "flick_maze/table-seaside",
        "flick_maze/room-seaside",
        mat="#1C5F86",
        mat_edge="#144867",
        stitch="#6DB5C9",
        floor="#FAE6B4",
        grain="#E8C885",
        joint="#CFA65C",
        wall="#F4EFE4",
        wall_light="#E2584D",
        island="#F0C46A",
        on_the_island="flick_maze/island-starfish",
        gap="flick_maze/gap-seaside",
        scenery=("wave", "fish", "boat", "whale", "crab", "shell"),
    ),
    "space": Look(
        Message("Space"),
        "flick_maze/table-space",
        "flick_maze/room-space",
        mat="#2E2C63",
        mat_edge="#1F1D48",
        stitch="#6663B3",
        floor="#DFE3F2",
        grain="#B9C0DD",
        joint="#8E98C4",
        wall="#7783B8",
        wall_light="#9FF0F2",
        island="#A9A5C4",
        on_the_island="flick_maze/island-crater",
        gap="flick_maze/gap-space",
        scenery=("stars", "planet", "rocket", "comet", "moon", "saucer"),
    ),
}


def on_table(track: Track, table: object) -> Track:
    """The track as the option `table` shows it. Anything but a theme leaves it its own."""
    return replace(track, theme=table) if table in THEMES else track
