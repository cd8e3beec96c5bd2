"""The catalogue. A game's code is loaded only when the game is chosen."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.paths import resources
from boardgames_gui.core.sentences import Message

if TYPE_CHECKING:
    from boardgames_gui.core.game import AnyGame, FileKind


class Entry(NamedTuple):
    """What the library shows of a game. Its code and its resources are each in a folder named after `id`."""

    id: str
    title: Message
    emblem: str  # a small picture
    about: Message
    editor: tuple[Message, Message] | None = None  # a title and a line for the page of its first kind of file

    @property
    def folder(self) -> str:
        return self.id.replace("-", "_")

    @property
    def cover(self) -> str:
        return f"{self.folder}/cover"

    @property
    def rulebook(self) -> Path:
        return resources() / self.folder / "rulebook.md"

    @property
    def editor_cover(self) -> str:
        return f"{self.folder}/editor-cover"


CATALOGUE = [
    Entry(
        "magikus",
        Message("Magikus"),
        "magikus/owl",
        Message("Brew your spell first. For\u00a02\u00a0to\u00a04."),
    ),
    Entry(
        "magic-maze-kids",
        Message("Magic Maze Kids"),
        "magic_maze_kids/frog",
        Message("All together, and all at once. For\u00a01\u00a0to\u00a04."),
    ),
    Entry(
        "gnomes-at-night",
        Message("Gnomes at Night"),
        "gnomes_at_night/gnome-front",
        Message("Half a maze each, so talk! For\u00a02\u00a0to\u00a04."),
    ),
    Entry(
        "flick-maze",
        Message("Flick Maze"),
        "flick_maze/disc-orange",
        Message("Flick your disc into the ring. For\u00a01\u00a0to\u00a04."),
        editor=(Message("Design a track"), Message("Build your own, or open a friend’s code.")),
    ),
    Entry(
        "mice-and-mystics",
        Message("Mice and Mystics"),
        "mice_and_mystics/collin-portrait",
        Message("A story in six chapters. For\u00a01\u00a0to\u00a04."),
    ),
]


def find_entry(game_id: str) -> Entry:
    """Raises KeyError."""
    return {entry.id: entry for entry in CATALOGUE}[game_id]


def find_game(game_id: str) -> "AnyGame":
    """Raises KeyError."""
    game: AnyGame = import_module(f"{__name__}.{find_entry(game_id).folder}.game").GAME
    return game


def all_games() -> list["AnyGame"]:
    return [find_game(entry.id) for entry in CATALOGUE]


def find_file_kind(path: Path, name: str) -> tuple["AnyGame", "FileKind"]:
    """The kind of a file whose format is `name`. Raises BadFile."""
    for game in all_games():
        for kind in game.files:
            if kind.format == name:
                return game, kind
    raise BadFile(
        path,
        Message(
            "the format {name} is not known: if a newer version made it, update the program",
            name=repr(name[:40]),
        ),
    )
