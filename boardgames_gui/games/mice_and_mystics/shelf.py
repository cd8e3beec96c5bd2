"""This machine's campaigns: who was last in which, and which chapters are half played."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from boardgames_gui.core.chairs import Chair, Chairs
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.files import read_bytes
from boardgames_gui.core.options import Value
from boardgames_gui.core.people import People
from boardgames_gui.core.records import Record, Records
from boardgames_gui.core.rules import Setup
from boardgames_gui.core.saga import HalfPlayed
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.options import GAME_ID
from boardgames_gui.games.mice_and_mystics.rules.state import Campaign, Content
from boardgames_gui.table.unfinished import unfinished_games

_LOOKED_THROUGH = 100  # of the newest saves


class _Story(msgspec.Struct):
    id: str


class _Content(msgspec.Struct):
    number: int
    campaign: _Story


class _Setup(msgspec.Struct):
    content: _Content


class _Board(msgspec.Struct):
    phase: str = "party"


class _State(msgspec.Struct):
    table: _Board


class _Save(msgspec.Struct):
    """No other saved game than a campaign's chapter fits this."""

    saved_at: int
    match: str
    chairs: Chairs
    setup: _Setup
    state: _State


def _saved_chapters() -> Iterator[tuple[Path, _Save]]:
    """Newest first. The library tells of any that is damaged."""
    for path in unfinished_games()[:_LOOKED_THROUGH]:
        with suppress(BadFile, ValueError, RecursionError, msgspec.MsgspecError):
            yield path, msgspec.json.decode(read_bytes(path), type=_Save)


class Shelf:
    def __init__(self, people: People, records: Records) -> None:
        self._people, self._records = people, [r for r in records.played if r.game == GAME_ID]
        self._saves = list(_saved_chapters())
        self.new = campaign.new_name()
        self.stories: dict[str, Campaign] = {}  # by file
        self.troubles: list[Message] = []
        for path in campaign.own_files():
            try:
                self.stories[str(path)] = campaign.read_campaign(path)
            except BadFile as error:
                self.troubles.append(
                    Message(
                        "{file} cannot be opened: {problem}",
                        file=one_line(path.name),
                        problem=error.problems[0],
                    )
                )

    def likely(self, chairs: Sequence[Chair]) -> str:
        """One that nobody here has played, as when it has just been named or brought in, is anyone's."""
        files = {story.id: file for file, story in self.stories.items()}
        of_match = {a.match: file for file, story in self.stories.items() for a in story.attempts}
        visits = list(self._records)
        for _, save in reversed(self._saves):
            if file := files.get(save.setup.content.campaign.id):
                of_match[save.match] = file
                visits += _visits_to(save)
        visits = [visit for visit in visits if visit.match in of_match]
        played = {of_match[visit.match] for visit in visits}
        last = [(float(v.at), of_match[v.match]) for v in self._people.records_of(chairs, visits)]
        for file in (file for file in self.stories if file not in played):
            with suppress(OSError):
                last.append((Path(file).stat().st_mtime, file))
        return max(reversed(last), key=lambda each: each[0], default=(0, self.new))[1]

    def as_now(self, story: Value) -> Value:
        return next((file for file, own in self.stories.items() if own.id == campaign.new_id(story)), story)

    def half_played_in(self, story: Campaign) -> dict[int, HalfPlayed]:
        """By chapter, the newest. One that has been played to its end since is left to the library."""
        ended = {attempt.chapter: attempt.at for attempt in story.attempts}
        return {
            save.setup.content.number: HalfPlayed(path, save.match, save.chairs)
            for path, save in reversed(self._saves)
            if save.setup.content.campaign.id == story.id
            and save.state.table.phase != "party"  # or nothing has happened yet
            and save.saved_at >= ended.get(save.setup.content.number, 0)
        }

    def half_played(self, setup: Setup[Content]) -> HalfPlayed | None:
        story = setup.content.campaign
        return self.half_played_in(story).get(setup.content.number or 0) if story else None

    def is_finished(self, setup: Setup[Content]) -> bool:
        return bool(setup.content.campaign and campaign.is_finished(setup.content.campaign))


def _visits_to(save: _Save) -> list[Record]:
    """As if it had been finished, so that it is told whose it is in the same way."""
    return [
        Record(c.title, GAME_ID, save.match, save.saved_at, False, person=c.person.id if c.person else "")
        for c in save.chairs
        if not c.bot
    ]
