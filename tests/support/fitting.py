"""Finds what does not fit on a page."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QSlider,
    QWidget,
)

from boardgames_gui.stage.cover import Cover
from boardgames_gui.stage.widgets import Line

KINDS = (QAbstractButton, QLabel, QComboBox, QLineEdit, QSlider)
SLACK = 2  # pixels, for rounding


def misfits(page, may_be_shortened=lambda text: False):
    """A line for each visible control or label that is cut off, squeezed or under another."""
    shown = [w for w in page.findChildren(QWidget) if isinstance(w, KINDS) and w.isVisibleTo(page)]
    shown = [widget for widget in shown if widget.window() is page.window() and _name(widget)]
    found = [
        f"{_name(widget)!r} {trouble}"
        for widget in shown
        if (trouble := _cut_off(widget, page) or _squeezed(widget) or _shortened(widget, may_be_shortened))
    ]
    places = {widget: (_layer(widget), _place(widget, page).adjusted(1, 1, -1, -1)) for widget in shown}
    for (one, (layer, place)), (other, (others_layer, others_place)) in combinations(places.items(), 2):
        is_part = one.isAncestorOf(other) or other.isAncestorOf(one)
        if layer is others_layer and place.intersects(others_place) and not is_part:
            found.append(f"{_name(one)!r} overlaps {_name(other)!r}")
    return found


def _name(widget):
    return widget.accessibleName() or (widget.text() if hasattr(widget, "text") else "")


def _place(widget, within):
    return QRect(widget.mapTo(within, QPoint()), widget.size())


def _holders(widget):
    while widget := widget.parentWidget():
        yield widget


def _layer(widget):
    return next((h for h in _holders(widget) if isinstance(h, Cover | QAbstractScrollArea)), None)


def _cut_off(widget, page):
    """What can be scrolled to is not cut off, if its list is wide enough and is itself all there."""
    for holder in _holders(widget):
        place, area = _place(widget, holder), holder.parentWidget()
        if isinstance(area, QGraphicsView):
            return None
        scrolls = isinstance(area, QAbstractScrollArea) and holder is area.viewport()
        if scrolls and area.verticalScrollBarPolicy() == Qt.ScrollBarPolicy.ScrollBarAlwaysOff:  # a row
            place.setLeft(0)
            place.setWidth(1)
        elif scrolls:
            place.setTop(0)
            place.setHeight(1)
        if not holder.rect().adjusted(-SLACK, -SLACK, SLACK, SLACK).contains(place):
            return "is cut off"
        widget = holder if scrolls else widget
    return None


def _squeezed(widget):
    hint = widget.minimumSizeHint()
    width, height = widget.minimumWidth() or hint.width(), widget.minimumHeight() or hint.height()
    if isinstance(widget, QLabel) and widget.wordWrap():
        margins = widget.contentsMargins()
        room = QRect(0, 0, widget.width() - margins.left() - margins.right(), 9999)
        needed = widget.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, widget.text())
        width, height = needed.width(), needed.height()
    elif isinstance(widget, QAbstractButton) and widget.text():
        width = hint.width()
    elif isinstance(widget, QAbstractButton) and widget.sizePolicy().horizontalPolicy().name == "Ignored":
        width = widget.iconSize().width()
    if widget.width() + SLACK < width or widget.height() + SLACK < height:
        return f"has {widget.width()}×{widget.height()}, and needs {width}×{height}"
    return None


def _shortened(widget, may_be_shortened):
    is_short = isinstance(widget, Line) and widget.text() != widget.full_text
    return "is cut short" if is_short and not may_be_shortened(widget.full_text) else None
