"""Magic Maze Kids' new forests: how long one takes to grow, and how hard it is beside its shipped board."""

import time
from statistics import median

from boardgames_gui.games.magic_maze_kids.content import NEW_FORESTS, shipped_board
from boardgames_gui.games.magic_maze_kids.growing.grow import grow, grow_slowly
from boardgames_gui.games.magic_maze_kids.rules.moves import Move
from tests.benchmarks.report import percentile, report
from tests.games.magic_maze_kids.test_bot import bot_games

SEEDS, GAMES = 300, 60


def growing(letter):
    times, steps, maps = [], [], set()
    for seed in range(SEEDS):
        began = last = time.process_time()
        for _ in grow_slowly(letter, seed):
            steps.append(time.process_time() - last)
            last += steps[-1]
        maps.add(grow(letter, seed).map)
        times.append((time.process_time() - began) * 1000)
    figures = f"{max(times):.0f} ms (median {median(times):.0f})"
    report(f"New forest {letter}: CPU time, slowest of {SEEDS}", figures, "500 ms")
    report("    one step of it, 99.9th percentile", f"{percentile(steps, 0.999) * 1000:.1f} ms", "8 ms")
    report("    different from each other and the shipped one", len(maps - {shipped_board(letter).map}))


def playing(board):
    games = bot_games(board, 2, GAMES)
    won = sum(bool(game.outcome and game.outcome.won) for game in games)
    moves = [sum(isinstance(move.action, Move) for move in game.moves) for game in games]
    spread = f"{percentile(moves, 0.1)} to {percentile(moves, 0.9)}"
    report(
        f"    two normal bots on {board}",
        f"{won} of {GAMES} won, median {median(moves):.0f} moves ({spread})",
    )


def measure():
    for name, letter in NEW_FORESTS.items():
        growing(letter)
        playing(name)
        playing(letter)
