"""The catalogue. A game's code is loaded only when the game is chosen."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from boardgames_gui.core.errors import BadFile

if TYPE_CHECKING:
    from boardgames_gui.core.game import FileKind, Game


class Entry(NamedTuple):
    """What the library shows of a game. Its code and its resources are each in a folder named after `id`."""

    id: str
    title: str
    emblem: str  # a small picture
    about: str
    module: str | None = None  # for a game that lives elsewhere: where its GAME is…
    borrows: str | None = None  # …and whose cover and rulebook it shows
    editor: tuple[str, str] | None = None  # a title and a line for the page of its first kind of file

    @property
    def folder(self) -> str:
        return (self.borrows or self.id).replace("-", "_")

    @property
    def cover(self) -> str:
        return f"{self.folder}/cover"

    @property
    def editor_cover(self) -> str:
        return f"{self.folder}/editor-cover"


CATALOGUE = [
    Entry(
        "magikus",
        "Magikus",
        "magikus/owl",
        "Brew your spell first. For\u00a02\u00a0to\u00a04.",
    ),
    Entry(
        "magic-maze-kids",
        "Magic Maze Kids",
        "magic_maze_kids/frog",
        "All together, and all at once. For\u00a01\u00a0to\u00a04.",
    ),
    Entry(
        "gnomes-at-night",
        "Gnomes at Night",
        "gnomes_at_night/gnome-front",
        "Half a maze each, so talk! For\u00a02\u00a0to\u00a04.",
    ),
    Entry(
        "flick-maze",
        "Flick Maze",
        "flick_maze/disc-orange",
        "Flick your disc into the ring. For\u00a01\u00a0to\u00a04.",
        editor=("Design a track", "Build your own, or open a friend’s code."),
    ),
    Entry(
        "mice-and-mystics",
        "Mice and Mystics",
        "mice_and_mystics/collin-portrait",
        "A story in six chapters. For\u00a01\u00a0to\u00a04.",
    ),
]


def find_entry(game_id: str) -> Entry:
    """Raises KeyError."""
    return {entry.id: entry for entry in CATALOGUE}[game_id]


def find_game(game_id: str) -> "Game":
    """Raises KeyError."""
    entry = find_entry(game_id)
    game: Game = import_module(entry.module or f"{__name__}.{entry.folder}.game").GAME
    return game


def all_games() -> list["Game"]:
    return [find_game(entry.id) for entry in CATALOGUE]


def find_file_kind(path: Path, name: str) -> tuple["Game", "FileKind"]:
    """The kind of a file whose format is `name`. Raises BadFile."""
    for game in all_games():
        for kind in game.files:
            if kind.format == name:
                return game, kind
    raise BadFile(
        path, f"the format {name[:40]!r} is not known: if a newer version made it, update the program"
    )
