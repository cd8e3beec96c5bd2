"""The one record that a game hands to the app."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from boardgames_gui.core.bots import Bot
from boardgames_gui.core.controls import Controller, Surroundings
from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.gifts import Gifts
from boardgames_gui.core.keys import Key
from boardgames_gui.core.little import LittleHelp
from boardgames_gui.core.old_shapes import OldShapes
from boardgames_gui.core.options import Option, Skill, Value
from boardgames_gui.core.paths import home, typed_path
from boardgames_gui.core.rules import AnyView, Outcome, Rules, Seat, Setup
from boardgames_gui.core.saga import Saga
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.showcase import Showcase
from boardgames_gui.core.stickers import Highlights

if TYPE_CHECKING:
    from typing_extensions import TypeForm

Content = TypeVar("Content")
State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View", bound=AnyView)
Event = TypeVar("Event")
Action_contra = TypeVar("Action_contra", contravariant=True)
View_contra = TypeVar("View_contra", contravariant=True)
Event_contra = TypeVar("Event_contra", contravariant=True)


class Words(Protocol[Content, Action_contra, View_contra, Event_contra]):
    """A game's events and actions as sentences. `names` has an entry for every seat."""

    def event(self, event: Event_contra, names: Sequence[Message]) -> Message | None:
        """None is left out of the log."""

    def actor(self, event: Event_contra) -> Seat | None:
        """Whose badge stands beside that line of the log."""

    def advice(self, action: Action_contra, view: View_contra, names: Sequence[Message]) -> Message: ...

    def notes(self, setup: Setup[Content]) -> Sequence[Message]:
        """What everyone must know before play, beyond the options."""


class Scene(Protocol[View, Event_contra]):
    """As much of a stage.BoardScene as can be said without Qt."""

    def animate(self, event: Event_contra, frame: Frame[View]) -> object: ...


@dataclass(frozen=True)
class Types(Generic[Content, State, Action, View, Event]):
    """The msgspec types by which a game's values are read from files and messages."""

    content: "TypeForm[Content]"
    state: "TypeForm[State]"
    action: "TypeForm[Action]"
    view: "TypeForm[View]"
    event: "TypeForm[Event]"


class Titled(Protocol):
    @property
    def title(self) -> str:
        """As the file has it, on one line."""

    @property
    def summary(self) -> str:
        """One line of English, for `check`."""


@dataclass(frozen=True)
class FileKind:
    """A kind of file that belongs to a game, and the page on which it is made."""

    format: str
    suffix: str
    title: Message
    folder: str  # where the user's own are kept, under the data folder
    read: Callable[[Path], Titled]  # raises BadFile
    warnings: Callable[[Path], Sequence[Message]]  # of the keys and names that reading ignores
    # A stage.Page, from a Shell and a file; imports Qt when called. With none, the file opens in set-up.
    page: Callable[[Any, Path | None], Any] | None = None

    # What keeps a file from being played, though it can be read and opened. `check` lists these too.
    faults: Callable[[Any], Sequence[Message]] = lambda read: ()
    picture: str | None = None  # on the button that leads to its page

    @property
    def own_folder(self) -> Path:
        return home() / self.folder

    def own_files(self) -> list[str]:
        return sorted(map(str, self.own_folder.glob(f"*{self.suffix}")))


@dataclass(frozen=True)
class GamePage:
    """A page of the game's own, which its set-up page leads to."""

    title: Message
    picture: str
    make: Callable[[Any], Any]  # a stage.Page, from a Shell; imports Qt when called


@dataclass(frozen=True)
class Aid:
    """A help for learners that each person can switch on during play. Records note its use."""

    id: str
    title: Message
    picture: str
    about: Message | None = None  # what it does, in plain words


@dataclass(frozen=True)
class Preference(Generic[Content, Action]):
    """An option that goes by seat. A person keeps what they choose, and has it in later matches."""

    option: str
    chosen_by: Callable[[Action], str | None]  # the choice that an action makes, if it makes one
    given: Callable[[Content, Sequence[str]], Content]  # with a choice for each seat
    picture: Callable[[str], str]  # of a choice
    about: Message | None = None  # what it does, in plain words


@dataclass(frozen=True)
class Veil(Generic[View, Event]):
    """Lets people who share a screen play in the open, where a move can be made without its secret."""

    view: Callable[[View], View | None]  # without its secrets; None while only the curtain will do
    hides: Callable[[Event], bool]


class KitFile(NamedTuple):
    name: str  # within the folder that `boardgames kit` is given
    data: bytes
    is_to_edit: bool = False  # so one that is there already is left alone


class Sequel(NamedTuple):
    title: Message
    options: dict[str, Value]
    picture: str = "common/play"
    is_progress: bool = True  # so set-up opens on it, if they stop here for today
    opens: str | None = None  # one of `options`, whose file is shown on its page in place of another match


