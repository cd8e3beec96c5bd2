"""The one validator: play, `check` and the editor all ask it what is wrong with a track."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from boardgames_gui.core.errors import located
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.flick_maze.analysis import Task, survey
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.track.model import Lane, Plan, Track
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.games.flick_maze.track.overlap import Floor
from boardgames_gui.games.flick_maze.track.pieces import Boxes, in_boxes
from boardgames_gui.games.flick_maze.track.shape import BoxPart

Mode = Literal["turns", "one-goal", "two-goal", "indirect", "solo"]
MODES: tuple[Mode, ...] = get_args(Mode)
REAL_TIME: tuple[Mode, ...] = ("one-goal", "two-goal", "indirect")
GOAL_DISC_JOINT = 1  # counting from 0, which is the launch piece's own
_CANNOT_SCORE = {
    "finger": Message("No shot was found that can score with the finger on this lane."),
    "launcher": Message("No shot was found that can score with the launcher on this lane."),
}
_CANNOT_PUSH = {
    "finger": Message("No shot was found that can push the goal disc in with the finger on this lane."),
    "launcher": Message("No shot was found that can push the goal disc in with the launcher on this lane."),
}


class Problem(NamedTuple):
    piece: int | None  # the one that causes it
    text: Message
    is_to_do: bool = False  # nothing is wrong, but there is more to build

    @property
    def with_its_place(self) -> Message:
        """For a list of what is wrong with a file."""
        return self.text if self.piece is None else located(f"pieces[{self.piece}]", self.text)


class Use(NamedTuple):
    """What a track is wanted for."""

    mode: Mode
    style: Style
    players: int
    strict: bool = False


def track_problems(track: Track, use: Use | None = None, try_shots: bool = True) -> list[Problem]:
    """Everything that is wrong with how it is built; or if nothing is, all that unfits it for `use`."""
    problems = list(_building_problems(track))
    if use and not problems:
        problems = list(_mode_problems(track.plan, use))
    if use and try_shots and not problems:
        no_shot = _CANNOT_PUSH if use.mode == "indirect" else _CANNOT_SCORE
        problems = [
            Problem(task.launch, no_shot[use.style])
            for task in tasks_for(track, use)
            if not survey(task).finish().best
        ]
    return problems


def tasks_for(track: Track, use: Use) -> list[Task]:
    """What each lane asks of its player."""
    plan = track.plan
    return [
        Task(
            track.pieces,
            lane.launch,
            use.style,
            use.strict,
            goal_disc_start(plan, lane) if use.mode == "indirect" else None,
        )
        for lane in plan.lanes
    ]


def goal_disc_start(plan: Plan, lane: Lane) -> complex:
    return plan.openings[lane.exits[GOAL_DISC_JOINT]].point


@lru_cache(maxsize=64)
def _building_problems(track: Track) -> tuple[Problem, ...]:
    return (*_overlaps(track), *_shortages(track), *_broken_lanes(track.plan))


def _overlaps(track: Track) -> Iterator[Problem]:
    floor = Floor()
    for index, piece in enumerate(track.pieces):
        if (other := floor.under(piece)) is not None:
            upper, lower = PARTS[piece.shape.part], PARTS[track.pieces[other].shape.part]
            yield Problem(
                index, Message("{piece} lies on {other}.", piece=upper.this_at_the_start, other=lower.a)
            )
        floor.lay(piece)


def _shortages(track: Track) -> Iterator[Problem]:
    used: Counter[BoxPart] = Counter()
    for index, piece in enumerate(track.pieces):
        part = piece.shape.part
        used[part] += 1
        if (most := in_boxes(part, track.boxes)) is not None and used[part] > most:
            yield Problem(index, _one_too_many(track.boxes, PARTS[part].so_many(most)))
        elif piece.kind == "goal" and used[part] > 1:
            yield Problem(index, Message("This is a second goal, but all lanes must end at the same one."))


def _one_too_many(boxes: Boxes, pieces: Message) -> Message:
    if boxes == "one":
        return Message("This is one too many: one box holds only {pieces}.", pieces=pieces)
    return Message("This is one too many: two boxes hold only {pieces}.", pieces=pieces)


def _broken_lanes(plan: Plan) -> Iterator[Problem]:
    if not plan.lanes:
        yield Problem(None, Message("The track needs a launch piece."), is_to_do=True)
    if plan.goal is None:
        yield Problem(None, Message("The track needs a goal."), is_to_do=True)
    for lane in plan.lanes:
        for index, leaves_by in lane.exits:
            if plan.pieces[index].kind == "ramp" and leaves_by == "in":
                yield Problem(index, Message("This ramp faces the wrong way, so no disc can get over it."))
        if not lane.arrives:
            stops = Message("The lane stops here, before it reaches the goal.")
            yield Problem(lane.exits[-1].piece, stops, is_to_do=True)
        elif (last := plan.pieces[lane.arrives.piece]).kind != "goal":
            wrong_end = Message(
                "The lane runs into {piece}, not the goal.", piece=PARTS[last.shape.part].this
            )
            yield Problem(lane.arrives.piece, wrong_end)


def _mode_problems(plan: Plan, use: Use) -> Iterator[Problem]:
    if use.mode in REAL_TIME and len(plan.lanes) < use.players:
        too_few = counted(
            "Playing all at once needs a lane each, and it has {count} lane for {players} players.",
            "Playing all at once needs a lane each, and it has {count} lanes for {players} players.",
            len(plan.lanes),
            players=use.players,
        )
        yield Problem(None, too_few)
    for lane in plan.lanes if use.mode == "indirect" else ():
        if len(lane.exits) < 3:
            yield Problem(
                lane.launch, Message("Indirect play needs two pieces or more between this and the goal.")
            )
