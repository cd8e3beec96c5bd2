import dataclasses
import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from boardgames_gui.commands.check import describe
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.saves import read_save
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import find_game

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = SAMPLES / "magikus-1.bgsave"


@pytest.fixture
def edited(tmp_path):
    def edited(change):
        document = json.loads(SAMPLE.read_text("utf-8"))
        change(document)
        (tmp_path / "edited.bgsave").write_text(json.dumps(document))
        return tmp_path / "edited.bgsave"

    return edited


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_every_file_that_a_release_wrote_still_opens(path):
    assert describe(path)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.bgsave")), ids=lambda path: path.name)
def test_every_game_that_a_release_saved_can_be_played_to_its_end(path):
    match = read_save(path, find_game).match
    for _ in play_out(match, ["normal"] * match.setup.players):
        pass
    assert match.outcome


def test_resuming_reads_the_state_and_never_the_moves(edited):
    whole = read_save(SAMPLE, find_game).match
    assert read_save(edited(lambda d: d["moves"].reverse()), find_game).match.state == whole.state


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: d["state"]["players"][0]["ingredients"].append("red"), "5 toadstools instead of 4"),
        (lambda d: d["state"].update(turn=3), "seat 3, where nobody sits"),
        (lambda d: d["state"].update(owl=11), "perch 11, which does not exist"),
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
    def migrate(document, version):
        document["state"]["owl"] = version
        return document

    newer = dataclasses.replace(find_game("magikus"), state_version=3, migrate=migrate)
    assert read_save(SAMPLE, lambda _: newer).match.state.owl == 2


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list) and key not in ("moves", "history"):
            yield from places(inner)


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.bgsave")), ids=lambda path: path.name)
def test_any_edit_is_either_refused_or_leaves_a_game_that_can_be_played(path, tmp_path):
    whim, opened = Random(0), 0
    for _ in range(300):
        document = json.loads(path.read_text("utf-8"))
        everywhere = list(places(document))
        (parent, key), (other, other_key) = whim.choices(everywhere, k=2)
        junk = whim.choice([None, -1, 0, 1, 2, 3, 7, 10**30, "", [], {}, True, other[other_key]])
        parent[key] = json.loads(json.dumps(junk))
        (tmp_path / "edited").write_text(json.dumps(document))
        with suppress(BadFile):
            match = read_save(tmp_path / "edited", find_game).match
            match.game.words.notes(match.setup)
            match.game.rules.start(match.setup)
            for _ in zip(range(10), play_out(match, ["normal"] * match.setup.players), strict=False):
                assert list(match.view(None).problems(match.setup.players)) == []
            opened += 1
    assert 0 < opened < 300
