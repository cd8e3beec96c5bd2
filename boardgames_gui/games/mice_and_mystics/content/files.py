"""Reading the game's own content, and chapters of one's own."""

from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.files import Format
from boardgames_gui.core.paths import resources
from boardgames_gui.core.sentences import Message, authored, counted
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter
from boardgames_gui.games.mice_and_mystics.content.checks import (
    book_problems,
    chapter_problems,
    tile_problems,
)
from boardgames_gui.games.mice_and_mystics.content.own_pictures import read_pictures
from boardgames_gui.games.mice_and_mystics.content.tiles import Tile

FOLDER = resources() / "mice_and_mystics"
# Later versions only add words, so that an earlier release says to update where it would not know them.
CARDS = Format("mice-cards", 3, Message("a set of Mice and Mystics cards"), {1: dict, 2: dict})
TILE = Format("mice-tile", 1, Message("a Mice and Mystics tile"))
CHAPTER = Format("mice-chapter", 3, Message("a Mice and Mystics chapter"), {1: dict, 2: dict})
CHAPTER_SUFFIX = ".micechapter"
CHAPTERS = dict(
    sorted(
        (int(path.name.partition("-")[0]), path) for path in (FOLDER / "chapters").glob(f"*{CHAPTER_SUFFIX}")
    )
)


class Volume(NamedTuple):
    """One of the story's books."""

    title: Message
    picture: str
    chapters: range


VOLUMES = (
    Volume(authored("The Stolen Morning"), "story-book-1", range(1, 7)),
    Volume(authored("The Sleeping Spring"), "story-book-2", range(7, 12)),
)


class Checked(NamedTuple):
    title: str
    summary: str


def _refuse(path: Path, problems: Iterable[Message]) -> None:
    if found := list(dict.fromkeys(problems)):
        raise BadFile(path, found)


def read_book(path: Path) -> Book:
    """Each reader raises BadFile."""
    book = CARDS.read(path, Book)
    _refuse(path, book_problems(book if book.heroes else shipped_book() | book))  # a set has no heroes
    return book


def read_tile(path: Path) -> Tile:
    _refuse(path, tile_problems(tile := TILE.read(path, Tile)))
    return tile


def read_chapter(path: Path) -> Chapter:
    return read_with_book(path)[0]


def read_with_book(path: Path) -> tuple[Chapter, Book]:
    """A chapter, and the book that it is played with, which has its pictures."""
    chapter = CHAPTER.read(path, Chapter)
    pictures, unread = read_pictures(path, chapter.pictures)
    book = replace(book_for(chapter), pictures=pictures)
    _refuse(path, [*unread, *book_problems(book), *chapter_problems(chapter, book, shipped_tiles())])
    return chapter, book


@cache
def shipped_book() -> Book:
    return read_book(FOLDER / "cards.json")


@cache
def shipped_set(name: str) -> Book:
    return read_book(FOLDER / "sets" / f"{name}.json")


@cache
def whole_box() -> Book:
    return shipped_book() | shipped_set("winter")


@cache
def shipped_tiles() -> dict[str, Tile]:
    return {path.stem: read_tile(path) for path in sorted((FOLDER / "tiles").glob("*.json"))}


@cache
def shipped_chapter(number: int) -> Chapter:
    return read_chapter(CHAPTERS[number])


@cache
def shipped_pictures() -> frozenset[str]:
    return frozenset(path.stem for path in (FOLDER / "art").glob("*.svg"))


def book_for(chapter: Chapter) -> Book:
    """Without its own pictures, of which a shipped chapter has none."""
    return reduce(or_, map(shipped_set, chapter.sets), shipped_book()) | Book(
        {}, chapter.minions, chapter.cards, {}
    )


def check_book(path: Path) -> Checked:
    book = read_book(path)
    cards = counted("{count} card", "{count} cards", len(book.cards))
    encounters = counted("{count} encounter", "{count} encounters", len(book.encounters))
    return Checked("Cards", f"{cards} and {encounters}")


def check_tile(path: Path) -> Checked:
    tile = read_tile(path)
    return Checked(title := one_line(f"{tile.castle.name} and {tile.tunnels.name}", 130), f"the tile {title}")


def check_chapter(path: Path) -> Checked:
    chapter = read_chapter(path)
    title, rooms = one_line(chapter.title, 60), counted("{count} room", "{count} rooms", len(chapter.rooms))
    return Checked(title, f"the chapter “{title}”, in {rooms}")
