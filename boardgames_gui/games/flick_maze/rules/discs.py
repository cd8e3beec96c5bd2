"""Putting discs on the track and taking them off: flicks, and the goal discs of indirect play."""

from collections.abc import Sequence

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.ready import NOT_YET
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.physics import crowd
from boardgames_gui.games.flick_maze.physics.path import Leg, Path, leg_at, resting
from boardgames_gui.games.flick_maze.rules import aids, moves
from boardgames_gui.games.flick_maze.rules.moves import Event, Flick
from boardgames_gui.games.flick_maze.rules.state import State
from boardgames_gui.games.flick_maze.validator import GOAL_DISC_JOINT

BACK_AFTER_MS = 800  # time to see where it stopped, and to fetch it
_TOO_EARLY = Message("Too early! Wait for the flag.")
_CANNOT = {
    "finger": Message("The finger cannot flick like that."),
    "launcher": Message("The launcher cannot flick like that."),
}


def flick(state: State, seat: Seat, action: Flick, events: list[Event]) -> State:
    index, shot = _ready_disc(state, seat), action.shot
    if action.at_ms < state.go_ms:
        raise Refused(_TOO_EARLY)
    if shot != shot.allowed(state.variant.style):
        raise Refused(_CANNOT[state.variant.style])
    start = shot.start(state.launch(seat), state.variant.style, state.now_ms)
    if not state.is_free(start.point, state.now_ms):
        raise Refused(Message("Another disc is in the way. Start from another spot."))
    events.append(moves.Flicked(seat))
    return put_on(aids.noted(state, seat, action).with_player(seat, last=shot), index, start)


def move_back(state: State, seat: Seat, joint: int, events: list[Event]) -> State:
    index = state.goal_disc(seat)
    if index is None:
        raise Refused(Message("There is no white disc to move."))
    _ready_disc(state, seat)
    if joint not in joints_behind(state, seat, state.now_ms):
        raise Refused(Message("Let your white disc stop. Then pick a pale spot behind it."))
    events.append(moves.MovedBack(seat))
    state = settled(state.with_disc(index, path=()))
    return put_on(state, index, resting(state.joint(seat, joint), state.now_ms)[0])


def joints_behind(state: State, seat: Seat, ms: int) -> list[int]:
    """Where this seat's goal disc may be moved back to."""
    index = state.goal_disc(seat)
    if index is None or not state.discs[index].on_track or (leg := leg_at(state.discs[index].path, ms)).speed:
        return []
    lane, piece = state.lane(seat).pieces, state.course.enclosure_at(leg.point)
    passed = lane.index(piece) if piece in lane else len(lane)
    joints = {number: state.joint(seat, number) for number in range(passed)}
    return [n for n, at in joints.items() if abs(at - leg.point) > 1 and state.is_free(at, ms, but=index)]


def has_strayed(state: State, seat: Seat, stop: Leg) -> bool:
    """A goal disc may not stay off the track, in another lane, or on its own launch piece."""
    piece, own = state.course.enclosure_at(stop.point), state.lane(seat)
    in_a_lane = any(piece in lane.pieces for lane in state.track.plan.lanes)
    return stop.is_aloft or piece < 0 or piece == own.launch or (in_a_lane and piece not in own.pieces)


def take_off(state: State, index: int, for_ms: int = BACK_AFTER_MS) -> State:
    disc = state.discs[index]
    state = state.with_disc(
        index, path=tuple(leg for leg in disc.path if leg.ms <= state.now_ms), back_ms=state.now_ms + for_ms
    )
    return settled(state) if disc.path[-1].ms > state.now_ms else state  # something was going to hit it


def bring_back(state: State, index: int) -> State:
    disc = state.discs[index]
    state = state.with_disc(index, path=(), back_ms=None)
    if not disc.is_goal_disc:
        return state
    start = state.joint(disc.seat, GOAL_DISC_JOINT)
    for place in (start, state.joint(disc.seat, 0)):
        if state.is_free(place, state.now_ms):
            return put_on(state, index, resting(place, state.now_ms)[0])
    return state.with_disc(index, back_ms=state.now_ms + BACK_AFTER_MS)


def put_on(state: State, index: int, start: Leg) -> State:
    others = [i for i, disc in enumerate(state.discs) if disc.on_track]
    paths = crowd.join(state.course, [state.discs[i].path for i in others], start)
    return _with_paths(state, [*others, index], paths)


def settled(state: State) -> State:
    on = [i for i, disc in enumerate(state.discs) if disc.on_track]
    return _with_paths(state, on, crowd.settle(state.course, [state.discs[i].path for i in on], state.now_ms))


def _with_paths(state: State, indices: Sequence[int], paths: Sequence[Path]) -> State:
    new = dict(zip(indices, paths, strict=True))
    return replace(state, discs=tuple(replace(d, path=new.get(i, d.path)) for i, d in enumerate(state.discs)))


def _ready_disc(state: State, seat: Seat) -> int:
    if state.phase == "cheer":
        raise Refused(Message("Wait for the next round."))
    if state.phase == "lanes":
        raise Refused(NOT_YET)
    if state.phase == "countdown":
        raise Refused(_TOO_EARLY)
    if state.is_halted:
        raise Refused(Message("Stop! A disc fell off the table."))
    if not state.is_up(seat):
        raise Refused(Message("It is not your turn."))
    if (index := state.disc_in_hand(seat)) is None:
        raise Refused(Message("Wait until your disc is back."))
    return index
