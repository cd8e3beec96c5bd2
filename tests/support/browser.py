"""Phones, as pages in a real Chromium. Playwright waits on its own thread, so that the host can answer."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from boardgames_gui.net.addresses import page_at
from boardgames_gui.system_libraries import browser_for_tests
from tests.support.window import wait_until

UPRIGHT, SIDEWAYS = (390, 680), (750, 342)
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    # No name leads anywhere but this one, under which the page is no more trusted than on a home network.
    "--host-resolver-rules=MAP table.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.*",
]
_COUNT_DRAWINGS = "window.drawings = 0; addEventListener('drawn', () => drawings++, true)"


class Browser:
    def __init__(self):
        from playwright.sync_api import sync_playwright

        self._thread = ThreadPoolExecutor(1)
        self._playwright = self.do(lambda: sync_playwright().start())
        self.chromium = self.do(
            self._playwright.chromium.launch, executable_path=browser_for_tests(), args=FLAGS
        )
        self.phones = []

    def do(self, job, *arguments, **named):
        done = self._thread.submit(job, *arguments, **named)
        wait_until(done.done, 60)
        return done.result()

    def phone(self, size=UPRIGHT, **options):
        self.phones.append(Handset(self, size, **options))
        return self.phones[-1]

    def put_the_phones_away(self):
        while self.phones:
            self.do(self.phones.pop().context.close)

    def close(self):
        self.do(self.chromium.close)
        self.do(self._playwright.stop)
        self._thread.shutdown()


class Handset:
    def __init__(self, browser, size, **options):
        self.do, self.complaints, self.asked_for = browser.do, [], []
        self._box = None  # of the board
        self.context = self.do(
            browser.chromium.new_context,
            viewport=dict(zip(("width", "height"), size, strict=True)),
            is_mobile=True,
            has_touch=True,
            **options,
        )
        self.do(self._open_a_tab)

    def _open_a_tab(self):
        self.page = page = self.context.new_page()
        page.set_default_timeout(20_000)
        page.add_init_script(_COUNT_DRAWINGS)
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.complaints.append(line.text))
        page.on("request", lambda request: self.asked_for.append(request.url))
        self._devtools = self.context.new_cdp_session(page)

    def open(self, url):
        self.do(self.page.goto, url)
        return self

    def join(self, host, name, code=None, at=None):
        self.open(page_at(at or host.addresses[0], host.code if code is None else code))
        self.do(self.page.get_by_label("Your name").fill, name)
        self.press("Play")
        self._host = host
        if code is None:
            self.see("#table")
            self.token = self.run("JSON.parse(localStorage.boardgames).token")
        return self

    @property
    def member(self):
        return next(
            member for member in self._host.table.party.members.values() if member.token == self.token
        )

    @property
    def phone(self):
        """Its screen at the host."""
        return self._host.phones.of(self.member.id)

    def run(self, script, argument=None):
        return self.do(self.page.evaluate, script, argument)

    def see(self, selector):
        self.do(self.page.locator(selector).filter(visible=True).first.wait_for)

    def read(self, text):
        self.see(f"text={text}")

    def press(self, name):
        self.do(self.page.get_by_role("button", name=name).filter(visible=True).last.tap)

    def choose(self, name):
        self.press("More")
        self.press(name)

    def touch(self, stage, *points):
        """Start, Move or End, at points of the page."""
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        event = {"type": f"touch{stage}", "touchPoints": points}
        self.do(self._devtools.send, "Input.dispatchTouchEvent", event)

    def on_the_page(self, at):
        """A point of its scene."""
        self._box = box = self._box or self.run("board.getBoundingClientRect().toJSON()")
        seen = self.phone.board.scene.seen
        at = (at - seen.topLeft()) * box["width"] / seen.width()
        return box["x"] + at.x(), box["y"] + at.y()

    def lock(self, is_locked=True):
        self.run(
            """(hidden) => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            is_locked,
        )

    def turn(self, size):
        self._box = None
        self.do(self.page.set_viewport_size, dict(zip(("width", "height"), size, strict=True)))

    def reload(self):
        self.do(self.page.reload)

    def wait_for_the_board(self):
        wait_until(lambda: self.run("drawings") and self.phone.board)
        return self.phone.board


@pytest.fixture(scope="session")
def _browser(qapp):
    if not browser_for_tests():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def browser(_browser):
    yield _browser
    complaints = [line for phone in _browser.phones for line in phone.complaints]
    _browser.put_the_phones_away()
    assert complaints == []
