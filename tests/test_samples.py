"""Whatever a release stored or sent still opens, whole. Never edit a sample: add another."""

import copy
import json

import msgspec
import pytest

from boardgames_gui.commands.check import OWN_FILES, describe
from boardgames_gui.core.album import ALBUM, Album
from boardgames_gui.core.people import PEOPLE, People
from boardgames_gui.core.records import RECORDS, Records
from boardgames_gui.core.replays import REPLAY
from boardgames_gui.core.saves import SAVE, read_save, save_warnings, write_save
from boardgames_gui.core.settings import SETTINGS, Choices
from boardgames_gui.core.simulate import play_out
from boardgames_gui.core.ticket import TICKET, Ticket
from boardgames_gui.games import all_games, find_file_kind, find_game
from boardgames_gui.games.flick_maze.cups.code import cup_from
from boardgames_gui.games.flick_maze.cups.file import read_cup
from boardgames_gui.games.flick_maze.track.code import track_from
from boardgames_gui.games.flick_maze.track.file import read_track
from boardgames_gui.games.mice_and_mystics.campaign import read_campaign
from boardgames_gui.net import messages as wire
from boardgames_gui.net.adapter import ToGuest, ToHost
from boardgames_gui.table.messages import Act, Give, TableStatus, Update
from tests.support.program import SAMPLES

FILES = {path: json.loads(path.read_bytes()) for path in sorted(SAMPLES.glob("*.*"))}
SAVES = [path for path in FILES if path.suffix == ".bgsave"]


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def holds_all_of(new, old):
    """A later release may add keys, but may not lose or change one."""
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def as_json(value):
    return json.loads(msgspec.json.encode(value))


def test_every_kind_of_file_and_every_state_version_has_a_sample():
    kinds = {kind.format for game in all_games() for kind in game.files}
    assert {file["format"] for file in FILES.values()} == kinds | {SAVE.name, REPLAY.name, *OWN_FILES}
    sampled = {(FILES[path]["game"], FILES[path]["state_version"]) for path in SAVES}
    # A game's first version needs its sample only once there is a second.
    assert {(game.id, old) for game in all_games() for old in range(1, game.state_version)} <= sampled


def test_every_version_of_what_each_game_shows_has_a_sample_replay():
    sampled = {
        (file["game"], file["shown_version"]) for file in FILES.values() if file["format"] == REPLAY.name
    }
    assert sampled == {(game.id, old + 1) for game in all_games() for old in range(game.shown_version)}


@each(FILES)
def test_every_file_that_a_release_wrote_still_opens(path):
    assert describe(path)


@each(SAVES)
def test_a_saved_game_loses_nothing_and_can_be_played_to_its_end(path, tmp_path):
    saved = read_save(path, find_game)
    write_save(tmp_path / "again", saved)
    stored = FILES[path] | {"saved_at": 0}
    for older in range(stored["state_version"], saved.match.game.state_version):
        stored = saved.match.game.migrate(path, copy.deepcopy(stored), older)
    assert holds_all_of(json.loads((tmp_path / "again").read_bytes()) | {"saved_at": 0}, stored)
    assert save_warnings(path, find_game) == []
    for _ in play_out(saved.match, ["normal"] * saved.match.setup.players):
        pass
    assert saved.match.outcome


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("settings-1.json", lambda path: SETTINGS.read(path, Choices)),
        ("records-1.json", lambda path: RECORDS.read(path, Records)),
        ("people-1.json", lambda path: PEOPLE.read(path, People)),
        ("people-1-little.json", lambda path: PEOPLE.read(path, People)),
        ("settings-1-little.json", lambda path: SETTINGS.read(path, Choices)),
        ("album-1.json", lambda path: ALBUM.read(path, Album)),
        ("ticket-1.json", lambda path: TICKET.read(path, Ticket)),
        ("campaign-1.micecampaign", read_campaign),
        ("campaign-2.micecampaign", read_campaign),
        ("house-rules-1.magikus", lambda path: find_file_kind(path, FILES[path]["format"])[1].read(path)),
    ],
)
def test_other_files_lose_nothing(name, read):
    stored = {key: value for key, value in FILES[SAMPLES / name].items() if key not in ("format", "version")}
    assert holds_all_of(as_json(read(SAMPLES / name)), stored)


@pytest.mark.parametrize("name", ["track-1", "track-2"])
def test_a_track_code_that_a_release_made_still_gives_its_track(name):
    assert track_from((SAMPLES / f"sent/{name}.txt").read_text()) == read_track(
        SAMPLES / f"{name}.flicktrack"
    )


def test_a_cup_code_that_a_release_made_still_gives_its_cup():
    assert cup_from((SAMPLES / "sent/cup-1.txt").read_text()) == read_cup(SAMPLES / "cup-1.flickcup")


def test_every_message_of_a_party_still_means_the_same():
    to_host, evenings = ToHost(wire.UNDERSTOOD, find_game), []
    for line in map(json.loads, (SAMPLES / "sent/messages-2.jsonl").read_text("utf-8").splitlines()):
        sent = line["message"]
        message = wire.decode(json.dumps(sent), wire.FROM_HOST if line["from"] == "host" else wire.FROM_GUEST)
        assert holds_all_of(as_json(message), sent)
        if isinstance(message, TableStatus):
            evenings.append(to_host.hear(message).evening)
        elif isinstance(message, Give):
            assert find_game(message.game).gifts.title_of(message.text) == "Snake"
    assert [len(evening.results) for evening in evenings] == [1, 1]


def test_every_message_that_a_release_sent_still_means_the_same():
    """Where a game's shapes have changed since, it goes through the adapter, and back again."""
    game = None
    from_host, to_guest = ToHost((), find_game), ToGuest((), find_game)
    for line in map(json.loads, (SAMPLES / "sent/messages-1.jsonl").read_text("utf-8").splitlines()):
        sent = line["message"]
        message = wire.decode(json.dumps(sent), wire.FROM_HOST if line["from"] == "host" else wire.FROM_GUEST)
        assert holds_all_of(as_json(message), sent)
        if isinstance(message, TableStatus):
            game = find_game(message.game)
            types = game.types
        if isinstance(message, TableStatus | Update):
            message = from_host.hear(message)
            assert holds_all_of(as_json(to_guest.tell(message)), sent)
        elif isinstance(message, Act):
            message = to_guest.hear(message)
            assert holds_all_of(as_json(from_host.ask(message)), sent)
        parts = [(message.action, types.action)] if isinstance(message, Act) else []
        for sight in message.sights if isinstance(message, Update) else ():
            parts += [(sight.view, types.view), *((event, types.event) for event in sight.events)]
        for raw, kind in parts:
            assert holds_all_of(as_json(msgspec.json.decode(raw, type=kind)), json.loads(bytes(raw)))
