import subprocess
import sys
import zipfile

import pytest

from tests.support import program

RELEASE = "5df2e8d"


@pytest.fixture(scope="session")
def released_folder(tmp_path_factory):
    """The program of release 1.0, taken from git."""
    folder = tmp_path_factory.mktemp("release")
    take = ["git", "archive", f"--output={folder / 'all.zip'}", RELEASE, "boardgames_gui", "resources"]
    try:
        subprocess.run(take, cwd=program.ROOT, check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"this checkout has no commit {RELEASE}")
    with zipfile.ZipFile(folder / "all.zip") as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def released(released_folder):
    """The command that runs it."""
    start = f"import sys; sys.path[0] = {str(released_folder)!r}; import boardgames_gui.cli as old"
    return [
        sys.executable,
        "-c",
        f"{start}; assert old.__file__.startswith(sys.path[0]); sys.exit(old.main())",
    ]
