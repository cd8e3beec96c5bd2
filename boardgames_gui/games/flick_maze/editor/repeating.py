"""Repeat round the goal: the same lane on two, three or four of its sides."""

from collections.abc import Generator, Iterator
from itertools import product
from typing import NamedTuple

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.editor.edits import Edit
from boardgames_gui.games.flick_maze.editor.symmetry import Side, is_clear, woven
from boardgames_gui.games.flick_maze.track.model import Lane, Pieces, Plan
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import LENGTH

MOST_ADDED = 3  # straights that may go between a lane and the goal, to give the copies room
# The sides that the copies take, in quarter turns from the lane's own, the best first.
_SIDES: dict[int, list[tuple[int, ...]]] = {
    2: [(2,), (1,), (3,)],
    3: [(1, 3), (1, 2), (2, 3)],
    4: [(1, 2, 3)],
}
COUNTS = tuple(_SIDES)


class Repeated(NamedTuple):
    edit: Edit
    mirrored: bool  # some copies are
    added: int  # straights, to each lane


def repeat_lane(plan: Plan, lane: Lane, count: int) -> Generator[None, None, Repeated]:
    """It must be whole. Any other lanes make way, and so do blocks on the goal. Raises Refused."""
    assert lane.arrives and plan.goal is not None
    side, goal = Side.of(plan, lane.arrives.opening), plan.pieces[plan.goal]
    own = side.sees(_own_pieces(plan, lane))
    making_way = plan.run([plan.goal]).union(*(other.pieces for other in plan.lanes))
    loose = [piece for index, piece in enumerate(plan.pieces) if index not in making_way]
    blocks = [plan.pieces[index] for index in sorted(making_way) if plan.pieces[index].kind == "block"]
    is_obstructed = False
    for added in range(MOST_ADDED + 1):
        seen = _lengthened(own, added)
        for copies in _arrangements(side, count):
            lanes = [piece for each in (side, *copies) for piece in each.lays(seen)]
            laid = woven([*lanes[: len(seen)], goal, *lanes[len(seen) :]])
            if is_clear(laid):
                kept = _blocks_to_keep(blocks, [side, *copies])
                if is_clear(pieces := (*laid, *kept, *loose)):
                    return Repeated(Edit(pieces), any(copy.mirrored for copy in copies), added)
                is_obstructed = True
            yield
        if is_obstructed:
            raise Refused(Message("Some loose pieces are in the way. Move them, or delete them."))
    raise Refused(
        Message(
            "{count} lanes like this would run into each other. Try fewer, or make it wind less.", count=count
        )
    )


def _own_pieces(plan: Plan, lane: Lane) -> Iterator[Piece]:
    """A crossing that was there for another lane is only a straight to this one."""
    others = {index for other in plan.lanes if other != lane for index in other.pieces}
    for end in {end.piece: end for end in lane.exits}.values():
        straight = Piece.joined("straight", plan.openings[end].turned(4), "out")
        yield straight if end.piece in others else plan.pieces[end.piece]


def _lengthened(seen: Pieces, straights: int) -> Pieces:
    added = (
        Piece("straight", Pose(LENGTH // 2 + LENGTH * far, heading=4)) for far in range(straights, 0, -1)
    )
    return (*(piece.moved(Pose(LENGTH * straights)) for piece in seen), *added)


def _arrangements(side: Side, count: int) -> Iterator[list[Side]]:
    """True copies come before mirror images."""
    for flips in sorted(product((False, True), repeat=count - 1), key=sum):
        for sides in _SIDES[count]:
            yield [side.turned(quarters, flip) for quarters, flip in zip(sides, flips, strict=True)]


def _blocks_to_keep(blocks: list[Piece], sides: list[Side]) -> list[Piece]:
    """Only those that are the same for every lane, so that the race is fair."""
    if len(sides) > 2 or sides[1].pose != sides[0].turned(2).pose:
        return []
    beside = {sides[0].turned(quarters).pose.then(Pose(LENGTH // 2)) for quarters in (1, 3)}
    kept = [block for block in blocks if block.pose in beside]
    return kept if len(kept) == len(beside) or sides[1].mirrored else []
