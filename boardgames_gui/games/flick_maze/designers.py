"""Who designed a track, and writing their score into its file."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.people import People
from boardgames_gui.core.text import one_line
from boardgames_gui.games.flick_maze.notebook import Notebook
from boardgames_gui.games.flick_maze.track.file import read_track, write_track
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.storage.locks import taking_turns


def is_designer(chair: Chair, track: Track, people: People, notebook: Notebook) -> bool:
    """It is signed with their name; or it was built here, and nobody else in the family has signed it."""
    author, person = one_line(track.author), people.in_chair(chair)
    if author.casefold() == chair.title.casefold() or (person and person.answers_to(author)):
        return True
    is_anothers = any(
        one.name.casefold() == author.casefold() or one.answers_to(author) for one in people.here
    )
    return track.plan.fingerprint in notebook.designs and not is_anothers


def is_built_here(track: Track, began_as: Track | None, notebook: Notebook) -> bool:
    """As it is saved. A friend's stays theirs until it has a new shape and loses their name."""
    if began_as is None or began_as.plan.goal is None:
        return True
    if began_as.plan.fingerprint == track.plan.fingerprint:
        return False
    is_signed_anew = not track.author or track.author != began_as.author
    return is_signed_anew or began_as.plan.fingerprint in notebook.designs


def but_for_its_score(track: Track) -> Track:
    return replace(track, to_beat=0)


def write_score(track: Track, stars: int, files: Iterable[Path]) -> Iterator[Path]:
    """Only into files that still hold just this track, so that no edit is lost.

    Gives each one once it is written. Raises CannotSave.
    """

    def is_due(path: Path) -> bool:
        with suppress(BadFile):
            kept = read_track(path)
            return but_for_its_score(kept) == but_for_its_score(track) and kept.to_beat < stars
        return False

    for path in filter(is_due, files):
        with taking_turns():
            if not is_due(path):
                continue
            write_track(path, replace(track, to_beat=stars))
        yield path
