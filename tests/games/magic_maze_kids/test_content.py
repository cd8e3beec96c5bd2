"""Proofs of the boards and cards."""

import json
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from boardgames_gui.cli import main
from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.paths import resources
from boardgames_gui.games.magic_maze_kids.content import (
    BOARDS,
    TUTORIALS,
    read_board,
    shipped_board,
    shipped_decks,
)
from boardgames_gui.games.magic_maze_kids.rules.forest import read_map
from boardgames_gui.games.magic_maze_kids.rules.paths import way
from boardgames_gui.games.magic_maze_kids.rules.pieces import GROWN, HEROES
from boardgames_gui.games.magic_maze_kids.rules.state import is_met
from boardgames_gui.games.magic_maze_kids.solver import Goal, Problem, search
from tests.games.magic_maze_kids.positions import shipped
from tests.support.program import SAMPLES


def solve(problem):
    searching = search(problem)
    try:
        while True:
            next(searching)
    except StopIteration as done:
        return done.value


def starts(forest):
    return tuple(figure.start for figure in forest.pawns)


def successors(forest, at, abilities, pawns=None, directions=DIRECTIONS):
    for pawn in range(len(at)) if pawns is None else pawns:
        for direction in directions:
            for stop in way(forest, at, pawn, direction, abilities).stops:
                yield (*at[:pawn], stop, *at[pawn + 1 :])


def reachable(forest, at, abilities, **limits):
    """Every position that can be reached. It shares nothing with the solver."""
    seen, edge = {at}, [at]
    for position in edge:
        new = set(successors(forest, position, abilities, **limits)) - seen
        seen |= new
        edge += new
    return seen


def can_be_done(board, forest=None, abilities=None, **limits):
    forest = forest or board.forest
    everywhere = reachable(
        forest, starts(forest), board.abilities if abilities is None else abilities, **limits
    )
    if board.won_by_flips:
        return all(any(at[0] == clock for at in everywhere) for clock in forest.clocks[:3])
    return all(any(is_met(forest, at, mission) for at in everywhere) for mission in board.missions)


def solve_game(name, seed):
    """Play the solver's moves through the real rules."""
    play, made = shipped(name, seed=seed), []
    while not play.won:
        position = play.position
        goal = Goal.of(position.forest, position.open_missions[0])
        for move in solve(
            Problem(position.forest, position.board.abilities, position.at, goal, position.marker_cell)
        ):
            if not play.won:
                play.match.act(0, move)
                made.append(move)
    return made


def alone(forest, hero, frozen_creatures):
    """The start, with the other heroes taken off the board."""
    keep = [figure.kind == hero or (frozen_creatures and not figure.is_hero) for figure in forest.pawns]
    return tuple(cell if kept else -1 for cell, kept in zip(starts(forest), keep, strict=True))


def test_there_are_eight_first_cards_of_pick_ups_and_eighteen_that_mix_both_kinds():
    decks = shipped_decks()
    assert (len(set(decks.first)), len(set(decks.full))) == (8, 18)
    assert {mission.heroes for card in decks.first for mission in card} == {("prince",), ("princess",)}
    assert all({len(mission.heroes) for mission in card} == {1, 2} for card in decks.full)
    assert {hero for card in decks.full for mission in card for hero in mission.heroes} == set(HEROES)
    assert len({mission.ingredient for card in decks.full for mission in card}) == 8


@pytest.mark.parametrize(
    ("name", "pawns", "switches"),
    [
        ("A", "prince princess", ""),
        ("B", "prince princess wizard knight griffin dragon unicorn", "placing"),
        (
            "C",
            "prince princess wizard knight griffin dragon unicorn unicorn minotaur",
            "placing abilities any_order",
        ),
        (
            "D",
            "prince princess wizard knight griffin griffin dragon unicorn unicorn minotaur",
            "placing abilities any_order timed",
        ),
    ],
)
def test_each_board_has_its_own_pawns_and_rules(name, pawns, switches):
    board = shipped_board(name)
    assert Counter(figure.kind for figure in board.forest.pawns) == Counter(pawns.split())
    assert [
        switch for switch in ("placing", "abilities", "any_order", "timed") if getattr(board, switch)
    ] == switches.split()
    means = {ability for _, ability in board.forest.leaps.values()}
    assert not board.abilities or means == {"tunnel", "teleport", "swim", "switch"}


