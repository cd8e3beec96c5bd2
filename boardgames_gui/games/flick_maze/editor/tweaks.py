"""Changes of one piece that make a lane easier or harder, found by measuring them."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace as replace_in
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.analysis import Survey, survey
from boardgames_gui.games.flick_maze.editor import edits, ways
from boardgames_gui.games.flick_maze.editor.edits import Edit
from boardgames_gui.games.flick_maze.editor.links import Link, spread
from boardgames_gui.games.flick_maze.editor.question import Question
from boardgames_gui.games.flick_maze.physics.shot import first_shot
from boardgames_gui.games.flick_maze.track.model import Lane, Pieces, Track, plan_of
from boardgames_gui.games.flick_maze.track.pieces import EXTRAS, SHAPES, Kind, Piece
from boardgames_gui.games.flick_maze.track.pose import FARTHEST
from boardgames_gui.games.flick_maze.validator import track_problems

Wish = Literal["easier", "harder"]

MOST_PIECES = 200  # each change has the whole track checked
_IN_A_LANE: tuple[Kind, ...] = ("straight", "left-45", "right-45", "left-90", "right-90", *EXTRAS)
_MOST_TRIED, _FINALISTS, _MOST_OFFERS = 120, 4, 3
_GLANCE = 1.5  # degrees between the aims of a first look, from one spot
_WORTH_IT = 0.02  # the least change of a share that is offered
_HARDER_BY = (0.8, 0.6, 0.4)  # of the share, for each family in turn: a little, more, and much
_STILL_FUN = 0.04


class Tweak(NamedTuple):
    old: Kind | None  # the piece that goes
    new: Kind | None  # the piece that comes
    edit: Edit
    place: int | None = None  # of the piece that goes


class Offer(NamedTuple):
    tweak: Tweak
    before: float  # shares, as the fine analysis gives them
    after: float


class _Idea(NamedTuple):
    old: Kind | None
    new: Kind | None
    make: Callable[[], Edit]  # raises Refused
    place: int | None = None


def search(
    track: Track, question: Question, wish: Wish, links: Sequence[Link] = ()
) -> Iterator[Offer | float]:
    """Offers as they are found, and about every millisecond the share of the work that is done.

    Each family of changes gives its best, so that the offers differ. Linked lanes change too. Raises Refused.
    """
    lane, task = question.lane_of(track.pieces), question.task(track.pieces)
    if not lane or not task or not track.plan.is_whole(lane):
        raise Refused(Message("Build a lane all the way to the goal first."))
    if len(track.pieces) > MOST_PIECES:
        raise Refused(Message("Changes can be found only for up to {most} pieces.", most=MOST_PIECES))
    if fault := next((problem for problem in track_problems(track) if not problem.is_to_do), None):
        raise Refused(fault.text)
    for _ in survey(task).slices():
        yield 0.0
    before, families = survey(task).finish().share, _families(track, lane)
    if wish == "harder" and not before:
        raise Refused(Message("It is too hard already: no flick that scores was found."))
    offered: list[Offer] = []
    spare: list[Offer] = []
    done, total = 0, sum(map(len, families)) + 1
    for ideas, harder_by in zip(families, _HARDER_BY, strict=True):
        goal, glanced = 1 if wish == "easier" else before * harder_by, []
        for idea in ideas:
            if tweak := _tried(track, question, idea, links):
                share = yield from _ticking(_share(tweak.edit.pieces, question, glance=True), done / total)
                glanced.append(Offer(tweak, before, share))
            yield (done := done + 1) / total
        measured = []
        for finalist in _nearest(glanced, goal)[:_FINALISTS]:
            share = yield from _ticking(_share(finalist.tweak.edit.pieces, question), done / total)
            measured.append(finalist._replace(after=share))
        good = [offer for offer in _nearest(measured, goal) if _grants(offer, wish)]
        yield from good[:1]
        offered += good[:1]
        spare += good[1:]
    for offer in _nearest(spare, 1 if wish == "easier" else before / 2):
        if len(offered) < _MOST_OFFERS and all(_parts(offer.tweak) != _parts(o.tweak) for o in offered):
            offered.append(offer)
            yield offer


def _families(track: Track, lane: Lane) -> list[list[_Idea]]:
    """With nothing new; with one piece for another; and with one more."""
    pieces, plan = track.pieces, track.plan
    own = list(dict.fromkeys(lane.pieces[1:]))
    blocks = [end.piece for end, other in plan.joints.items() if other.piece == plan.goal]
    stock = [kind for kind in _IN_A_LANE if _is_in_the_box(track, kind)]
    less = [_Idea(pieces[n].kind, None, partial(edits.close_gap, pieces, [n]), n) for n in own]
    less += [
        _Idea("block", None, partial(edits.delete, pieces, [n]), n)
        for n in blocks
        if pieces[n].kind == "block"
    ]
    swaps = []
    for index, kind in ((index, kind) for index in own for kind in _IN_A_LANE):
        idea = _Idea(ways.as_met(plan, index), kind, partial(edits.replace, pieces, index, kind), index)
        if SHAPES[kind].part == pieces[index].shape.part:
            less += [idea] if kind != idea.old else []
        elif kind in stock:
            swaps.append(idea)
    more = [
        _Idea(None, kind, partial(edits.insert, pieces, kind, end)) for end in lane.exits for kind in stock
    ]
    blocked = [
        _Idea(None, "block", partial(edits.put, pieces, [Piece.joined("block", plan.openings[end])]))
        for end in plan.open_ends
        if end.piece in (plan.goal, *own) and _is_in_the_box(track, "block")
    ]
    return [_some(less), _some(swaps), _some(more) + _some(blocked)]


def _is_in_the_box(track: Track, kind: Kind) -> bool:
    left = edits.left_in_box(track, SHAPES[kind].part)
    return left is None or left > 0


def _some(ideas: list[_Idea]) -> list[_Idea]:
    """A very long lane has too many to try. The same track always gets the same ones."""
    return ideas if len(ideas) <= _MOST_TRIED else Random(0).sample(ideas, _MOST_TRIED)


def _tried(track: Track, question: Question, idea: _Idea, links: Sequence[Link]) -> Tweak | None:
    """None unless it fits, and leaves every lane as whole as it was."""
    with suppress(Refused):
        alone = idea.make()
        edit = spread(track.pieces, alone, links) if links else alone
        before, after = track.plan, plan_of(edit.pieces)
        if (
            len(alone.pieces) - len(track.pieces) == bool(idea.new) - bool(idea.old)
            and list(map(after.is_whole, after.lanes)) == list(map(before.is_whole, before.lanes))
            and question.task(edit.pieces)
            and all(max(map(abs, piece.pose)) <= FARTHEST for piece in edit.pieces)
            and all(problem.is_to_do for problem in track_problems(replace(track, pieces=edit.pieces)))
        ):
            return Tweak(idea.old, idea.new, edit, idea.place)
    return None


def _share(pieces: Pieces, question: Question, glance: bool = False) -> Generator[None, None, float]:
    """The panel gets a fine survey as it is left here. Glances would only crowd those out of the cache."""
    task = question.task(pieces)
    assert task
    work = Survey(replace_in(task, step=_GLANCE, spot=first_shot(task.style))) if glance else survey(task)
    return (yield from work.slices()).share


def _ticking(work: Generator[None, None, float], done: float) -> Generator[float, None, float]:
    try:
        while True:
            next(work)
            yield done
    except StopIteration as end:
        return float(end.value)


def _nearest(offers: list[Offer], goal: float) -> list[Offer]:
    """Of changes that would be put in the same words, only the best."""
    best: dict[object, Offer] = {}
    for offer in sorted(offers, key=lambda offer: (not offer.after, abs(offer.after - goal))):
        best.setdefault(_parts(offer.tweak), offer)
    return list(best.values())


def _parts(tweak: Tweak) -> tuple[str | None, ...]:
    return tuple(kind and SHAPES[kind].part for kind in (tweak.old, tweak.new))


def _grants(offer: Offer, wish: Wish) -> bool:
    if wish == "easier":
        return offer.after >= offer.before + _WORTH_IT
    return min(_STILL_FUN, offer.before / 4) <= offer.after <= offer.before - _WORTH_IT
