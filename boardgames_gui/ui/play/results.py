"""Keeps the result of a match for the people at this machine, and says it in a sentence."""

import time
from collections.abc import Iterable

from boardgames_gui.core import records
from boardgames_gui.core.text import counted, listed
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.table.client import Client


def keep_result(client: Client, aids: Iterable[str], book: RecordBook) -> str:
    status, outcome = client.status, client.outcome
    assert outcome and status.match
    now, used = int(time.time()), set(aids)
    options = status.options | (outcome.options or {})
    new = [
        records.Record(
            status.chairs[s].title,
            status.game,
            status.match,
            now,
            s in outcome.winners,
            outcome.score,
            options,
            tuple(sorted(used.union(*outcome.aids[s : s + 1]))),
        )
        for s in status.seats
    ]
    book.keep(new)
    kept = book.read()

    winners = [status.chairs[seat].title for seat in outcome.winners]
    if outcome.won is not None:
        words = "You all win!" if outcome.won else "Not this time."
    else:
        words = f"{listed(winners)} win{'s' * (len(winners) == 1)}!" if winners else "Nobody wins."
    if outcome.score is not None:
        alike = [
            r
            for r in kept.played
            if (r.game, r.options) == (status.game, options) and r.match != status.match
        ]
        best = max((record.score for record in alike if record.score is not None), default=None)
        words += f" The score is {outcome.score}."
        if best is not None:
            words += " A new best!" if outcome.score > best else f" The best is {best}."
    elif outcome.won is None and len(winners) == 1 and (wins := kept.wins(status.game, winners[0])) > 1:
        words += f" That makes {counted(wins, 'win')}."
    return words
