"""Names that are not known, and parts that do nothing. The file plays, but hardly as its writer meant."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from msgspec import json
from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile, located
from boardgames_gui.core.files import Format
from boardgames_gui.core.mismatches import MAX_LISTED
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.cards import Book, Minion
from boardgames_gui.games.mice_and_mystics.content.chapter import AGAIN, Chapter, Fork, Line, Moment, Passage
from boardgames_gui.games.mice_and_mystics.content.checks import (
    book_problems,
    chapter_problems,
    effect_lists,
    flags_set_in,
    unknown,
)
from boardgames_gui.games.mice_and_mystics.content.tiles import Tile

T = TypeVar("T")

_BLOCKS_NOTHING = Message('"block" works only on a card whose "when" is "hit" or "friend-hit"')


def about_chapter(path: Path) -> list[Message]:
    return _warnings(path, files.CHAPTER, Chapter, in_chapter)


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


def _unknown_pictures(by_place: Mapping[str, str], own: Iterable[str] = ()) -> Iterator[Message]:
    known = files.shipped_pictures().union(own)
    for place, name in by_place.items():
        if name not in known:
            (like,) = get_close_matches(name, sorted(known), 1, cutoff=0)
            problem = Message(
                'there is no picture "{name}", so a storybook is shown; the nearest is "{like}"',
                name=name,
                like=like,
            )
            yield located(place, problem)


def _pictures_of(minions: Mapping[str, Minion]) -> dict[str, str]:
    return {f"minions.{name}.picture": minion.picture or name for name, minion in minions.items()}


def in_chapter(chapter: Chapter) -> Iterator[Message]:
    book = files.book_for(chapter)
    yield from _about_pictures(chapter)
    yield from _unknown_flags(chapter, flags_set_in(chapter) | _kept_flags())
    yield from _about_minions(chapter, book)
    yield from _about_cards(chapter)
    yield from _idle_effects(chapter)
    if not [*book_problems(book), *chapter_problems(chapter, book, files.shipped_tiles())]:
        yield from _dead_ends(json.encode(chapter))


@lru_cache(maxsize=8)  # set-up asks again at every change
def _dead_ends(written: bytes) -> tuple[Message, ...]:
    from boardgames_gui.games.mice_and_mystics.content.dead_ends import dead_ends  # play need not load these
    from boardgames_gui.games.mice_and_mystics.content.possible import Possible, TooTangled

    chapter = json.decode(written, type=Chapter)
    book, tiles, kept = files.book_for(chapter), files.shipped_tiles(), _kept_flags() - flags_set_in(chapter)
    try:
        return tuple(dead_ends(*(Possible(chapter, book, tiles, kept, obeys) for obeys in (False, True))))
    except TooTangled:
        problem = Message('there are too many ways through to check them all: give more moments a "room"')
        return (located("moments", problem),)


@cache
def _kept_flags() -> frozenset[str]:
    """Those that a campaign may bring to a chapter: the achievements of the game's own."""
    lists = (each for n in files.CHAPTERS for each in effect_lists(files.shipped_chapter(n)).values())
    return frozenset({AGAIN, *(e.flag for e in chain(*lists) if isinstance(e, fx.Mark) and e.title)})


def _effects_in(chapter: Chapter) -> Iterator[tuple[str, fx.Effect]]:
    for place, effects in effect_lists(chapter).items():
        yield from ((f"{place}[{index}]", effect) for index, effect in enumerate(effects))


def _passages_in(chapter: Chapter) -> dict[str, Passage]:
    passages = {f"passages.{name}": passage for name, passage in chapter.passages.items()}
    return passages | {f"lessons.{topic}": passage for topic, passage in chapter.lessons.items()}


def _about_pictures(chapter: Chapter) -> Iterator[Message]:
    pictures = {"picture": chapter.picture, "goal.picture": chapter.goal.picture}
    for place, passage in _passages_in(chapter).items():
        pictures[f"{place}.picture"] = passage.picture
        pictures |= {f"{place}.forks[{n}].picture": fork.picture for n, fork in enumerate(passage.forks)}
    for place, effect in _effects_in(chapter):
        if isinstance(effect, fx.Aim | fx.Errand):
            pictures[f"{place}.goal.picture"] = effect.goal.picture
    figures = _pictures_of(chapter.minions)
    pictures |= figures | {f"cards.{name}": name for name in chapter.cards}
    yield from _unknown_pictures(pictures, chapter.pictures)

    shown = {*pictures.values(), *(f"{name}-portrait" for name in figures.values())}
    for name in chapter.pictures:
        if name in files.shipped_pictures():
            problem = Message("the game has a picture with this id, and still shows that in places")
            yield located(f"pictures.{name}", problem)
        elif name not in shown:
            yield located(f"pictures.{name}", Message("nothing shows this picture"))


