"""Which way a disc would go through the pieces, even where they do not make a lane yet."""

from boardgames_gui.games.flick_maze.track.model import End, Plan
from boardgames_gui.games.flick_maze.track.pieces import FLIPPED, OPPOSITE, Kind
from boardgames_gui.games.flick_maze.track.shape import Opening

ENDINGS: tuple[Kind, ...] = ("launch", "goal", "block")  # a lane goes through all the others
ONE_WAY: tuple[Kind, ...] = ("booster", "ramp")


def across(end: End) -> End:
    return End(end.piece, OPPOSITE[end.opening])


def trail(plan: Plan, end: End) -> list[End]:
    """Straight on from this end through whatever is joined there: the end by which each piece is left."""
    exits = [end]
    while (entry := plan.joints.get(exits[-1])) and plan.pieces[entry.piece].kind not in ENDINGS:
        exits.append(across(entry))
        if exits[-1] == end:  # a ring of pieces has no last one
            break
    return exits[1:]


def follow(plan: Plan, end: End) -> End:
    """To an open end, or to the last joint."""
    return [end, *trail(plan, end)][-1]


def beyond(plan: Plan, end: End) -> set[int]:
    """The pieces of the trail, and the one at which it stops."""
    last = plan.joints.get(follow(plan, end))
    return {passed.piece for passed in (*trail(plan, end), last) if passed}


def leads_to_the_goal(plan: Plan, end: End) -> bool:
    last = plan.joints.get(follow(plan, end))
    return last is not None and last.piece == plan.goal


def is_downstream(plan: Plan, end: End) -> bool:
    """Whether a disc would leave the piece this way: along a lane, to the goal, or else as it was laid."""
    for lane in plan.lanes:
        if end in lane.exits or plan.joints.get(end) in lane.exits:
            return end in lane.exits
    if end.piece == plan.goal or leads_to_the_goal(plan, across(end)):
        return False
    return leads_to_the_goal(plan, end) or end.opening in ("out", "right")


def way_through(plan: Plan, index: int) -> tuple[End, End]:
    """Where a disc goes into a piece, and where it comes out. Not for one of the `ENDINGS`."""
    sideways = any(End(index, name) in plan.joints for name in ("left", "right"))
    ahead = any(End(index, name) in plan.joints for name in ("in", "out"))
    end = End(index, "right" if sideways and not ahead else "out")
    return (across(end), end) if is_downstream(plan, end) else (end, across(end))


def as_met(plan: Plan, index: int) -> Kind:
    """A left turn that was laid from its far end is a right turn to the disc."""
    kind = plan.pieces[index].kind
    return FLIPPED[kind] if kind in FLIPPED and not is_downstream(plan, End(index, "out")) else kind


def joins_by(plan: Plan, kind: Kind, end: End) -> Opening | None:
    """Which of its openings a new piece puts to this end, where that matters."""
    return "out" if kind in ONE_WAY and not is_downstream(plan, end) else None


def onward(plan: Plan, index: int) -> End:
    """The end of a piece at which to go on building."""
    ends = [End(index, name) for name in plan.pieces[index].shape.openings]
    if plan.pieces[index].kind in ("crossing", "goal"):
        ends.sort(key=lambda end: across(end) not in plan.joints)
        if across(ends[0]) in plan.joints and ends[0] not in plan.joints:
            return ends[0]
    return min(ends, key=lambda end: (end in plan.joints, not is_downstream(plan, end)))


def usual_tip(plan: Plan) -> End | None:
    unfinished = [lane.exits[-1] for lane in plan.lanes if not lane.arrives]
    return next(iter(unfinished or plan.open_ends), None)
