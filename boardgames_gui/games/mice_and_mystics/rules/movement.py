"""How mice move: by steps, up ledges, through water and over mousetraps."""

from heapq import heappop, heappush
from typing import NamedTuple

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.mice_and_mystics.content.tiles import OFF_THE_TILE
from boardgames_gui.games.mice_and_mystics.rules import conditions, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Moved
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Table

SPACE_HOLDS = 4
UPHILL_COSTS = 3


class Route(NamedTuple):
    cost: int
    path: tuple[str, ...]  # without where it sets off from


def fits(table: Table, figure: Figure, space: str) -> bool:
    if space in table.ground.special or table.has_power(figure, "takes-no-room"):
        return True
    there = [f for f in table.on(space) if f.name != figure.name and not table.has_power(f, "takes-no-room")]
    return (
        not there
        if table.is_large(figure)
        else len(there) < SPACE_HOLDS and not any(map(table.is_large, there))
    )


def closest_that_fit(table: Table, figure: Figure, start: str, dry: bool = False) -> list[str]:
    """All that tie. With `dry`, a mouse is kept out of water and on its own side of red lines."""
    ground, far = table.ground, table.ground.steps[start]
    rank = {
        space: (dry and (space in table.face.water or ground.is_cut(start, space)), far[space])
        for space in ground.spaces
        if fits(table, figure, space)
    }
    return [space for space in rank if rank[space] == min(rank.values())]


def step_cost(table: Table, start: str, end: str, crosses: bool) -> int | None:
    """Between spaces that touch. None if a mouse cannot take that step."""
    ground = table.ground
    if ground.drift.get(end) == start or (ground.is_cut(start, end) and not crosses):
        return None
    return UPHILL_COSTS if ground.is_uphill(start, end) else 1


def why_held(table: Table, mouse: Figure) -> str | None:
    here = table.on(mouse.at)
    if "webbed" in mouse.conditions:
        return f"{mouse.name} is stuck in a web. Recover first."
    if 2 * sum(not figure.is_mouse for figure in here) > len(here) and not table.bonus(mouse, "slips"):
        return f"{mouse.name} is pinned: there are more minions than mice here."
    return None


def reach(table: Table, mouse: Figure, steps: int) -> dict[str, Route]:
    """A way round a mousetrap is taken if the steps allow it."""
    if not steps or why_held(table, mouse):
        return {}
    ground, crosses, water = table.ground, table.bonus(mouse, "crosses") > 0, table.face.water
    if mouse.at in water:  # one step, which takes the whole move
        costs = {space: step_cost(table, mouse.at, space, crosses) for space in ground.touching[mouse.at]}
        return {
            space: Route(steps, (space,))
            for space, cost in costs.items()
            if cost and fits(table, mouse, space)
        }
    stops = {minion.at for minion in table.minions}.union(water)
    room = {space for space in ground.spaces if fits(table, mouse, space)}
    traps = {space for space in table.face.traps if table.has_trap(space)}
    routes: dict[str, Route] = {}
    for ends in (stops | traps, stops) if traps else (stops,):
        waiting, seen = [Route(0, (mouse.at,))], set()
        while waiting:
            cost, path = heappop(waiting)
            if (space := path[-1]) in seen:
                continue
            seen.add(space)
            routes.setdefault(space, Route(cost, path[1:]))
            for other in () if cost and space in ends else ground.touching[space]:
                if (
                    other in room
                    and (step := step_cost(table, space, other, crosses))
                    and cost + step <= steps
                ):
                    heappush(waiting, Route(cost + step, (*path, other)))
    del routes[mouse.at]
    return routes


def route_to(table: Table, mouse: Figure, space: str) -> Route:
    """Raises Refused."""
    assert table.turn
    if route := reach(table, mouse, table.turn.steps).get(space):
        return route
    if space not in table.ground.spaces or space == mouse.at:
        raise Refused("Pick another space to move to.")
    if reason := why_held(table, mouse):
        raise Refused(reason)
    if not table.turn.steps:
        raise Refused(f"{mouse.name} has no steps left." + " Scurry for more!" * (not table.turn.has_acted))
    if not fits(table, mouse, space):
        raise Refused("There is no room there.")
    if space in table.ground.touching[mouse.at] and not step_cost(table, mouse.at, space, crosses=False):
        raise Refused(
            "The current is too strong."
            if table.ground.drift.get(space) == mouse.at
            else "That needs the Fishhook and Thread, or Levitate."
        )
    raise Refused("That is too far, or the way is blocked.")


def move(play: Play, mouse: Figure, route: Route) -> None:
    table, end = play.table, route.path[-1]
    play.note_turn(steps=play.turn.steps - route.cost, is_moving=True)
    climbs = mouse.at in table.face.water and end not in table.face.water
    helpers = sum(figure.is_mouse for figure in table.on(end))
    if climbs and not table.bonus(mouse, "floats") and not play.passes_test(mouse.name, 1 + helpers):
        play.tell("slips-back", mouse.name)
        return end_move(play)
    walked: list[str] = []
    for space in route.path:
        if table.has_trap(mouse.at):
            play.events += [Moved(mouse.name, tuple(walked))] * bool(walked)
            walked = []
            if not _gets_off_the_trap(play, mouse):
                return None
        mouse = play.change(mouse.name, space=space)
        walked.append(space)
    play.events.append(Moved(mouse.name, tuple(walked), "climbs" if climbs else "walks"))
    if not play.turn.steps or end in table.face.water or any(minion.at == end for minion in table.minions):
        end_move(play)
    play.then(tasks.Happening("reach", mouse.name, space=end))


def end_move(play: Play) -> None:
    play.note_turn(steps=play.turn.spare_steps, spare_steps=0, is_moving=False)


def _gets_off_the_trap(play: Play, mouse: Figure) -> bool:
    table = play.table
    tinkers = "tinkerer" in table.book.heroes[mouse.kind].classes
    if play.passes_test(mouse.name, max(table.stat(mouse, "move"), table.stat(mouse, "lore") * tinkers)):
        return True
    play.lay(traps=tuple(trap for trap in table.traps if trap != (table.face.id, mouse.at)))
    play.tell("sprung", mouse.name, space=mouse.at)
    conditions.earn_cheese(play, mouse.name, 1)
    conditions.inflict(play, mouse.name, "knocked-down")
    play.then(tasks.Wound(mouse.name, 1), tasks.FinishTurn(mouse.name))
    return False


def drift(play: Play, mouse: Figure) -> None:
    table = play.table
    if not (to := table.ground.drift.get(mouse.at)) or table.bonus(mouse, "floats"):
        return
    if to == OFF_THE_TILE:
        play.tell("swept", mouse.name)
        conditions.capture(play, mouse)
    elif fits(table, mouse, to):
        play.change(mouse.name, space=to)
        play.events.append(Moved(mouse.name, (to,), "drifts"))
        play.then(tasks.Happening("reach", mouse.name, space=to))
