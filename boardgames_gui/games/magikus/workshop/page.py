"""The house-rules page: the bench, the bots' verdict, and keeping the rules as a file."""

from collections.abc import Callable, Mapping
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QProgressBar

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.game import Game
from boardgames_gui.core.paths import file_stem, unused, with_suffix
from boardgames_gui.core.text import MAX_NAME
from boardgames_gui.games.magikus.rules.house import (
    HOUSE_RULES,
    STANDARD,
    SUFFIX,
    HouseRules,
    house_problems,
    read_house_rules,
)
from boardgames_gui.games.magikus.rules.pieces import MAX_SIDE, MIN_SIDE
from boardgames_gui.games.magikus.workshop import edits
from boardgames_gui.games.magikus.workshop.bench import Bench
from boardgames_gui.games.magikus.workshop.trial import GAMES, Trial
from boardgames_gui.stage.fields import Choice, Entry, Switch, scrolling
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Text, column, named, panel, row, set_role

GAMES_FOR_A_VERDICT = 50


class WorkshopPage(Page):
    backdrop = None

    def __init__(self, game: Game, shell: Shell, path: Path | None) -> None:
        """Raises BadFile."""
        super().__init__()
        self._game, self._shell, self._path = game, shell, path
        self.house = read_house_rules(path) if path else replace(STANDARD, name="Our rules")
        self._kept = self._warned = self.house
        self._earlier: list[HouseRules] = []
        self.trial: Trial | None = None
        self._trying = Slices(self)
        self._trying.worked.connect(self._show_trial)

        self.bench = Bench(shell.props, self.house)
        self.view = SceneView(self.bench, "The shelf, die and recipe")
        self._about = Line("", "quiet")
        self.bench.changed.connect(self._change)
        self.bench.described.connect(self._about.say)
        self.bench.objected.connect(shell.tell)
        heading = row(
            Button("Back", lambda: shell.set_up(game.id), "common/back"),
            column(Line("House rules: change one thing at a time", "heading"), self._about, spacing=0),
            margin=8,
            spacing=16,
        )
        heading.setStretch(1, 1)
        side = panel(self._side(), "bar")
        side.setFixedWidth(330)
        self.lay_out(row(column(panel(heading, "bar"), self.view, spacing=0), side, spacing=0))
        self._show()

    def _side(self) -> QBoxLayout:
        self.name = Entry("Name", self.house.name, longest=max(MAX_NAME, len(self.house.name)))
        self.name.setPlaceholderText("A name for these rules")
        self.name.textEdited.connect(self._rename)
        sides = range(MIN_SIDE, MAX_SIDE + 1)
        self.rows = Choice("Rows", {n: f"{n} rows" for n in sides}, self._resize)
        self.columns = Choice("Columns", {n: f"{n} columns" for n in sides}, self._resize)
        self.fifth, self.secret = Switch("The fifth element"), Switch("Secret spell")
        self.fifth.clicked.connect(lambda on: self._change(replace(self.house, fifth_element=on)))
        self.secret.clicked.connect(lambda on: self._change(replace(self.house, secret_spell=on)))
        self.players = Choice("Players", {n: f"Tried by {n} bots" for n in (2, 3, 4)}, self._show)
        self._progress = named(QProgressBar(maximum=GAMES, textVisible=False), "Games tried")
        self.verdict = Text()
        self._undo = Button("Undo", self._take_back, "common/undo")
        self._save = Button("Save", self._save_here, "common/save")
        self._share = Button("Save a copy for a friend…", self._save_a_copy)
        self._play = Button("Play these", self._play_these, "common/play", "main")
        return column(
            self.name,
            row(self.rows, self.columns, spacing=6),
            column(self.fifth, self.secret, spacing=0),
            self.players,
            self._progress,
            scrolling(column(self.verdict, STRETCH)),
            row(self._undo, self._save, spacing=6),
            self._share,
            self._play,
            spacing=6,
            margin=12,
        )

    def arrive(self) -> None:
        self.view.setFocus()

    def commands(self) -> Mapping[str, Callable[[], object]]:
        undo = {"undo": self._take_back} if self._earlier else {}
        return {**undo, **({} if house_problems(self.house) else {"save-as": self._save_a_copy})}

    def may_leave(self) -> bool:
        if self.house in (self._kept, self._warned):
            return True
        self._warned = self.house
        self._shell.tell("These rules are not saved. Save them, or do that again to leave them behind.")
        return False

    def leave(self) -> None:
        super().leave()
        self._trying.stop()

    def _rename(self, name: str) -> None:
        self.house = replace(self.house, name=name)
        self.bench.house = self.house

    def _resize(self) -> None:
        self._change(edits.resize(self.house, self.rows.value, self.columns.value))

    def _change(self, house: HouseRules) -> None:
        self._earlier.append(self.house)
        self.house = house
        self._show()

    def _take_back(self) -> None:
        self.house = replace(self._earlier.pop(), name=self.house.name)
        self._show()

    def _show(self) -> None:
        house = self.house
        self.bench.show(house)
        self.rows.value, self.columns.value = house.rows, house.columns
        self.fifth.setChecked(house.fifth_element)
        self.secret.setChecked(house.secret_spell)
        self._undo.setEnabled(bool(self._earlier))
        problems = house_problems(house)
        for button in (self._save, self._share, self._play):
            button.setEnabled(not problems)
        set_role(self.verdict, "warning" if problems else "")
        self.verdict.setText("\n\n".join(problems) or "The bots are trying these rules…")
        self._progress.setValue(0)
        self.trial = None if problems else Trial(self._game, house, self.players.value)
        self._trying.start(self.trial.run() if self.trial else ())
        self.commands_changed.emit()

    def _show_trial(self) -> None:
        played = len(self.trial.lengths) if self.trial else 0
        if self.trial and played // GAMES_FOR_A_VERDICT > self._progress.value() // GAMES_FOR_A_VERDICT:
            self.verdict.setText(f"{self.trial.length}\n\n{self.trial.fairness}")
        self._progress.setValue(played)

    def _save_here(self) -> bool:
        """Rules that were renamed, or came from elsewhere, get a new file: nothing else is overwritten."""
        folder, path = self._game.files[0].own_folder, self._path
        if not path or path.parent != folder or self.house.title != self._kept.title:
            path = unused(folder / f"{file_stem(self.house.title)}{SUFFIX}")
        if not self._write(path):
            return False
        self._path, self._kept = path, self.house
        return True

    def _save_a_copy(self) -> None:
        suggested = Path.home() / f"{file_stem(self.house.title)}{SUFFIX}"
        chosen, _ = QFileDialog.getSaveFileName(
            self, "Save a copy", str(suggested), f"House rules (*{SUFFIX})"
        )
        if chosen and self._write(with_suffix(Path(chosen), SUFFIX)):
            self._warned = self.house

    def _write(self, path: Path) -> bool:
        try:
            HOUSE_RULES.write(path, self.house)
        except CannotSave as error:
            self._shell.tell(str(error))
            return False
        self._shell.tell(f"Saved as {path.name}.")
        return True

    def _play_these(self) -> None:
        at_home = self._path is not None and self._path.parent == self._game.files[0].own_folder
        if (at_home and self.house == self._kept) or self._save_here():
            self._shell.set_up(self._game.id, {"house-rules": str(self._path)})
