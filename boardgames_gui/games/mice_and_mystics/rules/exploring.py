"""From room to room, by exits and flips."""

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.chapter import WayOut, face_named, layout_of
from boardgames_gui.games.mice_and_mystics.rules import encounters, events, goals, movement, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Pin
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


def way_out(board: Board, mouse: Figure, room: str | None) -> WayOut:
    """Raises Refused."""
    way = next((way for way in board.ways if way.space == mouse.at and room in (None, way.to)), None)
    if board.minions:
        raise Refused(Message("Beat all the minions here first."))
    if not way:
        raise Refused(Message("Walk to a way out first. Look for the red flag."))
    if reason := goals.why_shut(board, board.face, way, mouse):
        raise Refused(reason)
    return way


def enter(draft: Draft, room: str, arrives: str) -> None:
    state, face = draft.state, face_named(room, draft.state.tiles)
    is_new, party = all(pin.room != room for pin in draft.board.pins), draft.board.party
    draft.lay(face=face, lesson=None)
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
    if room != draft.board.heading:
        goals.go_another_way(draft)
    goals.look_ahead(draft)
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
    draft.then(tasks.Happening("met"), tasks.LookAgain(), tasks.Reckon(), tasks.NextTurn())
