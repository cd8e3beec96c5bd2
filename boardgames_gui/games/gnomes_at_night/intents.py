"""What a player means by a step or a touch in the maze: a walk if they can, or the signal that fits."""

from collections.abc import Iterator, Sequence

from boardgames_gui.core.directions import Direction
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.dragging import middle_of
from boardgames_gui.games.gnomes_at_night.rules.maze import around, beside
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PointAt, Say, Signal
from boardgames_gui.games.gnomes_at_night.rules.view import View

ASK_AGAIN_MS = 3000  # sooner than this, another bump is only a bump

_OUTER_WALL = Message("That is the edge of the maze. Try another way.")
_SHUT_TO_BOTH = Message("You both have a wall there. Try another way.")


def into_a_wall(view: View, direction: Direction, now_ms: int) -> Signal | Message | None:
    """The signal that it sends, or why there is no point, or None if it has just been sent."""
    if hearing.open_request(view, ours=False) == direction:
        return Say("stuck")
    if beside(view.at, direction, view.size) is None:
        return _OUTER_WALL
    if hearing.is_shut_to_both(view, direction):
        return _SHUT_TO_BOTH
    if hearing.open_request(view, ours=True) == direction and now_ms < view.heard[-1].at_ms + ASK_AGAIN_MS:
        return None
    return Ask(direction)


def way_to(view: View, cell: int) -> Sequence[Direction]:
    """The steps that touching a cell tries: those of a corridor, or else one into a wall."""
    next_door = [direction for direction, there in around(view.at, view.size) if there == cell]
    if hearing.open_request(view, ours=False) in next_door:
        return next_door
    return view.face.ways_from(view.at).get(cell, next_door)


def nearest_to(view: View, cell: int) -> int:
    """As near as a corridor leads, as the crow flies; and from there, the next cell towards it."""

    def distance(there: int) -> float:
        return abs(middle_of(there, view.size) - middle_of(cell, view.size))

    nearest = min(view.face.ways_from(view.at), key=distance)
    return (
        min((there for _, there in around(view.at, view.size)), key=distance)
        if nearest == view.at
        else nearest
    )


def pointing_at(view: View, cell: int) -> Iterator[Signal]:
    """To point at the treasure is to claim it, and to point at one's own gnome is to take the lead."""
    if cell == view.at:
        if not (view.last and hearing.is_ours(view, view.last.seat)) and not _has_just_said(view, "i-go"):
            yield Say("i-go")
        return
    if cell == hearing.own_treasure(view) and not (
        hearing.has_shown_the_treasure(view) or _has_just_said(view, "mine")
    ):
        yield Say("mine")
    yield PointAt(cell)


def _has_just_said(view: View, saying: str) -> bool:
    return any(isinstance(last, Say) and last.saying == saying for last in hearing.said(view, ours=True)[-1:])
