"""What the set-up page is about to play. It can always be played, and says what gave way to make it so."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair, free_colour
from boardgames_gui.core.chance import fresh_seed
from boardgames_gui.core.compromise import compromise
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import Option, Value
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.core.text import shortened


class Note(NamedTuple):
    text: Message
    picture: str | None = None


class Plan:
    setup: Setup[Any]  # once it has been settled

    def __init__(
        self, game: AnyGame, chairs: Sequence[Chair], first: int, given: Mapping[str, Value], is_a_party: bool
    ) -> None:
        """A party, at a table that is open to the network, may grow, but nobody in it is sent away."""
        self.game, self.is_a_party = game, is_a_party
        self.chairs, self.first, self.given = list(chairs), first, dict(given)
        self.notes: list[Note] = []
        self._sitting_out: list[Chair] = []  # they are the first to join in again
        self._shown: Mapping[str, Value] = given
        self._seed = fresh_seed()  # drawn early, so that the game can work ahead

    @property
    def pictured(self) -> Option | None:
        return self.game.pictured_in(self.setup.options)

    def value_of(self, option: Option) -> Value:
        """What will be played; for a file, its path."""
        given = self.given.get(option.name)
        return given if given and given not in option.choices else self.setup.options.get(option.name)

    def stops(self) -> Iterable[Value]:
        """What there is to choose from for the option in the picture."""
        showcase, values = self.game.showcase, {o.name: self.value_of(o) for o in self.game.options}
        return showcase.stops(self.setup.players, values) if showcase else ()

    def offer(self) -> Offer:
        return Offer(self.game, replace(self.setup, first=self.first, seed=self._seed), self.given)

    def allows(self, wish: Mapping[str, Value]) -> bool:
        return compromise(self.game, [self.setup.players], self.given, wish).granted

    def settle(self, wish: Mapping[str, Value] | None = None) -> None:
        """With no wish it is the chairs that stand, as far as the game has room for them."""
        wish, counts = wish or {}, self._counts()
        found = compromise(self.game, counts if wish else counts[:1], self.given, wish)
        self.setup, self.given = found.setup, found.given
        self.notes = [Note(reason) for reason in found.reasons]
        if not self.is_a_party:
            self.notes += self._reseat(found.setup.players)
        wished = [option for option in self.game.options if option.name in wish and found.granted]
        self.notes += self._changes({name for option in wished for name in (option.name, *option.resets)})
        self._shown = {option.name: self.value_of(option) for option in self.game.options}

    def start_from(self, given: Mapping[str, Value], wish: Mapping[str, Value]) -> None:
        """Other options altogether, so that only a clash among them is worth a note."""
        notes, self.given, self._shown = self.notes, dict(given), {}
        self.settle(wish)
        self.notes = list(dict.fromkeys([*notes, *self.notes]))

    def _counts(self) -> list[int]:
        fewest, most = self.game.players
        here = len(self.chairs)
        if self.is_a_party:
            return sorted(range(max(fewest, min(here, most)), most + 1), key=lambda count: count == 1)
        nearest = sorted(range(fewest, most + 1), key=lambda count: abs(count - here))
        everyone = min(most, here + len(self._absent()))
        return list(dict.fromkeys([nearest[0], max(nearest[0], everyone), *nearest]))

    def _absent(self) -> list[Chair]:
        present = {chair.person.id if chair.person else chair.title for chair in self.chairs}
        return [c for c in self._sitting_out if (c.person.id if c.person else c.title) not in present]

    def _reseat(self, players: int) -> Iterator[Note]:
        """Bots are the first to leave, and fill the seats that nobody is waiting for."""
        fewest, most = self.game.players
        if not fewest <= len(self.chairs) <= most:
            limits = Message(
                "{game} is for {fewest} to {most} players.", game=self.game.title, fewest=fewest, most=most
            )
            yield Note(limits)
        staying = sorted(self.chairs, key=lambda chair: chair.bot)[:players]
        if left := [chair for chair in self.chairs if chair not in staying]:
            starter, self.chairs = self.chairs[self.first], [c for c in self.chairs if c in staying]
            self.first = self.chairs.index(starter) if starter in staying else 0
            self._sitting_out = left
            names = listed([shortened(chair.label) for chair in left])
            yield Note(
                counted("{names} sits out.", "{names} sit out.", len(left), names=names), left[0].picture
            )
        waiting = sorted(self._absent(), key=lambda chair: chair.bot)
        if joined := [self._join(waiting) for _ in range(players - len(self.chairs))]:
            self._sitting_out = waiting
            names = listed([shortened(chair.label) for chair in joined])
            text = counted("{names} joins in.", "{names} join in.", len(joined), names=names)
            yield Note(text, joined[0].picture)

    def _join(self, waiting: list[Chair]) -> Chair:
        chair = waiting.pop(0) if waiting else Chair("", free_colour(self.chairs), bot=True, member=None)
        if any(other.colour == chair.colour for other in self.chairs):
            chair = replace(chair, colour=free_colour(self.chairs))
        self.chairs.append(chair)
        return chair

    def _changes(self, expected: set[str]) -> Iterator[Note]:
        for option in self.game.options:
            value = self.value_of(option)
            is_new = value != self._shown.get(option.name, value)
            if is_new and option.name not in expected and not self._is_out_of_the_picture(option):
                yield Note(self._now(option), option.pictures.get(value, option.picture))

    def _is_out_of_the_picture(self, option: Option) -> bool:
        """A board that has given way to a series, or the other way round. The one note tells of both."""
        series = self.game.showcase.series if self.game.showcase else None
        return (option is self.game.pictured or option.name == series) and option is not self.pictured

    def _now(self, option: Option) -> Message:
        value = self.setup.options.get(option.name)
        if option is self.pictured:
            return Message("{board} is chosen instead.", board=option.title_of(value))
        if value is True:
            return Message("“{option}” is now on.", option=option.title)
        if value is False:
            return Message("“{option}” is now off.", option=option.title)
        if option.up_front:  # its tiles do not show its name
            return Message("Now it is “{value}”.", value=option.title_of(value))
        return Message("{option}: changed to {value}.", option=option.title, value=option.title_of(value))
