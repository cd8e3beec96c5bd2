"""An evening, person by person."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.evening import Evening, Player, Result


class Go(NamedTuple):
    """One game, as it went for one player."""

    number: int  # in the evening, from 0
    result: Result
    won: bool


@dataclass
class Standing:
    player: Player  # as they look now
    goes: list[Go] = field(default_factory=list)

    @property
    def wins(self) -> int:
        return sum(go.won and not go.result.is_shared for go in self.goes)

    @property
    def shared(self) -> int:
        return sum(go.won and go.result.is_shared for go in self.goes)


class Tally:
    """A person is known by their id, and anyone else by their name, until a person plays under that name."""

    def __init__(self, evening: Evening, newer_looks: Iterable[Player] = ()) -> None:
        self.evening = evening
        played = [player for result in evening.results for player in result.players if not player.bot]
        self._called = {player.name.casefold(): player.person for player in played if player.person}
        self._by_key: dict[tuple[str, str], Standing] = {}
        for number, result in enumerate(evening.results):
            for seat, player in enumerate(result.players):
                if not player.bot:
                    self._count(player, Go(number, result, seat in result.winners))
        for player in newer_looks:
            if player.person and (standing := self._by_key.get(self._key(player))):
                # In the colour that they last played in, since two may have the same one of their own.
                standing.player = replace(player, colour=standing.player.colour)

    @property
    def standings(self) -> list[Standing]:
        """In the order in which they first sat down: a tally is no league table."""
        return list(self._by_key.values())

    def as_now(self, player: Player) -> Player:
        return player if player.bot else self._by_key[self._key(player)].player

    def _count(self, player: Player, go: Go) -> None:
        standing = self._by_key.setdefault(self._key(player), Standing(player))
        if player.person or not standing.player.person:
            standing.player = player
        if standing.goes and standing.goes[-1].number == go.number:  # they played two seats
            go = go._replace(won=standing.goes.pop().won or go.won)
        standing.goes.append(go)

    def _key(self, player: Player) -> tuple[str, str]:
        name = player.name.casefold()
        person = player.person or self._called.get(name, "")
        return person, "" if person else name
