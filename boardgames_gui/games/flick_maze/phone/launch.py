"""A player's own launch piece, close up: the disc in hand, the pull, the beat and the aiming aid."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise, takewhile

from msgspec.structs import replace
from PySide6.QtCore import QLineF, QPointF

from boardgames_gui.games.flick_maze.controller import FlickController
from boardgames_gui.games.flick_maze.drawing import GOOD, picture, qt, within
from boardgames_gui.games.flick_maze.fairy import good_flick, has_a_fairy, search
from boardgames_gui.games.flick_maze.hand import FULL_PULL, LEVER_REST, Hand
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.phone.layout import LaunchLayout
from boardgames_gui.games.flick_maze.phone.marks import Dotted, Meter, Strand, Sway
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.scene.aid_lines import AidLine, aid_lines, as_shown, in_the_way
from boardgames_gui.games.flick_maze.scene.fairy import Scout
from boardgames_gui.games.flick_maze.scene.marks import Light
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE, DISC_Z, LAUNCHER, PEG
from boardgames_gui.games.flick_maze.sway import Release
from boardgames_gui.games.flick_maze.track.shape import DISC
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.spots import SpotScene

_SOME_POWER = 0.35
_STEP = 12  # scene units, by which a line is followed to the edge of the table


class Launch:
    def __init__(
        self, scene: SpotScene, controller: FlickController, layout: LaunchLayout, scout: Scout
    ) -> None:
        self._scene, self._controller, self._layout, self._scout = scene, controller, layout, scout
        self._seat, zoom = layout.subject.seat, layout.fit.zoom
        chair = layout.subject.chairs[self._seat]
        self._pose, self._is_helped = controller.state.launch(self._seat), has_a_fairy(chair)
        self._has_a_launcher = layout.subject.variant.style == "launcher"
        own = theme.SEAT_COLOURS[chair.colour]
        self.disc = scene.add(Sprite(disc_of(chair), DISC_PICTURE * zoom), z=DISC_Z)
        self.fairy = scene.add(Sprite(picture("fairy"), 84), layout.fairy, DISC_Z - 1)
        self.lever = scene.add(Sprite(picture(f"lever-{chair.colour}"), 44), z=24)
        self._launcher = scene.add(Sprite(picture("launcher"), LAUNCHER * zoom), z=22)
        self._glow = scene.add(Light(DISC * zoom + 5), z=21)
        pegs = (PEG, PEG.conjugate()) if self._has_a_launcher else (0j,)
        self._band = {peg: scene.add(Strand(own), z=23) for peg in pegs}
        self.sway, self.meter = Sway(scene, own, 25), Meter(scene, layout.meter, 40)
        self.last_pull = Dotted(scene, "#FFFFFF", 4, 8, 6, ring=12)
        self.advised_pull = Dotted(scene, GOOD, 8, 10, 7, ring=24)
        self.aid = Dotted(scene, own, 8, 14, 8)
        ring = max(7, DISC * layout.map_fit.zoom)
        self.on_the_map = Dotted(scene, own, 4.5, 20, 8, ring)
        self._pushed = Dotted(scene, theme.GOLD, 4.5, 8, 8, ring)
        self.goal = scene.add(Light(2 * ring), layout.map_fit.at(layout.subject.track.plan.ring), 7)
        self._aimed: object = None

    @property
    def hand(self) -> Hand:
        return self._controller.hands[self._seat]

    def local(self, at: QPointF) -> complex:
        return self._pose.local(self._layout.fit.back(at))

    def pull_point(self, shot: Shot) -> QPointF:
        """Where the lever or the finger is, when the disc in hand is drawn with this aim and power."""
        shot = replace(self.hand.shot, aim=shot.aim, power=shot.power)
        rest = LEVER_REST if self._has_a_launcher else 0
        return self._beside(shot, -rest - shot.power * FULL_PULL / self._layout.pull_zoom)

    def lesson(self) -> Shot | None:
        """The pull for the pointing hand to act out. There is none while a fairy is still looking."""
        if self._is_helped and not self._is_steered():
            return None
        return self._mark() or replace(self.hand.shot, power=_SOME_POWER)

    def show(self) -> None:
        state, hand = self._controller.state, self.hand
        is_up = self._seat in self._controller.aiming
        has_disc = is_up and state.disc_in_hand(self._seat) is not None
        self._show_hand(is_up, has_disc)
        self.fairy.setVisible(is_up and self._is_helped)
        last = hand.released.held if hand.released else state.players[self._seat].last
        last = last if is_up and not self._is_helped else None  # she would take it for the mark to pull to
        mark = self._mark() if has_disc else None
        for line, shot in ((self.last_pull, last), (self.advised_pull, mark)):
            line.run([self.disc.pos(), self.pull_point(shot)] if shot else [])
        self.meter.show(is_up, hand.shot if hand.is_drawn else None, last, mark)
        self._show_aid(has_disc)

    def show_time(self, game_ms: int) -> bool:
        """Returns whether it sways."""
        if not self.hand.is_swaying:
            self.sway.hide()
            return False
        way = self._on_screen(Release(self.hand.shot, game_ms).shot.way)
        self.sway.show(
            game_ms, self.disc.pos(), self.disc.pos() + qt(way * DISC * self._layout.fit.zoom), way
        )
        return True

    def _show_hand(self, is_up: bool, has_disc: bool) -> None:
        shot, is_drawn = self.hand.shot, self.hand.is_drawn
        self.disc.setVisible(has_disc)
        self._glow.setVisible(has_disc and not is_drawn)
        for item in (self.disc, self._glow):
            item.setPos(self._beside(shot, 0))
        self._launcher.setVisible(is_up and self._has_a_launcher)
        self._launcher.setPos(self._beside(shot, PEG.real - LAUNCHER * 40 / 128))
        self._launcher.setRotation(math.degrees(cmath.phase(self._on_screen(shot.way))))
        self.lever.setVisible(is_up and (self._has_a_launcher or is_drawn))
        self.lever.setPos(self.pull_point(shot if is_drawn else replace(shot, power=0)))
        for peg, strand in self._band.items():
            strand.setVisible(self.lever.isVisible())
            strand.stretch(self._beside(shot, peg), self.lever.pos())

    def _show_aid(self, has_disc: bool) -> None:
        """The big screen shows nobody's aid but its own players', so the map has the rest of the line."""
        state, hand, layout = self._controller.state, self.hand, self._layout
        is_steered = has_disc and hand.is_drawn and self._is_steered()
        shot = self._controller.as_flicked(self._seat, hand.shot) if is_steered else hand.shot
        aid, shot = as_shown(state.players[self._seat].aid, shot, hand.is_drawn)
        lying = in_the_way(state, self._seat, self._scene.props.game_ms())
        if (aimed := (has_disc, aid, shot, lying)) == self._aimed:
            return
        self._aimed, own, pushed = aimed, AidLine(), AidLine()
        if has_disc:
            own, pushed = aid_lines(
                state.course, self._pose, hand.style, aid, shot, lying, state.variant.strict
            )
        self.aid.run(self._in_sight([layout.fit.at(point) for point in own.points]))
        for dotted, line in ((self.on_the_map, own), (self._pushed, pushed)):
            points = (within(layout.map, layout.map_fit.at(point)) for point in line.points)
            dotted.run(list(points), line.is_whole)
        self.goal.setVisible(own.scores or pushed.scores)

    def _in_sight(self, points: Sequence[QPointF]) -> list[QPointF]:
        """As far as the edge of the table."""
        table = self._layout.table
        for number, (start, end) in enumerate(pairwise(points)):
            if not table.contains(end):
                line = QLineF(start, end)
                steps = (line.pointAt(far / line.length()) for far in range(0, int(line.length()), _STEP))
                return [*points[: number + 1], *list(takewhile(table.contains, steps))[-1:]]
        return list(points)

    def _is_steered(self) -> bool:
        return self._is_helped and self._scout.has_done(
            search(self._controller.state, self._seat, self.hand.shot)
        )

    def _mark(self) -> Shot | None:
        if self._is_steered():
            return good_flick(self._controller.state, self._seat, self.hand.shot)
        return self.hand.advice

    def _beside(self, shot: Shot, ahead: complex) -> QPointF:
        return self._layout.fit.at(self._pose.place(shot.spot + ahead * shot.way))

    def _on_screen(self, way: complex) -> complex:
        return way * self._pose.way * self._layout.fit.factor / self._layout.fit.zoom
