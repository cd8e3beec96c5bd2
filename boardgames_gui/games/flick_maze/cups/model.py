"""A cup: five tracks, a name and an emblem."""

from collections.abc import Iterator

from msgspec import Struct

from boardgames_gui.core.errors import located
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.games.flick_maze.rules.scoring import EMBLEMS, TRACKS, Emblem, cup_label, fingerprint_of
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.validator import track_problems

# Of each track. All five are measured before play, and travel to guests together.
MOST_PIECES, MOST_LANES = 200, 8


class Cup(Struct, frozen=True):
    title: str = ""
    author: str = ""
    emblem: Emblem = EMBLEMS[0]
    tracks: tuple[Track, ...] = ()  # fewer than five while it is being made

    @property
    def label(self) -> Message:
        return cup_label(self.title)

    @property
    def name(self) -> str:
        """The same whatever the language, for options and the command line."""
        return str(self.label)

    @property
    def racers(self) -> int:
        """How many can race on it."""
        return min((len(track.plan.lanes) for track in self.tracks), default=0)

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.tracks)


def why_not_in_a_cup(track: Track) -> Message | None:
    if len(track.pieces) > MOST_PIECES or len(track.plan.lanes) > MOST_LANES:
        return Message(
            "A cup’s track may have up to {pieces} pieces and {lanes} lanes.",
            pieces=MOST_PIECES,
            lanes=MOST_LANES,
        )
    return next((problem.text for problem in track_problems(track)), None)


def cup_problems(cup: Cup) -> Iterator[Message]:
    """What keeps it from being played, short of trying shots."""
    if missing := TRACKS - len(cup.tracks):
        yield counted("This cup needs {count} more track.", "This cup needs {count} more tracks.", missing)
    for index, track in enumerate(cup.tracks):
        if why := why_not_in_a_cup(track):
            yield located(f"tracks[{index}]", why)
