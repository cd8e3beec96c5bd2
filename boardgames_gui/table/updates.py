"""Gives each member the views and events of its own seats, and nothing else."""

from functools import cache

from msgspec import Raw
from msgspec.json import encode

from boardgames_gui.core.match import Match, heard_by
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.schedule import Change
from boardgames_gui.table.messages import Reading, Sight, Update
from boardgames_gui.table.party import Party


def send_updates(party: Party, match: Match, change: Change | None, clock: Reading) -> None:
    """Tell everyone of a change. With None, only tell those whose seats are new to them."""

    encoded: list[tuple[object, Raw]] = []

    def encode_once(view: object) -> Raw:
        if not (raw := next((raw for same, raw in encoded if same == view), None)):
            encoded.append((view, raw := Raw(encode(view))))
        return raw

    @cache
    def sight(seat: Seat | None, whole: bool) -> Sight:
        told = match.history if whole or not change else change.told
        return Sight(seat, encode_once(match.view(seat)), tuple(Raw(encode(e)) for e in heard_by(seat, told)))

    for member in list(party.members.values()):
        seats = party.seats_of(member.id)
        # People who share a screen also need the view that all of them may look at.
        watching = seats if len(seats) == 1 else (*seats, None)
        whole = watching != member.watching or bool(change and change.rewound)
        if member.send and (whole or change):
            member.watching = watching
            update = Update(
                match=match.id,
                whole=whole,
                sights=tuple(sight(seat, whole) for seat in watching),
                last_id=member.last_id,
                actions=match.actions,
                undo=match.undo_seat if match.undo_seat in seats else None,
                outcome=match.outcome,
                clock=clock,
            )
            member.send(update)
