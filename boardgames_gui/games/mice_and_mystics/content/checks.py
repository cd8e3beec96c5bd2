"""Every mistake in tiles, cards and chapters, each with its place."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from boardgames_gui.core.directions import HEADINGS
from boardgames_gui.core.errors import located
from boardgames_gui.core.mismatches import with_nearest
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.content.chapter import (
    Chapter,
    Passage,
    face_named,
    layout_of,
    ways_from,
)
from boardgames_gui.games.mice_and_mystics.content.own_pictures import picture_problems
from boardgames_gui.games.mice_and_mystics.content.terms import GREEDY, LONGEST_TEXT
from boardgames_gui.games.mice_and_mystics.content.tiles import OFF_THE_TILE, Tile, TileFace

FEWEST_SPACES = 12  # room for every figure that can be in play
MOST_FLAGS = MOST_SEARCH_CARDS = 200  # that a save can hold
_WORN = ("weapon", "armour", "accessory")
_SIDES = {
    "north": Message("the north side"),
    "east": Message("the east side"),
    "south": Message("the south side"),
    "west": Message("the west side"),
}
_EXITS = {
    "north": Message("the north exit"),
    "east": Message("the east exit"),
    "south": Message("the south exit"),
    "west": Message("the west exit"),
}

Sort = Literal[
    "space", "prop", "scenery", "card", "ability", "class ability", "search card", "party item", "hero",
    "minion", "encounter", "tile", "room", "room on the map", "passage", "flag", "knack", "thing",
]  # fmt: skip


def unknown(place: str, sort: Sort, names: Iterable[str | None], known: Collection[str]) -> Iterator[Message]:
    for name in names:
        if name is not None and name not in known:
            yield located(place, with_nearest(_there_is_no(sort, name), name, known))


def _there_is_no(sort: Sort, name: str) -> Message:
    sentences: dict[Sort, Message] = {
        "space": Message('there is no space "{name}"', name=name),
        "prop": Message('there is no prop "{name}"', name=name),
        "scenery": Message('there is no scenery "{name}"', name=name),
        "card": Message('there is no card "{name}"', name=name),
        "ability": Message('there is no ability "{name}"', name=name),
        "class ability": Message('there is no ability of its class "{name}"', name=name),
        "search card": Message('there is no search card "{name}"', name=name),
        "party item": Message('there is no party item "{name}"', name=name),
        "hero": Message('there is no hero "{name}"', name=name),
        "minion": Message('there is no minion "{name}"', name=name),
        "encounter": Message('there is no encounter "{name}"', name=name),
        "tile": Message('there is no tile "{name}"', name=name),
        "room": Message('there is no room "{name}"', name=name),
        "room on the map": Message('there is no room on the map called "{name}"', name=name),
        "passage": Message('there is no passage "{name}"', name=name),
        "knack": Message('there is no knack "{name}"', name=name),
        "thing": Message('there is no thing "{name}"', name=name),
        "flag": Message('there is no mark with the flag "{name}"', name=name),
    }
    return sentences[sort]


def tile_problems(tile: Tile) -> Iterator[Message]:
    for level, face in (("castle", tile.castle), ("tunnels", tile.tunnels)):
        yield from face_problems(face, level)
        if face.level != level:
            yield located(f"{level}.level", Message('it must be "{level}"', level=level))
    if tile.castle.flip[1] != tile.tunnels.flip[1]:
        yield located("flip", Message("the two faces have different kinds of flip"))


@lru_cache(maxsize=64)
def face_problems(face: TileFace, place: str) -> tuple[Message, ...]:
    if problems := tuple(_unknown_letters(face, place)):
        return problems
    if len(face.terrain.spaces) < FEWEST_SPACES:
        return (
            located(f"{place}.rows", Message("a face needs {fewest} spaces or more", fewest=FEWEST_SPACES)),
        )
    return tuple(located(f"{place}.{key}", problem) for key, problem in _shape_problems(face))


def _unknown_letters(face: TileFace, place: str) -> Iterator[Message]:
    terrain, props = face.terrain, [prop.letter for prop in face.props]
    named: dict[str, Iterable[str]] = {
        "entries": face.entries,
        "red_entries": face.red_entries,
        "traps": face.traps,
        "water": face.water,
        "ledges": face.ledges,
        "heights": face.heights,
        "flip": face.flip[0],
        "exits": [space for _, space in face.exits],
        "specials": terrain.special,
        "things": [space for space, _ in face.things],
        "gaps": "".join(map("".join, face.gaps)),
        "currents": "".join(current.removesuffix(OFF_THE_TILE) for current in face.currents),
    }
    for key, spaces in named.items():
        yield from unknown(f"{place}.{key}", "space", spaces, terrain.spaces)
    yield from unknown(
        f"{place}.rows", "prop", [letter for letter in terrain.cells if letter.isupper()], props
    )
    yield from unknown(f"{place}.props", "scenery", props, terrain.cells)


def _shape_problems(face: TileFace) -> Iterator[tuple[str, Message]]:
    """Each with the key that it is under."""
    terrain = face.terrain
    for space in terrain.spaces:
        if space not in terrain.steps[face.flip[0]]:
            yield "rows", Message('the space "{space}" cannot be reached', space=space)
        if not _is_one_piece(terrain.cells[space]):
            yield "rows", Message('the space "{space}" is in two pieces', space=space)
    for side, space in face.exits:
        if not terrain.edge_cells(side, space):
            yield "exits", Message('"{space}" is not on {side}', space=space, side=_SIDES[side])
    for a, b in (pair for current in face.currents for pair in pairwise(current)):
        flows_on = b == OFF_THE_TILE or (b in face.water and b in terrain.adjacent.get(a, ()))
        if a not in face.water or not flows_on:
            yield "currents", Message('no water flows from "{start}" to "{end}"', start=a, end=b)
    if len(dict(face.things)) < len(face.things):
        yield "things", Message("a space has two things in it")
    for a, b in face.gaps:
        if b not in terrain.touching[a]:
            yield "gaps", Message('"{one}" does not touch "{other}"', one=a, other=b)


def _is_one_piece(cells: list[tuple[int, int]]) -> bool:
    found = cells[:1]
    for x, y in found:  # which grows
        found += [
            cell for cell in cells if cell not in found and (cell[0] - x, cell[1] - y) in HEADINGS.values()
        ]
    return len(found) == len(cells)


def book_problems(book: Book) -> Iterator[Message]:
    yield from picture_problems(book.pictures)
    if (deck := sum(card.copies for card in book.cards.values() if card.is_searched_for)) > MOST_SEARCH_CARDS:
        problem = Message(
            "with the game’s own, the search deck has {size} cards, and holds {most}: use fewer copies",
            size=deck,
            most=MOST_SEARCH_CARDS,
        )
        yield located("cards", problem)
    for name, hero in book.heroes.items():
        for gear in (gear for gear in hero.gear if gear in book.cards and not book.cards[gear].slot):
            yield located(f"cards.{gear}", Message("a hero begins with this on, so it needs a slot"))
        yield from unknown(f"heroes.{name}.gear", "card", hero.gear, book.cards)
        yield from unknown(
            f"heroes.{name}.ability", "class ability", [hero.ability], book.abilities_for(name)
        )
        yield from unknown(f"heroes.{name}.knack", "knack", [hero.knack], book.of_kind("knack"))
    for name, minion in book.minions.items():
        if name in book.heroes:  # the two would share one card on the track
            yield located(f"minions.{name}", Message("a hero has that id already"))
        yield from unknown(f"minions.{name}.brood", "minion", [minion.brood], book.minions)
        yield from unknown(f"minions.{name}.shares_with", "minion", [minion.shares_with], book.minions)
        yield from unknown(f"minions.{name}.becomes", "minion", [minion.becomes], book.minions)
        if len(minion.cards) == 1 or (minion.cards and minion.supply != 1):
            yield located(
                f"minions.{name}.cards", Message("a boss with cards has two or more, and a supply of 1")
            )
    for name, card in book.cards.items():
        yield from _effect_problems(f"cards.{name}.effects", card.effects, book)
        if (card.kind in _WORN) != bool(card.slot):
            yield located(
                f"cards.{name}.slot",
                Message("weapons, armour and accessories have one, and nothing else does"),
            )
        if any(isinstance(effect, fx.OfTheStory) for effect in card.effects):
            yield located(f"cards.{name}.effects", Message("only a chapter can steer the story"))
        if card.kind == "event" and card.chooses:
            yield located(f"cards.{name}.effects", Message("an event cannot have anyone chosen"))
    for name, encounter in book.encounters.items():
        for minions in (*dict(encounter.pages).values(), encounter.surge):
            yield from _minion_problems(f"encounters.{name}", minions, book)


def _minion_problems(place: str, minions: Iterable[str], book: Book) -> Iterator[Message]:
    return unknown(place, "minion", (name.removeprefix(GREEDY) for name in minions), book.minions)


def _effect_problems(place: str, effects: fx.Effects, book: Book) -> Iterator[Message]:
    for index, effect in enumerate(effects):
        match effect:
            case fx.Draw(card):
                searched = [name for name, card in book.cards.items() if card.is_searched_for]
                yield from unknown(f"{place}[{index}]", "search card", [card], searched)
            case fx.Build(thing) | fx.Put(_, thing):
                yield from unknown(f"{place}[{index}]", "thing", [thing], book.of_kind("thing"))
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


def longest_telling(passage: Passage) -> int:
    """In characters. Of a line and those that stand in for it, only one is told."""
    lengths = [len(passage.text)] if passage.text else []
    for line in passage.lines:
        lengths.append(
            max(len(line.text), lengths.pop() if line.otherwise and lengths[bool(passage.text) :] else 0)
        )
    return sum(lengths) + len(lengths[1:])


def flags_set_in(chapter: Chapter) -> set[str]:
    return {e.flag for effects in effect_lists(chapter).values() for e in effects if isinstance(e, fx.Mark)}


def chapter_problems(chapter: Chapter, book: Book, tiles: Mapping[str, Tile]) -> Iterator[Message]:
    """`book` has the chapter's own minions in it."""
    faces = {face.id for tile in tiles.values() for face in (tile.castle, tile.tunnels)}
    if lost := list(unknown("map", "tile", (name for row in chapter.map for name in row), faces)):
        yield from lost
        return
    laid = [face.id for tile in layout_of(chapter, tiles).values() for face in (tile.castle, tile.tunnels)]
    if len(set(laid)) < len(laid):
        yield located("map", Message("a tile is laid twice"))
    yield from unknown("rooms", "room on the map", chapter.rooms, laid)
    yield from unknown("party", "hero", (*chapter.party, *chapter.absent), book.heroes)
    yield from unknown("star", "hero", [chapter.star], book.heroes)
    for name, passage in chapter.passages.items():
        yield from unknown(f"passages.{name}.lines", "hero", (line.by for line in passage.lines), book.heroes)
        if longest_telling(passage) > LONGEST_TEXT:
            yield located(
                f"passages.{name}",
                Message("with its lines it may come to more than {most} characters", most=LONGEST_TEXT),
            )
    if len(set(chapter.party).difference(chapter.absent)) < len(chapter.party):
        yield located("party", Message("a mouse is in it twice, or is absent"))
    yield from unknown("stash", "party item", chapter.stash, book.of_kind("party"))
    yield from unknown("passages", "passage", ("opening", "won", "lost"), chapter.passages)
    yield from _minion_problems("reinforcements", chapter.reinforcements, book)
    for name, room in chapter.rooms.items():
        yield from _minion_problems(f"rooms.{name}.minions", room.minions or (), book)
    rooms = {name: face_named(name, tiles) for name in chapter.rooms if name in laid}
    for name, face in rooms.items():
        yield from unknown(f"rooms.{name}", "thing", dict(face.things).values(), book.of_kind("thing"))
    yield from _story_problems(chapter, book, rooms)
    if chapter.start[0] in rooms:
        yield from _map_problems(chapter, book, tiles, rooms)


