"""What the trail's page and the picture of a set-up share: the road, its stops, and who has won each."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtGui import QPainter, QPainterPath

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.options import Value
from boardgames_gui.core.people import People
from boardgames_gui.core.records import Record
from boardgames_gui.games.magic_maze_kids.content import TRAIL
from boardgames_gui.games.magic_maze_kids.options import GAME_ID
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.scene.forest_floor import SAND, SAND_EDGE
from boardgames_gui.stage.items import pen
from boardgames_gui.stage.props import Props

_EMBLEMS = (
    *("prince", "princess", "feather", "frog", "griffin"),
    *("meet", "dragon", "frog", "jump", "tunnel"),
    *("teleport", "swim", "frog", "marker", "king"),
)
EMBLEMS = dict(zip(TRAIL, map(picture, _EMBLEMS), strict=True))


def paint_road(painter: QPainter, road: QPainterPath, width: float) -> None:
    painter.strokePath(road, pen(SAND_EDGE, width))
    painter.strokePath(road, pen(SAND, width * 0.83))


def winners(props: Props, chairs: Sequence[Chair]) -> dict[Value, list[Chair]]:
    """For each board that any of these has won, who they are. If none has a name, anyone's win counts."""
    known = [chair for chair in chairs if not chair.bot and (chair.person or chair.name)]
    people, found = props.people.read(), defaultdict[Value, set[Chair]](set)
    for record in props.records.read().played:
        if record.game == GAME_ID and record.won:
            theirs = {chair for chair in known if _played(chair, record, people)}
            if theirs or not known:
                found[record.options.get("board")] |= theirs
    return {board: [chair for chair in known if chair in theirs] for board, theirs in found.items()}


def _played(chair: Chair, record: Record, people: People) -> bool:
    if person := people.in_chair(chair):
        return person.played(record)
    return not record.person and record.name.casefold() == chair.title.casefold()
