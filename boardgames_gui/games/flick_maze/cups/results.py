"""The best that has been done in a cup, from the records of finished matches."""

from collections.abc import Iterable
from typing import NamedTuple

from boardgames_gui.core.records import Record
from boardgames_gui.games.flick_maze.cups.model import Cup
from boardgames_gui.games.flick_maze.medals import is_helped
from boardgames_gui.games.flick_maze.rules.scoring import TROPHIES, Trophy, trophy_for


class Best(NamedTuple):
    trophy: Trophy
    points: int
    was_helped: bool


def best_alone(cup: Cup, records: Iterable[Record]) -> Best | None:
    """Each record has the marks that it was played for, which go by the style and by Strict."""
    results = [
        Best(trophy_for(record.score, _marks(record)), record.score, is_helped(record.aids))
        for record in _of(cup, records)
        if record.score is not None
    ]
    return max(
        results,
        key=lambda best: (TROPHIES.index(best.trophy), not best.was_helped, best.points),
        default=None,
    )


def last_winners(cup: Cup, records: Iterable[Record]) -> list[str]:
    """Who holds it: those here who won it when it was last won together."""
    won = [record for record in _of(cup, records) if record.won and record.score is None]
    return [record.name for record in won if record.match == won[-1].match]


def _of(cup: Cup, records: Iterable[Record]) -> list[Record]:
    fingerprint = cup.fingerprint
    return [record for record in records if record.options.get("cup") == fingerprint]


def _marks(record: Record) -> list[int]:
    marks = str(record.options.get("marks")).split(",")[: len(TROPHIES) - 1]
    return [int(mark) for mark in marks if mark.isdecimal() and len(mark) < 9]
