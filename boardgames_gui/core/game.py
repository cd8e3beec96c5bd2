"""The one record that a game hands to the app."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Protocol

from boardgames_gui.core.bots import Bot
from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.options import Option, Skill, Value
from boardgames_gui.core.paths import home, typed_path
from boardgames_gui.core.rules import Outcome, Rules, Seat, Setup


class Words(Protocol):
    """A game's events and actions as plain-text sentences. `names` has an entry for every seat."""

    def event(self, event: Any, names: Sequence[str]) -> str:
        """An empty sentence is left out of the log. An event's `seat`, if it has one, gives its badge."""

    def advice(self, action: Any, view: Any, names: Sequence[str]) -> str: ...

    def notes(self, setup: Setup[Any]) -> Sequence[str]:
        """What everyone must know before play, beyond the options."""


@dataclass(frozen=True)
class Types:
    """The msgspec types by which a game's values are read from files and messages."""

    content: Any
    state: Any
    action: Any
    view: Any
    event: Any


class Titled(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def summary(self) -> str:
        """One line, for `check`."""


@dataclass(frozen=True)
class FileKind:
    """A kind of file that belongs to a game, and the page on which it is made."""

    format: str
    suffix: str
    title: str
    folder: str  # where the user's own are kept, under the data folder
    read: Callable[[Path], Titled]  # raises BadFile
    warnings: Callable[[Path], Sequence[str]]  # of the keys and names that reading ignores
    # A stage.Page, from a Shell and a file; imports Qt when called. With none, the file opens in set-up.
    page: Callable[[Any, Path | None], Any] | None = None

    # What keeps a file from being played, though it can be read and opened. `check` lists these too.
    faults: Callable[[Any], Sequence[str]] = lambda read: ()

    @property
    def own_folder(self) -> Path:
        return home() / self.folder


@dataclass(frozen=True)
class GamePage:
    """A page of the game's own, which its set-up page leads to."""

    title: str
    picture: str
    make: Callable[[Any], Any]  # a stage.Page, from a Shell; imports Qt when called


@dataclass(frozen=True)
class Key:
    """Something that a key does, and the key that does it until the user picks another."""

    id: str
    title: str
    default: str


@dataclass(frozen=True)
class Aid:
    """A help for learners that each machine can switch on during play. Records note its use."""

    id: str
    title: str
    picture: str


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    players: tuple[int, int]
    real_time: bool
    rules: Rules[Any, Any, Any, Any]
    types: Types
    state_version: int
    words: Words
    bot: Callable[[Seat, Skill, Random], Bot[Any, Any, Any]]
    scene: Callable[[Any], Any]  # a stage.BoardScene, from its Props; imports Qt when called
    options: tuple[Option, ...]
    # Fills in the options left out and loads the content. It must replace each path with a title.
    prepare: Callable[[int, Mapping[str, Value]], Setup[Any]]
    # Gives hints in place of the hard bot, where that would dither or miss, or the next move may be anyone's.
    adviser: Callable[[Seat], Bot[Any, Any, Any]] | None = None
    # What is offered after a match with these options: a title, and the next options.
    sequel: Callable[[Mapping[str, Value], Outcome], tuple[str, dict[str, Value]] | None] | None = None
    # Keeps what outlives a finished match, at the host. A crash may have it called twice. Raises CannotSave.
    conclude: Callable[[Any], None] | None = None
    # What a view would become after an action, so that a guest's own move shows before the host answers.
    predict: Callable[[Any, Seat, Any], Any] | None = None
    # Brings a saved game's JSON from the given state version to the next one.
    migrate: Callable[[dict[str, Any], int], dict[str, Any]] | None = None
    # The options with which a real-time game is played in turns, so that someone must start.
    turns_with: Mapping[str, Value] | None = None
    pages: tuple[GamePage, ...] = ()
    files: tuple[FileKind, ...] = ()
    keys: tuple[Key, ...] = ()
    aids: tuple[Aid, ...] = ()

    def takes_turns(self, options: Mapping[str, Value]) -> bool:
        wanted = self.turns_with
        return not self.real_time or (wanted is not None and wanted.items() <= options.items())

    def set_up(self, players: int, options: Mapping[str, Value]) -> Setup[Any]:
        """A checked set-up. Raises BadOption, or BadFile for a file that an option names."""
        fewest, most = self.players
        if not fewest <= players <= most:
            raise BadOption(f"{self.title} is for {fewest} to {most} players, not {players}")
        return self.prepare(players, options)

    def warnings(self, options: Mapping[str, Value]) -> dict[Path, Sequence[str]]:
        """What is ignored in the files that these options name."""
        kinds, found = {kind.format: kind for kind in self.files}, {}
        for option in self.options:
            if option.file_format and (value := options.get(option.name)) and value not in option.choices:
                found[typed_path(value)] = kinds[option.file_format].warnings(typed_path(value))
        return {path: warnings for path, warnings in found.items() if warnings}

    def players_that_suit(self, options: Mapping[str, Value], usual: int) -> int:
        """The number nearest to `usual` with which these options can be played."""
        fewest, most = self.players
        usual = max(fewest, min(most, usual))
        for players in sorted(range(fewest, most + 1), key=lambda players: abs(players - usual)):
            with suppress(BadOption, BadFile):
                self.set_up(players, options)
                return players
        return usual


FindGame = Callable[[str], Game]
"""Gives the game with an id, or raises KeyError. It is how the lower layers reach the catalogue."""
