"""A guest needs no copy of the host's track, and is offered one."""

from collections.abc import Iterator

from msgspec.structs import replace

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.track.model import Track


class Keepsake:
    def __init__(self, track: Track) -> None:
        self._track = track
        self.is_offered = False

    @property
    def is_shipped(self) -> bool:
        """In whatever theme, since a host of release 1.0 sends none."""
        shipped = map(booklet.shipped_track, booklet.SHIPPED)
        return any(self._is_had_in(replace(one, theme=self._track.theme)) for one in shipped)

    def look_among_own(self) -> Iterator[None]:
        """A file at a time. It is offered if none of them is like it."""
        for _, own in booklet.own_tracks():
            if self._is_had_in(own):
                return
            yield
        self.is_offered = True

    def keep(self) -> Message:
        """Returns how it went."""
        try:
            booklet.adopt(self._track)
        except CannotSave as error:
            return error.message
        self.is_offered = False
        return Message("“{title}” is in My tracks now.", title=self._track.label)

    def _is_had_in(self, other: Track) -> bool:
        return other.to_beat >= self._track.to_beat and booklet.is_a_copy(other, self._track)
