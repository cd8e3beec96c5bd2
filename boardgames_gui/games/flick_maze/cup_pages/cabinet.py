"""Every cup as a picture, with the best that has been done in it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.paths import newest_first
from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.core.text import cannot_open, one_line
from boardgames_gui.core.writing import stamp_of
from boardgames_gui.games.flick_maze.analysis import difficulty_of
from boardgames_gui.games.flick_maze.cup_pages.maker import CupMakerPage
from boardgames_gui.games.flick_maze.cup_pages.sharing import CupSharing
from boardgames_gui.games.flick_maze.cup_pages.slots import share_of
from boardgames_gui.games.flick_maze.cups import results, shelf, words
from boardgames_gui.games.flick_maze.cups.file import SUFFIX
from boardgames_gui.games.flick_maze.cups.model import Cup, cup_problems
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.looks import trophy_of
from boardgames_gui.games.flick_maze.options import GAME_ID
from boardgames_gui.games.flick_maze.sketch import paint_cup
from boardgames_gui.games.flick_maze.validator import REAL_TIME
from boardgames_gui.stage import theme
from boardgames_gui.stage.long_list import LongList, Row, rows_of
from boardgames_gui.stage.page import Page, Shell, changing_files
from boardgames_gui.stage.players import likely_players
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, column, fill, panel, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.storage.bin import Bin

_ACROSS, _HEIGHT, _HEADING_HEIGHT = 3, 244, 44
Key = tuple[str, str | None]  # a cup's name or file, and that file's stamp
_BIN = Bin(shelf.OWN_CUPS, SUFFIX)


class CupPicture(QWidget):
    def __init__(self, cup: Cup) -> None:
        super().__init__()
        self._cup, self._drawn = cup, QPixmap()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._drawn.size() != self.size() * ratio:
            self._drawn = QPixmap(self.size() * ratio)
            self._drawn.setDevicePixelRatio(ratio)
            self._drawn.fill(theme.tint(theme.NIGHT, 0))
            with QPainter(self._drawn) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_cup(painter, QRectF(self.rect()), self._cup)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._drawn)


class CupsPage(Page):
    largest = 1400, 1900

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._tr = tr = shell.props.tr
        players = likely_players(shell, GAME_ID)
        self._played = [record for record in shell.props.records.read().played if record.game == GAME_ID]
        self._theirs = shell.props.people.read().records_of(players, self._played)
        self._is_for_a_race = shell.props.choices.options_for(GAME_ID, players).get("mode") in REAL_TIME
        self.cups = LongList(tr("Cups"))
        self.bring_back = Button(tr("Bring back the last one deleted"), self._restore, "common/undo")
        self._back = Button(tr("Back"), self.go_back, "common/back")
        heading = row(
            Line(tr("Pick a cup"), "title"),
            STRETCH,
            Button(tr("Open a friend’s code"), lambda: self.sharing.open_card(), picture("paste")),
            Button(tr("Make a cup"), self._make, picture("new")),
        )
        page = column(heading, self.cups, row(self._back, STRETCH, self.bring_back), spacing=8)
        page.setStretch(1, 1)
        self.lay_out(page)
        self.sharing = CupSharing(self, shell, self._receive)
        self.come_back()

    def arrive(self) -> None:
        next(iter(self.cups.findChildren(Tile)), self._back).setFocus()

    def come_back(self) -> None:
        own = [(str(path), stamp_of(path)) for path in newest_first(shelf.own_folder(), SUFFIX)]
        racers = {name: shelf.shipped_cup(name).racers for name in shelf.SHIPPED_CUPS}
        for_turns: list[Key] = [(name, None) for name in racers if racers[name] == 1]
        for_races: list[Key] = [(name, None) for name in racers if racers[name] > 1]
        turns = self._section("mode-turns", Message("In turns, or alone"), for_turns)
        races = self._section("mode-one-goal", Message("For racing too"), for_races)
        self.cups.show_rows(
            self._section("my-tracks", Message("My cups"), own[:_ACROSS])
            + (races + turns if self._is_for_a_race else turns + races)
            + self._section("my-tracks", Message("More of mine"), own[_ACROSS:])
        )
        self.bring_back.setVisible(not _BIN.is_empty)

    def go_back(self) -> None:
        if self.sharing.isVisible():
            self.sharing.close_card()
        else:
            self._shell.back()

    def _section(self, emblem: str, title: Message, keys: Sequence[Key]) -> list[Row]:
        def heading() -> QWidget:
            return panel(
                row(Picture(picture(emblem), 40), Line(self._tr(title), "heading"), STRETCH), "clear"
            )

        cards = rows_of(keys, _ACROSS, _HEIGHT, lambda key: self._card(key[0]))
        return [Row(title, _HEADING_HEIGHT, heading), *cards] if keys else []

    def _card(self, name: str) -> QWidget:
        tr, path = self._tr, None if name in shelf.SHIPPED_CUPS else Path(name)
        try:
            cup = shelf.cup_called(name)
        except BadFile as error:
            why = Text(tr(cannot_open(Path(name).name, error.problems[:1])), "warning")
            delete = self._delete_button(Path(name), one_line(Path(name).name))
            return panel(column(why, STRETCH, row(Picture("common/oops", 40), STRETCH, delete), margin=10))
        is_finished = not any(cup_problems(cup))
        change = partial(self._make, path, None if path else cup)
        about = words.who_can_play(cup.racers) if is_finished else Message("Unfinished")
        name_line = Line(tr(cup.label), "strong")
        name_line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # it may be long
        title = row(name_line, Line(tr(about), "quiet"), spacing=4)
        title.setStretch(0, 1)
        if not path:  # one's own would all have to be measured
            title.insertWidget(0, Picture(picture(difficulty_of(share_of(cup.tracks[2]))), 26))
        play = partial(self._shell.set_up, GAME_ID, {"cup": name})
        face = column(CupPicture(cup), title, margin=8, spacing=2)
        tile = Tile(tr(cup.label), face, play if is_finished else change, "cover")
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        foot = self._results(cup)
        changing = Message("Change {name}", name=cup.label) if path else Message("Change a copy")
        fill(foot, Button(tr(changing), change, picture("editor"), "bare"))
        if path:
            share = partial(self.sharing.open_card, cup)
            fill(foot, Button(tr("Share {name}", name=cup.label), share, picture("share"), "bare"))
            fill(foot, self._delete_button(path, cup.label))
        return panel(column(tile, foot, spacing=0))

    def _results(self, cup: Cup) -> QBoxLayout:
        best, holders = results.best_alone(cup, self._theirs), results.last_winners(cup, self._played)
        lines = [words.best_alone(*best)] if best else []
        if holders:
            names = listed([one_line(name) for name in holders])
            lines.append(counted("{names} won it last", "{names} won it last", len(holders), names=names))
        said = [Line(self._tr(line), "small") for line in lines] or [Line(self._tr("Not won yet"), "quiet")]
        foot = row(column(*said, spacing=0), spacing=4)
        foot.setStretch(0, 1)
        if best:
            foot.insertWidget(0, Picture(trophy_of(cup.emblem, best.trophy), 40))
        zoomed(foot.setContentsMargins, 12, 0, 6, 6)
        return foot

    def _delete_button(self, path: Path, name: Message | str) -> Button:
        delete = partial(self._delete, path)
        return Button(self._tr("Delete {name}", name=name), delete, picture("delete"), "bare")

    def _make(self, path: Path | None = None, copy_of: Cup | None = None) -> None:
        try:
            self._shell.turn_to(CupMakerPage(self._shell, path, copy_of))
        except BadFile as error:
            self._shell.complain(error.message)

    def _receive(self, cup: Cup) -> None:
        with changing_files(self._shell, self.come_back):
            shelf.keep(cup)
            self._shell.tell(Message("“{title}” is in My cups.", title=cup.label))
        self.cups.scrollToTop()

    def _delete(self, path: Path) -> None:
        with changing_files(self._shell, self.come_back):
            _BIN.put(path)

    def _restore(self) -> None:
        with changing_files(self._shell, self.come_back):
            _BIN.bring_back()
