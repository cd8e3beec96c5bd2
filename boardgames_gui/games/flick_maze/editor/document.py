"""The track that is being edited, with what is selected in it and its history."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, get_args

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.editor import ways
from boardgames_gui.games.flick_maze.editor.edits import Edit
from boardgames_gui.games.flick_maze.editor.links import Link, links_of, spread
from boardgames_gui.games.flick_maze.track.model import MAX_PIECES, End, Track
from boardgames_gui.games.flick_maze.track.pieces import Boxes, Piece, in_boxes
from boardgames_gui.games.flick_maze.track.pose import FARTHEST, Pose
from boardgames_gui.stage.work import Origin

FRESH = Track(pieces=(Piece("launch", Pose()),))


class Snapshot(NamedTuple):
    track: Track
    origin: Origin[Track]  # one for each track, so that Undo can go back from a new one to the last
    selected: frozenset[int] = frozenset()
    tip: End | None = None
    unlinked: bool = False  # lanes that are alike are changed one at a time


Steps = tuple[list[tuple[Snapshot, Snapshot]], int]  # before and after each change, and how many are done


class Change(QUndoCommand):
    """Tracks are immutable and share their pieces, so keeping one before and one after costs little."""

    def __init__(self, document: "Document", after: Snapshot, typed_in: str | None = None) -> None:
        """`typed_in` is the field of the track, if this is a letter typed there."""
        super().__init__()
        self._document, self.before, self.after, self._typed_in = document, document.now, after, typed_in

    def redo(self) -> None:
        self._document.show(self.after)

    def undo(self) -> None:
        self._document.show(self.before)

    def id(self) -> int:
        return 1 if self._typed_in else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        """The letters of one title are one step."""
        if not isinstance(other, Change) or other._typed_in != self._typed_in:
            return False
        self.after = other.after
        return True


def is_fresh(track: Track) -> bool:
    """Nothing has been built yet, so there is nothing to complain of."""
    return track.pieces == FRESH.pieces


def _enough_boxes(track: Track) -> Boxes:
    """As many as it has, or more."""
    used, choices = Counter(piece.shape.part for piece in track.pieces), get_args(Boxes)
    enough: Boxes = next(
        boxes
        for boxes in choices[choices.index(track.boxes) :]
        if all(count <= (in_boxes(part, boxes) or count) for part, count in used.items())
    )
    return enough


class Document(QObject):
    changed = Signal()  # the track, the selection or the tip
    reshaped = Signal()  # its pieces
    opened = Signal()  # another track altogether

    def __init__(self, owner: QObject | None = None) -> None:
        super().__init__(owner)
        self.history = QUndoStack(self)
        self.now = Snapshot(FRESH, Origin(FRESH))
        self.signature = ""  # for new tracks: the last author that was typed here, and never a friend's

    @property
    def track(self) -> Track:
        return self.now.track

    @property
    def selected(self) -> frozenset[int]:
        return self.now.selected

    @property
    def tip(self) -> End | None:
        """Where the next piece goes: an open end, or a joint that will make room."""
        return self.now.tip or ways.usual_tip(self.track.plan)

    @property
    def links(self) -> tuple[Link, ...]:
        return () if self.now.unlinked else self.lanes_alike

    @property
    def lanes_alike(self) -> tuple[Link, ...]:
        return links_of(self.track.pieces)

    def set_linked(self, linked: bool) -> None:
        self.show(self.now._replace(unlinked=not linked))

    def outcome(self, edit: Edit) -> Edit:
        """With what it does to linked lanes."""
        return spread(self.track.pieces, edit, self.links) if self.links else edit

    @property
    def is_unsaved(self) -> bool:
        return self.track != self.now.origin.kept

    @property
    def path(self) -> Path | None:
        return self.now.origin.path

    def open(self, track: Track, origin: Origin[Track] | None = None) -> None:
        self.history.clear()
        self.show(Snapshot(track, origin or Origin(track)))

    def start_another(self, edit: Edit) -> None:
        """A new track, with no title and no file, so that saving it can never replace this one."""
        track = Track(author=self.signature, pieces=edit.pieces, theme=self.track.theme)
        self.history.push(Change(self, Snapshot(track, Origin(replace(track, pieces=FRESH.pieces)))))

    @property
    def steps(self) -> Steps:
        changes = [self.history.command(index) for index in range(self.history.count())]
        return [(c.before, c.after) for c in changes if isinstance(c, Change)], self.history.index()

    def retrace(self, steps: Steps) -> None:
        """Take up the history of an earlier document."""
        changes, index = steps
        for before, after in changes:
            self.now = before
            self.history.push(Change(self, after))
        self.history.setIndex(index)

    def edit(self, edit: Edit, alone: bool = False, more_boxes: bool = False) -> None:
        """Linked lanes change too, unless `alone`, and take more boxes if they must. Raises Refused."""
        if not alone and (outcome := self.outcome(edit)).pieces != edit.pieces:
            edit, more_boxes = outcome, True
        if len(edit.pieces) > MAX_PIECES:
            raise Refused(Message("A track can have at most {most} pieces.", most=MAX_PIECES))
        if any(max(map(abs, piece.pose)) > FARTHEST for piece in edit.pieces):
            raise Refused(Message("That is too far away."))
        if self.path and len(edit.pieces) <= len(FRESH.pieces) < len(self.track.pieces):
            return self.start_another(edit)  # nothing is left of it
        track = replace(self.track, pieces=edit.pieces)
        if more_boxes:
            track = replace(track, boxes=_enough_boxes(track))
        if track.to_beat and track.plan.fingerprint != self.track.plan.fingerprint:
            track = replace(track, to_beat=0)  # it was scored on another shape
        self.change(Snapshot(track, self.now.origin, edit.selected, edit.tip, self.now.unlinked))

    def describe(self, field: str, value: str) -> None:
        self.signature = value if field == "author" else self.signature
        after = self.now._replace(track=replace(self.track, **{field: value}))
        self.change(after, typed_in=field if field in ("title", "author") else None)

    def change(self, after: Snapshot, typed_in: str | None = None) -> None:
        if after.track != self.track:
            self.history.push(Change(self, after, typed_in))

    def select(self, chosen: Iterable[int], tip: End | None = None) -> None:
        """With one piece selected, the tip is at its far end."""
        selected = frozenset(chosen)
        if len(selected) == 1 and not tip:
            tip = ways.onward(self.track.plan, *selected)
        self.show(self.now._replace(selected=selected, tip=tip))

    def show(self, snapshot: Snapshot) -> None:
        before, self.now = self.now, snapshot
        if before.track.pieces != snapshot.track.pieces:
            self.reshaped.emit()
        self.changed.emit()
        if before.origin is not snapshot.origin:
            self.opened.emit()
