"""A party as a saved game holds it: its chairs, and what lets each guest back in."""

from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.saves import MAX_BENCH, Hosting, Pass, Saved
from boardgames_gui.core.text import one_line
from boardgames_gui.table.member import Member
from boardgames_gui.table.party import Party, only_here


def as_saved(party: Party, hosting: Hosting | None) -> Saved:
    """Without `hosting`, or with no guest who could return, it is a game at one machine."""
    assert party.match
    guests = (member for member in party.members.values() if member.id != HOST)
    passes = tuple(Pass(m.id, m.name, m.token, m.last_id, m.is_a_phone) for m in guests)
    if not (hosting and (passes or party.left_by)):
        return Saved(party.match, only_here(party.chairs))
    left_by = tuple(map(party.left_by.get, range(len(party.chairs))))
    hosting = replace(hosting, passes=passes, left_by=left_by, bench=tuple(party.bench[:MAX_BENCH]))
    return Saved(party.match, tuple(party.chairs), hosting)


def restore(party: Party, saved: Saved) -> None:
    """Into an empty party. Its guests are all away until they show their tokens."""
    party.match, party.chairs = saved.match, list(saved.chairs if saved.hosting else only_here(saved.chairs))
    if hosting := saved.hosting:
        for guest in hosting.passes:
            party.members[guest.member] = Member(
                guest.member, one_line(guest.name), guest.token, guest.last_id, is_a_phone=guest.phone
            )
        left_by = hosting.left_by[: len(party.chairs)]
        party.left_by = {seat: token for seat, token in enumerate(left_by) if token}
        party.bench = [player for player in hosting.bench if player.member in party.members]
    party.tell_apart()
