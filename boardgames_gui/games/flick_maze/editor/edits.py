"""What can be done to a track's pieces. Each edit gives new pieces, and says which to select."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.editor.ways import (
    ENDINGS,
    ONE_WAY,
    as_met,
    beyond,
    follow,
    is_downstream,
    joins_by,
    leads_to_the_goal,
    onward,
    trail,
    usual_tip,
    way_through,
)
from boardgames_gui.games.flick_maze.track.model import End, Pieces, Plan, Track, plan_of
from boardgames_gui.games.flick_maze.track.pieces import FLIPPED, SHAPES, Kind, Piece, in_boxes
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
    return None if most is None else most - sum(piece.shape.part == part for piece in track.pieces)


def on_grid(point: complex) -> Pose:
    return Pose(east=round(point.real / GRID) * GRID, south=round(point.imag / GRID) * GRID)


def carrying(start: Pose, end: Pose) -> Pose:
    """The shift that takes whatever is at `start` to `end`."""
    return end.then(start.undone())


def put(pieces: Pieces, new: Iterable[Piece]) -> Edit:
    after = (*pieces, *new)
    plan = plan_of(after)
    tip = follow(plan, onward(plan, len(after) - 1)) if after else None
    return Edit(after, frozenset(range(len(pieces), len(after))), None if tip in plan.joints else tip)


def add(pieces: Pieces, kind: Kind, tip: End | None) -> Edit:
    """At the tip, which may be a joint; or where it cannot sensibly join, beside the rest. Raises Refused."""
    plan = plan_of(pieces)
    if tip in plan.joints and kind not in ENDINGS:
        assert tip
        return insert(pieces, kind, tip)
    ends = [end for end in (tip, usual_tip(plan), *plan.open_ends) if end and end not in plan.joints]
    exits = {lane.exits[-1] for lane in plan.lanes}
    if kind == "launch":
        ends = [end for end in ends if end not in exits]
    if not ends:
        return put(pieces, beside(pieces, (Piece(kind, Pose()),)))
    return put(pieces, [Piece.joined(kind, plan.openings[ends[0]], joins_by(plan, kind, ends[0]))])


def beside(pieces: Pieces, loose: Pieces) -> Pieces:
    """The loose pieces, moved to clear table below the rest."""
    if not pieces:
        return loose
    (first, last), own = plan_of(pieces).bounds, plan_of(loose).bounds[0]
    shift = on_grid(complex(first.real, last.imag + 2 * GRID) - own)
    return tuple(piece.moved(shift) for piece in loose)


def insert(pieces: Pieces, kind: Kind, joint: End) -> Edit:
    """The rest of the lane makes room. Raises Refused."""
    plan = plan_of(pieces)
    before, after = sorted((joint, plan.joints[joint]), key=lambda end: not is_downstream(plan, end))
    moved, at = _make_room(plan, after, before, SHAPES[kind].openings["out"])
    return Edit((*moved, Piece(kind, at)), frozenset([len(moved)]), End(len(moved), "out"))


def replace(pieces: Pieces, index: int, kind: Kind) -> Edit:
    """Left and right are the disc's. The rest follows, and every piece keeps its index. Raises Refused."""
    plan = plan_of(pieces)
    old, joined = pieces[index], [end for end in plan.joints if end.piece == index]
    if old.kind == "block" and joined:
        to = plan.joints[joined[0]]
        moved, new = pieces, Piece.joined(kind, plan.openings[to], joins_by(plan, kind, to))
    elif old.kind in ENDINGS:
        raise Refused(Message("Pick a piece between the launch piece and the goal."))
    else:
        entry, exit = way_through(plan, index)
        if set(joined) - {entry, exit}:
            raise Refused(Message("Both ways over this crossing are in use, so it must stay."))
        if kind not in ENDINGS:
            moved, at = _make_room(plan, entry, exit, SHAPES[kind].openings["out"])
            new = old if kind == as_met(plan, index) and kind not in ONE_WAY else Piece(kind, at)
        elif (entry if kind == "launch" else exit) in plan.joints:
            raise Refused(Message("That piece can only go at the end of a lane."))
        else:
            moved, new = (
                pieces,
                Piece.joined(kind, plan.openings[exit if kind == "launch" else entry].turned(4)),
            )
    after = (*moved[:index], new, *moved[index + 1 :])
    return Edit(after, frozenset([index]), _go_on_from(plan_of(after), onward(plan_of(after), index)))


def close_gap(pieces: Pieces, chosen: Chosen) -> Edit:
    """Deletes them, and brings the rest of each lane up to the gap, where that can be done."""
    plan, chosen = plan_of(pieces), set(chosen)
    cut = {end for end, other in plan.joints.items() if end.piece in chosen and other.piece not in chosen}
    for stretch in (plan.run([end.piece], cut) for end in sorted(cut)):
        ends = sorted((end for end in cut if end.piece in stretch), key=partial(is_downstream, plan))
        if len(ends) == 2 and plan.goal not in stretch and ends[1] in trail(plan, plan.joints[ends[0]]):
            with suppress(Refused):
                moved, _ = _make_room(plan, ends[0], ends[1], Pose())
                kept = [index for index in range(len(moved)) if index not in stretch]
                rest, before = tuple(moved[index] for index in kept), plan.joints[ends[0]]
                if chosen - stretch:
                    return close_gap(rest, [n for n, index in enumerate(kept) if index in chosen])
                tip = End(kept.index(before.piece), before.opening)
                return Edit(rest, tip=_go_on_from(plan_of(rest), tip))
    return delete(pieces, chosen)


