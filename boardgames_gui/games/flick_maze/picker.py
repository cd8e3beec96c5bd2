"""The booklet of tracks: pictures by mode and difficulty, with one's own before and after them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from PySide6.QtWidgets import QButtonGroup, QWidget
from shiboken6 import isValid

from boardgames_gui.core.sentences import Message, counted, separated
from boardgames_gui.games.flick_maze import booklet, measures
from boardgames_gui.games.flick_maze.analysis import are_even
from boardgames_gui.games.flick_maze.cards import ACROSS, TrackCard, shelves
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.measures import Measure, Section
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

_UNEVEN = Message("Uneven: a short lane for the novice, and a long one for the expert")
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
        played = shell.props.records.read().played
        solos = (record for record in played if record.game == GAME_ID and record.score is not None)
        self._records = shell.props.people.read().records_of(likely_players(shell, GAME_ID), solos)
        self._own: list[Listing] = []
        self._shipped: list[Listing] = []
        self._unmeasured: list[tuple[TrackCard, Listing]] = []
        self.reading, self.measuring = Slices(self), Slices(self)
        self.reading.worked.connect(self._show)
        self.tracks = LongList(tr("Tracks"))
        modes = self._tabs(
            "mode", {mode: SHORT_MODE_TITLES[mode] for mode in MODES}, self._mode, self._choose_mode
        )
        styles = self._tabs("style", STYLE_TITLES, self._style, self._choose_style)
        self._first = modes[MODES.index(self._mode)]
        heading = row(
            Line(tr("Pick a track"), "title"),
            STRETCH,
            Button(tr("My tracks"), self._show_my_tracks, picture("my-tracks")),
            Button(tr("Design one"), partial(self._change, None), picture("editor")),
        )
        back = Button(tr("Back"), self.go_back, "common/back")
        page = column(
            heading, row(*modes, STRETCH, *styles, spacing=4), self.tracks, row(back, STRETCH), spacing=8
        )
        page.setStretch(2, 1)
        self.lay_out(page)
        self._list()

    def arrive(self) -> None:
        self._first.setFocus()

    def come_back(self) -> None:
        self._list()

    def go_back(self) -> None:
        self._shell.back()

    def leave(self) -> None:
        super().leave()
        self.reading.stop()
        self.measuring.stop()

    def _tabs(
        self, emblems: str, titles: Mapping[T, Message], chosen: T, choose: Callable[[T], None]
    ) -> list[QWidget]:
        group = QButtonGroup(self)
        for value, title in titles.items():
            tab = Button(self._tr(title), partial(choose, value), picture(f"{emblems}-{value}"), "tab")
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

    def _list(self) -> None:
        use = Use(self._mode, self._style, max(2, self._players))
        self._shipped = [Listing(name, booklet.shipped_track(name), use, m) for name, m in shipped_for(use)]
        self._own = []
        self.reading.start(self._read_own(use), at_once_s=_FIRST_LOOK_S)

    def _read_own(self, use: Use) -> Iterator[None]:
        for path, track in booklet.own_tracks():
            if not track_problems(track, use, try_shots=False):
                self._own.append(Listing(str(path), track, use))
            yield

    def _show(self) -> None:
        """However many of one's own there are, the game's own stay one row from the top."""
        newest, rest = self._own[:ACROSS], self._own[ACROSS:]
        mine = Message("My newest, with more at the very end") if rest else Message("Mine")
        rows = self._section("my-tracks", mine, newest)
        for difficulty, title in DIFFICULTY_TITLES.items():
            rows += self._section(difficulty, title, self._shipped_in(difficulty))
        rows += self._section("mirror", _UNEVEN, self._shipped_in("uneven"))
        self.tracks.show_rows(rows + self._section("my-tracks", Message("More of mine"), rest))

    def _shipped_in(self, section: Section) -> list[Listing]:
        return [one for one in self._shipped if one.measure and one.measure.section == section]

    def _section(self, emblem: str, title: Message, listings: Sequence[Listing]) -> list[Row]:
        def heading() -> QWidget:
            return panel(
                row(Picture(picture(emblem), 40), Line(self._tr(title), "heading"), STRETCH), "clear"
            )

        return [Row(title, _HEADING_HEIGHT, heading), *shelves(listings, self._card)] if listings else []

    def _card(self, listing: Listing) -> QWidget:
        change = Button(
            self._tr("Change a copy"), partial(self._change, listing.track), picture("editor"), "bare"
        )
        card = TrackCard(
            self._tr, listing.track, Message("Measuring…"), partial(self._pick, listing), [change]
        )
        if measure := listing.measure or measures.known(listing.track, listing.use):
            card.about.say(self._tr(self._facts(listing, measure)))
        else:
            self._unmeasured.append((card, listing))
            if not self.measuring.busy:
                self.measuring.start(self._measure())
        return card

    def _measure(self) -> Iterator[None]:
        while self._unmeasured:
            card, listing = self._unmeasured.pop(0)
            for _ in measures.take(listing.track, listing.use):
                if not isValid(card):  # it has been scrolled away
                    break
                yield
            if isValid(card) and (measure := measures.known(listing.track, listing.use)):
                card.about.say(self._tr(self._facts(listing, measure)))

    def _facts(self, listing: Listing, measure: Measure) -> Message:
        shares, section = measure.shares, measure.section
        if not min(shares):
            return Message("No flick scores")
        facts = []
        if not listing.measure:  # the game's own stand under a heading that says so
            facts.append(Message("Uneven") if section == "uneven" else DIFFICULTY_TITLES[section])
        if measure.style != listing.use.style:
            facts.append(STYLE_TITLES[measure.style])
        if len(shares) > 1:
            facts.append(so_many_lanes(len(shares)))
        if self._mode == "solo" and (stars := self._stars(listing.track, measure.style)):
            facts.append(counted("Best: {count} star", "Best: {count} stars", max(stars)))
        elif are_even(shares):
            facts.append(Message("{percentage} score", percentage=f"{min(shares):.0%}"))
        return separated(" · ", facts)

    def _stars(self, track: Track, style: Style) -> list[int]:
        alike = {"track": track.plan.fingerprint, "style": style, "strict": self._strict}.items()
        return [record.score or 0 for record in self._records if alike <= record.options.items()]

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
