"""What a player can do, and what then happens."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import MAX_SEATS, Millis, Seat
from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.flick_maze.physics.shot import Shot

AimingAid = Literal["direction", "bounce", "path"]
AIDS: tuple[AimingAid, ...] = get_args(AimingAid)  # least help first
Miss = Literal["short", "long", "wide", "out", "jumped", "lost", "knocked", "fell"]
Count = Annotated[int, Meta(ge=0, le=2**31)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]


class Flick(Tagged, frozen=True):
    shot: Shot
    at_ms: Millis  # when it was let go, which may be a while before it arrives
    exact: bool = True  # made with exact stepping, as is every flick of release 1.0


class MoveBack(Tagged, frozen=True):
    """The goal disc, to a joint of its lane. The launch piece's own is 0."""

    joint: Count


class PickLane(Tagged, frozen=True):
    lane: Count


class SetAid(Tagged, frozen=True):
    aid: AimingAid
    exact: bool = False
    hint: bool = False  # it only owns up to a hint, in a shape that release 1.0 accepts


Action = Flick | MoveBack | PickLane | Ready | SetAid


class LanePicked(Tagged, frozen=True):
    seat: Seat
    lane: Count


class AidSet(Tagged, frozen=True):
    seat: Seat
    aid: AimingAid
    exact: bool = False
    hint: bool = False


class RoundBegan(Tagged, frozen=True):
    round: Count


class Signalled(Tagged, frozen=True):
    """Go: at the start of a round, and after a stop."""


class Flicked(Tagged, frozen=True):
    seat: Seat


class Scored(Tagged, frozen=True):
    seat: Seat
    stars: Count = 0


class Missed(Tagged, frozen=True):
    seat: Seat
    how: Miss


class Halted(Tagged, frozen=True):
    seat: Seat  # whose disc has left the table


class GoalDiscReturned(Tagged, frozen=True):
    seat: Seat


class MovedBack(Tagged, frozen=True):
    seat: Seat


class GoAgain(Tagged, frozen=True):
    seats: Seats
    scored: bool  # all of these did; otherwise nobody did


class Tied(Tagged, frozen=True):
    seats: Seats


class RoundWon(Tagged, frozen=True):
    seat: Seat
    wins: Count


class MatchWon(Tagged, frozen=True):
    seat: Seat


class Ranked(Tagged, frozen=True):
    stars: Count


class TrackBegan(Tagged, frozen=True):
    """This and the next two happen only in a cup."""

    number: Count  # from 1


class TrackEnded(Tagged, frozen=True):
    number: Count
    points: Annotated[tuple[Count, ...], Meta(max_length=MAX_SEATS)]  # that each seat won on it


class CupWon(Tagged, frozen=True):
    seats: Seats  # none, if it was played alone
    points: Count


Event = (
    LanePicked
    | AidSet
    | RoundBegan
    | Signalled
    | Flicked
    | Scored
    | Missed
    | Halted
    | GoalDiscReturned
    | MovedBack
    | GoAgain
    | Tied
    | RoundWon
    | MatchWon
    | Ranked
    | TrackBegan
    | TrackEnded
    | CupWon
)
