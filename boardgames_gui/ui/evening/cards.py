"""The Tonight page's cards: one for each person, and one for each game."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from boardgames_gui.core.evening import Result
from boardgames_gui.core.sentences import Message, Translator, counted, sentences
from boardgames_gui.core.tally import Standing, Tally
from boardgames_gui.games import CATALOGUE
from boardgames_gui.stage.widgets import STRETCH, Line, Picture, Text, Tile, column, named, panel, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.evening.prizes import Award, Prize
from boardgames_gui.ui.evening.strip import SHARED, WIN
from boardgames_gui.ui.evening.trophy import paint_prize
from boardgames_gui.ui.evening.words import award_words, result_words, standing_words

PERSON_HEIGHT, GAME_HEIGHT = 196, 124
_FACE = 100
_COUNTABLE = 5  # marks; more are given as a number


class _PrizePicture(Picture):
    def __init__(self, prize: Prize) -> None:
        super().__init__(prize.picture, _FACE)
        self._prize = prize

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_prize(painter, self._prize, QRectF(self.rect()))


def person_card(
    standing: Standing, prize: Prize | None, tr: Translator, pressed: Callable[[], object] | None
) -> QWidget:
    """Crowns and hearts can be counted by those who cannot read a number."""
    chair, wins, shared = standing.player.chair, standing.wins, standing.shared
    pictures = [Picture(chair.picture, _FACE), *([_PrizePicture(prize)] if prize else [])]
    name = Message("{name}: {prize}!", name=chair.label, prize=prize.title) if prize else chair.label
    marks: list[QWidget] = []
    for mark, count in ((WIN, wins), (SHARED, shared)):
        if wins + shared <= _COUNTABLE:
            marks += [Picture(mark, 36) for _ in range(count)]
        elif count:
            marks += [Picture(mark, 36), Text(f"{count} ", "heading", wrap=False)]
    if not marks:
        played = counted("Played {count} game", "Played {count} games", len(standing.goes))
        marks = [Line(tr(played), "quiet")]
        zoomed(marks[0].setFixedHeight, 36)
    face = column(
        row(STRETCH, *pictures, STRETCH, spacing=0),
        row(STRETCH, Line(tr(name), "strong" if prize else "heading"), STRETCH, spacing=0),
        row(STRETCH, *marks, STRETCH, spacing=2),
        margin=8,
        spacing=2,
    )
    about = tr(sentences(standing_words(standing), prize and award_words(Award(standing.player, prize))))
    return Tile(about, face, pressed, "cover") if pressed else _entry(about, face)


def game_card(result: Result, tally: Tally, tr: Translator, pressed: Callable[[], object] | None) -> QWidget:
    entry = next((entry for entry in CATALOGUE if entry.id == result.game), None)
    title, verdict = entry.title if entry else Message("A newer game"), result_words(result, tally)
    cover = Picture(entry.cover if entry else "common/logo")
    zoomed(cover.setFixedWidth, 140)
    faces = []
    for seat, player in enumerate(result.players):
        mark = (SHARED if result.is_shared else WIN) if seat in result.winners else None
        above = row(Picture(mark, 24), spacing=0)
        faces.append(column(above, Picture(tally.as_now(player).chair.picture, 38), spacing=0))
    words = column(
        Line(tr(title), "strong"), row(*faces, STRETCH, spacing=4), Line(tr(verdict), "quiet"), spacing=0
    )
    face = row(cover, words, margin=4)
    face.setStretch(1, 1)
    about = tr("{game}. {result}", game=title, result=verdict)
    return Tile(about, face, pressed, "cover") if pressed else _entry(about, face)


def _entry(name: str, face: QLayout) -> QFrame:
    """It takes the focus, so that keys and gamepads can scroll to it."""
    frame = named(panel(face, "entry"), name)
    frame.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return frame
