"""Everything that the editor's menus, keys and buttons can ask for, as one QAction each."""

from collections.abc import Callable
from enum import Flag, auto
from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from boardgames_gui.core.sentences import Message, counted, in_context
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.editor.box import EXTRAS_BOX, PRINTED_BOX
from boardgames_gui.games.flick_maze.editor.canvas import Canvas
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.filing import Filing
from boardgames_gui.games.flick_maze.editor.keys import EditorKeys, Standard
from boardgames_gui.games.flick_maze.editor.offers import WISHES
from boardgames_gui.games.flick_maze.editor.repeating import COUNTS
from boardgames_gui.games.flick_maze.editor.sharing import Sharing
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.editor.tweaks import Wish
from boardgames_gui.games.flick_maze.editor.view import CanvasView
from boardgames_gui.games.flick_maze.keys import STEPS, Command, cluster
from boardgames_gui.games.flick_maze.themes import LOOKS
from boardgames_gui.games.flick_maze.track.model import Theme
from boardgames_gui.games.flick_maze.track.pieces import Kind
from boardgames_gui.games.flick_maze.words import DIFFICULTY_TITLES
from boardgames_gui.stage import art
from boardgames_gui.stage.keys import printed
from boardgames_gui.stage.zoom import px

_ZOOM_STEP = 1.25
_PAN_PIXELS = 80
_ARROWS = {
    "Left": (in_context("direction", "Left"), -1, 0),
    "Right": (in_context("direction", "Right"), 1, 0),
    "Up": (in_context("direction", "Up"), 0, -1),
    "Down": (in_context("direction", "Down"), 0, 1),
}
_WISH_KEYS: dict[Wish, str] = {"easier": "E", "harder": "H"}
_FLICKING = {
    Command.AIM_LEFT: Message("Aim left, or flick softer"),
    Command.AIM_RIGHT: Message("Aim right, or flick harder"),
    Command.FLICK: Message("Pull back, then let go"),
    Command.PLACE: Message("Move the disc, or call off"),
}


class When(Flag):
    """What the user is doing. Two actions may have the same key if they are never enabled together."""

    BUILDING = auto()
    TRYING = auto()
    CARRYING = auto()  # or drawing a band
    HANDS_FREE = BUILDING | TRYING


