"""The house-rules page: the bench, the bots' verdict, and keeping the rules as a file."""

from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QBoxLayout, QFileDialog, QProgressBar

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.paths import file_stem, with_suffix
from boardgames_gui.core.sentences import Message, authored, counted, sentences
from boardgames_gui.core.text import MAX_NAME
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games.magikus.rules.house import STANDARD, HouseRules, house_problems
from boardgames_gui.games.magikus.rules.house_files import (
    FOLDER,
    SUFFIX,
    encode_house_rules,
    read_house_rules,
    read_unfinished,
)
from boardgames_gui.games.magikus.rules.pieces import MAX_SIDE, MIN_SIDE
from boardgames_gui.games.magikus.workshop import edits
from boardgames_gui.games.magikus.workshop.bench import Bench
from boardgames_gui.games.magikus.workshop.trial import GAMES, Trial
from boardgames_gui.stage.fields import Choice, Entry, Switch, scrolling
from boardgames_gui.stage.page import Commands, MenuItem, Page, Shell
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Text, column, named, panel, row, set_role
from boardgames_gui.stage.work import Craft, Origin, Work, opened
from boardgames_gui.stage.zoom import zoomed

GAMES_FOR_A_VERDICT = 50
OURS = replace(STANDARD, name=str(authored("Our rules")))
RULES = Craft(
    SUFFIX,
    FOLDER,
    "house-rule-drafts",
    read_house_rules,
    read_unfinished,
    encode_house_rules,
    title=lambda house: house.title,
    can_be_saved=lambda house: not house_problems(house),
)


