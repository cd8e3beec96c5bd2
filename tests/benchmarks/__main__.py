"""`python run.py bench [NAME]...` measures the figures in docs/performance.md. It needs Linux."""

import os
import subprocess
import sys
import tempfile

NAMES = (
    "start",
    "idle",
    "frames",
    "response",
    "network",
    "phones",
    "disk",
    "lists",
    "keepsakes",
    "bots",
    "magikus",
    "maze",
    "maze_people",
    "forests",
    "gnomes",
    "flick",
    "skill",
    "editor",
    "mice",
    "mice_choices",
    "replays",
    "voice",
    "robustness",
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"There is no benchmark {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
    os.environ["BOARDGAMES_BIND"] = "127.0.0.1"
    os.environ.setdefault("BOARDGAMES_VOICE", "mock")  # a real speech process, which makes no sound
    os.environ.setdefault("QT_QPA_PLATFORM", "xcb" if os.environ.get("DISPLAY") else "offscreen")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program has its bytecode
    print(f"{os.cpu_count()} cores, Python {sys.version.split()[0]}, Qt on {os.environ['QT_QPA_PLATFORM']}")
    for name in sys.argv[1:] or NAMES:
        with tempfile.TemporaryDirectory() as home:
            os.environ["BOARDGAMES_HOME"] = home
            code = f"from tests.benchmarks.{name} import measure; measure()"
            subprocess.run([sys.executable, "-c", code], check=True)  # each makes its own kind of application
