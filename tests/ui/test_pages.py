"""What holds on every page: it fits, it follows the zoom, and the wheel and Escape do what people expect."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea, QWidget

from boardgames_gui.games.flick_maze.picker import PickerPage
from boardgames_gui.net.addresses import Address
from boardgames_gui.net.discovery import Finder, Found
from boardgames_gui.net.messages import PROTOCOL, Announcement
from boardgames_gui.stage import zoom
from boardgames_gui.stage.fields import Choice, Slider, scrolling
from boardgames_gui.stage.page import MenuItem, Page
from boardgames_gui.stage.widgets import column
from tests.support.fitting import KINDS, misfits
from tests.support.pages import LONG_NAME, WALKS, lobby
from tests.support.window import wait, wait_until

SMALLEST, TELEVISION = (zoom.SMALLEST.toTuple(), 200), ((1920, 1060), 100)
OTHERS = [(1366, 748), (3840, 2140), (1093, 545), (1280, 650), (1080, 1900), (640, 400)]
SCREENS = [
    SMALLEST,
    pytest.param(TELEVISION, marks=pytest.mark.full),
    *(pytest.param((size, text), marks=pytest.mark.full) for size in OTHERS for text in (100, 200)),
]


def resize(user, size, text_size):
    user.window.settings.change(text_size=text_size)
    user.window.resize(*size)
    settle()


def settle():
    for _ in range(8):  # a layout tells the one round it in the next turn of the loop
        wait(1)


def is_a_name(text):
    return LONG_NAME[:10] in text


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@pytest.mark.parametrize("walk", WALKS)
def test_nothing_is_cut_off_squeezed_or_under_something_else(user, walk, screen):
    resize(user, *screen)
    assert screen != SMALLEST or zoom.ZOOM.factor == 1
    found = []
    for name in WALKS[walk](user.window):
        settle()
        found += [f"{name}: {misfit}" for misfit in misfits(user.page, is_a_name)]
    assert not found, "\n".join(found)


def test_a_button_that_does_not_fit_is_caught(user):
    user.window.show_about()
    (back,) = user.buttons("Back")
    back.resize(40, back.height())
    assert "needs" in misfits(user.page)[0]
    back.move(user.page.width() - 20, 0)
    assert misfits(user.page) == ["'Back' is cut off"]


def sizes(page):
    shown = [
        widget for widget in page.findChildren(QWidget) if isinstance(widget, KINDS) and widget.isVisible()
    ]
    return {widget: widget.height() for widget in shown if widget.accessibleName()}


@pytest.mark.parametrize(
    "walk",
    [
        "the_windows_own",
        "flick-maze",
        pytest.param("set_ups", marks=pytest.mark.full),
        pytest.param("tracks", marks=pytest.mark.full),
    ],
)
def test_a_page_that_is_open_grows_with_the_window(user, walk):
    resize(user, (1280, 720), 100)
    for name in WALKS[walk](user.window):
        settle()
        before = sizes(user.page)
        resize(user, (2560, 1440), 100)
        after = sizes(user.page)
        stunted = [w.accessibleName() for w in before if w in after and not 1.7 < after[w] / before[w] < 2.3]
        assert (name, stunted) == (name, [])
        resize(user, (1280, 720), 100)


def test_a_rulebooks_pictures_grow_with_the_text_size(user):
    resize(user, (1920, 1080), 60)
    user.window.set_up("magikus")
    user.page.commands()[MenuItem.RULEBOOK]()
    document = user.window.focusWidget().document()
    settle()
    before = document.size().height()
    resize(user, (1920, 1080), 120)
    assert document.size().height() == pytest.approx(2 * before, rel=0.08)


def test_a_nearby_table_says_in_full_how_many_seats_are_free(user, monkeypatch):
    table = Announcement(PROTOCOL, "a" * 32, 1, "magic-maze-kids", "", "Ada", free=3, playing=False)
    monkeypatch.setattr(Finder, "tables", [Found(Address("127.0.0.1", 1), table)])
    resize(user, *SMALLEST)
    user.window.library()
    wait_until(lambda: "Magic Maze Kids, 3 free seats" in user.words())
    settle()
    assert misfits(user.page) == []


@pytest.mark.parametrize("kind", ["drop-down", "slider"])
def test_the_wheel_scrolls_the_page_past_a_field_and_leaves_it_alone(user, kind):
    is_slider = kind == "slider"
    fields = [Slider("") if is_slider else Choice("", {1: "a", 2: "b"}, print) for _ in range(30)]
    (page := Page()).lay_out(column(scrolling(column(*fields))))
    user.window.turn_to(page)
    if is_slider:
        fields[0].setValue(1)
    fields[0].setFocus()
    settle()
    over = QPointF(fields[0].mapTo(user.window, fields[0].rect().center()))
    QTest.wheelEvent(user.window.windowHandle(), over, QPoint(0, -120))
    assert (fields[0].value() if is_slider else fields[0].value) == 1
    assert page.findChild(QScrollArea).verticalScrollBar().value() > 0


def tab_stops(page):
    return [
        w for w in page.findChildren(QWidget) if w.isVisible() and w.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]


@pytest.mark.parametrize(
    ("show", "leads_to"),
    [
        (lambda window: window.show_about(), "Library"),
        (lambda window: window.show_door(), "Library"),
        (lambda window: window.show_unfinished(), "Library"),
        (lambda window: window.set_up("magikus"), "Library"),
        (lambda window: next(lobby(window)), "Library"),
        (lambda window: (window.set_up("flick-maze"), window.turn_to(PickerPage(window))), "Setup"),
        (lambda window: next(WALKS["tracks"](window)), "Library"),
        (lambda window: window.show_album(), "Library"),
    ],
    ids=["about", "door", "continue", "set-up", "lobby", "picker", "my tracks", "album"],
)
def test_escape_leaves_a_page_from_each_kind_of_control(user, show, leads_to):
    show(user.window)
    for kind in {type(widget) for widget in tab_stops(user.page)}:
        next(widget for widget in tab_stops(user.page) if type(widget) is kind).setFocus()
        user.key(Qt.Key.Key_Escape)
        assert user.is_on(leads_to), kind
        show(user.window)


def test_escape_leaves_the_library_only_for_a_table(user):
    library = user.page
    user.key(Qt.Key.Key_Escape)
    assert user.page is library
    next(lobby(user.window))
    user.press("Another game")
    user.key(Qt.Key.Key_Escape)
    assert user.is_on("Lobby")


def test_going_back_from_a_set_up_closes_its_rulebook_first(user):
    user.window.set_up("magikus")
    user.press("How to play")
    user.page.go_back()
    assert (user.is_on("Setup"), user.buttons("Close the rulebook")) == (True, [])
