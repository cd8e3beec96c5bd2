"""A seeded monkey in every game and editor: no crash, no traceback and no stuck game.

The seed fixes its events, the deals and the game's clock. Animations run on real time, so two runs can part.
"""

import shutil
from itertools import cycle
from random import Random

import pytest
from PySide6.QtWidgets import QFileDialog

from boardgames_gui.core.match import Match
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.options import SKILLS
from boardgames_gui.core.saves import read_save
from boardgames_gui.core.simulate import play_out
from boardgames_gui.games import CATALOGUE, find_game
from boardgames_gui.games.flick_maze import booklet
from boardgames_gui.games.flick_maze.cup_pages.maker import CupMakerPage
from boardgames_gui.games.flick_maze.editor.my_tracks import MyTracksPage
from boardgames_gui.games.flick_maze.track.code import code_of, track_from
from boardgames_gui.net.guest import GuestLink
from boardgames_gui.stage.fields import Reader
from boardgames_gui.table.messages import Pause
from boardgames_gui.ui.evening.prize_page import hold_prize_giving
from boardgames_gui.ui.library.unfinished import UnfinishedPage
from tests.games.flick_maze.tracks import track_of
from tests.robustness.monkey import Monkey
from tests.support.evenings import bring, crowded_evening
from tests.support.people import ADA, BEN, CLEO, make
from tests.support.probes import option_sets, seatings
from tests.support.program import SAMPLES
from tests.support.replays import fill_shelf
from tests.support.tables import chairs_of

LENGTHS = [300, pytest.param(100_000, marks=pytest.mark.full)]
STRAY_FOR = 60  # events on other pages, before it is carried back
CHECK_EVERY = 100


def without_links(make):
    """A click on a link would start a browser."""
    return lambda reader, name: make(reader, name) or reader.setOpenLinks(False)


@pytest.fixture
def monkey(heard, user, still_time, questions, tmp_path, monkeypatch):
    """Every dialog gets some answer at once, and the only files on offer are copies."""
    user.window.settings.change(voice=True)
    random = Random(0)
    files = [*shutil.copytree(SAMPLES, tmp_path / "files").iterdir(), tmp_path, tmp_path / "gone", "", ""]
    places = [tmp_path / "kept", tmp_path / "files" / "track-1.flicktrack" / "under a file", ""]
    monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *_: (str(random.choice(sorted(files, key=str))), "")
    )
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(random.choice(places)), ""))
    questions.choose = random.choice
    monkeypatch.setattr(Reader, "__init__", without_links(Reader.__init__))
    monkeypatch.setattr(GuestLink, "open", lambda link: None)  # what a monkey types must never be dialled
    monkeypatch.setattr("boardgames_gui.core.offer.fresh_seed", lambda: random.getrandbits(50))
    user.window.set_pace("fast")
    monkey = Monkey(user.window, random)
    yield monkey
    monkey.let_everything_go()
    del questions.choose


def let_loose(monkey, events, qtbot, time, at_home, go_home, check):
    strayed, check_at = STRAY_FOR, CHECK_EVERY
    with qtbot.capture_exceptions() as tracebacks:
        while monkey.events < events and not tracebacks:
            strayed = 0 if at_home() else strayed + 1
            if strayed > STRAY_FOR or not monkey.window.isVisible():
                monkey.let_everything_go()
                monkey.window.follower.leave(for_good=True)
                monkey.window.show()
                monkey.window.activateWindow()
                go_home()
                strayed = 0
            monkey.do_something()
            time.pass_ms(monkey.random.choice([0, 10, 60, 300]))
            if monkey.events >= check_at and at_home():
                check_at = monkey.events + CHECK_EVERY
                check()
    for _, error, _ in tracebacks:
        raise AssertionError(f"after {monkey.events} events") from error


def play_on(user, random, time):
    """A monkey would seldom see a late game, so bots play for a while."""
    table, chairs = user.table, list(user.table.party.chairs)
    with table.seating() as party:
        for seat in range(len(chairs)):
            party.hand_to_bot(seat)
    time.pass_ms(random.choice([1000, 5000, 20_000]))
    with table.seating() as party:
        party.chairs = chairs


def check_not_stuck(user):
    match, page = user.table.match, user.page
    assert list(match.game.rules.problems(match.state, match.setup)) == []
    user.client.link.send(Pause(False))
    user.settle()
    for scene in page.board.presenter.scenes:
        if page.board.presenter.curtain is None and not page.board.presenter.secrets_apart:
            assert scene.frame.view == match.view(scene.frame.seat), "the board has fallen behind"
            if scene.frame.view.header.may_act and not scene.real_time:
                assert any(spot.live for spot in scene.spots), "there is a move to make, but nothing to touch"


def check_bots_could_finish(match, random):
    rest = Match(match.game, match.setup, match.state, match.now_ms)
    rest.history = match.history
    for _ in play_out(rest, [random.choice(SKILLS)] * match.setup.players):
        pass
    assert rest.outcome, "the game is stuck"


