"""The game that a table is about to play."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle
from typing import Any

from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.chance import fresh_seed
from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.game import AnyGame
from boardgames_gui.core.helps import chosen
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import Outcome, Setup


@dataclass(frozen=True)
class Offer:
    """With the `options` as they were given, the number of players can still change."""

    game: AnyGame
    setup: Setup[Any]
    options: Mapping[str, Value] | None = None

    @classmethod
    def of(
        cls,
        game: AnyGame,
        players: int,
        options: Mapping[str, Value],
        first: int = 0,
        seed: int | None = None,
    ) -> "Offer":
        """Raises BadOption or BadFile."""
        setup = replace(
            game.set_up(players, options), first=first, seed=fresh_seed() if seed is None else seed
        )
        return cls(game, setup, options)

    @property
    def players(self) -> tuple[int, int]:
        return (self.setup.players,) * 2 if self.options is None else self.game.players

    def for_players(self, players: int, first: int) -> "Offer":
        if players == self.setup.players or self.options is None:
            return Offer(self.game, replace(self.setup, first=first), self.options)
        options = dict(self.options)
        for option in self.game.options:
            if option.by_seat and "," in (each := str(options.get(option.name))):  # a new seat gets the usual
                options[option.name] = ",".join(
                    [*each.split(","), *[str(option.default)] * players][:players]
                )
        return Offer.of(self.game, players, options, first, self.setup.seed)

    def as_it_would_be_for(self, players: int) -> "Offer":
        """For showing: another number may need another board. If they could not play, it stays as it is."""
        if players not in self._for_showing:
            try:
                self._for_showing[players] = self.for_players(players, self.setup.first)
            except (BadOption, BadFile):
                return self
        return self._for_showing[players]

    @cached_property
    def _for_showing(self) -> dict[int, "Offer"]:
        return {}

    def with_helps_of(self, chairs: Sequence[Chair]) -> "Offer":
        """The same, with little ones' help, and each person's own choice for the options that go by seat.

        The options stay as they were: they hold for whoever has no choice of their own.
        """
        content = self.setup.content
        for preference in self.game.preferences:
            option = self.game.option(preference.option)
            usual = cycle(str(self.setup.options.get(option.name, option.default)).split(","))
            own = (chosen(self.game, preference.option, chair.helps) for chair in chairs)
            content = preference.given(
                content, [choice or other for choice, other in zip(own, usual, strict=False)]
            )
        if (little := self.game.little) and little.given:
            content = little.given(content, tuple(seat for seat, c in enumerate(chairs) if c.is_little))
        return Offer(self.game, replace(self.setup, content=content), self.options)

    @cached_property
    def sketch(self) -> str:
        return self.game.sketch(self.setup)

    @cached_property
    def next_seed(self) -> int:
        """Of the match after this one. It is drawn early, so that a game can work ahead."""
        return fresh_seed()

    def again(self, instead: "Offer | None" = None) -> "Offer":
        offer = instead or self
        setup = offer.game.afresh(offer.setup, offer.options or {})
        return Offer(offer.game, replace(setup, seed=self.next_seed), offer.options)

    def work_ahead(self, outcome: Outcome | None = None) -> Iterator[None]:
        """For this match; or once it has an outcome, for playing it again and for its sequel."""
        game, setup = self.game, self.setup
        if not game.work_ahead:
            return
        yield from game.work_ahead(self.again().setup if outcome else setup)
        if outcome and game.sequel and (sequel := game.sequel(setup.options, outcome)):
            with suppress(BadOption, BadFile):  # whoever chooses it is told
                yield from Offer.of(game, setup.players, sequel.options, seed=self.next_seed).work_ahead()
