"""The booklet of tracks: pictures by mode and difficulty, with one's own before and after them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple, TypeVar

from PySide6.QtWidgets import QButtonGroup, QWidget

from boardgames_gui.core.records import Record
from boardgames_gui.core.sentences import Message, counted, separated
from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import are_even
from boardgames_gui.games.flick_maze.cards import (
    ACROSS,
    CardWork,
    TrackCard,
    level_of,
    measured,
    shelves,
    solo_records,
)
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.honours import case_of, share_of
from boardgames_gui.games.flick_maze.measures import Measure, Section
from boardgames_gui.games.flick_maze.medals import marks_for
from boardgames_gui.games.flick_maze.options import GAME_ID, SHORT_MODE_TITLES
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.showcase import shipped_for
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.names import so_many_lanes
from boardgames_gui.games.flick_maze.validator import MODES, Mode, Use, track_problems
from boardgames_gui.games.flick_maze.words import DIFFICULTY_TITLES, STYLE_TITLES
from boardgames_gui.stage.long_list import LongList, Row
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.players import likely_players
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, column, panel, row

T = TypeVar("T", bound=str)
Box = Literal["any", "printed", "extras"]

_UNEVEN = Message("Uneven: a short lane for the novice, and a long one for the expert")
_NONE = Message("There is no such track yet. You could design one!")
_BOXES: dict[Box, Message] = {
    "any": Message("All tracks"),
    "printed": Message("No extras"),
    "extras": Message("With extras"),
}
_BOX_PICTURES = {"any": "my-tracks", "printed": "track", "extras": "extras"}
_BOX = "which tracks the picker shows"
_HEADING_HEIGHT = 50
_FIRST_LOOK_S = 0.03  # through one's own tracks, before the page shows


class Listing(NamedTuple):
    option: str  # its name, or its file
    track: Track
    use: Use
    measure: Measure | None = None  # one's own are measured only once they are in sight


class PickerPage(Page):
    largest = 1400, 1900

    def __init__(self, shell: Shell, tabs: Mapping[str, str] | None = None) -> None:
        """It opens at the mode and style in `tabs`, or else at those on the set-up page."""
        super().__init__()
        self._shell = shell
        self._tr = tr = shell.props.tr
        last = shell.props.choices.options_for(GAME_ID, likely_players(shell, GAME_ID))
        given: dict[str, Any] = {**last, **(tabs or {})}
        self._players = len(likely_players(shell, GAME_ID)) or 2
        self._mode: Mode = given["mode"] if given.get("mode") in MODES else "turns"
        if self._players == 1 and not tabs:
            self._mode = "solo"
        self._style: Style = "launcher" if given.get("style") == "launcher" else "finger"
        self._strict = given.get("strict") is True
        self._records = solo_records(shell)
        self._box: Box = shell.remembered.get(_BOX, "any")
        self._headings: dict[str, int] = {}  # each difficulty's row
        self._own: list[Listing] = []
        self._shipped: list[Listing] = []
        self.reading, self.measuring = Slices(self), CardWork(self)
        self.reading.worked.connect(self._show)
        self.tracks = LongList(tr("Tracks"))
        modes = self._tabs(
            "mode-{}".format, {mode: SHORT_MODE_TITLES[mode] for mode in MODES}, self._mode, self._choose_mode
        )
        styles = self._tabs("style-{}".format, STYLE_TITLES, self._style, self._choose_style)
        self._first = modes[MODES.index(self._mode)]
        heading = row(
            Line(tr("Pick a track"), "title"),
            STRETCH,
            Button(tr("My tracks"), self._show_my_tracks, picture("my-tracks")),
            Button(tr("Design one"), partial(self._change, None), picture("editor")),
        )
        back = Button(tr("Back"), self.go_back, "common/back")
        boxes = self._tabs(_BOX_PICTURES.__getitem__, _BOXES, self._box, self._choose_box)
        self._jumps = {
            level: Button(
                tr("Go to: {level}", level=title), partial(self._jump, level), picture(level), "picture"
            )
            for level, title in DIFFICULTY_TITLES.items()
        }
        foot = row(back, STRETCH, *boxes, STRETCH, *self._jumps.values(), spacing=4)
        page = column(heading, row(*modes, STRETCH, *styles, spacing=4), self.tracks, foot, spacing=8)
        page.setStretch(2, 1)
        self.lay_out(page)
        self._list()

    def arrive(self) -> None:
        self._first.setFocus()

    def come_back(self) -> None:
        self._records = solo_records(self._shell)
        self._list()

    def go_back(self) -> None:
        self._shell.back()

    def leave(self) -> None:
        super().leave()
        self.reading.stop()
        self.measuring.stop()

    def _tabs(
        self, emblem: Callable[[T], str], titles: Mapping[T, Message], chosen: T, choose: Callable[[T], None]
    ) -> list[QWidget]:
        group = QButtonGroup(self)
        for value, title in titles.items():
            tab = Button(self._tr(title), partial(choose, value), picture(emblem(value)), "tab")
            tab.setCheckable(True)
            tab.setChecked(value == chosen)
            group.addButton(tab)
        return list(group.buttons())

    def _choose_mode(self, mode: Mode) -> None:
        self._mode = mode
        self._list()
        self.tracks.scrollToTop()

    def _choose_style(self, style: Style) -> None:
        self._style = style
        self._list()
        self.tracks.scrollToTop()

    def _choose_box(self, box: Box) -> None:
        self._box = self._shell.remembered[_BOX] = box
        self._list()
        self.tracks.scrollToTop()

    def _jump(self, level: str) -> None:
        heading = self.tracks.model().index(self._headings[level], 0)
        self.tracks.scrollTo(heading, LongList.ScrollHint.PositionAtTop)

    def _is_wanted(self, track: Track) -> bool:
        return self._box == "any" or track.has_extras == (self._box == "extras")

    def _list(self) -> None:
        use = Use(self._mode, self._style, max(2, self._players))
        suited = (Listing(name, booklet.shipped_track(name), use, m) for name, m in shipped_for(use))
        self._shipped = [listing for listing in suited if self._is_wanted(listing.track)]
        self._own = []
        self.reading.start(self._read_own(use), at_once_s=_FIRST_LOOK_S)

    def _read_own(self, use: Use) -> Iterator[None]:
        for path, track in booklet.own_tracks():
            if self._is_wanted(track) and not track_problems(track, use, try_shots=False):
                self._own.append(Listing(str(path), track, use))
            yield

    def _show(self) -> None:
        """However many of one's own there are, the game's own stay one row from the top."""
        newest, rest = self._own[:ACROSS], self._own[ACROSS:]
        mine = Message("My newest, with more at the very end") if rest else Message("Mine")
        rows = self._section("my-tracks", mine, newest)
        for difficulty, title in DIFFICULTY_TITLES.items():
            self._headings[difficulty] = len(rows)
            self._jumps[difficulty].setEnabled(bool(listings := self._shipped_in(difficulty)))
            rows += self._section(difficulty, title, listings)
        rows += self._section("mirror", _UNEVEN, self._shipped_in("uneven"))
        rows += self._section("my-tracks", Message("More of mine"), rest)
        self.tracks.show_rows(rows or [self._heading("editor", _NONE)])

    def _shipped_in(self, section: Section) -> list[Listing]:
        return [one for one in self._shipped if one.measure and one.measure.section == section]

    def _section(self, emblem: str, title: Message, listings: Sequence[Listing]) -> list[Row]:
        return [self._heading(emblem, title), *shelves(listings, self._card)] if listings else []

    def _heading(self, emblem: str, title: Message) -> Row:
        def heading() -> QWidget:
            return panel(
                row(Picture(picture(emblem), 40), Line(self._tr(title), "heading"), STRETCH), "clear"
            )

        return Row(title, _HEADING_HEIGHT, heading)

    def _card(self, listing: Listing) -> QWidget:
        change = Button(
            self._tr("Change a copy"), partial(self._change, listing.track), picture("editor"), "bare"
        )
        pick, is_shipped = partial(self._pick, listing), listing.measure is not None
        card = TrackCard(
            self._tr, listing.track, Message("Measuring…"), pick, [change], is_shipped=is_shipped
        )
        self.measuring.add(card, self._fill_in(card, listing))
        return card

    def _fill_in(self, card: TrackCard, listing: Listing) -> Iterator[None]:
        track, shipped_as = listing.track, listing.option if listing.measure else ""
        measure = listing.measure or (yield from measured(track, listing.use))
        card.about.say(self._tr(self._facts(listing, measure)))
        marks = None
        if self._mode == "solo" and min(measure.shares):
            use = Use("solo", measure.style, 1, self._strict)
            marks = marks_for((yield from share_of(track, use, 0, shipped_as)))
        card.show_medals((yield from case_of(track, self._played_on(track), shipped_as)), marks)

    def _facts(self, listing: Listing, measure: Measure) -> Message:
        shares = measure.shares
        if not min(shares):
            return Message("No flick scores")
        facts = [] if listing.measure else [level_of(measure)]  # the game's own stand under a heading
        if measure.style != listing.use.style:
            facts.append(STYLE_TITLES[measure.style])
        if len(shares) > 1:
            facts.append(so_many_lanes(len(shares)))
        if self._mode == "solo" and (stars := self._stars(listing.track, measure.style)):
            facts.append(counted("Best: {count} star", "Best: {count} stars", max(stars)))
        elif are_even(shares):
            facts.append(Message("{percentage} score", percentage=f"{min(shares):.0%}"))
        return separated(" · ", facts)

    def _played_on(self, track: Track) -> list[Record]:
        return self._records.get(track.plan.fingerprint, []) if self._records else []

    def _stars(self, track: Track, style: Style) -> list[int]:
        alike = {"style": style, "strict": self._strict}.items()
        return [record.score or 0 for record in self._played_on(track) if alike <= record.options.items()]

    def _pick(self, listing: Listing) -> None:
        style = (listing.measure or measures.of(listing.track, listing.use)).style
        self._shell.set_up(GAME_ID, {"track": listing.option, "mode": listing.use.mode, "style": style})

    def _change(self, track: Track | None) -> None:
        from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage
        from boardgames_gui.games.flick_maze.editor.page import EditorPage

        self._shell.turn_to(EditorPage(self._shell, MyTracksPage, copy_of=track, fresh=True))

    def _show_my_tracks(self) -> None:
        from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage

        self._shell.turn_to(MyTracksPage(self._shell))
