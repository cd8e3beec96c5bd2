"""Chromium by its own protocol. Playwright would copy every picture into this process, and skew it."""

import json
import os
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtWebSockets import QWebSocket

from boardgames_gui.system_libraries import browser_for_tests
from tests.support.browser import FLAGS, UPRIGHT
from tests.support.window import wait_until

_MOVE_MS = 16


class BareBrowser:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        own = ["--headless", "--disable-gpu", "--no-first-run", "--remote-debugging-port=0"]
        own += [f"--user-data-dir={self._folder.name}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        self._process = subprocess.Popen([browser_for_tests(), *FLAGS, *own], stderr=subprocess.DEVNULL)
        file = Path(self._folder.name, "DevToolsActivePort")
        port, path = wait_until(lambda: file.exists() and file.read_text().split())
        self._socket, self._numbers, self._answers = QWebSocket(), count(1), {}
        self._socket.textMessageReceived.connect(self._hear)
        self._socket.open(QUrl(f"ws://127.0.0.1:{port}{path}"))
        wait_until(self._socket.isValid)

    def _hear(self, text):
        answer = json.loads(text)
        self._answers[answer.get("id")] = answer

    def tell(self, method, session=None, **params):
        number, to = next(self._numbers), {"sessionId": session} if session else {}
        self._socket.sendTextMessage(json.dumps({"id": number, "method": method, "params": params, **to}))
        self._socket.flush()
        return number

    def ask(self, method, session=None, **params):
        number = self.tell(method, session, **params)
        return wait_until(lambda: self._answers.get(number))["result"]

    def close(self):
        self.tell("Browser.close")
        self._process.wait(20)


class BarePhone:
    def __init__(self, browser, url, script):
        """`script` runs before the page's own."""
        context = browser.ask("Target.createBrowserContext")
        target = browser.ask("Target.createTarget", url="about:blank", **context)
        self._browser = browser
        self._session = session = browser.ask("Target.attachToTarget", flatten=True, **target)["sessionId"]
        screen = {"width": UPRIGHT[0], "height": UPRIGHT[1], "deviceScaleFactor": 2, "mobile": True}
        browser.ask("Emulation.setDeviceMetricsOverride", session, **screen)
        browser.ask("Emulation.setTouchEmulationEnabled", session, enabled=True)
        browser.ask("Page.enable", session)
        browser.ask("Page.addScriptToEvaluateOnNewDocument", session, source=script)
        browser.ask("Page.navigate", session, url=url)

    def run(self, script):
        answer = self._browser.ask("Runtime.evaluate", self._session, expression=script, returnByValue=True)
        return answer["result"].get("value")

    def touch(self, start, end=None):
        """A tap, or a pull. It does not wait."""
        shares = (0.2, 0.4, 0.6, 0.8, 1) if end else ()
        moves = [[a + (b - a) * share for a, b in zip(start, end, strict=True)] for share in shares]
        self._send("Start", start)
        for number, point in enumerate(moves, 1):
            QTimer.singleShot(number * _MOVE_MS, lambda point=point: self._send("Move", point))
        QTimer.singleShot(len(moves) * (_MOVE_MS + 1), lambda: self._send("End"))

    def _send(self, stage, *points):
        points = [{"x": x, "y": y} for x, y in points]
        self._browser.tell(
            "Input.dispatchTouchEvent", self._session, type=f"touch{stage}", touchPoints=points
        )
