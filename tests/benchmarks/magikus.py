"""How often Magikus is won together, and by a little one. It is seeded, so the same on any machine."""

from itertools import product

from boardgames_gui.games.magikus.levels import LEVELS
from tests.benchmarks.report import report
from tests.games.magikus.measures import CHILD, first_seat_wins

GAMES = 2000


def measure():
    for players, (level, aim) in product((2, 3, 4), zip(LEVELS, (90, 70, 50), strict=True)):
        share = first_seat_wins({"together": level}, ["normal"] * players, GAMES)
        report(f"Together, {level}: {players} normal bots win", f"{share:.1%}", f"about {aim}%")
    for level in LEVELS:
        share = first_seat_wins({"together": level}, [CHILD] * 2, GAMES)
        report(f"Together, {level}: 2 who pick at random win", f"{share:.1%}", "")
    for (way, options), skill in product(
        {"stealing": {}, "no stealing": {"no-stealing": True}}.items(), ("normal", "hard")
    ):
        alone, helped = (first_seat_wins(options, [CHILD, skill], GAMES, little) for little in ((), (0,)))
        report(
            f"A child beats a {skill} bot, {way}: without and with the star", f"{alone:.1%}, {helped:.1%}", ""
        )
