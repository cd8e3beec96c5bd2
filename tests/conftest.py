import gc
import os
import sys

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["BOARDGAMES_BIND"] = "127.0.0.1"
os.environ["BOARDGAMES_VOICE"] = "none"  # looking for one would start the system's speech service

import pytest
from hypothesis import settings
from PySide6.QtGui import QGuiApplication

from boardgames_gui.core import presses
from boardgames_gui.core.sentences import Message
from boardgames_gui.games import CATALOGUE, Entry
from tests.fireflies import game as fireflies
from tests.support.time import FakeTime

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

pytest_plugins = [
    "tests.support.window",
    "tests.support.network",
    "tests.support.browser",
    "tests.support.disk",
    "tests.support.gamepads",
    "tests.support.voice",
]


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the long tests")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if "full" in item.keywords])
        items[:] = [item for item in items if "full" not in item.keywords]
    for item in (item for item in items if "full" in item.keywords):
        item.add_marker(pytest.mark.timeout(3600))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, and a loopback address that no test running alongside uses."""
    monkeypatch.setenv("BOARDGAMES_HOME", str(tmp_path / "home"))
    if sys.platform == "linux":
        monkeypatch.setenv("BOARDGAMES_BIND", f"127.{os.getpid() // 250 % 250 + 1}.{os.getpid() % 250}.1")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def unhurried(request, monkeypatch):
    """Tests press far faster than people, so each press counts, unless the test is marked `hasty`."""
    if "hasty" not in request.keywords:
        for name in ("CLICK_AGAIN_MS", "KEY_AGAIN_MS", "JOINING_MS"):
            monkeypatch.setattr(presses, name, 0)
        monkeypatch.setattr(presses, "OLDEST_MS", 0)  # QTest makes its times up
        monkeypatch.setattr(presses, "MOMENT_MS", float("-inf"))
        monkeypatch.setattr("boardgames_gui.ui.play.ending.FINALE_MS", 0)


@pytest.fixture(autouse=True)
def no_prologue(request, monkeypatch):
    """Nearly every test is somebody's first game, so a story comes first only if it is marked `prologue`."""
    if "prologue" not in request.keywords:
        monkeypatch.setattr("boardgames_gui.ui.prologue.newcomers", lambda *_: [])


@pytest.fixture
def with_fireflies(monkeypatch):
    """The test game, as if its code were in games/. It borrows another game's cover and rulebook."""
    entry = Entry("fireflies", fireflies.GAME.title, "common/sparkle", Message("Catch them in time."))
    monkeypatch.setitem(sys.modules, "boardgames_gui.games.fireflies.game", fireflies)
    for name in ("cover", "rulebook"):
        usual = getattr(Entry, name).fget
        borrowed = property(lambda own, usual=usual: usual(CATALOGUE[0] if own is entry else own))
        monkeypatch.setattr(Entry, name, borrowed)
    CATALOGUE.append(entry)
    yield
    CATALOGUE.remove(entry)


@pytest.fixture
def time(qapp, instant_disk):
    return FakeTime()


@pytest.fixture
def still_time(time, monkeypatch):
    """The same, for the tables that a window opens."""
    monkeypatch.setattr("boardgames_gui.table.table.RealTime", lambda: time)
    return time


def pytest_sessionfinish():
    """The offscreen clipboard outlives Python, and crashes at exit if it holds data that Python made."""
    if isinstance(QGuiApplication.instance(), QGuiApplication):
        QGuiApplication.clipboard().clear()


def pytest_collection_finish():
    """Or each full collection would go through every module and test again."""
    gc.freeze()
