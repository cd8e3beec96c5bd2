"""The menus that open on the table and from its buttons."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from boardgames_gui.core.sentences import Translator
from boardgames_gui.games.flick_maze.editor.actions import EditorActions
from boardgames_gui.games.flick_maze.editor.box import STOCKED, icon_of
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.editor.ways import ENDINGS, ONE_WAY
from boardgames_gui.games.flick_maze.track.pieces import FLIPPED, Kind
from boardgames_gui.stage import keyboard
from boardgames_gui.stage.widgets import (
    Button,
    Picture,
    Text,
    Tile,
    column,
    panel,
    row,
    set_role,
    without_mnemonics,
)


class PiecesMenu(QMenu):
    """What can be done with what is picked; or with nothing picked, at the glowing end."""

    def __init__(
        self, page: QWidget, tr: Translator, document: Document, tools: Tools, actions: EditorActions
    ) -> None:
        super().__init__(page)
        self._tr, self._document, self._tools, self._actions = tr, document, tools, actions
        self.replacements = QMenu(tr("Replace with"), page)
        set_role(self.replacements, "pictures")

    def open_at(self, place: QPoint) -> None:
        self.clear()
        actions, track, selected = self._actions, self._document.track, self._document.selected
        kinds = {track.pieces[index].kind for index in selected}
        if len(selected) == 1 and not kinds.intersection(ENDINGS):
            self._list_replacements()
            self.addMenu(self.replacements)
        if kinds.intersection(FLIPPED):
            self.addAction(actions.flip)
        if kinds.intersection(ONE_WAY):
            self.addAction(actions.turn_round)
        if selected:
            self.addActions([actions.rotate, actions.delete, actions.leave_a_gap])
            self.addSeparator()
            self.addActions([actions.cut, actions.copy, actions.paste, actions.select_run])
        else:
            self.addActions([actions.paste, actions.select_all, actions.fit])
            self.addMenu(actions.tables)
        self.addSeparator()
        if not all(lane.arrives for lane in track.plan.lanes):
            self.addAction(actions.finish_lane)
        if any(map(track.plan.is_whole, track.plan.lanes)):
            self.addMenu(actions.repeats)
        if self._document.lanes_alike:
            self.addAction(actions.link)
        self.popup(place)

    def open_replacements_at(self, place: QPoint) -> None:
        if not self._tools.can_replace():
            return
        self._list_replacements()
        self.replacements.popup(place)
        self.replacements.setActiveAction(self.replacements.actions()[0])

    def _list_replacements(self) -> None:
        """Each has the key that it has in the box."""
        self.replacements.clear()
        kinds: list[Kind] = [kind for kind in STOCKED if kind not in ENDINGS]
        for kind in kinds:
            key, title = (
                keyboard.printed_on(STOCKED[kind].key),
                without_mnemonics(self._tr(STOCKED[kind].title)),
            )
            icon = icon_of(kind, self._document.track.theme)
            self.replacements.addAction(icon, f"&{key}  {title}", partial(self._tools.replace_picked, kind))


class PictureMenu(QMenu):
    """A few actions side by side, each as a large picture with its name under it."""

    def __init__(self, owner: QWidget, choices: Sequence[tuple[QAction, str]]) -> None:
        super().__init__(owner)
        self.tiles: list[Button] = []
        for action, picture in choices:
            face = column(
                row(Picture(picture, 84)), Text(action.text(), "strong", True, False), margin=8, spacing=2
            )
            self.tiles.append(Tile(action.text(), face, partial(self._choose, action)))
        holder = QWidgetAction(self)
        holder.setDefaultWidget(panel(row(*self.tiles, margin=4, spacing=6), "clear"))
        self.addAction(holder)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        next((tile for tile in self.tiles if tile.isChecked()), self.tiles[0]).setFocus()

    def focusNextPrevChild(self, next: bool) -> bool:
        """A menu would look for another action, and this one has only tiles."""
        now = (
            self.tiles.index(focus)
            if (focus := self.focusWidget()) in self.tiles and isinstance(focus, Button)
            else 0
        )
        self.tiles[(now + (1 if next else -1)) % len(self.tiles)].setFocus()
        return True

    def _choose(self, action: QAction) -> None:
        self.close()
        action.trigger()
