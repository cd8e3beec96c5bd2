"""Records each match at a table, and keeps its replay when it ends."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from boardgames_gui.core.errors import BadFile, CannotSave
from boardgames_gui.core.recorder import Recorder, Take
from boardgames_gui.core.replays import Label, Replay, encode_replay
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.core.writing import delete
from boardgames_gui.games import find_game
from boardgames_gui.storage import replays
from boardgames_gui.storage.worker import Worker
from boardgames_gui.table.client import Progress
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator

DRAFT_AFTER_S = 20  # of play, which is as much of a replay as a crash can lose
RECORD_AFTER_MS = 80  # so that it takes nothing from the frames that draw a move, nor from the save
_NEXT_AFTER_MS = 20  # where several moves wait, each is recorded in a frame of its own
_MOST_PUT_OFF = 12  # moves, while it waits for a lull


class _Files:
    """One match's draft, and then its replay. Every method waits for the disk, so the worker calls them."""

    def __init__(self, label: Label, as_guest: bool) -> None:
        self._first, self._draft = label, replays.draft_path(label.match, as_guest)
        self.kept: Path | None = None

    @cached_property
    def _earlier(self) -> Replay | None:
        """From before the game was saved or left."""
        if self._draft.exists():
            from boardgames_gui.core.reel import Reel

            with suppress(BadFile):
                earlier = Reel(self._draft, find_game).replay
                if _identity(earlier) == _identity(self._first):
                    return earlier
        return None

    def write(self, label: Label, take: Take) -> None:
        take = take.after(self._earlier)
        data = encode_replay(replace(label, whole=take.is_whole, saved_at=int(time.time())), take.steps)
        if not label.outcome:
            replays.keep_draft(self._draft, data)
        elif len(take.steps) > 1:
            self.kept = replays.keep(label.game, label.match, data)
            with suppress(CannotSave):
                delete(self._draft)
        else:  # this window saw only how it ended
            self.kept = replays.replay_of(label.match)


def _identity(label: Label) -> object:
    """Steps that an earlier release wrote can be gone on from, unless they would need migrating."""
    version = label.shown_version if find_game(label.game).migrate_shown else None
    return label.game, label.match, version, len(label.chairs)


class Recording(QObject):
    settled = Signal()  # a finished match's replay is kept, or cannot be

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        """The client has its status already, and at one's own table its first views too."""
        super().__init__(joined)
        self._complain, self._client, self._as_guest = window.complain, joined.client, not joined.table
        # One for all tables, so that a game which is left and taken up again at once finds its draft.
        self._worker: Worker = window.remembered.setdefault(Recording, Worker())
        self._recorder = Recorder()
        self._waiting: deque[Callable[[], None]] = deque()
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._record_one)
        self._match: tuple[Label, _Files] | None = None
        self._confirmed: object = None
        self.kept: dict[str, Path | None] = {}  # by match, once it has settled
        self._unwritten_since: float | None = None
        joined.client.progressed.connect(self._note)
        joined.client.status_changed.connect(self._follow)
        joined.closing.connect(self._put_by)
        self._note(Progress({}, whole=True))

    def _follow(self) -> None:
        status = self._client.status
        if self._match and (self._match[0].game, self._match[0].match) != (status.game, status.match):
            self._put_by()

    def _note(self, progress: Progress) -> None:
        """Only what the host has said counts, and not what a guest's own move is expected to do."""
        client, status, views = self._client, self._client.status, self._client.confirmed
        if (
            not (views and status.match)
            or views is self._confirmed
            or (self._match and self._match[0].outcome)
        ):
            return
        self._confirmed = views
        events = None if progress.whole else progress.events
        step = client.game_ms(), client.actions, status.chairs, views, events
        self._waiting.append(partial(self._recorder.add, *step))
        if len(self._waiting) <= _MOST_PUT_OFF:
            self._later.start(RECORD_AFTER_MS)
        outcome = client.outcome and replace(client.outcome, carried=None)
        label = Label(
            status.game,
            client.game.shown_version,
            status.match,
            0,
            status.chairs,
            status.options,
            outcome,
            True,
            status.needs,
        )
        self._match = label, self._match[1] if self._match else _Files(label, self._as_guest)
        self._unwritten_since = self._unwritten_since or time.monotonic()
        if outcome or time.monotonic() - self._unwritten_since >= DRAFT_AFTER_S:
            self._write()

    def _record_one(self) -> None:
        self._waiting.popleft()()
        if self._waiting:
            self._later.start(_NEXT_AFTER_MS)

    def _catch_up(self) -> None:
        self._later.stop()
        while self._waiting:
            self._waiting.popleft()()

    def _put_by(self) -> None:
        if self._unwritten_since:
            self._write()
        self._match, self._recorder = None, Recorder()

    def _write(self) -> None:
        assert self._match
        label, files = self._match
        self._catch_up()
        self._unwritten_since = None
        # A draft that fails is no news: the saved game says what is wrong with the disk.
        then = partial(self._written, label.match, files) if label.outcome else None
        self._worker.do(partial(files.write, label, self._recorder.take), then, about=files)

    def _written(self, match: str, files: _Files, error: CannotSave | None) -> None:
        self.kept[match] = files.kept
        if error:
            self._complain(sentences(Message("The replay of this game could not be kept."), error.message))
        if isValid(self):
            self.settled.emit()
