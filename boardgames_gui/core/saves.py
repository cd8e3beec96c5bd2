"""The saved game. Resuming reads its state and never re-runs its moves, so later rules cannot break it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from boardgames_gui.core.chairs import HOST, Chair, Chairs, MemberId, Name
from boardgames_gui.core.errors import BadFile, TooNew, located
from boardgames_gui.core.features import Needs, check_needs, in_oldest_version
from boardgames_gui.core.files import Document, Format, check_version, convert, encode_document, ignored_in
from boardgames_gui.core.game import AnyGame, FindGame
from boardgames_gui.core.match import Action, Match, Move, Told
from boardgames_gui.core.rules import MAX_SEATS, Content, Event, Millis, Setup
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.writing import write_safely

State = TypeVar("State")

SAVE = Format("boardgames-save", 2, Message("a saved game"), {1: dict})
SUFFIX = ".bgsave"
MAX_BENCH = 32

Token = Annotated[
    str, Meta(pattern=r"^[0-9a-f]{8,64}\Z", extra={"allows": Message("8 to 64 of 0 to 9 and a to f")})
]
Code = Annotated[str, Meta(pattern=r"^[A-Z]{4}\Z", extra={"allows": Message("four capital letters")})]
Port = Annotated[int, Meta(ge=1, le=65535)]


class Pass(Struct, frozen=True):
    """What lets a guest back in to its own seats."""

    member: MemberId
    name: Name
    token: Token
    last_id: Annotated[int, Meta(ge=0, le=2**53)] = 0  # of the last action that was answered
    phone: bool = False


class Hosting(Struct, frozen=True):
    """What it takes to reopen the same table."""

    table: Token
    code: Code
    port: Port
    bind: Annotated[str, Meta(max_length=64)] | None = None
    passes: Annotated[tuple[Pass, ...], Meta(max_length=64)] = ()
    # For each seat, the token of the guest who left it in mid-game and may ask for it again.
    left_by: Annotated[tuple[Token | None, ...], Meta(max_length=MAX_SEATS)] = ()
    bench: Annotated[tuple[Chair, ...], Meta(max_length=MAX_BENCH)] = ()  # who waits for the next game


class _File(Struct, Generic[Content, State, Action, Event]):
    game: str
    state_version: int
    saved_at: Annotated[int, Meta(ge=0, le=2**40)]
    match: Token
    chairs: Chairs
    setup: Setup[Content]
    now_ms: Millis
    state: State
    actions: Annotated[int, Meta(ge=0, le=2**53)]
    moves: list[Move[Action]]
    history: tuple[Told[Event], ...]
    hosting: Hosting | None = None
    needs: Needs = ()


@dataclass(frozen=True)
class Saved:
    match: Match
    chairs: tuple[Chair, ...]
    hosting: Hosting | None = None


def encode_save(saved: Saved, indent: bool = False) -> bytes:
    match = saved.match
    file = _File(
        game=match.game.id,
        state_version=match.game.state_version,
        saved_at=int(time.time()),
        match=match.id,
        chairs=saved.chairs,
        setup=match.setup,
        now_ms=match.now_ms,
        state=match.state,
        actions=match.actions,
        moves=match.moves,
        history=match.history,
        hosting=saved.hosting,
        needs=match.game.needs(match.setup),
    )
    return encode_document(in_oldest_version(SAVE.document(file)), indent)


def write_save(path: Path, saved: Saved, indent: bool = False) -> None:
    """Raises CannotSave."""
    write_safely(path, encode_save(saved, indent))


def save_warnings(path: Path, find_game: FindGame) -> list[Message]:
    try:
        game, document = _open(path, find_game)
    except BadFile:
        return []
    return ignored_in(document, _file_of(game))


def game_of(path: Path, document: Document, find_game: FindGame) -> AnyGame:
    """The game that a file names, if this release has the rules that it needs. Raises BadFile."""
    check_needs(path, document)
    try:
        return find_game(str(document["game"]))
    except KeyError:
        if not isinstance(document.get("game"), str):
            raise BadFile(path, Message("game: the name of the game is missing")) from None
        raise TooNew(
            path,
            Message("game: {game} is not known: update the program", game=repr(document["game"][:40])),
        ) from None


def _open(path: Path, find_game: FindGame) -> tuple[AnyGame, Document]:
    document = SAVE.open(path)
    game = game_of(path, document, find_game)
    version = check_version(path, document, "state_version", game.state_version)
    for older in range(version, game.state_version):
        assert game.migrate, "a game that raises its state version must migrate older states"
        document = game.migrate(path, document, older)
    return game, document


def _file_of(game: AnyGame) -> Any:
    generic: Any = _File
    return generic[game.types.content, game.types.state, game.types.action, game.types.event]


def read_save(path: Path, find_game: FindGame) -> Saved:
    """Raises BadFile, with every problem."""
    game, document = _open(path, find_game)
    file = convert(path, document, _file_of(game))
    problems = [located("state", problem) for problem in game.rules.problems(file.state, file.setup)]
    problems += _seating_problems(file, game.players)
    if game.rules.time_of(file.state) > file.now_ms:
        problems.append(Message("now_ms: this is earlier than the time in the state"))
    if problems:
        raise BadFile(path, problems)

    match = Match(game, file.setup, file.state, file.now_ms)
    match.id = file.match
    match.actions, match.moves, match.history = file.actions, file.moves, file.history
    return Saved(match, file.chairs, file.hosting)


def _seating_problems(file: _File[Any, Any, Any, Any], allowed: tuple[int, int]) -> Iterator[Message]:
    players = file.setup.players
    if not allowed[0] <= players <= allowed[1]:
        yield Message(
            "setup.players: this game is for {fewest} to {most} players, not {players}",
            fewest=allowed[0],
            most=allowed[1],
            players=players,
        )
    if file.setup.first >= players:
        yield Message("setup.first: there is no seat {first}", first=file.setup.first)
    if len(file.chairs) != players:
        yield Message(
            "chairs: there are {count} for {players} players", count=len(file.chairs), players=players
        )
    if len({chair.colour for chair in file.chairs}) != len(file.chairs):
        yield Message("chairs: two have the same colour")
    members = [guest.member for guest in file.hosting.passes] if file.hosting else []
    if HOST in members or len(set(members)) != len(members):
        yield Message("hosting.passes: each guest needs a member number of its own, from 1 up")
    for seat, chair in enumerate(file.chairs):
        if chair.member not in (None, HOST, *members):
            yield Message(
                "chairs[{seat}].member: there is no guest {member}", seat=seat, member=str(chair.member)
            )