class WorkshopPage(Page):
    backdrop = None

    def __init__(self, game: AnyGame, shell: Shell, path: Path | None) -> None:
        """Raises BadFile."""
        super().__init__()
        tr = self._tr = shell.props.tr
        self._game, self._shell = game, shell
        # Rules from elsewhere are saved among one's own, where the set-up page lists them.
        is_own = path is not None and path.parent == game.files[0].own_folder
        ours = replace(OURS, name=shell.props.tr(authored(OURS.name)))
        self.house, origin = opened(RULES, path, may_write=is_own) if path else (ours, Origin(ours))
        self.work = Work(self, shell, RULES, self.house, origin)
        self.work.saved.connect(self._saved)
        self.work.retitled.connect(self._rename)
        self._earlier: list[HouseRules] = self.work.recall() or []
        self._recovered = (not path or is_own) and self._recover(origin.path)
        self.trial: Trial | None = None
        self._trying = Slices(self)
        self._trying.worked.connect(self._show_trial)

        self.bench = Bench(shell.props, self.house)
        self.view = SceneView(self.bench, tr("The shelf, die and recipe"))
        self._about = Line("", "quiet")
        self.bench.changed.connect(self._change_on_the_bench)
        self.bench.described.connect(self._about.say)
        self.bench.objected.connect(shell.tell)
        heading = row(
            Button(tr("Back"), self.go_back, "common/back"),
            column(Line(tr("House rules: change one thing at a time"), "heading"), self._about, spacing=0),
            margin=8,
            spacing=16,
        )
        heading.setStretch(1, 1)
        side = panel(self._side(), "bar")
        zoomed(side.setFixedWidth, 330)
        self.lay_out(row(column(panel(heading, "bar"), self.view, spacing=0), side, spacing=0))
        self._show()

    def _side(self) -> QBoxLayout:
        self.name = Entry(self._tr("Name"), self.house.name, longest=max(MAX_NAME, len(self.house.name)))
        self.name.setPlaceholderText(self._tr("A name for these rules"))
        self.name.textEdited.connect(self._rename)
        sides = range(MIN_SIDE, MAX_SIDE + 1)
        self.rows = Choice(
            self._tr("Rows"),
            {n: self._tr(counted("{count} row", "{count} rows", n)) for n in sides},
            self._resize,
        )
        self.columns = Choice(
            self._tr("Columns"),
            {n: self._tr(counted("{count} column", "{count} columns", n)) for n in sides},
            self._resize,
        )
        self.fifth, self.secret = Switch(self._tr("The fifth element")), Switch(self._tr("Secret spell"))
        self.fifth.clicked.connect(lambda on: self._change(replace(self.house, fifth_element=on)))
        self.secret.clicked.connect(lambda on: self._change(replace(self.house, secret_spell=on)))
        self.players = Choice(
            self._tr("Players"),
            {n: self._tr(counted("Tried by {count} bot", "Tried by {count} bots", n)) for n in (2, 3, 4)},
            self._show,
        )
        self._progress = named(QProgressBar(maximum=GAMES, textVisible=False), self._tr("Games tried"))
        self.verdict = Text()
        verdict = scrolling(column(self.verdict, STRETCH))
        zoomed(verdict.setMinimumHeight, 40)  # in a low window it gives way, and the buttons do not
        self._undo = Button(self._tr("Undo"), self._take_back, "common/undo")
        self._save = Button(self._tr("Save"), self.work.save, "common/save")
        self._share = Button(self._tr("Save a copy for a friend…"), self._save_a_copy)
        self._play = Button(self._tr("Play these"), self._play_these, "common/play", "main")
        return column(
            self.name,
            row(self.rows, self.columns, spacing=6),
            column(self.fifth, self.secret, spacing=0),
            self.players,
            self._progress,
            verdict,
            row(self._undo, self._save, spacing=6),
            self._share,
            self._play,
            spacing=6,
            margin=12,
        )

    def arrive(self) -> None:
        self.view.setFocus()
        if self._recovered:
            self._shell.tell(Message("Here are the rules that you were working on. They are not saved yet."))
        else:
            self.work.offer_other_draft(self._open_draft)

    def come_back(self) -> None:
        self.work.go_on()

    def go_back(self) -> None:
        self._shell.back()

    def commands(self) -> Commands:
        undo: Commands = {MenuItem.UNDO: self._take_back} if self._earlier else {}
        saves: Commands = {MenuItem.SAVE: self.work.save, MenuItem.SAVE_AS: self._save_a_copy}
        return {**undo, **({} if house_problems(self.house) else saves)}

    def may_leave(self) -> bool:
        return self.work.may_close()

    def leave(self) -> None:
        super().leave()
        self._trying.stop()
        self.work.remember(self._earlier)
        self.work.stop()

    def _recover(self, of: Path | None) -> bool:
        if found := self.work.recover(of):
            self.house, origin = found
            self._earlier = [origin.kept or OURS]
            self.work.follow(self.house, origin)
        return found is not None

    def _open_draft(self) -> None:
        if self.work.may_close() and self._recover(None):
            self.name.setText(self.house.name)
            self._show()

    def _rename(self, name: str) -> None:
        self.house = replace(self.house, name=name)
        self.bench.house = self.house
        if self.name.text() != name:
            self.name.setText(name)
        self._follow()

    def _follow(self) -> None:
        work = self.work
        work.follow(self.house, work.origin)
        is_saved = work.origin.path is not None and not work.is_unsaved
        self._save.setEnabled(not is_saved and not house_problems(self.house))
        self._save.setText(" " + (self._tr("Saved") if is_saved else self._tr("Save")))

    def _saved(self) -> None:
        self._about.say(self._tr("“{title}” is saved.", title=self.house.title))
        self._follow()

    def _resize(self) -> None:
        self._change(edits.resize(self.house, self.rows.value, self.columns.value))

    def _change_on_the_bench(self, house: HouseRules) -> None:
        if self.house.has_stealing and not house.has_stealing:
            no_bat = Message("The bat needs the glove, so it stays out.") if house.fifth_element else None
            self._shell.tell(
                sentences(Message("With no glove nobody steals, and the shelf fills up again."), no_bat)
            )
            house = replace(house, fifth_element=False)
        self._change(house)

    def _change(self, house: HouseRules) -> None:
        self._earlier.append(self.house)
        self.house = house
        self._show()

    def _take_back(self) -> None:
        self.house = replace(self._earlier.pop(), name=self.house.name)
        self._show()

    def _show(self) -> None:
        house = self.house
        self._follow()
        self.bench.show(house)
        self.rows.value, self.columns.value = house.rows, house.columns
        self.fifth.setChecked(house.fifth_element)
        self.secret.setChecked(house.secret_spell)
        self._undo.setEnabled(bool(self._earlier))
        problems = house_problems(house)
        for button in (self._share, self._play):
            button.setEnabled(not problems)
        set_role(self.verdict, "warning" if problems else "")
        self.verdict.setText(
            "\n\n".join(map(self._tr, problems)) or self._tr("The bots are trying these rules…")
        )
        self._progress.setValue(0)
        self.trial = None if problems else Trial(self._game, house, self.players.value)
        self._trying.start(self.trial.run() if self.trial else ())
        self.commands_changed.emit()

    def _show_trial(self) -> None:
        played = len(self.trial.lengths) if self.trial else 0
        if self.trial and played // GAMES_FOR_A_VERDICT > self._progress.value() // GAMES_FOR_A_VERDICT:
            self.verdict.setText(f"{self._tr(self.trial.length)}\n\n{self._tr(self.trial.fairness)}")
        self._progress.setValue(played)

    def _save_a_copy(self) -> None:
        suggested = Path.home() / f"{file_stem(self.house.title)}{SUFFIX}"
        chosen, _ = QFileDialog.getSaveFileName(
            self, self._tr("Save a copy"), str(suggested), f"{self._tr('House rules')} (*{SUFFIX})"
        )
        if chosen:
            path = with_suffix(Path(chosen), SUFFIX)
            try:
                write_safely(path, encode_house_rules(self.house))
                self._shell.tell(Message("Saved as {file}.", file=path.name))
            except CannotSave as error:
                self._shell.complain(error.message)

    def _play_these(self) -> None:
        if self.work.save_to_play():
            self._shell.set_up(self._game.id, {"house-rules": str(self.work.origin.path)})
