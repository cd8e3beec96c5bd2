"""What every game must do, for each of its option values and numbers of players.

A game is tried harder if it has a tests/games/<its folder>/probe.py.
"""

import dataclasses
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from boardgames_gui.core.chairs import default_chairs, names_of
from boardgames_gui.core.errors import Refused
from boardgames_gui.core.match import HISTORY, Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import SKILLS
from boardgames_gui.core.saves import Saved, read_save, write_save
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.core.sentences import Message
from boardgames_gui.core.simulate import play_out, simulate
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.table.linked_bot import LinkedBot
from boardgames_gui.table.messages import Reading
from boardgames_gui.table.party import Party
from boardgames_gui.table.table import Table
from boardgames_gui.table.updates import send_updates
from tests.fireflies import game as fireflies
from tests.support.probes import PROBES, option_sets, seatings
from tests.support.tables import chairs_of
from tests.support.window import wait_until

SEEDS = range(3)
GAMES = [*(find_game(entry.id) for entry in CATALOGUE), fireflies.GAME]

# Each with its defaults, and with everything switched on.
TURN_BASED = [(g, [*option_sets(g)][which]) for g in GAMES if not g.real_time for which in (0, -1)]

pytestmark = pytest.mark.usefixtures("with_fireflies")


def cases(counts, games=GAMES, every=1, plainest=True):
    """A quick run gives an option value one of its numbers of players, and may take only `every` so many.

    Without `plainest` it takes only the set that has every option on.
    """
    found = []
    for game in games:
        sets = list(option_sets(game))
        for number, options in enumerate(sets):
            sizes = counts(seatings(game, options))
            for players in sizes:
                in_turn = number % every == 0 and players == sizes[number % len(sizes)]
                is_quick = number == len(sets) - 1 or (plainest and (in_turn or number == 0))
                marks = () if is_quick else pytest.mark.full
                name = f"{game.id}-{players}-{number}-{'+'.join(options)}"
                found.append(pytest.param(game, players, options, id=name, marks=marks))
    return pytest.mark.parametrize(("game", "players", "options"), found)


every_case = cases(lambda counts: counts)
a_quarter_of_the_cases = cases(lambda counts: counts, every=4)
fullest_tables = cases(lambda counts: counts[-1:], plainest=False)
with_secrets = cases(lambda counts: counts, [game for game in GAMES if hasattr(PROBES[game.id], "disguise")])


def setup_of(game, players, options, seed):
    return Offer.of(game, players, options, first=seed % players, seed=seed).setup


def random_play(game, setup, random):
    """Yields the match after each step of random legal play."""
    match, probe = Match(game, setup), PROBES[game.id]
    for _ in range(getattr(probe, "RANDOM_STEPS", 5000)):
        yield match
        if match.outcome:
            return
        match.advance(match.now_ms + random.randrange(1, 900))
        views = {seat: match.view(seat) for seat in range(setup.players)}
        moves = [
            (s, a) for s, view in views.items() if view.header.may_act for a in probe.legal(view, s, random)
        ]
        assert moves or match.outcome or match.due is not None, "the game is stuck"
        if moves:
            match.act(*random.choice(moves))
    assert hasattr(probe, "RANDOM_STEPS"), "random play never ended"


def sent_to(seat, match):
    party, sent = Party(chairs_of("O" * match.setup.players)), []
    member = party.admit("Guest", watch=True)
    member.send = sent.append
    if seat is not None:
        party.seat(member.id, seat)
    send_updates(party, match, None, Reading())
    return msgspec.json.encode(sent)


@a_quarter_of_the_cases
def test_bot_games_end_and_replay_to_the_same_state(game, players, options):
    names = names_of(default_chairs(["normal"] * players, 0))
    for seed, skill in zip(SEEDS, SKILLS, strict=True):
        played = simulate(game, setup_of(game, players, options, seed), [skill] * players)
        assert played.outcome
        assert all(isinstance(game.words.event(told.event, names), Message | None) for told in played.history)

        replay = Match(game, played.setup)
        for move in played.moves:
            replay.advance(move.at_ms)
            assert game.words.advice(move.action, replay.view(move.seat), names)
            replay.act(move.seat, move.action)
        replay.advance(played.now_ms)
        assert replay.state == played.state


