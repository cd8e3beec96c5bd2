"""What this machine keeps of a match that has ended."""

import time
from collections.abc import Sequence, Set

from msgspec.structs import replace

from boardgames_gui.core.identity import LITTLE
from boardgames_gui.core.records import Record
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.settings import Settings
from boardgames_gui.table.client import Client


def keep_result(client: Client, aids: Set[tuple[int | None, str]], book: RecordBook) -> None:
    """A record for each player here. As in the tally, a seat is its owner's even if it was minded."""
    status, outcome = client.status, client.outcome
    assert outcome and status.match
    book.keep(
        [
            Record(
                name=chair.title,
                game=status.game,
                match=status.match,
                at=int(time.time()),
                won=seat in outcome.winners,
                score=outcome.score,
                options=status.options | (outcome.options or {}),
                aids=_aids_of(client, seat, aids),
                person=chair.person.id if chair.person else "",
            )
            for seat, chair in enumerate(status.chairs)
            if chair.member == status.you
        ]
    )


def _aids_of(client: Client, seat: int, used: Set[tuple[int | None, str]]) -> tuple[str, ...]:
    """A little one's help goes by its own id and by LITTLE, which can be known without loading the game."""
    assert client.outcome
    aids = {aid for user, aid in used if user in (None, seat)}.union(*client.outcome.aids[seat : seat + 1])
    if (help := client.game.little) and (help.id in aids or client.status.chairs[seat].is_little):
        aids |= {help.id, LITTLE}
    return tuple(sorted(aids))


def remember_sequel(client: Client, little: Sequence[str], settings: Settings) -> None:
    """So that the set-up page opens on what comes next, if they stop here for today."""
    game, choices = client.status.game, settings.now
    if not ((sequel := client.sequel) and sequel.is_progress):
        return
    if habit := choices.habit_of(game, little):
        settings.change(
            little_habits=choices.with_habit(game, little, replace(habit, options=sequel.options))
        )
    elif last := choices.setups.get(game):
        settings.change(setups=choices.setups | {game: replace(last, options=sequel.options)})
