"""Drives the real window with real mouse and key events."""

import time
from collections import Counter

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from boardgames_gui.core.sentences import ENGLISH
from boardgames_gui.stage import theme
from boardgames_gui.stage.questions import Question
from boardgames_gui.ui.window import Window
from tests.support.tables import chairs_of, offer_of

LEFT = Qt.MouseButton.LeftButton


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.0005)
    return result


def wait(ms):
    until = time.monotonic() + ms / 1000
    wait_until(lambda: time.monotonic() > until, ms / 1000 + 20)


def on_show(scene):
    """What each visible item is, and where."""
    return Counter(
        (
            *(repr(getattr(item, name, None)) for name in ("picture", "text", "marks")),
            *(round(number, 3) for number in (*item.place.getRect(), item.opacity(), item.rotation())),
        )
        for item in scene.items()
        if item.isVisible() and hasattr(item, "place")  # not one that only carries others
    )


class User:
    def __init__(self, window):
        self.window = window

    @property
    def page(self):
        return self.window.page

    @property
    def client(self):
        return self.window.joined.client

    @property
    def table(self):
        return self.window.joined.table

    @property
    def view(self):
        return self.page.board.panes.views[0] if hasattr(self.page, "board") else self.page.view

    @property
    def scene(self):
        return self.view.scene()

    @property
    def toast(self):
        return self.window.toast.words.text() if self.window.toast.isVisible() else ""

    def play(self, kinds, **offer):
        self.window.play(offer_of(players=len(kinds), **offer), chairs_of(kinds))
        wait(10)
        return self

    def is_on(self, page):
        return type(self.page).__name__ == f"{page}Page"

    def words(self):
        QCoreApplication.processEvents()
        labels = [label for label in self.window.findChildren(QLabel) if label.isVisible()]
        return "\n".join(getattr(label, "full_text", None) or label.text() for label in labels)

    def read_through(self, long_list, until=None):
        """Scroll down from the top, and return every line that came by."""
        bar, lines = long_list.verticalScrollBar(), set()
        for top in range(0, bar.maximum() + 200, 200):
            bar.setValue(top)
            lines.update(self.words().splitlines())
            if until in lines:
                break
        return lines

    def buttons(self, name):
        QCoreApplication.processEvents()
        visible = [button for button in self.window.findChildren(QAbstractButton) if button.isVisible()]
        named = {button: button.accessibleName() or button.text() for button in visible}
        return [b for b in visible if named[b] == name] or [b for b in visible if named[b].startswith(name)]

    def open_the_drawer(self):
        if not self.page.drawer.is_open:
            self.press("More")
        wait_until(lambda: self.page.sidebar.pos().isNull())
        return self.page.sidebar

    def press(self, name):
        drawer = self.page.drawer.findChildren(QAbstractButton) if self.is_on("Play") else ()
        if not self.buttons(name) and any(button.accessibleName() == name for button in drawer):
            self.open_the_drawer()
        button = wait_until(lambda: self.buttons(name) and self.buttons(name))[0]  # again, once laid out
        assert button.isEnabled(), f"{name} is greyed"
        QTest.mouseClick(button, LEFT, pos=QPoint(min(20, button.width() // 2), button.height() // 2))
        QCoreApplication.processEvents()

    def choose(self, button, title):
        button.menu().refill()
        next(action for action in button.menu().actions() if action.text().startswith(title)).trigger()
        QCoreApplication.processEvents()

    def key(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            wait_until(self.window.isActiveWindow)
        QTest.keyClick(self.window.windowHandle(), key, modifier)
        QCoreApplication.processEvents()

    def type(self, field, text):
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text) if text.isascii() else field.insert(text)

    def pick(self, choice, value):
        choice.value = value
        choice.activated.emit(choice.currentIndex())

    def at(self, place):
        point = place if isinstance(place, QPointF) else self.scene.spot(place).place.center()
        return self.view.mapFromScene(point)

    def click(self, place, button=LEFT):
        QTest.mouseClick(self.view.viewport(), button, pos=self.at(place))

    def hover(self, place):
        QTest.mouseMove(self.window.windowHandle(), self.view.viewport().mapTo(self.window, self.at(place)))
        QCoreApplication.processEvents()

    def drag(self, start, end):
        port, start, end = self.view.viewport(), self.at(start), self.at(end)
        QTest.mousePress(port, LEFT, pos=start)
        for step in (1, 2, 3):
            QTest.mouseMove(port, start + (end - start) * step / 3)
        QTest.mouseRelease(port, LEFT, pos=end)

    def settle(self):
        """Skip the animations."""
        QCoreApplication.processEvents()
        for scene in self.page.board.presenter.scenes:
            scene.hurry()

    def steer_to(self, spot_id):
        """Reach a spot with the arrow keys alone, by trying them all from everywhere reached so far."""
        arrows = (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Up)
        tried = {}
        for _ in range(600):
            here = self.scene.focus.id if self.scene.focus else None
            if here == spot_id:
                return
            tried[here] = tried.get(here, -1) + 1
            self.key(arrows[tried[here] % 4])
        raise AssertionError(f"the arrow keys never reach {spot_id}")


@pytest.fixture(scope="session")
def dressed(qapp):
    theme.dress(qapp)


class Questions:
    """Presses the buttons named in `answers`, in turn. With none left, it lets the work go."""

    def __init__(self):
        self.asked, self.answers = [], []

    def choose(self, titles):
        return self.answers.pop(0) if self.answers else titles[-2 if len(titles) > 1 else 0]

    def answer(self, question):
        self.asked.append(f"{question.heading.text()} {question.words.text()}")
        buttons = {button.accessibleName(): button for button in question.buttons}
        question.show()
        buttons[self.choose(list(buttons))].click()


@pytest.fixture
def questions(monkeypatch):
    questions = Questions()
    monkeypatch.setattr(Question, "exec", lambda question: questions.answer(question))
    return questions


@pytest.fixture
def new_user(qtbot, dressed, questions):
    windows = []

    def new_user(pace="instant", size=(1024, 700), translator=ENGLISH):
        window = Window(pace, translator, QSize(*size))
        windows.append(window)
        window.welcome()
        window.show()
        window.activateWindow()
        window.wake()
        QApplication.processEvents()
        return User(window)

    yield new_user
    for window in windows:
        questions.answers.clear()
        window.close()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def user(new_user):
    return new_user()
