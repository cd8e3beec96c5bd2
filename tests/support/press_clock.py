"""A clock for `hasty` tests, so that the time between presses is the test's and not the machine's."""

import pytest

from boardgames_gui.core import presses


class PressClock:
    now_ms = 0.0

    def wait(self, ms):
        self.now_ms += ms


@pytest.fixture
def clock(monkeypatch):
    clock = PressClock()
    monkeypatch.setattr(presses, "now_ms", lambda: clock.now_ms)
    monkeypatch.setattr(
        presses.Presses, "_began", lambda self, stamp_ms: clock.now_ms
    )  # QTest makes stamps up
    return clock
