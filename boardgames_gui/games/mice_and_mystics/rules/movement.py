"""How mice move: by steps, up ledges, through water and over mousetraps."""

from heapq import heappop, heappush
from typing import NamedTuple

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.mice_and_mystics.content.tiles import OFF_THE_TILE
from boardgames_gui.games.mice_and_mystics.rules import conditions, events, spending, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft

SPACE_HOLDS = 4
UPHILL_COSTS = 3


class Route(NamedTuple):
    cost: int
    path: tuple[str, ...]  # without where it sets off from


def fits(board: Board, figure: Figure, space: str) -> bool:
    if space in board.terrain.special or board.has_power(figure, "takes-no-room"):
        return True
    there = [f for f in board.on(space) if f.id != figure.id and not board.has_power(f, "takes-no-room")]
    return (
        not there
        if board.is_large(figure)
        else len(there) < SPACE_HOLDS and not any(map(board.is_large, there))
    )


def closest_that_fit(board: Board, figure: Figure, start: str, dry: bool = False) -> list[str]:
    """All that tie. With `dry`, a mouse is kept out of water and on its own side of red lines."""
    terrain, far = board.terrain, board.terrain.steps[start]
    rank = {
        space: (dry and (space in board.face.water or terrain.is_cut(start, space)), far[space])
        for space in terrain.spaces
        if fits(board, figure, space)
    }
    return [space for space in rank if rank[space] == min(rank.values())]


class Gait(NamedTuple):
    """What a mouse's cards let it take in its stride."""

    crosses: bool = False
    floats: bool = False
    climbs: bool = False

    @classmethod
    def of(cls, board: Board, mouse: Figure) -> "Gait":
        return cls(*(board.bonus(mouse, stat) > 0 for stat in ("crosses", "floats", "climbs")))


def water_for(board: Board, mouse: Figure) -> str:
    """The spaces in which it must swim."""
    return "" if not board.face.water or board.bonus(mouse, "floats") > 0 else board.face.water


def traps_for(board: Board, mouse: Figure) -> set[str]:
    traps = {space for space in board.face.traps if board.has_trap(space)}
    return set() if traps and board.bonus(mouse, "tiptoes") > 0 else traps


def step_cost(board: Board, start: str, end: str, gait: Gait) -> int | None:
    """Between spaces that touch. None if a mouse cannot take that step."""
    terrain = board.terrain
    if (terrain.drift.get(end) == start and not gait.floats) or (
        terrain.is_cut(start, end) and not gait.crosses
    ):
        return None
    return UPHILL_COSTS if terrain.is_uphill(start, end) and not gait.climbs else 1


def is_pinned(board: Board, mouse: Figure) -> bool:
    here = board.on(mouse.at)
    return 2 * sum(not figure.is_mouse for figure in here) > len(here) and not board.bonus(mouse, "slips")


def why_held(board: Board, mouse: Figure) -> Message | None:
    if "webbed" in mouse.conditions:
        return Message("{mouse} is stuck in a web. Recover first.", mouse=board.name_of(mouse))
    if is_pinned(board, mouse):
        return Message("Too many minions! {mouse} must beat one to get away.", mouse=board.name_of(mouse))
    return None


def reach(board: Board, mouse: Figure, steps: int) -> dict[str, Route]:
    """A way round a mousetrap is taken if the steps allow it."""
    if not steps or why_held(board, mouse):
        return {}
    terrain, gait, water = board.terrain, Gait.of(board, mouse), water_for(board, mouse)
    if mouse.at in water:  # one step, which takes the whole move
        costs = {space: step_cost(board, mouse.at, space, gait) for space in terrain.touching[mouse.at]}
        return {
            space: Route(steps, (space,))
            for space, cost in costs.items()
            if cost and fits(board, mouse, space)
        }
    stops = {minion.at for minion in board.minions}.union(water)
    room = {space for space in terrain.spaces if fits(board, mouse, space)}
    traps = traps_for(board, mouse)
    routes: dict[str, Route] = {}
    for ends in (stops | traps, stops) if traps else (stops,):
        waiting, seen = [Route(0, (mouse.at,))], set()
        while waiting:
            cost, path = heappop(waiting)
            if (space := path[-1]) in seen:
                continue
            seen.add(space)
            routes.setdefault(space, Route(cost, path[1:]))
            for other in () if cost and space in ends else terrain.touching[space]:
                if other in room and (step := step_cost(board, space, other, gait)) and cost + step <= steps:
                    heappush(waiting, Route(cost + step, (*path, other)))
    del routes[mouse.at]
    return routes


