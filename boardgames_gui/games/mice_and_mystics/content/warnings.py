"""Keys, pictures and flags that are not known. The file still plays, but hardly as its writer meant."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import TypeVar

from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import Format
from boardgames_gui.core.mismatches import MAX_LISTED
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.cards import Book, Minion
from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter
from boardgames_gui.games.mice_and_mystics.content.checks import effect_lists, flags_set_in, unknown
from boardgames_gui.games.mice_and_mystics.content.tiles import Tile

T = TypeVar("T")


def about_chapter(path: Path) -> list[Message]:
    return _warnings(path, files.CHAPTER, Chapter, _in_chapter)


def about_tile(path: Path) -> list[Message]:
    return _warnings(path, files.TILE, Tile, _in_tile)


def about_book(path: Path) -> list[Message]:
    return _warnings(path, files.CARDS, Book, _in_book)


def _warnings(
    path: Path, file: Format, kind: type[T], unknown_names: Callable[[T], Iterator[Message]]
) -> list[Message]:
    try:
        names = list(islice(unknown_names(file.read(path, kind)), MAX_LISTED))
    except BadFile:
        names = []
    return [*file.unknown_keys(path, kind), *names]


def _unknown_pictures(by_place: Mapping[str, str]) -> Iterator[Message]:
    for place, name in by_place.items():
        if name not in files.shipped_pictures():
            (like,) = get_close_matches(name, sorted(files.shipped_pictures()), 1, cutoff=0)
            problem = Message(
                'there is no picture "{name}", so a storybook is shown; the nearest is "{like}"',
                name=name,
                like=like,
            )
            yield located(place, problem)


def _pictures_of(minions: Mapping[str, Minion]) -> dict[str, str]:
    return {f"minions.{name}.picture": minion.picture or name for name, minion in minions.items()}


def _in_chapter(chapter: Chapter) -> Iterator[Message]:
    pictures = {"picture": chapter.picture, "goal.picture": chapter.goal.picture}
    passages = {f"passages.{name}": passage for name, passage in chapter.passages.items()}
    passages |= {f"lessons.{topic}": passage for topic, passage in chapter.lessons.items()}
    for place, passage in passages.items():
        pictures[f"{place}.picture"] = passage.picture
        pictures |= {f"{place}.forks[{n}].picture": fork.picture for n, fork in enumerate(passage.forks)}
    for place, effects in effect_lists(chapter).items():
        for index, effect in enumerate(effects):
            if isinstance(effect, fx.Aim):
                pictures[f"{place}[{index}].goal.picture"] = effect.goal.picture
    yield from _unknown_pictures(pictures | _pictures_of(chapter.minions))

    # A campaign carries the flags of the game's own chapters from one to the next.
    flags = flags_set_in(chapter).union(*map(flags_set_in, map(files.shipped_chapter, files.CHAPTERS)))
    for index, moment in enumerate(chapter.moments):
        yield from unknown(f"moments[{index}].needs", "flag", moment.needs, flags)
        yield from unknown(f"moments[{index}].unless", "flag", moment.unless, flags)


def _in_tile(tile: Tile) -> Iterator[Message]:
    for level, face in (("castle", tile.castle), ("tunnels", tile.tunnels)):
        yield from _unknown_pictures({f"{level}.props[{n}]": p.picture for n, p in enumerate(face.props)})


def _in_book(book: Book) -> Iterator[Message]:
    pictures = {f"cards.{name}": name for name in book.cards} | {
        f"heroes.{name}": name for name in book.heroes
    }
    pictures |= {f"encounters.{name}.picture": card.picture for name, card in book.encounters.items()}
    return _unknown_pictures(pictures | _pictures_of(book.minions))
