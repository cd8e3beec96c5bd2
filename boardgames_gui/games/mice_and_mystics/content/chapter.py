"""A chapter: its map, its rooms, its story, and what sets each part of the story off.

The docstrings are the writers' reference: each `key: meaning` in them is printed there, and in the schema.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field

from boardgames_gui.core.directions import HEADINGS, OPPOSITE, Direction
from boardgames_gui.games.mice_and_mystics.content.cards import Card, Grade, Minion
from boardgames_gui.games.mice_and_mystics.content.effects import Effects, Goal
from boardgames_gui.games.mice_and_mystics.content.terms import (
    MOST_PICTURES,
    FileName,
    Id,
    Minions,
    Name,
    Small,
    Space,
    Text,
)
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
SetName = Literal["winter"]
Flags = Annotated[tuple[Id, ...], Meta(max_length=8)]
DEFAULT_END_PAGE = 6
AGAIN = "again"  # a flag that is set from the start, when a campaign's last try at this chapter was lost


class Fork(Struct, frozen=True):
    """One way that the story may go. The players choose it at the end of its passage.

    label: On its button.
    picture: On its button.
    effects: What choosing it does, in order.
    cost: Words that are shown beside the label. Left out, any cheese that it puts on the wheel is shown.
    needs: Flags that must all be marked, for it to be offered.
    unless: Flags of which none may be marked.
    """

    label: Name
    picture: Id = "goal"
    effects: Effects = ()
    cost: Name = ""
    needs: Flags = ()
    unless: Flags = ()


class Line(Struct, frozen=True, omit_defaults=True):
    """Part of a passage, which is told only to some parties.

    text: Its words. `{mouse}` stands for the name of the mouse that set the passage off.
    by: A hero, who must be in the party.
    needs: Flags that must all be marked.
    unless: Flags of which none may be marked.
    otherwise: Whether it stands in for the line before. Of a run of such lines, only the first that fits is
        told.
    """

    text: Text
    by: Id | None = None
    needs: Flags = ()
    unless: Flags = ()
    otherwise: bool = False


class Passage(Struct, frozen=True, omit_defaults=True):
    """A page of the story. Its text and the lines that are told with it may come to 600 characters.

    title: At its top.
    text: What every party is told. `{mouse}` stands for the name of the mouse that set it off, or else of the
        party's first.
    picture: A wide one fills the page. A small figure or thing is shown in the room where it happens.
    forks: The choices at its end.
    lines: What follows the text, for the parties that each fits.
    """

    title: Name
    text: Text = ""
    picture: Id = "storybook"
    forks: Annotated[tuple[Fork, ...], Meta(max_length=3)] = ()
    lines: Annotated[tuple[Line, ...], Meta(max_length=16)] = ()


class Moment(Struct, frozen=True):
    """Something that happens, and what sets it off. Several that are set off together happen in the order
    of the list.

    when: What sets it off.
    effects: What happens, in order.
    room: Only in this one of `rooms`. `reach`, `gather` and `hold` need one.
    space: The letter of the space, for `reach`, `gather` and `hold`.
    minion: For `defeat`, the kind that is beaten. For `round`, a kind that must be in the room.
    page: Only on this page. `clear`, `reach`, `gather`, `hold`, and `round` with a `minion`, take no notice
        of it.
    needs: Flags that must all be marked.
    unless: Flags of which none may be marked.
    repeats: Whether it happens every time, and not only the first.
    """

    when: When
    effects: Effects
    room: Id | None = None
    space: Space | None = None
    minion: Id | None = None
    page: Small | None = None
    needs: Flags = ()
    unless: Flags = ()
    repeats: bool = False


class Room(Struct, frozen=True):
    """A face of a tile that can be entered. `{}` is a room with an encounter card in it.

    minions: How many of each are waiting, in place of an encounter card. `{}` is nobody. With `greedy-`
        before its id, what it steals goes on the wheel.
    mousetraps: Whether the face's mousetraps are laid.
    ambush: Whether each kind of minion rolls a die, and moves that far up the track.
    surge: What happens when the wheel fills here. With none, the last encounter card's surge comes, if it has
        not yet.
    surges_once: Whether `surge` happens only the first time.
    needs: Flags. Until they are all marked, every way into it is shut.
    """

    minions: Minions | None = None
    mousetraps: bool = False
    ambush: bool = False
    surge: Effects = ()
    surges_once: bool = False
    needs: Flags = ()


class Chapter(Struct, frozen=True, kw_only=True):
    """The whole file.

    title: Its name.
    about: A line or two on what it is about.
    so_far: What came before, shown while the party is chosen. Left out, `about` is shown.
    picture: Its cover.
    map: Rows of tiles from north to south, each from west to east. A tile is named by either face, and `null`
        is a gap.
    rooms: The faces that can be entered, by their ids. Each must be on the map, and have a way to it from the
        start.
    start: The room and the space where the mice begin.
    goal: The first goal.
    party: The heroes who go, unless the players choose others.
    absent: Heroes who cannot be chosen. They can still `join`.
    star: The hero whose chapter it is, who comes along even if not chosen.
    stash: Cards of the kind `party` that the mice begin with.
    sets: More of the game's cards, minions and encounters to play with.
    grades: Which encounter cards are in the deck.
    end_page: The chapter begins on page 1, and is lost on reaching this one. Easy adds two, and hard takes
        one away.
    seasoning: Cheese that each mouse begins with, outside a campaign.
    reinforcements: Minions that join those of each new room in a campaign, whose mice have learnt so much.
        None come on easy, or to a room that is empty.
    minions: Its own minions, by their ids.
    cards: Its own cards, by their ids.
    pictures: Its own pictures: for each id, a PNG or JPEG file in the chapter's folder or in a folder inside
        that, such as `art/wasp.png`.
    passages: The story, by ids. `opening`, `won` and `lost` must be among them.
    moments: All that happens, and when. One of them, a fork or a surge must `win`.
    lessons: For each rule, a passage whose text is shown as one short line, the first time that the rule
        matters.
    """

    title: Name
    about: Text = ""
    so_far: Text = ""
    picture: Id = "storybook"
    map: Annotated[tuple[Annotated[tuple[Id | None, ...], Meta(max_length=6)], ...], Meta(max_length=4)]
    rooms: Annotated[dict[Id, Room], Meta(max_length=16)]
    start: tuple[Id, Space]
    goal: Goal
    party: Annotated[tuple[Id, ...], Meta(min_length=1, max_length=4)]
    absent: Flags = ()
    star: Id | None = None
    stash: Flags = ()
    sets: Annotated[tuple[SetName, ...], Meta(max_length=1)] = ()
    grades: Annotated[tuple[Grade, ...], Meta(min_length=1, max_length=3)] = (1,)
    end_page: Annotated[int, Meta(ge=2, le=12)] = DEFAULT_END_PAGE
    seasoning: Small = 0
    reinforcements: Minions = field(default_factory=dict)
    minions: Annotated[dict[Id, Minion], Meta(max_length=8)] = field(default_factory=dict)
    cards: Annotated[dict[Id, Card], Meta(max_length=24)] = field(default_factory=dict)
    pictures: Annotated[dict[Id, FileName], Meta(max_length=MOST_PICTURES)] = field(default_factory=dict)
    passages: Annotated[dict[Id, Passage], Meta(max_length=80)]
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
