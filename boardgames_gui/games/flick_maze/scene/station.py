"""One player's place at a launch piece: the disc in hand, the launcher, the aiming aid and the last shot."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.games.flick_maze.drawing import FINE, GOOD, Fit, line_of, on_a_pixel, picture
from boardgames_gui.games.flick_maze.hand import FULL_PULL, LEVER_REST, Hand
from boardgames_gui.games.flick_maze.physics import crowd
from boardgames_gui.games.flick_maze.physics.course import Course
from boardgames_gui.games.flick_maze.physics.path import Leg, Path
from boardgames_gui.games.flick_maze.physics.shot import Shot, is_in_ring
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.rules.moves import AimingAid
from boardgames_gui.games.flick_maze.scene.beat import Beat
from boardgames_gui.games.flick_maze.scene.marks import Band, Light
from boardgames_gui.games.flick_maze.sway import Release
from boardgames_gui.games.flick_maze.track.pose import Pose
from boardgames_gui.games.flick_maze.track.shape import DISC
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.spots import SpotScene
from boardgames_gui.stage.stroke import Stroke

DISC_Z = 30
DISC_PICTURE = DISC * 128 / 56  # the pictures have a margin for their shadows
_LAUNCHER, _PEG = 54, 4 + 17j  # millimetres, from the disc's centre
_POINTER = 62
_GENTLE = 1.2  # metres a second, which carries a disc 29 cm


class Station:
    def __init__(
        self,
        scene: SpotScene,
        fit: Fit,
        course: Course,
        launch: Pose,
        hand: Hand,
        colour: str,
        pixels: float = FINE,
    ) -> None:
        self._scene, self._fit, self._course, self.launch = scene, fit, course, launch
        self.hand, self._style, self.colour, zoom = hand, hand.style, colour, fit.zoom
        # What was last drawn, since a race shows a dozen views a second and most change nothing here.
        self._aimed: object = None
        self._marked: object = None
        self._held: object = None
        self._trailed: Path = ()
        self._pixels = pixels  # to a scene unit
        self._rings_at = QPointF()
        self.pull_zoom = zoom  # more, where a crowded table makes pulls shorter
        own = theme.SEAT_COLOURS[colour]
        self.disc = Sprite(picture(f"disc-{colour}"), DISC_PICTURE * zoom)
        self.glow = Light(DISC * zoom + 5)
        self.launcher = Sprite(picture("launcher"), _LAUNCHER * zoom)
        self.lever = Sprite(picture(f"lever-{colour}"), max(30, 17 * zoom))
        self._pegs = (_PEG, _PEG.conjugate()) if hand.style == "launcher" else (0j,)
        self.band = Band(own, len(self._pegs))
        self.aid = Stroke(own, max(6, 3.6 * zoom), dotted=True, edged=True)
        self.pushed = Stroke(theme.GOLD, max(6, 3.6 * zoom), dotted=True, edged=True)
        self.trail = Stroke(theme.tint(own, 150), max(4, 2.4 * zoom))
        self.last_pull = Stroke("#FFFFFF", 3.5, dotted=True, edged=True)
        self.advised_pull = Stroke(GOOD, 7, dotted=True, edged=True)
        self._items: dict[QGraphicsItem, float] = {self.trail: 5, self.last_pull: 6, self.advised_pull: 7}
        self._items |= {self.aid: 8, self.pushed: 8, self.launcher: 22, self.band: 23, self.lever: 24}
        self._items |= {self.glow: 21, self.disc: DISC_Z}
        self.beat = Beat(scene, fit, course, launch, own)
        self._items |= self.beat.items
        for item, z in self._items.items():
            scene.add(item, z=z).hide()

    def discard(self) -> None:
        self._scene.discard(self._items)

    def local(self, at: QPointF) -> complex:
        return self.launch.local(self._fit.back(at))

    def pull_point(self, shot: Shot) -> QPointF:
        """Where the lever or the finger is, when it is drawn for this shot."""
        rest = LEVER_REST if self._style == "launcher" else 0
        return self._beside(shot, -rest - shot.power * FULL_PULL / self.pull_zoom)

    def show_last(self, last: Shot | None, advice: Shot | None, trail: Path) -> None:
        """The trail is of the last flick that has stopped, and the marks are for whoever aims here."""
        if trail != self._trailed:
            self._trailed = trail
            self.trail.run([self._fit.at(point) for point in line_of(trail)], DISC * self._fit.zoom)
        if (marked := (last, advice, self.hand.shot.spot)) == self._marked:
            return
        self._marked = marked
        for stroke, shot, ring in ((self.last_pull, last, 12), (self.advised_pull, advice, 22)):
            if shot:
                shot = replace(self.hand.shot, aim=shot.aim, power=shot.power)
            stroke.run([self._beside(shot, 0), self.pull_point(shot)] if shot else [], ring)

    def show_hand(self, present: bool, has_disc: bool) -> None:
        shot, drawn = self.hand.shot, self.hand.is_drawn
        if (held := (shot, drawn, present, has_disc)) == self._held:
            return
        self._held = held
        has_launcher = present and self._style == "launcher"
        self.disc.setVisible(present and has_disc)
        self.disc.setPos(spot := self._beside(shot, 0))
        self.glow.setPos(spot)
        self.launcher.setVisible(has_launcher)
        lever = self.pull_point(shot if drawn else replace(shot, power=0))
        self.lever.setVisible(has_launcher or (present and drawn))
        self.lever.setPos(lever)
        self._rings_at = on_a_pixel(lever, self._pixels)
        if has_launcher:
            self.launcher.setPos(self._beside(shot, _PEG.real - _LAUNCHER * 40 / 128))
            self.launcher.setRotation(
                math.degrees(cmath.phase(shot.way * self.launch.way * self._fit.factor))
            )
        self.band.setVisible(is_stretched := has_launcher or (present and drawn))
        if is_stretched:
            self.band.stretch([self._beside(shot, peg) if peg else spot for peg in self._pegs], lever)

    def show_beat(self, ms: int | None) -> None:
        """Only for whoever aims here: the sway while they hold a flick, and afterwards how it was timed."""
        self.show_sway(ms)
        self.beat.show_verdict(None if ms is None or self.hand.exact else self.hand.released)

    def show_sway(self, ms: int | None) -> None:
        hand = self.hand
        sways = ms is not None and hand.is_swaying
        self.beat.show_sway(Release(hand.shot, ms or 0) if sways else None, self._rings_at)

    def show_aid(
        self, aid: AimingAid | None, shot: Shot, lying: Sequence[Path] = (), strict: bool = False
    ) -> None:
        """`lying` are the discs that lie still. The whole path shows what happens to the last one too."""
        drawn = self.hand.is_drawn
        self.glow.setVisible(aid is not None and not drawn)
        if aid is None:  # its line is kept, since the disc mostly comes back to the same aim
            self.aid.hide()
            return self.pushed.hide()
        for stroke in (self.aid, self.pushed):
            stroke.setVisible(bool(stroke.points))
        aid = "bounce" if aid == "path" and not drawn else aid
        shot = shot if aid == "path" else replace(shot, power=1)
        if (aimed := (aid, shot, lying)) == self._aimed:
            return
        self._aimed = aimed
        if aid == "direction":
            self.pushed.run([])
            ends = [self._beside(shot, DISC), self._beside(shot, _POINTER)]
            return self.aid.run(ends, colour=theme.SEAT_COLOURS[self.colour])
        start, own = shot.start(self.launch, self._style), theme.SEAT_COLOURS[self.colour]
        if aid == "bounce":
            line = line_of(_to_the_first_bounce(self._course, start))
            line = _up_to_a_disc(line, [path[-1].point for path in lying])
            self.pushed.run([])
            return self.aid.run([self._fit.at(point) for point in line], colour=own)
        paths = (*crowd.join(self._course, lying, start)[::-1], (), ())
        for stroke, path, colour in zip((self.aid, self.pushed), paths, (own, theme.GOLD), strict=False):
            points = [self._fit.at(point) for point in line_of(path)] if len(path) > 1 else []
            scores = (
                points and not path[-1].is_aloft and is_in_ring(self._course.plan, path[-1].point, strict)
            )
            stroke.run(points, DISC * self._fit.zoom, GOOD if scores else colour)

    def _beside(self, shot: Shot, ahead: complex) -> QPointF:
        return self._fit.at(self.launch.place(shot.spot + ahead * shot.way))


def _to_the_first_bounce(course: Course, start: Leg) -> Path:
    """A disc against a wall, as a hint often puts it, bounces at once. Its line goes on to the next."""
    for speed in (min(_GENTLE, start.speed), start.speed):  # the gentle one has far fewer legs to trace
        legs = slide(course, replace(start, speed=speed), tracing=True)
        far = (number for number, leg in enumerate(legs) if abs(leg.point - start.point) >= _POINTER)
        legs = legs[: next(far, len(legs)) + 1]
        if legs[-1].speed and not any(leg.cause in ("leap", "boost") for leg in legs):
            break  # any harder flick comes the same way
    return tuple(legs)


def _up_to_a_disc(line: list[complex], discs: Sequence[complex]) -> list[complex]:
    """It ends where the flicked disc would touch one of them."""
    for number, (start, end) in enumerate(pairwise(line)):
        length, heading = cmath.polar(end - start)
        way = cmath.rect(1, heading)
        seen = ((disc - start) / way for disc in discs)
        ahead = [at for at in seen if at.real > 0 and abs(at.imag) < 2 * DISC]
        far = min((at.real - math.sqrt(4 * DISC**2 - at.imag**2) for at in ahead), default=length)
        if far < length:
            return [*line[: number + 1], start + way * max(0, far)]
    return line
