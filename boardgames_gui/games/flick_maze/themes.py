"""The tables that a track can lie on. A theme is only for the eye: no rule or record knows of it."""

from typing import NamedTuple

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.track.model import Theme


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
    gap: str
    gap_bank: str
    scenery: tuple[str, ...] = ()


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
        gap="#17111F",
        gap_bank="#6B4226",
    ),
    "garden": Look(
        Message("Garden"),
        "flick_maze/table-garden",
        "flick_maze/room-garden",
        mat="#4C7F3C",
        mat_edge="#37612E",
        stitch="#6FA254",
        floor="#EFE3C6",
        grain="#D5C49E",
        joint="#B09C74",
        wall="#B9563F",
        wall_light="#E08A68",
        island="#7DBB55",
        gap="#2F7F8C",
        gap_bank="#5B4430",
    ),
    "seaside": Look(
        Message("Seaside"),
        "flick_maze/table-seaside",
        "flick_maze/room-seaside",
        mat="#23708F",
        mat_edge="#195671",
        stitch="#6DB5C9",
        floor="#FAE6B4",
        grain="#E8C885",
        joint="#CFA65C",
        wall="#F4EFE4",
        wall_light="#E2584D",
        island="#F0C46A",
        gap="#1F6FB0",
        gap_bank="#B98F4E",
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
        gap="#0E0B22",
        gap_bank="#4A5187",
    ),
}
