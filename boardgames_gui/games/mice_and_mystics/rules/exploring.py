"""From room to room, by exits and flips."""

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.chapter import WayOut, face_named, layout_of, ways_from
from boardgames_gui.games.mice_and_mystics.content.tiles import TileFace
from boardgames_gui.games.mice_and_mystics.rules import encounters, events, movement, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Pin
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


def why_shut(board: Board, face: TileFace, way: WayOut, mouse: Figure) -> Message | None:
    kind = face.flip[1] if way.side is None else "plain"
    if kind == "hook" and not any(board.book.cards[name].bonus.get("crosses") for name in board.stash):
        return Message("This way needs the Fishhook and Thread.")
    if kind == "skill" and {"tinkerer", "scamp"}.isdisjoint(board.book.heroes[mouse.kind].classes):
        return Message("Only a tinkerer or a scamp can open this way.")
    return None


def way_out(board: Board, mouse: Figure, room: str | None) -> WayOut:
    """Raises Refused."""
    way = next((way for way in board.ways if way.space == mouse.at and room in (None, way.to)), None)
    if board.minions:
        raise Refused(Message("Beat all the minions here first."))
    if not way:
        raise Refused(Message("Walk to a way out first. Look for the red flag."))
    if reason := why_shut(board, board.face, way, mouse):
        raise Refused(reason)
    return way


def enter(draft: Draft, room: str, arrives: str) -> None:
    state, face = draft.state, face_named(room, draft.state.tiles)
    is_new, party = all(pin.room != room for pin in draft.board.pins), draft.board.party
    draft.lay(face=face, lesson=None, ways=tuple(ways_from(face, state.chapter, state.tiles)))
    first = not draft.board.pins
    freed = [mouse for mouse in party if not (mouse.space or first)]  # or they would sit out the next fight
    moving = sorted(party, key=lambda m: (m in freed, not draft.board.turn or m.id != draft.turn.mouse))
    for mouse in moving:
        draft.change(mouse.id, space=None)
    for mouse in moving:
        draft.change(mouse.id, space=movement.closest_that_fit(draft.board, mouse, arrives, dry=True)[0])
    draft.tell(events.RoomEntered(face.name))
    for mouse in freed:
        draft.tell(events.Returned(draft.tag(mouse)))
    find_the_way(draft)
    if not is_new:
        movement.end_move(draft)
        return draft.then(tasks.Happening("enter"), tasks.LookAgain())
    for mouse in party:  # only in a new room, or stepping out and back would make gear work without end
        draft.change(mouse.id, resting=())
    place = next(
        place
        for place, tile in layout_of(state.chapter, state.tiles).items()
        if tile.face(face.level) == face
    )
    draft.lay(pins=(*draft.board.pins, Pin(room, face.name, face.level, *place)), turn=None)
    if first:
        draft.then(tasks.Happening("start"))
    draft.then(tasks.Happening("enter"))
    encounters.begin(draft)
    draft.then(tasks.LookAgain(), tasks.Reckon(), tasks.NextTurn())


def find_the_way(draft: Draft) -> None:
    """The next room towards the goal, by ways that someone in the party can open."""
    board, state = draft.board, draft.state
    firsts: dict[str, str | None] = {board.face.id: None}
    for room in (waiting := [board.face.id]):  # which grows
        face = face_named(room, state.tiles)
        for way in ways_from(face, state.chapter, state.tiles):
            if way.to not in firsts and not all(why_shut(board, face, way, mouse) for mouse in board.party):
                firsts[way.to] = firsts[room] or way.to
                waiting.append(way.to)
    draft.lay(heading=firsts.get(board.goal.room))
