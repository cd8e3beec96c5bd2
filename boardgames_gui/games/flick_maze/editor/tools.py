"""Everything that the editor's actions and gestures do to the document."""

from collections.abc import Callable, Iterator
from functools import wraps
from random import Random
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QByteArray, QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.analysis import Difficulty
from boardgames_gui.games.flick_maze.editor import edits, helpers
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.edits import Edit
from boardgames_gui.games.flick_maze.editor.snapping import Carry, Landing
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.track.code import BadCode, code_of, track_from
from boardgames_gui.games.flick_maze.track.model import Lane, Track
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.games.flick_maze.track.pieces import SHAPES, Boxes, Kind, in_boxes
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.stage.slices import Slices

PIECES_TYPE = "application/x-flick-maze-pieces"
_MORE_BOXES: tuple[Boxes, ...] = ("one", "two", "unlimited")
_NOW_USES = {
    "two": Message("That needed more pieces, so the track now uses two boxes."),
    "unlimited": Message("That needed more pieces, so the track now uses unlimited boxes."),
}

P = ParamSpec("P")


def tool(use: Callable[Concatenate["Tools", P], None]) -> Callable[Concatenate["Tools", P], None]:
    """A tool that cannot be used just now says why."""

    @wraps(use)
    def guarded(tools: "Tools", /, *arguments: P.args, **named: P.kwargs) -> None:
        try:
            use(tools, *arguments, **named)
        except (Refused, BadCode) as refusal:
            tools.refused.emit(refusal.message)

    return guarded