def _go_on_from(plan: Plan, end: End) -> End:
    """After a change of mind, building goes on at the lane's open end, if it has one."""
    return end if (last := follow(plan, end)) in plan.joints else last


def _make_room(plan: Plan, entry: End, exit: End, span: Pose) -> tuple[Pieces, Pose]:
    """For something that spans so far, in place of all from `entry` to `exit`; and where it will start.

    The goal moves only if it ends the one lane that there is. Raises Refused.
    """
    start, finish = plan.openings[entry].turned(4), plan.openings[exit]
    goal_stays = leads_to_the_goal(plan, exit) and len(plan.lanes) != 1
    if exit in plan.joints and (goal_stays or entry not in plan.joints):
        at = finish.then(span.undone())
        return _take_along(plan, entry, exit, carrying(start, at)), at
    return _take_along(plan, exit, entry, carrying(finish, start.then(span))), start


def _take_along(plan: Plan, loose: End, fixed: End, shift: Pose) -> Pieces:
    """Moves what is joined to the `loose` end. Raises Refused."""
    if shift == Pose() or loose not in plan.joints:
        return plan.pieces
    own, behind = beyond(plan, loose), beyond(plan, fixed)
    if own & behind:
        raise Refused(Message("This is part of a loop, which would no longer close. Take a piece out first."))
    joined = plan.run([plan.joints[loose].piece], cut=(loose, fixed))
    if not joined & behind and not any(lane.launch in joined - own for lane in plan.lanes):
        return move(plan.pieces, joined, shift).pieces
    # A crossing stays with the other lane that uses it, and this one gets a straight instead.
    ways_out = (end for end, other in plan.joints.items() if end.piece in own and other.piece not in own)
    shared = {end.piece for end in ways_out if end != plan.joints[loose] and end.piece != plan.goal}
    mouths = [plan.openings[end].turned(4) for end in trail(plan, loose) if end.piece in shared]
    straights = (Piece.joined("straight", mouth, "out").moved(shift) for mouth in mouths)
    return (*move(plan.pieces, own - shared, shift).pieces, *straights)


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


def turn_round(pieces: Pieces, chosen: Chosen) -> Edit:
    """Each booster and ramp, where it lies. Raises Refused."""
    turning = {index for index in chosen if pieces[index].kind in ONE_WAY}
    if not turning:
        raise Refused(Message("Pick a booster or a ramp to turn round."))
    turned = (Piece(p.kind, p.opening("out").turned(4)) if i in turning else p for i, p in enumerate(pieces))
    return Edit(tuple(turned), frozenset(chosen))


def flip(pieces: Pieces, chosen: Chosen) -> Edit:
    """Left for right, where they join the rest. A lone piece takes its lane along. Raises Refused."""
    plan, kinds = plan_of(pieces), {pieces[index].kind for index in chosen}
    if not kinds.intersection(FLIPPED):
        if kinds.intersection(ONE_WAY):
            return turn_round(pieces, chosen)
        raise Refused(Message("Pick a bend, a turn, a bumper, a booster or a ramp to flip."))
    if len(chosen) == 1:
        (index,) = chosen
        with suppress(Refused):
            return replace(pieces, index, FLIPPED[as_met(plan, index)])
    ends = [end for end in plan.openings if end.piece in chosen]
    joined = [end for end in ends if end in plan.joints and plan.joints[end].piece not in chosen]
    hinge, *far = sorted(joined or ends, key=partial(is_downstream, plan))
    flipped = tuple(reflected(p, plan.openings[hinge]) if i in chosen else p for i, p in enumerate(pieces))
    if len(joined) == 2 and far[0] in trail(plan, plan.joints[hinge]):
        start = plan.openings[hinge].turned(4)
        with suppress(Refused):
            moved, at = _make_room(plan, hinge, far[0], start.undone().then(plan.openings[far[0]]).mirrored())
            shift = carrying(start, at)
            flipped = tuple(flipped[i].moved(shift) if i in chosen else p for i, p in enumerate(moved))
    return Edit(flipped, frozenset(chosen))


def paste(pieces: Pieces, loose: Pieces, tip: End | None) -> Edit:
    """At the tip if it is open, and if they fit there."""
    plan, own = plan_of(pieces), plan_of(loose)
    if tip and tip not in plan.joints and own.open_ends:
        backwards = any(piece.kind in ONE_WAY for piece in loose) and not is_downstream(plan, tip)
        first = min(own.open_ends, key=lambda end: is_downstream(own, end) != backwards)
        shift = carrying(own.openings[first].turned(4), plan.openings[tip])
        joined = [piece.moved(shift) for piece in loose]
        if all(plan.floor.under(piece) is None for piece in joined):
            return put(pieces, joined)
    return put(pieces, beside(pieces, loose))
