"""The replay file: what goes in comes out, and what cannot have gone in is refused."""

import dataclasses
import json
import shutil
from threading import Thread

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boardgames_gui.commands.check import describe, warnings_about
from boardgames_gui.core import differences, recorder
from boardgames_gui.core.differences import Patcher, difference
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.match import heard_by
from boardgames_gui.core.reel import Reel
from boardgames_gui.core.replays import label_of
from boardgames_gui.core.writing import write_safely
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.storage import replays
from tests.support.program import SAMPLES
from tests.support.replays import bot_replay, fill_shelf, write_replay

SAMPLE = SAMPLES / "magikus-1.bgreplay"
SLOW = ("mice-and-mystics",)
JSON = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("a=#"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("ab=#0"), inner, max_size=3),
    max_leaves=8,
)


def edited(tmp_path, edit):
    document = json.loads(SAMPLE.read_bytes())
    edit(document)
    (path := tmp_path / "edited.bgreplay").write_text(json.dumps(document))
    return path


@settings(max_examples=40)
@given(JSON, JSON)
def test_a_difference_turns_any_value_into_any_other_and_changes_neither(old, new):
    before = json.dumps(old)
    assert Patcher().apply(old, difference(old, new)) == new
    assert json.dumps(old) == before


@pytest.mark.parametrize(
    "game", [pytest.param(entry.id, marks=[pytest.mark.full] * (entry.id in SLOW)) for entry in CATALOGUE]
)
def test_every_view_and_event_comes_back_as_it_was_shown(game, tmp_path):
    shown = []

    def look(match, change):
        shown.append({seat: (match.view(seat), heard_by(seat, change.told)) for seat in (0, 1, None)})

    reel = Reel(write_replay(tmp_path / "a.bgreplay", game, look=look), find_game)
    steps = range(len(reel.steps))
    stored = [{seat: (reel.view(at, seat), reel.events(at, seat)) for seat in reel.viewers} for at in steps]
    assert stored[0] == shown[0] and stored[-1] == shown[-1]
    assert [step for step in stored if step[0][1]] == [step for step in shown if step[0][1]]
    assert reel.replay.whole and reel.replay.outcome


@pytest.mark.parametrize("chapter", [1, *(pytest.param(n, marks=pytest.mark.full) for n in range(2, 7))])
def test_a_chapter_of_mice_and_mystics_for_four_is_under_a_megabyte(chapter):
    assert len(bot_replay("mice-and-mystics", 4, chapter=chapter)) < 1_000_000


def test_a_replay_is_read_without_the_rules():
    game = dataclasses.replace(find_game("magikus"), rules=None, bot=None)
    reel = Reel(SAMPLE, lambda _: game)
    reel.check()
    assert reel.view(len(reel.steps) - 1, None).phase == "won"


def test_a_game_whose_shapes_have_changed_migrates_each_view_and_event(tmp_path):
    def migrate(path, part, value, version):
        assert version == 1
        if part == "view":
            value["owl_placed"] = value.pop("owl_sat")
        return value | ({"type": "rolled"} if value.get("type") == "threw" else {})

    old = tmp_path / "old.bgreplay"
    old.write_text(SAMPLE.read_text().replace('"owl_placed"', '"owl_sat"').replace('"rolled"', '"threw"'))
    with pytest.raises(BadFile, match="threw"):
        describe(old)
    later = dataclasses.replace(find_game("magikus"), shown_version=2, migrate_shown=migrate)
    migrated, sample = Reel(old, lambda _: later), Reel(SAMPLE, find_game)
    for step in range(len(sample.steps)):
        assert migrated.view(step, 0) == sample.view(step, 0)
        assert migrated.events(step, 0) == sample.events(step, 0)


def sight(document, step=1):
    return document["steps"][step]["sights"][0]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda it: it.update(version=3), "update the program"),
        (lambda it: it.update(shown_version=2), "newer version (shown_version 2)"),
        (lambda it: it.update(game="chess"), "game: 'chess' is not known"),
        (lambda it: it.update(steps=[]), "steps: it has 0 items, and needs from 1 to 20000"),
        (lambda it: it["chairs"].pop(), "chairs: this game is for 2 to 4 players, not 1"),
        (lambda it: it["outcome"].update(winners=[3]), "outcome.winners: there is no seat 3"),
        (lambda it: it["outcome"].update(winners=[0] * 5), "outcome.winners: it has 5 items"),
        (lambda it: it["steps"][0]["chairs"].pop(), "steps[0]: chairs: there are 1 for 2 players"),
        (lambda it: sight(it).update(seat=3), "steps[1].sights[0].seat: there is no seat 3"),
        (lambda it: sight(it).update(like=0), "steps[1].sights[0].like: it is not an earlier sight"),
        (lambda it: sight(it).update(view={"turn": {"0": 1}}), "steps[1]: it changes something that is not"),
        (lambda it: sight(it).update(view={"pile": {"#": 10**12}}), "steps[1]: it gives a list a length"),
        (lambda it: sight(it).update(view={"turn": "x"}), "steps[1], view: turn: expected a whole number"),
        (lambda it: sight(it).update(events=[{"type": "x"}]), "steps[1], event: type: unknown value 'x'"),
        (lambda it: sight(it).update(view=json.loads('{"a":' * 40 + "1" + "}" * 40)), "32 levels deep"),
    ],
)
def test_check_names_the_place_and_the_cause(edit, cause, tmp_path):
    with pytest.raises(BadFile) as refusal:
        describe(edited(tmp_path, edit))
    assert cause in str(refusal.value)


