"""The page of tiles: each face's picture, and what a map needs to know of it."""

from collections.abc import Iterator

from boardgames_gui.core.directions import OPPOSITE, Direction
from boardgames_gui.games.mice_and_mystics.content.files import shipped_tiles
from boardgames_gui.games.mice_and_mystics.content.tiles import OFF_THE_TILE, TileFace
from boardgames_gui.games.mice_and_mystics.kit.markdown import codes, link, page, table

_FLIPS = {"plain": "anyone", "hook": "needs the Fishhook and Thread", "skill": "needs a tinkerer or a scamp"}
_OPENING = """\
A tile has a castle face and a tunnels face, and each is a room. The *flip* leads from one to the other.
An *exit* leads to the face on the same level of the next tile on the `map`, if that is one of `rooms` and has
an exit that lines up. North is the back of the picture. Tiles are never turned.

In a picture, minions come in on the red letters. Shooters try the dark red ones first.
A room with a red line or a gap needs `fishhook-and-thread` in the `stash`, or given by a `draw`."""


def faces() -> list[TileFace]:
    return [face for tile in shipped_tiles().values() for face in (tile.castle, tile.tunnels)]


def picture_name(face: TileFace) -> str:
    return f"tiles/{face.id}.jpg"


def tile_page() -> str:
    tiles = shipped_tiles().values()
    pairs = ([link(face.id, f"`{face.id}`") for face in (tile.castle, tile.tunnels)] for tile in tiles)
    blocks = ["# Tiles", _OPENING, table(("Castle", "Tunnels"), pairs)]
    for tile in tiles:
        for face, other in ((tile.castle, tile.tunnels), (tile.tunnels, tile.castle)):
            facts = table((face.name, "Spaces"), (row for row in _facts(face, other) if row[1]))
            blocks += [f"## `{face.id}`", f"![{face.name}, with its letters]({picture_name(face)})", facts]
    return page(*blocks)


def _facts(face: TileFace, other: TileFace) -> Iterator[tuple[str, str]]:
    yield "All", f"`{''.join(face.terrain.spaces)}`"
    for side, space in face.exits:
        fitting = codes(each.id for each in faces() if _lines_up(face, side, space, each))
        yield f"Exit {side}", f"`{space}`; lines up with {fitting or 'no other face'}"
    yield "Flip", f"`{face.flip[0]}`, to `{other.flip[0]}` of `{other.id}`; {_FLIPS[face.flip[1]]}"
    yield "Minions come in", codes(face.entries)
    yield "Shooters first", codes(face.red_entries)
    yield "Mousetraps, if laid", codes(face.traps)
    yield "Water", codes(face.water)
    flows = (("over the edge" if s == OFF_THE_TILE else f"`{s}`" for s in each) for each in face.currents)
    yield "Currents", "; ".join(map(" → ".join, flows))
    yield "Behind a yellow line", codes(face.ledges)
    yield "Behind a red line", codes(face.heights)
    yield "Gaps", "; ".join(f"`{one}` to `{another}`" for one, another in face.gaps)
    yield "Roomy: any number fit", ", ".join(f"`{space}` ({name})" for space, name in face.specials)
    yield "Things", ", ".join(f"`{thing}` on `{space}`" for space, thing in face.things)


def _lines_up(face: TileFace, side: Direction, space: str, other: TileFace) -> bool:
    arrives = dict(other.exits).get(OPPOSITE[side])
    if not arrives or other == face or other.level != face.level:
        return False
    return bool(face.terrain.edge_cells(side, space) & other.terrain.edge_cells(OPPOSITE[side], arrives))