@every_case
def test_random_play_stays_sound_and_a_refused_action_changes_nothing(game, players, options, request):
    for seed in SEEDS if request.config.getoption("--full") else SEEDS[:1]:
        random = Random(seed)
        for match in random_play(game, setup_of(game, players, options, seed), random):
            assert list(game.rules.problems(match.state, match.setup)) == []
            assert list(match.view(random.randrange(players)).problems(players)) == []
            before = msgspec.json.encode(match.state)
            trial = Match(game, match.setup, match.state, match.now_ms)
            try:
                trial.act(random.randrange(players), PROBES[game.id].anything(random))
            except Refused as refusal:
                assert str(refusal).endswith((".", "!"))
                assert (trial.state, trial.moves, trial.history) == (match.state, [], ())
            assert list(game.rules.problems(trial.state, match.setup)) == []
            assert msgspec.json.encode(match.state) == before


@pytest.mark.parametrize("game", [game for game in GAMES if not game.real_time], ids=lambda game: game.id)
def test_an_undo_leaves_the_game_as_if_only_time_had_passed(game):
    undone = 0
    for seed in SEEDS:
        random = Random(seed)
        for match in random_play(game, setup_of(game, 2, {}, seed), random):
            if (seat := match.undo_seat) is not None and random.random() < 0.5:
                match.advance(match.now_ms + 500)
                match.undo(seat)
                assert match.state == game.rules.advance(match.state, match.now_ms).state
                undone += 1
    if not undone:
        pytest.skip("this game takes nothing back")


@pytest.mark.parametrize(("game", "options"), TURN_BASED, ids=lambda value: getattr(value, "id", ""))
def test_no_move_can_be_undone_that_rolled_drew_or_showed_anything(game, options):
    """With other dice and cards to come, a move that can be undone must go just the same."""
    probe, undoable = PROBES[game.id], 0
    if not hasattr(probe, "disguise"):
        pytest.skip("its probe cannot change what is to come")
    for seed in SEEDS:
        random = Random(seed)
        match = Match(game, setup_of(game, 2, options, seed))
        for step, _ in enumerate(play_out(match, ["normal"] * 2)):
            for seat in range(2) if step % 4 == 0 and not match.outcome else ():
                view = match.view(seat)
                for action in probe.legal(view, seat, random) if view.header.may_act else ():
                    real = game.rules.apply(match.state, seat, action)
                    if real.undoable:
                        other = game.rules.apply(probe.disguise(match.state, seat, random), seat, action)
                        assert real.state.chance == match.state.chance, action
                        assert game.rules.view(other.state, seat) == game.rules.view(real.state, seat), action
                        assert other.events == real.events, action
                        undoable += 1
    assert undoable


def with_listening_bots(game):
    """The game, and for each seat its newest bot's list of all that it has been told."""
    heard = {}

    def listening(seat, skill, random):
        bot, events = game.bot(seat, skill, random), []
        heard[seat] = events
        return SimpleNamespace(think=lambda view, new, now: events.extend(new) or bot.think(view, new, now))

    return dataclasses.replace(game, bot=listening, companion=None), heard


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_bot_hears_what_a_person_in_its_seat_would_and_no_more(game):
    options = list(option_sets(game))[-1]
    players = seatings(game, options)[-1]
    game, heard = with_listening_bots(game)
    match, told = Match(game, setup_of(game, players, options, 0)), []
    schedule = Schedule(match, 600, lambda change: told.extend(change.told))
    for step in range(150):
        if step in (0, 40) and not match.outcome:  # one that takes over in mid-game is told the story so far
            schedule.seat_bots(dict.fromkeys(range(players), "normal" if step else "hard"))
            told[:] = match.history
        if (due := schedule.next_due()) is not None:
            schedule.step(due)
        for seat, events in heard.items():
            own = [item.event for item in told if item.only is None or seat in item.only]
            assert events == own[: len(events)]
    assert any(heard.values())


