"""How well the bots play. These figures are seeded, so they are the same on any machine."""

from tests.benchmarks.report import report
from tests.games.magikus.test_bot import share_of_wins


def measure():
    for better, worse, limit in (
        ("hard", "easy", "at least 55%"),
        ("hard", "normal", ""),
        ("normal", "easy", ""),
    ):
        report(
            f"Magikus: {better} beats {worse}, of 2,000 games",
            f"{share_of_wins(better, worse, 2000):.1%}",
            limit,
        )
