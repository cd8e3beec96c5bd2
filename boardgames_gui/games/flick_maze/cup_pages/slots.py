"""The five places of the cup that is being made."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from boardgames_gui.core.sentences import Message, Translator, separated
from boardgames_gui.games.flick_maze.analysis import difficulty_of
from boardgames_gui.games.flick_maze.cards import TrackPicture
from boardgames_gui.games.flick_maze.cups.model import why_not_in_a_cup
from boardgames_gui.games.flick_maze.cups.staging import ALONE, suited
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.words import DIFFICULTY_TITLES
from boardgames_gui.stage.widgets import (
    STRETCH,
    Button,
    Line,
    Text,
    clear,
    column,
    fill,
    keep_its_place,
    row,
    set_role,
    set_tip,
)
from boardgames_gui.stage.zoom import zoomed

Change = Callable[[tuple[Track, ...]], object]


def share_of(track: Track) -> float:
    """Of flicks that score, in the style that suits it."""
    return 0 if why_not_in_a_cup(track) else suited(track, ALONE).share


def small_picture(track: Track) -> QWidget:
    small = TrackPicture(track)
    zoomed(small.setMinimumHeight, 50)
    return small


class Slot(QFrame):
    """Its buttons outlive its tracks, so that the keys stay where they are."""

    def __init__(
        self, tr: Translator, number: int, move: Callable[[int], object], remove: Callable[[], object]
    ):
        super().__init__()
        self._tr, self._number = tr, number
        self._face = column(spacing=0)
        self.earlier = Button(
            tr("Play track {number} earlier", number=number + 1), partial(move, -1), "common/west", "bare"
        )
        self.remove = Button(
            tr("Take out track {number}", number=number + 1), remove, picture("delete"), "bare"
        )
        self.later = Button(
            tr("Play track {number} later", number=number + 1), partial(move, 1), "common/east", "bare"
        )
        whole = column(
            self._face,
            row(self.earlier, STRETCH, self.remove, STRETCH, self.later, spacing=0),
            spacing=0,
            margin=6,
        )
        whole.setStretch(0, 1)
        self.setLayout(whole)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_tracks(self, tracks: Sequence[Track]) -> None:
        tr, number = self._tr, self._number
        is_filled = number < len(tracks)
        clear(self._face)
        set_role(self, "panel" if is_filled else "empty-seat")
        self.earlier.setVisible(is_filled and number > 0)
        self.remove.setVisible(is_filled)
        self.later.setVisible(number < len(tracks) - 1)
        if not is_filled:
            asking = Text(tr("Pick a track below") if number == len(tracks) else "", "quiet", centred=True)
            return fill(self._face, STRETCH, Text(str(number + 1), "heading", centred=True), asking, STRETCH)
        track = tracks[number]
        if share := share_of(track):
            how_often = Message("{percentage} score", percentage=f"{share:.0%}")
            about = Line(tr(separated(" · ", [DIFFICULTY_TITLES[difficulty_of(share)], how_often])), "quiet")
        else:
            about = Line(tr(why_not_in_a_cup(track) or Message("No flick scores")), "warning")
            set_tip(about, about.full_text)
        name = Line(tr("{number}. {track}", number=number + 1, track=track.label), "strong")
        fill(self._face, small_picture(track), name, about)


class Slots(QWidget):
    def __init__(self, tr: Translator, change: Change) -> None:
        super().__init__()
        self._change = change
        self._tracks: tuple[Track, ...] | None = None
        self.slots = [Slot(tr, n, partial(self._move, n), partial(self._remove, n)) for n in range(TRACKS)]
        self.setLayout(row(*self.slots, spacing=8))
        for slot in self.slots:
            for button in (slot.earlier, slot.remove, slot.later):
                keep_its_place(button)

    def show_tracks(self, tracks: tuple[Track, ...]) -> None:
        if tracks != self._tracks:
            self._tracks = tracks
            for slot in self.slots:
                slot.show_tracks(tracks)

    def _move(self, number: int, way: int) -> None:
        tracks = list(self._tracks or ())
        tracks.insert(number + way, tracks.pop(number))
        self._change(tuple(tracks))
        slot = self.slots[number + way]  # the keys go with the track
        onwards = slot.later if way > 0 else slot.earlier
        (onwards if onwards.isVisible() else slot.earlier if way > 0 else slot.later).setFocus()

    def _remove(self, number: int) -> None:
        self._change(tuple(track for place, track in enumerate(self._tracks or ()) if place != number))
