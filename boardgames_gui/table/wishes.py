"""What guests would like to play next: a vote each, and a gift each. The host decides."""

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.game import AnyGame, FindGame
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.text import one_line
from boardgames_gui.table.allowance import Allowances
from boardgames_gui.table.clock import Time
from boardgames_gui.table.messages import Give, Given, Vote, Voted
from boardgames_gui.table.party import Party

VOTES = 20, 3  # at once, and each second after that
GIFTS = 5, 0.5  # each has to be checked


class Wishes:
    def __init__(self, party: Party, time: Time) -> None:
        self.find_game: FindGame | None = None  # None at a table that has no next game
        self._party = party
        self._votes: dict[str, str] = {}  # by token, since the number of a member who leaves is used again
        self._gifts: dict[str, tuple[Given, str]] = {}
        self._voting, self._giving = Allowances(time, *VOTES), Allowances(time, *GIFTS)

    @property
    def votes(self) -> tuple[Voted, ...]:
        here = [member for member in self._party.members.values() if member.send]
        return tuple(Voted(m.id, self._votes[m.token]) for m in here if m.token in self._votes)

    @property
    def gifts(self) -> dict[Given, str]:
        """Each with its text."""
        tokens = {member.token for member in self._party.members.values()}
        return dict(gift for token, gift in self._gifts.items() if token in tokens)

    def hear(self, member: int, wish: Vote | Give) -> None:
        """Raises Refused."""
        members = self._party.members
        (self._voting if isinstance(wish, Vote) else self._giving).spend(member, members)
        token, tokens = members[member].token, {known.token for known in members.values()}
        self._votes = {voter: game for voter, game in self._votes.items() if voter in tokens}
        self._gifts = {giver: gift for giver, gift in self._gifts.items() if giver in tokens}
        match wish:
            case Vote(None):
                self._votes.pop(token, None)
            case Vote(str(game)):
                self._votes[token] = self._game(game).id
            case Give(_, ""):
                self._gifts.pop(token, None)
            case Give(game, text):
                if not (gifts := self._game(game).gifts):
                    raise Refused(Message("Nothing can be offered for that game."))
                self._gifts[token] = Given(member, game, one_line(gifts.title_of(text))), text

    def forget_votes(self) -> None:
        self._votes = {}

    def forget_gift(self, given: Given) -> None:
        self._gifts = {token: gift for token, gift in self._gifts.items() if gift[0] != given}

    def _game(self, game_id: str) -> AnyGame:
        if not self.find_game:
            raise Refused(Message("This table plays only one game."))
        try:
            return self.find_game(game_id)
        except KeyError:
            raise Refused(Message("The host does not have that game.")) from None
