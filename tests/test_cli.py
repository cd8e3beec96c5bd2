import json
import os
import sys
from random import Random

import pytest

from boardgames_gui.cli import main
from boardgames_gui.commands import headless
from boardgames_gui.core.paths import resources
from boardgames_gui.games import CATALOGUE
from boardgames_gui.net.addresses import Address, parse_address
from boardgames_gui.table.clock import RealTime
from boardgames_gui.table.linked_bot import LinkedBot
from tests.support import program
from tests.support.program import SAMPLES
from tests.support.tables import table_of
from tests.support.window import wait_until

RESULT_KEYS = ["game", "seed", "finished", "won", "winners", "score", "actions"]


@pytest.fixture
def boardgames(capsys):
    def boardgames(line, *more):
        try:
            status = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return boardgames


def lines_of(output):
    return [json.loads(line) for line in output.splitlines()]


def test_list_prints_each_game_with_its_options(boardgames):
    games = json.loads(boardgames("list --json")[1])
    assert [game["id"] for game in games] == [entry.id for entry in CATALOGUE]
    assert games[0] == {
        "id": "magikus",
        "title": "Magikus",
        "players": [2, 4],
        "options": {
            "together": {"default": "off", "choices": ["off", "easy", "medium", "hard"]},
            "no-stealing": {"default": False, "choices": [False, True]},
            "fifth-element": {"default": False, "choices": [False, True]},
            "secret-spell": {"default": False, "choices": [False, True]},
            "house-rules": {"default": None, "choices": []},
            "skill": {"default": "normal", "choices": ["easy", "normal", "hard"]},
        },
    }
    assert "fifth-element=false|true" in boardgames("list")[1]


def test_simulate_counts_seeds_up_and_repeats_exactly(boardgames):
    three = lines_of(boardgames("simulate magikus --players 3 --games 3 --seed 7 --json")[1])
    assert [(list(game), game["seed"], game["finished"], game["won"]) for game in three] == [
        (RESULT_KEYS, seed, True, None) for seed in (7, 8, 9)
    ]
    assert lines_of(boardgames("simulate magikus --players 3 --seed 9 --json")[1]) == three[2:]
    assert lines_of(boardgames("simulate magikus --json")[1])[0]["seed"] == 0


def test_skill_is_set_seat_by_seat_and_suggests_the_number_of_players(boardgames):
    summary = boardgames("simulate magikus --games 5 --set skill=hard,easy,easy")[1]
    assert [line.split(":")[0] for line in summary.splitlines()[2:]] == [
        "Seat 0 (hard)",
        "Seat 1 (easy)",
        "Seat 2 (easy)",
    ]


@pytest.mark.usefixtures("with_fireflies")
def test_in_a_cooperative_game_all_win_or_none(boardgames):
    (won,), (lost,) = (lines_of(boardgames(f"simulate fireflies --json --set sand={s}")[1]) for s in (60, 3))
    assert [(game["won"], game["winners"]) for game in (won, lost)] == [(True, [0, 1]), (False, [])]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate chess", "invalid choice"),
        ("simulat", "invalid choice"),
        ("simulate magikus --players 5", "2 to 4 players, not 5"),
        ("play magikus --players 2 --bots 3", "only 2 seats"),
        ("simulate magikus --games 0", "must be from 1"),
        ("simulate magikus --set colour=red", "no option 'colour'"),
        ("simulate magikus --set secret-spell", "NAME=VALUE"),
        ("simulate magikus --set secret-spell=yes", "one of false, true"),
        ("simulate magikus --set skill=hard,silly", "one of easy, normal, hard"),
        ("simulate magikus --players 3 --set skill=hard,easy", "each of the 3 seats"),
        ("host magikus --headless --code AB12", "four letters"),
        ("host magikus --headless --bind attic", "IP address"),
        ("join 1.2.3:4:5 --code ABCD --bot", "not an address"),
    ],
)
def test_bad_arguments_exit_2_and_name_the_cause(boardgames, line, cause):
    status, output, error = boardgames(line)
    assert (status, output, cause in error) == (2, "", True), error


