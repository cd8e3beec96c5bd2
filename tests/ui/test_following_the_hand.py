"""A little one who only ever presses what the guide's hand points at finishes a first game of each kind."""

from itertools import count

import pytest

from boardgames_gui.core.people import GUIDED
from boardgames_gui.games import CATALOGUE
from boardgames_gui.ui.play import guide, pupil
from tests.support.people import MIA, make
from tests.support.window import wait_until

MOST_PRESSES = 3000
LONG = ("mice-and-mystics",)


@pytest.fixture(autouse=True)
def seeded_and_impatient(monkeypatch):
    monkeypatch.setattr("boardgames_gui.ui.setup.plan.fresh_seed", lambda: 1)
    for module, name in ((pupil, "DAWDLE_MS"), (guide, "LEAST_MS"), (guide, "LETTER_MS")):
        monkeypatch.setattr(module, name, 0)


def follow_the_hand(user):
    """Returns whether it was pointing at anything."""
    user.settle()
    user.scene.finish_moving()
    pointers = user.scene.pointers
    if not (pointers.taught and pointers.hand.isVisible()):
        return False
    at, start = pointers.taught
    user.click(at) if start is None else user.drag(start, at)
    return True


@pytest.mark.parametrize(
    "game", [pytest.param(e.id, marks=[pytest.mark.full] if e.id in LONG else []) for e in CATALOGUE]
)
def test_a_little_one_who_only_follows_the_hand_finishes_her_first_game(time, user, game, monkeypatch):
    monkeypatch.setattr("boardgames_gui.table.table.RealTime", lambda: time)
    make(user.window, MIA)
    user.window.set_up(game)
    user.page.seats.tap(MIA)
    user.press("Play")
    for presses in count():
        wait_until(lambda: user.client.outcome or follow_the_hand(user) or time.pass_ms(100))
        if user.client.outcome:
            break
        assert presses < MOST_PRESSES, f"she goes round in circles at {user.page.guide.lesson}"
    assert user.client.outcome.won is not False
    learnt = user.window.props.people.now.find(MIA.id).learnt_in(game)
    assert len(learnt - {GUIDED}) > 1