def _story_problems(chapter: Chapter, book: Book, rooms: Mapping[str, TileFace]) -> Iterator[Message]:
    places: list[tuple[str, str | None, str | None]] = [("start", *chapter.start)]
    goals, all_effects = {"goal": chapter.goal}, effect_lists(chapter)
    for index, moment in enumerate(chapter.moments):
        places.append((f"moments[{index}]", moment.room, moment.space))
        yield from unknown(f"moments[{index}]", "minion", [moment.minion], book.minions)
        if moment.when in ("reach", "gather", "hold") and not (moment.room and moment.space):
            yield located(f"moments[{index}]", Message('"{when}" needs a room and a space', when=moment.when))
    for place, effects in all_effects.items():
        yield from _effect_problems(place, effects, book)
        yield from unknown(
            place,
            "passage",
            (e.passage for e in effects if isinstance(e, fx.Tell | fx.Win)),
            chapter.passages,
        )
        goals |= {
            f"{place}[{n}]": effect.goal
            for n, effect in enumerate(effects)
            if isinstance(effect, fx.Aim | fx.Errand)
        }
        places += [(place, e.room, e.space) for e in effects if isinstance(e, fx.Put)]
    for place, room, space in (*places, *((place, goal.room, goal.space) for place, goal in goals.items())):
        yield from unknown(place, "room", [room], rooms)
        if room and room in rooms:
            yield from unknown(place, "space", [space], rooms[room].terrain.spaces)
    if not any(isinstance(effect, fx.Win) for effects in all_effects.values() for effect in effects):
        yield located("moments", Message("nothing wins the chapter"))
    if len(flags_set_in(chapter)) > MOST_FLAGS:
        yield located("moments", Message("a chapter can mark {most} flags at most", most=MOST_FLAGS))


