"""A passage, set with its picture: a whole scene above the words, or a vignette beside them."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import Message, Translator, authored
from boardgames_gui.core.speech import in_a_breath
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.pages import Page
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.storybook.ink import (
    BODY,
    GILT,
    WASH,
    Block,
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

_TEXT = 21
_VIGNETTE, _BESIDE = 124, 18
_RIBBON = "#FBE3A6"
# The width of a scene and the size of the type, tried in turn until a passage fits on one leaf.
_FITS = (*((width, _TEXT) for width in (600, 560, 520, 480)), *((440, size) for size in range(_TEXT, 5, -1)))


def is_a_scene(page: Page) -> bool:
    return picture(page.picture).partition("/")[2].startswith("story-")


def passage(
    page: Page, told: Told, colour: str, on_the_left: bool, tr: Translator, is_alone: bool = False
) -> Block:
    title, text = tr(authored(one_line(page.title, 60))), " ".join(tr(page.words).split())
    note, token = _note_on(page, told)
    is_large = is_alone or is_a_scene(page)
    for width, size in _FITS:
        if is_large:
            marks, bottom, room = _under_its_picture(page, title, text, colour, width, size)
        else:
            marks, bottom, room = _vignette(page, title, text, colour, on_the_left, size)
        if note:
            ribbon, bottom = _ribbon(tr(note), token, room, bottom + 9)
            marks += ribbon
        if bottom <= BODY.height():
            break
    alone = None if is_large else partial(passage, page, told, colour, on_the_left, tr, is_alone=True)
    return Block(max(bottom, _VIGNETTE), marks, in_a_breath(title, text, tr(note)), alone)


def _note_on(page: Page, told: Told) -> tuple[Message | None, str]:
    """What the family did here, and its picture."""
    if page is told.loss:
        note = Message("That time we lost. So we tried again!") if told.win else Message("We can try again.")
        return note, "common/again"
    if not page.chose:
        return None, ""
    forks = (fork for each in told.chapter.passages.values() for fork in each.forks)
    token = next((fork.picture for fork in forks if fork.label == page.chose), "paw")
    return Message("We chose: {choice}", choice=authored(one_line(page.chose, 60))), picture(token)


def _under_its_picture(
    page: Page, title: str, text: str, colour: str, width: int, size: int
) -> tuple[list[Mark], float, QRectF]:
    box, whole = scene_box(0, width), BODY.width()
    marks = [drawing(picture(page.picture), box)]
    if not is_a_scene(page):
        middle, side = box.center(), box.height() - 16
        marks = [
            flourish(middle.y(), 280),
            plate(around(middle, side + 16), theme.PARCHMENT, side, GILT),
            plate(around(middle, side), WASH, side),
            drawing(picture(page.picture), around(middle, side * 0.76)),
        ]
    head = Words(title, size + 5, QPointF(0, box.bottom() + 10), whole, colour, bold=True, centred=True)
    top, indent = head.bottom + 6, 0.0
    if is_a_scene(page) and text[:2].isalpha() and len(text) > 100:  # so two lines stand beside its initial
        square = QRectF(0, top + 5, size * 2.25, size * 2.25)
        initial = heading(text[0], round(size * 1.75), top + 5 - size * 0.04, theme.PARCHMENT, across=square)
        marks += [plate(square, colour, 9), initial]
        text, indent = text[1:], square.width() + 5
    words = Words(text, size, QPointF(0, top), whole, indent=indent)
    return [*marks, head, words], words.bottom, QRectF(0, 0, whole, 0)


def _vignette(
    page: Page, title: str, text: str, colour: str, on_the_left: bool, size: int
) -> tuple[list[Mark], float, QRectF]:
    room = QRectF(_VIGNETTE + _BESIDE if on_the_left else 0, 0, BODY.width() - _VIGNETTE - _BESIDE, 0)
    head = Words(title, size + 2, room.topLeft(), room.width(), colour, bold=True)
    words = Words(text, size, QPointF(room.left(), head.bottom + 3), room.width())
    across = _VIGNETTE / 2 if on_the_left else BODY.width() - _VIGNETTE / 2
    centre = QPointF(across, max(words.bottom, _VIGNETTE) / 2)
    disc = plate(around(centre, _VIGNETTE), WASH, _VIGNETTE / 2)
    return (
        [disc, drawing(picture(page.picture), around(centre, _VIGNETTE - 18)), head, words],
        words.bottom,
        room,
    )


def _ribbon(choice: str, token: str, room: QRectF, top: float) -> tuple[list[Mark], float]:
    words = Words(choice, 18, QPointF(room.left() + 50, top + 7), room.width() - 66, bold=True)
    box = QRectF(room.left(), top, words.width + 66, words.height + 17)
    icon = around(QPointF(box.left() + 27, box.center().y()), 32)
    return [plate(box, _RIBBON, 19, GILT), drawing(token, icon), words], box.bottom()
