"""The phones' page, as a table's own port serves it: a fixed list of files, and nothing else."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from boardgames_gui.core.paths import resources
from boardgames_gui.net import page_words
from boardgames_gui.net.addresses import Address

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
    ".ttf": "font/ttf",
}
_LASTING = (".svg", ".wav", ".ttf")  # the page itself must be the host's own version
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; font-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# Any other name could be pointed at this machine by a stranger's web site.
_A_NAME_AT_HOME = re.compile(
    r"([0-9.]+|\[[0-9a-f:.]+\]|localhost|[a-z0-9-]+\.local)(:[0-9]+)?", re.IGNORECASE
)


class Request(NamedTuple):
    head: str
    own: Address  # at which it arrived

    def headers(self, name: str) -> list[str]:
        return [value.strip() for value in re.findall(rf"(?im)^{name}[ \t]*:(.*)$", self.head)]

    @property
    def wants_a_socket(self) -> bool:
        return any(value.lower().startswith("websocket") for value in self.headers("upgrade"))

    @property
    def host(self) -> str | None:
        """What it calls this machine, if that can be believed."""
        return next(filter(_A_NAME_AT_HOME.fullmatch, self.headers("host")[:1]), None)

    @property
    def is_foreign(self) -> bool:
        """No page but the table's own may reach it through a browser. Some libraries name the table."""
        allowed = {"", f"http://{self.own}", f"ws://{self.own}", f"http://{self.host or self.own}"}
        return not allowed.issuperset(self.headers("(?:sec-websocket-)?origin"))


def reply_to(request: Request) -> bytes:
    if not request.host:
        return reply("302 Found", f"Location: http://{request.own}/")
    path = re.split("[ ?]", request.head)[1]
    if path == "/words.json":
        kind, body, lasts = "application/json", page_words.as_json(), False
    elif file := files().get(path):
        kind, body, lasts = _KINDS[file.suffix], file.read_bytes(), file.suffix in _LASTING
    else:
        return reply("404 Not Found")
    return reply(
        "200 OK",
        f"Content-Type: {kind}",
        f"Content-Security-Policy: {_POLICY.format(host=request.host)}",
        f"Cache-Control: {'max-age=3600' if lasts else 'no-store'}",
        "X-Content-Type-Options: nosniff",
        "Referrer-Policy: no-referrer",
        body=body,
    )


def reply(status: str, *headers: str, body: bytes = b"") -> bytes:
    lines = [f"HTTP/1.1 {status}", "Connection: close", f"Content-Length: {len(body)}", *headers]
    return "\r\n".join([*lines, "", ""]).encode() + body


@cache
def files() -> dict[str, Path]:
    """By the path that asks for each."""
    root = resources()
    shared = (root.glob(pattern) for pattern in ("*/art/*.svg", "*/sounds/*.wav", "common/fonts/*.ttf"))
    return {
        "/": root / "phone" / "index.html",
        **{f"/{file.name}": file for file in (root / "phone").iterdir() if file.suffix in (".css", ".js")},
        **{f"/{file.relative_to(root).as_posix()}": file for found in shared for file in found},
    }
