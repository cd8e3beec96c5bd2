"""How often a spell is brewed before each candle goes out, with any shelf and die.

Set-up asks while it waits, and real games take a hundred times too long. So this plays a normal bot's
game in bits, one for each cell. A test holds it to the real rules.
"""

from functools import lru_cache
from itertools import accumulate
from random import Random

from boardgames_gui.games.magikus.bot import CARELESSNESS
from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.pieces import COLOURS, MAX_CANDLE, Colour

_GAMES = 400


@lru_cache(maxsize=32)
def wins_by_candle(house: HouseRules, spell: tuple[Colour, ...]) -> tuple[float, ...]:
    """The share of games won with no stripe, with one, and so on."""
    rehearsal, games_by_misses = _Rehearsal(house), [0] * (MAX_CANDLE + 1)
    for _ in range(_GAMES):
        games_by_misses[rehearsal.misses(spell)] += 1
    return tuple(won / _GAMES for won in accumulate(games_by_misses[:-1], initial=0))


class _Rehearsal:
    def __init__(self, house: HouseRules) -> None:
        self._random, self._die, self._cells = Random(0), house.die, house.cells
        self._lines = [sum(1 << cell for cell in house.line(perch)) for perch in house.perches]
        self._places: dict[str, int] = {
            colour: sum(1 << cell for cell, there in enumerate(self._cells) if there == colour)
            for colour in COLOURS
        }
        self._full = sum(self._places.values())
        self._fetches = [self._places.get(face, self._full) for face in house.die if face != "black"]
        self._worths: dict[int, int] = {}

    def misses(self, spell: tuple[Colour, ...]) -> int:
        """In one game. It stops counting at the tallest candle."""
        random, wanted, shelf, misses = self._random, list[str](spell), self._full, 0
        while wanted:
            stocks = [shelf & self._places[colour] for colour in set(wanted)]
            if not all(stocks):
                shelf = self._full
                continue
            useful = sum(stocks)
            best = max(self._lines, key=lambda line: self._worth(line & useful))
            while not (reach := self._roll(best) & useful):
                if (misses := misses + 1) == MAX_CANDLE:
                    return misses
            cell = random.choice([cell for cell in range(len(self._cells)) if reach >> cell & 1])
            shelf -= 1 << cell
            wanted.remove(str(self._cells[cell]))
        return misses

    def _worth(self, in_sight: int) -> int:
        if in_sight not in self._worths:
            self._worths[in_sight] = sum(bool(in_sight & fetched) for fetched in self._fetches)
        return self._worths[in_sight]

    def _roll(self, best: int) -> int:
        """The cells from which one turn could take."""
        random = self._random
        line = random.choice(self._lines) if random.random() < CARELESSNESS["normal"] else best
        face = random.choice(self._die)
        return self._full if face == "black" else line & self._places.get(face, self._full)
