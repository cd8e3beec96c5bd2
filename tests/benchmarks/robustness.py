"""How long the readers take over damaged files, and the memory after fifty games."""

import time
from random import Random

from boardgames_gui.core.paths import home
from tests.benchmarks.report import percentile, report
from tests.robustness.mutations import damaged
from tests.robustness.test_fuzzed_files import ORIGINALS, is_readable
from tests.robustness.test_memory import open_and_close

CASES = 500


def measure():
    used = list(open_and_close(50))
    report("Resident memory after 5 and 50 games", f"{used[4]:.0f} and {used[-1]:.0f} MB", "+10%")
    path, costs, readable = home() / "damaged", [], 0
    for paths in ORIGINALS.values():
        for random in map(Random, range(CASES)):
            path.write_bytes(damaged(random.choice(paths).read_bytes(), random))
            began = time.perf_counter()
            readable += is_readable(path)
            costs.append((time.perf_counter() - began) * 1000)
    figures = (
        f"median {percentile(costs, 0.5):.1f} ms, slowest {max(costs):.0f} ms; {readable} were still sound"
    )
    report(f"Checking {len(costs)} damaged files", figures)
