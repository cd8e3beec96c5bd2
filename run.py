"""Runs Boardgames from a checkout, setting up whatever it needs first.

python run.py [ARGUMENTS]     the app; the arguments are those of `boardgames`
python run.py test [--full]   the tests and the linters; other arguments go to pytest alone
python run.py bench [NAME]    the benchmarks
python run.py package         builds a self-contained app in dist/, and tries it
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Boardgames needs Python 3.11 or newer.")

import os
import shutil
import subprocess
import tomllib
import venv
from pathlib import Path

from boardgames_gui import system_libraries

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # standard output belongs to the command


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


def install_packages(extra: str | None) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = {*project["dependencies"], *project["optional-dependencies"].get(extra, ())}
    stamp = ENVIRONMENT / "installed.txt"
    installed = set(stamp.read_text("utf-8").splitlines()) if stamp.exists() and PYTHON.exists() else set()
    if wanted <= installed:
        return
    if not installed:
        say(f"Making a Python environment in {ENVIRONMENT} ...")
        try:
            venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError, SystemExit) as error:
            sys.exit(
                f"That failed ({error}). On Debian or Ubuntu, first run: sudo apt-get install python3-venv"
            )
    say("Installing Qt and the other packages. This happens once, and takes a minute or so ...")
    if not succeeds(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *sorted(wanted)):
        sys.exit("The packages could not be installed. Check the internet connection, then try again.")
    succeeds(PYTHON, "-m", "compileall", "-q", ROOT / "boardgames_gui")
    stamp.write_text("\n".join(sorted(wanted | installed)), "utf-8")


def install_from_the_system(libraries: list[str]) -> bool:
    """If that needs no password. Returns whether they are there now."""
    if not libraries:
        return True
    command = system_libraries.install_command(libraries)
    quiet = subprocess.DEVNULL
    as_root = [] if os.geteuid() == 0 else ["sudo", "-n"]
    may = not as_root or (
        shutil.which("sudo") and subprocess.run([*as_root, "true"], stderr=quiet).returncode == 0
    )
    if not (command and may):
        return False
    say("Installing the system packages that are missing ...")
    if command[0] == "apt-get":
        succeeds(*as_root, "apt-get", "update")
    return succeeds(*as_root, "env", "DEBIAN_FRONTEND=noninteractive", *command)


def install_system_libraries(window: bool) -> None:
    """Install them, or else say how."""
    libraries = system_libraries.missing(window, sound=window)
    if install_from_the_system(libraries):
        return
    advice = system_libraries.advice(libraries)
    if system_libraries.missing(window):
        sys.exit(advice)
    say(f"There will be no sound. {advice}")


def python(*arguments: str, cwd: Path | None = ROOT) -> int:
    return subprocess.run([PYTHON, *arguments], cwd=cwd).returncode


def find_or_install(program: str) -> str | None:
    if not shutil.which(program) and sys.platform == "linux":
        install_from_the_system([program])
    return shutil.which(program)


def lint_the_page() -> int:
    if not (npm := find_or_install("npm")):
        say("ESLint needs Node.js and npm, so it was skipped.")
        return 1 if os.environ.get("CI") else 0
    installed = ROOT / "node_modules" / ".package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (ROOT / "package-lock.json").stat().st_mtime:
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=ROOT)
    return subprocess.run([npm, "exec", "--no", "--", "eslint", "resources/phone"], cwd=ROOT).returncode


def test(arguments: list[str]) -> int:
    checks = {
        "ruff": ["-m", "ruff", "check", "."],
        "ruff format": ["-m", "ruff", "format", "--check", "."],
        "mypy": ["-m", "mypy"],
        "import-linter": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()"],
    }
    if set(arguments) - {"--full"}:
        checks.clear()
    failed = []
    if checks:
        say("== eslint")
        failed += ["eslint"] if lint_the_page() else []
    checks["pytest"] = [
        "-m",
        "pytest",
        "-q",
        "-n",
        "auto",
        "--maxprocesses",
        "4",
        "--dist",
        "worksteal",
        *arguments,
    ]
    for name, command in checks.items():
        say(f"== {name}")
        if python(*command):
            failed.append(name)
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def main(arguments: list[str]) -> int:
    command = arguments[0] if arguments else ""
    install_packages({"test": "test", "bench": "test", "package": "package"}.get(command))
    headless = command in ("list", "simulate", "check") or {"--headless", "--bot", "-h", "--help"} & {
        *arguments
    }
    if not headless:
        has_display = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))
        install_system_libraries(window=command == "package" or (has_display and command != "test"))
    if command == "test":
        if not install_from_the_system(wanted := system_libraries.missing_for_tests()):
            say(f"The screen reader's test will be skipped. {system_libraries.advice(wanted)}")
        if not (system_libraries.browser_for_tests() or find_or_install("chromium")):
            say("Chromium is not installed, so the tests that play from phones will be skipped.")
        return test(arguments[1:])
    if command == "package":
        recipe = ("--noconfirm", "--log-level=WARN", "packaging/boardgames.spec")
        return python("-m", "PyInstaller", *recipe) or python("packaging/smoke.py", "dist/boardgames")
    if command == "bench":
        return python("-m", "tests.benchmarks", *arguments[1:])

    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if os.name != "nt":  # the app takes this process's place, so that signals reach it
        os.execv(PYTHON, [str(PYTHON), "-m", "boardgames_gui", *arguments])
    return python("-m", "boardgames_gui", *arguments, cwd=None)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