def route_to(board: Board, mouse: Figure, space: str) -> Route:
    """Raises Refused."""
    assert board.turn
    if route := reach(board, mouse, board.turn.steps).get(space):
        return route
    if space not in board.terrain.spaces or space == mouse.at:
        raise Refused(Message("Pick a bright stone to walk to."))
    if reason := why_held(board, mouse):
        raise Refused(reason)
    if not board.turn.steps:
        none_left = Message("{mouse} has no steps left.", mouse=board.name_of(mouse))
        raise Refused(sentences(none_left, None if board.turn.has_acted else Message("Scurry for more!")))
    if not fits(board, mouse, space):
        raise Refused(Message("That stone is full. Pick another."))
    if space in board.terrain.touching[mouse.at] and not step_cost(
        board, mouse.at, space, Gait.of(board, mouse)
    ):
        if board.terrain.drift.get(space) == mouse.at:
            raise Refused(Message("The water is too fast. Go another way."))
        raise Refused(Message("That needs the Fishhook and Thread, or Levitate."))
    raise Refused(Message("You cannot get there yet. Pick a bright stone."))


def move(draft: Draft, mouse: Figure, route: Route) -> None:
    board, end, water = draft.board, route.path[-1], water_for(draft.board, mouse)
    draft.note_turn(steps=draft.turn.steps - route.cost, is_moving=True, has_walked=True)
    climbs = mouse.at in water and end not in water
    helpers = sum(figure.is_mouse for figure in board.on(end))
    if climbs and not draft.passes_test(mouse, 1 + helpers):
        draft.tell(events.SlippedBack(draft.tag(mouse)))
        return end_move(draft)
    walked: list[str] = []
    for space in route.path:
        if mouse.at in traps_for(board, mouse):
            if walked:
                draft.tell(events.Moved(draft.tag(mouse), tuple(walked)))
            walked = []
            if not _gets_off_the_trap(draft, mouse):
                return None
        mouse = draft.change(mouse.id, space=space)
        walked.append(space)
    draft.tell(events.Moved(draft.tag(mouse), tuple(walked), "climbs" if climbs else "walks"))
    if not draft.turn.steps or end in water or any(minion.at == end for minion in board.minions):
        end_move(draft)
    if end in water:
        draft.teach("current" if end in board.terrain.drift else "water", mouse.id)
    draft.then(tasks.Happening("reach", mouse.id, space=end))


def carry_to(draft: Draft, figure: Figure, space: str, why: events.WhyItMoves) -> None:
    """Through the air, so that nothing on the way matters."""
    draft.change(figure.id, space=space)
    draft.tell(events.Moved(draft.tag(figure), (space,), why))
    if figure.is_mouse:
        draft.then(tasks.Happening("reach", figure.id, space=space))


def spring_snare(draft: Draft, figure_id: str) -> None:
    """If it is a minion, and has just stopped on one."""
    figure = draft.board.figure(figure_id)
    name = draft.board.thing_at(figure.at)
    if name and not figure.is_mouse and (card := draft.board.book.cards[name]).when == "trodden":
        spending.use_up_thing(draft, figure.at)
        draft.tell(events.TrapSprung(draft.tag(figure), figure.at))
        draft.then(tasks.Do(card.effects, target=figure.id))


def end_move(draft: Draft) -> None:
    draft.note_turn(steps=draft.turn.spare_steps, spare_steps=0, is_moving=False)


def _gets_off_the_trap(draft: Draft, mouse: Figure) -> bool:
    board = draft.board
    dice = board.stat(mouse, "move")
    if "tinkerer" in board.book.heroes[mouse.kind].classes:
        dice = max(dice, board.stat(mouse, "lore"))
    if draft.passes_test(mouse, dice):
        return True
    draft.lay(traps=tuple(trap for trap in board.traps if trap != (board.face.id, mouse.at)))
    draft.tell(events.TrapSprung(draft.tag(mouse), mouse.at))
    conditions.earn_cheese(draft, mouse.id, 1)
    conditions.inflict(draft, mouse.id, "knocked-down")
    draft.hurt(mouse, 1)
    draft.then(tasks.FinishTurn(mouse.id))
    return False


def drift(draft: Draft, mouse: Figure) -> None:
    board = draft.board
    if not (to := board.terrain.drift.get(mouse.at)) or not water_for(board, mouse):
        return
    if to == OFF_THE_TILE:
        draft.tell(events.SweptAway(draft.tag(mouse)))
        conditions.capture(draft, mouse)
    elif fits(board, mouse, to):
        carry_to(draft, mouse, to, "drifts")
