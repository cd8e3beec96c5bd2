"""Which of two shots is the better, and whose ghost it becomes."""

from itertools import pairwise

from boardgames_gui.core.chairs import Chair, is_a_usual_name
from boardgames_gui.games.flick_maze.notebook import Ghost, Whose
from boardgames_gui.games.flick_maze.physics.path import Path
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.rules.state import State


def whose(state: State, chair: Chair) -> Whose:
    """A lane goes by how it lies to the goal, so moving the track or building it again keeps its ghost."""
    arrives, plan = state.lane(0).arrives, state.track.plan
    assert arrives
    start = plan.openings[arrives].undone().then(state.launch(0))
    lane = " ".join([plan.fingerprint, *map(str, start)])
    name = "" if chair.person or is_a_usual_name(chair.title) else chair.title
    return Whose(chair.person.id if chair.person else "", name, lane, state.variant.style)


def path_of(state: State, shot: Shot) -> Path:
    """From time 0, on the solo player's lane."""
    style = state.variant.style
    return tuple(slide(state.course, shot.allowed(style).start(state.launch(0), style)))


def ghost_from(state: State, chair: Chair, shot: Shot) -> Ghost | None:
    """None if that shot leaves its lane."""
    stop, lane, plan = path_of(state, shot)[-1], state.lane(0), state.track.plan
    piece, pieces = state.course.enclosure_at(stop.point), [*lane.pieces, plan.goal]
    if stop.is_aloft or piece not in pieces:
        return None
    joints = [plan.openings[end].point for end in lane.exits[pieces.index(piece) :]]
    off = sum(abs(far - near) for near, far in pairwise([stop.point, *joints, plan.ring]))
    return Ghost(whose(state, chair), shot, round(off, 1))
