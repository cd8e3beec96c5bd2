"""Getting round any page: a gamepad's cross or the arrow keys move the focus, A presses, and B goes back."""

from PySide6.QtCore import QEvent, QMetaObject, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QLineEdit,
    QSlider,
    QTextEdit,
    QWidget,
)

from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.presses import Presses
from boardgames_gui.stage import keys
from boardgames_gui.stage.cover import Cover
from boardgames_gui.stage.spots import HEADINGS
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import NOT_FOR_GAMEPADS, Button
from boardgames_gui.stage.zoom import px
from boardgames_gui.ui.gamepads.gamepads import WAYS, Push
from boardgames_gui.ui.shell.press_filter import counts

_KEYS = {
    PadButton.UP: Qt.Key.Key_Up,
    PadButton.RIGHT: Qt.Key.Key_Right,
    PadButton.DOWN: Qt.Key.Key_Down,
    PadButton.LEFT: Qt.Key.Key_Left,
    PadButton.A: Qt.Key.Key_Return,
    PadButton.B: Qt.Key.Key_Escape,
}


class Browsing:
    def __init__(self) -> None:
        self._presses = Presses()

    def hear(self, push: Push, window: QWidget) -> None:
        button, popup = push.button, QApplication.activePopupWidget()
        focus = (popup and (popup.focusWidget() or popup)) or window.focusWidget() or window
        press = self._presses.key(button, 0)
        if button in WAYS:
            if popup:
                _type(focus, button)
            elif not _moves_inside(focus, button):
                _move_focus(window, focus, WAYS[button])
        elif button is PadButton.B and not press.is_again:
            _type(focus, button)
        elif button in (PadButton.A, PadButton.START):
            if button is PadButton.START and not popup:
                focus = next((stop for stop in _stops(window) if stop.property("role") == "main"), window)
            if counts(press, focus, is_where_it_began=False):
                _choose(focus)


def follow_arrow(event: QKeyEvent, window: QWidget) -> bool:
    """Qt would go from a button to the next in the order of Tab, whichever way the arrow points."""
    focus = window.focusWidget()
    way = next((WAYS[button] for button in WAYS if _KEYS[button] == event.key()), None)
    is_plain = event.modifiers() in (Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier)
    if way and is_plain and event.type() == QEvent.Type.KeyPress and isinstance(focus, QAbstractButton):
        if not (isinstance(focus, Button) and focus.holds_the_keys):
            _move_focus(window, focus, way)
        return True
    return False


def _type(widget: QWidget, button: PadButton) -> None:
    """Posted, like a click, or a question that it leads to would stop the polling."""
    QApplication.postEvent(
        widget, QKeyEvent(QEvent.Type.KeyPress, _KEYS[button], Qt.KeyboardModifier.NoModifier)
    )


def _choose(widget: QWidget) -> None:
    if isinstance(widget, QAbstractButton):
        QMetaObject.invokeMethod(widget, "click", Qt.ConnectionType.QueuedConnection)
    elif isinstance(widget, QComboBox):
        widget.showPopup()
    elif isinstance(widget, SceneView):
        widget.spot_scene.steer(keys.CHOOSE)
    else:
        _type(widget, PadButton.A)


def _moves_inside(widget: QWidget, button: PadButton) -> bool:
    """A slider, a long text and a scene each use the cross themselves, as far as they can."""
    way = WAYS[button]
    if isinstance(widget, QSlider) and way.real:
        _type(widget, button)
        return True
    if isinstance(widget, QTextEdit) and way.imag:
        bar = widget.verticalScrollBar()
        before = bar.value()
        bar.setValue(before + round(way.imag) * px(120))
        return bar.value() != before
    if isinstance(widget, SceneView):
        looked_at = widget.spot_scene.focus
        widget.spot_scene.steer(next(key for key in HEADINGS if key.button is button))
        return widget.spot_scene.focus is not looked_at
    return False


def _move_focus(window: QWidget, focus: QWidget, way: complex) -> None:
    stops, start = _stops(window), _place(focus)

    def distance(stop: QWidget) -> float:
        """Whatever is in line comes first. The gap between the edges counts, so size does not."""
        place = _place(stop)
        step = place.center() - start.center()
        across = max(0, place.left() - start.right(), start.left() - place.right())
        down = max(0, place.top() - start.bottom(), start.top() - place.bottom())
        ahead, aside = (across, down) if way.real else (down, across)
        towards = complex(step.x(), step.y()) / way
        return ahead + 3 * aside + abs(towards.imag) / 20 if ahead and towards.real > 0 else float("inf")

    if focus in stops or isinstance(focus, QLineEdit):
        stops = sorted((stop for stop in stops if distance(stop) < float("inf")), key=distance)
        # What is scrolled out of sight lies, on paper, over whatever stands round its list.
        stops.sort(key=lambda stop: bool(way.imag) and _scroller(stop) is not _scroller(focus) is not None)
        stops = [s for s in stops if _scroller(s) is _scroller(focus) or not s.visibleRegion().isEmpty()]
    if stops:
        stops[0].setFocus(Qt.FocusReason.TabFocusReason)
        _scroll_to(stops[0])


def _stops(window: QWidget) -> list[QWidget]:
    covers = [cover for cover in window.findChildren(Cover) if cover.isVisible()]

    def is_covered(widget: QWidget) -> bool:
        return any(cover.hides(widget) for cover in covers)

    return [
        widget
        for widget in window.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and widget.isVisible()
        and widget.isEnabled()
        and widget.window() is window
        and not widget.focusProxy()
        and not is_covered(widget)
        and not (isinstance(widget, QLineEdit) or widget.property(NOT_FOR_GAMEPADS))
    ]


def _place(widget: QWidget) -> QRect:
    """A little smaller than it is, so that there is a gap between any two neighbours."""
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size()).adjusted(2, 2, -2, -2)


def _scroller(widget: QWidget) -> QAbstractScrollArea | None:
    holder = widget.parentWidget()
    return holder if holder is None or isinstance(holder, QAbstractScrollArea) else _scroller(holder)


def _scroll_to(widget: QWidget) -> None:
    if area := _scroller(widget):
        place, seen, bar = _place(widget), _place(area.viewport()), area.verticalScrollBar()
        bar.setValue(bar.value() + min(place.top() - seen.top(), max(0, place.bottom() - seen.bottom())))
        bar = area.horizontalScrollBar()
        bar.setValue(bar.value() + min(place.left() - seen.left(), max(0, place.right() - seen.right())))
