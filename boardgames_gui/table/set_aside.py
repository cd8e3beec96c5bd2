"""A game that a party has left unfinished, and can take up again without leaving its table."""

from dataclasses import dataclass

from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST, Chair
from boardgames_gui.core.match import Match
from boardgames_gui.core.rules import Seat
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import Unfinished
from boardgames_gui.table.party import Party
from boardgames_gui.table.save_file import SaveFile

MAX_SET_ASIDE = 3  # older ones wait in the library


@dataclass(frozen=True)
class SetAside:
    match: Match
    chairs: tuple[Chair, ...]
    tokens: dict[Seat, str]  # whose each guest's seat is; a member's number may be a stranger's by now
    file: SaveFile

    @classmethod
    def of(cls, party: Party, file: SaveFile) -> "SetAside":
        assert party.match
        guests = {seat: party.members[c.member].token for seat, c in enumerate(party.chairs) if c.member}
        return cls(party.match, tuple(party.chairs), party.left_by | guests, file)

    def as_seen_by(self, member: Member) -> Unfinished:
        yours = not {member.token, member.old_token}.isdisjoint(self.tokens.values())
        return Unfinished(self.match.id, self.match.game.id, yours)

    def reseat(self, party: Party) -> None:
        """Everyone sits where they sat, and whoever has come since waits on the bench."""
        players = [*(chair for chair in party.chairs if chair.member is not None), *party.bench]
        party.match, party.chairs = self.match, list(self.chairs)
        for seat, token in self.tokens.items():
            chair = self.chairs[seat]
            owner = next((m.id for m in party.members.values() if token in (m.token, m.old_token)), None)
            if owner is not None:
                party.chairs[seat] = replace(chair, member=owner)
            elif chair.borrowed:
                party.chairs[seat] = replace(chair, member=HOST, borrowed=False)
            else:
                party.chairs[seat], party.left_by[seat] = replace(chair, member=None), token
        for chair in party.chairs:
            same = [player for player in players if _who(player) == _who(chair)]
            if same:  # one with no person may have been renamed since
                players.remove(next((player for player in same if player.title == chair.title), same[0]))
        party.bench = players
        for member in party.members.values():
            member.wants_a_seat = bool(party.free) and party.next_of(member.id) is not None


def _who(chair: Chair) -> tuple[int | None, str]:
    return chair.member, chair.person.id if chair.person else ""
