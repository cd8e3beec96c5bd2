"""Talking and pointing at a table, as far as the game's rules allow."""

from collections import deque

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line
from boardgames_gui.table.allowance import Allowances
from boardgames_gui.table.clock import Time
from boardgames_gui.table.member import Member
from boardgames_gui.table.messages import CHAT_KEPT, MAX_CHAT, Point, Pointed, Said, Say
from boardgames_gui.table.party import Party

BURST, PER_SECOND = 20, 3


class Chat:
    def __init__(self, party: Party, time: Time) -> None:
        self.lines: deque[Said] = deque(maxlen=CHAT_KEPT)
        self._party = party
        self._allowances = Allowances(time, BURST, PER_SECOND)

    def pass_on(self, member: Member, request: Say | Point, match: Match | None) -> Said | Pointed:
        """What everyone is to be told. Raises Refused."""
        seats = self._party.seats_of(member.id)
        if match and not match.outcome:
            headers = [match.view(seat).header for seat in seats or (None,)]
            if isinstance(request, Say) and not any(header.may_talk for header in headers):
                raise Refused(Message("The rules say no talking now."))
            if isinstance(request, Point) and not any(header.may_point for header in headers):
                raise Refused(Message("The rules say no pointing now."))
        self._allowances.spend(member.id, self._party.members)

        seat = seats[0] if seats else None
        name = member.name if seat is None else self._party.chairs[seat].title
        if isinstance(request, Point):
            return Pointed(name, seat, request.x, request.y)
        text = one_line(request.text, MAX_CHAT)
        if not text and not request.picture:
            raise Refused(Message("There was nothing to say."))
        chair = None if seat is None else self._party.chairs[seat]
        person = chair.person if chair else member.person
        colour = chair.colour if chair else person.colour if person else None
        self.lines.append(Said(name, seat, text, request.picture, person.face if person else "", colour))
        return self.lines[-1]
