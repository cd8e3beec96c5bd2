"""Tracks in a few letters."""

from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.pieces import Piece
from boardgames_gui.games.flick_maze.track.pose import Pose

LETTERS = {"s": "straight", "l": "left-45", "r": "right-45", "L": "left-90", "R": "right-90", "x": "crossing"}
LETTERS |= {"b": "left-bumper", "d": "right-bumper", "f": "felt", ">": "booster", "g": "gate"}
LETTERS |= {"Y": "fork", "J": "ramp"}


def same_crossing(one, other):
    return one.kind == other.kind == "crossing" and abs(one.middle - other.middle) < 1e-6


def track_of(west, east=None, north=None, south=None, boxes="unlimited", heading=0, title="Test", author=""):
    """Each lane is spelt from its launch piece to the goal, and is named by the side on which it arrives.

    "#" blocks that side, and None leaves it open. An "x" where a crossing already lies goes over that one.
    """
    goal = Piece("goal", Pose(heading=heading))
    lanes, blocks = [], []
    for opening, letters in {"in": west, "out": east, "left": north, "right": south}.items():
        end, lane = goal.opening(opening), []
        if letters == "#":
            blocks.append(Piece.joined("block", end))
        elif letters is not None:
            for letter in reversed(letters):
                piece = Piece.joined(LETTERS[letter], end, "out")
                end = piece.opening("in")
                lane = [p for p in lane if not same_crossing(p, piece)]
                if not any(same_crossing(p, piece) for p in lanes):
                    lane.insert(0, piece)
            lanes += [Piece.joined("launch", end), *lane]
            if goal not in lanes:
                lanes.append(goal)
    return Track(title, author, boxes, (*lanes, *blocks))
