"""The page of the game's own heroes, minions, cards, encounters and pictures."""

from collections.abc import Iterator, Mapping
from typing import get_args

from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.content.cards import Book, Kind, Minion
from boardgames_gui.games.mice_and_mystics.content.chapter import SetName
from boardgames_gui.games.mice_and_mystics.kit.markdown import codes, page, table

_PICTURES = {"story-": "Scenes from the story", "room-": "Rooms", "prop-": "Scenery"}


def ids(pictures_at: str) -> str:
    """`pictures_at` is the way from this page to a folder of the game's pictures."""
    book = files.shipped_book()
    heroes = (
        (f"`{name}`", hero.name, codes(hero.classes), hero.life, hero.about)
        for name, hero in book.heroes.items()
    )
    blocks = ["# The game's own ids", "What any [chapter](reference.md) can name, without bringing it."]
    blocks += ["## Heroes", table(("Id", "Name", "Classes", "Life", "About"), heroes)]
    blocks += ["## In every chapter", *_contents(book)]
    for name in get_args(SetName):
        blocks += [f'## With `"sets": ["{name}"]`', *_contents(files.shipped_set(name))]
    return page(*blocks, *_pictures(pictures_at))


def _contents(book: Book) -> Iterator[str]:
    yield "### Minions"
    yield table(
        ("Id", "Name", "Life", "Battle", "Defense", "Supply", "Also"),
        (
            (f"`{name}`", each.name, each.life, each.battle, each.defense, each.supply, _traits(each))
            for name, each in book.minions.items()
        ),
    )
    for kind in (kind for kind in get_args(Kind) if book.of_kind(kind)):
        cards = {name: book.cards[name] for name in book.of_kind(kind)}
        yield f"### Cards of the kind `{kind}`"
        yield table(
            ("Id", "Name", "Text", "`draw` can give it"),
            ((f"`{n}`", c.name, c.text, "yes" if c.is_searched_for else "no") for n, c in cards.items()),
        )
    yield "### Encounters"
    yield table(
        ("Name", "Grade", "Minions, from each page on", "Surge"),
        (
            (card.name, card.grade, "; ".join(f"{n}: {_crowd(m)}" for n, m in card.pages), _crowd(card.surge))
            for card in book.encounters.values()
        ),
    )


def _traits(minion: Minion) -> str:
    flags = (key for key in ("ranged", "large", "boss", "cards") if getattr(minion, key))
    phase = [f"becomes `{minion.becomes}`"] if minion.becomes else []
    return ", ".join(filter(None, (codes((*flags, *minion.powers)), *phase)))


def _crowd(minions: Mapping[str, int]) -> str:
    return ", ".join(f"{count} `{name}`" for name, count in minions.items())


def _pictures(folder: str) -> Iterator[str]:
    box, names = files.whole_box(), sorted(files.shipped_pictures())
    have_ids = {*box.heroes, *box.minions, *box.cards}
    groups: dict[str, list[str]] = {title: [] for title in (*_PICTURES.values(), "Others")}
    for name in (name for name in names if name.removesuffix("-portrait") not in have_ids):
        title = next((title for start, title in _PICTURES.items() if name.startswith(start)), "Others")
        groups[title].append(name)
    yield "## Pictures"
    yield (
        f"All are [in one folder]({folder}), each as its id and `.svg`. Each card, hero and minion above "
        "has one, nearly always with its own id, and heroes and minions a `-portrait` too. Here are the rest."
    )
    for title, group in groups.items():
        yield from (f"### {title}", codes(group))
