"""A game that a party has left unfinished, and can take up again without leaving its table."""

from collections.abc import Callable, Iterator
from copy import copy
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST, Chair
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.game import FindGame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.saves import Hosting, Saved, read_save
from boardgames_gui.storage.locks import open_on
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import Unfinished
from boardgames_gui.table.party import Party, without_its_owner
from boardgames_gui.table.save_file import SaveFile
from boardgames_gui.table.saved_party import as_saved, restore
from boardgames_gui.table.unfinished import summary_of, unfinished_games

MAX_SET_ASIDE = 3  # older ones wait in the library
_LOOKED_THROUGH = 50  # of the newest saves


class SetAside:
    def __init__(self, party: Party, file: SaveFile) -> None:
        assert party.match
        self.match, self.file = party.match, file
        self._chairs = tuple(party.chairs)
        # Whose each guest's seat is. By the time that it is taken up, a member's number may be a stranger's.
        self._owners: dict[Seat, str] = {}
        for seat, chair in enumerate(party.chairs):
            if chair.member is None and seat in party.left_by:
                self._owners[seat] = party.left_by[seat]
            elif chair.member is not None and chair.member != HOST:
                self._owners[seat] = party.members[chair.member].token
        self._saved_for = _company(party)

    def as_seen_by(self, member: Member) -> Unfinished:
        return Unfinished(self.match.id, self.match.game.id, yours=member.token in self._owners.values())

    def follow(self, party: Party, hosting: Hosting) -> Saved | None:
        """What to save anew if anyone has come, gone or changed, so that it too would bring them all back."""
        if self._saved_for == _company(party):
            return None
        self._saved_for = _company(party)
        renewed = {member.old_token: member.token for member in party.members.values()}
        self._owners = {seat: renewed.get(token, token) for seat, token in self._owners.items()}
        as_if = Party(party.chairs)
        as_if.members = {member.id: copy(member) for member in party.members.values()}
        as_if.bench = party.bench
        self.reseat(as_if)
        return as_saved(as_if, hosting)

    def reseat(self, party: Party) -> None:
        """Everyone sits where they sat, and whoever has come since waits on the bench."""
        players = [
            party.members[chair.member].player(chair.name, chair.person)
            for chair in (*party.chairs, *party.bench)
            if chair.member is not None
        ]
        chairs, members = list(self._chairs), {member.token: member.id for member in party.members.values()}
        for seat, token in self._owners.items():
            if token in members:
                chairs[seat] = replace(chairs[seat], member=members[token])
            else:
                chairs[seat], party.left_by[seat] = without_its_owner(chairs[seat]), token
        for seat, player in _find_players(chairs, players).items():
            players.remove(player)
            if player.person:  # as they look now
                chairs[seat] = replace(chairs[seat], name=player.name, person=player.person)
        party.match, party.chairs, party.bench = self.match, chairs, players
        party.tell_apart()
        for member in party.members.values():
            member.wants_a_seat = bool(party.free) and party.next_of(member.id) is not None


def left_unfinished(resumed: Saved, find_game: FindGame) -> Iterator[SetAside]:
    """The other saves of the table that this one reopens, newest first. It reads the disk."""
    seen = {resumed.match.id}
    for path in unfinished_games()[:_LOOKED_THROUGH] if resumed.hosting else ():
        summary = summary_of(path)
        if not (resumed.hosting and summary and summary.hosting) or summary.match in seen:
            continue
        if summary.hosting.get("table") != resumed.hosting.table or open_on(path):
            continue
        try:
            saved = read_save(path, find_game)
        except BadFile:  # the library says why
            continue
        if not saved.match.outcome:
            seen.add(saved.match.id)
            yield from_a_save(saved, path)


def from_a_save(saved: Saved, path: Path) -> SetAside:
    restore(party := Party(()), saved)
    return SetAside(party, SaveFile(path))


def _company(party: Party) -> set[object]:
    guests = [member for member in party.members.values() if member.id != HOST]
    return {
        (guest.token, frozenset(player.person for player in party.players_of(guest.id))) for guest in guests
    }


def _find_players(chairs: list[Chair], players: list[Chair]) -> dict[Seat, Chair]:
    """Who each seat's player is now, among those at its machine. The surest signs are tried first."""
    signs: tuple[Callable[[Chair, Chair], bool], ...] = (
        lambda then, now: then.is_of(now.person),
        lambda then, now: then.name == now.name and not (then.person and now.person),
        lambda then, now: not (then.person or now.person),  # renamed
    )
    found, others = dict[Seat, Chair](), list(players)
    for is_alike, (seat, chair) in product(signs, enumerate(chairs)):
        alike = [other for other in others if other.member == chair.member and is_alike(chair, other)]
        if alike and seat not in found:
            found[seat] = alike[0]
            others.remove(alike[0])
    return found
