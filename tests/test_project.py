import ast
import os
import re
import runpy
import subprocess
import sys
import zipfile
from functools import cache
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from hatchling.builders.wheel import WheelBuilder
from PySide6.QtGui import QImage

from boardgames_gui import system_libraries
from boardgames_gui.games import CATALOGUE
from tests.support.program import ROOT


def test_the_wheel_runs_outside_the_checkout_with_all_its_resources(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        packed = set(archive.namelist())
    resources = [
        path.relative_to(ROOT).as_posix() for path in (ROOT / "resources").rglob("*") if path.is_file()
    ]
    assert {f"boardgames_gui/{path}" for path in resources} <= packed

    code = (
        "from PySide6.QtWidgets import QApplication; from boardgames_gui.ui.window import Window\n"
        "from boardgames_gui.core.paths import resources\n"
        "app = QApplication([]); window = Window(); window.set_up('magikus'); window.grab()\n"
        "print(resources())"
    )
    env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.stdout.strip(), "Traceback" in done.stderr) == (
        str(tmp_path / "site/boardgames_gui/resources"),
        False,
    )


def test_nothing_outside_games_names_a_game_even_in_a_string():
    names = re.compile("|".join(entry.id.replace("-", ".?") for entry in CATALOGUE), re.IGNORECASE)
    shared = [
        path
        for path in (ROOT / "boardgames_gui").rglob("*.py")
        if "games" not in path.relative_to(ROOT).parts
    ]
    assert [path.name for path in shared if names.search(path.read_text("utf-8"))] == []


def test_missing_system_libraries_come_with_the_one_command_that_installs_them(monkeypatch):
    monkeypatch.setattr(system_libraries.shutil, "which", lambda name: name == "dnf")
    advice = system_libraries.advice(["libxcb-cursor.so.0", "libxcb-shm.so.0", "libxcb-xkb.so.1"])
    assert advice.endswith("\n    sudo dnf install -y xcb-util-cursor libxcb")
    assert system_libraries.advice([]) is None


def test_every_link_in_the_docs_leads_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


@pytest.fixture
def desktop(qapp):
    return SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "desktop.py")))


@pytest.mark.skipif(sys.platform != "linux", reason="it is the Linux installer")
def test_the_installer_adds_the_menu_entry_and_file_types_and_takes_them_away(desktop, tmp_path):
    app, share = tmp_path / "my $games", tmp_path / "share"
    desktop.add_linux_files(app)
    env = os.environ | {"XDG_DATA_HOME": str(share)}
    subprocess.run(["sh", app / "install.sh"], env=env, check=True, capture_output=True)
    entry = (share / "applications/boardgames.desktop").read_text().splitlines()
    assert rf'Exec="{tmp_path}/my \\$games/boardgames" %f' in entry
    types = ElementTree.parse(share / "mime/packages/boardgames.xml").getroot()
    suffixes = {kind.find("{*}glob").get("pattern"): kind.get("type") for kind in types}
    (opens,) = (line for line in entry if line.startswith("MimeType="))
    assert all(suffixes[pattern] in opens for pattern in ("*.bgsave", "*.bgreplay", "*.flicktrack"))
    subprocess.run(["sh", app / "install.sh", "--remove"], env=env, check=True)
    assert not list(share.rglob("boardgames.*"))


@pytest.mark.parametrize("suffix", [".png", ".ico", ".icns"])
def test_each_systems_icon_can_be_made_here(desktop, suffix, tmp_path):
    assert QImage(str(desktop.write_icon(tmp_path / f"icon{suffix}"))).width() >= 256


@pytest.mark.full
def test_the_packaged_app_builds_and_passes_its_smoke_test():
    done = subprocess.run([sys.executable, "run.py", "package"], cwd=ROOT, capture_output=True, text=True)
    with_a_display = sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
    trials = len(CATALOGUE) + 3 + with_a_display
    assert (done.returncode, done.stdout.count("OK: ")) == (0, trials), done.stderr


@cache
def source_trees():
    return {
        path.relative_to(ROOT): ast.parse(path.read_text("utf-8"))
        for path in (ROOT / "boardgames_gui").rglob("*.py")
    }


def test_no_init_file_but_the_catalogue_holds_more_than_its_docstring():
    with_code = [
        path for path, tree in source_trees().items() if path.name == "__init__.py" and tree.body[1:]
    ]
    assert [path.parent.name for path in with_code] == ["games"]


def test_no_conditional_expression_stands_in_for_an_if_statement():
    found = [
        f"{path}:{node.lineno}"
        for path, tree in source_trees().items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.IfExp)
    ]
    assert found == []


@pytest.mark.full
def test_mypy_refuses_a_game_that_is_made_of_two(tmp_path):
    game = (ROOT / "boardgames_gui/games/magikus/game.py").read_text("utf-8")
    gnomes = "from boardgames_gui.games.gnomes_at_night.words import GnomeWords\n"
    (tmp_path / "mixed.py").write_text(gnomes + game.replace("MagikusWords()", "GnomeWords()"), "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "mypy", tmp_path / "mixed.py"], cwd=ROOT, capture_output=True, text=True
    )
    assert 'Argument "words" to "Game" has incompatible type "GnomeWords"' in done.stdout
