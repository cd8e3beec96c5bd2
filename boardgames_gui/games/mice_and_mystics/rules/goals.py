"""What the party should do now: the chapter's main goal, or an errand that comes first."""

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.chapter import WayOut, face_named, ways_from
from boardgames_gui.games.mice_and_mystics.content.effects import Errand, Goal
from boardgames_gui.games.mice_and_mystics.content.tiles import TileFace
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft
from boardgames_gui.games.mice_and_mystics.rules.state import State

MOST_ERRANDS = 16


def aim(draft: Draft, goal: Goal) -> None:
    draft.keep(aim=goal, errands=())
    look_ahead(draft)


def send_on(draft: Draft, errand: Errand) -> None:
    state = draft.state
    draft.keep(aim=state.aim or draft.board.goal, errands=(*state.errands, errand)[-MOST_ERRANDS:])
    look_ahead(draft)


def go_another_way(draft: Draft) -> None:
    """Errands that only marked a way through the castle are forgotten."""
    draft.keep(errands=tuple(errand for errand in draft.state.errands if errand.until))


def look_ahead(draft: Draft) -> None:
    """After a new room, flag or goal: which errands are over, which ways are open, and which to take."""
    state, board = draft.state, draft.board
    errands = tuple(
        errand
        for errand in state.errands
        if not (errand.until in state.flags if errand.until else errand.goal.room == board.face.id)
    )
    goal = errands[-1].goal if errands else state.aim or board.goal
    draft.keep(errands=errands)
    if goal != board.goal:
        draft.tell(events.GoalSet(goal.text))
    draft.lay(goal=goal, ways=_open_ways(state, board.face))
    draft.lay(heading=_next_room(state, draft.board))


def why_shut(board: Board, face: TileFace, way: WayOut, mouse: Figure) -> Message | None:
    kind = face.flip[1] if way.side is None else "plain"
    if kind == "hook" and not any(board.book.cards[name].bonus.get("crosses") for name in board.stash):
        return Message("This way needs the Fishhook and Thread.")
    if kind == "skill" and {"tinkerer", "scamp"}.isdisjoint(board.book.heroes[mouse.kind].classes):
        return Message("Only a tinkerer or a scamp can open this way.")
    return None


def _open_ways(state: State, face: TileFace) -> tuple[WayOut, ...]:
    ways = ways_from(face, state.chapter, state.tiles)
    return tuple(way for way in ways if set(state.chapter.rooms[way.to].needs).issubset(state.flags))


def _next_room(state: State, board: Board) -> str | None:
    """Towards the goal, by ways that someone in the party can open."""
    firsts: dict[str, str | None] = {board.face.id: None}
    for room in (waiting := [board.face.id]):  # which grows
        face = face_named(room, state.tiles)
        for way in _open_ways(state, face):
            if way.to not in firsts and not all(why_shut(board, face, way, mouse) for mouse in board.party):
                firsts[way.to] = firsts[room] or way.to
                waiting.append(way.to)
    return firsts.get(board.goal.room)
