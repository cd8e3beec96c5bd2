"""The leaves round the story: a cover, the titles of volumes and chapters, and what each chapter came to."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF

from boardgames_gui.core.sentences import Message, Translator, authored, counted, listed
from boardgames_gui.core.speech import in_a_breath
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.files import VOLUMES, shipped_book
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.storybook.ink import (
    BINDINGS,
    BODY,
    FADED,
    GILT,
    LEAF,
    MIDDLE,
    WASH,
    Block,
    Leaf,
    Mark,
    Words,
    drawing,
    flourish,
    heading,
    plate,
    scene_box,
)
from boardgames_gui.games.mice_and_mystics.storybook.telling import Told
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around

BOOK_NUMBERS = Message("Book one"), Message("Book two")
_ENDS = Message("Here ends book one"), Message("The End")
_MOST_DEEDS = 10  # which is what one leaf holds


def volume_of(chapter: int) -> int:
    return next((place for place, volume in enumerate(VOLUMES) if chapter in volume.chapters), 0)


def cover(name: str, party: Sequence[str], tr: Translator) -> Leaf:
    whole = QRectF(QPointF(-BODY.left(), 0), LEAF)
    box, title = scene_box(190, 520), heading(name, 48, 0, theme.PARCHMENT, 2, QRectF(24, 0, 552, 0))
    title.at.setY(128 - title.height / 2 - 6)
    marks: list[Mark] = [
        plate(whole.adjusted(-2, -2, 2, 2), BINDINGS[0], 0),
        plate(whole.adjusted(16, 16, -16, -16), None, 18, theme.GOLD, 4),
        plate(whole.adjusted(25, 25, -25, -25), None, 11, theme.GOLD, 1.2),
        heading(tr("Mice and Mystics"), 22, 40, theme.GOLD),
        title,
        plate(box.adjusted(-5, -5, 5, 5), theme.GOLD, 20),
        drawing(picture(VOLUMES[0].picture), box),
        *_in_a_row(party, 516, 124),
    ]
    return Leaf([(0, Block(LEAF.height(), marks))])


def volume_title(place: int, tr: Translator) -> Block:
    volume, box = VOLUMES[place], scene_box(140, BODY.width())
    number, title = tr(BOOK_NUMBERS[place]), tr(volume.title)
    marks: list[Mark] = [
        heading(number, 24, 0, FADED),
        heading(title, 50, 34, BINDINGS[place]),
        flourish(114, 170),
        drawing(picture(volume.picture), box),
    ]
    return Block(box.bottom(), marks, in_a_breath(number, title))


def chapter_title(told: Told, tr: Translator) -> Block:
    """With the mice who went."""
    colour, names = (
        BINDINGS[volume_of(told.number)],
        [authored(shipped_book().heroes[h].name) for h in told.party],
    )
    number, title = tr("Chapter {number}", number=told.number), tr(authored(told.chapter.title))
    went = tr("In which {mice} set out.", mice=listed(names)) if names else ""
    head = heading(title, 46, 108, colour, lines=2, across=QRectF(30, 0, 540, 0))
    head.at.setY(166 - head.height / 2)
    marks: list[Mark] = [
        plate(QRectF(0, 6, BODY.width(), BODY.height() - 12), None, 18, GILT, 3),
        plate(QRectF(8, 14, BODY.width() - 16, BODY.height() - 28), None, 11, GILT, 1),
        heading(number, 26, 62, FADED),
        head,
        flourish(240, 150),
        *_in_a_row(told.party, 350, 150, WASH),
        Words(went, 21, QPointF(40, 446), BODY.width() - 80, centred=True),
    ]
    return Block(BODY.height(), marks, in_a_breath(number, title, went))


def deeds(told: Told, tr: Translator, is_alone: bool = False) -> Block:
    """On a leaf of its own, the party's faces stand over it."""
    assert told.win
    done = [tr(authored(one_line(deed, 60))) for deed in told.win.achievements[:_MOST_DEEDS]]
    title = tr("What we did") if done else tr("We did it!")
    day = QLocale().toString(QDateTime.fromSecsSinceEpoch(told.win.at).date(), "d MMMM yyyy")
    when = counted("Won on {day}, in {count} try.", "Won on {day}, in {count} tries.", told.tries, day=day)
    when = when if told.loss else Message("Won on {day}, at the first try.", day=day)
    start, size, step = (96, 23, min(46, 350 / max(1, len(done)))) if is_alone else (0, 20, 36)
    marks: list[Mark] = [heading(title, size + 6, start + 16, BINDINGS[volume_of(told.number)])]
    for index, deed in enumerate(done):
        top = start + 62 + index * step
        line = heading(deed, size, top, theme.OUTLINE, across=QRectF(MIDDLE - 222, 0, 480, 0))
        star = around(QPointF(MIDDLE - line.width / 2 - 6, top + size * 0.66), size + 8)
        marks += [drawing("common/star", star), line]
    foot = heading(tr(when), 16, start + 62 + len(done) * step, FADED)
    for index, hero in enumerate(told.party if is_alone else ()):
        centre = QPointF(MIDDLE + (index - (len(told.party) - 1) / 2) * 90, 52)
        marks.append(drawing(picture(f"{hero}-portrait"), around(centre, 100)))
    panel = QRectF(QPointF(10, start * 0.55), QPointF(BODY.width() - 10, foot.bottom + 18))
    alone = None if is_alone else partial(deeds, told, tr, is_alone=True)
    return Block(
        panel.bottom(),
        [plate(panel, WASH, 18, GILT), *marks, foot],
        in_a_breath(title, *done, tr(when)),
        alone,
    )


def tailpiece(told: Told, is_the_last: bool, tr: Translator) -> Block:
    """For the leaf after a chapter. One of its mice takes a bow."""
    place = volume_of(told.number)
    is_an_end = told.win and told.number == VOLUMES[place].chapters[-1]
    words = tr(_ENDS[place] if is_an_end else Message("To be continued…") if is_the_last else None)
    party = told.party if is_an_end else told.party[told.number % max(1, len(told.party)) :][:1]
    marks: list[Mark] = [
        *_in_a_row(party, 100, 190, WASH),
        flourish(226, 130),
        heading(words, 38, 250, BINDINGS[place]),
    ]
    return Block(300 if words else 236, marks, words)


def _in_a_row(party: Sequence[str], y: float, largest: float, ground: str | None = None) -> list[Mark]:
    size = min(largest, 570 / max(1, len(party)))
    step, first = size * 0.92, MIDDLE - size * 0.92 * (len(party) - 1) / 2
    floor = QRectF(first - size * 0.55, y + size * 0.3, step * (len(party) - 1) + size * 1.1, size * 0.24)
    mice = [drawing(picture(h), around(QPointF(first + n * step, y), size)) for n, h in enumerate(party)]
    return [plate(floor, ground, floor.height() / 2), *mice] if party else []
