"""A cup's standings: everyone's points, and the next track with Ready, or at the end the trophy."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import lines
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.cups import words
from boardgames_gui.games.flick_maze.looks import trophy_of
from boardgames_gui.games.flick_maze.phone.layout import BUTTON, ChoiceLayout
from boardgames_gui.games.flick_maze.phone.page import Board, paint_map
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS, Progress
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.stage import theme
from boardgames_gui.stage.finale import Burst
from boardgames_gui.stage.items import Caption, Item, Paragraph, Plate, Sprite
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.motion import Script, Tween, fade, together
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import Spot

_COUNTING_MS = 2150  # for which the big screen's towers grow. A phone must not give the result away.
_WORDS = 84


class StandingsPage:
    def __init__(
        self, scene: Board, controller: FlickController, layout: ChoiceLayout, cup: Progress
    ) -> None:
        self._scene, self._controller, self._layout = scene, controller, layout
        chairs, tr = layout.subject.chairs, scene.props.tr
        self._is_over = cup.played == TRACKS
        self._result: list[Item] = []
        place = layout.list.adjusted(0, layout.list.height() - _WORDS, 0, 0)
        if self._is_over:
            title, said = (
                tr(cup.label),
                lines(words.who_won(cup, names_of(chairs)), words.last_word(cup, len(chairs))),
            )
            place |= layout.foot
            self._add_trophy(cup)
        else:
            title = tr("{number}. {track}", number=cup.played + 1, track=cup.stages[cup.played].track.label)
            said = words.what_is_at_stake(cup, layout.subject.variant)
        scene.add(Caption(layout.heading.width(), 30, theme.GOLD, text=title), layout.heading.center())
        self.words = scene.add(Paragraph(place, 28 if self._is_over else 24, text=tr(said)))
        self._result += [self.words] * self._is_over
        rows = grid(layout.list.adjusted(0, 0, 0, -_WORDS), 1, len(chairs), 5)
        self.points = [self._add_row(cup, seat, row) for seat, row in enumerate(rows)]
        self._ready = ReadyButton(scene, layout.foot.center(), 20, BUTTON + 4)
        self.tick = scene.add(Sprite("common/tick", BUTTON), layout.foot.center(), 20)

    def paint(self, painter: QPainter) -> None:
        if not self._is_over:
            paint_map(painter, self._layout)

    def show(self, frame: Frame[View]) -> list[Spot]:
        ready = self._controller.ready()
        self.tick.setVisible(not (ready or self._is_over))
        return self._ready.show_control(self._layout.subject.seat, ready)

    def animate(self, event: moves.Event) -> Script:
        if isinstance(event, moves.TrackEnded):
            for item in self._result:
                item.setOpacity(0)
            yield Tween(_COUNTING_MS)
            yield together(*(fade(item, 1) for item in self._result))

    def _add_trophy(self, cup: Progress) -> None:
        place, is_alone = self._layout.map, len(self._layout.subject.chairs) == 1
        side = min(place.width(), place.height())
        trophy = Sprite(trophy_of(cup.emblem, cup.trophy if is_alone else "gold"), 0.8 * side)
        burst = Burst(self._scene, place.center(), 0.46 * side, 1)
        burst.spread(1)
        self._result += [self._scene.add(trophy, place.center(), 2), *burst.sprites]

    def _add_row(self, cup: Progress, seat: int, row: QRectF) -> Caption:
        scene, chairs, y = self._scene, self._layout.subject.chairs, row.center().y()
        chair, leaders = chairs[seat], cup.leaders(len(chairs))
        edge = theme.SEAT_COLOURS[chair.colour] if seat == self._layout.subject.seat else None
        scene.add(Plate(theme.RAISED if edge else theme.PANEL, edge, 16, 4), z=2).cover(row)
        scene.add(Sprite(chair.picture, 46), QPointF(row.left() + 32, y), 3)
        name = Caption(row.width() - 190, 26, text=scene.props.tr(chair.label))
        scene.add(name, QPointF(row.center().x() - 32, y), 3)
        points = scene.add(
            Caption(70, 32, theme.GOLD, text=str(cup.total(seat))), QPointF(row.right() - 42, y), 3
        )
        self._result.append(points)
        if seat in leaders and len(leaders) < len(chairs):
            self._result.append(scene.add(Sprite("common/crown", 40), QPointF(row.right() - 100, y), 3))
        return points
