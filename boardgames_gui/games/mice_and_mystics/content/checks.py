"""Every mistake in tiles, cards and chapters, each with its place."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from boardgames_gui.core.directions import HEADINGS
from boardgames_gui.core.mismatches import nearest
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter, face_named, layout_of, ways_from
from boardgames_gui.games.mice_and_mystics.content.terms import GREEDY
from boardgames_gui.games.mice_and_mystics.content.tiles import OFF_THE_TILE, Face, Tile

FEWEST_SPACES = 12  # room for every figure that can be in play
_WORN = ("weapon", "armour", "accessory")


def unknown(place: str, what: str, names: Iterable[str | None], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name is not None and name not in known:
            yield f'{place}: there is no {what} "{name}"{nearest(name, known)}'


def tile_problems(tile: Tile) -> Iterator[str]:
    for level, face in (("castle", tile.castle), ("tunnels", tile.tunnels)):
        yield from (f"{level}.{problem}" for problem in face_problems(face))
        if face.level != level:
            yield f'{level}.level: it must be "{level}"'
    if tile.castle.flip[1] != tile.tunnels.flip[1]:
        yield "flip: the two faces have different kinds of flip"


@lru_cache(maxsize=64)
def face_problems(face: Face) -> tuple[str, ...]:
    ground = face.ground
    named = {
        key: getattr(face, key) for key in ("entries", "red_entries", "traps", "water", "ledges", "heights")
    }
    named |= {"flip": face.flip[0], "exits": [space for _, space in face.exits], "specials": ground.special}
    named |= {"gaps": "".join(map("".join, face.gaps))}
    named |= {"currents": "".join(current.removesuffix(OFF_THE_TILE) for current in face.currents)}
    problems = [p for key, spaces in named.items() for p in unknown(key, "space", spaces, ground.spaces)]
    problems += unknown(
        "rows",
        "prop",
        [letter for letter in ground.cells if letter.isupper()],
        [prop.letter for prop in face.props],
    )
    problems += unknown("props", "scenery", (prop.letter for prop in face.props), ground.cells)
    if problems or len(ground.spaces) < FEWEST_SPACES:
        return tuple(problems or [f"rows: a face needs {FEWEST_SPACES} spaces or more"])
    for space in ground.spaces:
        if space not in ground.steps[face.flip[0]]:
            problems.append(f'rows: the space "{space}" cannot be reached')
        if not _is_one_piece(ground.cells[space]):
            problems.append(f'rows: the space "{space}" is in two pieces')
    problems += [
        f'exits: "{space}" is not on the {side} side'
        for side, space in face.exits
        if not ground.edge_cells(side, space)
    ]
    for a, b in (pair for current in face.currents for pair in pairwise(current)):
        if a not in face.water or (
            b != OFF_THE_TILE and (b not in face.water or b not in ground.adjacent[a])
        ):
            problems.append(f'currents: no water flows from "{a}" to "{b}"')
    problems += [f'gaps: "{a}" does not touch "{b}"' for a, b in face.gaps if b not in ground.touching[a]]
    return tuple(problems)


def _is_one_piece(cells: list[tuple[int, int]]) -> bool:
    found = cells[:1]
    for x, y in found:  # which grows
        found += [
            cell for cell in cells if cell not in found and (cell[0] - x, cell[1] - y) in HEADINGS.values()
        ]
    return len(found) == len(cells)


def book_problems(book: Book) -> Iterator[str]:
    for name, hero in book.heroes.items():
        yield from unknown(f"heroes.{name}.gear", "card", hero.gear, book.cards)
        yield from unknown(
            f"heroes.{name}.ability", "ability of its class", [hero.ability], book.abilities_for(name)
        )
    for name, minion in book.minions.items():
        yield from unknown(f"minions.{name}.shares_with", "minion", [minion.shares_with], book.minions)
        if len(minion.cards) == 1 or (minion.cards and minion.supply != 1):
            yield f"minions.{name}.cards: a boss with cards has two or more, and a supply of 1"
    for name, card in book.cards.items():
        yield from _effect_problems(f"cards.{name}.effects", card.effects, book)
        if (card.kind in _WORN) != bool(card.slot):
            yield f"cards.{name}.slot: weapons, armour and accessories have one, and nothing else does"
        if any(isinstance(effect, fx.OfTheStory) for effect in card.effects):
            yield f"cards.{name}.effects: only a chapter can steer the story"
        if card.kind == "event" and card.chooses:
            yield f"cards.{name}.effects: an event cannot have anyone chosen"
    for name, encounter in book.encounters.items():
        for minions in (*dict(encounter.pages).values(), encounter.surge):
            yield from _minion_problems(f"encounters.{name}", minions, book)


def _minion_problems(place: str, minions: Iterable[str], book: Book) -> Iterator[str]:
    return unknown(place, "minion", (name.removeprefix(GREEDY) for name in minions), book.minions)


def _effect_problems(place: str, effects: fx.Effects, book: Book) -> Iterator[str]:
    for index, effect in enumerate(effects):
        match effect:
            case fx.Draw(card):
                searched = [name for name, card in book.cards.items() if card.is_searched_for]
                yield from unknown(f"{place}[{index}]", "search card", [card], searched)
            case fx.Summon(minions):
                yield from _minion_problems(f"{place}[{index}]", minions, book)
            case fx.Rout(minion):
                yield from unknown(f"{place}[{index}]", "minion", [minion], book.minions)
            case fx.Join(hero):
                yield from unknown(f"{place}[{index}]", "hero", [hero], book.heroes)


def effect_lists(chapter: Chapter) -> dict[str, fx.Effects]:
    """By their places."""
    lists = {f"moments[{index}].effects": moment.effects for index, moment in enumerate(chapter.moments)}
    lists |= {f"rooms.{name}.surge": room.surge for name, room in chapter.rooms.items()}
    for name, passage in chapter.passages.items():
        lists |= {f"passages.{name}.forks[{n}].effects": fork.effects for n, fork in enumerate(passage.forks)}
    return lists


def flags_set_in(chapter: Chapter) -> set[str]:
    return {e.flag for effects in effect_lists(chapter).values() for e in effects if isinstance(e, fx.Mark)}


def chapter_problems(chapter: Chapter, book: Book, tiles: Mapping[str, Tile]) -> Iterator[str]:
    """`book` has the chapter's own minions in it."""
    faces = {face.id for tile in tiles.values() for face in (tile.castle, tile.tunnels)}
    if lost := list(unknown("map", "tile", (name for row in chapter.map for name in row), faces)):
        yield from lost
        return
    laid = [face.id for tile in layout_of(chapter, tiles).values() for face in (tile.castle, tile.tunnels)]
    if len(set(laid)) < len(laid):
        yield "map: a tile is laid twice"
    yield from unknown("rooms", "room on the map called", chapter.rooms, laid)
    yield from unknown("party", "hero", (*chapter.party, *chapter.absent), book.heroes)
    if len(set(chapter.party).difference(chapter.absent)) < len(chapter.party):
        yield "party: a mouse is in it twice, or is absent"
    yield from unknown(
        "stash", "party item", chapter.stash, [n for n, c in book.cards.items() if c.kind == "party"]
    )
    yield from unknown("passages", "passage", ("opening", "won", "lost"), chapter.passages)
    for name, room in chapter.rooms.items():
        yield from _minion_problems(f"rooms.{name}.minions", room.minions or (), book)
    rooms = {name: face_named(name, tiles) for name in chapter.rooms if name in laid}
    yield from _story_problems(chapter, book, rooms)
    if chapter.start[0] in rooms:
        yield from _map_problems(chapter, book, tiles, rooms)


