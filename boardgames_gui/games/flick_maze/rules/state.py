"""The whole of a match. Nothing in Flick Maze is secret or left to chance."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from boardgames_gui.core.rules import MAX_SEATS, Millis, Seat
from boardgames_gui.games.flick_maze.physics.course import Course, course_of
from boardgames_gui.games.flick_maze.physics.path import Path, leg_at, place_at
from boardgames_gui.games.flick_maze.physics.shot import Shot, Style, is_in_ring
from boardgames_gui.games.flick_maze.rules.moves import AimingAid, Count, Seats
from boardgames_gui.games.flick_maze.rules.scoring import MOST_GOALS, Progress
from boardgames_gui.games.flick_maze.track.model import Lane, Track
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import DISC
from boardgames_gui.games.flick_maze.validator import REAL_TIME, Mode

SOLO_DISCS, SOLO_ROUNDS = 8, 5
TOP_RANK = 5
SLOW_MOTION = 0.4

Phase = Literal["lanes", "countdown", "play", "cheer", "over"]


def rank_of(stars: int) -> int:
    return min(stars // 8, TOP_RANK)


class Variant(Struct, frozen=True):
    """The options that the rules go by."""

    mode: Mode
    style: Style
    rounds: Annotated[int, Meta(ge=1, le=MOST_GOALS)]  # that win the match; in a cup, see `Progress.most`
    strict: bool
    allows_aids: bool = True  # hints, the whole path and exact stepping

    @property
    def real_time(self) -> bool:
        return self.mode in REAL_TIME


class Content(Struct, frozen=True):
    track: Track
    variant: Variant = field(name="ways")
    aids: Annotated[tuple[AimingAid, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    cup: Progress | None = None  # then the track and the style are those of its first stage


class Disc(Struct, frozen=True):
    """It is in its owner's hand, on the track, or on its way back from there."""

    seat: Seat
    is_goal_disc: bool = False
    path: Path = ()
    back_ms: Millis | None = None

    @property
    def in_hand(self) -> bool:
        return not self.path and self.back_ms is None

    @property
    def on_track(self) -> bool:
        return bool(self.path) and self.back_ms is None


class Player(Struct, frozen=True):
    lane: Count
    aid: AimingAid
    most_aid: AimingAid  # that any flick has had
    wins: Count = 0
    last: Shot | None = None
    trail: Path = ()  # of the last flick that has stopped
    exact: bool = True  # has exact stepping, as everyone has at a table of release 1.0
    was_exact: bool = False  # in any flick
    was_hinted: bool = False


class Replay(Struct, frozen=True):
    """At game time `begins_ms`, the discs go over that part of their paths again, slowly."""

    seat: Seat
    from_ms: Millis
    to_ms: Millis
    begins_ms: Millis

    @property
    def ends_ms(self) -> int:
        return self.begins_ms + round((self.to_ms - self.from_ms) / SLOW_MOTION)


class State(Struct, frozen=True):
    track: Track
    variant: Variant = field(name="ways")
    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=MAX_SEATS)]
    first: Seat
    phase: Phase = "lanes"
    now_ms: Millis = 0
    until_ms: Millis | None = None  # the end of the countdown, the cheer, or a stop during play
    go_ms: Millis = 0  # the last signal
    round: Count = 0
    ready: Seats = ()
    discs: Annotated[tuple[Disc, ...], Meta(max_length=2 * MAX_SEATS)] = ()
    replay: Replay | None = None
    # When taking turns: who is still in the round, who has yet to flick, and who has scored this time round.
    contenders: Seats = ()
    to_flick: Annotated[tuple[Seat, ...], Meta(max_length=SOLO_DISCS)] = ()
    scored: Seats = ()
    score_table: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=SOLO_DISCS)], ...], Meta(max_length=SOLO_ROUNDS)
    ] = ()
    cup: Progress | None = None

    @property
    def at_standings(self) -> bool:
        """Before, between or after a cup's tracks."""
        return self.cup is not None and self.cup.at_standings

    @property
    def course(self) -> Course:
        return course_of(self.track.pieces)

    @property
    def is_halted(self) -> bool:
        return self.phase == "play" and self.until_ms is not None

    @property
    def stars(self) -> int:
        return sum(goals * (SOLO_ROUNDS - number) for number, goals in enumerate(self.score_table))

    @property
    def winner(self) -> Seat | None:
        """Of the match; or in a cup, of a race on this track. There, turns go on until the flicks run out."""
        if self.cup and not self.variant.real_time:
            return None
        return next(
            (seat for seat, player in enumerate(self.players) if player.wins >= self.variant.rounds), None
        )

    def disc_ms(self, game_ms: int) -> int:
        """How far along their paths the discs are. A stop delays the paths, and holds them till it ends."""
        return max(game_ms, self.until_ms or 0) if self.phase == "play" else game_ms

    def lane(self, seat: Seat) -> Lane:
        return self.track.plan.lanes[self.players[seat].lane]

    def launch(self, seat: Seat) -> Pose:
        return self.track.pieces[self.lane(seat).launch].pose

    def joint(self, seat: Seat, number: int) -> complex:
        return self.track.plan.openings[self.lane(seat).exits[number]].point

    def disc_in_hand(self, seat: Seat) -> int | None:
        held = (i for i, d in enumerate(self.discs) if d.seat == seat and d.in_hand and not d.is_goal_disc)
        return next(held, None)

    def goal_disc(self, seat: Seat) -> int | None:
        return next((i for i, disc in enumerate(self.discs) if disc.seat == seat and disc.is_goal_disc), None)

    def is_up(self, seat: Seat) -> bool:
        """Whether this seat's launch piece is theirs to use, now or when their disc is back."""
        return self.variant.real_time or self.to_flick[:1] == (seat,)

    def may_aim(self, seat: Seat) -> bool:
        return self.phase in ("countdown", "play") and self.is_up(seat)

    def may_flick(self, seat: Seat) -> bool:
        running = self.phase == "play" and not self.is_halted
        return running and self.is_up(seat) and self.disc_in_hand(seat) is not None

    def is_in_ring(self, point: complex) -> bool:
        return is_in_ring(self.track.plan, point, self.variant.strict)

    def has_scored(self, disc: Disc, ms: int) -> bool:
        """Whether it is one that counts, and lies still in the ring."""
        counts = bool(disc.path) and disc.is_goal_disc == (self.variant.mode == "indirect")
        return counts and (leg := leg_at(disc.path, ms)).cause == "rest" and self.is_in_ring(leg.point)

    def is_free(self, point: complex, ms: int, but: int | None = None) -> bool:
        others = (disc for index, disc in enumerate(self.discs) if disc.on_track and index != but)
        return all(
            leg_at(d.path, ms).is_aloft or abs(place_at(d.path, ms) - point) >= 2 * DISC for d in others
        )

    def with_disc(self, index: int, **changes: object) -> "State":
        discs = self.discs
        return replace(self, discs=(*discs[:index], replace(discs[index], **changes), *discs[index + 1 :]))

    def with_player(self, seat: Seat, **changes: object) -> "State":
        players = self.players
        return replace(
            self, players=(*players[:seat], replace(players[seat], **changes), *players[seat + 1 :])
        )
