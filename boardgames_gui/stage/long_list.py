"""A list that may have thousands of rows. Only those in sight are built, so it opens and scrolls at once."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QGridLayout, QListView, QSizePolicy, QWidget

from boardgames_gui.stage.widgets import set_role
from boardgames_gui.stage.zoom import ZOOM, px, zoomed

T = TypeVar("T", bound=Hashable)

GAP = 10
REACH = 70  # past a heading, to the row beyond the edge


class Row(NamedTuple):
    key: Hashable  # a row keeps its widget for as long as this stays the same
    height: int  # before the zoom
    build: Callable[[], QWidget]


class LongList(QListView):
    """Its rows are real widgets, not painted ones, so that Tab and screen readers reach every button."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._model = QStandardItemModel(self)
        self._rows: list[Row] = []
        self._built: dict[int, QWidget] = {}
        self._is_changing = False  # which moves the focus and the scroll bar, while rows and model disagree
        self.setModel(self._model)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(self._build_what_is_in_sight)
        set_role(self, "clear")
        ZOOM.changed.connect(self._follow_zoom)

    def show_rows(self, rows: Sequence[Row]) -> None:
        """The keys stay at the same place in the list, even if its row is built again."""
        before, self._rows = self._rows, list(rows)
        focused = self._focused_row()
        stops = [] if focused is None else _tab_stops(self._built[focused])
        place = next((place for place, stop in enumerate(stops) if stop is self.window().focusWidget()), 0)
        self._is_changing = True
        for number in list(self._built):
            if number >= len(rows) or rows[number][:2] != before[number][:2]:
                self._take_down(number)
        self._model.setRowCount(len(rows))
        for number, new in enumerate(rows):
            if number >= len(before) or new.height != before[number].height:
                item = QStandardItem()
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setSizeHint(QSize(1, px(new.height)))
                self._model.setItem(number, item)
        self._is_changing = False
        self._build_what_is_in_sight()
        if focused in self._built and focused != self._focused_row():
            for stop in _tab_stops(self._built[focused])[: place + 1][-1:]:
                stop.setFocus()

    def _follow_zoom(self) -> None:
        """The row at the top stays there."""
        top = self.indexAt(QPoint(0, 0))
        with QSignalBlocker(self._model):  # or each of thousands of rows would be announced
            for number, listed in enumerate(self._rows):
                self._model.item(number).setSizeHint(QSize(1, px(listed.height)))
        self._is_changing = True
        self.doItemsLayout()
        self.scrollTo(top, self.ScrollHint.PositionAtTop)
        self._is_changing = False
        self._build_what_is_in_sight()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(px(30))  # Qt would scroll three whole rows at a notch

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()  # or the rows would keep the width that they had before a scroll bar came
        self._build_what_is_in_sight()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._build_what_is_in_sight()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        moved = super().focusNextPrevChild(forwards)
        if not self._is_changing and (number := self._focused_row()) is not None:
            self.scrollTo(self._model.index(number, 0))
        return moved

    def _focused_row(self) -> int | None:
        focus = self.window().focusWidget()
        return next((number for number, widget in self._built.items() if widget.isAncestorOf(focus)), None)

    def _build_what_is_in_sight(self) -> None:
        if self._is_changing or not self.isVisible():
            return
        wanted = set(self._in_sight())
        for number in self._built.keys() - wanted - {self._focused_row()}:
            self._take_down(number)
        if new := sorted(wanted - self._built.keys()):
            for number in new:
                self._built[number] = self._rows[number].build()
                self.setIndexWidget(self._model.index(number, 0), self._built[number])
            self._order_tabs()

    def _in_sight(self) -> Iterator[int]:
        """And the next row each way, so that Tab has somewhere to go."""
        top = self.verticalScrollBar().value() - px(REACH)
        bottom, y = top + self.viewport().height() + 2 * px(REACH), 0
        for number, listed in enumerate(self._rows):
            if y > bottom:
                return
            y += px(listed.height)
            if y >= top:
                yield number

    def _take_down(self, number: int) -> None:
        self._built.pop(number).hide()
        self.setIndexWidget(self._model.index(number, 0), None)  # type: ignore[arg-type]

    def _order_tabs(self) -> None:
        before = self.previousInFocusChain()
        while before and before is not self and (not _takes_tab(before) or self.isAncestorOf(before)):
            before = before.previousInFocusChain()
        inside = [stop for number in sorted(self._built) for stop in _tab_stops(self._built[number])]
        for first, second in pairwise([before or self, *inside]):
            QWidget.setTabOrder(first, second)


def _takes_tab(widget: QWidget) -> bool:
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _tab_stops(built: QWidget) -> list[QWidget]:
    return list(filter(_takes_tab, built.findChildren(QWidget)))


def rows_of(things: Sequence[T], across: int, height: int, card: Callable[[T], QWidget]) -> Iterator[Row]:
    """Cards side by side. Each thing is its own key."""

    def build(some: Sequence[T]) -> QWidget:
        shelf = QWidget()
        grid = QGridLayout(shelf)
        zoomed(grid.setSpacing, GAP)
        zoomed(grid.setContentsMargins, 0, 0, 0, GAP)
        for place in range(across):
            grid.setColumnStretch(place, 1)
            widget = card(some[place]) if place < len(some) else QWidget()
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            grid.addWidget(widget, 0, place)
        return shelf

    for start in range(0, len(things), across):
        some = tuple(things[start : start + across])
        yield Row(some, height + GAP, partial(build, some))
