"""Whole games between bots, on simulated time."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from boardgames_gui.core.bots import pace_ms
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.match import Match
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Outcome, Setup
from boardgames_gui.core.schedule import Schedule

GIVE_UP_MS = 2 * 60 * 60 * 1000
GIVE_UP_STEPS = 200_000  # at the instant pace no game time passes


class Result(Struct, frozen=True):
    """The line that `simulate --json`, `host --headless` and `join --bot` print."""

    game: str
    seed: int | None
    finished: bool
    won: bool | None
    winners: tuple[int, ...]
    score: int | None
    actions: int

    @classmethod
    def of(cls, game: str, seed: int | None, outcome: Outcome | None, actions: int) -> "Result":
        if outcome is None:
            return cls(game, seed, False, None, (), None, actions)
        return cls(game, seed, True, outcome.won, outcome.winners, outcome.score, actions)


def result_of(match: Match) -> Result:
    return Result.of(match.game.id, match.setup.seed, match.outcome, match.actions)


def simulate(game: AnyGame, setup: Setup[Any], skills: Sequence[Skill], pace: str = "normal") -> Match:
    match = Match(game, setup)
    for _ in play_out(match, skills, pace):
        pass
    return match


def play_out(match: Match, skills: Sequence[Skill], pace: str = "normal") -> Iterator[None]:
    """Play a step at a time, until the game ends, nobody has anything to do, or two hours have passed."""
    schedule = Schedule(match, pace_ms(pace, match.game.real_time))
    schedule.seat_bots(dict(enumerate(skills)))
    for _ in range(GIVE_UP_STEPS):
        due = schedule.next_due()
        if due is None or due > GIVE_UP_MS:
            break
        schedule.step(due)
        yield