def _story_problems(chapter: Chapter, book: Book, rooms: Mapping[str, Face]) -> Iterator[str]:
    places: list[tuple[str, str | None, str | None]] = [("start", *chapter.start)]
    goals, all_effects = {"goal": chapter.goal}, effect_lists(chapter)
    for index, moment in enumerate(chapter.moments):
        places.append((f"moments[{index}]", moment.room, moment.space))
        yield from unknown(f"moments[{index}]", "minion", [moment.minion], book.minions)
        if moment.when in ("reach", "gather", "hold") and not (moment.room and moment.space):
            yield f'moments[{index}]: "{moment.when}" needs a room and a space'
    for place, effects in all_effects.items():
        yield from _effect_problems(place, effects, book)
        yield from unknown(
            place, "passage", (e.passage for e in effects if isinstance(e, fx.Tell)), chapter.passages
        )
        goals |= {
            f"{place}[{n}]": effect.goal for n, effect in enumerate(effects) if isinstance(effect, fx.Aim)
        }
    for place, room, space in (*places, *((place, goal.room, goal.space) for place, goal in goals.items())):
        yield from unknown(place, "room", [room], rooms)
        yield from (
            unknown(place, "space", [space], rooms[room].ground.spaces) if room and room in rooms else ()
        )
    if not any(isinstance(effect, fx.Win) for effects in all_effects.values() for effect in effects):
        yield "moments: nothing wins the chapter"


def _map_problems(
    chapter: Chapter, book: Book, tiles: Mapping[str, Tile], rooms: Mapping[str, Face]
) -> Iterator[str]:
    layout, reached = layout_of(chapter, tiles), [chapter.start[0]]
    for name in reached:  # which grows
        reached += [way.to for way in ways_from(rooms[name], chapter, tiles) if way.to not in reached]
    yield from (f"rooms.{name}: it cannot be reached from the start" for name in rooms if name not in reached)
    for (x, y), tile in layout.items():
        for face in (face for face in (tile.castle, tile.tunnels) if face.id in rooms):
            open_sides = {way.side for way in ways_from(face, chapter, tiles)}
            for side in (side for side, _ in face.exits if side not in open_sides):
                beyond = layout.get((x + HEADINGS[side][0], y + HEADINGS[side][1]))
                if beyond and (other := beyond.face(face.level)).id in rooms:
                    yield f'map: the {side} exit of "{face.id}" lines up with no exit of "{other.id}"'
    drawn = [e.card for effects in effect_lists(chapter).values() for e in effects if isinstance(e, fx.Draw)]
    if not any(
        name in book.cards and book.cards[name].bonus.get("crosses") for name in (*chapter.stash, *drawn)
    ):
        for name in (name for name, face in rooms.items() if face.heights or face.gaps):
            yield f"rooms.{name}: minions could stay out of reach, so give the party a way over red lines"
