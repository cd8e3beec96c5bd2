"""Lanes of one shape are linked: what is done to one is done to all. No file needs to say so."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from boardgames_gui.games.flick_maze.editor import ways
from boardgames_gui.games.flick_maze.editor.edits import Edit
from boardgames_gui.games.flick_maze.editor.symmetry import Side, is_clear, likeness, woven
from boardgames_gui.games.flick_maze.track.model import End, Pieces, Plan, plan_of
from boardgames_gui.games.flick_maze.track.pieces import OPPOSITE, Piece

_MOST_ARMS = 8  # the goal has four sides, so a table with more lanes than this is not a race

Indexes = tuple[int, ...]


class Arm(NamedTuple):
    """A lane, with any pieces of it that are cut off. The arms of a link list theirs in the same order."""

    side: Side
    pieces: Indexes


Link = tuple[Arm, ...]


@lru_cache(maxsize=16)
def links_of(pieces: Pieces) -> tuple[Link, ...]:
    plan = plan_of(pieces)
    waiting, found = _starts(plan), list[Link]()
    loose = set(range(len(pieces))).difference(_goal_and_blocks(plan), *(arm.pieces for arm in waiting))
    while 1 < len(waiting) <= _MOST_ARMS:
        first = waiting.pop(0)
        link = [first]
        for other in list(waiting):
            if side := _side_that_sees_it_alike(plan, link, other, loose):
                link.append(Arm(side, other.pieces))
                waiting.remove(other)
        if link[1:]:
            found.append(_with_what_is_cut_off(plan, link, loose))
    return tuple(found)


def twins(links: Sequence[Link], chosen: frozenset[int]) -> set[int]:
    """The pieces of other lanes that would change with these."""
    rows = (row for link in links for row in zip(*(arm.pieces for arm in link), strict=True))
    return {index for row in rows if chosen.intersection(row) for index in row} - chosen


def spread(pieces: Pieces, edit: Edit, links: Sequence[Link]) -> Edit:
    """The edit, if it changes one lane of a link, with the same change made to the rest."""
    plan, staying = plan_of(pieces), set(edit.pieces)
    gone = frozenset(index for index, piece in enumerate(pieces) if piece not in staying)
    new = staying.difference(pieces)
    takes_a_whole_lane = any(arm.pieces[1:] and gone.issuperset(arm.pieces) for link in links for arm in link)
    if plan.goal in gone or (takes_a_whole_lane and not new):
        return edit
    if not new:
        return _also_deleted(edit, {pieces[index] for index in twins(links, gone)})
    for link in links:
        touched = [arm for arm in link if gone.intersection(arm.pieces)]
        touched = touched or [arm for arm in link if _is_built_on(pieces, arm, edit, new)][:1]
        if len(touched) == 1:
            return _copied(plan, edit, link, touched[0], new)
    return edit


def _starts(plan: Plan) -> list[Arm]:
    """Each lane; or with no launch pieces, what has been built out from each side of the goal."""
    if plan.goal is None:
        return []
    arms = [
        Arm(
            Side.of(plan, lane.arrives.opening if lane.arrives and plan.is_whole(lane) else "in"),
            tuple(lane.pieces),
        )
        for lane in plan.lanes
    ]
    stubs = ((name, ways.trail(plan, End(plan.goal, name))) for name in OPPOSITE)
    return arms or [
        Arm(Side.of(plan, name), tuple(end.piece for end in ends)) for name, ends in stubs if ends
    ]


def _goal_and_blocks(plan: Plan) -> list[int]:
    at_the_goal = (other.piece for end, other in plan.joints.items() if end.piece == plan.goal)
    return [plan.goal or 0, *(index for index in at_the_goal if plan.pieces[index].kind == "block")]


def _side_that_sees_it_alike(plan: Plan, link: list[Arm], other: Arm, loose: set[int]) -> Side | None:
    """A straight lane looks alike both ways. Then the pieces that are cut off decide, or it is turned."""
    first = link[0]
    if len(first.pieces) != len(other.pieces):
        return None
    seen = first.side.sees(plan.pieces[index] for index in first.pieces)
    theirs = [_as_a_way(plan.pieces[index]) for index in other.pieces]
    sides = (first.side.turned(quarters, flip) for flip, quarters in product((False, True), range(4)))
    alike = [
        side
        for side in sides
        if all(side != arm.side for arm in link)
        and _as_a_way(side.lays(seen[:1])[0]) == theirs[0]
        and list(map(_as_a_way, side.lays(seen))) == theirs
    ]
    spare = [plan.pieces[index] for index in loose] if alike[1:] else []
    known = set(map(likeness, spare))

    def agreement(side: Side) -> int:
        return len(known.intersection(map(likeness, side.lays(first.side.sees(spare)))))

    return max(alike, key=agreement, default=None)


def _as_a_way(piece: Piece) -> object:
    """A lane is the same whether or not another crosses its straight."""
    return likeness(Piece("crossing", piece.pose) if piece.kind == "straight" else piece)


def _with_what_is_cut_off(plan: Plan, link: list[Arm], loose: set[int]) -> Link:
    """Takes them out of `loose`. Each run goes to the first arm if it is the nearest of its kind to that."""
    at = {likeness(plan.pieces[index]): index for index in loose}
    own = [list(arm.pieces) for arm in link]
    while loose:
        end = plan.pieces[own[0][-1]].middle
        for index in sorted(loose, key=lambda index: (abs(plan.pieces[index].middle - end), index)):
            seen = link[0].side.sees([plan.pieces[index]])
            row = [at.get(likeness(arm.side.lays(seen)[0]), -1) for arm in link]
            if loose.issuperset(row) and len(set(row)) == len(row):
                break
        else:
            break
        loose.difference_update(row)
        for indexes, twin in zip(own, row, strict=True):
            indexes.append(twin)
    return tuple(Arm(arm.side, tuple(indexes)) for arm, indexes in zip(link, own, strict=True))


def _is_built_on(pieces: Pieces, arm: Arm, edit: Edit, new: set[Piece]) -> bool:
    """Going over one of its crossings is not building on it."""
    after, own = plan_of(edit.pieces), {pieces[index] for index in arm.pieces}
    lanes = (lane for lane in after.lanes if edit.pieces[lane.launch] in own)
    return any(edit.pieces[index] in new for lane in lanes for index in lane.pieces) or any(
        edit.pieces[end.piece] in new and (old := edit.pieces[other.piece]) in own and old.kind != "crossing"
        for end, other in after.joints.items()
    )


def _also_deleted(edit: Edit, gone: set[Piece]) -> Edit:
    return _like(edit, tuple(piece for piece in edit.pieces if piece not in gone))


def _copied(plan: Plan, edit: Edit, link: Link, changed: Arm, new: set[Piece]) -> Edit:
    """If the copies would collide, their mirror images are tried."""
    others = [arm for arm in link if arm != changed]
    old = [[plan.pieces[index] for index in arm.pieces] for arm in others]
    after, own = plan_of(edit.pieces), new.union(plan.pieces[index] for index in changed.pieces)
    theirs = set[Piece]().union(*old)
    in_use = {
        edit.pieces[end.piece] for end, other in after.joints.items() if edit.pieces[other.piece] in own
    }
    kept = [piece for piece in edit.pieces if piece in own and (piece not in theirs or piece in in_use)]
    seen = changed.side.sees(kept)
    is_whole = any(after.is_whole(lane) and edit.pieces[lane.launch] in own for lane in after.lanes)
    flips = product((False, True) if is_whole else (False,), repeat=len(others))
    tries = (
        _laid_over(
            edit.pieces,
            theirs.difference(kept),
            old,
            [arm.side.turned(0, flip).lays(seen) for arm, flip in zip(others, each, strict=True)],
        )
        for each in flips
    )
    first = next(tries)
    return _like(edit, first if is_clear(first) else next(filter(is_clear, tries), first))


def _laid_over(pieces: Pieces, gone: set[Piece], old: list[list[Piece]], new: list[Pieces]) -> Pieces:
    """Each launch piece keeps its place in the list, and so each lane its number."""
    as_they_were = {likeness(piece): piece for piece in gone}
    copies = [[as_they_were.get(likeness(piece), piece) for piece in copy] for copy in new]
    places = {arm[0]: copy for arm, copy in zip(old, copies, strict=True) if arm[0] in gone}

    def in_order() -> Iterator[Piece]:
        for piece in pieces:
            yield from places.get(piece, ()) if piece in gone else [piece]
        for arm, copy in zip(old, copies, strict=True):
            yield from () if arm[0] in places else copy

    return woven(dict.fromkeys(in_order()))


def _like(edit: Edit, pieces: Pieces) -> Edit:
    """With the same pieces picked, and the same tip."""
    place = {piece: index for index, piece in enumerate(pieces)}
    selected = frozenset(place[piece] for index in edit.selected if (piece := edit.pieces[index]) in place)
    at_the_tip = place.get(edit.pieces[edit.tip.piece]) if edit.tip else None
    return Edit(
        pieces, selected, End(at_the_tip, edit.tip.opening) if edit.tip and at_the_tip is not None else None
    )