@pytest.mark.parametrize(("game", "options"), TURN_BASED, ids=lambda value: getattr(value, "id", ""))
def test_a_bot_forgets_a_move_that_is_undone(game, options):
    game, heard = with_listening_bots(game)
    match, random, undone = Match(game, setup_of(game, 2, options, 0)), Random(0), 0
    schedule, checked = Schedule(match, 0), 0
    schedule.seat_bots({1: "normal"})
    while not match.outcome and match.actions < 60:
        if (view := match.view(0)).header.may_act:
            schedule.act(0, random.choice(PROBES[game.id].legal(view, 0, random)), match.now_ms)
            if match.undo_seat == 0 and random.random() < 0.5:
                schedule.undo(0)
                undone += 1
        else:
            schedule.step(schedule.next_due())
        if len(match.history) < HISTORY:
            story = [item.event for item in match.history if item.only is None or 1 in item.only]
            assert heard[1] == story[: len(heard[1])]
            checked += bool(undone and heard[1])
    assert checked


@fullest_tables
def test_a_game_survives_saving_at_every_step(game, players, options, tmp_path):
    path, chairs = tmp_path / "game.bgsave", chairs_of("P" * players)
    for match in random_play(game, setup_of(game, players, options, 0), Random(0)):
        write_save(path, Saved(match, chairs))
        read = read_save(path, find_game).match
        assert (read.state, read.setup, read.now_ms) == (match.state, match.setup, match.now_ms)
        assert (read.moves, read.history, read.actions) == (match.moves, match.history, match.actions)


@with_secrets
def test_changing_a_secret_leaves_the_bytes_sent_to_others_unchanged(game, players, options):
    random = Random(0)
    for match in random_play(game, setup_of(game, players, options, 0), random):
        viewer = random.choice([None, *range(players)])
        state = PROBES[game.id].disguise(match.state, viewer, random)
        disguised = Match(game, msgspec.structs.replace(match.setup, seed=99), state, match.now_ms)
        disguised.id, disguised.history, disguised.actions = match.id, match.history, match.actions
        plain = Match(game, match.setup, match.state, match.now_ms)
        plain.id, plain.history, plain.actions = match.id, match.history, match.actions
        assert state != match.state
        assert sent_to(viewer, disguised) == sent_to(viewer, plain)


@fullest_tables
def test_advancing_in_one_call_or_in_many_gives_the_same_state(game, players, options):
    random = Random(0)
    for step, match in enumerate(random_play(game, setup_of(game, players, options, 0), random)):
        if step % 10 == 0:
            once, often = (Match(game, match.setup, match.state, match.now_ms) for _ in range(2))
            end = match.now_ms + random.choice([1000, 20_000, 400_000])
            once.advance(end)
            for now in [*sorted(random.sample(range(match.now_ms, end), 20)), end]:
                often.advance(now)
            assert (once.state, once.history) == (often.state, often.history)


@fullest_tables
def test_a_game_plays_to_its_end_over_real_sockets(game, players, options, network, time):
    table = Table(
        Offer.of(game, players, options, seed=1), chairs_of("O" * (players - 1) + "B"), "normal", time
    )
    host = network.host(table)
    guests = [network.guest(host, f"Guest {seat}", time=time) for seat in range(players - 1)]
    bots = [LinkedBot(guest, "normal", "normal", time, Random(seed)) for seed, guest in enumerate(guests)]
    guests.append(network.guest(host, "Watcher", watch=True, time=time))
    table.start()

    def everyone_is_up_to_date():
        seen = [{seat: table.match.view(seat) for seat in guest.status.seats or [None]} for guest in guests]
        quiet = not any(guest.is_waiting(seat) for guest in guests for seat in guest.status.seats)
        # A busy machine can hold this process up for so long that a guest hangs up and dials again.
        here = (
            all(guest.connected and guest.status.paused is None for guest in guests)
            and not table.party.missing
        )
        return (
            here
            and quiet
            and [(g.views, g.actions) for g in guests] == [(views, table.match.actions) for views in seen]
        )

    while wait_until(everyone_is_up_to_date) and not table.match.outcome:
        time.ring_next()
    assert wait_until(lambda: all(guest.outcome == table.match.outcome for guest in guests))
    assert {move.seat for move in table.match.moves} >= set(range(min(len(bots), 1)))


@pytest.mark.full
@every_case
def test_hundreds_of_random_games_stay_sound(game, players, options):
    for seed in range(getattr(PROBES[game.id], "LONG_RUN", 300)):
        *_, match = random_play(game, setup_of(game, players, options, seed), Random(seed))
        assert list(game.rules.problems(match.state, match.setup)) == []
