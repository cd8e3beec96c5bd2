"""The catalogue. A game's code is loaded only when the game is chosen."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.paths import resources
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.core.text import one_line

if TYPE_CHECKING:
    from collections.abc import Mapping

    from boardgames_gui.core.game import AnyGame, FileKind
    from boardgames_gui.core.options import Value


class Facts(NamedTuple):
    """What the side of the box would say."""

    from_age: int
    minutes: int
    players: tuple[int, int]
    from_age_with_help: int | None = None  # for a little one, where that is younger


class Entry(NamedTuple):
    """What the library shows of a game. Its code and its resources are each in a folder named after `id`."""

    id: str
    title: Message
    emblem: str  # a small picture
    about: Message
    facts: Facts | None = None
    board_option: str = ""  # the option that says what is played; the folder's `titles` names its values
    editor: tuple[Message, Message] | None = None  # a title and a line for the page of its first kind of file
    series_option: str = ""  # one that, when it is set, says what is played instead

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

    def board_title(self, options: "Mapping[str, Value]") -> Message | None:
        """The board, track or chapter of a saved game, found without loading the game's code."""
        series = options.get(self.series_option)
        if not (board := one_line(str(series or options.get(self.board_option) or ""))):
            return None
        if board.startswith("“"):  # the title in a file of one's own
            return authored(board)
        titles = import_module(f"{__name__}.{self.folder}.titles")
        title: Message = titles.series_title(board) if series else titles.board_title(board)
        return title


CATALOGUE = [
    Entry(
        "magikus",
        Message("Magikus"),
        "magikus/owl",
        Message("Brew your spell first."),
        Facts(6, 10, (2, 4), 4),
        "house-rules",
    ),
    Entry(
        "magic-maze-kids",
        Message("Magic Maze Kids"),
        "magic_maze_kids/frog",
        Message("All together, and all at once."),
        Facts(5, 15, (1, 4), 4),
        "board",
    ),
    Entry(
        "gnomes-at-night",
        Message("Gnomes at Night"),
        "gnomes_at_night/gnome-front",
        Message("Half a maze each, so talk!"),
        Facts(6, 15, (2, 4), 4),
        "board",
    ),
    Entry(
        "flick-maze",
        Message("Flick Maze"),
        "flick_maze/disc-orange",
        Message("Flick your disc into the ring."),
        Facts(4, 10, (1, 4)),
        "track",
        editor=(Message("Design a track"), Message("Build your own, or open a friend’s code.")),
        series_option="cup",
    ),
    Entry(
        "mice-and-mystics",
        Message("Mice and Mystics"),
        "mice_and_mystics/collin-portrait",
        Message("A story in eleven chapters."),
        Facts(7, 60, (1, 4)),
        "chapter",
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
