"""The minions' cheese wheel, and what happens when it fills."""

from boardgames_gui.games.mice_and_mystics.rules import ending, tasks
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import WHEEL_HOLDS


def feed_wheel(play: Play, cheese: int, who: str = "") -> None:
    if change := max(cheese, -play.table.wheel):
        play.lay(wheel=play.table.wheel + change)
        play.tell("wheel" if change > 0 else "wheel-loses", who, count=abs(change))
        play.teach("wheel")


def reckon(play: Play, task: tasks.Reckon) -> None:
    table, state = play.table, play.state
    if table.wheel < WHEEL_HOLDS:
        return
    play.lay(wheel=0)
    play.tell("surge")
    play.teach("surge")
    ending.turn_page(play)
    room = state.chapter.rooms[table.face.id]
    if room.surge and not (room.surges_once and table.face.id in state.surged):
        play.keep(surged=tuple(dict.fromkeys((*state.surged, table.face.id))))
        play.then(tasks.Do(room.surge))
    elif table.encounter:
        play.lay(encounter=None)
        play.discard("encounters", table.encounter)
        play.then(tasks.Place(table.book.encounters[table.encounter].surge), tasks.Order(restart=False))
