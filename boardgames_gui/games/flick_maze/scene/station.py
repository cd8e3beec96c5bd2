"""One player's place at a launch piece: the disc in hand, the launcher, the aiming aid and the last shot."""

import cmath
import math
from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsItem

from boardgames_gui.games.flick_maze.drawing import FINE, GOOD, Fit, line_of, on_a_pixel, picture
from boardgames_gui.games.flick_maze.hand import FULL_PULL, LEVER_REST, Hand
from boardgames_gui.games.flick_maze.physics.course import Course
from boardgames_gui.games.flick_maze.physics.path import Path
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules.moves import AimingAid
from boardgames_gui.games.flick_maze.scene.aid_lines import aid_lines, as_shown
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
LAUNCHER, PEG = 54, 4 + 17j  # millimetres, from the disc's centre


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
        self.launcher = Sprite(picture("launcher"), LAUNCHER * zoom)
        self.lever = Sprite(picture(f"lever-{colour}"), max(30, 17 * zoom))
        self._pegs = (PEG, PEG.conjugate()) if hand.style == "launcher" else (0j,)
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
            self.launcher.setPos(self._beside(shot, PEG.real - LAUNCHER * 40 / 128))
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
        aid, shot = as_shown(aid, shot, drawn)
        if (aimed := (aid, shot, lying)) == self._aimed:
            return
        self._aimed = aimed
        lines = aid_lines(self._course, self.launch, self._style, aid, shot, lying, strict)
        colours = theme.SEAT_COLOURS[self.colour], theme.GOLD
        for stroke, line, colour in zip((self.aid, self.pushed), lines, colours, strict=True):
            ring = DISC * self._fit.zoom if line.is_whole else 0
            stroke.run([self._fit.at(point) for point in line.points], ring, GOOD if line.scores else colour)

    def _beside(self, shot: Shot, ahead: complex) -> QPointF:
        return self._fit.at(self.launch.place(shot.spot + ahead * shot.way))
