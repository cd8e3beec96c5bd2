"""A passage, set with its picture: a whole scene above the words, or a vignette beside them."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.sentences import Translator, authored
from boardgames_gui.core.speech import in_a_breath
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics.content.chapter import Chapter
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
    plate,
    scene_box,
)
from boardgames_gui.stage.items import around

_TEXT = 21
_VIGNETTE, _BESIDE = 124, 18
_RIBBON = "#FBE3A6"
# The width of a scene and the size of the type, tried in turn until a passage fits on one leaf.
_FITS = (*((width, _TEXT) for width in (600, 560, 520, 480)), *((440, size) for size in range(_TEXT, 5, -1)))


def is_a_scene(page: Page) -> bool:
    return picture(page.picture).partition("/")[2].startswith("story-")


def passage(page: Page, chapter: Chapter, colour: str, on_the_left: bool, tr: Translator) -> Block:
    title, text = tr(authored(one_line(page.title, 60))), " ".join(tr(page.words).split())
    choice = tr("We chose: {choice}", choice=authored(one_line(page.chose, 60))) if page.chose else ""
    forks = (fork for each in chapter.passages.values() for fork in each.forks if fork.label == page.chose)
    token = picture(next((fork.picture for fork in forks), "paw")) if choice else ""
    for width, size in _FITS:
        if is_a_scene(page):
            marks, bottom, room = _scene(page, title, text, colour, width, size)
        else:
            marks, bottom, room = _vignette(page, title, text, colour, on_the_left, size)
        if choice:
            ribbon, bottom = _ribbon(choice, token, room, bottom + 9)
            marks += ribbon
        if bottom <= BODY.height():
            break
    return Block(max(bottom, _VIGNETTE), marks, in_a_breath(title, text, choice))


def _scene(
    page: Page, title: str, text: str, colour: str, width: int, size: int
) -> tuple[list[Mark], float, QRectF]:
    box, whole = scene_box(0, width), BODY.width()
    head = Words(title, size + 5, QPointF(0, box.bottom() + 10), whole, colour, bold=True, centred=True)
    marks: list[Mark] = [drawing(picture(page.picture), box), head]
    top, indent = head.bottom + 6, 0.0
    if text[:1].isupper() and len(text) > 100:  # so that there are two lines for it to stand beside
        initial = Words(text[0], round(size * 2.85), QPointF(0, top - size * 0.52), whole, colour, bold=True)
        marks.append(initial)
        text, indent = text[1:].lstrip(), initial.width + (9 if text[1] == " " else 3)
    words = Words(text, size, QPointF(0, top), whole, indent=indent)
    return [*marks, words], words.bottom, QRectF(0, 0, whole, 0)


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