def test_check_finds_the_place_in_a_record_that_is_written_as_a_list(tmp_path):
    document = json.loads((SAMPLES / "flick-maze-1.bgreplay").read_bytes())
    document["steps"][-1]["sights"][0]["view"] = {"table": {"discs": [{"seat": 0, "path": [["soon"]]}]}}
    (path := tmp_path / "a").write_text(json.dumps(document))
    with pytest.raises(BadFile, match=r"discs\[0\].path\[0\]\[0\]: expected a number, got text"):
        describe(path)


def test_check_says_what_a_replay_holds_and_which_keys_it_ignores(tmp_path):
    path = edited(tmp_path, lambda it: it.update(otions={}))
    assert describe(path) == "a replay of Magikus for Ada and Ben, in 41 steps"
    assert ['did you mean "options"' in str(warning) for warning in warnings_about(path)] == [True]


def test_a_file_that_would_take_too_long_to_unfold_is_refused(monkeypatch):
    monkeypatch.setattr(differences, "MAX_COPIED", 100)
    with pytest.raises(BadFile, match="the views are too big"):
        describe(SAMPLE)


@pytest.mark.parametrize(
    ("padding", "steps", "change", "cause"),
    [
        ("x" * 1_100_000, 0, {}, r"steps\[0\], view: it is too big: the limit is 1 MB"),
        ("x" * 900_000, 2000, {"turn": 0}, "the views are too big"),
        ([0] * 100_000, 100, {"padding": {"0": 1}}, "the views are too big"),
    ],
    ids=["one view", "many views", "many copies"],
)
def test_a_small_file_cannot_stand_for_huge_views(padding, steps, change, cause, tmp_path):
    def pad(document):
        sight(document, 0)["view"]["="]["padding"] = padding
        step = {"at_ms": 0, "actions": 0, "sights": [{"seat": 0, "view": change}]}
        document["steps"][1:] = [step] * steps

    with pytest.raises(BadFile, match=cause):
        Reel(edited(tmp_path, pad), find_game).view(0, 0)


def test_a_game_too_long_for_one_file_keeps_its_end(tmp_path, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_STEPS", 10)
    reel = Reel(write_replay(tmp_path / "a.bgreplay"), find_game)
    assert len(reel.steps) <= 10 and reel.steps[0].actions > 0
    assert reel.view(len(reel.steps) - 1, 0).phase == "won"


def test_a_label_is_read_from_the_head_of_the_file_or_else_however_it_is_laid_out(tmp_path):
    (cut := tmp_path / "cut").write_bytes(SAMPLE.read_bytes()[:1000])
    (tidied := tmp_path / "tidied").write_text(msgspec.json.format(SAMPLE.read_text()), "utf-16")
    assert label_of(cut) == label_of(tidied) == label_of(SAMPLE)
    assert label_of(SAMPLE).outcome.winners == (1,)
    assert label_of(tmp_path) is label_of(tmp_path / "none") is label_of(SAMPLES / "magikus-1.bgsave") is None


def test_the_last_hundred_are_kept_and_all_that_have_a_star():
    oldest, second, third, *_ = fill_shelf(101, b"{}")
    starred = replays.set_star(oldest, True)
    newest = replays.keep("magikus", "ab", b"{}")
    kept = replays.kept_replays()
    assert (len(kept), kept[0], kept[-2], kept[-1]) == (101, newest, third, starred)
    assert not second.exists()


def test_no_replay_takes_the_place_of_another_of_the_same_match_or_leaves_its_folder():
    first = replays.set_star(replays.keep("magikus", "../../ab", b"1"), True)
    second = replays.keep("magikus", "../../ab", b"2")
    assert (first.read_bytes(), second.read_bytes()) == (b"1", b"2")
    assert first.name != second.name and second.parent == replays.replays_folder()


def test_a_star_on_a_file_from_elsewhere_keeps_a_copy(tmp_path):
    given = shutil.copy(SAMPLE, tmp_path / "from Granny.json")
    copy = replays.set_star(given, True)
    assert replays.kept_replays() == [copy] and copy.read_bytes() == given.read_bytes()


def test_a_star_on_a_file_from_elsewhere_takes_no_other_replays_name_however_long_its_own(tmp_path):
    own = replays.keep("magikus", "ab", b"own")
    for name in (own.name, "a" * 255):
        copy = replays.set_star(shutil.copy(SAMPLE, tmp_path / name), True)
        plain = replays.set_star(copy, False)
        assert replays.where_now(copy) == plain != own


def test_a_starred_replay_that_was_deleted_is_never_forgotten():
    oldest, second, *others = fill_shelf(replays.KEPT + 2, b"{}")
    starred, plain = replays.throw_out(replays.set_star(oldest, True)), replays.throw_out(second)
    for path in others:
        replays.throw_out(path)
    replays.keep("magikus", "ab", b"{}")
    assert starred.exists() and not plain.exists()


def test_a_host_and_its_guest_in_one_folder_both_keep_the_replay_that_they_finish_together(monkeypatch):
    guest = Thread(target=replays.keep, args=("magikus", "ab", b"guest"))

    def write_after_the_guest(path, data):
        if data == b"host":
            guest.start()
            guest.join(0.1)  # in vain, if it waits for its turn
        write_safely(path, data)

    monkeypatch.setattr(replays, "write_safely", write_after_the_guest)
    replays.keep("magikus", "ab", b"host")
    guest.join()
    assert {path.read_bytes() for path in replays.kept_replays()} == {b"host", b"guest"}
