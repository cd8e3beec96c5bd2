"""Real replays, of games between bots who sit under people's names."""

import os

from boardgames_gui.core.bots import pace_ms
from boardgames_gui.core.match import Match, heard_by
from boardgames_gui.core.recorder import Recorder
from boardgames_gui.core.replays import Label, encode_replay
from boardgames_gui.core.schedule import Change, Schedule
from boardgames_gui.core.simulate import GIVE_UP_MS
from boardgames_gui.core.writing import write_safely
from boardgames_gui.storage import replays
from tests.support.tables import chairs_of, offer_of

SAVED_AT = 1_790_000_000


def bot_replay(game="magikus", players=2, *, chairs=None, viewers=None, skill="normal", look=None, **offer):
    """The bytes of the file. By default it is of one machine at which everyone sits.

    `look` is called with the match and the change at each step.
    """
    offer = offer_of(game, players, **offer)
    match, recorder = Match(offer.game, offer.setup), Recorder()
    chairs = tuple(chairs or chairs_of("P" * players))
    viewers = viewers or ((*range(players), None) if players > 1 else (0,))

    def note(change):
        events = {seat: heard_by(seat, change.told) for seat in viewers}
        recorder.add(
            match.now_ms, match.actions, chairs, {seat: match.view(seat) for seat in viewers}, events
        )
        if look:
            look(match, change)

    note(Change())
    schedule = Schedule(match, pace_ms("normal", offer.game.real_time), note)
    schedule.seat_bots(dict.fromkeys(range(players), skill))
    while (due := schedule.next_due()) is not None and due < GIVE_UP_MS:
        schedule.step(due)
    version, options, needs = offer.game.shown_version, offer.setup.options, offer.game.needs(offer.setup)
    label = Label(game, version, match.id, SAVED_AT, chairs, options, match.outcome, True, needs)
    return encode_replay(label, recorder.take.steps)


def write_replay(path, game="magikus", players=2, **how):
    write_safely(path, bot_replay(game, players, **how))
    return path


def fill_shelf(count, *files):
    """Keep so many replays in the data folder, going round those files' bytes, or else a Magikus game's."""
    files = files or [bot_replay()]
    replays.replays_folder().mkdir(parents=True, exist_ok=True)
    paths = [replays.replays_folder() / f"game-{number}.bgreplay" for number in range(count)]
    for number, path in enumerate(paths):
        path.write_bytes(files[number % len(files)])
        os.utime(path, (SAVED_AT + number, SAVED_AT + number))
    return paths
