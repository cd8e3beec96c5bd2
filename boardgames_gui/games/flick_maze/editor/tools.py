"""Everything that the editor's actions and gestures do to the document."""

from collections.abc import Callable, Generator, Iterator
from functools import wraps
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.flick_maze.analysis import Difficulty
from boardgames_gui.games.flick_maze.editor import edits, helpers
from boardgames_gui.games.flick_maze.editor.box import EXTRAS_BOX, NEEDS_AN_UPDATE
from boardgames_gui.games.flick_maze.editor.clipboard import copy_pieces, pasted
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.edits import Edit
from boardgames_gui.games.flick_maze.editor.repeating import Repeated, repeat_lane
from boardgames_gui.games.flick_maze.editor.snapping import Carry, Landing
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.track.code import BadCode
from boardgames_gui.games.flick_maze.track.model import Lane, Track
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.games.flick_maze.track.pieces import Kind
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.stage.slices import Slices

LINKED = Message("The lanes are linked, so they change together.")
_NOW_USES = {
    "two": Message("That needed more pieces, so the track now uses two boxes."),
    "unlimited": Message("That needed more pieces, so the track now uses unlimited boxes."),
}

P = ParamSpec("P")
T = TypeVar("T")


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

    @property
    def _doomed(self) -> frozenset[int]:
        """With nothing picked, the piece at the tip."""
        tip = self._document.tip
        return frozenset([tip.piece]) if tip and not self._document.selected else self._chosen

    def take_from_box(self, kind: Kind) -> None:
        """Raises Refused."""
        if kind == "goal" and self._track.plan.goal is not None:
            raise Refused(Message("A track has only one goal. Drag it to move it."))

    def check_stock(self, edit: Edit) -> None:
        """Of the piece that it picks. One that is replaced goes back in the box first. Raises Refused."""
        for part in {edit.pieces[index].shape.part for index in edit.selected}:
            left = edits.left_in_box(self._track, part)
            after = edits.left_in_box(Track(boxes=self._track.boxes, pieces=edit.pieces), part)
            if left is not None and after is not None and after < min(0, left):
                raise Refused(
                    Message("There is {none} left. Choose more boxes, below the pieces.", none=PARTS[part].no)
                )

    def _apply(self, edit: Edit, *remarks: Message, is_a_new_lane: bool = False) -> None:
        """And says whatever came of it that was not asked for. Raises Refused."""
        document, before = self._document, self._track
        linked, lanes = sum(map(len, document.links)), len(before.plan.lanes)
        document.edit(edit, alone=is_a_new_lane, more_boxes=is_a_new_lane)
        said, after = list(remarks), self._track
        if after.boxes != before.boxes and after.boxes in _NOW_USES:
            said.append(_NOW_USES[after.boxes])
        if sum(map(len, document.links)) < linked and len(after.plan.lanes) == lanes:
            said.append(Message("The lanes now differ, so they are no longer linked."))
        if after.has_extras and not before.has_extras:
            said.append(NEEDS_AN_UPDATE)
        if said:
            self.remarked.emit(sentences(*said))

    def _lay(self, edit: Edit, kind: Kind) -> None:
        self.check_stock(edit)
        self._apply(edit, *([EXTRAS_BOX[kind].does] if kind in EXTRAS_BOX else []))

    @tool
    def add(self, kind: Kind) -> None:
        self.take_from_box(kind)
        self._lay(edits.add(self._track.pieces, kind, self._document.tip), kind)

    @tool
    def replace(self, index: int, kind: Kind) -> None:
        self.take_from_box(kind)
        self._lay(edits.replace(self._track.pieces, index, kind), kind)

    @property
    def _replaceable(self) -> int:
        index, *more = self._doomed
        if more or self._track.pieces[index].kind in ("launch", "goal"):
            raise Refused(Message("Pick one piece of a lane to replace."))
        return index

    def can_replace(self) -> bool:
        """If not, it says why."""
        try:
            return self._replaceable >= 0
        except Refused as refusal:
            self.refused.emit(refusal.message)
            return False

    @tool
    def replace_picked(self, kind: Kind) -> None:
        self.replace(self._replaceable, kind)

    @tool
    def drop(self, landing: Landing) -> None:
        self.check_stock(landing.edit)
        self._apply(landing.edit)

    @tool
    def nudge(self, east: int, south: int) -> None:
        """A step on the grid, and on to an open end that lies that way."""
        pieces, chosen, step = self._track.pieces, self._chosen, complex(east, south) * edits.GRID
        grip = pieces[min(chosen)].middle
        landing = Carry(pieces, chosen, grip).landing(grip + step, gently=True)
        ahead = ((landing.edit.pieces[min(chosen)].middle - grip) / step).real > 0.1
        plain = edits.move(pieces, chosen, Pose(east=east * edits.GRID, south=south * edits.GRID))
        self._apply(landing.edit if ahead and landing.fits else plain)

    @tool
    def rotate(self, eighths: int = 1) -> None:
        """With nothing picked, the whole track."""
        if pieces := self._track.pieces:
            turned = edits.rotate(pieces, self._document.selected or range(len(pieces)), eighths)
            self._apply(turned._replace(selected=self._document.selected))

    @tool
    def flip(self) -> None:
        self._apply(edits.flip(self._track.pieces, self._chosen))

    @tool
    def turn_round(self) -> None:
        self._apply(edits.turn_round(self._track.pieces, self._chosen))

    @tool
    def delete(self) -> None:
        self._apply(edits.delete(self._track.pieces, self._doomed))

    @tool
    def close_gap(self) -> None:
        self._apply(edits.close_gap(self._track.pieces, self._doomed))

    @tool
    def toggle_link(self) -> None:
        document = self._document
        if not document.lanes_alike:
            raise Refused(Message("Only lanes of the same shape can be linked. Repeat one round the goal."))
        document.set_linked(not document.links)
        self.remarked.emit(LINKED if document.links else Message("Now each lane changes by itself."))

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
        copy_pieces(tuple(self._track.pieces[index] for index in sorted(self._chosen)))

    @tool
    def paste(self) -> None:
        """Pieces that were copied; or a friend's code, which opens as a track of its own."""
        if isinstance(copied := pasted(), str):
            self.code_pasted.emit(copied)
        else:
            self._apply(edits.paste(self._track.pieces, copied, self._document.tip))

    @tool
    def finish_lane(self) -> None:
        lane = self._lane([lane for lane in self._track.plan.lanes if not lane.arrives])
        if not lane:
            if all(map(self._track.plan.is_whole, self._track.plan.lanes)):
                raise Refused(Message("Add a launch piece to start a new lane."))
            raise Refused(Message("No lane has an open end."))
        self._search(helpers.finish_lane(self._track, lane), self._apply)

    @property
    def _whole_lane(self) -> Lane:
        plan = self._track.plan
        if lane := self._lane([lane for lane in plan.lanes if plan.is_whole(lane)]):
            return lane
        raise Refused(Message("Build a lane all the way to the goal first."))

    @tool
    def mirror_lane(self) -> None:
        self._apply(helpers.mirror_lane(self._track, self._whole_lane), is_a_new_lane=True)

    @tool
    def repeat_lane(self, count: int) -> None:
        plan, lane = self._track.plan, self._whole_lane
        link = next(
            (k for k in self._document.lanes_alike if any(lane.launch in arm.pieces for arm in k)), [lane]
        )
        if len(link) == len(plan.lanes):  # then it is all one which, and lane 1 should stay lane 1
            lane = plan.lanes[0]

        def use(repeated: Repeated) -> None:
            said = [LINKED]
            if repeated.added:
                said.append(
                    counted(
                        "Each got {count} more straight, to make room.",
                        "Each got {count} more straights, to make room.",
                        repeated.added,
                    )
                )
            if repeated.mirrored:
                said.append(Message("Some are mirror images, so that they fit."))
            if len(link) < len(plan.lanes):
                said.append(Message("The other lanes made way. Undo brings them back."))
            self._apply(repeated.edit, *said, is_a_new_lane=True)
            self._document.set_linked(True)

        self._search(repeat_lane(plan, lane, count), use)

    def surprise(self, difficulty: Difficulty, style: Style, extras: bool = False) -> None:
        def begin(edit: Edit) -> None:
            self._document.start_another(edit)
            self._surprise = self._track

        self._search(helpers.surprise(difficulty, style, self._random, extras), begin)

    @property
    def shows_a_surprise(self) -> bool:
        """Nobody has worked on it, so another may take its place unasked."""
        return self._track == self._surprise

    def _lane(self, lanes: list[Lane]) -> Lane | None:
        """The one with something picked in it, or else the newest."""
        return max(
            lanes[::-1], key=lambda lane: len(self._document.selected.intersection(lane.pieces)), default=None
        )

    def _search(self, search: Generator[None, None, T], use: Callable[[T], None]) -> None:
        def steps() -> Iterator[None]:
            try:
                use((yield from search))
            except Refused as refusal:
                self.refused.emit(refusal.message)

        self.remarked.emit(Message("Looking…"))
        self.searching.start(steps())
