"""From room to room, by exits and flips."""

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.mice_and_mystics.content.chapter import Way, face_named, layout_of, ways_from
from boardgames_gui.games.mice_and_mystics.content.tiles import Face
from boardgames_gui.games.mice_and_mystics.rules import encounters, movement, tasks
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Pin, Table


def why_shut(table: Table, face: Face, way: Way, mouse: Figure) -> str | None:
    kind = face.flip[1] if way.side is None else "plain"
    if kind == "hook" and not any(table.book.cards[name].bonus.get("crosses") for name in table.stash):
        return "This way needs the Fishhook and Thread."
    if kind == "skill" and {"tinkerer", "scamp"}.isdisjoint(table.book.heroes[mouse.kind].classes):
        return "Only a tinkerer or a scamp can open this way."
    return None


def way_out(table: Table, mouse: Figure, room: str | None) -> Way:
    """Raises Refused."""
    way = next((way for way in table.ways if way.space == mouse.at and room in (None, way.to)), None)
    if table.minions:
        raise Refused("Clear this room of minions first.")
    if not way:
        raise Refused("Stand by a doorway, or on a flip space, to explore.")
    if reason := why_shut(table, table.face, way, mouse):
        raise Refused(reason)
    return way


def enter(play: Play, room: str, arrives: str) -> None:
    state, face = play.state, face_named(room, play.state.tiles)
    is_new, party = all(pin.room != room for pin in play.table.pins), play.table.party
    play.lay(face=face, ways=tuple(ways_from(face, state.chapter, state.tiles)))
    first = not play.table.pins
    moving = sorted(
        (m for m in party if m.space or first), key=lambda m: not play.table.turn or m.name != play.turn.mouse
    )
    for mouse in moving:
        play.change(mouse.name, space=None)
    for mouse in moving:
        play.change(mouse.name, space=movement.closest_that_fit(play.table, mouse, arrives, dry=True)[0])
    play.tell("enters", what=face.name)
    find_the_way(play)
    if not is_new:
        movement.end_move(play)
        return play.then(tasks.Happening("enter"))
    place = next(
        place
        for place, tile in layout_of(state.chapter, state.tiles).items()
        if tile.face(face.level) == face
    )
    play.lay(pins=(*play.table.pins, Pin(room, face.name, face.level, *place)), turn=None)
    play.then(*[tasks.Happening("start")] * first, tasks.Happening("enter"))
    encounters.begin(play)
    play.then(tasks.Reckon(), tasks.NextTurn())


def find_the_way(play: Play) -> None:
    """The next room towards the goal, by ways that someone in the party can open."""
    table, state = play.table, play.state
    firsts: dict[str, str | None] = {table.face.id: None}
    for room in (waiting := [table.face.id]):  # which grows
        face = face_named(room, state.tiles)
        for way in ways_from(face, state.chapter, state.tiles):
            if way.to not in firsts and not all(why_shut(table, face, way, mouse) for mouse in table.party):
                firsts[way.to] = firsts[room] or way.to
                waiting.append(way.to)
    play.lay(heading=firsts.get(table.goal.room))
