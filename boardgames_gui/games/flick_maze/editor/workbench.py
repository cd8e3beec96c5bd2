"""The editor's layout: the controls round the table, and what each one calls."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from boardgames_gui.core.text import MAX_NAME, one_line
from boardgames_gui.games.flick_maze.analysis import Difficulty
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.stage import art
from boardgames_gui.stage.fields import Choice, Entry
from boardgames_gui.stage.widgets import STRETCH, Button, Line, column, panel, row, without_mnemonics

if TYPE_CHECKING:
    from boardgames_gui.games.flick_maze.editor.page import EditorPage


def _tool(title: str, use: Callable[[], object] | None, name: str, role: str = "picture") -> Button:
    button = Button(title, use, name if "/" in name else picture(name), role)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
    return button


class Workbench(QWidget):
    def __init__(self, page: "EditorPage") -> None:
        super().__init__()
        self._page, self._document = page, page.document
        self._for_building: list[QWidget] = [page.box]
        self._left, self._right = panel(self._box_side(), "bar"), panel(self._insight_side(), "bar")
        status, toolbar = panel(row(page.status, margin=6), "bar"), panel(self._toolbar(), "bar")
        body = row(self._left, column(status, page.view, toolbar, spacing=0), self._right, spacing=0)
        body.setStretch(1, 1)
        self.setLayout(column(panel(self._heading(), "bar"), body, spacing=0))

    def show_document(self) -> None:
        document, track = self._document, self._document.track
        for entry, text in ((self.title, track.title), (self.author, track.author)):
            if entry.text() != text:
                entry.setText(text)
        self.boxes.value = track.boxes
        self._undo.setEnabled(document.history.canUndo())
        self._redo.setEnabled(document.history.canRedo())
        self._save.setEnabled(document.is_unsaved or not document.path)

    def show_trying(self, trying: bool) -> None:
        self._try.setText(" Back to building (T)" if trying else " Try it (T)")
        self._try.setAccessibleName(self._try.text().strip())
        for widget in self._for_building:
            widget.setEnabled(not trying)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._left.setFixedWidth(max(192, min(280, self.width() // 6)))
        self._right.setFixedWidth(max(262, min(380, self.width() // 5)))

    def _heading(self) -> QBoxLayout:
        page, history = self._page, self._document.history
        self.title = self._entry("title", "Name your track")
        self.author = self._entry("author", "Your name")
        self._undo = _tool("Undo", history.undo, "common/undo")
        self._redo = _tool("Redo", history.redo, "common/redo")
        self._save = _tool("Save", page.filing.save, "common/save", "tab")
        opener = _tool("Open", None, "common/open")
        opener.setMenu(menu := QMenu(opener))
        menu.aboutToShow.connect(partial(self._list_files, menu))
        heading = row(
            _tool("Back", page.go_back, "common/back"),
            self.title,
            self.author,
            self._undo,
            self._redo,
            _tool("New", page.filing.new, "new"),
            opener,
            self._save,
            _tool("My tracks", page.show_my_tracks, "my-tracks", "tab"),
            _tool("Share", page.sharing.open_card, "share", "tab"),
            margin=6,
            spacing=5,
        )
        heading.setStretch(1, 3)
        heading.setStretch(2, 2)
        return heading

    def _entry(self, field: str, hint: str) -> Entry:
        entry = Entry(field.title(), longest=5 * MAX_NAME, hint=hint)
        entry.textEdited.connect(partial(self._document.describe, field))
        entry.returnPressed.connect(self._page.view.setFocus)
        return entry

    def _list_files(self, menu: QMenu) -> None:
        filing = self._page.filing
        menu.clear()
        menu.addAction("Open a file…", filing.open)
        menu.addAction("Open a friend’s code…", self._page.sharing.ask_for_a_code)
        menu.addAction("Save as…", filing.save_as)
        menu.addSeparator()
        for path in filing.recent:
            menu.addAction(without_mnemonics(one_line(path.name, 60)), partial(filing.open, path))

    def _box_side(self) -> QBoxLayout:
        page, titles = self._page, {"one": "One box", "two": "Two boxes", "unlimited": "No limit"}
        self.boxes = Choice("Boxes", titles, lambda: self._document.describe("boxes", self.boxes.value))
        surprise = _tool("Surprise me", None, "surprise", "tab")
        surprise.setMenu(menu := QMenu(surprise))
        for level in get_args(Difficulty):
            menu.addAction(art.icon(picture(level)), level.title(), partial(page.surprise, level))
        helpers = [
            _tool("Finish this lane", page.tools.finish_lane, "finish", "tab"),
            _tool("Mirror this lane", page.tools.mirror_lane, "mirror", "tab"),
            surprise,
        ]
        self._for_building += helpers
        side = column(page.box, self.boxes, *helpers, STRETCH, margin=7, spacing=5)
        side.setStretch(0, 100)
        return side

    def _toolbar(self) -> QBoxLayout:
        page, tools = self._page, self._page.tools
        edits = [
            _tool("Rotate (R)", tools.rotate, "rotate"),
            _tool("Flip a turn (F)", tools.flip, "flip"),
            _tool("Pick all that is joined (J)", tools.select_run, "run"),
            _tool("Copy", tools.copy, "copy"),
            _tool("Paste", tools.paste, "paste"),
            _tool("Delete", tools.delete, "delete"),
        ]
        self._for_building += edits
        zooms = [
            _tool("Zoom out (-)", partial(page.view.zoom_by, 0.8), "zoom-out"),
            _tool("Zoom in (+)", partial(page.view.zoom_by, 1.25), "zoom-in"),
            _tool("Fit (0)", page.fit, "fit"),
        ]
        return row(*edits, STRETCH, *zooms, margin=6, spacing=5)

    def _insight_side(self) -> QBoxLayout:
        page = self._page
        self._try = _tool("Try it (T)", page.toggle_trial, "flick", "tab")
        play = _tool("Play it", page.play, "common/play", "main")
        side = column(Line("Is it good?", "heading"), page.insight, self._try, play, margin=8, spacing=6)
        side.setStretch(1, 1)
        return side
