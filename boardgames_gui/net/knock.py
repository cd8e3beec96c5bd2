"""Someone at a table's door, and who they say that they are."""

from collections.abc import Iterator
from dataclasses import dataclass

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.identity import portrait
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.core.text import one_line
from boardgames_gui.net.caller import Caller
from boardgames_gui.net.messages import Hello
from boardgames_gui.table import bench
from boardgames_gui.table.member import Member
from boardgames_gui.table.party import Party


@dataclass(frozen=True, eq=False)
class Knock:
    caller: Caller
    hello: Hello

    @property
    def name(self) -> Message:
        name = one_line(self.hello.name)
        return verbatim(name) if name else Message("Someone")

    @property
    def names(self) -> list[Message]:
        """Of everyone at that machine."""
        return [self.name, *(verbatim(one_line(other.name)) for other in self.hello.others)]

    @property
    def picture(self) -> str:
        person = self.hello.person
        return portrait(person.face, person.colour) if person else "common/knock"

    @property
    def sender(self) -> tuple[str, str, bool]:
        """The same each time that one guest tries."""
        return self.caller.peer.host, self.hello.name, self.hello.watch

    def bring_the_others(self, party: Party, member: Member) -> Iterator[Message]:
        """Once it is let in. Yields the reason for each who cannot come."""
        for other in () if self.hello.watch else self.hello.others:
            try:
                if all(player.name != one_line(other.name) for player in party.players_of(member.id)):
                    bench.bring(party, member, other.name, other.person)
            except Refused as refusal:
                yield refusal.message
