"""One's own tracks, as pictures."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QWidget

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.sentences import Message, separated
from boardgames_gui.core.text import cannot_open, one_line, unlike
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.cards import (
    CardWork,
    TrackCard,
    level_of,
    measured,
    mode_to_play,
    shelves,
    solo_records,
)
from boardgames_gui.games.flick_maze.cup_pages.maker import CupMakerPage
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.editor.page import EditorPage
from boardgames_gui.games.flick_maze.honours import case_of
from boardgames_gui.games.flick_maze.options import GAME_ID
from boardgames_gui.games.flick_maze.track.file import SUFFIX, read_track, write_track
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.names import so_many_lanes
from boardgames_gui.games.flick_maze.validator import Use, track_problems
from boardgames_gui.games.flick_maze.words import STYLE_TITLES
from boardgames_gui.stage.fields import Entry
from boardgames_gui.stage.long_list import LongList
from boardgames_gui.stage.page import Page, Shell, changing_files
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, Text, Tile, column, panel, row
from boardgames_gui.stage.zoom import px
from boardgames_gui.storage.bin import Bin
from boardgames_gui.storage.locks import taking_turns

_ALONE = Use("solo", "finger", 1)
_COVER_SHAPE = QSize(640, 420)
_ROUND_THE_COVER = 270  # the height of all else on an empty page
_BIN = Bin(booklet.OWN_FOLDER, SUFFIX)


class MyTracksPage(Page):
    largest = 1400, 1900

    def __init__(self, shell: Shell, came_from: Callable[[], Page] | None = None) -> None:
        """`came_from` makes again the editor whose place this page took."""
        super().__init__()
        self._came_from = came_from
        self._tr = tr = shell.props.tr
        self._shell, self.tracks = shell, LongList(tr("My tracks"))
        self._cover = Picture(picture("editor-cover"))
        self._empty = panel(column(self._invitation(), STRETCH), "clear")
        self._new = Button(tr("New track"), partial(self._edit, None), picture("new"))
        self._bring_back = Button(tr("Bring back the last one deleted"), self._restore, "common/undo")
        back = Button(tr("Back"), self._return, "common/back")
        cup = Button(tr("Make a cup"), lambda: shell.turn_to(CupMakerPage(shell)), picture("cups"))
        heading = row(Line(tr("My tracks"), "title"), STRETCH, cup, self._new)
        page = column(heading, self._empty, self.tracks, row(back, STRETCH, self._bring_back))
        page.setStretch(1, 1)
        page.setStretch(2, 1)
        self.lay_out(page)
        self._records, self.measuring = solo_records(shell), CardWork(self)
        self._renames: Counter[Path] = Counter()  # so that a renamed card is built again
        self._refresh()

    def arrive(self) -> None:
        self._new.setFocus()

    def come_back(self) -> None:
        self._renames.update(booklet.own_files())  # any of them may have been edited
        self._refresh()

    def leave(self) -> None:
        super().leave()
        self.measuring.stop()

    def fit(self) -> None:
        super().fit()
        height = max(0, min(px(400), self.height() - px(_ROUND_THE_COVER)))
        self._cover.setFixedHeight(height)
        self._cover.setMinimumWidth(height * _COVER_SHAPE.width() // _COVER_SHAPE.height())

    def go_back(self) -> None:
        """A name that is half typed is called off first."""
        name = self.focusWidget()
        if isinstance(name, Entry) and name.isModified():
            while name.isUndoAvailable():
                name.undo()
            name.setModified(False)
        else:
            self._return()

    def _return(self) -> None:
        if self._came_from:
            self._shell.turn_to(self._came_from(), instead=True)
        else:
            self._shell.back()

    def _refresh(self) -> None:
        files = [(path, self._renames[path]) for path in booklet.own_files()]
        self.tracks.show_rows(shelves(files, lambda file: self._card(file[0]), with_a_field=True))
        self.tracks.setVisible(bool(files))
        self._empty.setVisible(not files)
        self._bring_back.setVisible(not _BIN.is_empty)

    def _invitation(self) -> QBoxLayout:
        face = column(
            self._cover,
            Text(
                self._tr("Tracks that you save will be here. Build your first!"),
                "strong",
                centred=True,
                wrap=False,
            ),
            margin=14,
        )
        return row(
            STRETCH,
            Tile(self._tr("Build your first track"), face, partial(self._edit, None), "cover"),
            STRETCH,
            margin=14,
        )

    def _card(self, path: Path) -> QWidget:
        tr = self._tr
        try:
            track = read_track(path)
        except BadFile as error:
            delete = Button(
                tr("Delete {name}", name=one_line(path.name)),
                partial(self._delete, path),
                picture("delete"),
                "bare",
            )
            why = Text(tr(cannot_open(path.name, error.problems[:1])), "warning")
            where = Text(tr("It is in {folder}", folder=str(path.parent)), "quiet")
            return panel(
                column(why, where, STRETCH, row(Picture("common/oops", 40), STRETCH, delete), margin=10)
            )
        name = Entry(tr("Rename {name}", name=track.label), track.title, longest=200, hint=tr(track.label))
        name.setCursorPosition(0)
        name.editingFinished.connect(partial(self._rename, path, name))
        is_sound = not track_problems(track)
        play = Button(tr("Play"), partial(self._play, path), "common/play")
        play.setAccessibleName(tr("Play {name}", name=track.label))
        play.setEnabled(is_sound)
        tools = [
            play,
            Button(
                tr("Duplicate {name}", name=track.label),
                partial(self._duplicate, path),
                picture("copy"),
                "bare",
            ),
            Button(
                tr("Delete {name}", name=track.label), partial(self._delete, path), picture("delete"), "bare"
            ),
        ]
        about = Message("Measuring…") if is_sound else Message("Unfinished")
        card = TrackCard(tr, track, about, partial(self._edit, path), tools, name)
        if is_sound:
            self.measuring.add(card, self._fill_in(card, track, play))
        return card

    def _fill_in(self, card: TrackCard, track: Track, play: Button) -> Iterator[None]:
        measure = yield from measured(track, _ALONE)
        if not max(measure.shares):
            play.setEnabled(False)
            return card.about.say(self._tr("No flick scores"))
        facts = [level_of(measure)]
        if measure.style != _ALONE.style:
            facts.append(STYLE_TITLES[measure.style])
        if len(measure.shares) > 1:
            facts.append(so_many_lanes(len(measure.shares)))
        else:
            facts.append(Message("{percentage} score", percentage=f"{measure.shares[0]:.0%}"))
        card.about.say(self._tr(separated(" · ", facts)))
        card.show_medals((yield from case_of(track, self._records.get(track.plan.fingerprint, []))))

    def _play(self, path: Path) -> None:
        try:
            mode = mode_to_play(self._shell, read_track(path))
        except BadFile as error:
            return self._shell.complain(error.message)
        self._shell.set_up(GAME_ID, {"track": str(path), "mode": mode, "style": None})

    def _duplicate(self, path: Path) -> None:
        with changing_files(self._shell, self._refresh):
            track = read_track(path)
            title = one_line(self._tr("{title} again", title=track.label), 200)
            booklet.keep(replace(track, title=unlike(title, booklet.titles_like(title))))

    def _rename(self, path: Path, name: Entry) -> None:
        """Only the title changes, so that set-ups which name the file still find it."""
        if name.isModified():
            name.setModified(False)
            self._renames[path] += 1
            with changing_files(self._shell, self._refresh), taking_turns():
                write_track(path, replace(read_track(path), title=name.text()))

    def _delete(self, path: Path) -> None:
        with changing_files(self._shell, self._refresh):
            _BIN.put(path)

    def _restore(self) -> None:
        with changing_files(self._shell, self._refresh):
            _BIN.bring_back()

    def _edit(self, path: Path | None) -> None:
        try:
            self._shell.turn_to(EditorPage(self._shell, MyTracksPage, path, fresh=path is None))
        except BadFile as error:
            self._shell.complain(error.message)
