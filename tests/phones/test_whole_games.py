"""Every game is played to its end by touches on real pages, with a reload on the way."""

from random import Random
from time import monotonic

import pytest
from PySide6.QtCore import QPointF

from boardgames_gui.games import CATALOGUE
from boardgames_gui.net.host import Host
from boardgames_gui.net.phones import Touch
from boardgames_gui.ui.phones import phone as phone_module
from tests.support.browser import SIDEWAYS, UPRIGHT
from tests.support.network import CODE
from tests.support.phone_fingers import touches_for
from tests.support.probes import PROBES
from tests.support.tables import NAMES, chairs_of, offer_of
from tests.support.window import wait_until

STEP_MS = 100
RELOAD_AFTER = 3  # actions


def cases():
    """A probe's BY_PHONE lists kinds of seat and options. Only the first is in a quick run."""
    for entry in CATALOGUE:
        for number, (kinds, options) in enumerate(getattr(PROBES[entry.id], "BY_PHONE", [("OB", {})])):
            marks = pytest.mark.full if number else ()
            yield pytest.param(entry.id, kinds, options, id=f"{entry.id}-{number}", marks=marks)


class Player:
    """A bot wishes, and a finger does what it takes."""

    def __init__(self, handset, seat):
        self.handset, self.seat, self.client = handset, seat, handset.phone.client
        self._bot, self._lifted = self.client.game.bot(seat, "normal", Random(seat)), 0
        self._unheard = list(self.client.history[seat])
        self.client.progressed.connect(lambda progress: self._unheard.extend(progress.events.get(seat, ())))
        hear = handset.phone.hear

        def overhear(message):
            hear(message)
            self._lifted += isinstance(message, Touch) and message.stage == "up"

        handset.phone.hear = overhear

    def play(self, time):
        client, scene = self.client, self.handset.phone.board.scene
        client.link.pass_on()  # time is passing far faster than the table's news would
        if client.outcome or not client.views[self.seat].header.may_act:
            return
        events, self._unheard[:] = list(self._unheard), []
        thought = self._bot.think(client.views[self.seat], events, client.game_ms())
        while thought.action is None and thought.wake_ms is not None and thought.wake_ms <= client.game_ms():
            thought = self._bot.think(client.views[self.seat], (), client.game_ms())
        scene.hurry()
        for step in (
            () if thought.action is None else touches_for(client.game, scene, self.seat, thought.action)
        ):
            wait_until(lambda step=step: self._is_heard(step, time), 60)
            wait_until(lambda: not client.is_waiting(self.seat))
            scene.hurry()

    def _is_heard(self, step, time):
        """A touch is lost while the page still shows a pause, or is dialling again on a busy machine."""
        self._lifted = 0
        start, *pull = [step] if isinstance(step, QPointF) else step
        self.handset.touch("Start", self.handset.on_the_page(start))
        if pull:
            self.handset.touch("Move", self.handset.on_the_page(pull[0]))
            time.pass_ms(pull[1])
        self.handset.touch("End")
        deadline = monotonic() + 3
        wait_until(lambda: self._lifted or monotonic() > deadline)
        return self._lifted


@pytest.mark.parametrize(("game", "kinds", "options"), list(cases()))
def test_a_game_is_played_to_its_end_from_phones_and_outlives_a_reload(
    browser, user, still_time, monkeypatch, game, kinds, options
):
    monkeypatch.setattr(phone_module, "PRESSES", (10_000, 1000))  # no child is this quick
    monkeypatch.setattr(phone_module, "FRAME_MS", 250)  # and drawing every frame would only slow the test
    offer = offer_of(game, len(kinds), **{"seed": 2, **options})
    user.window.host(offer, chairs_of(kinds), lambda table: Host(table, port=0, code=CODE))
    host, table = user.window.joined.host, user.table
    handsets = [
        browser.phone((UPRIGHT, SIDEWAYS)[seat % 2], reduced_motion="reduce").join(host, NAMES[seat])
        for seat in range(kinds.count("O"))
    ]
    table.start()
    for handset in handsets:
        handset.wait_for_the_board()
    players, has_reloaded = [Player(handset, seat) for seat, handset in enumerate(handsets)], False
    user.window.hide()  # the big screen has tests of its own
    for _ in range(6000):
        if table.match.outcome:
            break
        if table.match.actions >= RELOAD_AFTER and not has_reloaded:
            handsets[0].reload()
            handsets[0].wait_for_the_board()
            for handset in handsets:
                handset.do(handset.page.locator("#sign").wait_for, state="hidden")
            has_reloaded = True
        for player in players:
            player.play(still_time)
        still_time.pass_ms(STEP_MS)
    assert table.match.outcome and has_reloaded
    assert [chair.bot for chair in table.party.chairs] == [kind == "B" for kind in kinds]
    for handset in handsets:
        handset.phone.board.scene.hurry()
        handset.see("#prompt >> text=/win|Not this time|score/")
