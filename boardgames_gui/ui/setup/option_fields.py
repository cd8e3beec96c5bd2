"""The options that the set-up page folds away, built from what the game declares."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QBoxLayout, QFileDialog, QWidget

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.game import FileKind
from boardgames_gui.core.options import Option
from boardgames_gui.core.sentences import Message, authored, counted, verbatim
from boardgames_gui.core.text import one_line
from boardgames_gui.stage import art
from boardgames_gui.stage.fields import Choice
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import (
    Button,
    Line,
    Picture,
    Text,
    Tile,
    column,
    picture_tile,
    row,
    stack_if,
)
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.setup.carousel import Wish
from boardgames_gui.ui.setup.plan import Plan

_ANOTHER_FILE = ...
_READ_AT_ONCE = 12


class OptionFields(QWidget):
    def __init__(self, window: Navigator, plan: Plan, wish: Wish) -> None:
        super().__init__()
        self._tr = window.translator
        self._window, self._plan, self._wish = window, plan, wish
        self._options = [option for option in plan.game.options if option.in_set_up and not option.up_front]
        self.switches: dict[str, Tile] = {}
        self.choices: dict[str, Choice] = {}
        self._file_titles: dict[str, str] = {}
        self._own_files: dict[str, list[str]] = {}
        self._with_designers: list[QBoxLayout] = []
        self._reading = Slices(self)
        self._to_know = Text(role="quiet")
        self.setLayout(column(*map(self._field, self._options), self._to_know, spacing=8))

    @property
    def summary(self) -> Message:
        """For the button that unfolds them, so that none is changed out of sight."""
        pictured, in_saga = self._plan.pictured, self._plan.game.place_in_saga
        hidden = (option for option in self._options if option is not pictured and option.name not in in_saga)
        if changed := sum(self._plan.given.get(o.name, o.default) != o.default for o in hidden):
            return counted("Options: {count} changed", "Options: {count} changed", changed)
        return Message("More options")

    def show_plan(self) -> None:
        for option in self._options:
            value = self._plan.value_of(option)
            if option.is_switch:
                self.switches[option.name].setChecked(bool(value))
            else:
                self.choices[option.name].list_choices(self._titles(option))
                for choice, picture in option.pictures.items():
                    self.choices[option.name].show_icon(choice, art.icon(picture))
                self.choices[option.name].value = value
        self._to_know.setText("\n".join(map(self._tr, self._plan.game.words.notes(self._plan.setup))))
        self._reading.start(self._read_titles())

    def forget_files(self) -> None:
        """Some may have been made, changed or deleted on another page."""
        self._file_titles, self._own_files = {}, {}

    def design(self, option: Option) -> None:
        kind, value = self._plan.game.kind_of(option), self._plan.given.get(option.name)
        assert kind
        open_designer(self._window, kind, None if value in (None, *option.choices) else Path(str(value)))

    def fold(self, is_narrow: bool) -> None:
        """Puts buttons under their drop-downs. Going by its own width would flip the scroll bar for ever."""
        for chooser in self._with_designers:
            stack_if(is_narrow, chooser)

    def _read_titles(self) -> Iterator[None]:
        """A long list shows its files' names at first, and their titles as they are read."""
        for option in self._options:
            if kind := self._plan.game.kind_of(option):
                for path in self._files(option, kind):
                    if path not in self._file_titles:
                        self.choices[option.name].retitle(path, self._read_title(kind, path))
                        yield

    def _read_title(self, kind: FileKind, path: str) -> str:
        saga = self._plan.game.saga
        title = self._tr(Message("A new story") if saga and saga.is_new(path) else _title(kind, Path(path)))
        is_taken = title in self._file_titles.values()
        self._file_titles[path] = f"{title} ({one_line(Path(path).stem)})" if is_taken else title
        return self._file_titles[path]

    def _files(self, option: Option, kind: FileKind) -> list[str]:
        given = self._plan.given.get(option.name)
        if kind.format not in self._own_files:
            self._own_files[kind.format] = kind.own_files()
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
        if (kind := self._plan.game.kind_of(option)) and kind.page and option is not self._plan.game.pictured:
            chooser.addWidget(Button(self._tr(option.designer), partial(self.design, option)))
            self._with_designers.append(chooser)
        return line

    def _titles(self, option: Option) -> dict[object, str]:
        titles: dict[object, str] = {None: self._tr(option.unset)} if option.default is None else {}
        titles |= {choice: self._tr(option.title_of(choice)) for choice in option.choices}
        if kind := self._plan.game.kind_of(option):
            for place, path in enumerate(self._files(option, kind)):
                if path not in self._file_titles and (
                    place < _READ_AT_ONCE or path == self._plan.given.get(option.name)
                ):
                    self._read_title(kind, path)
                titles[path] = self._file_titles.get(path) or os.path.basename(path)
            titles[_ANOTHER_FILE] = self._tr("From a file…")
        return titles

    def _flipped(self, option: Option) -> None:
        self._wish({option.name: self.switches[option.name].isChecked()})

    def _chosen(self, option: Option) -> None:
        value, kind = self.choices[option.name].value, self._plan.game.kind_of(option)
        if value is _ANOTHER_FILE and kind:
            wanted = f"{self._tr(kind.title)} (*{kind.suffix});;{self._tr('All files')} (*)"
            value = QFileDialog.getOpenFileName(self, self._tr(kind.title), str(Path.home()), wanted)[0]
        if value in ("", self._plan.value_of(option)):  # which must not reset the options that follow from it
            self.show_plan()
        else:
            self._wish({option.name: value})


def open_designer(window: Navigator, kind: FileKind, path: Path | None) -> None:
    assert kind.page
    try:
        page = kind.page(window, path)
    except BadFile:
        page = kind.page(window, None)
    window.turn_to(page)


def _title(kind: FileKind, path: Path) -> Message:
    with suppress(BadFile):
        return authored(kind.read(path).title)
    return verbatim(one_line(path.name))
