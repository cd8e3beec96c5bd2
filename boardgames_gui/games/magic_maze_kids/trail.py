"""The trail: the tutorials and boards in order, with a star on each that has been won."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from boardgames_gui.core.sentences import Message, verbatim
from boardgames_gui.core.text import one_line
from boardgames_gui.games.magic_maze_kids.content import TRAIL, TUTORIALS, shipped_board
from boardgames_gui.games.magic_maze_kids.options import board_title
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.scene.forest_floor import SAND, SAND_EDGE
from boardgames_gui.stage import theme
from boardgames_gui.stage.fields import Choice
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.page import Page, Shell
from boardgames_gui.stage.spots import Spot, SpotScene
from boardgames_gui.stage.view import SceneView
from boardgames_gui.stage.widgets import Button, Line, column, panel, row
from boardgames_gui.stage.zoom import zoomed

WIDTH, HEIGHT = 1500, 900
_EMBLEMS = [
    "prince",
    "princess",
    "feather",
    "frog",
    "griffin",
    "meet",
    "dragon",
    "frog",
    "jump",
    "tunnel",
    "teleport",
    "swim",
    "frog",
    "marker",
    "king",
]
_ACROSS = 5


def stop_place(index: int) -> QPointF:
    """The trail winds from the pond, up to the castle."""
    level, step = divmod(index, _ACROSS)
    step = _ACROSS - 1 - step if level % 2 else step
    return QPointF((400, 260, 200)[level] + step * 232, 740 - level * 272 + (22 if step % 2 else -10))


class _Road(Item):
    def __init__(self) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.setPos(WIDTH / 2, HEIGHT / 2)

    def draw(self, painter: QPainter) -> None:
        painter.translate(-self.pos())
        road = QPainterPath(stop_place(0))
        for index in range(1, len(TRAIL)):
            start, end = stop_place(index - 1), stop_place(index)
            onward = QPointF(90 if (index - 1) // _ACROSS % 2 == 0 else -90, 0)
            turns = index % _ACROSS == 0
            road.cubicTo(start + onward * (1.6 if turns else 1), end + onward * (2.4 if turns else -1), end)
        for colour, width in ((SAND_EDGE, 70), (SAND, 58)):
            painter.strokePath(
                road, QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
            )


class TrailScene(SpotScene):
    backdrop = "magic_maze_kids/trail"

    def __init__(self, game_id: str, shell: Shell) -> None:
        super().__init__(shell.props, WIDTH, HEIGHT)
        self.add(_Road())
        self.stars: dict[str, Sprite] = {}
        self._stops = []
        for index, (name, emblem) in enumerate(zip(TRAIL, _EMBLEMS, strict=True)):
            is_board, centre = name not in TUTORIALS, stop_place(index)
            place = around(centre, 176 if is_board else 144)
            self.add(Plate(theme.GOLD if is_board else theme.PARCHMENT, theme.OUTLINE, 30), z=20).cover(place)
            self.add(Sprite(picture(emblem), place.width() * 0.8), centre, 21)
            label = board_title(name) if is_board else verbatim(TUTORIALS.index(name) + 1)
            self.add(
                Caption(190, 32, theme.PARCHMENT, theme.PANEL, self.props.tr(label)),
                centre + QPointF(0, place.height() / 2 + 8),
                22,
            )
            self.stars[name] = self.add(
                Sprite("common/star-empty", 84), place.topRight() - QPointF(6, -4), 22
            )
            play = partial(shell.play_with, game_id, {"board": name})
            about = Message("{stop}: {title}", stop=label, title=shipped_board(name).label)
            self._stops.append(Spot(name, place, about, play))
        self._hand = self.add(Sprite("common/hand", 100), z=30)

    def show_won(self, won: set[object]) -> None:
        for name, star in self.stars.items():
            star.show_picture("common/star" if name in won else "common/star-empty")
        to_do = next((stop for stop in self._stops if stop.id not in won), None)
        self._hand.setVisible(to_do is not None)
        if to_do:
            self._hand.setPos(to_do.place.bottomRight() + QPointF(0, 14))
        self.offer(self._stops, prefer=to_do.id if to_do else None, quiet=True)


class TrailPage(Page):
    backdrop = None

    def __init__(self, game_id: str, shell: Shell) -> None:
        super().__init__()
        self._game_id, self._shell = game_id, shell
        records, tr = shell.props.records.read(), shell.props.tr
        self._wins = [record for record in records.played if record.game == game_id and record.won]
        winners = sorted({win.name for win in self._wins})
        names = {name: tr("{name}’s stars", name=one_line(name)) for name in winners}
        self.whose = Choice(tr("Whose stars"), {None: tr("Everyone’s stars"), **names}, self._show)
        zoomed(self.whose.setMaximumWidth, 280)
        self.trail = TrailScene(game_id, shell)
        self.view = SceneView(self.trail, tr("The trail"))
        about = Line("", "quiet")
        self.trail.described.connect(about.say)
        back = Button(tr("Back"), self.go_back, "common/back")
        heading = row(
            back,
            column(Line(tr("Follow the trail, or jump in anywhere"), "heading"), about, spacing=0),
            self.whose,
            margin=8,
            spacing=16,
        )
        heading.setStretch(1, 1)
        self.lay_out(column(panel(heading, "bar"), self.view, spacing=0))
        self._show()

    def arrive(self) -> None:
        self.view.setFocus()

    def go_back(self) -> None:
        self._shell.back()

    def _show(self) -> None:
        self.trail.show_won(
            {win.options.get("board") for win in self._wins if self.whose.value in (None, win.name)}
        )
