"""What a table does about each request that is not a move."""

from typing import Protocol

from boardgames_gui.core.chairs import HOST
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.saves import Hosting
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line
from boardgames_gui.table import bench, messages
from boardgames_gui.table.allowance import Allowances
from boardgames_gui.table.chat import Chat
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import Notice, Request
from boardgames_gui.table.party import Party
from boardgames_gui.table.wishes import Wishes


class _Table(Protocol):
    party: Party
    chat: Chat
    wishes: Wishes
    seat_changes: Allowances
    hosting: Hosting | None

    @property
    def playing(self) -> bool: ...

    def pause(self, why: Message | None) -> None: ...

    def refresh(self) -> None: ...


def grant(table: _Table, member: Member, request: Request) -> None:
    """Raises Refused."""
    party = table.party
    own = party.own_seats(member.id)
    if member.id != HOST and isinstance(request, messages.Sit | messages.Stand | messages.Rename):
        table.seat_changes.spend(member.id, party.members)
    match request:
        case messages.Pause(paused):
            if member.id != HOST and not own:
                raise Refused(Message("Only players can pause the game."))
            name = party.chairs[own[0]].label if own else None
            by = Message("{name} paused the game.", name=name) if name and table.hosting else None
            table.pause((by or Message("The game is paused.")) if paused else None)
        case messages.HandOver(seat, bot):
            if seat not in own or (bot and party.chairs[seat].borrowed):
                raise Refused(Message("That is not your seat."))
            (party.hand_to_bot if bot else party.hand_back)(seat)
            table.refresh()
        case messages.Rename(seat, name):
            if seat not in own or table.playing:
                raise Refused(Message("You can name only your own seat, and only in the lobby."))
            party.rename(seat, name)
            _named(table, member, seat, name)
        case messages.Sit(name, person):
            _named(table, member, bench.bring(party, member, name, person), name)
        case messages.Stand(name):
            bench.stand(party, member, name)
            table.refresh()
        case messages.Vote() | messages.Give():
            if table.playing and party.match and not party.match.outcome:
                raise Refused(Message("Wait until this game is over."))
            table.wishes.hear(member.id, request)
            table.refresh()
        case messages.Say() | messages.Point():
            news = table.chat.pass_on(member, request, party.match if table.playing else None)
            for listener in list(party.members.values()):
                listener.tell(news)


def _named(table: _Table, member: Member, seat: int | None, asked: str) -> None:
    table.refresh()
    if seat is not None and (name := one_line(asked)) and name != (given := table.party.chairs[seat].title):
        why = Message(
            "Someone here is called {name} already, so this player is {given}.", name=name, given=given
        )
        member.tell(Notice.of(why))
