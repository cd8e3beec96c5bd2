"""What earlier releases wrote of Mice and Mystics, as a host or in a file, is read and played on from."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.match import Match
from boardgames_gui.core.recorder import Recorder
from boardgames_gui.core.reel import Reel
from boardgames_gui.core.replays import label_of
from boardgames_gui.core.saves import read_save, save_warnings
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import find_game
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.storage import replays
from boardgames_gui.ui.at_table import recording
from tests.release.releases import FIRST, LAST, seeds
from tests.robustness.mutations import damaged
from tests.support.program import SAMPLES
from tests.support.tables import offer_of
from tests.test_samples import as_json, holds_all_of

OLD = GAME.old_shapes
encode = msgspec.json.encode


@pytest.fixture(scope="module")
def recorded(folder_of, tmp_path_factory):
    @cache
    def steps(release, seed):
        options = {"chapter": seed % 6 + 1, "ties": "auto" if seed % 4 == 3 else "players"}
        if seed % 12 == 2:
            options["campaign"] = str(SAMPLES / "campaign-1.micecampaign")
        script, saves = Path(__file__).with_name("record_old_mice.py"), tmp_path_factory.mktemp("saves")
        command = [sys.executable, script, folder_of(release), saves, str(seed), json.dumps(options)]
        return subprocess.run(command, check=True, capture_output=True).stdout.splitlines()

    return lambda release, seed: map(json.loads, steps(release, seed))


def play_to_the_end(match):
    for _ in play_out(match, ["normal"] * match.setup.players):
        pass
    assert match.outcome and not GAME.rules.problems(match.state, match.setup)


def assert_todays_guest_can_play(view, events):
    assert not list(view.problems(2))
    for event in events:
        GAME.words.event(event, ())
    if view.header.may_act and view.board.phase != "party":
        action, question = GAME.bot(0, "hard", Random(0)).think(view, events, 0).action, view.board.question
        if question:
            assert question.passage if action.reply is None else action.reply < len(question.replies)
        else:
            assert action in view.actions


@pytest.mark.parametrize("seed", seeds(12, quick=3))
def test_what_the_first_release_sends_is_read_and_written_back_the_same(seed, recorded):
    view = None
    for step in recorded(FIRST, seed):
        if view and "action" in step:
            action = OLD.read_action(encode(step["action"]), view)
            assert as_json(OLD.write_action(action, view)) == step["action"]
        view = OLD.read_view(encode(step["view"]))
        events = [OLD.read_event(encode(event), view) for event in step["events"]]
        assert holds_all_of(as_json(OLD.write_view(OLD.plain_view(view))), step["view"])
        assert as_json([OLD.write_event(OLD.plain_event(event), view) for event in events]) == step["events"]
        assert_todays_guest_can_play(view, events)
    assert view.board.phase == "over"


@pytest.mark.parametrize("seed", seeds(12))
def test_what_the_last_release_sends_is_read_and_written_back_the_same(seed, recorded):
    for step in recorded(LAST, seed):
        view, events = msgspec.convert(step["view"], View), msgspec.convert(step["events"], list[Event])
        assert holds_all_of(as_json(OLD.plain_view(view)), step["view"])
        assert as_json(list(map(OLD.plain_event, events))) == step["events"]
        assert_todays_guest_can_play(view, events)
    assert view.board.phase == "over"


def saves_in(steps):
    """The first at each kind of question and task, and others here and there."""
    return [Path(step["save"]) for step in steps if "save" in step]


def test_an_old_save_from_late_in_a_chapter_is_played_to_its_end(recorded):
    play_to_the_end(read_save(saves_in(recorded(FIRST, 3))[-4], find_game).match)


@pytest.mark.full
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("release", [FIRST, LAST])
def test_old_saves_from_all_points_of_a_chapter_are_played_to_their_end(release, seed, recorded):
    for path in saves_in(recorded(release, seed)):
        assert save_warnings(path, find_game) == []
        match = read_save(path, find_game).match
        assert set(match.state.board.met) == {minion.kind for minion in match.state.board.minions}
        play_to_the_end(match)


def test_the_minions_of_an_old_save_have_been_met(recorded):
    boards = [read_save(path, find_game).match.state.board for path in saves_in(recorded(FIRST, 3))]
    assert any(board.met for board in boards)
    assert all(sorted(board.met) == sorted({minion.kind for minion in board.minions}) for board in boards)


@pytest.mark.full
@pytest.mark.parametrize("number", files.VOLUMES[0].chapters)
@pytest.mark.parametrize("release", [FIRST, LAST])
def test_a_copy_of_an_old_chapter_is_played_to_its_end(release, number, folder_of):
    (path,) = (folder_of(release) / "resources/mice_and_mystics/chapters").glob(f"{number}-*")
    play_to_the_end(Match(GAME, offer_of(GAME.id, chapter=str(path)).setup))


def test_a_campaign_can_carry_the_same_cards_in_every_release():
    """A new one would make an earlier release call the campaign damaged, unless its version were raised."""

    def carried(book):
        abilities = {hero: set(book.abilities_for(hero)) for hero in book.heroes}
        return abilities, {name for name, card in book.cards.items() if card.is_searched_for}

    assert carried(files.shipped_book()) == carried(files.read_book(SAMPLES / "mice-cards-1.json"))


def test_a_campaign_that_comes_back_from_an_earlier_release_is_still_the_same_one(home):
    theirs = campaign.read_campaign(SAMPLES / "campaign-1.micecampaign")
    path = campaign.keep(replace(theirs, attempts=(replace(theirs.attempts[0], seats=(0, 1, 0, 1)),)))
    assert campaign.adopt(theirs) == (path, False)
    assert len(campaign.read_campaign(path).attempts) == len(theirs.attempts) > 1


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda save: save["state"]["table"]["figures"][0].pop("name"), "figures[0].name: this is missing"),
        (lambda save: save["state"]["table"]["figures"][0].update(kind="wasp"), 'no hero "wasp"'),
        (lambda save: save["state"]["table"]["question"].update(text=3), "question.text: expected text"),
        (lambda save: save["state"]["agenda"][0].update(mouse=["Nez"]), "agenda[0].mouse: expected text"),
        (lambda save: save["state"]["agenda"][0].update(mouse="Pip"), "a mouse that is not there"),
        (lambda save: save["moves"][0].update(action=None), "moves[0].action: expected an object"),
        (lambda save: save["history"][0].update(event={"type": "happened", "news": "tally"}), "history[0]"),
        (lambda save: save.pop("state"), "state: this is missing"),
    ],
)
def test_a_damaged_old_save_is_refused_with_the_place(damage, problem, tmp_path):
    damage(save := json.loads((SAMPLES / "mice-and-mystics-1.bgsave").read_bytes()))
    (path := tmp_path / "old.bgsave").write_text(json.dumps(save))
    with pytest.raises(BadFile) as error:
        read_save(path, find_game)
    assert problem in str(error.value)


@pytest.mark.parametrize("cases", [150, pytest.param(5000, marks=pytest.mark.full)])
def test_damaged_old_shapes_are_refused_or_else_read(cases):
    match = read_save(SAMPLES / "mice-and-mystics-1.bgsave", find_game).match
    view = match.view(1)
    for case in range(cases):
        random = Random(case)
        event, action = random.choice(match.history).event, random.choice(match.moves).action
        for read, sent in (
            (OLD.read_view, OLD.write_view(view)),
            (lambda data: OLD.read_event(data, view), OLD.write_event(event, view)),
            (lambda data: OLD.read_action(data, view), OLD.write_action(action, view)),
        ):
            try:
                read(damaged(encode(sent), random))
            except (
                msgspec.DecodeError,
                UnicodeDecodeError,
                RecursionError,
            ):  # the last never leaves the wire
                continue


def test_the_replay_of_a_game_that_an_earlier_release_began_is_gone_on_with(home):
    path = SAMPLES / "mice-and-mystics-1.bgreplay"
    earlier, label = Reel(path, find_game), replace(label_of(path), outcome=None, shown_version=2)
    replays.keep_draft(draft := replays.draft_path(label.match, False), path.read_bytes())
    recorder, last = Recorder(), earlier.steps[-1]
    recorder.add(last.at_ms, last.actions, label.chairs, {None: earlier.view(0, None)}, None)
    recording._Files(label, False).write(label, recorder.take)
    (joined := Reel(draft, find_game)).check()
    assert len(joined.steps) == len(earlier.steps) + 1
