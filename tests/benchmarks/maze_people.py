"""Magic Maze Kids with people at the table: choosing a pawn, and what bots leave to them. All is seeded."""

from boardgames_gui.games.magic_maze_kids.content import TUTORIALS
from tests.benchmarks.report import percentile, report
from tests.games.magic_maze_kids.positions import shipped
from tests.games.magic_maze_kids.sofa import with_bots
from tests.games.magic_maze_kids.test_choosing import presses_in_bot_games

SEEDS = 5
TABLES = [(players, seat) for players in (2, 3, 4) for seat in range(players)]


def share(flags):
    flags = list(flags)
    return f"{sum(flags) / len(flags):.1%} of {len(flags)}"


def choosing():
    for players in (1, 2, 3, 4):
        presses = presses_in_bot_games(players, range(1000, 1100))  # it was designed on seeds below 200
        every, changes = share(n <= 2 for n in presses), share(n <= 2 for n in presses if n)
        report(
            f"Board D, {players} playing: pawn within two presses", f"{every} moves, {changes} changes", "90%"
        )


def partnered(title, boards, astray):
    games = [
        (seat, with_bots(shipped(board, players, seed, begin=False), seat).play_slowly(seat, astray, seed))
        for board in boards
        for players, seat in TABLES
        for seed in range(SEEDS)
    ]
    won = sum(bool(sofa.play.won) for _, sofa in games)
    seconds = percentile([sofa.play.match.now_ms for _, sofa in games], 0.5) / 1000
    last = share(sofa.finishers[-1:] == [seat] for seat, sofa in games)
    report(title, f"{won} of {len(games)} won, median {seconds:.0f} s, last move {last}")
    if leaps := [leaper == seat for seat, sofa in games for leaper in sofa.leapers]:
        report("  abilities that the person used", share(leaps))
    for players in (2, 3, 4):
        own = (
            finisher == seat
            for seat, sofa in games
            for finisher in sofa.finishers
            if sofa.play.match.setup.players == players
        )
        report(f"  pick-ups, meetings and flips, one person among {players}", share(own))


def measure():
    choosing()
    partnered("A slow partner, the 11 tutorials", TUTORIALS, 0)
    partnered("The same, with one press in five astray", TUTORIALS, 0.2)
    for board in "ABCD":
        partnered(f"A slow partner, board {board}", [board], 0)
