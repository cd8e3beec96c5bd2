"""Release 1.0 knew a figure, and in its events a card, only by its English name."""

from collections.abc import Iterable

from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.names import CardTag, FigureTag, TrackTag, minion_id

_UNKNOWN = "unknown"  # the id of a card that the book does not have


def old_name(tag: FigureTag) -> str:
    return f"{tag.name[:50]} {tag.number}" if tag.number else tag.name


def old_title(tag: TrackTag) -> str:
    return tag.name if tag.boss_card is None else f"{tag.name}: {tag.boss_card}"[:60]


def number_in(name: str, kinds_name: str) -> int:
    """Or 0, if it has none."""
    last = name.rpartition(" ")[2]
    return int(last) if name != kinds_name and last.isdecimal() and len(last) <= 6 else 0


class Directory:
    """Between old names and ids. One that it does not know stays as it is, for the rules to refuse."""

    def __init__(self, book: Book, present: Iterable[tuple[str, FigureTag]]) -> None:
        self._book, self._present = book, dict(present)

    @classmethod
    def of(cls, board: Board) -> "Directory":
        """A board from another machine has not been checked yet, so its book may lack a figure's kind."""
        book = board.book
        tags = (
            board.tag_of(f) for f in board.figures if f.kind in (book.heroes if f.is_mouse else book.minions)
        )
        return cls(book, ((old_name(tag), tag) for tag in tags))

    def name_of(self, figure_id: str) -> str:
        return next((name for name, tag in self._present.items() if tag.id == figure_id), figure_id)

    def id_of(self, name: str) -> str:
        return self.figure(name).id

    def figure(self, name: str) -> FigureTag:
        """One that has gone is found in the book."""
        if name in self._present:
            return self._present[name]
        tags = [FigureTag(kind, hero.name) for kind, hero in self._book.heroes.items()]
        for kind, minion in self._book.minions.items():
            number = number_in(name, minion.name)
            tags.append(FigureTag(minion_id(kind, number), minion.name, number))
        return next((tag for tag in tags if old_name(tag) == name), FigureTag(name, name))

    def track_card(self, title: str) -> TrackTag:
        tags = [TrackTag(kind, hero.name) for kind, hero in self._book.heroes.items()]
        for kind, minion in self._book.minions.items():
            tags.append(TrackTag(kind, minion.name))
            tags += [TrackTag(kind, minion.name, card.name) for card in minion.cards]
        return next((tag for tag in tags if old_title(tag) == title), TrackTag(_UNKNOWN, title))

    def card(self, name: str) -> CardTag:
        return CardTag(
            next((key for key, card in self._book.cards.items() if card.name == name), _UNKNOWN), name
        )
