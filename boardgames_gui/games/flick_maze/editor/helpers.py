"""Building that the editor does for you. Each search yields often, so that it can run in slices."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.analysis import FINE, HOPELESS, ROUGH, Difficulty, Task, survey
from boardgames_gui.games.flick_maze.editor import edits, ways
from boardgames_gui.games.flick_maze.editor.edits import Edit
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.track.model import End, Lane, Pieces, Plan, Track, plan_of
from boardgames_gui.games.flick_maze.track.overlap import Floor
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, IN_A_BOX, OPPOSITE, SHAPES, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import LENGTH, BoxPart

LONGEST_FINISH = 12  # pieces, which is all that one box has
NUDGE = 110  # how far a loose goal or lane may be moved to meet the other

_LINKS: tuple[Kind, ...] = ("straight", "left-90", "right-90", "left-45", "right-45")
_LINKS_IN_A_BOX: tuple[BoxPart, ...] = ("straight", "turn-45", "turn-90") * 4
_LENGTHS = {"easy": (2, 4), "medium": (4, 8), "hard": (5, 11)}

Search = Generator[None, None, Edit]


class Branch(NamedTuple):
    end: Pose
    pieces: Pieces


def finish_lane(track: Track, lane: Lane) -> Search:
    """The fewest pieces that reach the goal, found from both ends at once. Raises Refused."""
    plan, start = track.plan, track.plan.openings[lane.exits[-1]]
    if plan.goal is None:
        return (yield from _end_in_a_goal(track, start))
    ways_in = (ways.follow(plan, End(plan.goal, name)) for name in OPPOSITE)
    targets = [plan.openings[end] for end in ways_in if end not in plan.joints]
    if not targets:
        raise Refused(Message("Every side of the goal is taken. Take a block away first."))
    forward, backward = [[Branch(start, ())]], [[Branch(target, ()) for target in targets]]
    for length in range(1, LONGEST_FINISH + 1):
        growing = forward if length % 2 else backward
        growing.append((yield from _grown(track, growing[-1])))
        meeting = defaultdict(list)
        for branch in backward[-1]:
            meeting[branch.end.turned(4)].append(branch)
        for one in forward[-1]:
            for other in meeting.get(one.end, ()):
                if link := _checked(track, (*one.pieces, *other.pieces[::-1]), plan.floor):
                    return edits.put(track.pieces, link)
                yield
        if length == 8 and (edit := (yield from _nudged(track, lane, forward, targets))):
            return edit
    raise Refused(
        Message("No way to the goal was found. Take back a few pieces, move the goal, or use more boxes.")
    )


def _grown(track: Track, branches: Iterable[Branch]) -> Generator[None, None, list[Branch]]:
    plan, stock, longer = track.plan, _stock(track), []
    crossings = {plan.openings[end].turned(4): end for end in plan.open_ends if _is_crossing(plan, end)}
    for branch in branches:
        used = Counter(piece.shape.part for piece in branch.pieces)
        for kind in (kind for kind in _LINKS if used[SHAPES[kind].part] < stock[SHAPES[kind].part]):
            piece = Piece(kind, branch.end)
            if plan.floor.under(piece) is None:
                end = piece.opening("out")
                if entry := crossings.get(end):
                    end = plan.openings[ways.follow(plan, End(entry.piece, OPPOSITE[entry.opening]))]
                longer.append(Branch(end, (*branch.pieces, piece)))
        yield
    return longer


def _is_crossing(plan: Plan, end: End) -> bool:
    return plan.pieces[end.piece].kind == "crossing"


def _left(track: Track, part: BoxPart) -> int:
    left = edits.left_in_box(track, part)
    return LONGEST_FINISH if left is None else max(0, left)


def _stock(track: Track) -> dict[BoxPart, int]:
    """A crossing will do for a straight."""
    stock = {part: _left(track, part) for part in IN_A_BOX}
    return stock | {"straight": stock["straight"] + stock["crossing"]}


def _checked(track: Track, link: Pieces, around: Floor) -> Pieces | None:
    """The link, if the box has its pieces and they lie on nothing."""
    stock, straights, floor = _stock(track), _left(track, "straight"), Floor()
    if any(count > stock[part] for part, count in Counter(piece.shape.part for piece in link).items()):
        return None
    for piece in link:
        straights -= piece.kind == "straight"
        piece = Piece("crossing", piece.pose) if piece.kind == "straight" and straights < 0 else piece
        if floor.under(piece) is not None or around.under(piece) is not None:
            return None
        floor.lay(piece)
    return tuple(floor.pieces)


def _nudged(
    track: Track, lane: Lane, forward: list[list[Branch]], targets: list[Pose]
) -> Generator[None, None, Edit | None]:
    """Pieces that were laid freely seldom line up, so the smaller loose part may move a little."""
    plan = track.plan
    assert plan.goal is not None
    own, goals = plan.run([lane.launch]), plan.run([plan.goal])
    near = [
        (gap + 30 * len(branch.pieces), branch, target)
        for branch, target in product((branch for level in forward for branch in level), targets)
        if branch.end.heading == (target.heading + 4) % 8
        and (gap := abs(branch.end.point - target.point)) < NUDGE
    ]
    for _, branch, target in sorted(near) if own != goals else ():
        pieces, shift = track.pieces, edits.carrying(target.turned(4), branch.end)
        if len(goals) <= len(own):
            pieces, link, moved = edits.move(pieces, goals, shift).pieces, branch.pieces, goals
        else:
            pieces, moved = edits.move(pieces, own, shift.undone()).pieces, own
            link = tuple(piece.moved(shift.undone()) for piece in branch.pieces)
        rest = Floor(piece for index, piece in enumerate(pieces) if index not in moved)
        checked = _checked(track, link, Floor(pieces))
        if checked is not None and all(rest.under(pieces[index]) is None for index in moved):
            return edits.put(pieces, checked)
        yield
    return None


def _end_in_a_goal(track: Track, start: Pose) -> Search:
    branches = [Branch(start, ())]
    for _ in range(4):
        for branch in branches:
            if link := _checked(track, (*branch.pieces, Piece("goal", branch.end)), track.plan.floor):
                return edits.put(track.pieces, link)
        branches = yield from _grown(track, branches)
    raise Refused(Message("There is no room for the goal here."))


def mirror_lane(track: Track, lane: Lane) -> Edit:
    """Its mirror image on a free side of the goal, or failing that the same lane turned. Raises Refused."""
    plan = track.plan
    assert plan.goal is not None
    own = [track.pieces[index] for index in dict.fromkeys(lane.pieces)]
    centre = track.pieces[plan.goal].pose.then(Pose(LENGTH // 2))
    assert lane.arrives
    side = Pose(*centre[:4], plan.openings[lane.arrives].heading)
    copies = [[edits.reflected(piece, side.turned(eighths)) for piece in own] for eighths in (2, 1, 3)]
    copies += [[piece.moved(edits.carrying(side, side.turned(n))) for piece in own] for n in (4, 2, 6)]
    for copy in copies:
        mouths = {piece.opening(name).turned(4) for piece in copy for name in piece.shape.openings}
        rest = tuple(p for p in track.pieces if p.kind != "block" or p.pose not in mouths)
        if all(plan_of(rest).floor.under(piece) is None for piece in copy):
            return edits.put(rest, copy)
    raise Refused(Message("There is no room for a mirror image. Try “Repeat round the goal”."))


def surprise(difficulty: Difficulty, style: Style, random: Random, extras: bool = False) -> Search:
    """A new lane from one box; and if asked, with one to three of its extras."""
    while True:
        pieces = [Piece("launch", Pose())]
        kinds = list(_handful(random.randint(*_LENGTHS[difficulty]), random))
        for place in (
            random.sample(range(len(kinds)), random.randint(1, min(3, len(kinds) - 1))) if extras else ()
        ):
            kinds[place] = random.choice(EXTRAS)
        for kind in (*kinds, "goal"):
            pieces.append(Piece(kind, pieces[-1].opening("out")))
        pieces += [Piece("block", pieces[-1].opening(name)) for name in ("left", "out", "right")]
        yield
        if _checked(Track(), tuple(pieces), Floor()):
            for step in (ROUGH, FINE):
                findings = yield from survey(Task(tuple(pieces), 0, style, step=step)).slices()
                if findings.difficulty != difficulty or findings.share < 1.5 * HOPELESS:
                    break
            else:
                return Edit(tuple(pieces))


def _handful(count: int, random: Random) -> Iterator[Kind]:
    for part in random.sample(_LINKS_IN_A_BOX, count):
        yield random.choice([kind for kind in _LINKS if SHAPES[kind].part == part])
