"""Gnomes at Night: how its bots do, which is seeded, and how long a new maze takes."""

import time
from itertools import product
from statistics import mean

from boardgames_gui.games.gnomes_at_night.boards import shipped_boards
from boardgames_gui.games.gnomes_at_night.rules.generator import generate, mean_hand_overs
from tests.benchmarks.report import report
from tests.games.gnomes_at_night.people import PEOPLE, beside_the_bot
from tests.games.gnomes_at_night.test_bot import bot_games, seconds_a_treasure


def measure():
    times = []
    for level in "ABCD":
        for seed in range(250):
            began = time.perf_counter()
            generate(level, seed)
            times.append(time.perf_counter() - began)
    report("A new maze, slowest of 1,000", f"{max(times) * 1000:.0f} ms", "200 ms")
    for name, board in zip("ABCD", shipped_boards(), strict=True):
        games = bot_games(name, 100)
        score = mean(game.outcome.score for game in games)
        figures = f"score {score:.1f}, {seconds_a_treasure(games):.1f} s a treasure"
        report(f"Two normal bots, board {name} ({mean_hand_overs(board):.1f} hand-overs)", figures)
    for board in ("lesson", *"ABCD"):
        for name, person in PEOPLE.items():
            tally = beside_the_bot(person, board, seeds=20)
            figures = (
                f"score {tally.score:.1f}, {tally.finishes:.0%} of finishing steps,"
                f" {tally.steps:.0%} of all steps, {tally.seconds:.0f} s a treasure"
            )
            report(f"Board {board}, {name}", figures, "100% of finishing steps" if board == "lesson" else "")
    slow = next(iter(PEOPLE.values()))
    for board, little in product("ABCD", (False, True)):
        tally = beside_the_bot(slow, board, seeds=20, sand=0, little=little)
        figures = (
            f"{tally.dead_ends:.1f} dead ends and {tally.seconds:.0f} s a treasure,"
            f" {tally.finishes:.0%} of finishing steps, {tally.steps:.0%} of all steps"
        )
        report(f"Board {board}, no timer, {'with fireflies' if little else 'by guessing'}", figures)
