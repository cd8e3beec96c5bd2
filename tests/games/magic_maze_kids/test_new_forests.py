"""Forests that are grown from a seed."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from boardgames_gui.core.features import YOUNG_RULES
from boardgames_gui.core.match import Match
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.saves import Saved, read_save, write_save
from boardgames_gui.games import find_game
from boardgames_gui.games.magic_maze_kids.content import shipped_board, shipped_decks
from boardgames_gui.games.magic_maze_kids.game import GAME
from boardgames_gui.games.magic_maze_kids.growing import contract
from boardgames_gui.games.magic_maze_kids.growing import grow as growing
from boardgames_gui.games.magic_maze_kids.growing.grow import grow
from boardgames_gui.games.magic_maze_kids.growing.judging import hardness
from boardgames_gui.games.magic_maze_kids.growing.proof import prove
from boardgames_gui.games.magic_maze_kids.rules.board_checks import board_problems
from boardgames_gui.games.magic_maze_kids.rules.forest import read_map
from boardgames_gui.games.magic_maze_kids.solver import Goal, Problem
from boardgames_gui.net.host import Host
from boardgames_gui.table.ahead import FINALE_MS
from tests.games.magic_maze_kids.test_bot import bot_games
from tests.games.magic_maze_kids.test_content import solve, starts, successors
from tests.support.tables import chairs_of, finish, offer_of, sit_at, table_of
from tests.support.window import wait_until

each_level = pytest.mark.parametrize("letter", "ABCD")


def seeds(few, many):
    return pytest.mark.parametrize("seeds", [range(few), pytest.param(range(many), marks=pytest.mark.full)])


def make_up(board):
    forest = board.forest
    return (
        replace(board, name="", map=("",)),
        Counter(figure.kind for figure in forest.pawns),
        sorted(forest.grows.values()),
        Counter(ability for _, ability in forest.leaps.values() if ability != "swim"),
        [(x > forest.width / 2, y > forest.height / 2) for x, y in map(forest.place, forest.clocks)],
    )


def result_of(steps):
    try:
        while True:
            next(steps)
    except StopIteration as done:
        return done.value


def never_grown(*_):
    pytest.fail("a forest was grown")


@each_level
@seeds(2, 100)
def test_each_is_different_with_the_pawns_marks_rules_and_hardness_of_its_level(letter, seeds):
    like, boards = shipped_board(letter), [grow(letter, seed) for seed in seeds]
    assert len({board.map for board in (like, *boards)}) == len(seeds) + 1
    for board in boards:
        assert (board_problems(board), make_up(board)) == ((), make_up(like))
        assert result_of(hardness(board)) == pytest.approx(result_of(hardness(like)), rel=0.2)


@each_level
@seeds(1, 40)
def test_all_can_be_reached_wherever_the_heroes_start_and_every_move_can_be_taken_back(letter, seeds):
    for seed in seeds:
        board, random = grow(letter, seed), Random(seed)
        forest, heroes = board.forest, 4 if board.placing else 0
        at = (*random.sample(sorted(forest.blanks), heroes), *starts(forest)[heroes:])
        goals = {Goal.of(forest, mission) for card in shipped_decks().named(board.deck) for mission in card}
        for goal in goals | {Goal((seed % 4,), frozenset([clock])) for clock in forest.clocks}:
            assert solve(Problem(forest, board.abilities, at, goal)) is not None
        for _ in range(60):
            before, at = at, random.choice(list(successors(forest, at, board.abilities)))
            assert before in successors(forest, at, board.abilities)


@each_level
@seeds(1, 60)
def test_bots_win_them(letter, seeds):
    assert all(game.outcome.won for game in bot_games(f"new-{letter}", 2, len(seeds)))


@pytest.mark.parametrize(
    ("rows", "proved"),
    [
        (("P-o-o-o-o-o-Q-o-s", "      |", "# # # o"), True),
        (("P-o-o-o-o-o-Q-o-s",), False),  # they cannot pass
        (("P-o-o-o-o-o-Q-G-s", "      |", "# # # o"), False),  # the griffin cannot leave the way
        (("P-o-o-o-o-o-Q-G-s", "      |       |", "# # # o # # # g"), True),
        (("P-o-o-o-o-o-Q-s-G-o", "      |", "# # # o"), False),  # a hero could be placed behind it
    ],
)
def test_the_proof_turns_down_a_forest_in_which_a_hero_could_be_stuck(rows, proved):
    assert result_of(prove(read_map(rows))) == proved


def test_a_seed_always_gives_the_same_forest_and_playing_again_another(time):
    table = table_of("PB", time, game=GAME.id, board="new-A", seed=5)
    sit_at(table)
    table.start()
    first = table.match.state.position.board
    growing._growth.cache_clear()
    assert grow("A", 5) == first
    finish(table)
    table.play_again()
    assert table.match.state.position.board.map != first.map


def test_more_are_drafted_until_one_is_proved(monkeypatch):
    tried = []

    def fussy(forest):
        tried.append(forest)
        return len(tried) > 30 and (yield from prove(forest))

    monkeypatch.setattr(growing, "prove", fussy)
    assert grow("A", 987).forest is tried[-1]
    growing._growth.cache_clear()


def test_one_that_is_left_half_grown_is_finished_alike():
    whole = grow("A", 6)
    growing._growth.cache_clear()
    steps = growing.grow_slowly("A", 6)
    next(steps)
    steps.close()
    assert grow("A", 6) == whole


def test_the_lobby_and_the_last_games_end_grow_it_so_that_the_start_need_not(time, monkeypatch):
    table = table_of("PB", time, game=GAME.id, board="new-A", seed=77)
    sit_at(table)
    for start, wait_ms in ((table.start, 1), (table.play_again, FINALE_MS + 1)):
        time.pass_ms(wait_ms)
        with monkeypatch.context() as patch:
            patch.setattr(growing, "draft", never_grown)
            start()
        finish(table)


def test_set_up_grows_it_so_that_play_need_not(user):
    user.window.set_up(GAME.id, {"board": "new-A"})
    seed = user.page.plan.offer().setup.seed
    wait_until(lambda: growing._growth("A", seed).board)
    assert user.page.plan.offer().setup.seed == seed


def test_board_d_grows_its_sequel(monkeypatch):
    offer = offer_of(GAME.id, board="D")
    list(offer.work_ahead(Outcome((0,), won=True)))
    monkeypatch.setattr(growing, "draft", never_grown)
    assert Match(GAME, offer.again(offer_of(GAME.id, board="new-D")).setup)


def test_a_save_keeps_its_forest_and_older_releases_are_told_to_update(tmp_path, monkeypatch):
    match = Match(GAME, offer_of(GAME.id, board="new-B").setup)
    write_save(tmp_path / "save", Saved(match, tuple(chairs_of("PP"))))
    monkeypatch.setattr(contract, "grow", never_grown)
    assert read_save(tmp_path / "save", find_game).match.state == match.state
    assert (GAME.needs(match.setup), GAME.needs(offer_of(GAME.id, board="B").setup)) == ((YOUNG_RULES,), ())


def test_one_leads_where_its_board_does_and_board_d_leads_to_its_own():
    sequels = [GAME.sequel({"board": name}, Outcome((0,), won=True)) for name in ("A", "new-A", "D", "new-D")]
    assert [sequel and sequel.options["board"] for sequel in sequels] == ["tutorial-4"] * 2 + ["new-D", None]


def test_the_trail_offers_them_and_set_up_and_the_lobby_neither_wait_for_nor_picture_one(user, monkeypatch):
    monkeypatch.setattr(contract, "grow", never_grown)
    monkeypatch.setattr("boardgames_gui.games.magic_maze_kids.sketch.ForestFloor", never_grown)
    user.window.set_up(GAME.id, {"board": "new-A"})
    user.press("The trail")
    user.click("new-C")
    assert "New forest C" in user.words()
    assert "new-C" in (user.page.grab() and user.page.carousel.sketch.stops)
    user.press("Host on this network")
    assert "new-C" in (user.page.grab() and user.page.sketch.stops)


def test_a_win_puts_a_star_on_its_stop(user, still_time):
    user.play("PB", game=GAME.id, board="new-A")
    finish(user.table)
    user.window.turn_to(GAME.showcase.picker(user.window))
    assert [name for name, star in user.scene.stars.items() if star.picture.endswith("star")] == ["new-A"]


@pytest.mark.parametrize(
    ("board", "listed"),
    [("tutorial-1", []), ("tutorial-11", ["Sand"]), ("A", ["Cards"]), ("new-D", ["Cards", "Sand"])],
)
def test_the_lobby_lists_cards_and_sand_only_where_the_board_has_them(user, board, listed):
    user.window.host(offer_of(GAME.id, board=board), chairs_of("PO"), lambda table: Host(table, port=0))
    assert [line.partition(":")[0] for line in user.page.rules.text().splitlines()] == ["Board", *listed]
