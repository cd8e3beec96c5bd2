"""What today's Mice and Mystics sends and stores, under each earlier release's own code."""

import json
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from msgspec import Raw
from msgspec.structs import replace

from boardgames_gui.core.match import Match
from boardgames_gui.core.replays import Label, encode_replay
from boardgames_gui.core.rules import Outcome
from boardgames_gui.games import find_game
from boardgames_gui.games.mice_and_mystics import campaign
from boardgames_gui.games.mice_and_mystics.content import files
from boardgames_gui.games.mice_and_mystics.game import GAME
from boardgames_gui.games.mice_and_mystics.rules import events, moves
from boardgames_gui.games.mice_and_mystics.rules.board import ActiveBoost, Question, Thing, Turn
from boardgames_gui.games.mice_and_mystics.rules.names import CardTag, FigureTag
from boardgames_gui.games.mice_and_mystics.rules.questions import GO_ON, WHO_IS_HERE
from boardgames_gui.net.adapter import ToGuest
from boardgames_gui.net.messages import SHAPES_2, STANDING_PARTS
from boardgames_gui.table.messages import Act, Reading, Sight, Update
from tests.games.mice_and_mystics.stories import PAGES
from tests.release.releases import FIRST, LAST, command_of
from tests.support.program import SAMPLES
from tests.support.tables import chairs_of, offer_of, sit_at, table_of

OLD = GAME.old_shapes
UNDERSTANDS = {FIRST: (), LAST: (SHAPES_2, STANDING_PARTS)}
LONGEST_TURN = 80  # actions; a bot that takes more is going round in circles
encode = msgspec.json.encode


def play_with(guest, adapter, match):
    """The guest has every seat. Nothing that it does may be refused."""
    told, in_this_turn = [], 0
    while True:
        seat = next(iter(match.view(None).header.waiting_on), 0)
        sight = Sight(seat, Raw(encode(match.view(seat))), tuple(Raw(encode(each.event)) for each in told))
        update = Update("m", False, (sight,), 0, 0, None, match.outcome, Reading(0))
        guest.stdin.write(encode(adapter.tell(update)) + b"\n")
        guest.stdin.flush()
        reply = guest.stdout.readline()
        assert reply, guest.stderr.read().decode()
        if match.outcome:
            return
        if match.due is not None:
            told = match.advance(match.due)
        else:
            action = adapter.hear(Act(1, seat, Raw(reply))).action
            told = match.act(seat, msgspec.json.decode(action, type=moves.Action))
        in_this_turn = (
            0 if any(isinstance(each.event, events.TurnBegan) for each in told) else in_this_turn + 1
        )
        assert in_this_turn < LONGEST_TURN


@pytest.mark.parametrize(
    ("release", "seed"),
    [
        pytest.param(release, seed, marks=() if (release, seed) == (LAST, 0) else pytest.mark.full)
        for release in (FIRST, LAST)
        for seed in range(24)
    ],
)
def test_an_old_guest_reads_a_whole_chapter_and_plays_it(release, seed, folder_of, time, home):
    options = {"chapter": seed % 6 + 1, "ties": "players" if seed % 4 == 3 else "auto", "difficulty": "easy"}
    if options["chapter"] <= 3:
        options["campaign"] = str(SAMPLES / "campaign-1.micecampaign")
    table, adapter = (
        table_of("PP", time, game=GAME.id, seed=seed, **options),
        ToGuest(UNDERSTANDS[release], find_game),
    )
    script, pipe = Path(__file__).with_name("sit_as_old_mouse.py"), subprocess.PIPE
    command = [sys.executable, script, folder_of(release), str(seed), "bot" if seed // 6 % 2 else "person"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as guest:
        guest.stdin.write(encode(adapter.tell(sit_at(table).status)) + b"\n")
        play_with(guest, adapter, Match(GAME, table.offer.setup))


def plain(**changes):
    view = Match(GAME, offer_of(GAME.id).setup).view(0)
    return OLD.plain_view(replace(view, board=replace(view.board, **changes))).board


def test_the_thing_under_the_active_mouse_is_in_the_stash_and_helps_no_other():
    board = plain()
    mouse = replace(board.party[0], space=board.terrain.spaces[0], boosts=(ActiveBoost("thorns", 1, "nez"),))
    things = (Thing(board.face.id, mouse.space, "teacup"),)
    shown = plain(figures=(mouse,), things=things, turn=Turn(mouse.id))
    assert shown.stash == (*board.stash, "teacup") and not shown.figures[0].boosts
    assert (shown.book.cards["teacup"].kind, shown.book.cards["teacup"].bonus) == ("party", {})
    assert plain(figures=(mouse,), things=things).stash == board.stash


def test_a_meeting_is_a_page_about_the_minions_that_are_new():
    meeting = Question("meet", WHO_IS_HERE, (GO_ON,), (0, 1), minions=("rat", "drummer"))
    question = plain(question=meeting, met=("rat",)).question
    assert (question.about, question.passage.picture) == ("story", "rat")
    assert question.passage.text == f"Drummer: {files.shipped_book().minions['drummer'].about}"


def test_an_event_with_no_old_form_is_told_in_words_or_left_out():
    burr, nez = FigureTag("burr#1", "Burr", 1), FigureTag("nez", "Nez")
    assert OLD.plain_event(events.SetOff(burr, "prickles")).title == "Burr 1"
    assert OLD.plain_event(events.Moved(nez, ("a",), "leaps")) == events.Moved(nez, ("a",))
    assert OLD.plain_event(events.Built(nez, CardTag("snare", "Snare"), "a")) is None
    assert OLD.plain_event(events.Boosted(nez, "thorns", 1)) is None


def test_who_played_which_mouse_is_in_no_record_or_replay():
    assert offer_of(GAME.id, mice="collin:2,nez:1").setup.options["mice"] is None
    outcome = Outcome((), False, for_next={"mice": "collin:2,nez:1"})
    stored = json.loads(encode_replay(Label(GAME.id, 2, "m", 0, chairs_of("PP"), {}, outcome, True), []))
    assert "for_next" not in stored["outcome"]


@pytest.mark.full
@pytest.mark.parametrize("release", [FIRST, LAST])
def test_an_old_release_opens_todays_file_or_else_says_to_update(release, folder_of, home):
    def check(path):
        done = subprocess.run(
            [*command_of(folder_of(release)), "check", path], capture_output=True, text=True
        )
        return done.returncode, done.stdout + done.stderr

    story = campaign.read_campaign(SAMPLES / "campaign-1.micecampaign")
    story = replace(
        story, attempts=tuple(replace(each, seats=(0, 1, 0, 1), pages=PAGES) for each in story.attempts)
    )
    for path in campaign.keep(story), SAMPLES / "chapter-1.micechapter", files.FOLDER / "tiles/kitchen.json":
        assert check(path)[0] == 0
    newer = [SAMPLES / "mice-and-mystics-3.bgsave", files.FOLDER / "cards.json", *files.CHAPTERS.values()]
    newer.append(SAMPLES / "campaign-2.micecampaign")
    for path in newer + [SAMPLES / "mice-and-mystics-2.bgreplay"] * (release == LAST):  # 1.0 has no replays
        code, said = check(path)
        assert code and "update the program" in said
