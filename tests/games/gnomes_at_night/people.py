"""Scripted people, who play beside the companion through a controller."""

from functools import partial
from random import Random
from statistics import mean
from types import SimpleNamespace
from typing import NamedTuple

from msgspec.structs import replace

from boardgames_gui.core.bots import PACES
from boardgames_gui.core.controls import Play
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.match import Match, heard_by
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.core.settings import Choices
from boardgames_gui.games.gnomes_at_night.game import GAME
from boardgames_gui.games.gnomes_at_night.rules import moves
from tests.support.tables import chairs_of, offer_of

GIVE_UP_MS = 3_600_000


class Follower:
    """Presses where the first tip's hand points, once in a while."""

    def __init__(self, seat, match, every_ms):
        self.seat, self.every_ms = seat, every_ms
        self._chairs = chairs_of("BP" if seat else "PB")
        self._controller = GAME.controller(
            SimpleNamespace(game_ms=lambda: match.now_ms, choices=Choices(), on_a_phone=False)
        )

    def wishes(self, view, events, now_ms):
        controller = self._controller
        controller.follow(Frame({self.seat: view}, self.seat, self._chairs, events))
        if view.phase == "ready":
            return [Ready()]
        tip = next(controller.tips(self.seat), None)
        if not (tip and tip.control):
            return []
        return [each.action for each in controller.press(self.seat, tip.control) if isinstance(each, Play)]


class OwnMind:
    """Plays as the plain bot does, and so as a guest's `join --bot` does. It cares not who finishes."""

    def __init__(self, seat, match, every_ms):
        self.seat, self.every_ms = seat, every_ms
        self._bot = GAME.bot(seat, "normal", Random(0))

    def wishes(self, view, events, now_ms):
        return filter(None, [self._bot.think(view, events, now_ms).action])


PEOPLE = {
    "a press every 4 s, by the tips": partial(Follower, every_ms=4000),
    "a press every second, by the tips": partial(Follower, every_ms=1000),
    "a press every 2 s, as the plain bot": partial(OwnMind, every_ms=2000),
}


def played(person, board, seed, little=False, **options):
    """They sit at the front and the back by turns."""
    setup = offer_of(GAME.id, 2, seed, board=board, **options).setup
    match = Match(GAME, replace(setup, content=GAME.little.given(setup.content, (seed % 2,) * little)))
    player, told, story = person(seed % 2, match), [], []
    schedule = Schedule(match, PACES["normal"], lambda change: told.extend(change.told))
    schedule.seat_bots({1 - player.seat: "normal"})
    for now_ms in range(0, GIVE_UP_MS, player.every_ms):
        while (due := schedule.next_due()) is not None and due <= now_ms:
            schedule.step(due)
        schedule.advance(now_ms)
        events, told[:] = heard_by(player.seat, told), []
        story += events
        if match.outcome:
            return match, story
        for action in player.wishes(match.view(player.seat), events, now_ms):
            schedule.act(player.seat, action, now_ms)
    raise AssertionError(f"the game with seed {seed} never ends")


class Tally(NamedTuple):
    score: float
    finishes: float  # the person's share
    steps: float
    seconds: float  # for a treasure
    dead_ends: float  # pulls that were asked for and could not be given, for a treasure


def beside_the_bot(person, board, seeds, **options):
    finishes, steps, spent_ms, stuck = [], [], 0, 0
    for seed in range(seeds):
        match, story = played(person, board, seed, **options)
        spent_ms += match.now_ms
        for event in story:
            if isinstance(event, moves.Walked):
                steps += [event.seat == seed % 2] * (len(event.cells) - 1)
            elif isinstance(event, moves.Found):
                finishes.append(steps[-1])
            elif isinstance(event, moves.Signalled):
                stuck += event.kind == "stuck"
    found = len(finishes)
    return Tally(found / seeds, mean(finishes), mean(steps), spent_ms / 1000 / found, stuck / found)
