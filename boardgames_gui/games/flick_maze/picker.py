"""The booklet of tracks: pictures by mode and difficulty, with one's own among them."""

from collections.abc import Generator, Iterator
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QButtonGroup, QWidget

from boardgames_gui.core.records import read_records
from boardgames_gui.core.text import counted
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.analysis import HOPELESS, Difficulty, are_even, difficulty_of, survey
from boardgames_gui.games.flick_maze.cards import card, shelf_of
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.options import GAME_ID
from boardgames_gui.games.flick_maze.physics.shot import STYLES, Style
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.validator import MODES, REAL_TIME, Mode, Use, tasks_for, track_problems
from boardgames_gui.stage.fields import scrolling
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import STRETCH, Button, Line, Picture, clear, column, fill, row

_TABS = {"turns": "Take turns", "one-goal": "One goal", "two-goal": "Two goals", "indirect": "Indirect"}
_SECTIONS = {
    "easy": ("easy", "Easy"),
    "medium": ("medium", "Medium"),
    "hard": ("hard", "Hard"),
    "uneven": ("mirror", "Uneven: a short lane for the novice, and a long one for the expert"),
}


class Listing(NamedTuple):
    option: str  # its name, or its file
    track: Track
    style: Style
    shares: list[float]

    @property
    def section(self) -> str:
        level: Difficulty = difficulty_of(min(self.shares))
        return level if are_even(self.shares) else "uneven"


class PickerPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        last = shell.props.choices.setups.get(GAME_ID)
        given: dict[str, Any] = last.options if last else {}
        self._players = len(last.chairs) if last else 2
        self._mode: Mode = given["mode"] if given.get("mode") in MODES else "turns"
        self._style: Style = "launcher" if given.get("style") == "launcher" else "finger"
        self._strict = given.get("strict") is True
        self._records = [r for r in read_records()[0].played if r.game == GAME_ID and r.score is not None]
        self.measuring = Slices(self)
        self._busy = Line("", "notice")
        self._sections = column()
        modes = self._tabs({mode: _TABS.get(mode, "Solo") for mode in MODES}, "mode", self._mode)
        styles = self._tabs({style: style.title() for style in STYLES}, "style", self._style)
        self._first = modes[MODES.index(self._mode)]
        heading = row(
            Line("Pick a track", "title"),
            STRETCH,
            Button("My tracks", self._show_my_tracks, picture("my-tracks")),
            Button("Design one", partial(self._change, None), picture("editor")),
        )
        shelves = scrolling(column(self._sections, STRETCH))
        back = Button("Back", partial(shell.set_up, GAME_ID), "common/back")
        tabs = row(*modes, STRETCH, *styles, spacing=4)
        page = column(heading, tabs, shelves, row(back, self._busy, STRETCH), spacing=8)
        page.setStretch(2, 1)
        self.lay_out(page)
        self.measuring.start(self._measure())

    def arrive(self) -> None:
        self._first.setFocus()

    def leave(self) -> None:
        super().leave()
        self.measuring.stop()

    def _tabs(self, titles: dict[Any, str], what: str, chosen: str) -> list[QWidget]:
        group = QButtonGroup(self)
        for value, title in titles.items():
            tab = Button(title, partial(self._choose, what, value), picture(f"{what}-{value}"), "tab")
            tab.setCheckable(True)
            tab.setChecked(value == chosen)
            group.addButton(tab)
        return list(group.buttons())

    def _choose(self, what: str, value: Any) -> None:
        self._mode, self._style = (value, self._style) if what == "mode" else (self._mode, value)
        self.measuring.start(self._measure())

    def _measure(self) -> Iterator[None]:
        """One's own tracks are measured here, which may take a moment."""
        tracks = [(str(path), track) for path, track in booklet.own_tracks()]
        tracks += [(name, booklet.shipped_track(name)) for name in booklet.SHIPPED]
        listings = []
        self._busy.say("Measuring your tracks…")
        for option, track in tracks:
            listings += yield from self._listed(option, track)
        self._busy.say("")
        clear(self._sections)
        for section, (emblem, title) in _SECTIONS.items():
            if cards := [self._card(listing) for listing in listings if listing.section == section]:
                fill(self._sections, row(Picture(picture(emblem), 40), Line(title, "heading"), STRETCH))
                fill(self._sections, shelf_of(cards))

    def _listed(self, option: str, track: Track) -> Generator[None, None, list[Listing]]:
        """Nothing, unless it suits. A track that is too long for a finger is listed for the launcher."""
        for style in STYLES[STYLES.index(self._style) :]:
            use = Use(self._mode, style, max(2, self._players))
            if track_problems(track, use, try_shots=False):
                break
            shares = list(booklet.shipped_shares().get(option, {}).get(booklet.way_of(use), ()))
            for_racing = len(shares) > 1 and are_even(shares)
            for task in () if shares else tasks_for(track, use):
                shares.append((yield from survey(task).slices()).share)
            if min(shares) > (HOPELESS if style == "finger" and option in booklet.SHIPPED else 0):
                return [Listing(option, track, style, shares)] * (self._mode in REAL_TIME or not for_racing)
        return []

    def _card(self, listing: Listing) -> QWidget:
        track, shares = listing.track, listing.shares
        facts = ["Mine"] * (listing.option not in booklet.SHIPPED)
        facts += ["Launcher"] * (listing.style != self._style)
        facts += [counted(len(shares), "lane")] * (len(shares) > 1)
        alike = {"track": track.plan.fingerprint, "style": listing.style, "strict": self._strict}.items()
        stars = [record.score or 0 for record in self._records if alike <= record.options.items()]
        if self._mode == "solo" and stars:
            facts.append(f"Best: {counted(max(stars), 'star')}")
        elif are_even(shares):
            facts.append(f"{min(shares):.0%} score")
        options = {"track": listing.option, "mode": self._mode, "style": listing.style}
        change = Button("Change a copy", partial(self._change, track), picture("editor"), "bare")
        return card(track, " · ".join(facts), partial(self._shell.set_up, GAME_ID, options), [change])

    def _change(self, track: Track | None) -> None:
        from boardgames_gui.games.flick_maze.editor.page import EditorPage

        self._shell.turn_to(EditorPage(self._shell, copy_of=track))

    def _show_my_tracks(self) -> None:
        from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage

        self._shell.turn_to(MyTracksPage(self._shell))
