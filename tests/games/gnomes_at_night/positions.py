from msgspec.structs import replace

from boardgames_gui.core.match import Match
from boardgames_gui.core.ready import Ready
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.rules.maze import Board
from boardgames_gui.games.gnomes_at_night.rules.moves import Walk
from boardgames_gui.games.gnomes_at_night.rules.pieces import TREASURES
from tests.support.tables import offer_of

# Both faces are drawn from the front. The key (a) is behind a front wall, which the back can cross.
SMALL = Board(
    "Small",
    front=(
        "+-+-+-+-+",
        "|  b|a  |",
        "+ +-+-+ +",
        "|c d e f|",
        "+-+-+-+-+",
        "| | | | |",
        "+-+-+-+-+",
        "| | | | |",
        "+-+-+-+-+",
    ),
    back=(
        "+-+-+-+-+",
        "| |   | |",
        "+ +-+-+-+",
        "| | | | |",
        "+ +-+-+-+",
        "|g h i j|",
        "+ +-+-+-+",
        "|  k l  |",
        "+-+-+-+-+",
    ),
)
WAYS = {"N": "north", "E": "east", "S": "south", "W": "west"}


class Play:
    def __init__(self, players=2, seed=0, begin=True, **options):
        self.match = Match(GAME, offer_of(GAME.id, players, seed, **options).setup)
        if begin:
            self.ready()

    @property
    def state(self):
        return self.match.state

    def view(self, seat):
        return self.match.view(seat)

    def ready(self):
        for seat in range(len(self.state.sides)):
            self.match.act(seat, Ready())
        return self

    def on(self, board, card="key", at=0):
        cards = (card, *(treasure for treasure in TREASURES if treasure != card))
        self.match.state = replace(
            self.state,
            board=board,
            cards=cards,
            at=at,
            legs=(replace(self.state.legs[0], treasure=card, cells=(at,)),),
        )
        return self

    def wait(self, ms):
        self.match.advance(self.match.now_ms + ms)
        return self

    def walk(self, seat, steps, after_ms=200, **fields):
        """The steps are as that seat sees them."""
        self.wait(after_ms)
        walk = Walk(tuple(WAYS[step] for step in steps), self.view(seat).pulls, self.match.now_ms)
        self.match.act(seat, replace(walk, **fields))
        return self

    def find_one(self):
        state = self.state
        route = state.board.shortest(state.at, state.board.treasures[state.cards[0]])
        for cell in route[1:]:
            for seat in self.state.active:
                view = self.view(seat)
                ways = [
                    way
                    for way, there in view.face.exits[view.at].items()
                    if there == self.state.cell_for(view.header.side, cell)
                ]
                if ways:
                    self.walk(seat, ways[0][0].upper())
                    break
        return self
