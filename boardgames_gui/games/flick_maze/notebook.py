"""What this machine remembers beyond the records: best shots, and which shapes were built here."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from boardgames_gui.core.chairs import Name
from boardgames_gui.core.files import Format
from boardgames_gui.core.identity import PersonId
from boardgames_gui.core.paths import home
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.physics.shot import Shot, Style

NOTEBOOK = Format("flick-maze-notebook", 1, Message("a Flick Maze notebook"))
MOST_GHOSTS = MOST_DESIGNS = 2000  # past these, the oldest is forgotten

Key = Annotated[str, Meta(max_length=120)]


class Whose(Struct, frozen=True):
    """A player, on a lane, in a style."""

    person: PersonId
    name: Name  # only for someone who plays without a person
    lane: Key
    style: Style


class Ghost(Struct, frozen=True):
    """Only the flick is kept, since the solver gives its path again."""

    whose: Whose
    shot: Shot
    off: Annotated[float, Meta(ge=0, le=1e7)]  # millimetres from the ring's centre, by way of the lane


class Notebook(Struct, frozen=True):
    ghosts: Annotated[tuple[Ghost, ...], Meta(max_length=MOST_GHOSTS)] = ()
    designs: Annotated[tuple[Key, ...], Meta(max_length=MOST_DESIGNS)] = ()  # fingerprints

    @property
    def title(self) -> str:
        return "Flick Maze notebook"

    @property
    def summary(self) -> str:
        return f"best shots: {len(self.ghosts)}; shapes built here: {len(self.designs)}"

    def ghost_of(self, whose: Whose) -> Ghost | None:
        return next((ghost for ghost in self.ghosts if ghost.whose == whose), None)

    def with_ghost(self, new: Ghost) -> "Notebook":
        """Unless it has a better one, perhaps from another window."""
        if (old := self.ghost_of(new.whose)) and old.off <= new.off:
            return self
        others = (ghost for ghost in self.ghosts if ghost.whose != new.whose)
        return replace(self, ghosts=(*others, new)[-MOST_GHOSTS:])

    def with_design(self, fingerprint: str) -> "Notebook":
        others = (other for other in self.designs if other != fingerprint)
        return replace(self, designs=(*others, fingerprint)[-MOST_DESIGNS:])


def notebook_path() -> Path:
    return home() / "flick-maze-notebook.json"


def read_notebook(path: Path) -> Notebook:
    """Raises BadFile."""
    return NOTEBOOK.read(path, Notebook)


def notebook_warnings(path: Path) -> list[Message]:
    return NOTEBOOK.unknown_keys(path, Notebook)
