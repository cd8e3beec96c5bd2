"""Tries a packaged app as a stranger's machine would: a copy elsewhere, an empty home, and no Python.

python packaging/smoke.py dist/boardgames
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from PySide6.QtCore import QByteArray, QCoreApplication, QEventLoop, QTimer, QUrl
from PySide6.QtWebSockets import QWebSocket

MOST_MB = 200
PATIENCE_S = 60
TRACK = Path(__file__).resolve().parent.parent / "tests" / "samples" / "track-1.flicktrack"
KEPT = ("DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SYSTEMROOT", "TEMP")


class Trial:
    def __init__(self, app: Path, folder: Path) -> None:
        self._folder, self._runs = folder, 0
        self._app = Path(shutil.copytree(app, folder / "an app", symlinks=True))
        self._program = self._app / ("boardgames.exe" if os.name == "nt" else "boardgames")
        self.home = folder
        self.has_loaded_sdl = False

    @property
    def megabytes(self) -> float:
        return sum(path.lstat().st_size for path in self._app.rglob("*")) / 1e6

    def start(self, *arguments: str) -> subprocess.Popen[str]:
        self._runs += 1
        self.home = self._folder / f"home-{self._runs}"
        env = {name: os.environ[name] for name in KEPT if name in os.environ}
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & env.keys():
            env["QT_QPA_PLATFORM"] = "offscreen"
        env |= {"PATH": "", "HOME": str(self.home), "LANG": "C.UTF-8"}
        env |= {"BOARDGAMES_HOME": str(self.home), "BOARDGAMES_BIND": "127.0.0.1"}
        pipe = subprocess.PIPE
        return subprocess.Popen(
            [self._program, *arguments], cwd=self._folder, env=env, stdout=pipe, stderr=pipe, text=True
        )

    def output(self, process: subprocess.Popen[str]) -> str:
        try:
            out, errors = process.communicate(timeout=PATIENCE_S)
        finally:
            process.kill()
        if process.returncode:
            sys.exit(f"{process.args!r} failed:\n{errors}")
        return out

    def open_window(self, arguments: list[str], works: Callable[[], bool]) -> None:
        process, deadline, worked = self.start(*arguments), time.monotonic() + PATIENCE_S, False
        while not worked and process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
            with suppress(OSError):
                worked = works()
        time.sleep(1)  # for whatever is loaded after the first picture
        alive = process.poll() is None
        if alive and sys.platform == "linux" and arguments[0] == "play":
            self.has_loaded_sdl |= "libSDL2" in Path(f"/proc/{process.pid}/maps").read_text()
        process.kill()
        trouble = process.communicate()[1] + "".join(
            log.read_text("utf-8") for log in self.home.glob("logs/*")
        )
        if not (worked and alive) or "Traceback" in trouble:
            sys.exit(f"boardgames {' '.join(arguments)} failed:\n{trouble}")
        print(f"OK: boardgames {' '.join(arguments)}")

    def has_logged(self) -> bool:
        return any("cannot be opened" in log.read_text("utf-8") for log in self.home.glob("logs/*"))

    def has_moved(self) -> bool:
        return any(
            json.loads(path.read_bytes())["actions"] > 2 for path in self.home.glob("unfinished/*.bgsave")
        )

    def has_edited(self) -> bool:
        return bool(json.loads((self.home / "settings.json").read_bytes())["recent"])

    def play_over_loopback(self, game: str) -> None:
        host = self.start("host", game, "--headless", "--port=0", "--players=2", "--bots=1", "--pace=instant")
        try:
            assert host.stdout
            table = json.loads(host.stdout.readline())
            address = f"{table['address']}:{table['port']}"
            result = self.output(
                self.start("join", address, "--code", table["code"], "--bot", "--pace=instant")
            )
            if not json.loads(result)["finished"]:
                sys.exit(f"The network game did not finish: {result}")
        finally:
            host.kill()
            host.communicate()
        print("OK: a network game")

    def draw_for_a_phone(self, game: str) -> None:
        host = self.start("host", game, "--headless", "--port=0", "--players=2", "--bots=1")
        try:
            assert host.stdout
            table = json.loads(host.stdout.readline())
            address = f"{table['address']}:{table['port']}"
            with build_opener(ProxyHandler({})).open(
                f"http://{address}/main.js", timeout=PATIENCE_S
            ) as reply:
                has_a_page = b"Visit" in reply.read()
            kinds = {picture[4:7] for picture in first_pictures(address, table["code"])}
        finally:
            host.kill()
            trouble = host.communicate()[1]
        if not has_a_page or kinds != {b"\xff\xd8\xff", b"\x89PN"}:
            sys.exit(f"A phone did not get its page, a JPEG and a PNG:\n{trouble}")
        print("OK: a phone")


def first_pictures(address: str, code: str) -> list[bytes]:
    _app = QCoreApplication.instance() or QCoreApplication([])
    socket, loop, pictures = QWebSocket(), QEventLoop(), []

    def take(picture: QByteArray) -> None:
        pictures.append(bytes(picture.data()))
        if len(pictures) == 2:
            loop.quit()

    def say_hello() -> None:
        socket.sendTextMessage(json.dumps({"type": "hello", "protocol": 1, "phone": True, "code": code}))
        socket.sendTextMessage(json.dumps({"type": "screen", "width": 390, "height": 600}))

    socket.connected.connect(say_hello)
    socket.binaryMessageReceived.connect(take)
    socket.open(QUrl(f"ws://{address}"))
    QTimer.singleShot(PATIENCE_S * 1000, loop.quit)
    loop.exec()
    return pictures


def main(app: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(app, Path(folder))
        print(f"{trial.megabytes:.0f} MB unpacked")
        if trial.megabytes > MOST_MB:
            sys.exit(f"That is more than {MOST_MB} MB.")
        games = [game["id"] for game in json.loads(trial.output(trial.start("list", "--json")))]
        for game in games:
            trial.open_window(["play", game, "--players=2", "--bots=2", "--seed=1"], trial.has_moved)
        if sys.platform == "linux" and not trial.has_loaded_sdl:
            sys.exit("It has not loaded SDL, so it would not hear gamepads.")
        trial.open_window(["edit", str(shutil.copy(TRACK, folder))], trial.has_edited)
        trial.play_over_loopback(games[0])
        trial.draw_for_a_phone(games[0])
        if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
            (newer := Path(folder) / "newer.bgsave").write_text(
                '{"format": "boardgames-save", "version": 999}'
            )
            trial.open_window([str(newer)], trial.has_logged)  # it stays, showing why


if __name__ == "__main__":
    main(Path(sys.argv[1]))
