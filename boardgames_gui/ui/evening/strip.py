"""Tonight's tally in one line, which leads to its page. It is hidden until a game has been finished.

The library shows it, so it must not touch the `Qt` namespace: see ui/window.py.
"""

from itertools import chain, repeat
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.tally import Standing
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.widgets import Button
from boardgames_gui.stage.zoom import px
from boardgames_gui.ui.evening.prizes import Prize, awards
from boardgames_gui.ui.evening.trophy import paint_prize
from boardgames_gui.ui.evening.words import award_words, standing_words
from boardgames_gui.ui.navigator import Navigator

WIN, SHARED = "common/crown", "evening/heart"
_HEIGHT, _EDGE, _GAP = 48, 9, 12
_FACE, _MARK, _DIGIT, _PIXELS = 36, 21, 11, 18
_SMALLEST = 0.65  # it shrinks this far before it leaves anyone out
_MOST = 6  # people for whom it asks for room


class _Entry(NamedTuple):
    standing: Standing
    prize: Prize | None  # in place of the counts, once the evening is over

    @property
    def counts(self) -> list[tuple[str, str]]:
        """Nobody is shown a nought."""
        counts = (WIN, self.standing.wins), (SHARED, self.standing.shared)
        return [(mark, str(count)) for mark, count in counts if count and not self.prize]

    @property
    def width(self) -> int:
        counts = sum(_MARK + 3 + _DIGIT * len(count) for _, count in self.counts)
        return _GAP + _FACE + (_FACE if self.prize else counts)


class TallyStrip(Button):
    def __init__(self, window: Navigator) -> None:
        super().__init__("", window.show_evening, role="tile")
        self._window = window
        self._title = window.translator("Prizes")
        self.entries: list[_Entry] = []
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        window.tonight.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return self._size_for(_MOST)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        most = len(self.entries)
        while most > 1 and self._size_for(most).width() * _SMALLEST > self.width():
            most -= 1
        scale = min(1, self.width() / self._size_for(most).width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, self.height() * (1 - scale) / 2)
            painter.scale(scale, scale)
            painter.setFont(theme.font(px(_PIXELS)))
            painter.setPen(QColor(theme.PARCHMENT))
            x = self._put(painter, "evening/cup", _EDGE, _FACE)
            self._write(painter, self._title, x)
            x += self._title_width
            for entry in self._latest(most):
                x = self._put(painter, entry.standing.player.chair.picture, x + _GAP, _FACE)
                if entry.prize:
                    paint_prize(painter, entry.prize, self._box(x, _FACE))
                    x += _FACE
                for mark, count in entry.counts:
                    x = self._write(painter, count, self._put(painter, mark, x + 2, _MARK) + 1)
            if most < len(self.entries):
                self._write(painter, f"+{len(self.entries) - most}", x + _GAP // 2)

    def _refresh(self) -> None:
        tally = self._window.tonight.tally
        given = awards(tally) if tally.evening.over else []
        prizes = chain((award.prize for award in given), repeat(None))
        self.entries = list(map(_Entry, tally.standings, prizes))
        about = map(award_words, given) if given else map(standing_words, tally.standings)
        self.setAccessibleName(
            self._window.translator(sentences(Message("Tonight’s tally and prizes."), *about))
        )
        self.setToolTip(self._window.translator("Tonight’s games, and the prize-giving"))
        if self.parentWidget() or not self.entries:  # or it would come up as a window of its own
            self.setVisible(bool(self.entries))
        self.updateGeometry()
        self.update()

    @property
    def _title_width(self) -> int:
        return QFontMetrics(theme.font(_PIXELS)).horizontalAdvance(self._title) + 2

    def _latest(self, most: int) -> list[_Entry]:
        """Where not all fit, those who played last, in their usual order."""
        latest = sorted(self.entries, key=lambda entry: -entry.standing.goes[-1].number)[:most]
        return [entry for entry in self.entries if any(entry is other for other in latest)]

    def _size_for(self, most: int) -> QSize:
        others = _GAP // 2 + 3 * _DIGIT if most < len(self.entries) else 0
        width = (
            2 * _EDGE
            + 3
            + _FACE
            + self._title_width
            + sum(entry.width for entry in self._latest(most))
            + others
        )
        return QSize(px(width), px(_HEIGHT))

    def _box(self, x: int, side: int) -> QRectF:
        return QRectF(px(x), (self.height() - px(side)) / 2, px(side), px(side))

    def _put(self, painter: QPainter, picture: str, x: int, side: int) -> int:
        art.paint(painter, picture, self._box(x, side))
        return x + side

    def _write(self, painter: QPainter, text: str, x: int) -> int:
        painter.drawText(px(x), (self.height() + QFontMetrics(painter.font()).capHeight()) // 2, text)
        return x + _DIGIT * len(text)
