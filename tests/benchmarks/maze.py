"""Magic Maze Kids: how its bots do, which is seeded, and how long a hint takes."""

import time
from itertools import pairwise
from statistics import median

from boardgames_gui.core.match import Match
from boardgames_gui.games.magic_maze_kids.content import TUTORIALS
from boardgames_gui.games.magic_maze_kids.estimate import estimate_for, routes_alone
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from boardgames_gui.games.magic_maze_kids.sharing import SharingPlanner
from tests.benchmarks.report import percentile, report
from tests.games.magic_maze_kids.test_bot import bot_games

SEEDS = 200


def bots(title, boards, limit, **options):
    games = [
        game
        for board in boards
        for players in (2, 3, 4)
        for game in bot_games(board, players, SEEDS, **options)
    ]
    won = sum(bool(game.outcome and game.outcome.won) for game in games)
    moves = median(sum(isinstance(move.action, Move) for move in game.moves) for game in games)
    seconds = median(game.now_ms for game in games) / 1000
    report(title, f"{won} of {len(games)} won, median {seconds:.0f} s and {moves:.0f} moves", limit)


def hints():
    """From every position of 20 games, with nothing remembered from the hint before."""
    times, slices = [], []
    for game in bot_games("D", 2, 20):
        match = Match(game.game, game.setup)
        for move in game.moves:
            routes_alone.cache_clear()
            estimate_for.cache_clear()
            planner, view, marks = SharingPlanner([0]), match.view(0), [time.perf_counter()]
            while not planner.think(view, [], 0).action:
                marks.append(time.perf_counter())
            marks.append(time.perf_counter())
            times.append((marks[-1] - marks[0]) * 1000)
            slices += [(after - before) * 1000 for before, after in pairwise(marks)]
            match.act(move.seat, move.action)
    report("Hint on board D, 95th percentile", f"{percentile(times, 0.95):.0f} ms, of {len(times)}", "100 ms")
    report("Longest that one kept the window waiting", f"{max(slices):.0f} ms")


def measure():
    hints()
    bots("Normal bots, the 11 tutorials", TUTORIALS, "all, 180 s")
    for board in "ABCD":
        bots(f"Normal bots, board {board}", [board], "all, 180 s")
    bots("Normal bots, board D with dont-run-out", ["D"], "90%", dont_run_out=True)
