"""What this machine keeps of a match that has ended."""

import time
from collections.abc import Set

from msgspec.structs import replace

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
                aids=tuple(
                    sorted(
                        {aid for user, aid in aids if user in (None, seat)}.union(
                            *outcome.aids[seat : seat + 1]
                        )
                    )
                ),
                person=chair.person.id if chair.person else "",
            )
            for seat, chair in enumerate(status.chairs)
            if chair.member == status.you
        ]
    )


def remember_sequel(client: Client, settings: Settings) -> None:
    """So that the set-up page opens on what comes next, if they stop here for today."""
    game = client.status.game
    if (sequel := client.sequel) and sequel.is_progress and (last := settings.now.setups.get(game)):
        settings.change(setups=settings.now.setups | {game: replace(last, options=sequel.options)})
