"""The contents: a leaf for each volume, with a picture for each chapter that the story has come to."""

from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import Message, Translator, authored
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTERS, VOLUMES, shipped_chapter
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules.state import Campaign
from boardgames_gui.games.mice_and_mystics.storybook.ink import (
    BINDINGS,
    BODY,
    EDGES,
    FADED,
    MIDDLE,
    SCENE_SHAPE,
    WASH,
    Block,
    Leaf,
    Mark,
    drawing,
    heading,
    plate,
    scene_box,
)
from boardgames_gui.games.mice_and_mystics.storybook.titles import BOOK_NUMBERS
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around

Standing = Literal["won", "next", "half", "shut"]
_ACROSS, _WIDTH, _STEP, _TOP = 3, 188, QPointF(206, 146), 270
_BADGES = {"won": "common/star", "next": "common/play", "half": "common/hourglass"}


class Entry(NamedTuple):
    number: int
    standing: Standing
    volume: int
    place: QRectF  # on its leaf

    @property
    def title(self) -> Message:
        if self.standing == "shut":
            return Message("Still to come")
        return authored(shipped_chapter(self.number).title)


def entries_of(story: Campaign, half_played: Collection[int] = ()) -> Iterator[Entry]:
    for place, volume in enumerate(VOLUMES):
        for index, number in enumerate(volume.chapters):
            standing: Standing = "won" if number <= story.chapters_won else "shut"
            if number == story.chapters_won + 1 and number in CHAPTERS:
                standing = "half" if number in half_played else "next"
            down, across = divmod(index, _ACROSS)
            in_its_row = min(_ACROSS, len(volume.chapters) - down * _ACROSS)
            left = MIDDLE + (across - (in_its_row - 1) / 2) * _STEP.x() - _WIDTH / 2
            box = QRectF(left, _TOP + down * _STEP.y(), _WIDTH, _STEP.y() - 12)
            yield Entry(number, standing, place, box.translated(BODY.topLeft()))


def contents(entries: Collection[Entry], starts: Mapping[int, int], tr: Translator) -> list[Leaf]:
    """`starts` has the first leaf of each chapter that can be read."""
    leaves = []
    for place, volume in enumerate(VOLUMES):
        own = [entry for entry in entries if entry.volume == place]
        is_shut = own[0].standing == "shut"
        marks: list[Mark] = [
            heading(tr(BOOK_NUMBERS[place]), 17, -10, FADED),
            heading(tr(volume.title), 34, 9, BINDINGS[place]),
            drawing(picture(volume.picture), scene_box(58, 416)),
        ]
        if is_shut:
            marks += _padlock(scene_box(58, 416).bottomRight() - QPointF(8, 14), theme.GOLD, theme.OUTLINE)
        for entry in own:
            marks += _entry(entry, starts.get(entry.number), tr)
        leaves.append(Leaf([(BODY.top(), Block(BODY.height(), marks))]))
    return leaves


def _entry(entry: Entry, start: int | None, tr: Translator) -> list[Mark]:
    place = entry.place.translated(-BODY.topLeft())
    box, is_shut = QRectF(place.left(), place.top(), _WIDTH, _WIDTH * SCENE_SHAPE), entry.standing == "shut"
    marks: list[Mark] = []
    if entry.standing in ("next", "half"):
        marks.append(plate(place.adjusted(-6, -6, 6, 2), theme.GOLD, 12))
    if is_shut:
        marks += [plate(box, WASH, 8, EDGES), *_padlock(box.center() + QPointF(0, 7), EDGES, FADED)]
    else:
        marks.append(drawing(picture(shipped_chapter(entry.number).picture), box))
        badge = around(box.bottomRight() - QPointF(16, 16), 40)
        if entry.standing != "won":
            marks.append(plate(badge.adjusted(-3, -3, 3, 3), theme.PARCHMENT, 23, theme.OUTLINE))
        marks.append(drawing(_BADGES[entry.standing], badge.adjusted(4, 4, -4, -4)))
    disc, colour = around(box.topLeft() + QPointF(12, 12), 32), FADED if is_shut else theme.OUTLINE
    marks += [
        plate(disc, EDGES if is_shut else BINDINGS[entry.volume], 16, theme.PARCHMENT),
        heading(str(entry.number), 18, disc.top() + 4, FADED if is_shut else theme.PARCHMENT, across=disc),
        heading(tr(entry.title), 17, box.bottom() + 3, colour, across=box),
    ]
    notes = {"next": Message("Play it next"), "half": Message("Half played")}
    note = notes.get(entry.standing) or (
        None if start is None else Message("page {number}", number=start + 1)
    )
    return [
        *marks,
        heading(tr(note), 15, box.bottom() + 24, FADED if entry.standing == "won" else colour, across=box),
    ]


def _padlock(centre: QPointF, fill: str, edge: str) -> list[Mark]:
    return [
        plate(around(centre - QPointF(0, 13), 21, 30), None, 10.5, edge, 4.5),
        plate(around(centre, 36, 28), fill, 6, edge, 3),
        plate(around(centre, 6, 12), edge, 3),
    ]
