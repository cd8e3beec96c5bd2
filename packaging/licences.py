"""Gathers the terms of everything that the packaged app holds."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from boardgames_gui.core.paths import resources

PACKAGES = (
    "msgspec",
    "platformdirs",
    "segno",
    "PySide6_Essentials",
    "PySide6_Addons",
    "PySDL2",
    "pysdl2-dll",
)


def licence_files(libraries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Each file, and its name in the app's `licences` folder. `libraries` are the paths of those packed."""
    yield from ((path.name, path) for path in (resources() / "common" / "licences").iterdir())
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            yield "Python.txt", path
            break
    installed = {found.name for found in metadata.distributions()}  # not every system has an SDL
    for package in installed.intersection(PACKAGES):
        for file in metadata.files(package) or ():
            # Qt lists the other people's code inside it, with their terms, in its bills of materials.
            is_terms = "licenses" in file.parts or file.name in ("COPYING.txt", "LICENSE")
            if file.parent.name.startswith("SDL2_"):  # add-ons, which are left out
                continue
            if is_terms or (file.suffix == ".spdx" and "tools" not in file.name):
                yield f"{package}/{file.name}", Path(str(file.locate()))
    for package in sorted(_debian_packages(libraries)):
        if (path := Path("/usr/share/doc", package, "copyright")).exists():
            yield f"system/{package}.txt", path


def _debian_packages(libraries: Iterable[str]) -> set[str]:
    system = [f"*/{Path(path).name}" for path in libraries if path.startswith(("/lib", "/usr/lib"))]
    if not system or not shutil.which("dpkg-query"):
        return set()
    found = subprocess.run(["dpkg-query", "--search", *system], capture_output=True, text=True).stdout
    return {line.partition(":")[0] for line in found.splitlines()}