@pytest.mark.parametrize("events", LENGTHS)
@pytest.mark.parametrize("game_id", [entry.id for entry in CATALOGUE])
def test_a_monkey_cannot_break_a_game(game_id, events, monkey, user, qtbot, time, home):
    game, random, checked = find_game(game_id), monkey.random, []

    def at_home():
        return user.is_on("Play") and user.client.game is game and user.table.playing

    def begin():
        for path in sorted(home.glob("unfinished/*.bgsave")):
            read_save(path, find_game)
            path.unlink()
        options = random.choice(list(option_sets(game)))
        players = random.choice(seatings(game, options))
        user.window.play(
            Offer.of(game, players, options), chairs_of(["P", *random.choices("PPB", k=players - 1)])
        )

    def check():
        check_not_stuck(user)
        checked.append(user.table.match.id)
        if len(checked) % 10 == 1 and user.table.match.now_ms < 30 * 60_000:
            check_bots_could_finish(user.table.match, random)
        if random.random() < 0.3:
            play_on(user, random, time)

    let_loose(monkey, events, qtbot, time, at_home, begin, check)
    assert checked, "the monkey never stayed at the board"


@pytest.mark.parametrize("events", LENGTHS)
def test_a_monkey_cannot_break_the_track_editor(events, monkey, user, qtbot, time, home):
    most_pieces = []

    def begin():
        for path in sorted(home.glob("tracks/*"))[6:]:
            path.unlink()
        user.window.edit("flick-maze")

    def check():
        track = user.page.document.track
        most_pieces.append(len(track.pieces))
        assert track_from(code_of(track)).pieces == track.pieces

    for _ in range(10):  # a short run is checked only a few times, and may catch no track with anything on it
        let_loose(monkey, events, qtbot, time, lambda: user.is_on("Editor"), begin, check)
        if max(most_pieces) > 1:
            break
    assert max(most_pieces) > 1
    for path in [*home.glob("tracks/*"), *home.glob("track-drafts/*.flicktrack")]:
        assert find_game("flick-maze").files[0].read(path)


@pytest.mark.parametrize("events", [250, pytest.param(20_000, marks=pytest.mark.full)])
def test_a_monkey_cannot_break_the_other_pages(events, monkey, user, qtbot, time):
    window, random, visited = user.window, monkey.random, set()
    games = [find_game(entry.id) for entry in CATALOGUE]
    ways = [window.library, window.show_settings, window.show_about, window.show_unfinished]
    ways += [lambda game=game: window.set_up(game.id) for game in games]
    ways += [lambda page=page: window.turn_to(page.make(window)) for game in games for page in game.pages]
    ways += [
        lambda kind=kind: window.turn_to(kind.page(window, None))
        for game in games
        for kind in game.files
        if kind.page
    ]
    monkey.habits[monkey.click_a_control] *= 5

    def never_at_home():
        visited.add(type(user.page).__name__)
        return False

    let_loose(monkey, events, qtbot, time, never_at_home, lambda: random.choice(ways)(), None)
    assert len(visited) > 3


@pytest.mark.parametrize("events", [400, pytest.param(10_000, marks=pytest.mark.full)])
def test_a_monkey_cannot_break_the_long_lists(events, monkey, user, qtbot, time, home):
    window, pages, visited = user.window, find_game("flick-maze").pages, set()
    (home / "unfinished").mkdir(parents=True)
    for number in range(40):
        booklet.keep(track_of("sl", title=f"Track {number}"))
        shutil.copy(SAMPLES / "magikus-1.bgsave", home / "unfinished" / f"{number}.bgsave")
    ways = cycle([UnfinishedPage, MyTracksPage, *(page.make for page in pages), CupMakerPage])
    monkey.habits[monkey.click_a_control] *= 3

    def never_at_home():
        visited.add(type(user.page).__name__)
        return False

    let_loose(monkey, events, qtbot, time, never_at_home, lambda: window.turn_to(next(ways)(window)), None)
    assert visited >= {"UnfinishedPage", "MyTracksPage", "PickerPage", "CupsPage", "CupMakerPage"}


@pytest.mark.parametrize("events", [400, pytest.param(20_000, marks=pytest.mark.full)])
def test_a_monkey_cannot_break_what_a_family_keeps(events, monkey, user, qtbot, time):
    window, visited = user.window, set()
    make(window, ADA, BEN, CLEO)
    bring(window, crowded_evening("Child", people=5))
    fill_shelf(10, *(path.read_bytes() for path in sorted(SAMPLES.glob("*.bgreplay"))))
    ways = cycle(
        [
            window.show_people,
            window.show_album,
            window.show_replays,
            window.show_evening,
            lambda: window.show_replay(monkey.random.choice(sorted(SAMPLES.glob("*.bgreplay")))),
            lambda: window.show_person(ADA),
            lambda: hold_prize_giving(window),
        ]
    )
    monkey.habits[monkey.click_a_control] *= 3

    def never_at_home():
        visited.add(type(user.page).__name__)
        return False

    let_loose(monkey, events, qtbot, time, never_at_home, lambda: next(ways)(), None)
    assert len(visited) > 4
