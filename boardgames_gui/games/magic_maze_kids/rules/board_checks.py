"""Everything that can be wrong with a board or a card."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from boardgames_gui.core.errors import located
from boardgames_gui.core.sentences import Message, separated
from boardgames_gui.games.magic_maze_kids.rules import forest as key
from boardgames_gui.games.magic_maze_kids.rules.board import Board, Lesson
from boardgames_gui.games.magic_maze_kids.rules.forest import Forest, read_map
from boardgames_gui.games.magic_maze_kids.rules.names import DIRECTION_NAMES, NAMES
from boardgames_gui.games.magic_maze_kids.rules.paths import way
from boardgames_gui.games.magic_maze_kids.rules.pieces import (
    GROWN,
    HEROES,
    MAX_PAWNS,
    TIME_SPACES,
    Creature,
    Mission,
)

_NO_CREATURE: dict[Creature, Message] = {
    "griffin": Message("no griffin"),
    "unicorn": Message("no unicorn"),
    "dragon": Message("no dragon"),
    "minotaur": Message("no minotaur"),
}


@lru_cache(maxsize=32)  # a guest asks this of every view
def board_problems(board: Board) -> tuple[Message, ...]:
    forest = board.forest
    problems = [separated(", ", ("map", problem)) for problem in _drawing_problems(board.map)]
    problems += [located("map", problem) for problem in _forest_problems(forest)]
    if board.deck and board.missions:
        problems.append(Message("a board has a deck or its own missions, not both"))
    if board.won_by_flips and not board.timed:
        problems.append(
            Message("a board with no deck and no missions must be timed, and is won by three flips")
        )
    if board.timed and [len(forest.marked(mark)) for mark in key.CLOCKS] != [1] * TIME_SPACES:
        lacking = Message("a timed board needs the time spaces 1, 2, 3 and 4, once each")
        problems.append(located("map", lacking))
    needed = {"first": HEROES[:2], "full": HEROES, None: ()}[board.deck]
    pick_ups = [Mission((hero,), ingredient) for hero in needed for ingredient in GROWN]
    problems += mission_problems([*board.missions, *pick_ups], forest)
    if board.lesson:
        problems += [located("lesson", problem) for problem in _lesson_problems(board.lesson)]
    return tuple(dict.fromkeys(problems))


def mission_problems(missions: Iterable[Mission], forest: Forest | None = None) -> Iterator[Message]:
    for mission in missions:
        heroes, ingredient = mission.heroes, mission.ingredient
        if ingredient in GROWN and len(heroes) != 1:
            yield Message("{ingredient} needs one hero", ingredient=NAMES[ingredient])
        if ingredient not in GROWN and len(set(heroes)) != 2:
            yield Message("{ingredient} needs two heroes", ingredient=NAMES[ingredient])
        if not forest:
            continue
        for hero in heroes:
            if all(figure.kind != hero for figure in forest.pawns):
                yield Message("a mission needs {hero}, who is not on the map", hero=NAMES[hero])
        if ingredient in GROWN and ingredient not in forest.grows.values():
            yield Message(
                "a mission needs {ingredient}, which is not on the map", ingredient=NAMES[ingredient]
            )


def _letter_at(x: int, y: int) -> Message:
    return Message("line {line}, column {column}", line=y + 1, column=x + 1)


def _space_at(forest: Forest, cell: int) -> Message:
    x, y = forest.place(cell)
    return _letter_at(2 * x, 2 * y)


def _drawing_problems(rows: tuple[str, ...]) -> Iterator[Message]:
    forest = read_map(rows)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            joins = "-" if x % 2 else "|"
            if letter == " " or (x % 2 + y % 2 == 0 and letter in {*key.SPACE_MARKS, key.TREES, key.RIVER}):
                continue
            if x % 2 + y % 2 != 1 or letter not in joins + ("<>" if x % 2 else "^v"):
                yield Message("{place}: {mark} means nothing here", place=_letter_at(x, y), mark=repr(letter))
            elif (
                letter == joins
                and (x // 2 + y // 2 * forest.width, "east" if x % 2 else "south") not in forest.paths
            ):
                yield Message("{place}: this path does not join two spaces", place=_letter_at(x, y))


def _forest_problems(forest: Forest) -> Iterator[Message]:
    heroes = [figure.kind for figure in forest.pawns if figure.is_hero]
    if not heroes or len(set(heroes)) != len(heroes) or len(forest.pawns) > MAX_PAWNS:
        yield Message("it needs one to four different heroes, and at most {most} pawns", most=MAX_PAWNS)
    for mark in key.TUNNELS + key.PORTALS:
        yield from _problems_of_ends(forest, mark)
    for mark, creature in key.AREA_MARKS.items():
        if forest.marked(mark) and not forest.marked(mark.upper()):
            yield Message(
                "the area {mark} has {no_creature}: put {capital} where it starts",
                mark=repr(mark),
                no_creature=_NO_CREATURE[creature],
                capital=repr(mark.upper()),
            )
    reached = set(sorted(forest.spaces)[:1])
    while more := {there for cell in reached for there in forest.neighbours(cell)} - reached:
        reached |= more
    if cut_off := forest.spaces - reached:
        place, other = _space_at(forest, min(cut_off)), _space_at(forest, min(reached))
        yield Message("no path joins the space at {place} to the one at {other}", place=place, other=other)


def _problems_of_ends(forest: Forest, mark: str) -> Iterator[Message]:
    """Of one hidden path, or of a portal and its twin."""
    ends = forest.marked(mark)
    thing = Message("the hidden path") if mark in key.TUNNELS else Message("the portal")
    if len(ends) not in (0, 2):
        yield Message(
            "{thing} {mark} needs two ends, and has {ends}", thing=thing, mark=repr(mark), ends=len(ends)
        )
    for place in (_space_at(forest, cell) for cell in ends if not forest.way_in(cell)):
        if mark in key.TUNNELS:
            yield Message("the hidden path at {place} needs an arrow beside it", place=place)
        else:
            yield Message("the portal at {place} needs to be at the edge", place=place)


def _lesson_problems(lesson: Lesson) -> Iterator[Message]:
    yield from _drawing_problems(lesson.map)
    forest = read_map(lesson.map)
    at = [figure.start for figure in forest.pawns]
    for kind, direction in lesson.moves:
        pawn = next((index for index, figure in enumerate(forest.pawns) if figure.kind == kind), None)
        stops = () if pawn is None else way(forest, at, pawn, direction, abilities=True).stops
        if pawn is None or not stops:
            yield Message(
                "{pawn} cannot go {direction}", pawn=NAMES[kind], direction=DIRECTION_NAMES[direction]
            )
            return
        at[pawn] = stops[-1]