@dataclass(frozen=True)
class Game(Generic[Content, State, Action, View, Event]):
    id: str
    title: Message
    players: tuple[int, int]
    real_time: bool  # its clock runs for everyone at once, so nobody can be waited for
    takes_turns: Callable[[Mapping[str, Value]], bool]  # with these options, so that someone must start
    rules: Rules[Content, State, Action, View, Event]
    types: Types[Content, State, Action, View, Event]
    state_version: int
    words: Words[Content, Action, View, Event]
    bot: Callable[[Seat, Skill, Random], Bot[Action, View, Event]]
    controller: Callable[[Surroundings], Controller[View, Action]]
    scene: Callable[[Any, Any], Scene[View, Event]]  # from its Props and controller; imports Qt when called
    options: tuple[Option, ...]
    # Fills in the options left out and loads the content. It must replace each path with a title.
    prepare: Callable[[int, Mapping[str, Value]], Setup[Content]]

    # The rest may be left out. For setting up:
    showcase: Showcase | None = None
    # Does beforehand, yielding every millisecond or so, what would make `rules.start` slow for this set-up.
    work_ahead: Callable[[Setup[Content]], Iterable[None]] | None = None
    # What the picture of a set-up needs beyond its options, as a short text that can travel to guests.
    sketch: Callable[[Setup[Content]], str] = lambda setup: ""
    pages: tuple[GamePage, ...] = ()
    files: tuple[FileKind, ...] = ()
    gifts: Gifts | None = None
    saga: Saga | None = None
    kit: Callable[[], Iterable[KitFile]] | None = None  # for those who write such files; draws with Qt

    # For newcomers and little ones:
    first_game: Mapping[str, Value] = field(default_factory=dict)  # the options at which a newcomer starts
    # Its story, told before someone's first game: a stage.Page, from a Shell and what to call at its end.
    prologue: Callable[[Any, Callable[[], object]], Any] | None = None
    little: LittleHelp[Content] | None = None
    # Whether seats play against each other with these options. Only then do a little one's bots go easy.
    has_rivals: Callable[[Mapping[str, Value]], bool] = lambda options: False

    # For playing:
    keys: tuple[Key, ...] = ()
    aids: tuple[Aid, ...] = ()
    preferences: tuple[Preference[Content, Action], ...] = ()
    veil: Veil[View, Event] | None = None
    # Gives hints in place of the hard bot, where that would dither or miss, or the next move may be anyone's.
    adviser: Callable[[Seat], Bot[Action, View, Event]] | None = None
    # Plays in place of `bot` while people hold the seats that it is given, and leaves the fun to them.
    companion: Callable[[Seat, Skill, Random, frozenset[Seat]], Bot[Action, View, Event]] | None = None

    # For the network:
    # What suits a seated player's phone, beside a big screen. With none, a phone shows `scene`.
    phone_scene: Callable[[Any, Any], Scene[View, Event]] | None = None
    # What a view would become after an action, so that a guest's own move shows before the host answers.
    predict: Callable[[View, Seat, Action], View] | None = None
    # The keys that lead to a large part of a view's JSON which seldom changes, and so is seldom sent.
    standing_part: tuple[str, ...] = ()

    # For afterwards:
    # What is offered after a match with these options.
    sequel: Callable[[Mapping[str, Value], Outcome], Sequel | None] | None = None
    # What playing again is called once everyone has lost. With this, it comes before the sequel.
    another_try: Message | None = None
    # Keeps what outlives a finished match, at the host. A crash may have it called twice. Raises CannotSave.
    conclude: Callable[[Setup[Content], State, str], None] | None = None  # the last is the match's id
    # A set-up that is played again, with what the last match wrote to the files that its options name.
    afresh: Callable[[Setup[Content], Mapping[str, Value]], Setup[Content]] = lambda setup, options: setup
    highlights: Highlights[View, Event] | None = None
    # A seat's view without what it offers that seat to do, for a replay.
    looking_on: Callable[[View], View] = lambda view: view

    # For other releases:
    # Those of `core.features` that a set-up uses. A release that lacks one cannot join, open or replay it.
    needs: Callable[[Setup[Content]], tuple[str, ...]] = lambda setup: ()
    # For playing with earlier releases, if views, events or actions have changed shape since.
    old_shapes: OldShapes[Action, View, Event] | None = None
    # Brings a saved game's JSON from the given state version to the next one. Raises BadFile.
    migrate: Callable[[Path, dict[str, Any], int], dict[str, Any]] | None = None
    # Of the shapes of views and events, which replays keep. Raise it if an older release could not read them.
    shown_version: int = 1
    # Brings a replay's "view" or "event", as JSON, from the given version to the next one. Raises BadFile.
    # None if later versions have only added to the first, which is then read as it is.
    migrate_shown: Callable[[Path, str, Any, int], Any] | None = None

    @property
    def pictured(self) -> Option | None:
        """The option that the picture of a set-up shows."""
        return next((o for o in self.options if self.showcase and o.name == self.showcase.option), None)

    @property
    def place_in_saga(self) -> tuple[str, ...]:
        """The options that say which story is played, and where in it."""
        return (self.saga.option, *([self.showcase.option] if self.showcase else [])) if self.saga else ()

    def pictured_in(self, options: Mapping[str, Value]) -> Option | None:
        """That option, or the series that has taken its place."""
        series = self.showcase.series if self.showcase else None
        return self.option(series) if series and options.get(series) else self.pictured

    def kind_of(self, option: Option) -> FileKind | None:
        return next((kind for kind in self.files if kind.format == option.file_format), None)

    def set_up(self, players: int, options: Mapping[str, Value]) -> Setup[Content]:
        """A checked set-up. Raises BadOption, or BadFile for a file that an option names."""
        fewest, most = self.players
        if not fewest <= players <= most:
            raise BadOption(
                Message(
                    "{game} is for {fewest} to {most} players, not {players}",
                    game=self.title,
                    fewest=fewest,
                    most=most,
                    players=players,
                )
            )
        return self.prepare(players, options)

    def option(self, name: str) -> Option:
        return next(option for option in self.options if option.name == name)

    def warnings(self, options: Mapping[str, Value]) -> dict[Path, Sequence[Message]]:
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


AnyGame = Game[Any, Any, Any, Any, Any]  # for the layers that run every game alike
FindGame = Callable[[str], AnyGame]
"""Gives the game with an id, or raises KeyError. It is how the lower layers reach the catalogue."""
