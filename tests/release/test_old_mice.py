"""Mice and Mystics has changed shape since release 1.0. This holds it to what that release really wrote."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from boardgames_gui.core.errors import BadFile, Refused
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.saves import read_save, save_warnings
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import find_game
from boardgames_gui.games.mice_and_mystics.content.files import CHAPTER, CHAPTERS
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.net.messages import NEW_SHAPES, STANDING_PARTS
from boardgames_gui.table.table import Table
from tests.release.reworded import reworded
from tests.robustness.mutations import damaged
from tests.support.program import SAMPLES
from tests.support.tables import chairs_of, offer_of
from tests.support.window import wait_until

OLD = GAME.old_shapes
encode = msgspec.json.encode


def as_json(value):
    return json.loads(encode(value))


def recorded(released_folder, saves, seed, options):
    script = Path(__file__).with_name("record_old_mice.py")
    command = [sys.executable, script, released_folder, saves, str(seed), json.dumps(options)]
    return list(map(json.loads, subprocess.run(command, check=True, capture_output=True).stdout.splitlines()))


def with_old_lessons(setup, released_folder):
    """Their words have changed since, and they travel in views and saves."""
    chapter = setup.content.chapter
    path = released_folder / "resources/mice_and_mystics/chapters" / CHAPTERS[setup.content.number].name
    lessons = CHAPTER.read(path, type(chapter)).lessons
    assert lessons.keys() == chapter.lessons.keys()
    return replace(setup, content=replace(setup.content, chapter=replace(chapter, lessons=lessons)))


def take(match, step):
    """Do what release 1.0 did. Returns the events."""
    if "action" not in step:
        return [told.event for told in match.advance(match.due)]
    seat, view = step["seat"], match.view(step["seat"])
    if "refused" in step:
        with pytest.raises(Refused) as refusal:
            GAME.rules.apply(match.state, seat, OLD.read_action(encode(step["refused"][0]), view))
        assert str(refusal.value) == reworded(step["refused"][1])
    action = OLD.read_action(encode(step["action"]), view)
    assert as_json(OLD.write_action(action, view)) == step["action"]
    assert str(GAME.words.advice(action, view, ())) == reworded(step["advice"])
    return [told.event for told in match.act(seat, action)]


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=() if seed in (3, 5) else pytest.mark.full) for seed in range(48)]
)
def test_every_view_event_action_sentence_and_save_of_a_game_is_the_same(seed, released_folder, tmp_path):
    options = {"chapter": seed % 6 + 1, "difficulty": "easy", "ties": "auto" if seed % 4 == 3 else "players"}
    if seed % 12 == 2:
        options["campaign"] = str(SAMPLES / "campaign-1.micecampaign")
    match = Match(GAME, with_old_lessons(Offer.of(GAME, 2, options, seed=seed).setup, released_folder))
    for step in recorded(released_folder, tmp_path, seed, options):
        events, view = take(match, step), match.view(step["viewer"])
        assert as_json(OLD.write_view(view)) == step["view"]
        assert OLD.read_view(encode(step["view"])) == view
        assert as_json([OLD.write_event(event, view) for event in events]) == step["events"]
        assert [OLD.read_event(encode(event), view) for event in step["events"]] == events
        assert [str(GAME.words.event(event, ()) or "") for event in events] == step["log"]
        if "save" in step:
            resumed = read_save(Path(step["save"]), find_game).match
            assert (resumed.state, resumed.moves, resumed.history) == (
                match.state,
                match.moves,
                match.history,
            )
    assert match.outcome


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(1, 6))])
def test_an_old_save_from_the_middle_of_a_chapter_is_played_to_its_end(seed, released_folder, tmp_path):
    steps = recorded(released_folder, tmp_path, seed, {"chapter": seed + 1, "ties": "players"})
    for path in [Path(step["save"]) for step in steps if "save" in step][::6]:
        assert save_warnings(path, find_game) == []
        match = read_save(path, find_game).match
        for _ in play_out(match, ["normal"] * 2):
            pass
        assert match.outcome and not GAME.rules.problems(match.state, match.setup)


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


@pytest.mark.parametrize(
    ("understands", "books"),
    [([NEW_SHAPES, STANDING_PARTS], 1), ([STANDING_PARTS], 1), ([NEW_SHAPES], 4), ([], 4)],
)
def test_the_card_book_travels_once_to_a_guest_that_understands_that(understands, books, network, time):
    table = Table(offer_of(GAME.id, 2), chairs_of("OB"), "normal", time)
    guest = network.wire(network.host(table)).hello(understands=understands)
    guest.wait_for("welcome")
    table.start()
    for number, hero in enumerate(("collin", "nez", "tilda"), 1):
        guest.send("act", id=number, seat=0, action={"type": "entrust", "hero": hero, "seat": 1})
        wait_until(lambda number=number: len(guest.of_type("update")) > number)
    boards = [update["sights"][0]["view"]["table"] for update in guest.of_type("update")]
    assert [board["book"] is not None for board in boards] == [True] * books + [False] * (4 - books)
    assert all(("id" in board["figures"][0]) == (NEW_SHAPES in understands) for board in boards)