@pytest.mark.parametrize("name", ["D", "tutorial-11"])
def test_the_time_spaces_ring_the_board_clockwise_from_the_lower_right(name):
    forest = shipped_board(name).forest
    corners = [(x > forest.width / 2, y > forest.height / 2) for x, y in map(forest.place, forest.clocks)]
    assert corners == [(True, True), (False, True), (False, False), (True, False)]


@pytest.mark.parametrize(
    ("number", "pawns", "gathers"),
    [
        (1, "prince", "prince:mushroom"),
        (2, "princess", "princess:orchid"),
        (3, "prince princess", "prince:spiderweb princess:feather"),
        (4, "princess griffin", "princess:poop"),
        (5, "prince wizard", "prince+wizard:venom"),
        (6, "princess knight unicorn dragon", "princess+knight:blackstone"),
        (7, "prince griffin", "prince:orchid"),
        (8, "knight dragon", "knight:spiderweb"),
        (9, "wizard unicorn", "wizard:feather"),
        (10, "princess minotaur", "princess:poop"),
        (11, "princess griffin unicorn unicorn dragon", ""),
    ],
)
def test_each_tutorial_has_its_pawns_its_mission_and_a_lesson_and_can_be_done(number, pawns, gathers):
    board = shipped_board(f"tutorial-{number}")
    assert [figure.kind for figure in board.forest.pawns] == pawns.split()
    assert [f"{'+'.join(m.heroes)}:{m.ingredient}" for m in board.missions] == gathers.split()
    assert (board.abilities, bool(board.brews), len(board.lesson.words.split()) <= 10) == (
        7 <= number <= 10,
        number in (3, 6, 10),
        True,
    )
    assert can_be_done(board)


def test_the_ingredients_gathered_go_into_the_cauldron_after_3_6_and_10():
    for first, last in ((0, 2), (3, 5), (6, 9)):
        earlier = [
            mission.ingredient for name in TUTORIALS[first:last] for mission in shipped_board(name).missions
        ]
        assert list(shipped_board(TUTORIALS[last]).brews) == earlier


def test_the_first_tutorial_needs_every_direction():
    board = shipped_board("tutorial-1")
    assert not any(can_be_done(board, directions=set(DIRECTIONS) - {unused}) for unused in DIRECTIONS)


def test_the_second_has_a_way_by_the_top_and_one_by_the_bottom():
    board = shipped_board("tutorial-2")
    for closed in (0, -1):
        rows = list(board.map)
        rows[closed] = rows[closed].replace("o", "#")
        assert can_be_done(board, read_map(tuple(rows)))


def test_in_the_third_they_must_step_aside_to_get_past_each_other():
    board = shipped_board("tutorial-3")
    forest = read_map((board.map[0].replace("o", "#"), *board.map[1:]))
    assert not any(
        is_met(forest, at, m) for at in reachable(forest, starts(forest), False) for m in board.missions
    )


@pytest.mark.parametrize("number", [4, 6, 11])
def test_these_cannot_be_done_without_moving_the_creatures(number):
    board = shipped_board(f"tutorial-{number}")
    assert not can_be_done(
        board, pawns=[pawn for pawn, figure in enumerate(board.forest.pawns) if figure.is_hero]
    )


def test_in_the_fifth_standing_across_a_hedge_is_not_meeting():
    play = shipped("tutorial-5").go("prince", "east").go("wizard", "west")
    assert (play.where("prince"), play.where("wizard"), play.won) == ((2, 0), (3, 0), None)


@pytest.mark.parametrize("number", [7, 8, 9, 10])
def test_these_cannot_be_done_without_the_ability(number):
    assert not can_be_done(shipped_board(f"tutorial-{number}"), abilities=False)


def test_the_minotaur_cannot_move_in_the_tenth():
    assert not any(shipped("tutorial-10").stops("minotaur", direction) for direction in DIRECTIONS)


def test_the_last_is_won_by_the_third_flip_which_takes_the_marker_to_the_double_flag():
    play = shipped("tutorial-11")
    for flips in range(3):
        position = play.wait((30, 10, 10)[flips]).position
        assert (position.marker, play.won) == (flips, None)
        for move in solve(
            Problem(position.forest, False, position.at, Goal((0,), frozenset([position.marker_cell])))
        ):
            play.match.act(0, move)
    assert (play.won, play.position.marker) == (True, 3)


