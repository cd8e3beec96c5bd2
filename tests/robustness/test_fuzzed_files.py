"""Every reader gives a value or a clear error. A value must then be good enough to play and to draw."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest

from boardgames_gui.commands.check import describe
from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.errors import BadFile, BadOption
from boardgames_gui.core.files import read_document
from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.paths import resources
from boardgames_gui.core.replays import REPLAY
from boardgames_gui.core.saves import SAVE, Saved, read_save, write_save
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import CATALOGUE, all_games, find_game
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.cups.code import code_of_cup, cup_from
from boardgames_gui.games.flick_maze.cups.model import cup_problems
from boardgames_gui.games.flick_maze.cups.shelf import SHIPPED_CUPS, shipped_cup
from boardgames_gui.games.flick_maze.track import code
from boardgames_gui.games.flick_maze.track.symbols import spelled, symbols_in, unwrap, wrap
from boardgames_gui.games.flick_maze.validator import track_problems
from tests.robustness.mutations import damaged, damaged_bytes
from tests.support.probes import option_sets, seatings
from tests.support.program import SAMPLES
from tests.support.tables import chairs_of
from tests.support.window import wait

CASES = pytest.mark.parametrize("cases", [10, pytest.param(2000, marks=pytest.mark.full)])
DRAWN_ONE_IN = 8
SHIPPED = [
    "magic_maze_kids/boards/*",
    "flick_maze/tracks/*",
    "mice_and_mystics/chapters/*",
]
ORIGINALS = {
    path.name: [path]
    for path in sorted(SAMPLES.glob("*.*"))
    if "hosted" not in path.name or "magikus" in path.name
}
ORIGINALS |= {pattern: sorted(resources().glob(pattern)) for pattern in SHIPPED}


def is_readable(path):
    try:
        return bool(describe(path))
    except BadFile as error:
        assert error.problems
        assert all(str(problem).strip() and len(str(problem)) < 1000 for problem in error.problems)
        return False


def play_a_little(match):
    names = names_of(chairs_of("P" * match.setup.players))
    for _ in islice(play_out(match, ["easy"] * match.setup.players), 40):
        assert list(match.view(None).problems(match.setup.players)) == []
    assert list(match.view(None).problems(match.setup.players)) == []
    match.game.words.notes(match.setup)
    match.game.rules.start(match.setup)  # as Play again would
    for told in match.history:
        match.game.words.event(told.event, names)


def watch(window):
    """To its end, and then back and forth through each seat's eyes."""
    page = window.page
    projector = page.projector
    for step in range(len(projector.starts)):
        projector.act_out(step)
        page.board.scenes[0].hurry()
    for number in range(len(page.reel.viewers)):
        projector.seek(projector.starts[-1] * number // 3)
        page.bar.change_eyes()
        window.grab()
    window.back()


def use(path, window):
    kind = read_document(path)["format"]
    if kind == SAVE.name:
        play_a_little(read_save(path, find_game).match)
    for game in all_games():
        for option in (option for option in game.options if option.file_format == kind):
            with suppress(BadFile, BadOption):
                offer = Offer.of(game, 2, {option.name: str(path)}, seed=0)
                play_a_little(Match(game, offer.setup))
                if window:
                    window.play(offer, chairs_of("PP"))
                    window.grab()
    if window:
        window.open_file(path)
        window.grab()
        if kind == REPLAY.name:
            watch(window)
        window.follower.leave(for_good=True)
        wait(1)  # for the old pages to be deleted


def fuzz(originals, cases, path, user, qtbot):
    readable = 0
    for case in range(cases):
        random = Random(case)
        path.write_bytes(damaged(random.choice(originals), random))
        try:
            with qtbot.capture_exceptions() as tracebacks:
                if is_readable(path):
                    readable += 1
                    use(path, user.window if readable % DRAWN_ONE_IN == 1 else None)
            for _, error, _ in tracebacks:
                raise error
        except Exception as error:
            raise AssertionError(f"case {case}, kept in {path}") from error
    assert readable < cases
    return readable


@CASES
@pytest.mark.parametrize("name", ORIGINALS)
def test_a_damaged_file_is_refused_or_else_usable(name, cases, tmp_path, user, qtbot):
    originals = [path.read_bytes() for path in ORIGINALS[name]]
    fuzz(originals, cases, tmp_path / f"damaged{ORIGINALS[name][0].suffix}", user, qtbot)


@CASES
@pytest.mark.parametrize("game_id", [entry.id for entry in CATALOGUE])
def test_a_damaged_save_from_any_moment_is_refused_or_else_playable(game_id, cases, tmp_path, user, qtbot):
    game, path, originals = find_game(game_id), tmp_path / "damaged.bgsave", []
    sets = list(option_sets(game))
    for options in (sets[0], sets[-1]):
        players = seatings(game, options)[-1]
        match = Match(game, Offer.of(game, players, options, seed=2).setup)
        for step, _ in enumerate(play_out(match, ["normal"] * players)):
            if step % 37 == 0 and len(match.moves) < 200:
                write_save(path, Saved(match, chairs_of("P" * players)))
                originals.append(path.read_bytes())
    assert fuzz(originals, cases, path, user, qtbot), "no damaged save was sound enough to play"


def damaged_code(text, random):
    if random.random() < 1 / 3:
        return damaged_bytes(text.encode(), random).decode(errors="replace")
    prefix, _, letters = text.partition("-")  # with a checksum that fits, or nothing would get past it
    payload = damaged_bytes(bytes(unwrap(symbols_in(letters))[0]), random)
    return spelled(prefix, wrap([byte % 32 for byte in payload]))


@pytest.mark.parametrize("cases", [300, pytest.param(50_000, marks=pytest.mark.full)])
def test_a_damaged_track_code_is_refused_or_else_a_track(cases):
    codes, refusals = [code.code_of(booklet.shipped_track(name)) for name in booklet.SHIPPED], 0
    for random in map(Random, range(cases)):
        text = damaged_code(random.choice(codes), random)
        try:
            track = code.track_from(text)
        except code.BadCode as error:
            assert str(error).endswith("."), text
            refusals += 1
        else:
            track_problems(track, try_shots=False)
            assert code.track_from(code.code_of(track)) == track, text
    assert 0 < refusals < cases


@pytest.mark.parametrize("cases", [150, pytest.param(20_000, marks=pytest.mark.full)])
def test_a_damaged_cup_code_is_refused_or_else_a_cup(cases):
    codes, refusals = [code_of_cup(shipped_cup(name)) for name in SHIPPED_CUPS], 0
    for random in map(Random, range(cases)):
        text = damaged_code(random.choice(codes), random)
        try:
            cup = cup_from(text)
        except code.BadCode as error:
            assert str(error).endswith("."), text
            refusals += 1
        else:
            list(cup_problems(cup))
            assert cup_from(code_of_cup(cup)) == cup, text
    assert 0 < refusals < cases
