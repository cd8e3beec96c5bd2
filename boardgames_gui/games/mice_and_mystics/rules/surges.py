"""The minions' cheese wheel, and what happens when it fills."""

from boardgames_gui.games.mice_and_mystics.rules import ending, events, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import WHEEL_HOLDS, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


def feed_wheel(draft: Draft, cheese: int, by: Figure | None = None) -> None:
    if change := max(cheese, -draft.board.wheel):
        draft.lay(wheel=draft.board.wheel + change)
        if change > 0:
            draft.tell(events.WheelFed(change, draft.tag(by) if by else None))
        else:
            draft.tell(events.WheelDrained(-change))
        draft.teach("wheel")


def reckon(draft: Draft, task: tasks.Reckon) -> None:
    board, state = draft.board, draft.state
    # The last page waits for the round's end, so that no chapter is lost before the mice have had their go.
    if board.wheel < WHEEL_HOLDS or (board.is_on_its_last_page and not task.ends_a_round):
        return
    draft.lay(wheel=0)
    draft.tell(events.Surged())
    draft.teach("surge")
    ending.turn_page(draft)
    room = state.chapter.rooms[board.face.id]
    if room.surge and not (room.surges_once and board.face.id in state.surged):
        draft.keep(surged=tuple(dict.fromkeys((*state.surged, board.face.id))))
        draft.then(tasks.Do(room.surge), tasks.LookAgain())
    elif board.encounter:
        draft.lay(encounter=None)
        draft.discard("encounters", board.encounter)
        draft.then(
            tasks.Place(board.book.encounters[board.encounter].surge),
            tasks.Order(restart=False),
            tasks.Meet(),
        )
