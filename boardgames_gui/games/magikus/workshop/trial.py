"""Tries a set of house rules on bots, to say how long a game is and whether going first helps."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from statistics import median, quantiles

from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.match import Match
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games.magikus.rules.house import HouseRules

GAMES = 400
SECONDS_AN_ACTION = 6  # a guess at a family's pace, which the verdict does not hide: it gives moves too


@dataclass
class Trial:
    game: AnyGame
    house: HouseRules
    players: int
    lengths: list[int] = field(default_factory=list)
    first_won: int = 0
    unfinished: int = 0

    def run(self) -> Iterator[None]:
        """Yields after every bot's action, so that the window can take turns with it."""
        for seed in range(GAMES):
            match = Match(self.game, Setup(self.players, {}, self.house, seed))
            yield from play_out(match, ["normal"] * self.players)
            self.lengths.append(match.actions)
            self.first_won += match.outcome is not None and match.outcome.winners == (0,)
            self.unfinished += match.outcome is None

    @property
    def length(self) -> Message:
        usual, long = median(self.lengths), quantiles(self.lengths, n=10)[-1]
        return sentences(
            Message("A game takes about {time} ({moves} moves).", time=_minutes(usual), moves=round(usual)),
            Message("One in ten takes over {time}.", time=_minutes(long)),
            counted("{count} never ended.", "{count} never ended.", self.unfinished)
            if self.unfinished
            else None,
        )

    @property
    def fairness(self) -> Message:
        games, fair = len(self.lengths), 1 / self.players
        share = self.first_won / games
        luck = 2 * math.sqrt(fair * (1 - fair) / games)  # chance alone stays within this 19 times in 20
        if abs(share - fair) <= luck:
            verdict = Message("Going first makes no clear difference")
        elif share > fair:
            verdict = Message("The first player is favoured")
        else:
            verdict = Message("The first player is worse off")
        return Message(
            "{verdict}: they won {share}% of {games} games, and a fair share is {fair}%.",
            verdict=verdict,
            share=round(share * 100),
            games=games,
            fair=round(fair * 100),
        )


def _minutes(actions: float) -> Message:
    return counted("{count} minute", "{count} minutes", max(1, round(actions * SECONDS_AN_ACTION / 60)))