def test_check_reads_every_file_lists_every_problem_and_changes_nothing(boardgames, tmp_path, home):
    bad = tmp_path / "bad.magikus"
    text = (
        (SAMPLES / "house-rules-1.magikus")
        .read_text("utf-8")
        .replace('"black"', '"red"')
        .replace("B . G", "B ? G")
    )
    bad.write_text(text, "utf-8")
    status, output, error = boardgames("check", bad, *sorted(SAMPLES.glob("*.*")), tmp_path / "gone")
    assert (status, len(output.splitlines()), len(error.splitlines())) == (
        1,
        len(list(SAMPLES.glob("*.*"))),
        3,
    )
    assert (bad.read_text("utf-8"), home.exists()) == (text, False)
    assert "cannot be read" in boardgames("simulate magikus --set house-rules=~nobody-at-all/x")[2]
    assert boardgames("check", *SAMPLES.glob("*.*"))[0] == 0
    for line in ("simulate magikus --set house-rules=", "play magikus --set house-rules=", ""):
        assert boardgames(f"{line}{bad}")[0] == 1


@pytest.mark.parametrize(
    ("sample", "old", "new", "status", "words"),
    [
        (
            "house-rules-1.magikus",
            "fifth_element",
            "fifth-element",
            0,
            'warning: fifth-element: this key is not known, so it is ignored; did you mean "fifth_element"?',
        ),
        ("chapter-1.micechapter", '"minions"', '"minion"', 0, "warning: rooms.guardroom.minion: this key"),
        ("chapter-1.micechapter", '"map"', '"endpage": 4, "map"', 0, 'did you mean "end_page"?'),
        (
            "chapter-1.micechapter",
            '"title": "Plop"',
            '"title": "Plop", "picture": "spidder"',
            0,
            'passages.opening.picture: there is no picture "spidder",',
        ),
        (
            "chapter-1.micechapter",
            '"when": "reach"',
            '"when": "reach", "needs": ["key"]',
            0,
            'moments[1].needs: there is no mark with the flag "key"',
        ),
        (
            "chapter-1.micechapter",
            '"roach": 2',
            '"roach": "2"',
            1,
            "rooms.guardroom.minions.roach: expected a whole number",
        ),
        (
            "chapter-1.micechapter",
            '"collin"',
            '"Collin"',
            1,
            'party[0]: "Collin" is not allowed: use up to 40 small letters, digits and hyphens',
        ),
        (
            "chapter-1.micechapter",
            '"collin"',
            '"colin"',
            1,
            'there is no hero "colin"; did you mean "collin"?',
        ),
        ("chapter-1.micechapter", '"moments"', '"moment"', 1, 'did you mean "moments"?'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_check_names_a_mistake_and_fails_only_if_the_file_cannot_be_used(
    sample, old, new, status, words, boardgames, tmp_path
):
    (path := tmp_path / sample).write_text((SAMPLES / sample).read_text("utf-8").replace(old, new), "utf-8")
    got, output, error = boardgames("check", path)
    assert (got, ": OK" in output, words in error) == (status, not status, True), error


def test_check_warns_of_an_unknown_key_in_every_kind_of_file_and_of_none_that_is_known(boardgames, tmp_path):
    shipped = [
        path for folder in ("boards", "chapters", "tiles") for path in resources().glob(f"*/{folder}/*")
    ]
    assert boardgames("check", *SAMPLES.glob("*.*"), *shipped, *resources().glob("*/cards.json"))[::2] == (
        0,
        "",
    )
    for sample in SAMPLES.glob("*.*"):
        (path := tmp_path / sample.name).write_text(json.dumps(json.loads(sample.read_bytes()) | {"zzz": 1}))
        status, _, error = boardgames("check", path)
        assert (status, error.count("warning: zzz: this key is not known")) == (0, 1), sample


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("newer.bgsave", 1, "newer.bgsave cannot be opened:\nit was made by a newer version"),
        ("edit newer.bgsave", 1, "this is not a Flick Maze track"),
        ("play magikus --players 9", 2, "not 9"),
        ("one.bgsave two.bgsave", 2, "invalid choice"),
        ("play magikus", 1, "Something went wrong in the program"),
    ],
)
def test_with_no_standard_streams_a_failure_to_start_reaches_the_screen_and_a_log(
    line, status, words, qapp, questions, home, tmp_path, monkeypatch
):
    (tmp_path / "newer.bgsave").write_text('{"format": "boardgames-save", "version": 3}')
    with monkeypatch.context() as patch:
        patch.chdir(tmp_path)
        patch.setenv("DISPLAY", ":0")  # never dialled: Qt has started already
        patch.setattr("boardgames_gui.commands.window.run_window", lambda *_: 1 / 0)
        for stream in ("stdout", "stderr", "__stderr__"):
            patch.setattr(sys, stream, None)
        assert (main(["list"]), main(["check", "gone"]), questions.asked) == (0, 1, [])
        assert main(line.split()) == status
    assert words in questions.asked[0]
    assert any(words in log.read_text("utf-8") for log in home.glob("logs/*.log"))


def test_commands_that_need_no_window_import_no_qt():
    code = (
        "import sys; from boardgames_gui.cli import main\n"
        "main(['list']), main(['simulate', 'magikus'])\n"
        f"main(['check', {str(SAMPLES / 'magikus-1.bgsave')!r}])\n"
        "sys.exit('PySide6' in sys.modules)"
    )
    process = program.start("-c", code, command=[sys.executable])
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
@pytest.mark.parametrize("display", [{}, {"DISPLAY": "/nowhere:0"}], ids=["unset", "dead"])
def test_with_no_display_the_app_says_so_and_does_not_abort(display):
    done = program.run(env=program.without_a_display() | display)
    assert (done.returncode, done.stderr.startswith("boardgames: "), "Traceback" in done.stderr) == (
        1,
        True,
        False,
    )


def test_a_headless_host_and_two_bots_print_the_same_result():
    with program.start("host", "magikus", "--headless", "--port", 0, "--code", "aeio", "--seed", 5) as host:
        try:
            told = json.loads(host.stdout.readline())
            assert (list(told), told["address"], told["code"]) == (
                ["address", "port", "code"],
                os.environ["BOARDGAMES_BIND"],
                "AEIO",
            )
            join = ["join", f"{told['address']}:{told['port']}", "--bot", "--pace", "instant", "--code"]
            wrong = program.run(*join, "ABCD")
            assert (wrong.returncode, wrong.stderr) == (1, "boardgames: That is not this table's code.\n")
            guests = [program.start(*join, "AEIO") for _ in range(2)]
            outputs = [process.communicate(timeout=60) for process in (host, *guests)]
        finally:
            host.kill()
    result = json.loads(outputs[0][0])
    assert (list(result), result["seed"], result["finished"]) == (RESULT_KEYS, 5, True)
    assert [json.loads(output) for output, _ in outputs[1:]] == [result | {"seed": None}] * 2
    assert [(p.returncode, error) for p, (_, error) in zip((host, *guests), outputs, strict=True)] == [
        (0, "")
    ] * 3


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(headless, "LOST_FOR_GOOD_S", 1)
    monkeypatch.setattr(headless.signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)


@pytest.mark.usefixtures("impatient")
def test_a_bot_exits_1_if_its_host_stays_lost(boardgames, network):
    host = network.host(table_of("PO"))
    relay = network.relay(host)
    host._beacon.close()
    host.table.changed.connect(lambda: headless.QTimer.singleShot(100, relay.close))
    assert boardgames(f"join {relay.address} --code WXYZ --bot") == (
        1,
        "",
        "boardgames: The host did not come back in 1 s.\n",
    )


@pytest.mark.usefixtures("impatient")
def test_a_headless_host_exits_1_if_a_guest_stays_lost(boardgames, network):
    guest = network.guest(parse_address(os.environ["BOARDGAMES_BIND"]), wait=False)
    guest.link._hang_up(politely=False)  # it dials again once the host is there
    guest.progressed.connect(lambda _: guest.link.close())
    status, _, error = boardgames("host magikus --headless --bots 1 --code WXYZ")
    assert (status, error) == (1, "boardgames: Ben did not come back in 1 s.\n")


def test_a_headless_host_gives_a_bot_the_secret_seat_of_a_guest_who_leaves(network):
    table = ("--headless", "--port=0", "--code=WXYZ", "--set=secret-spell=true", "--pace=instant")
    with program.start("host", "magikus", *table) as host:
        try:
            told = json.loads(host.stdout.readline())
            ben, cleo = (
                network.guest(Address(told["address"], told["port"]), name) for name in ("Ben", "Cleo")
            )
            _bots = [LinkedBot(guest, "normal", "instant", RealTime(), Random(0)) for guest in (ben, cleo)]
            ben.progressed.connect(
                lambda seen: seen.views[0].header.private and ben.link.close(for_good=True)
            )
            wait_until(lambda: cleo.outcome, 60)
            assert cleo.status.chairs[0].bot
            cleo.link.close(for_good=True)
            assert (json.loads(host.communicate(timeout=60)[0])["finished"], host.returncode) == (True, 0)
        finally:
            host.kill()