class Tools(QObject):
    refused = Signal(object)  # a Message
    remarked = Signal(object)  # a Message
    code_pasted = Signal(str)

    def __init__(self, document: Document, random: Random) -> None:
        super().__init__(document)
        self._document, self._random = document, random
        self._surprise: Track | None = None
        self.searching = Slices(self)
        document.reshaped.connect(self.searching.stop)

    @property
    def _track(self) -> Track:
        return self._document.track

    @property
    def _chosen(self) -> frozenset[int]:
        if not self._document.selected:
            raise Refused(Message("Pick a piece on the table first."))
        return self._document.selected

    def take_from_box(self, kind: Kind) -> None:
        """Raises Refused."""
        part = SHAPES[kind].part
        if kind == "goal" and self._track.plan.goal is not None:
            raise Refused(Message("A track has only one goal. Drag it to move it."))
        if (left := edits.left_in_box(self._track, part)) is not None and left <= 0:
            raise Refused(
                Message("There is {none} left. Choose more boxes, below the pieces.", none=PARTS[part].no)
            )

    @tool
    def add(self, kind: Kind) -> None:
        self.take_from_box(kind)
        self._document.edit(edits.add(self._track.pieces, kind, self._document.tip))

    @tool
    def replace(self, index: int, kind: Kind) -> None:
        self._document.edit(edits.replace(self._track.pieces, index, kind))

    @tool
    def drop(self, landing: Landing) -> None:
        self._document.edit(landing.edit)

    @tool
    def nudge(self, east: int, south: int) -> None:
        """A step on the grid, and on to an open end that lies that way."""
        pieces, chosen, step = self._track.pieces, self._chosen, complex(east, south) * edits.GRID
        grip = pieces[min(chosen)].middle
        landing = Carry(pieces, chosen, grip).landing(grip + step)
        ahead = ((landing.edit.pieces[min(chosen)].middle - grip) / step).real > 0.1
        plain = edits.move(pieces, chosen, Pose(east=east * edits.GRID, south=south * edits.GRID))
        self._document.edit(landing.edit if ahead and landing.fits else plain)

    @tool
    def rotate(self, eighths: int = 1) -> None:
        """With nothing picked, the whole track."""
        if pieces := self._track.pieces:
            turned = edits.rotate(pieces, self._document.selected or range(len(pieces)), eighths)
            self._document.edit(turned._replace(selected=self._document.selected))

    @tool
    def flip(self) -> None:
        self._document.edit(edits.flip(self._track.pieces, self._chosen))

    @tool
    def delete(self) -> None:
        """With nothing picked, the piece at the tip."""
        tip = self._document.tip
        chosen = {tip.piece} if tip and not self._document.selected else self._chosen
        self._document.edit(edits.delete(self._track.pieces, chosen))

    @tool
    def select_run(self) -> None:
        self._document.select(self._track.plan.run(self._chosen))

    def select_all(self) -> None:
        self._document.select(range(len(self._track.pieces)))

    def select_nothing(self) -> None:
        self._document.select(())

    def select_next(self, step: int, adding: bool = False) -> None:
        """Along each lane in turn, and then the pieces that are in none."""
        plan, selected = self._track.plan, self._document.selected
        order = list(
            dict.fromkeys([*(i for lane in plan.lanes for i in lane.pieces), *range(len(plan.pieces))])
        )
        places = [place for place, index in enumerate(order) if index in selected]
        if order:
            start = max(places, default=-1) if step > 0 else min(places, default=0)
            self._document.select({order[(start + step) % len(order)]}.union(selected if adding else ()))

    def move_tip(self, step: int) -> None:
        """To another open end."""
        if ends := self._track.plan.open_ends:
            tip = self._document.tip
            place = ends.index(tip) + step if tip in ends else 0
            self._document.select((), tip=ends[place % len(ends)])

    @tool
    def copy(self) -> None:
        self._put_on_the_clipboard()
        self.remarked.emit(Message("Copied."))

    @tool
    def cut(self) -> None:
        self._put_on_the_clipboard()
        self.delete()

    def _put_on_the_clipboard(self) -> None:
        pieces = tuple(self._track.pieces[index] for index in sorted(self._chosen))
        copied = QMimeData()
        copied.setData(PIECES_TYPE, QByteArray(code_of(Track(pieces=pieces)).encode()))
        QGuiApplication.clipboard().setMimeData(copied)

    @tool
    def paste(self) -> None:
        """Pieces that were copied; or a friend's code, which opens as a track of its own."""
        copied = QGuiApplication.clipboard().mimeData()
        if copied and copied.hasFormat(PIECES_TYPE):
            loose = track_from(bytes(copied.data(PIECES_TYPE).data()).decode(errors="replace")).pieces
            self._document.edit(edits.paste(self._track.pieces, loose, self._document.tip))
        elif copied and copied.text():
            self.code_pasted.emit(copied.text())
        else:
            raise Refused(Message("Copy some pieces first, or a friend’s code."))

    @tool
    def finish_lane(self) -> None:
        lane = self._lane([lane for lane in self._track.plan.lanes if not lane.arrives])
        if not lane:
            if all(map(self._track.plan.is_whole, self._track.plan.lanes)):
                raise Refused(Message("Add a launch piece to start a new lane."))
            raise Refused(Message("No lane has an open end."))
        self._search(helpers.finish_lane(self._track, lane), self._document.edit)

    @tool
    def mirror_lane(self) -> None:
        lane = self._lane([lane for lane in self._track.plan.lanes if self._track.plan.is_whole(lane)])
        if not lane:
            raise Refused(Message("Build a lane all the way to the goal first."))
        edit, before = helpers.mirror_lane(self._track, lane), self._track.boxes
        parts = [piece.shape.part for piece in edit.pieces]
        boxes = next(
            boxes
            for boxes in _MORE_BOXES[_MORE_BOXES.index(before) :]
            if all(parts.count(part) <= (in_boxes(part, boxes) or len(parts)) for part in set(parts))
        )
        self._document.edit(edit, boxes=boxes)
        if boxes != before:
            self.remarked.emit(_NOW_USES[boxes])

    def surprise(self, difficulty: Difficulty, style: Style) -> None:
        def begin(edit: Edit) -> None:
            self._document.start_another(edit)
            self._surprise = self._track

        self._search(helpers.surprise(difficulty, style, self._random), begin)

    @property
    def shows_a_surprise(self) -> bool:
        """Nobody has worked on it, so another may take its place unasked."""
        return self._track == self._surprise

    def _lane(self, lanes: list[Lane]) -> Lane | None:
        """The one with something picked in it, or else the newest."""
        return max(
            lanes[::-1], key=lambda lane: len(self._document.selected.intersection(lane.pieces)), default=None
        )

    def _search(self, search: helpers.Search, use: Callable[[Edit], None]) -> None:
        def steps() -> Iterator[None]:
            try:
                use((yield from search))
            except Refused as refusal:
                self.refused.emit(refusal.message)

        self.remarked.emit(Message("Looking…"))
        self.searching.start(steps())
