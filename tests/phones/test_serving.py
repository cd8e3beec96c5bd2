"""The page, as the table's own port gives it out."""

import json
import re

import pytest

from boardgames_gui.core.paths import resources
from boardgames_gui.net import door, web
from boardgames_gui.net.page_words import WORDS
from tests.support.tables import table_of
from tests.support.window import wait


@pytest.fixture
def host(network, time):
    return network.host(table_of("OO", time))


@pytest.fixture
def get(network, host):
    def get(path, headers="", name=None):
        wire = network.wire(host, shake_hands=False)
        wire.write(f"GET {path} HTTP/1.1\r\nHost: {name or host.addresses[0]}\r\n{headers}\r\n".encode())
        wire.wait_closed()
        head, _, body = wire.received.partition(b"\r\n\r\n")
        return int(head.split()[1]), head.decode(), body

    return get


def test_the_page_comes_under_a_policy_that_allows_only_the_tables_own_files(get, host):
    status, head, body = get("/?from=a-camera")
    assert (status, body) == (200, (resources() / "phone/index.html").read_bytes())
    policy = dict(rule.split(" ", 1) for rule in re.search("Policy: (default.*)\r", head)[1].split("; "))
    assert (policy["default-src"], policy["script-src"]) == ("'none'", "'self'")
    assert {*" ".join(policy.values()).split()} == {"'none'", "'self'", "blob:", f"ws://{host.addresses[0]}"}


def test_the_largest_file_arrives_whole(get):
    path, file = max(web.files().items(), key=lambda each: each[1].stat().st_size)
    assert get(path)[2] == file.read_bytes()


@pytest.mark.parametrize(
    "path",
    [
        "/../pyproject.toml",
        "/common/art/../../../pyproject.toml",
        "/common/art/%2e%2e/style.qss",
        "//etc/passwd",
        "/common/style.qss",
        "/magikus/rulebook.md",
        "/common/art/",
        "/main.js\0",
        "*",
        "",
    ],
)
def test_no_path_but_the_listed_ones_leads_anywhere(get, path):
    assert get(path)[::2] == (404, b"")


def test_a_name_that_a_stranger_could_own_is_sent_on_to_the_address_and_gets_no_socket(get, network, host):
    port = host.addresses[0].port
    status, head, body = get("/", name=f"games.example.com:{port}")
    assert (status, body) == (302, b"") and head.endswith(f"Location: http://{host.addresses[0]}/")
    asking = "Upgrade: websocket\r\nOrigin: http://{}\r\n".format
    assert get("/", asking(f"games.example.com:{port}"), f"games.example.com:{port}")[0] == 403
    assert get("/", asking("127.0.0.1:8000"))[0] == 403
    assert get("/words.json", "Origin: https://example.com\r\n")[0] == 403
    assert get("/", name=f"den.local:{port}")[0] == 200


def test_a_flood_of_requests_is_refused_until_it_slows(get, time, monkeypatch):
    monkeypatch.setattr(door, "FETCHES", (5, 2))
    assert [get("/main.js")[0] for _ in range(7)] == [200] * 5 + [429] * 2
    time.pass_ms(1000)
    assert get("/main.js")[0] == 200


def test_a_request_that_is_too_long_or_never_ends_is_hung_up_on(get, network, host, monkeypatch):
    assert get("/", f"Cookie: {'x' * 9000}\r\n")[0] == 431
    monkeypatch.setattr(door, "HELLO_WITHIN_MS", 100)
    slow = network.wire(host, shake_hands=False)
    slow.write(b"GET / HTTP/1.1\r\n")
    wait(20)
    assert get("/")[0] == 200
    slow.wait_closed()
    assert slow.received == b""


def test_the_page_has_every_word_and_picture_that_it_names_and_names_no_other_site(get):
    source = "".join(file.read_text("utf-8") for file in (resources() / "phone").iterdir())
    named = {*re.findall(r'data-(?:text|label)="(\w+)"', source), *re.findall(r"words\.(\w+)", source)}
    assert named - {"json", "faces", "language"} == set(WORDS) <= json.loads(get("/words.json")[2]).keys()
    assert {*re.findall(r'"(/common/[\w/.-]+)"', source)} <= web.files().keys()
    assert re.findall(r"https?://", source) == []
