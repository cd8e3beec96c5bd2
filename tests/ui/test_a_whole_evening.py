"""Three people, one of them at another machine, play three games. Each types a name once, and joins once."""

import json
import os
import sys
from collections import Counter

import pytest

from boardgames_gui.core.album import ALBUM, Album
from boardgames_gui.core.people import PEOPLE, People
from boardgames_gui.core.reel import Reel
from boardgames_gui.games import find_game
from boardgames_gui.storage.worker import finish_everything
from tests.support.people import lend_a_hand, make_by_hand
from tests.support.program import start
from tests.support.window import wait_until
from tests.ui.other_machine import PATIENCE_S, VOTES, seen_at

FACES = {"Ada": "fox", "Ben": "dragon", "Cleo": "unicorn"}
# A sticker that all who play get, and one for winning.
STICKERS = {
    "magikus": ("owl-post", "brewed"),
    "flick-maze": ("flick", "champion"),
    "magic-maze-kids": ("first-steps", "basket"),
}


@pytest.fixture
def cleos_home(tmp_path):
    return tmp_path / "cleo"


@pytest.fixture
def cleo(cleos_home):
    env = os.environ | {"BOARDGAMES_HOME": str(cleos_home)}
    with start(command=[sys.executable, "-m", "tests.ui.other_machine"], env=env) as process:
        yield process
        process.kill()


def stickers_in(home):
    names = {person.id: person.name for person in PEOPLE.read(home / "people.json", People).everyone}
    return {(names[won.person], won.game, won.sticker) for won in ALBUM.read(home / "album.json", Album).won}


def replays_in(home):
    reels = [Reel(path, find_game) for path in (home / "replays").glob("*.bgreplay")]
    assert len(reels) == 3
    return {reel.replay.match: reel for reel in reels}


@pytest.mark.timeout(300)
def test_the_tally_stickers_and_replays_are_right_on_both_machines(user, home, cleo, cleos_home, monkeypatch):
    for module in ("core.offer", "ui.setup.plan"):
        monkeypatch.setattr(f"boardgames_gui.{module}.fresh_seed", lambda: 1)
    host, played = user, []

    def soon(condition):
        assert wait_until(lambda: condition() or cleo.poll(), PATIENCE_S) and not cleo.poll(), (
            cleo.stderr.read()
        )

    def play():
        host.press("Start")
        soon(lambda: host.client.outcome)
        played.append((host.table.match, [chair.name for chair in host.client.status.chairs]))
        host.settle()

    host.press("Magikus")
    make_by_hand(host, "Ada", "Fox")
    make_by_hand(host, "Ben", "Dragon")
    host.press("Host on this network")
    soon(lambda: "Cleo is knocking" in host.words())
    host.press("Let in")
    soon(lambda: len(host.client.status.members) == 2)
    lend_a_hand(host)
    play()
    for title in VOTES:
        soon(lambda: host.buttons(f"Play {title} next. Wanted by Cleo."))  # noqa: B023
        host.press(f"Play {title} next")
        if title == "Flick Maze":
            host.page.plan.settle({"rounds": 1, "mode": "one-goal"})  # discs slide in real time
        host.press("To the table")
        play()
    host.press("Tonight")
    host.press("Prize-giving")
    soon(lambda: cleo.poll() == 0)
    finish_everything()

    assert [(match.game.id, sorted(names)) for match, names in played] == [(id, [*FACES]) for id in STICKERS]
    winners = {match.game.id: {names[seat] for seat in match.outcome.winners} for match, names in played}
    assert winners["magic-maze-kids"] == {*FACES}
    wins = Counter([*winners["magikus"], *winners["flick-maze"]])
    seen = seen_at(host)
    assert seen["tally"] == {name: [face, wins[name], 1] for name, face in FACES.items()}
    assert seen["prizes"].keys() == FACES.keys() and len({*seen["prizes"].values()}) == 3
    assert json.loads(cleo.stdout.read()) == seen

    for folder, people in ((home, ["Ada", "Ben"]), (cleos_home, ["Cleo"])):
        stickers, replays = stickers_in(folder), replays_in(folder)
        assert {name for name, _, _ in stickers} == {*people}
        for match, names in played:
            game, reel = match.game.id, replays[match.id]
            for name in people:
                for_playing, for_winning = ((name, game, sticker) in stickers for sticker in STICKERS[game])
                assert (for_playing, for_winning) == (True, name in winners[game]), (name, game)
            seats = [names.index(name) for name in people]
            assert reel.viewers == ([*seats, None] if len(seats) > 1 else seats)
            assert reel.replay.whole and reel.replay.outcome.winners == match.outcome.winners
            assert [chair.person.face for chair in reel.replay.chairs] == [FACES[name] for name in names]
            for seat in seats:
                assert reel.view(len(reel.steps) - 1, seat) == match.view(seat)
