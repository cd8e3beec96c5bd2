"""A designer's score is written to a track's file after play. The editor takes it in, and asks nothing."""

from msgspec.structs import replace

from boardgames_gui.games.flick_maze.designers import but_for_its_score
from boardgames_gui.games.flick_maze.editor.document import Snapshot, Steps
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.stage.work import Origin


def has_only_a_new_score(old: Origin[Track] | None, new: Origin[Track]) -> bool:
    if old is None or old.kept is None or new.kept is None or old.kept.to_beat >= new.kept.to_beat:
        return False
    return old.path == new.path and but_for_its_score(old.kept) == but_for_its_score(new.kept)


def with_the_score(snapshot: Snapshot, scored: Track) -> Snapshot:
    """If it has the pieces on which that was scored."""
    if snapshot.track.pieces != scored.pieces:
        return snapshot
    return snapshot._replace(track=replace(snapshot.track, to_beat=scored.to_beat))


def origin_in(steps: Steps) -> Origin[Track] | None:
    """Of the track as they left it."""
    changes, done = steps
    return (changes[done - 1][1] if done else changes[0][0]).origin if changes else None


def brought_up_to_date(steps: Steps, new: Origin[Track]) -> Steps:
    """So that Undo outlives a game that set the score."""
    old, scored = origin_in(steps), new.kept
    if not (old and scored and has_only_a_new_score(old, new)):
        return steps
    old.kept, old.stamp = scored, new.stamp
    changes, done = steps
    return [
        (with_the_score(before, scored), with_the_score(after, scored)) for before, after in changes
    ], done
