"""The earlier releases that today's program is held to."""

import sys

import pytest

FIRST, LAST = "5df2e8d", "6f3d51b"  # 1.0, and the one that understands `shapes-2`


def command_of(folder):
    start = f"import sys; sys.path[0] = {str(folder)!r}; import boardgames_gui.cli as old"
    return [
        sys.executable,
        "-c",
        f"{start}; assert old.__file__.startswith(sys.path[0]); sys.exit(old.main())",
    ]


def seeds(count, quick=None):
    return [pytest.param(seed, marks=() if seed == quick else pytest.mark.full) for seed in range(count)]
