import subprocess
import zipfile
from functools import cache

import pytest

from tests.release.releases import FIRST, command_of
from tests.support import program


@pytest.fixture(scope="session")
def folder_of(tmp_path_factory):
    """The program of a release, taken from git."""

    @cache
    def take(release):
        folder = tmp_path_factory.mktemp("release")
        command = [
            "git",
            "archive",
            "-0",
            f"--output={folder / 'all.zip'}",
            release,
            "boardgames_gui",
            "resources",
        ]
        try:
            subprocess.run(command, cwd=program.ROOT, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            pytest.skip(f"this checkout has no commit {release}")
        with zipfile.ZipFile(folder / "all.zip") as archive:
            archive.extractall(folder)
        return folder

    return take


@pytest.fixture(scope="session")
def released_folder(folder_of):
    return folder_of(FIRST)


@pytest.fixture
def released(released_folder):
    """The command that runs release 1.0."""
    return command_of(released_folder)
