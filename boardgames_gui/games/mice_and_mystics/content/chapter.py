"""A chapter: its map, its rooms, its story, and what sets each part of the story off."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field

from boardgames_gui.core.directions import HEADINGS, OPPOSITE, Direction
from boardgames_gui.games.mice_and_mystics.content.cards import Card, Grade, Minion
from boardgames_gui.games.mice_and_mystics.content.effects import Effects, Goal
from boardgames_gui.games.mice_and_mystics.content.terms import Id, Minions, Name, Small, Space, Text
from boardgames_gui.games.mice_and_mystics.content.tiles import Tile, TileFace

When = Literal[
    "start",
    "enter",
    "met",
    "flags",
    "clear",
    "search",
    "reach",
    "gather",
    "round",
    "hold",
    "page",
    "defeat",
    "scurry",
    "battle",
    "tally",
]
Topic = Literal[
    "move", "battle", "defence", "cheese", "wheel", "surge", "search", "gear", "ability", "level-up",
    "explore", "idle", "pinned", "water", "trap", "ledge", "sight", "condition", "poison", "capture",
    "boss", "current", "thing", "nook", "power",
]  # fmt: skip
Flags = Annotated[tuple[Id, ...], Meta(max_length=8)]
DEFAULT_END_PAGE = 6
AGAIN = "again"  # a flag that is set from the start, when a campaign's last try at this chapter was lost


class Fork(Struct, frozen=True):
    """One way that the story may go."""

    label: Name
    picture: Id = "goal"
    effects: Effects = ()
    cost: Name = ""  # shown beside the label; left out, any cheese that it puts on the wheel is
    needs: Flags = ()
    unless: Flags = ()


class Line(Struct, frozen=True, omit_defaults=True):
    """Part of a passage, which is told only to some parties."""

    text: Text
    by: Id | None = None  # a hero, who must be in the party
    needs: Flags = ()
    unless: Flags = ()
    otherwise: bool = False  # it stands in for the line before, and is told only if that was not


class Passage(Struct, frozen=True, omit_defaults=True):
    """In its text and lines, {mouse} is the mouse that set it off."""

    title: Name
    text: Text = ""
    picture: Id = "storybook"
    forks: Annotated[tuple[Fork, ...], Meta(max_length=3)] = ()  # with nobody to choose, it is the first
    lines: Annotated[tuple[Line, ...], Meta(max_length=16)] = ()  # after its text


class Moment(Struct, frozen=True):
    when: When
    effects: Effects
    room: Id | None = None
    space: Space | None = None  # for reach, gather and hold
    minion: Id | None = None  # that is beaten; or for round, that must be in the room
    page: Small | None = None
    needs: Flags = ()
    unless: Flags = ()
    repeats: bool = False


class Room(Struct, frozen=True):
    minions: Minions | None = None  # in place of an encounter card
    mousetraps: bool = False
    ambush: bool = False
    surge: Effects = ()
    surges_once: bool = False
    needs: Flags = ()  # until they are all marked, every way into it is shut


class Chapter(Struct, frozen=True, kw_only=True):
    title: Name
    about: Text = ""
    so_far: Text = ""  # what came before it
    picture: Id = "storybook"
    map: Annotated[tuple[Annotated[tuple[Id | None, ...], Meta(max_length=6)], ...], Meta(max_length=4)]
    rooms: Annotated[dict[Id, Room], Meta(max_length=16)]  # no other face can be entered
    start: tuple[Id, Space]
    goal: Goal
    party: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=4)]
    absent: Flags = ()  # heroes who cannot be chosen
    star: Id | None = None  # the hero whose chapter it is, who comes along even if not chosen
    stash: Flags = ()
    sets: Annotated[tuple[Literal["winter"], ...], Meta(max_length=1)] = ()  # of more cards and minions
    grades: Annotated[tuple[Grade, ...], Meta(min_length=1, max_length=3)] = (1,)
    end_page: Annotated[int, Meta(ge=2, le=12)] = DEFAULT_END_PAGE
    seasoning: Small = 0  # cheese for each mouse, when it is played without a campaign behind it
    # These join each room's minions in a campaign that is not on easy, since its mice have learnt so much.
    reinforcements: Minions = field(default_factory=dict)
    minions: Annotated[dict[Id, Minion], Meta(max_length=8)] = field(default_factory=dict)
    cards: Annotated[dict[Id, Card], Meta(max_length=24)] = field(default_factory=dict)
    passages: Annotated[dict[Id, Passage], Meta(max_length=80)]  # among them opening, won and lost
    moments: Annotated[tuple[Moment, ...], Meta(max_length=80)]
    lessons: dict[Topic, Passage] = field(default_factory=dict)


class WayOut(NamedTuple):
    """From a room to another, by an exit or by the flip space."""

    side: Direction | None
    space: Space
    to: Id
    arrives: Space


def tile_with(face: str, tiles: Mapping[str, Tile]) -> Tile:
    """Raises StopIteration."""
    return next(tile for tile in tiles.values() if face in (tile.castle.id, tile.tunnels.id))


def face_named(face: str, tiles: Mapping[str, Tile]) -> TileFace:
    tile = tile_with(face, tiles)
    return tile.castle if tile.castle.id == face else tile.tunnels


def layout_of(chapter: Chapter, tiles: Mapping[str, Tile]) -> dict[tuple[int, int], Tile]:
    """The map names each tile by either of its faces."""
    return {
        (x, y): tile_with(name, tiles)
        for y, row in enumerate(chapter.map)
        for x, name in enumerate(row)
        if name
    }


def ways_from(face: TileFace, chapter: Chapter, tiles: Mapping[str, Tile]) -> Iterator[WayOut]:
    layout = layout_of(chapter, tiles)
    (x, y), tile = next(
        (place, tile) for place, tile in layout.items() if face in (tile.castle, tile.tunnels)
    )
    for side, space in face.exits:
        if neighbour := layout.get((x + HEADINGS[side][0], y + HEADINGS[side][1])):
            other = neighbour.face(face.level)
            arrives = dict(other.exits).get(OPPOSITE[side])
            lines_up = arrives and face.terrain.edge_cells(side, space) & other.terrain.edge_cells(
                OPPOSITE[side], arrives
            )
            if arrives and lines_up and other.id in chapter.rooms:
                yield WayOut(side, space, other.id, arrives)
    other = tile.tunnels if face.level == "castle" else tile.castle
    if other.id in chapter.rooms:
        yield WayOut(None, face.flip[0], other.id, other.flip[0])