@pytest.mark.parametrize("name", BOARDS)
def test_every_move_can_be_reversed_so_no_position_is_a_dead_end(name):
    board, random = shipped_board(name), Random(0)
    at = starts(board.forest)
    for _ in range(150):
        after = list(successors(board.forest, at, board.abilities))
        for there in after:
            (pawn,) = (pawn for pawn, cell in enumerate(there) if cell != at[pawn])
            assert at in successors(board.forest, there, board.abilities, pawns=[pawn])
        at = random.choice(after)
    for (kind, here, _), (there, _) in board.forest.leaps.items():
        assert any(board.forest.leaps.get((kind, there, back), (None,))[0] == here for back in DIRECTIONS)


@pytest.mark.parametrize("placings", [4, pytest.param(300, marks=pytest.mark.full)])
@pytest.mark.parametrize("name", "ABCD")
def test_every_mission_and_time_space_can_be_reached_wherever_the_heroes_start(name, placings):
    board, random = shipped_board(name), Random(0)
    forest, heroes = board.forest, 4 if board.placing else 0
    goals = {Goal.of(forest, mission) for card in getattr(shipped_decks(), board.deck) for mission in card}
    goals |= {Goal((hero,), frozenset([clock])) for clock in forest.clocks for hero in range(4)}
    for _ in range(placings):
        at = (*random.sample(sorted(forest.blanks), heroes), *starts(forest)[heroes:])
        for goal in goals:
            assert solve(Problem(forest, board.abilities, at, goal)) is not None


def test_typical_solutions_grow_longer_from_a_to_d():
    lengths = [mean(len(solve_game(name, seed)) for seed in range(40)) for name in "ABCD"]
    assert all(shorter < longer for shorter, longer in pairwise(lengths)), lengths


@pytest.mark.parametrize("name", "ABCD")
def test_typical_games_need_all_four_directions_and_from_b_on_creatures_moved_aside(name):
    """It gives the heroes an easier game than the real one, and shows that even that one needs these."""
    board = shipped_board(name)
    forest, games = board.forest, [shipped(name, seed=seed, begin=False).state.stack for seed in range(100)]

    def share_impossible(frozen_creatures=False, **limits):
        found = {}
        for hero in HEROES[: 4 if board.placing else 2]:
            pawn = forest.pawn(hero)
            everywhere = reachable(
                forest, alone(forest, hero, frozen_creatures), board.abilities, pawns=[pawn], **limits
            )
            found[hero] = {forest.grows.get(at[pawn]) for at in everywhere}
        pick_ups = [[m for card in stack for m in card if m.ingredient in GROWN] for stack in games]
        return mean(any(m.ingredient not in found[m.heroes[0]] for m in missions) for missions in pick_ups)

    assert name == "A" or share_impossible(frozen_creatures=True) >= 0.9
    for unused in DIRECTIONS:
        assert share_impossible(directions=set(DIRECTIONS) - {unused}) >= 0.75, unused


def test_check_passes_every_shipped_board_and_the_cards(capsys):
    files = [
        *(resources() / "magic_maze_kids" / "boards").iterdir(),
        resources() / "magic_maze_kids" / "cards.json",
    ]
    assert (main(["check", *map(str, files)]), len(capsys.readouterr().out.splitlines())) == (0, 16)


@pytest.mark.parametrize(
    ("old", "new", "problems"),
    [
        (
            "P-o g",
            "P-? g",
            ["line 1, column 3: '?' means nothing", "line 1, column 2: this path does not join"],
        ),
        ("o-G-o", "o-g-o", ["the area 'g' has no griffin"]),
        ("r-o-o", "r o-o", ["no path joins the space at line 5, column 1"]),
        ("r-o-o", "x-a-o", ["hidden path 'x' needs two ends", "needs an arrow", "portal 'a' needs two ends"]),
        ("o-Q", "o-o", ["needs the Princess, who is not on the map"]),
        ("# s", "# o", ["needs the mushroom, which is not on the map"]),
        ("clover", "orchid", ["the orchid needs one hero"]),
        ('"name"', '"timed": true, "name"', ["needs the time spaces"]),
    ],
)
def test_a_faulty_board_lists_its_problems_with_their_places(tmp_path, old, new, problems):
    sound = json.loads((SAMPLES / "maze-board-1.mazeboard").read_text())
    (tmp_path / "board").write_text(json.dumps(sound).replace(old, new))
    with pytest.raises(BadFile) as caught:
        read_board(tmp_path / "board")
    assert [problem for problem in problems if problem not in str(caught.value)] == []
