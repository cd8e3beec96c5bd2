"""The editor's layout: the controls round the table. Most of its buttons trigger an action of the menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QBoxLayout, QMenu, QWidget

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.core.text import MAX_NAME, one_line
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.editor.actions import EditorActions
from boardgames_gui.games.flick_maze.editor.box import Box
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.filing import Filing
from boardgames_gui.games.flick_maze.editor.insight import Insight
from boardgames_gui.games.flick_maze.editor.popups import PictureMenu
from boardgames_gui.games.flick_maze.editor.repeating import COUNTS
from boardgames_gui.games.flick_maze.editor.status import Status
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.stage import art
from boardgames_gui.stage.fields import Choice, Entry
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Line,
    column,
    panel,
    row,
    set_role,
    without_mnemonics,
)
from boardgames_gui.stage.zoom import px

_NARROW, _NARROWEST = 1300, 1010  # on a narrower page, some tools are only in the menus
_SHORT = 610  # on a page lower than this, the helpers are only pictures


class Workbench(QWidget):
    def __init__(
        self,
        tr: Translator,
        document: Document,
        filing: Filing,
        actions: EditorActions,
        view: QWidget,
        box: Box,
        insight: Insight,
        go_back: Callable[[], object],
        explain: Callable[[], object],
    ) -> None:
        super().__init__()
        self._tr, self._document, self._filing, self._actions = tr, document, filing, actions
        self._insight = insight
        self._keyed: dict[Button, QAction] = {}
        self._box, self._is_narrow = box, False
        self._for_building: list[QWidget] = [box]
        self.status = Status(tr, document)
        self._left, self._right = panel(self._box_side(box), "bar"), panel(self._insight_side(insight), "bar")
        status, toolbar = panel(row(self.status), "bar"), panel(self._toolbar(explain), "bar")
        body = row(self._left, column(status, view, toolbar, spacing=0), self._right, spacing=0)
        body.setStretch(1, 1)
        self.setLayout(column(panel(self._heading(go_back), "bar"), body, spacing=0))
        actions.keys.renamed.connect(self._name_keys)

    def show_document(self) -> None:
        document, track = self._document, self._document.track
        for entry, text in ((self.title, track.title), (self.author, track.author)):
            if entry.text() != text:
                entry.setText(text)
                entry.setCursorPosition(0)
        self.boxes.value = track.boxes
        self._table.setIcon(art.icon(LOOKS[track.theme].picture))
        for name, tile in zip(LOOKS, self._tables.tiles, strict=True):
            tile.setChecked(name == track.theme)
        self._link.setVisible(bool(document.lanes_alike))
        self._link.setChecked(bool(document.links))
        self._link.setIcon(art.icon(picture("linked" if document.links else "unlinked")))
        self._name_the_link()
        self._undo.setEnabled(document.history.canUndo())
        self._redo.setEnabled(document.history.canRedo())
        self._save.setEnabled(document.is_unsaved or not document.path)

    def _name_the_link(self) -> None:
        title = self._tr("Linked") if self._document.links else self._tr("Not linked")
        self._link.setAccessibleName(title)
        self._link.setText("" if self._is_narrow else f" {title}")

    def show_trying(self, trying: bool) -> None:
        self._keyed[self._try] = self._actions.stop_trying if trying else self._actions.try_it
        self._name_keys()
        for widget in self._for_building:
            widget.setEnabled(not trying)

    def fit(self, room: QSize) -> None:
        self._left.setFixedWidth(max(px(228), min(px(300), room.width() * 2 // 11)))
        self._right.setFixedWidth(max(px(270), min(px(380), room.width() // 5)))
        is_short, ways = room.height() < px(_SHORT), QBoxLayout.Direction
        self._is_narrow = room.width() < px(_NARROW)
        for button in self._spare_tools:
            button.setHidden(self._is_narrow)
        for button in self._zoom_steps:
            button.setHidden(room.width() < px(_NARROWEST))
        self._name_the_link()
        self._question.setHidden(is_short)
        self._box.note.setHidden(is_short)
        self._insight.fit(is_short)
        self._helpers_box.setDirection(ways.LeftToRight if is_short else ways.TopToBottom)
        for helper in self._helpers:
            set_role(helper, "picture" if is_short else "tab")
            helper.setText("" if is_short else f" {helper.accessibleName()}")
            helper.setToolTip(helper.accessibleName() if is_short else "")

    def _heading(self, go_back: Callable[[], object]) -> QBoxLayout:
        tr, actions, history = self._tr, self._actions, self._document.history
        self.title = self._entry("title", Message("Title"), Message("Name your track"))
        self.author = self._entry("author", Message("Author"), Message("Your name"))
        self._undo = self._button(tr("Undo"), history.undo, "common/undo")
        self._redo = self._button(tr("Redo"), history.redo, "common/redo")
        self._undo.repeats = self._redo.repeats = True
        self._save = self._button(tr("Save"), self._filing.save, "common/save", "tab")
        opener = self._button(tr("Open"), None, "common/open")
        opener.setMenu(menu := QMenu(opener))
        menu.aboutToShow.connect(partial(self._list_files, menu))
        heading = row(
            self._button(tr("Back"), go_back, "common/back"),
            self.title,
            self.author,
            self._undo,
            self._redo,
            self._button_for(actions.new, "new"),
            opener,
            self._save,
            self._button_for(actions.my_tracks, "my-tracks", "tab"),
            self._button_for(actions.share, "share", "tab"),
            margin=6,
            spacing=5,
        )
        heading.setStretch(1, 3)
        heading.setStretch(2, 2)
        return heading

    def _entry(self, field: str, name: Message, hint: Message) -> Entry:
        entry = Entry(self._tr(name), longest=5 * MAX_NAME, hint=self._tr(hint))
        entry.textEdited.connect(partial(self._document.describe, field))
        return entry

    def _list_files(self, menu: QMenu) -> None:
        tr, filing = self._tr, self._filing
        menu.clear()
        menu.addAction(tr("Open a file…"), filing.open)
        menu.addAction(self._actions.open_code)
        menu.addAction(tr("Save as…"), filing.save_as)
        menu.addSeparator()
        for path in filing.recent:
            menu.addAction(without_mnemonics(one_line(path.name, 60)), partial(filing.open, path))

    def _box_side(self, box: Box) -> QBoxLayout:
        tr, actions = self._tr, self._actions
        titles = {"one": tr("One box"), "two": tr("Two boxes"), "unlimited": tr("No limit")}
        self.boxes = Choice(tr("Boxes"), titles, lambda: self._document.describe("boxes", self.boxes.value))
        self.boxes.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        surprise = self._button(actions.surprises.title(), None, picture("surprise"), "tab")
        surprise.setMenu(menu := QMenu(surprise))
        menu.addActions(actions.surprises.actions())
        repeat = self._button(actions.repeats.title(), None, picture("repeat-4"), "tab")
        pictures = [picture(f"repeat-{count}") for count in COUNTS]
        repeat.setMenu(PictureMenu(repeat, list(zip(actions.repeats.actions(), pictures, strict=True))))
        helpers = [
            self._button_for(actions.finish_lane, "finish", "tab"),
            repeat,
            self._button_for(actions.mirror_lane, "mirror", "tab"),
            surprise,
        ]
        self._for_building += helpers
        self._helpers, self._helpers_box = helpers, column(*helpers, spacing=4)
        side = column(box, self.boxes, self._helpers_box, STRETCH, margin=7, spacing=5)
        side.setStretch(0, 100)
        return side

    def _toolbar(self, explain: Callable[[], object]) -> QBoxLayout:
        actions = self._actions
        edits = [
            self._button_for(actions.rotate, "rotate", keyed=True),
            self._button_for(actions.flip, "flip", keyed=True),
            self._button_for(actions.select_run, "run", keyed=True),
            self._button_for(actions.copy, "copy"),
            self._button_for(actions.paste, "paste"),
            self._button_for(actions.delete, "delete"),
        ]
        self._link = self._button_for(actions.link, "linked", "tab")
        self._link.setCheckable(True)
        self._link.setToolTip(self._with_its_key(actions.link))
        self._for_building += [*edits, self._link]
        self._table = self._button(actions.tables.title(), None, LOOKS["parlour"].picture)
        self._tables = PictureMenu(
            self._table, [(actions.themes[name], LOOKS[name].picture) for name in LOOKS]
        )
        for tile in self._tables.tiles:
            tile.setCheckable(True)
        self._tables.aboutToShow.connect(self.show_document)
        self._table.setMenu(self._tables)
        guide = self._button(self._tr("How the editor works (F1)"), explain, "common/rulebook")
        zooms = [
            self._button_for(actions.zoom_out, "zoom-out", keyed=True),
            self._button_for(actions.zoom_in, "zoom-in", keyed=True),
            self._button_for(actions.fit, "fit", keyed=True),
        ]
        self._spare_tools, self._zoom_steps = edits[2:5], zooms[:2]
        return row(*edits, STRETCH, self._link, STRETCH, self._table, *zooms, guide, margin=5, spacing=3)

    def _insight_side(self, insight: Insight) -> QBoxLayout:
        actions = self._actions
        self._try = self._button(
            self._with_its_key(actions.try_it), actions.trial_toggled.emit, picture("flick"), "tab"
        )
        self._keyed[self._try] = actions.try_it
        self._question = Line(self._tr("Is it good?"), "heading")
        play = self._button(actions.play.text(), actions.play.trigger, "common/play", "main")
        side = column(self._question, insight, self._try, play, margin=8, spacing=6)
        side.setStretch(1, 1)
        return side

    def _button(
        self, title: str, use: Callable[[], object] | None, icon: str, role: str = "picture"
    ) -> Button:
        button = Button(title, use, icon, role)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        return button

    def _button_for(self, action: QAction, icon: str, role: str = "picture", keyed: bool = False) -> Button:
        """It is not greyed with its action, or it would blink at every press on the table."""
        title = self._with_its_key(action) if keyed else action.text()
        button = self._button(title, action.trigger, picture(icon), role)
        button.repeats = role == "picture"  # turning and zooming
        if keyed:
            self._keyed[button] = action
        return button

    def _name_keys(self) -> None:
        for button, action in self._keyed.items():
            button.setAccessibleName(title := self._with_its_key(action))
            if button.text():
                button.setText(f" {title}")
            else:
                button.setToolTip(title)

    def _with_its_key(self, action: QAction) -> str:
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        return self._tr("{label} ({key})", label=action.text(), key=key)
