"""Games on maps that are drawn in the tests."""

from textwrap import dedent

from msgspec.structs import replace

from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.rules import Setup
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.rules.board import Board
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.rules.pieces import Mission
from boardgames_gui.games.magic_maze_kids.rules.state import Challenges, Content
from tests.support.tables import offer_of

NEVER = Mission(("prince",), "blackstone")  # no space shows it


class Play:
    def __init__(self, setup, begin=True):
        self.match = Match(GAME, setup)
        for seat in range(setup.players) if begin else ():
            self.match.act(seat, Ready())

    @property
    def state(self):
        return self.match.state

    @property
    def position(self):
        return self.match.state.position

    @property
    def won(self):
        return self.match.outcome and self.match.outcome.won

    def where(self, kind):
        return self.position.forest.place(self.position.at[self.position.forest.pawn(kind)])

    def stops(self, kind, direction):
        forest = self.position.forest
        pawn = kind if isinstance(kind, int) else forest.pawn(kind)
        return [forest.place(stop) for stop in self.position.way(pawn, direction).stops]

    def go(self, kind, direction, spaces=0, seat=None):
        """That many spaces, or with 0 as far as it can."""
        position = self.position
        pawn = kind if isinstance(kind, int) else position.forest.pawn(kind)
        stops = position.way(pawn, direction).stops or (position.at[pawn],)
        self.match.act(
            position.holder(direction) if seat is None else seat, Move(pawn, direction, stops[spaces - 1])
        )
        return self

    def wait(self, seconds):
        self.match.advance(self.match.now_ms + seconds * 1000)
        return self

    @property
    def seconds_left(self):
        return self.position.sand_left(self.match.now_ms) / 1000


def fetch(hero, ingredient):
    return Mission((hero,), ingredient)


def drawn(picture, *cards, players=1, box=(), challenges=None, **board):
    """A game on this map, with these cards stacked from the top down."""
    rows = tuple(dedent(picture).strip("\n").split("\n"))
    first = Board("Drawn", rows).forest.pawns[0].kind
    cards = cards or ((replace(NEVER, heroes=(first,)),),)
    content = Content(
        Board("Drawn", rows, deck="full", **board), (*cards, *box), len(cards), Challenges(**challenges or {})
    )
    play = Play(Setup(players, {}, content), begin=False)
    play.match.state = replace(play.state, stack=cards, box=box)
    for seat in range(players):
        play.match.act(seat, Ready())
    return play


def shipped(board, players=1, seed=0, begin=True, **options):
    return Play(offer_of(GAME.id, players, seed, board=board, **options).setup, begin)
