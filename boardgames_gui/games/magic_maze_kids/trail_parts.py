"""What the trail's page and the picture of a set-up share: the road, its stops, and who has won each."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtGui import QPainter, QPainterPath

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.options import Value
from boardgames_gui.core.records import Record
from boardgames_gui.games.magic_maze_kids.content import NEW_FORESTS, TRAIL, TUTORIALS
from boardgames_gui.games.magic_maze_kids.options import GAME_ID
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.scene.forest_floor import SAND, SAND_EDGE
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import pen
from boardgames_gui.stage.props import Props

_EMBLEMS = (
    *("prince", "princess", "feather", "frog", "griffin"),
    *("meet", "dragon", "frog", "jump", "tunnel"),
    *("teleport", "swim", "frog", "marker", "king"),
)
EMBLEMS = dict(zip(TRAIL, map(picture, _EMBLEMS), strict=True))
EMBLEMS |= dict.fromkeys(NEW_FORESTS, picture("new-forest"))


def colour_of(stop: str) -> str:
    return "#BDE8F5" if stop in NEW_FORESTS else theme.PARCHMENT if stop in TUTORIALS else theme.GOLD


def paint_road(painter: QPainter, road: QPainterPath, width: float) -> None:
    painter.strokePath(road, pen(SAND_EDGE, width))
    painter.strokePath(road, pen(SAND, width * 0.83))


def winners(props: Props, chairs: Sequence[Chair]) -> dict[Value, list[Chair]]:
    """For each board that any of these has won, who they are. With a guest there, anyone's win counts."""
    people, found = props.people.read(), defaultdict[Value, list[Record]](list)
    wins = (record for record in props.records.read().played if record.game == GAME_ID and record.won)
    for record in people.records_of(chairs, wins):
        found[record.options.get("board")].append(record)
    seated = [(chair, person) for chair in chairs if not chair.bot and (person := people.in_chair(chair))]
    return {
        board: [chair for chair, person in seated if any(map(person.played, records))]
        for board, records in found.items()
    }
