"""A player's phone: a real flick with a finger, and the choices between flicks."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Changed
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.router import Hold
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.flick_maze.buttons import FlickControl
from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.drawing import within
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.phone.flicking import FlickingPage
from boardgames_gui.games.flick_maze.phone.lanes import LanesPage
from boardgames_gui.games.flick_maze.phone.layout import (
    ChoiceLayout,
    LaunchLayout,
    PhoneLayout,
    Subject,
    arrange,
)
from boardgames_gui.games.flick_maze.phone.page import Page
from boardgames_gui.games.flick_maze.phone.standings import StandingsPage
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.chart import Chart
from boardgames_gui.games.flick_maze.scene.fairy import Scout
from boardgames_gui.games.flick_maze.scene.layout import carried_over
from boardgames_gui.games.flick_maze.tips import HOW_TO_PULL
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.layout import Regions
from boardgames_gui.stage.motion import Script, wiggle
from boardgames_gui.stage.props import Props

FRAME_MS = 33


class PhoneScene(BoardScene[View, moves.Event]):
    real_time = multi_touch = True
    controller: FlickController
    layout: PhoneLayout

    def __init__(self, props: Props, controller: FlickController) -> None:
        super().__init__(props, controller)
        self.page: Page | None = None
        self._scout = Scout(self, self._found_a_good_flick)
        self._is_ticking = self._has_taught = False
        self.objected.connect(self._answer_with_the_hand)

    @property
    def flicking(self) -> FlickingPage | None:
        return self.page if isinstance(self.page, FlickingPage) else None

    def arrange(self, room: QSizeF, frame: Frame[View]) -> PhoneLayout:
        return arrange(room, frame)

    def arranged_by(self, frame: Frame[View]) -> object:
        return Subject.of(frame)

    # Drawing.

    def build(self, frame: Frame[View]) -> None:
        match self.layout:
            case LaunchLayout() as layout:
                self.page = FlickingPage(self, self.controller, layout, self._scout)
            case ChoiceLayout() as layout if cup := layout.subject.standings:
                self.page = StandingsPage(self, self.controller, layout, cup)
            case ChoiceLayout() as layout:
                self.page = LanesPage(self, self.controller, layout)
        self.invalidate(self.sceneRect(), QGraphicsScene.SceneLayer.BackgroundLayer)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.fillRect(rect, QColor(theme.NIGHT))
        if self.page:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.page.paint(painter)
            painter.restore()

    def reconcile(self, frame: Frame[View]) -> None:
        assert self.page
        self.offer(self.page.show(frame), prefer=Ready())
        self._set_going()
        self._teach_a_first_flick(frame)

    def show_change(self, change: Changed) -> None:
        """Of the others' hands it shows nothing: the big screen does."""
        if change.seat not in (None, self.layout.subject.seat):
            return
        if change.what is FlickControl.DISC and self.flicking:  # this comes with every move of a finger
            self.flicking.show_hand()
            self._set_going()
        else:
            self.redraw()

    def show_time(self, game_ms: int) -> None:
        is_moving = self.flicking is not None and self.flicking.show_time(game_ms)
        if self._is_ticking and not is_moving:
            self._is_ticking = False
            self.keep_time(None)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        assert self.page
        return self.page.animate(event)

    def shut_down(self) -> None:
        super().shut_down()
        self._scout.stop()

    def _set_going(self) -> None:
        self._is_ticking = self.flicking is not None and self.flicking.show_time(self.props.game_ms())
        self.keep_time(FRAME_MS if self._is_ticking else None)

    # Showing how.

    def hint(self, seat: Seat, action: moves.Action) -> None:
        super().hint(seat, action)
        if isinstance(action, moves.Flick):
            self._show_pull(action.shot)
        elif isinstance(action, moves.MoveBack) and (button := self.spot(Command.BACK)):
            self.point_hand(button.place.center())

    def show_tip(self, seat: Seat, tip: Tip) -> None:
        if tip.control is FlickControl.DISC:
            self._act_out_a_pull()
        else:
            super().show_tip(seat, tip)

    def refuse(self, seat: Seat | None, action: moves.Action) -> None:
        super().refuse(seat, action)
        if isinstance(action, moves.Flick) and self.flicking:
            self.flourish("refusal", [wiggle(self.flicking.launch.disc)])

    def _teach_a_first_flick(self, frame: Frame[View]) -> None:
        """Little ones have their tips instead."""
        seat = self.layout.subject.seat
        is_new = not (self._has_taught or frame.chairs[seat].is_little or frame.view.state.players[seat].last)
        if is_new and self.controller.aiming:
            self._has_taught = True
            self._act_out_a_pull()

    def _act_out_a_pull(self) -> None:
        launch = self.flicking.launch if self.flicking and self.controller.aiming else None
        if launch and not launch.hand.is_held and (shot := launch.lesson()):
            self._show_pull(shot)

    def _show_pull(self, shot: Shot) -> None:
        if self.flicking:
            launch = self.flicking.launch
            self.point_hand(launch.pull_point(shot), start=launch.lever.pos())

    def _answer_with_the_hand(self, objection: str) -> None:
        if objection == self.props.tr(HOW_TO_PULL):
            self._act_out_a_pull()

    def _found_a_good_flick(self) -> None:
        if self.flicking:
            self.flicking.show_hand()
            self.offered.emit()  # which has a tip shown again

    # Fingers.

    def grab(self, finger: int, at: QPointF) -> bool:
        self.hide_hand()
        return super().grab(finger, at)

    def within_reach(self, at: QPointF) -> Iterator[Hold]:
        """A pull may begin anywhere but on a button."""
        if self.flicking and not self.spot_at(at):
            yield from (Hold(seat, FlickControl.DISC) for seat in self.controller.aiming)

    def on_board(self, hold: Hold, at: QPointF) -> tuple[complex, float]:
        """In millimetres on the launch piece. A finger may still be down when the track is over."""
        if not (self.flicking and isinstance(self.layout, LaunchLayout)):
            return 0j, 1
        return self.flicking.launch.local(at), self.layout.pull_zoom

    # Pointing, which goes by the map.

    def chart(self, frame: Frame[View]) -> Regions:
        return self._chart.regions

    def on_the_chart(self, at: QPointF) -> QPointF:
        layout = self.layout
        fit = layout.fit if isinstance(layout, LaunchLayout) and layout.table.contains(at) else layout.map_fit
        return carried_over(at, Chart(fit, layout.regions), self._chart)

    def show_pointer(self, charted: QPointF, name: str, chair: Chair | None) -> None:
        if self.frame:
            at = self.layout.map_fit.at(self._chart.fit.back(charted))
            self.pointers.show_other(within(self.layout.map, at), name, chair)

    @property
    def _chart(self) -> Chart:
        subject = self.layout.subject
        return Chart.of(subject.track.plan, len(subject.chairs), subject.variant.style)
