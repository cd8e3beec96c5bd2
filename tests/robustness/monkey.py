"""A monkey at the window. Its events go in where a real mouse's and keyboard's would."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QSlider

from boardgames_gui.stage.view import SceneView

Key, Modifier, Mouse = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton
NONE, CONTROL, SHIFT = Modifier.NoModifier, Modifier.ControlModifier, Modifier.ShiftModifier

STEERING = [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Return, Key.Key_Space]
OTHER_KEYS = [
    *(Key(code) for code in range(ord("!"), ord("`"))),
    *(Key.Key_Tab, Key.Key_Escape, Key.Key_Delete, Key.Key_Backspace) * 4,
    *(Key.Key_Home, Key.Key_End, Key.Key_PageUp, Key.Key_PageDown, Key.Key_F1),
]
CHORDS = [Key(ord(letter)) for letter in "ZZZZYYACCVVXDSO"]
WORDS = ["Ada", "<b>&amp;", "אדה", "🦉" * 9, "x" * 300, " ", "../..", "FLICK-123", "%s{0}\\"]
SIZES = [(1024, 660), (1024, 700), (1280, 860), (1100, 1000), (1400, 660)]


class Monkey:
    def __init__(self, window, random):
        self.window, self.random = window, random
        self.events = 0
        self._held = set()
        self.habits = {
            self.click_a_spot: 220,
            self.click_anywhere: 90,
            self.click_a_control: 40,
            self.drag: 110,
            self.hold_or_let_go: 15,
            self.hover: 50,
            self.wheel: 10,
            self.steer: 220,
            self.press_any_key: 130,
            self.press_a_chord: 25,
            self.type: 5,
            self.touch: 15,
            self.resize: 2,
        }

    def do_something(self):
        (habit,) = self.random.choices(list(self.habits), list(self.habits.values()))
        habit()
        self.events += 1
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def let_everything_go(self):
        while self._held:
            QTest.mouseRelease(self.window.windowHandle(), self._held.pop(), NONE, QPoint(1, 1))
        while popup := QApplication.activePopupWidget():
            popup.close()

    # Where.

    def _top(self):
        """An open menu has the mouse. Otherwise it is over any of the program's windows."""
        sides = getattr(getattr(self.window.page, "panes", None), "side_windows", [])
        return QApplication.activePopupWidget() or self.random.choice([self.window, *sides])

    def _way_in(self, top):
        # PySide loses track of the native windows of menus, which come and go.
        return top.windowHandle() if top is self.window else top

    def _any(self, top, *kinds):
        found = [widget for kind in kinds for widget in top.findChildren(kind)]
        shown = [widget for widget in found if widget.isVisible() and widget.window() is top]
        return self.random.choice(shown) if shown else top

    def _inside(self, widget):
        point = QPoint(
            self.random.randint(1, max(1, widget.width() - 2)),
            self.random.randint(1, max(1, widget.height() - 2)),
        )
        return widget.mapTo(widget.window(), point)

    def _on_the_board(self, top):
        """Mostly on something: a spot, or any item."""
        view = self._any(top, SceneView)
        if view is top or self.random.random() < 0.2:
            return self._inside(view)
        scene = view.scene()
        live = [spot.place for spot in scene.spots if spot.live]
        places = self.random.choice([live, live, [spot.place for spot in scene.spots], []])
        places = places or [item.sceneBoundingRect() for item in scene.items() if item.isVisible()]
        point = view.mapFromScene(self.random.choice(places).center()) if places else QPoint(-1, -1)
        return view.mapTo(top, point) if view.rect().contains(point) else self._inside(view)

    # What.

    def _click(self, top, point):
        button = self.random.choices([Mouse.LeftButton, Mouse.RightButton, Mouse.MiddleButton], [30, 2, 1])[0]
        self._held.discard(button)
        click = QTest.mouseDClick if self.random.random() < 0.05 and top is self.window else QTest.mouseClick
        if top is not self.window and (view := top.findChild(SceneView)):
            top, point = view.viewport(), view.viewport().mapFrom(top, point)
        click(self._way_in(top), button, self.random.choice([NONE] * 9 + [SHIFT, CONTROL]), point)

    def click_a_spot(self):
        self._click(top := self._top(), self._on_the_board(top))

    def click_anywhere(self):
        top = self._top()
        self._click(top, self._inside(self.window.page if top is self.window else top))

    def click_a_control(self):
        top = self._top()
        self._click(top, self._inside(self._any(top, QAbstractButton, QComboBox, QLineEdit, QSlider)))

    def drag(self):
        if (top := self._top()) is not self.window:
            return self.click_a_spot()
        from_a_button = self.random.random() < 0.1
        start = self._inside(self._any(top, QAbstractButton)) if from_a_button else self._on_the_board(top)
        nearby = start + QPoint(self.random.randint(-150, 150), self.random.randint(-150, 150))
        end = self.random.choice([nearby, self._on_the_board(top)])
        QTest.mousePress(top.windowHandle(), Mouse.LeftButton, NONE, start)
        for share in (0.5, 1):
            QTest.mouseMove(top.windowHandle(), start + (end - start) * share)
        self._held.add(Mouse.LeftButton)
        if self.random.random() < 0.93:  # or else whatever comes next interrupts it
            QTest.mouseRelease(top.windowHandle(), self._held.pop(), NONE, end)

    def hold_or_let_go(self):
        button, point = (
            self.random.choice([Mouse.LeftButton, Mouse.RightButton]),
            self._on_the_board(self.window),
        )
        self._held ^= {button}
        (QTest.mousePress if button in self._held else QTest.mouseRelease)(
            self.window.windowHandle(), button, NONE, point
        )

    def hover(self):
        QTest.mouseMove(self._way_in(top := self._top()), self._on_the_board(top))

    def wheel(self):
        turn = QPoint(0, self.random.choice([-600, -120, 120, 600]))
        QTest.wheelEvent(self.window.windowHandle(), QPointF(self._inside(self.window)), turn)

    def touch(self):
        """One to three fingers, which land, slide and lift together."""
        handle, fingers = self.window.windowHandle(), range(self.random.randint(1, 3))
        for stage in ("press", "move", "release"):
            touches = QTest.touchEvent(handle, _touch_screen(), False)
            for finger in fingers:
                getattr(touches, stage)(finger, self._on_the_board(self.window), handle)
            touches.commit()

    def _key(self, key, modifier=NONE):
        QTest.keyClick(self._way_in(QApplication.activePopupWidget() or self.window), key, modifier)

    def steer(self):
        self._key(self.random.choice(STEERING))

    def press_any_key(self):
        self._key(self.random.choice(OTHER_KEYS), self.random.choice([NONE] * 7 + [SHIFT]))

    def press_a_chord(self):
        self._key(self.random.choice(CHORDS), CONTROL)

    def type(self):
        if isinstance(field := self._any(self.window, QLineEdit), QLineEdit) and field.isEnabled():
            field.setFocus()
            field.insert(self.random.choice(WORDS))
            self._key(self.random.choice([Key.Key_Return, Key.Key_Tab]))

    def resize(self):
        self.window.resize(*self.random.choice(SIZES))


@cache
def _touch_screen():
    return QTest.createTouchDevice()
