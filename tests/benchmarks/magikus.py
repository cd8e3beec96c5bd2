"""How often Magikus is won together, and by a little one. The games are seeded."""

from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from boardgames_gui.games.magikus.game import GAME
from boardgames_gui.games.magikus.levels import AIMS, LEVELS
from boardgames_gui.games.magikus.rules.house import HouseRules, draw_shelf, house_problems
from boardgames_gui.games.magikus.rules.house_files import encode_house_rules
from boardgames_gui.games.magikus.rules.pieces import COLOURS, FACES
from tests.benchmarks.report import report
from tests.games.magikus.measures import CHILD, first_seat_wins

GAMES = 2000
WAYS = {"stealing": {}, "no stealing": {"no-stealing": True}, "secret spell": {"secret-spell": True}}


def any_house_rules(random):
    while True:
        rows, columns = random.randint(2, 6), random.randint(2, 6)
        shelf = draw_shelf(random.choices([*COLOURS, None], k=rows * columns), columns)
        die, recipe = random.choices(FACES, k=6), random.choices(COLOURS, k=random.randint(1, 6))
        if not house_problems(house := HouseRules("Ours", shelf, tuple(die), tuple(recipe))):
            return house


def measure_house_rules(folder):
    random, gaps, times = Random(1), [], []
    for index, level in enumerate(LEVELS * 10):
        (path := folder / f"{index}.magikus").write_bytes(encode_house_rules(any_house_rules(random)))
        options, started = {"together": level, "house-rules": str(path)}, process_time()
        GAME.set_up(2, options)
        times.append(process_time() - started)
        gaps.append(abs(first_seat_wins(options, ["normal"] * 2, 400) - AIMS[level]))
    report("30 random house rules: points off the aim, median and most", _spread(gaps, 100), "")
    report("Choosing their candle: ms, median and most", _spread(times, 1000), "")


def _spread(values, scale):
    return f"{median(values) * scale:.0f}, {max(values) * scale:.0f}"


def measure():
    with TemporaryDirectory() as folder:
        measure_house_rules(Path(folder))
    for players, (level, aim) in product((2, 3, 4), AIMS.items()):
        share = first_seat_wins({"together": level}, ["normal"] * players, GAMES)
        report(f"Together, {level}: {players} normal bots win", f"{share:.1%}", f"about {aim:.0%}")
    for level in LEVELS:
        share = first_seat_wins({"together": level}, [CHILD] * 2, GAMES)
        report(f"Together, {level}: 2 who pick at random win", f"{share:.1%}", "")
    for (way, options), skill in product(WAYS.items(), ("normal", "hard")):
        alone, helped = (first_seat_wins(options, [CHILD, skill], GAMES, little) for little in ((), (0,)))
        report(
            f"A child beats a {skill} bot, {way}: without and with the star", f"{alone:.1%}, {helped:.1%}", ""
        )
