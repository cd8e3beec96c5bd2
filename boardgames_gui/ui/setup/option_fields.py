"""The set-up page's options, built from what the game declares."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QWidget

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.game import AnyGame, FileKind
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.sentences import Message, authored, verbatim
from boardgames_gui.core.text import one_line
from boardgames_gui.stage.fields import Choice
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import Button, Line, Picture, Tile, column, picture_tile, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.navigator import Navigator

_ANOTHER_FILE = ...
_READ_AT_ONCE = 12


class OptionFields(QWidget):
    changed = Signal()

    def __init__(self, window: Navigator, game: AnyGame, given: Mapping[str, Value]) -> None:
        super().__init__()
        self._tr = window.translator
        self._window, self._game = window, game
        self.given = dict(given)  # the rest follow from these
        self.switches: dict[str, Tile] = {}
        self.choices: dict[str, Choice] = {}
        self._file_titles: dict[str, str] = {}
        self._own_files: dict[str, list[str]] = {}
        self._with_designers: list[QBoxLayout] = []
        self._reading = Slices(self)
        self.setLayout(column(*map(self._field, game.options), spacing=8))

    def show_values(self, settled: Mapping[str, Value]) -> None:
        """Show what was given, and for the rest what the game has settled on."""
        for option in self._game.options:
            value = self.given.get(option.name, settled.get(option.name, option.default))
            if option.is_switch:
                self.switches[option.name].setChecked(bool(value))
            else:
                self.choices[option.name].list_choices(self._titles(option))
                self.choices[option.name].value = value
        self._reading.start(self._read_titles())

    def fold(self, is_narrow: bool) -> None:
        """Puts buttons under their drop-downs. Going by its own width would flip the scroll bar for ever."""
        ways = QBoxLayout.Direction
        for chooser in self._with_designers:
            chooser.setDirection(ways.TopToBottom if is_narrow else ways.LeftToRight)

    def _read_titles(self) -> Iterator[None]:
        """A long list shows its files' names at first, and their titles as they are read."""
        for option in self._game.options:
            if kind := self._kind(option):
                for path in self._files(option, kind):
                    if path not in self._file_titles:
                        self.choices[option.name].retitle(path, self._read_title(kind, path))
                        yield

    def _read_title(self, kind: FileKind, path: str) -> str:
        title = self._tr(_title(kind, Path(path)))
        is_taken = title in self._file_titles.values()
        self._file_titles[path] = f"{title} ({one_line(Path(path).stem)})" if is_taken else title
        return self._file_titles[path]

    def _files(self, option: Option, kind: FileKind) -> list[str]:
        given = self.given.get(option.name)
        if kind.format not in self._own_files:
            self._own_files[kind.format] = sorted(map(str, kind.own_folder.glob(f"*{kind.suffix}")))
        return [
            *self._own_files[kind.format],
            *([str(given)] if given and given not in option.choices else []),
        ]

    def _field(self, option: Option) -> QWidget | QBoxLayout:
        if option.is_switch:
            flip = partial(self._flipped, option)
            self.switches[option.name] = picture_tile(
                option.picture, self._tr(option.title), self._tr(option.about), flip, tick=True, wrap=True
            )
            return self.switches[option.name]
        choice = self.choices[option.name] = Choice(self._tr(option.title), {}, partial(self._chosen, option))
        zoomed(choice.setMinimumWidth, 120)
        # Or it would measure every title in a long list.
        choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.setToolTip(self._tr(option.about))
        title = Line(self._tr(option.title), "strong")
        zoomed(title.setFixedWidth, 100)
        line = row(Picture(option.picture, 52), title, chooser := row(choice, spacing=6))
        chooser.setStretch(0, 1)
        zoomed(line.setContentsMargins, 9, 0, 0, 0)
        line.setStretch(2, 1)
        if (kind := self._kind(option)) and kind.page:
            chooser.addWidget(Button(self._tr(option.designer), partial(self._open_page, option, kind)))
            self._with_designers.append(chooser)
        return line

    def _kind(self, option: Option) -> FileKind | None:
        return next((kind for kind in self._game.files if kind.format == option.file_format), None)

    def _titles(self, option: Option) -> dict[object, str]:
        titles: dict[object, str] = {None: self._tr(option.unset)} if option.default is None else {}
        titles |= {choice: self._tr(option.title_of(choice)) for choice in option.choices}
        if kind := self._kind(option):
            for place, path in enumerate(self._files(option, kind)):
                if path not in self._file_titles and (
                    place < _READ_AT_ONCE or path == self.given.get(option.name)
                ):
                    self._read_title(kind, path)
                titles[path] = self._file_titles.get(path) or os.path.basename(path)
            titles[_ANOTHER_FILE] = self._tr("From a file…")
        return titles

    def _flipped(self, option: Option) -> None:
        self._give(option, self.switches[option.name].isChecked())

    def _chosen(self, option: Option) -> None:
        value, kind = self.choices[option.name].value, self._kind(option)
        if value is _ANOTHER_FILE and kind:
            wanted = f"{self._tr(kind.title)} (*{kind.suffix});;{self._tr('All files')} (*)"
            value = QFileDialog.getOpenFileName(self, self._tr(kind.title), str(Path.home()), wanted)[0]
            value = value or self.given.get(option.name)
        if kind and value != self.given.get(option.name):
            self.given = {name: old for name, old in self.given.items() if name not in option.resets}
        self._give(option, value)

    def _give(self, option: Option, value: Value) -> None:
        self.given[option.name] = value
        if value is None:
            del self.given[option.name]
        self.changed.emit()

    def _open_page(self, option: Option, kind: FileKind) -> None:
        assert kind.page
        value = self.given.get(option.name)
        try:
            page = kind.page(
                self._window, None if value is None or value in option.choices else Path(str(value))
            )
        except BadFile:
            page = kind.page(self._window, None)
        self._window.turn_to(page)


def _title(kind: FileKind, path: Path) -> Message:
    with suppress(BadFile):
        return authored(kind.read(path).title)
    return verbatim(one_line(path.name))