class EditorActions(QObject):
    """What only the page can do, it is asked for by a signal."""

    my_tracks_wanted = Signal()
    surprise_wanted = Signal(str, bool)  # a Difficulty, and whether with extras
    menu_wanted = Signal()
    replacement_wanted = Signal()
    advice_wanted = Signal(str)  # a Wish
    trial_toggled = Signal()
    play_wanted = Signal()

    def __init__(
        self,
        page: QWidget,
        document: Document,
        canvas: Canvas,
        view: CanvasView,
        tools: Tools,
        filing: Filing,
        sharing: Sharing,
    ) -> None:
        super().__init__(page)
        self._page, self._canvas, self._tr = page, canvas, canvas.props.tr
        self._applies: dict[QAction, When] = {}
        self.keys = EditorKeys(self, canvas.props)
        self.menus = (
            self._track_menu(tools, filing, sharing),
            self._edit_menu(tools),
            self._pieces_menu(tools),
            self._table_menu(view, document),
            self._trial_menu(),
        )
        canvas.mode_changed.connect(self._enable)
        self._enable()

    def call_off(self) -> None:
        """Put back what is carried, or stop trying, or pick nothing."""
        if action := self.keys.action_for("Esc"):
            action.trigger()

    @property
    def _doing(self) -> When:
        if self._canvas.is_busy:
            return When.CARRYING
        return When.TRYING if self._canvas.trial else When.BUILDING

    def _enable(self) -> None:
        doing = self._doing
        for action, when in self._applies.items():
            action.setEnabled(doing in when)

    # The menus.

    def _track_menu(self, tools: Tools, filing: Filing, sharing: Sharing) -> QMenu:
        menu = self._menu(Message("&Track"))
        build, add = partial(self._add, menu, When.BUILDING), partial(self._add, menu, When.HANDS_FREE)
        self.new = add(Message("New"), filing.new)
        self.my_tracks = add(Message("My tracks"), self.my_tracks_wanted.emit)
        self.share = add(Message("Share"), sharing.open_card)
        self.open_code = add(Message("Open a friend’s code…"), sharing.ask_for_a_code)
        menu.addSeparator()
        self.finish_lane = build(Message("Finish this lane"), tools.finish_lane)
        self.mirror_lane = build(Message("Mirror this lane"), tools.mirror_lane)
        self.repeats = self._menu(Message("Repeat round the goal"), menu)
        for count in COUNTS:
            title = counted("{count} lane", "{count} lanes", count)
            repeat = self._add(self.repeats, When.BUILDING, title, partial(tools.repeat_lane, count))
            repeat.setIcon(art.icon(picture(f"repeat-{count}")))
        self.link = build(Message("Link or unlink the lanes"), tools.toggle_link, "L")
        self.surprises = self._menu(Message("Surprise me"), menu)
        for extras in (False, True):
            for difficulty, level in DIFFICULTY_TITLES.items():
                title = Message("{level}, with extras", level=level) if extras else level
                wish = partial(self.surprise_wanted.emit, difficulty, extras)
                self._add(self.surprises, When.BUILDING, title, wish).setIcon(art.icon(picture(difficulty)))
        menu.addSeparator()
        self.play = add(Message("Play it"), self.play_wanted.emit)
        return menu

    def _edit_menu(self, tools: Tools) -> QMenu:
        menu = self._menu(Message("&Edit"))
        add = partial(self._add, menu, When.BUILDING)
        self.cut = add(Message("Cut"), tools.cut, Standard.Cut)
        self.copy = add(Message("Copy"), tools.copy, Standard.Copy)
        self.paste = add(Message("Paste"), tools.paste, Standard.Paste)
        self.delete = add(Message("Delete and close the gap"), tools.close_gap, "Del", "Backspace")
        self.leave_a_gap = add(Message("Delete and leave a gap"), tools.delete, "Shift+Backspace", "Ctrl+Del")
        for deleting in (self.delete, self.leave_a_gap):  # a held key would eat the whole track
            deleting.setAutoRepeat(False)
        menu.addSeparator()
        self.rotate = add(Message("Rotate"), tools.rotate, "R")
        add(Message("Rotate back"), partial(tools.rotate, -1), "Shift+R")
        self.flip = add(Message("Flip"), tools.flip, "F", "Shift+F")
        self.turn_round = add(Message("Turn it round"), tools.turn_round, "U")
        add(Message("What can I do here?"), self.menu_wanted.emit, "Menu", "Shift+F10")
        moves = self._menu(Message("Move what is picked"), menu)
        for arrow, (title, east, south) in _ARROWS.items():
            self._add(
                moves,
                When.BUILDING,
                title,
                partial(tools.nudge, east, south),
                f"Ctrl+{arrow}",
                f"Ctrl+Shift+{arrow}",
            )
        canvas, carrying = (
            self._canvas,
            partial(self._add, self._menu(Message("While dragging"), menu), When.CARRYING),
        )
        carrying(Message("Rotate it"), canvas.turn_carried, "R")
        carrying(Message("Rotate it back"), partial(canvas.turn_carried, -1), "Shift+R")
        carrying(Message("Flip it"), canvas.flip_carried, "F")
        carrying(Message("Put it back"), partial(canvas.put_down, None), "Esc")
        menu.addSeparator()
        add(Message("Pick the next piece"), partial(tools.select_next, 1), "Right")
        add(Message("Pick the piece before"), partial(tools.select_next, -1), "Left")
        add(Message("Also pick the next piece"), partial(tools.select_next, 1, adding=True), "Shift+Right")
        add(Message("Also pick the piece before"), partial(tools.select_next, -1, adding=True), "Shift+Left")
        self.select_run = add(Message("Pick all that is joined"), tools.select_run, "J", "Shift+J")
        self.select_all = add(Message("Pick everything"), tools.select_all, Standard.SelectAll)
        add(Message("Pick nothing"), tools.select_nothing, "Esc")
        return menu

    def _pieces_menu(self, tools: Tools) -> QMenu:
        menu = self._menu(Message("&Pieces"))
        add = partial(self._add, menu, When.BUILDING)
        self.pieces: dict[Kind, QAction] = {}
        for box in (PRINTED_BOX, EXTRAS_BOX):
            for kind, stocked in box.items():
                self.pieces[kind] = add(stocked.title, partial(tools.add, kind), stocked.key)
            menu.addSeparator()
        add(Message("Replace with…"), self.replacement_wanted.emit, "Return")
        add(Message("Build at the next open end"), partial(tools.move_tip, 1), "Down", "Shift+Down")
        add(Message("Build at the open end before"), partial(tools.move_tip, -1), "Up", "Shift+Up")
        return menu

    def _table_menu(self, view: CanvasView, document: Document) -> QMenu:
        menu = self._menu(Message("T&able"))
        add = partial(self._add, menu, When.HANDS_FREE)
        self.zoom_in = add(
            Message("Zoom in"), partial(view.zoom_by, _ZOOM_STEP), "+", "=", "Ctrl++", "Ctrl+="
        )
        self.zoom_out = add(Message("Zoom out"), partial(view.zoom_by, 1 / _ZOOM_STEP), "-", "Ctrl+-")
        self.fit = add(Message("Fit"), view.fit_track, "0", "Ctrl+0")
        looks = self._menu(Message("Look further"), menu)
        for arrow, (title, east, south) in _ARROWS.items():
            self._add(
                looks,
                When.BUILDING,
                title,
                partial(_look, view, QPointF(east, south)),
                f"Alt+{arrow}",
            )
        self.tables = self._menu(Message("Choose a table"), menu)
        self.themes: dict[Theme, QAction] = {}
        for name, look in LOOKS.items():
            choose = partial(document.describe, "theme", name)
            self.themes[name] = self._add(self.tables, When.HANDS_FREE, look.title, choose)
            self.themes[name].setIcon(art.icon(look.picture))
        return menu

    def _trial_menu(self) -> QMenu:
        """The last to be made, since the first player's keys may be any, and give way to the editor's own."""
        menu = self._menu(Message("T&ry"))
        add = partial(self._add, menu, When.TRYING)
        self.try_it = self._add(
            menu, When.BUILDING, Message("Try it"), self.trial_toggled.emit, "T", "Shift+T"
        )
        self.stop_trying = add(Message("Back to building"), self.trial_toggled.emit, "T", "Shift+T", "Esc")
        wishes = [
            self._add(menu, When.BUILDING, WISHES[wish][0], partial(self.advice_wanted.emit, wish), key)
            for wish, key in _WISH_KEYS.items()
        ]
        for toggle in (self.try_it, self.stop_trying, *wishes):
            toggle.setAutoRepeat(False)
        menu.addSeparator()
        taken = [
            keys
            for action, when in self._applies.items()
            if When.TRYING in when
            for keys in action.shortcuts()
        ]
        for command, title in _FLICKING.items():
            spare = ["Space"] if command is Command.FLICK else []
            action = add(title, partial(self._press_in_trial, command), *spare)
            action.setAutoRepeat(command in STEPS)
            key = cluster(0)[command]
            if QKeySequence(printed(key, self._canvas.props.choices)) not in taken:
                self.keys.lend(action, key)
        return menu

    def _leave_any_field(self) -> None:
        """Whoever picks from a menu has stopped typing, and the next key is meant for the table."""
        if isinstance(self._page.focusWidget(), QLineEdit):
            self._page.setFocus()

    def _press_in_trial(self, command: Command) -> None:
        if self._canvas.trial:
            self._canvas.trial.press(command)

    def _menu(self, title: Message, inside: QMenu | None = None) -> QMenu:
        menu = QMenu(self._tr(title), self._page)
        if inside:
            inside.addMenu(menu)
        return menu

    def _add(
        self, menu: QMenu, when: When, title: Message, use: Callable[[], object], *keys: str | Standard
    ) -> QAction:
        action = QAction(self._tr(title), self)
        self.keys.give(action, *keys)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.triggered.connect(self._leave_any_field)
        action.triggered.connect(lambda: use())  # without `checked`, which it might take for an argument
        menu.addAction(action)
        self._applies[action] = when
        return action


def _look(view: CanvasView, way: QPointF) -> None:
    view.pan(way * -px(_PAN_PIXELS))
