"""Tracks as cards with pictures, for the picker and for My tracks."""

from collections import deque
from collections.abc import Callable, Generator, Hashable, Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QPixmapCache
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget
from shiboken6 import isValid

from boardgames_gui.core.records import Record
from boardgames_gui.core.sentences import Message, Translator, authored, counted, sentences, separated
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze import measures
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.honours import Case, by_shape, designer_of
from boardgames_gui.games.flick_maze.measures import Measure
from boardgames_gui.games.flick_maze.medals import MEDAL_TITLES, MEDALS, Marks, medal_picture
from boardgames_gui.games.flick_maze.options import GAME_ID
from boardgames_gui.games.flick_maze.sketch import paint_on_a_mat
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS
from boardgames_gui.games.flick_maze.validator import Mode, Use
from boardgames_gui.games.flick_maze.words import DIFFICULTY_TITLES
from boardgames_gui.stage import theme
from boardgames_gui.stage.long_list import Row, rows_of
from boardgames_gui.stage.page import Shell
from boardgames_gui.stage.players import likely_players
from boardgames_gui.stage.slices import Slices
from boardgames_gui.stage.widgets import (
    STRETCH,
    Line,
    Part,
    Picture,
    Tile,
    column,
    named,
    row,
    set_role,
    set_tip,
)
from boardgames_gui.stage.zoom import zoomed

T = TypeVar("T", bound=Hashable)

ACROSS = 4
_HEIGHT, _HEIGHT_WITH_A_FIELD = 250, 330
_MEDAL = 30
_DONE = object()
_MAT_HEIGHT = 280  # in the units that a mat is drawn in


class TrackPicture(QWidget):
    def __init__(self, track: Track) -> None:
        super().__init__()
        self._track = track
        zoomed(self.setMinimumHeight, 110)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, drawn = self.devicePixelRatioF(), QPixmap()
        key = f"track {self._track.pieces} {self._track.theme} {self.size().toTuple()} {ratio}"
        if not QPixmapCache.find(key, drawn):
            drawn = QPixmap(self.size() * ratio)
            drawn.setDevicePixelRatio(ratio)
            drawn.fill(theme.tint(theme.NIGHT, 0))
            with QPainter(drawn) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                scale = self.height() / _MAT_HEIGHT
                painter.scale(scale, scale)
                paint_on_a_mat(painter, QRectF(0, 0, self.width() / scale, _MAT_HEIGHT), self._track)
            QPixmapCache.insert(key, drawn)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, drawn)


class TrackCard(QFrame):
    def __init__(
        self,
        tr: Translator,
        track: Track,
        about: Message,
        pressed: Callable[[], object],
        tools: Sequence[QWidget],
        name: QWidget | None = None,
        is_shipped: bool = False,
    ) -> None:
        """`name` is a field to show in place of the title. With one, the tools have a row to themselves."""
        super().__init__()
        set_role(self, "panel")
        self._tr = tr
        self.about = Line(tr(about), "quiet")
        self.byline = Line(tr(byline) if (byline := _byline(track, is_shipped)) else "", "quiet")
        set_tip(self.byline, self.byline.full_text)
        self.medals = {medal: Picture(None, _MEDAL) for medal in MEDALS}
        face = column(TrackPicture(track), margin=8, spacing=2)
        tile = Tile(tr(track.label), face, pressed, "cover")
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        emblem = "to-beat" if track.to_beat else "extras" if is_shipped and track.has_extras else None
        credits = row(*([Picture(picture(emblem), 20)] if emblem else []), self.byline, spacing=4)
        credits.setStretch(credits.count() - 1, 1)
        if name:
            first, *others = tools
            lines = [row(name), credits, self._stretched(self.about, *self.medals.values())]
            foot = column(*lines, row(first, STRETCH, *others, spacing=0), spacing=3)
        else:
            face.addLayout(self._stretched(Line(tr(track.label), "strong"), *self.medals.values()))
            foot = self._stretched(column(credits, self.about, spacing=0), *tools)
        zoomed(foot.setContentsMargins, 8 if name else 12, 4 if name else 0, 6, 6)
        self.setLayout(column(tile, foot, spacing=0))
        for place in self.medals.values():
            place.hide()

    def show_medals(self, case: Case, marks: Marks | None = None) -> None:
        """With `marks`, those that are still to be won have their empty places."""
        for medal, place in self.medals.items():
            award = case.get(medal)
            place.show_picture(award.picture if award else medal_picture(None))
            words = [award.words if award else Message("{medal}: not yet won.", medal=MEDAL_TITLES[medal])]
            if marks:
                words.append(counted("It takes {count} star.", "It takes {count} stars.", marks.of(medal)))
            set_tip(named(place, text := self._tr(sentences(*words))), text)
            place.setVisible(bool(case or marks))

    @staticmethod
    def _stretched(first: Part, *others: Part) -> QBoxLayout:
        line = row(first, *others, spacing=0)
        line.setStretch(0, 1)
        zoomed(line.addStrut, _MEDAL)  # so that cards with medals and without line up
        return line


def _byline(track: Track, is_shipped: bool) -> Message | None:
    if is_shipped:
        parts = dict.fromkeys(piece.shape.part for piece in track.pieces if piece.kind in EXTRAS)
        return separated(", ", [PARTS[part].alone for part in parts]) if parts else None
    if track.to_beat:
        return counted(
            "Beat {name}: {count} star", "Beat {name}: {count} stars", track.to_beat, name=designer_of(track)
        )
    return Message("By {name}", name=authored(author)) if (author := one_line(track.author)) else None


class CardWork(Slices):
    """Measures for each card in turn, and passes over those that have been scrolled away."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._waiting: deque[tuple[TrackCard, Iterator[None]]] = deque()

    def add(self, card: TrackCard, steps: Iterator[None]) -> None:
        """What is known already takes no step, and is shown at once."""
        for _ in steps:
            self._waiting.append((card, steps))
            if not self.busy:
                self.start(self._go_through())
            return

    def _go_through(self) -> Iterator[None]:
        while self._waiting:
            card, steps = self._waiting[0]
            if not isValid(card) or next(steps, _DONE) is _DONE:
                self._waiting.popleft()
            yield


def measured(track: Track, use: Use) -> Generator[None, None, Measure]:
    if not measures.known(track, use):
        yield from measures.take(track, use)
    return measures.of(track, use)


def level_of(measure: Measure) -> Message:
    return Message("Uneven") if measure.section == "uneven" else DIFFICULTY_TITLES[measure.section]


def solo_records(shell: Shell) -> dict[object, list[Record]]:
    """Of whoever is about to play, by their tracks' fingerprints."""
    played = (record for record in shell.props.records.read().played if record.game == GAME_ID)
    return by_shape(shell.props.people.read().records_of(likely_players(shell, GAME_ID), played))


def mode_to_play(shell: Shell, track: Track) -> Mode | None:
    """A race, if it has a lane for everyone who is about to play."""
    people = sum(not chair.bot for chair in likely_players(shell, GAME_ID))
    return "one-goal" if len(track.plan.lanes) >= max(2, people) else None


def shelves(things: Sequence[T], card: Callable[[T], QWidget], with_a_field: bool = False) -> list[Row]:
    return list(rows_of(things, ACROSS, _HEIGHT_WITH_A_FIELD if with_a_field else _HEIGHT, card))
