"""What can be done to a track's pieces. Each edit gives new pieces, and says which to select."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.track.model import End, Pieces, Plan, Track, plan_of
from boardgames_gui.games.flick_maze.track.pieces import FLIPPED, OPPOSITE, Kind, Piece, in_boxes
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import LENGTH, BoxPart

GRID = LENGTH // 4  # loose pieces lie on it, so that they can later be joined exactly

Chosen = Collection[int]


class Edit(NamedTuple):
    pieces: Pieces
    selected: frozenset[int] = frozenset()
    tip: End | None = None  # where the next piece will go, if the edit has a wish


def left_in_box(track: Track, part: BoxPart) -> int | None:
    """None is no limit."""
    most = in_boxes(part, track.boxes)
    return None if most is None else most - Counter(piece.shape.part for piece in track.pieces)[part]


def on_grid(point: complex) -> Pose:
    return Pose(east=round(point.real / GRID) * GRID, south=round(point.imag / GRID) * GRID)


def carrying(start: Pose, end: Pose) -> Pose:
    """The shift that takes whatever is at `start` to `end`."""
    return end.then(start.undone())


def is_downstream(plan: Plan, end: End) -> bool:
    """Whether a disc would leave the piece this way. Off any lane, that is whichever way it was laid."""
    for lane in plan.lanes:
        if end in lane.exits or plan.joints.get(end) in lane.exits:
            return end in lane.exits
    return end.opening == "out"


def onward(plan: Plan, index: int) -> End:
    """The end of a piece at which to go on building."""
    ends = [End(index, name) for name in plan.pieces[index].shape.openings]
    if plan.pieces[index].kind in ("crossing", "goal"):
        ends.sort(key=lambda end: End(index, OPPOSITE[end.opening]) not in plan.joints)
    return min(ends, key=lambda end: (end in plan.joints, not is_downstream(plan, end)))


def follow(plan: Plan, end: End) -> End:
    """Straight on through whatever is joined there, to an open end or the last piece."""
    for _ in range(2 * len(plan.pieces)):  # a ring of pieces has no last one
        entry = plan.joints.get(end)
        if not entry or plan.pieces[entry.piece].kind in ("goal", "block", "launch"):
            break
        end = End(entry.piece, OPPOSITE[entry.opening])
    return end


def usual_tip(plan: Plan) -> End | None:
    unfinished = [lane.exits[-1] for lane in plan.lanes if not lane.arrives]
    return next(iter(unfinished or plan.open_ends), None)


def put(pieces: Pieces, new: Iterable[Piece]) -> Edit:
    after = (*pieces, *new)
    plan = plan_of(after)
    tip = follow(plan, onward(plan, len(after) - 1)) if after else None
    return Edit(after, frozenset(range(len(pieces), len(after))), None if tip in plan.joints else tip)


def add(pieces: Pieces, kind: Kind, tip: End | None) -> Edit:
    """At the tip, which may be a joint; or where it cannot sensibly join, beside the rest. Raises Refused."""
    plan = plan_of(pieces)
    if tip in plan.joints and kind not in ("launch", "goal", "block"):
        assert tip
        return insert(pieces, kind, tip)
    ends = [end for end in (tip, usual_tip(plan), *plan.open_ends) if end and end not in plan.joints]
    exits = {lane.exits[-1] for lane in plan.lanes}
    if kind == "launch":
        ends = [end for end in ends if end not in exits]
    if not ends:
        return put(pieces, beside(pieces, (Piece(kind, Pose()),)))
    return put(pieces, [Piece.joined(kind, plan.openings[ends[0]])])


def beside(pieces: Pieces, loose: Pieces) -> Pieces:
    """The loose pieces, moved to clear table below the rest."""
    if not pieces:
        return loose
    (first, last), own = plan_of(pieces).bounds, plan_of(loose).bounds[0]
    shift = on_grid(complex(first.real, last.imag + 2 * GRID) - own)
    return tuple(piece.moved(shift) for piece in loose)


def insert(pieces: Pieces, kind: Kind, joint: End) -> Edit:
    """The shorter side makes room. Raises Refused."""
    plan = plan_of(pieces)
    ends = sorted((joint, plan.joints[joint]), key=lambda end: not is_downstream(plan, end))
    before, after = (plan.run([end.piece], cut=ends) for end in ends)
    if before == after:
        raise Refused(Message("This is part of a loop, which would no longer close. Take a piece out first."))
    if len(after) <= len(before) or plan.goal not in after or len(plan.lanes) == 1:
        new = Piece.joined(kind, plan.openings[ends[0]], "in")
        moving, shift = after, carrying(plan.openings[ends[0]], new.opening("out"))
    else:
        new = Piece.joined(kind, plan.openings[ends[1]], "out")
        moving, shift = before, carrying(plan.openings[ends[1]], new.opening("in"))
    return Edit((*move(pieces, moving, shift).pieces, new), frozenset([len(pieces)]), End(len(pieces), "out"))


def move(pieces: Pieces, chosen: Chosen, shift: Pose) -> Edit:
    moved = (piece.moved(shift) if index in chosen else piece for index, piece in enumerate(pieces))
    return Edit(tuple(moved), frozenset(chosen))


def delete(pieces: Pieces, chosen: Chosen) -> Edit:
    """The tip goes to the gap."""
    plan, kept = plan_of(pieces), [index for index in range(len(pieces)) if index not in chosen]
    cut = [end for end, other in plan.joints.items() if other.piece in chosen and end.piece not in chosen]
    tip = min(cut, key=lambda end: not is_downstream(plan, end), default=None)
    return Edit(tuple(pieces[index] for index in kept), tip=tip and End(kept.index(tip.piece), tip.opening))


def rotate(pieces: Pieces, chosen: Chosen, eighths: int) -> Edit:
    middle = sum(pieces[index].middle for index in chosen) / len(chosen)
    pivot = Pose(east=round(middle.real), south=round(middle.imag))
    return move(pieces, chosen, carrying(pivot, pivot.turned(eighths)))


def reflected(piece: Piece, axis: Pose) -> Piece:
    return Piece(FLIPPED.get(piece.kind, piece.kind), axis.then(axis.undone().then(piece.pose).mirrored()))


def flip(pieces: Pieces, chosen: Chosen) -> Edit:
    """Left for right, where they join the rest. A lone turn takes what follows it along. Raises Refused."""
    plan = plan_of(pieces)
    if not any(pieces[index].kind in FLIPPED for index in chosen):
        raise Refused(Message("Pick a turn to flip."))
    ends = [end for end in plan.openings if end.piece in chosen]
    joined = [end for end in ends if end in plan.joints and plan.joints[end].piece not in chosen]
    hinge = min(joined or ends, key=lambda end: is_downstream(plan, end))
    flipped = tuple(reflected(p, plan.openings[hinge]) if i in chosen else p for i, p in enumerate(pieces))
    if len(chosen) == 1 and len(joined) == 2:
        far = End(hinge.piece, OPPOSITE[hinge.opening])
        following = plan.run([plan.joints[far].piece], cut=joined)
        if plan.joints[hinge].piece not in following:
            shift = carrying(plan.openings[far], flipped[far.piece].opening(far.opening))
            flipped = move(flipped, following, shift).pieces
    return Edit(flipped, frozenset(chosen))


def paste(pieces: Pieces, loose: Pieces, tip: End | None) -> Edit:
    """At the tip if it is open, and if they fit there."""
    plan, own = plan_of(pieces), plan_of(loose)
    if tip and tip not in plan.joints and own.open_ends:
        first = min(own.open_ends, key=lambda end: is_downstream(own, end))
        shift = carrying(own.openings[first].turned(4), plan.openings[tip])
        joined = [piece.moved(shift) for piece in loose]
        if all(plan.floor.under(piece) is None for piece in joined):
            return put(pieces, joined)
    return put(pieces, beside(pieces, loose))