def _map_problems(
    chapter: Chapter, book: Book, tiles: Mapping[str, Tile], rooms: Mapping[str, TileFace]
) -> Iterator[Message]:
    reached = [chapter.start[0]]
    for name in reached:  # which grows
        reached += [way.to for way in ways_from(rooms[name], chapter, tiles) if way.to not in reached]
    for name in (name for name in rooms if name not in reached):
        yield located(f"rooms.{name}", Message("it cannot be reached from the start"))
    if len(reached) < len(rooms):  # otherwise an exit that leads nowhere is only a wall
        yield from _blind_exits(chapter, tiles, rooms)
    yield from _out_of_reach(chapter, book, rooms)


def _blind_exits(
    chapter: Chapter, tiles: Mapping[str, Tile], rooms: Mapping[str, TileFace]
) -> Iterator[Message]:
    layout = layout_of(chapter, tiles)
    for (x, y), tile in layout.items():
        for face in (face for face in (tile.castle, tile.tunnels) if face.id in rooms):
            open_sides = {way.side for way in ways_from(face, chapter, tiles)}
            for side in (side for side, _ in face.exits if side not in open_sides):
                beyond = layout.get((x + HEADINGS[side][0], y + HEADINGS[side][1]))
                if beyond and (other := beyond.face(face.level)).id in rooms:
                    problem = Message(
                        '{exit} of "{room}" lines up with no exit of "{other}"',
                        exit=_EXITS[side],
                        room=face.id,
                        other=other.id,
                    )
                    yield located("map", problem)


def _out_of_reach(chapter: Chapter, book: Book, rooms: Mapping[str, TileFace]) -> Iterator[Message]:
    drawn = [e.card for effects in effect_lists(chapter).values() for e in effects if isinstance(e, fx.Draw)]
    if not any(
        name in book.cards and book.cards[name].bonus.get("crosses") for name in (*chapter.stash, *drawn)
    ):
        for name in (name for name, face in rooms.items() if face.heights or face.gaps):
            yield located(
                f"rooms.{name}",
                Message("minions could stay out of reach, so give the party a way over red lines"),
            )