def _unknown_flags(chapter: Chapter, flags: Collection[str]) -> Iterator[Message]:
    gated: dict[str, Moment | Fork | Line] = {f"moments[{n}]": each for n, each in enumerate(chapter.moments)}
    for place, passage in _passages_in(chapter).items():
        gated |= {f"{place}.forks[{n}]": fork for n, fork in enumerate(passage.forks)}
        gated |= {f"{place}.lines[{n}]": line for n, line in enumerate(passage.lines)}
    for place, each in gated.items():
        yield from unknown(f"{place}.needs", "flag", each.needs, flags)
        yield from unknown(f"{place}.unless", "flag", each.unless, flags)
    for name, room in chapter.rooms.items():
        yield from unknown(f"rooms.{name}.needs", "flag", room.needs, flags)
    for place, effect in _effects_in(chapter):
        if isinstance(effect, fx.Errand):
            yield from unknown(f"{place}.until", "flag", [effect.until], flags)
        elif isinstance(effect, fx.Mark) and effect.flag == AGAIN:
            problem = Message('the game marks "{flag}" itself, for a second try: use another id', flag=AGAIN)
            yield located(f"{place}.flag", problem)


def _about_minions(chapter: Chapter, book: Book) -> Iterator[Message]:
    ours = files.book_for(replace(chapter, minions={})).minions
    for name, minion in chapter.minions.items():
        place = f"minions.{name}"
        if name in ours:
            yield located(place, Message("the game has a minion with this id, and this one takes its place"))
        if ("hatches" in minion.powers) != bool(minion.brood):
            yield located(place, Message('"brood" and the power "hatches" work only together'))
        if "leads" in minion.powers and not minion.shares_with:
            yield located(place, Message('it leads nobody, without "shares_with"'))
        if not minion.supply:
            yield located(f"{place}.supply", Message("with a supply of 0 it never comes"))
        phases = [name]
        for phase in phases:  # which grows
            following = book.minions[phase].becomes
            if following == name:
                problem = Message("its phases come round to it again, so it can never be beaten for good")
                yield located(f"{place}.becomes", problem)
            elif following and following in book.minions and following not in phases:
                phases.append(following)


def _about_cards(chapter: Chapter) -> Iterator[Message]:
    ours = files.book_for(replace(chapter, cards={})).cards
    for name, card in chapter.cards.items():
        place = f"cards.{name}"
        if name in ours:
            yield located(place, Message("the game has a card with this id, and this one takes its place"))
        elif not card.copies and card.kind not in ("ability", "knack", "thing"):
            yield located(f"{place}.copies", Message("with no copies nobody can ever have it"))
        if card.kind != "thing" and (card.lasts or card.finds or card.when == "trodden"):
            yield located(place, Message('"lasts", "finds" and "trodden" are only for a thing'))
        if card.lasts and card.effects and card.when == "free" and not card.cost:
            problem = Message('it can be used without end: give it a "cost", or make its "when" an "action"')
            yield located(place, problem)
        if any(isinstance(e, fx.Block) for e in card.effects) and card.when not in ("hit", "friend-hit"):
            yield located(f"{place}.when", _BLOCKS_NOTHING)


def _idle_effects(chapter: Chapter) -> Iterator[Message]:
    for place, effect in _effects_in(chapter):
        if isinstance(effect, fx.Block):
            yield located(place, _BLOCKS_NOTHING)
        elif isinstance(effect, fx.OnFigures) and effect.who in fx.CHOSEN:
            problem = Message('only a card can choose a "{who}", so this does nothing', who=effect.who)
            yield located(f"{place}.who", problem)


def _in_tile(tile: Tile) -> Iterator[Message]:
    for level, face in (("castle", tile.castle), ("tunnels", tile.tunnels)):
        yield from _unknown_pictures({f"{level}.props[{n}]": p.picture for n, p in enumerate(face.props)})


def _in_book(book: Book) -> Iterator[Message]:
    pictures = {f"cards.{name}": name for name in book.cards} | {
        f"heroes.{name}": name for name in book.heroes
    }
    pictures |= {f"encounters.{name}.picture": card.picture for name, card in book.encounters.items()}
    return _unknown_pictures(pictures | _pictures_of(book.minions))
