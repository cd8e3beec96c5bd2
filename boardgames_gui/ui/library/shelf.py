"""The library's covers, in whichever rows show their pictures largest."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6 import QtCore
from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.sentences import Translator
from boardgames_gui.games import Facts
from boardgames_gui.stage.widgets import Line, Picture, Text, Tile, column, panel, row
from boardgames_gui.stage.zoom import ZOOM, px, zoomed

_GAP = 14
_BORDER = 10
_TITLE, _ABOUT = 38, 48  # their heights. Two lines are kept for each, so that all pictures are alike.
_FACTS = 26
_ROOM_FOR_ABOUT = QSize(240, 230)
_ROOM_FOR_AGE, _ROOM_FOR_TIME, _ROOM_FOR_PLAYERS = 50, 78, 58  # what each adds to the width of a cover
_ROUND_FACTS = 32
_SHAPE, _TALLEST = 420 / 640, 0.8  # a picture's height for its width: as it is drawn, and cropped the most


class CoverTile(Tile):
    def __init__(
        self, picture: str, title: str, about: str, chosen: Callable[[], object], has_facts: bool
    ) -> None:
        """Its facts come later, in the place of a second line of `about`."""
        shown, line = Picture(picture), Line(about, "quiet") if has_facts else Text(about, "quiet")
        line.setProperty("alignment", "AlignTop")
        zoomed(line.setFixedHeight, _ABOUT - has_facts * _FACTS)
        words, facts = column(Line(title, "strong"), line, spacing=0, margin=6), QWidget()
        if has_facts:
            zoomed(facts.setFixedHeight, _FACTS)
            words.addWidget(facts)
        super().__init__(title, column(shown, words, margin=_BORDER, spacing=2), chosen, "cover")
        self.setAccessibleDescription(about)
        self.picture, self.about, self._facts = shown, line, facts
        self._each_fact: list[tuple[QWidget, int]] = []  # and the narrowest cover that shows it

    def show_facts(self, tr: Translator, facts: Facts) -> None:
        age, minutes, (fewest, most), with_help = facts
        shown = [
            *([("common/little", tr("{age}+", age=with_help), _ROOM_FOR_AGE)] if with_help else []),
            ("common/cake", tr("{age}+", age=age), _ROOM_FOR_AGE),
            ("common/watch", tr("{minutes} min", minutes=minutes), _ROOM_FOR_TIME),
            ("common/person", tr("{fewest}–{most}", fewest=fewest, most=most), _ROOM_FOR_PLAYERS),
        ]
        line, width = row(spacing=7), _ROUND_FACTS
        for picture, words, room in shown:
            line.addWidget(fact := panel(row(Picture(picture, 20), Line(words, "small"), spacing=2), "clear"))
            self._each_fact.append((fact, width := width + room))
        line.addStretch(1)
        self._facts.setLayout(line)
        self.fit_facts()
        in_full = tr(
            "From age {age}. About {minutes} minutes. For {fewest} to {most} players.",
            age=age,
            minutes=minutes,
            fewest=fewest,
            most=most,
        )
        if with_help:
            in_full = tr("{facts} From age {age} with a little one’s help.", facts=in_full, age=with_help)
        self._facts.setToolTip(in_full)
        self.setAccessibleDescription(f"{self.accessibleDescription()} {in_full}")

    def fit_facts(self) -> None:
        for fact, least_width in self._each_fact:
            fact.setHidden(self.width() < px(least_width))

    def enterEvent(self, event: QEvent) -> None:
        """The pointer is often here as the window opens, and its cursor can wait for `Shelf.wake`."""


class _Plan(NamedTuple):
    across: int
    width: int
    height: int

    @property
    def has_about(self) -> bool:
        return self.width >= px(_ROOM_FOR_ABOUT.width()) and self.height >= px(_ROOM_FOR_ABOUT.height())

    @property
    def picture_width(self) -> float:
        """Of the whole picture, were none of it cropped."""
        return min(self.width, (self.height - px(_TITLE + _ABOUT)) / _SHAPE)


class Shelf(QWidget):
    def __init__(self, covers: Sequence[CoverTile]) -> None:
        super().__init__()
        self._covers, self._across = covers, 1
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        for cover in covers:
            cover.setParent(self)
        ZOOM.changed.connect(self._arrange)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def wake(self) -> None:
        """What would slow the first picture: see ui/window.py."""
        for cover in self._covers:
            cover.setCursor(QtCore.Qt.CursorShape.PointingHandCursor)
            cover.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Left and right go along the shelf by themselves. Up and down must be told of its rows."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            rows = {QtCore.Qt.Key.Key_Up.value: -1, QtCore.Qt.Key.Key_Down.value: 1}.get(event.key())
            if rows and 0 <= (index := self._covers.index(watched) + rows * self._across) < len(self._covers):
                self._covers[index].setFocus()
                return True
        return False

    def _arrange(self) -> None:
        plan = max(map(self._plan, range(1, len(self._covers) + 1)), key=lambda plan: plan.picture_width)
        self._across = plan.across
        for index, cover in enumerate(self._covers):
            line, place = divmod(index, plan.across)
            left, top = place * (plan.width + px(_GAP)), line * (plan.height + px(_GAP))
            cover.about.setVisible(plan.has_about)
            cover.setGeometry(left, top, plan.width, plan.height)
            cover.fit_facts()

    def _plan(self, across: int) -> _Plan:
        rows, gap = -(-len(self._covers) // across), px(_GAP)
        width, height = (self.width() + gap) // across - gap, (self.height() + gap) // rows - gap
        return _Plan(across, width, min(height, round(width * _TALLEST) + px(_TITLE + _ABOUT + _BORDER)))
