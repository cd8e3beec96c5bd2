"""The trail: the tutorials and boards in order, with a star and the winners' faces on those won."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.options import Value
from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.games.magic_maze_kids.content import NEW_FORESTS, STOPS, TUTORIALS, shipped_board
from boardgames_gui.games.magic_maze_kids.options import GAME_ID
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.story.book import StoryPage
from boardgames_gui.games.magic_maze_kids.titles import board_title
from boardgames_gui.games.magic_maze_kids.trail_parts import EMBLEMS, colour_of, paint_road, winners
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.players import likely_players
from boardgames_gui.stage.spots import Spot, SpotScene
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import Button, Line, column, panel, row

WIDTH, HEIGHT = 1500, 900
_ACROSS = 7
_STORY = "story"


def stop_place(index: int) -> QPointF:
    """The trail winds from the pond, up to the castle. The story is its first stop."""
    level, step = divmod(index + 1, _ACROSS)
    step = _ACROSS - 1 - step if level % 2 else step
    return QPointF((190, 210, 170)[level] + step * 180, 740 - level * 250 + (18 if step % 2 else -8))


class _Road(Item):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.setPos(WIDTH / 2, HEIGHT / 2)

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        road = QPainterPath(stop_place(0))
        for index in range(1, len(STOPS) + 1):
            start, end = stop_place(index - 1), stop_place(index)
            onward = QPointF(70 if index // _ACROSS % 2 == 0 else -70, 0)
            turns = (index + 1) % _ACROSS == 0
            road.cubicTo(start + onward * (1.6 if turns else 1), end + onward * (2.4 if turns else -1), end)
        paint_road(painter, road, 62)


class TrailScene(SpotScene):
    backdrop = "magic_maze_kids/trail"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.props, WIDTH, HEIGHT)
        self.add(_Road())
        self.stars: dict[str, Sprite] = {}
        self.faces: dict[str, list[Sprite]] = {}
        self._stops = []
        story = around(stop_place(0), 150)
        self.add(Sprite(picture("story"), story.width()), story.center(), 21)
        self._story = Spot(_STORY, story, Message("The story"), lambda: shell.turn_to(StoryPage(shell)))
        for index, name in enumerate(STOPS, 1):
            is_board, centre = name not in TUTORIALS, stop_place(index)
            place = around(centre, 146 if is_board else 122)
            self.add(Plate(colour_of(name), theme.OUTLINE, 26), z=20).cover(place)
            self.add(Sprite(EMBLEMS[name], place.width() * 0.8), centre, 21)
            label = board_title(name) if is_board else verbatim(TUTORIALS.index(name) + 1)
            self.add(
                Caption(184, 27, theme.PARCHMENT, theme.PANEL, self.props.tr(label)),
                centre + QPointF(0, place.height() / 2 + 8),
                22,
            )
            self.stars[name] = self.add(
                Sprite("common/star-empty", 68), place.topRight() - QPointF(14, -2), 22
            )
            choose = partial(shell.set_up, GAME_ID, {"board": name})
            title = Message("Different every time") if name in NEW_FORESTS else shipped_board(name).label
            about = Message("{stop}: {title}", stop=label, title=title)
            self._stops.append(Spot(name, place, about, choose))
        self._hand = self.add(Sprite("common/hand", 88), z=30)

    def show_won(self, won: Mapping[Value, Sequence[Chair]]) -> None:
        for name, star in self.stars.items():
            star.show_picture("common/star" if name in won else "common/star-empty")
        for stop in self._stops:
            top = stop.place.topLeft() + QPointF(2, 14)
            self.faces[str(stop.id)] = [
                self.add(Sprite(chair.picture, 50), top + QPointF(0, 34 * index), 23)
                for index, chair in enumerate(won.get(str(stop.id), ()))
            ]
        waiting = (stop for stop in self._stops if stop.id not in won)
        to_do = min(waiting, key=lambda stop: stop.id in NEW_FORESTS, default=None)
        self._hand.setVisible(to_do is not None)
        if to_do:
            self._hand.setPos(to_do.place.bottomRight() + QPointF(0, 14))
        self.offer([*self._stops, self._story], prefer=to_do.id if to_do else None, quiet=True)


class TrailPage(Page):
    backdrop = None

    def __init__(self, shell: Shell) -> None:
        """Its stars are those of the players on the set-up page."""
        super().__init__()
        self._shell, tr = shell, shell.props.tr
        self.trail = TrailScene(shell)
        self.view = SceneView(self.trail, tr("The trail"))
        about = Line("", "quiet")
        self.trail.described.connect(about.say)
        back = Button(tr("Back"), self.go_back, "common/back")
        heading = row(
            back,
            column(Line(tr("Follow the trail, or jump in anywhere"), "heading"), about, spacing=0),
            margin=8,
            spacing=16,
        )
        heading.setStretch(1, 1)
        self.lay_out(column(panel(heading, "bar"), self.view, spacing=0))
        self.trail.show_won(winners(shell.props, likely_players(shell, GAME_ID)))

    @property
    def greeting(self) -> Message:
        return Message("Pick a place on the trail.")

    def arrive(self) -> None:
        self.view.setFocus()

    def go_back(self) -> None:
        self._shell.back()
