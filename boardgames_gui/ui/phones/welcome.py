"""Opens a host to phones, and finds out who each one is."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.identity import COLOURS, LITTLE, Identity
from boardgames_gui.core.text import one_line
from boardgames_gui.net.host import Host
from boardgames_gui.net.messages import Hello
from boardgames_gui.table import bench
from boardgames_gui.table.member import Member
from boardgames_gui.table.party import Party
from boardgames_gui.ui.phones.rota import Rota

if TYPE_CHECKING:
    from boardgames_gui.stage.props import Props
    from boardgames_gui.ui.phones.phone import Phone


def welcome_phones(
    host: Host, props: Callable[[], "Props"], follow: Callable[["Phone"], None] = lambda phone: None
) -> None:
    """Nothing is loaded, and the big screen's `props` are not asked for, until the first one comes."""
    props, rota = cache(props), Rota()

    def make(member: Member) -> "Phone":
        from boardgames_gui.ui.phones.phone import Phone

        follow(phone := Phone(host.table, member, props(), rota))
        return phone

    host.phones.make = make
    host.phones.recognise = lambda hello: _recognised(hello, host.table.party, props())


def _recognised(hello: Hello, party: Party, props: "Props") -> Hello:
    """A name from this machine's family is that person, with their helps. Anyone else gets a free colour."""
    if not (asked := hello.person):
        return hello
    name = one_line(hello.name).casefold()
    for member in list(party.members.values()):
        # Some browsers keep no token. In a game, only the host can say that this is the same child.
        if member.is_asleep and member.name.casefold() == name and not party.match:
            party.remove(member.id)
    person = next((person for person in props.people.read().here if person.name.casefold() == name), None)
    if not person:
        owned = {chair.person.colour for chair in (*party.chairs, *party.bench) if chair.person}
        colours = [*(party.chairs[seat].colour for seat in party.for_newcomers), *COLOURS]
        colour = next((colour for colour in colours if colour not in owned), asked.colour)
        helps = (LITTLE,) if LITTLE in asked.helps else ()
        return replace(hello, person=Identity(f"phone-{asked.id}"[:32], asked.face, colour, helps))
    if not party.match and (chair := next(filter(person.is_in, party.players_of(HOST)), None)):
        bench.stand(party, party.members[HOST], chair.title)  # they have moved to their phone
    return replace(hello, name=person.name, person=replace(person.identity, face=asked.face))
