"""How a cup stands. Points, places and trophies all follow from the goals on each track."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from boardgames_gui.core.hashing import blake2b
from boardgames_gui.core.rules import MAX_SEATS, Seat
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.physics.shot import Style
from boardgames_gui.games.flick_maze.rules.moves import Count
from boardgames_gui.games.flick_maze.track.model import ShortText, Track

TRACKS = 5
WORTH = (2, 2, 3, 3, 6)  # of a goal on each track
FOR_TRYING = 1  # on a track with no goal
FLICKS = {1: 12, 2: 8, 3: 6, 4: 5}  # that each has on a track, by the number of players
MOST_GOALS = max(FLICKS.values())

# The order is part of a cup's code.
Emblem = Literal[
    "heart", "star", "acorn", "snail", "dragon", "crab", "lightning", "balloon", "flower", "shell", "rocket"
]
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)
Trophy = Literal["wood", "bronze", "silver", "gold"]
TROPHIES: tuple[Trophy, ...] = get_args(Trophy)
Marks = tuple[Count, Count, Count]  # the points that win bronze, silver and gold
Goals = Annotated[tuple[Annotated[int, Meta(ge=0, le=MOST_GOALS)], ...], Meta(max_length=MAX_SEATS)]

_SHARES_OF_PAR = (0.45, 0.75, 1.0)


def cup_label(title: str) -> Message:
    return authored(one_line(title)) if one_line(title) else Message("My cup")


def fingerprint_of(tracks: Iterable[Track]) -> str:
    """Records go by this, so a new name keeps them, and another track or order starts afresh."""
    return blake2b(" ".join(track.plan.fingerprint for track in tracks).encode(), digest_size=8).hexdigest()


def marks_for(shares: Sequence[float]) -> Marks:
    """Gold is what the hand by which difficulty is measured scores on average, alone."""
    par = sum(FLICKS[1] * share * worth for share, worth in zip(shares, WORTH, strict=True))
    least = TRACKS * FOR_TRYING + 1  # so that even bronze takes a goal
    bronze, silver, gold = (max(least + step, round(par * part)) for step, part in enumerate(_SHARES_OF_PAR))
    return bronze, silver, gold


def trophy_for(points: int, marks: Sequence[int]) -> Trophy:
    return TROPHIES[sum(points >= mark for mark in marks)]


class Stage(Struct, frozen=True):
    """One of a cup's tracks, as it is to be played."""

    track: Track
    style: Style
    lane: Count | None = 0  # that everyone takes in turns. None if they are uneven, and so are picked


class Progress(Struct, frozen=True):
    title: ShortText
    emblem: Emblem
    stages: Annotated[tuple[Stage, ...], Meta(max_length=TRACKS)]  # left out of views while discs are in play
    marks: Marks
    most: Annotated[int, Meta(ge=1, le=MOST_GOALS)]  # goals on a track: its flicks, or the rounds that win it
    goals: Annotated[tuple[Goals, ...], Meta(max_length=TRACKS)] = ()  # by track that is over, then by seat
    at_standings: bool = True

    @property
    def label(self) -> Message:
        return cup_label(self.title)

    @property
    def played(self) -> int:
        """Which is also the number, from 0, of the track that is on or comes next."""
        return len(self.goals)

    @property
    def is_alone(self) -> bool:
        """Once a track has been played."""
        return len(self.goals[0]) == 1

    def worth(self, track: int) -> int:
        """On the last track, always enough for whoever is last to win with a clean sweep."""
        if track < TRACKS - 1 or self.played < track:
            return WORTH[track]
        totals = [self.total(seat, track) for seat in range(len(self.goals[0]))]
        return max(WORTH[track], (max(totals) - min(totals) + FOR_TRYING) // self.most + 1)

    def points(self, seat: Seat, track: int) -> int:
        return self.goals[track][seat] * self.worth(track) or FOR_TRYING

    def total(self, seat: Seat, tracks: int = TRACKS) -> int:
        """After so many tracks."""
        return sum(self.points(seat, track) for track in range(min(tracks, self.played)))

    def places(self, players: int, tracks: int = TRACKS) -> list[int]:
        """By seat, from 0. At the end, level points go by the goals on the hardest track, and so on back."""
        is_over = min(tracks, self.played) == TRACKS
        merits = [
            (self.total(seat, tracks), [goals[seat] for goals in reversed(self.goals) if is_over])
            for seat in range(players)
        ]
        return [sum(other > own for other in merits) for own in merits]

    def leaders(self, players: int) -> tuple[Seat, ...]:
        return tuple(seat for seat, place in enumerate(self.places(players)) if place == 0)

    @property
    def trophy(self) -> Trophy:
        """Of one who plays alone."""
        return trophy_for(self.total(0), self.marks)
