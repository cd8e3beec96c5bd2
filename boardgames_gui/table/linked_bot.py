"""A bot at the far end of a link, playing whichever seats that link is given."""

from random import Random

from PySide6.QtCore import QObject

from boardgames_gui.core.bots import PacedBot, pace_ms
from boardgames_gui.core.options import Skill
from boardgames_gui.core.rules import Seat
from boardgames_gui.table.client import Client, Progress
from boardgames_gui.table.clock import Time

QUICKEST_MS = 10  # any faster would look like a flood to the host


class LinkedBot(QObject):
    def __init__(self, client: Client, skill: Skill, pace: str, time: Time, random: Random) -> None:
        super().__init__()
        self._client = client
        self._skill = skill
        self._pace = pace
        self._random = random
        self._bots: dict[Seat, PacedBot] = {}
        self._alarm = time.alarm(self, self._think)
        client.progressed.connect(self._observe)
        client.status_changed.connect(self._sleep)
        client.refused.connect(self._refused)
        if client.has_status and client.views:  # the match has begun already
            self._observe(
                Progress(client.views, {seat: list(told) for seat, told in client.history.items()}, True)
            )

    def _observe(self, progress: Progress) -> None:
        client, game = self._client, self._client.game
        if progress.whole:
            pace = max(QUICKEST_MS, pace_ms(self._pace, game.real_time))
            seats = [seat for seat in progress.views if seat is not None]
            self._bots = {seat: PacedBot(game.bot(seat, self._skill, self._random), pace) for seat in seats}
        for seat, bot in self._bots.items():
            bot.observe(progress.views[seat], progress.events.get(seat, ()), client.game_ms())
        self._sleep()

    def _refused(self, seat: Seat) -> None:
        if bot := self._bots.get(seat):
            bot.refused(self._client.game_ms())
            self._sleep()

    def _ready(self) -> dict[Seat, int]:
        client = self._client
        if not client.connected or not client.status.clock.running or client.outcome or not client.views:
            return {}
        waking = ((seat, bot.wake_ms) for seat, bot in self._bots.items() if not client.is_waiting(seat))
        return {seat: wake_ms for seat, wake_ms in waking if wake_ms is not None}

    def _sleep(self) -> None:
        if ready := self._ready():
            self._alarm.start(max(1, min(ready.values()) - self._client.game_ms()))
        else:
            self._alarm.stop()

    def _think(self) -> None:
        now = self._client.game_ms()
        for seat, wake_ms in self._ready().items():
            if wake_ms <= now and (action := self._bots[seat].think(now)) is not None:
                self._client.act(seat, action)
        for seat, bot in self._bots.items():
            self._client.show(seat, bot.stance)
        self._sleep()
