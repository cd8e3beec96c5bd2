"""The page on which a cup is made: its name and trophy, its five tracks, and all that there are to pick."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.analysis import difficulty_of
from boardgames_gui.games.flick_maze.cup_pages.sharing import CupSharing
from boardgames_gui.games.flick_maze.cup_pages.slots import Slots, share_of, small_picture
from boardgames_gui.games.flick_maze.cups import shelf
from boardgames_gui.games.flick_maze.cups.file import SUFFIX, encode_cup, read_cup
from boardgames_gui.games.flick_maze.cups.model import Cup, why_not_in_a_cup
from boardgames_gui.games.flick_maze.cups.report import CupReport
from boardgames_gui.games.flick_maze.cups.words import EMBLEM_TITLES, who_can_play
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.looks import trophy_of
from boardgames_gui.games.flick_maze.options import GAME_ID
from boardgames_gui.games.flick_maze.rules.scoring import EMBLEMS, TRACKS
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage import art
from boardgames_gui.stage.fields import Choice, Entry
from boardgames_gui.stage.long_list import LongList, rows_of
from boardgames_gui.stage.page import Commands, MenuItem, Page, Shell
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, column, panel, row
from boardgames_gui.stage.work import Craft, Origin, Work, opened

_ACROSS, _HEIGHT = 5, 116
_FIRST_LOOK_S = 0.03  # through one's own tracks, before the page shows


class CupMakerPage(Page):
    largest = 1400, 1900

    def __init__(self, shell: Shell, path: Path | None = None, copy_of: Cup | None = None) -> None:
        """Raises BadFile. A file from elsewhere opens as a copy, which Save adds to one's own."""
        super().__init__()
        self._shell = shell
        self._tr = shell.props.tr
        craft = Craft(SUFFIX, shelf.OWN_CUPS, "cup-drafts", read_cup, read_cup, encode_cup, self._title_of)
        cup, origin = copy_of or Cup(), Origin(copy_of or Cup())
        if path:
            cup, origin = opened(craft, path, may_write=path.absolute().parent == shelf.own_folder())
        self.work = Work(self, shell, craft, cup, origin)
        self._recovered = self.work.recover(origin.path) if origin.path or not (path or copy_of) else None
        if self._recovered:
            self.work.follow(*self._recovered)
        self.work.retitled.connect(lambda title: self._change(title=title))
        self._before: list[Cup] = []  # for Undo
        self._own: list[Track] = []
        self._shipped = sorted(map(booklet.shipped_track, booklet.SHIPPED), key=share_of, reverse=True)
        self.reading = Slices(self)
        self.reading.worked.connect(self._list_tracks)
        self._lay_out()
        self.sharing = CupSharing(self, shell, self._receive)
        self._show()
        self.reading.start(self._read_own(), at_once_s=_FIRST_LOOK_S)

    @property
    def cup(self) -> Cup:
        return self.work.value

    def _lay_out(self) -> None:
        tr = self._tr
        self._trophy = Picture(None, 60)
        self.title = Entry(tr("The cup’s name"), longest=200, hint=tr("Name your cup"))
        self.author = Entry(tr("Who made it"), longest=200, hint=tr("Made by"))
        self.title.textEdited.connect(lambda text: self._change(title=text))
        self.author.textEdited.connect(lambda text: self._change(author=text))
        self.emblem = Choice(
            tr("Trophy"),
            {e: tr(EMBLEM_TITLES[e]) for e in EMBLEMS},
            lambda: self._change(emblem=self.emblem.value),
        )
        for emblem in EMBLEMS:
            self.emblem.show_icon(emblem, art.icon(trophy_of(emblem)))
        self.slots = Slots(tr, lambda tracks: self._change(tracks=tracks))
        self.tracks, self.about = LongList(tr("Tracks")), Text(role="quiet")
        self.sort = Button(tr("Easy to hard"), self._sort, picture("medium"))
        self.share = Button(tr("Share"), lambda: self.sharing.open_card(self.cup), picture("share"))
        self.play = Button(tr("Play it"), self._play, "common/play", "main")
        heading = row(self._trophy, Line(tr("Make a cup"), "title"), self.title, self.author, self.emblem)
        heading.setStretch(2, 3)
        heading.setStretch(3, 2)
        foot = row(
            Button(tr("Back"), self.go_back, "common/back"),
            panel(row(self.about, margin=6)),
            self.sort,
            self.share,
        )
        foot.addWidget(Button(tr("Save"), self._save, "common/save"))
        foot.addWidget(self.play)
        foot.setStretch(1, 1)
        page = column(heading, self.slots, self.tracks, foot, spacing=8)
        page.setStretch(1, 2)
        page.setStretch(2, 3)
        self.lay_out(page)

    def arrive(self) -> None:
        (self.play if self.play.isEnabled() else self.title).setFocus()
        if self._recovered:
            self._shell.tell(Message("Here is the cup that you were working on. It is not saved yet."))

    def come_back(self) -> None:
        self.work.go_on()

    def commands(self) -> Commands:
        return {MenuItem.SAVE: self._save} | ({MenuItem.UNDO: self._undo} if self._before else {})

    def go_back(self) -> None:
        if self.sharing.isVisible():
            self.sharing.close_card()
        else:
            self._shell.back()

    def may_leave(self) -> bool:
        return self.work.may_close()

    def leave(self) -> None:
        super().leave()
        self.reading.stop()
        self.work.stop()

    def _change(self, **changes: object) -> None:
        if not changes.keys() & {"title", "author"}:  # their fields have an Undo of their own
            self._before.append(self.cup)
        self.work.follow(replace(self.cup, **changes), self.work.origin)
        self._show()

    def _undo(self) -> None:
        before = self._before.pop()
        self.work.follow(replace(self.cup, tracks=before.tracks, emblem=before.emblem), self.work.origin)
        self._show()

    def _show(self) -> None:
        cup = self.cup
        for field, text in ((self.title, cup.title), (self.author, cup.author)):
            if field.text() != text:
                field.setText(text)
                field.setCursorPosition(0)
        self.emblem.value = cup.emblem
        self._trophy.show_picture(trophy_of(cup.emblem))
        self.slots.show_tracks(cup.tracks)
        faults = CupReport(cup).faults
        self.about.setText(self._tr(faults[0] if faults else who_can_play(cup.racers)))
        self.play.setEnabled(not faults)
        self.sort.setEnabled(len(cup.tracks) > 1)
        for tile in self.tracks.findChildren(_Pick):
            tile.show_chosen(tile.track in cup.tracks)
        self.commands_changed.emit()

    def _read_own(self) -> Iterator[None]:
        for _, track in booklet.own_tracks():
            if not why_not_in_a_cup(track):
                self._own.append(track)
            yield

    def _list_tracks(self) -> None:
        """One's own, newest first, and then the game's from easy to hard."""
        tracks = list(dict.fromkeys([*self._own, *self._shipped]))
        self.tracks.show_rows(list(rows_of(tracks, _ACROSS, _HEIGHT, self._card)))

    def _card(self, track: Track) -> QWidget:
        emblem = difficulty_of(share_of(track)) if track in self._shipped else "my-tracks"
        tile = _Pick(self._tr(track.label), track, picture(emblem), partial(self._pick, track))
        tile.show_chosen(track in self.cup.tracks)
        return tile

    def _pick(self, track: Track) -> None:
        """A second press takes it out again."""
        tracks = self.cup.tracks
        if track in tracks:
            self._change(tracks=tuple(other for other in tracks if other != track))
        elif len(tracks) < TRACKS:
            self._change(tracks=(*tracks, track))
        else:
            self._shell.tell(Message("The cup has its five tracks. Take one out first."))

    def _sort(self) -> None:
        self._change(tracks=tuple(sorted(self.cup.tracks, key=share_of, reverse=True)))

    def _save(self) -> None:
        if self.work.save():
            self._shell.tell(Message("“{title}” is in My cups.", title=self.cup.label))

    def _play(self) -> None:
        if self.work.save_to_play():
            self._shell.set_up(GAME_ID, {"cup": str(self.work.origin.path)})

    def _receive(self, cup: Cup) -> None:
        if self.work.may_close():
            self._before = []
            self.work.follow(cup, Origin(None))
            self._show()

    def _title_of(self, cup: Cup) -> str:
        return one_line(cup.title) or self._tr(cup.label)


class _Pick(Tile):
    def __init__(self, title: str, track: Track, emblem: str, pressed: Callable[[], object]) -> None:
        mark = Picture(emblem, 24)
        foot = row(mark, Line(title, "small"), STRETCH, spacing=4)
        super().__init__(title, column(small_picture(track), foot, margin=6, spacing=2), pressed, "cover")
        self.track, self._mark, self._emblem = track, mark, emblem
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def show_chosen(self, is_chosen: bool) -> None:
        self._mark.show_picture("common/tick" if is_chosen else self._emblem)
