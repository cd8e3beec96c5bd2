import dataclasses
import json

import pytest

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.saves import read_save
from boardgames_gui.games import find_game
from tests.support.program import SAMPLES

SAMPLE = SAMPLES / "magikus-1.bgsave"


@pytest.fixture
def edited(tmp_path):
    def edited(change):
        document = json.loads(SAMPLE.read_text("utf-8"))
        change(document)
        (tmp_path / "edited.bgsave").write_text(json.dumps(document))
        return tmp_path / "edited.bgsave"

    return edited


@pytest.mark.parametrize(
    ("sample", "change", "cause"),
    [
        ("flick-maze", lambda d: d.update(now_ms=1), "earlier than the time in the state"),
        ("mice-and-mystics", lambda d: d["setup"]["content"]["party"].__setitem__(0, "x"), "party"),
    ],
)
def test_what_would_break_only_later_is_refused_at_once(sample, change, cause, tmp_path):
    document = json.loads((SAMPLES / f"{sample}-1.bgsave").read_bytes())
    change(document)
    (path := tmp_path / "edited").write_text(json.dumps(document))
    with pytest.raises(BadFile, match=cause):
        read_save(path, find_game)


def test_resuming_reads_the_state_and_never_the_moves(edited):
    whole = read_save(SAMPLE, find_game).match
    assert read_save(edited(lambda d: d["moves"].reverse()), find_game).match.state == whole.state


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: d["state"]["players"][0]["ingredients"].append("red"), "5 toadstools instead of 4"),
        (lambda d: d["state"].update(turn=3), "turn: nobody sits in seat 3"),
        (lambda d: d["state"].update(owl=11), "owl: there is no perch 11"),
        (lambda d: d["state"].update(phase="won"), "does not agree"),
        (lambda d: d["state"].update(phase="nap"), "state.phase: unknown value 'nap'; use one of"),
        (lambda d: d["state"]["players"][1].update(recipe=["red"]), "seat 1 has a recipe"),
        (lambda d: d["chairs"].pop(), "2 for 3 players"),
        (lambda d: d["chairs"][0].update(member=7), "no guest 7"),
        (lambda d: d.pop("game"), "name of the game is missing"),
        (lambda d: d.update(game="chess"), "'chess' is not known: update the program"),
        (lambda d: d.update(state_version=2), "update the program"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_hand_edited_game_is_refused_with_the_cause(edited, change, cause):
    with pytest.raises(BadFile, match=cause):
        read_save(edited(change), find_game)


def test_a_game_migrates_its_own_older_states():
    def migrate(path, document, version):
        document["state"]["owl"] = version
        return document

    newer = dataclasses.replace(find_game("magikus"), state_version=3, migrate=migrate)
    assert read_save(SAMPLE, lambda _: newer).match.state.owl == 2
