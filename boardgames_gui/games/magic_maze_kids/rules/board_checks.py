"""Everything that can be wrong with a board or a card."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from boardgames_gui.games.magic_maze_kids.rules import forest as key
from boardgames_gui.games.magic_maze_kids.rules.board import Board, Lesson
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest, read_map
from boardgames_gui.games.magic_maze_kids.rules.paths import way
from boardgames_gui.games.magic_maze_kids.rules.pieces import (
    GROWN,
    HEROES,
    MAX_PAWNS,
    TIME_SPACES,
    Mission,
    name_of,
)


@lru_cache(maxsize=32)  # a guest asks this of every view
def board_problems(board: Board) -> tuple[str, ...]:
    forest = board.forest
    problems = [f"map, {problem}" for problem in _drawing_problems(board.map)]
    problems += [f"map: {problem}" for problem in _forest_problems(forest)]
    if board.deck and board.missions:
        problems.append("a board has a deck or its own missions, not both")
    if board.won_by_flips and not board.timed:
        problems.append("a board with no deck and no missions must be timed, and is won by three flips")
    if board.timed and [len(forest.marked(mark)) for mark in key.CLOCKS] != [1] * TIME_SPACES:
        problems.append("map: a timed board needs the time spaces 1, 2, 3 and 4, once each")
    needed = {"first": HEROES[:2], "full": HEROES, None: ()}[board.deck]
    problems += mission_problems(
        [*board.missions, *(Mission((h,), i) for h in needed for i in GROWN)], forest
    )
    problems += [f"lesson: {problem}" for problem in _lesson_problems(board.lesson)] if board.lesson else []
    return tuple(dict.fromkeys(problems))


def mission_problems(missions: Iterable[Mission], forest: Forest | None = None) -> Iterator[str]:
    for mission in missions:
        heroes, ingredient = mission.heroes, mission.ingredient
        if len(set(heroes)) != (1 if ingredient in GROWN else 2) or len(set(heroes)) != len(heroes):
            yield f"{name_of(ingredient)} needs {'one hero' if ingredient in GROWN else 'two heroes'}"
        if not forest:
            continue
        for hero in heroes:
            if all(figure.kind != hero for figure in forest.pawns):
                yield f"a mission needs {name_of(hero)}, who is not on the map"
        if ingredient in GROWN and ingredient not in forest.grows.values():
            yield f"a mission needs {name_of(ingredient)}, which is not on the map"


def _drawing_problems(rows: tuple[str, ...]) -> Iterator[str]:
    forest = read_map(rows)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            where, joins = f"line {y + 1}, column {x + 1}", "-" if x % 2 else "|"
            if letter == " " or (x % 2 + y % 2 == 0 and letter in {*key.SPACE_MARKS, key.TREES, key.RIVER}):
                continue
            if x % 2 + y % 2 != 1 or letter not in joins + ("<>" if x % 2 else "^v"):
                yield f"{where}: {letter!r} means nothing here"
            elif (
                letter == joins
                and (x // 2 + y // 2 * forest.width, "east" if x % 2 else "south") not in forest.paths
            ):
                yield f"{where}: this path does not join two spaces"


def _forest_problems(forest: Forest) -> Iterator[str]:
    def where(cell: int) -> str:
        x, y = forest.place(cell)
        return f"line {2 * y + 1}, column {2 * x + 1}"

    heroes = [figure.kind for figure in forest.pawns if figure.is_hero]
    if not heroes or len(set(heroes)) != len(heroes) or len(forest.pawns) > MAX_PAWNS:
        yield f"it needs one to four different heroes, and at most {MAX_PAWNS} pawns"
    for mark in key.TUNNELS + key.PORTALS:
        ends, thing = forest.marked(mark), "hidden path" if mark in key.TUNNELS else "portal"
        if len(ends) not in (0, 2):
            yield f"the {thing} {mark!r} needs two ends, and has {len(ends)}"
        for cell in ends:
            if not forest.way_in(cell):
                need = "an arrow beside it" if mark in key.TUNNELS else "to be at the edge"
                yield f"the {thing} at {where(cell)} needs {need}"
    for mark, creature in key.AREA_MARKS.items():
        if forest.marked(mark) and not forest.marked(mark.upper()):
            yield f"the area {mark!r} has no {creature}: put {mark.upper()!r} where it starts"
    reached = set(sorted(forest.spaces)[:1])
    while more := {there for cell in reached for there in forest.neighbours(cell)} - reached:
        reached |= more
    if cut_off := forest.spaces - reached:
        yield f"no path joins the space at {where(min(cut_off))} to the one at {where(min(reached))}"


def _lesson_problems(lesson: Lesson) -> Iterator[str]:
    yield from _drawing_problems(lesson.map)
    forest = read_map(lesson.map)
    at = [figure.start for figure in forest.pawns]
    for kind, direction in lesson.moves:
        pawn = next((index for index, figure in enumerate(forest.pawns) if figure.kind == kind), None)
        stops = () if pawn is None else way(forest, at, pawn, direction, abilities=True).stops
        if pawn is None or not stops:
            yield f"{name_of(kind)} cannot go {direction}"
            return
        at[pawn] = stops[-1]
