"""Trying a track: flicks on the editor’s table, with the game’s own hand and physics."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from boardgames_gui.games.flick_maze import hand
from boardgames_gui.games.flick_maze.drawing import GOOD, Fit, picture, qt
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.course import course_of
from boardgames_gui.games.flick_maze.physics.path import Path
from boardgames_gui.games.flick_maze.physics.shot import Shot, Style, is_in_ring
from boardgames_gui.games.flick_maze.physics.sliding import slide
from boardgames_gui.games.flick_maze.rules.clock import how_it_missed
from boardgames_gui.games.flick_maze.rules.discs import BACK_AFTER_MS
from boardgames_gui.games.flick_maze.scene.discs import click_between, put_disc
from boardgames_gui.games.flick_maze.scene.marks import Light
from boardgames_gui.games.flick_maze.scene.signs import remark
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE, DISC_Z, Station
from boardgames_gui.games.flick_maze.track.model import Track
from boardgames_gui.games.flick_maze.track.shape import RING
from boardgames_gui.games.flick_maze.words import IN_THE_RING, MISSES
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.spots import SpotScene


class Trial(QObject):
    ended = Signal(bool)  # a flick, and whether it scored

    def __init__(self, scene: SpotScene, track: Track, launch: int, style: Style) -> None:
        super().__init__(scene)
        self._scene, self._course, self.launch, self.style = scene, course_of(track.pieces), launch, style
        self.station = Station(
            scene, Fit(), self._course, track.pieces[launch].pose, hand.Hand(style), "blue"
        )
        self._disc = scene.add(Sprite(picture("disc-blue"), DISC_PICTURE), z=DISC_Z + 1)
        self._light = scene.add(Light(RING), z=4)
        self._last: Shot | None = None
        self._trail: Path = ()
        self._flight: Iterator[None] | None = None
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._show)
        self._show()

    def stop(self) -> None:
        self._timer.stop()
        self.station.discard()
        self._scene.discard([self._disc, self._light])
        self.deleteLater()

    def flick(self, shot: Shot | None) -> None:
        """A new flick takes the place of one that is still sliding."""
        if shot:
            self._last = self.station.hand.shot = shot
            start = shot.start(self.station.launch, self.style, hand.wall_clock_ms())
            self._flight = self._fly(tuple(slide(self._course, start)))
        self._show()

    def grab(self, at: QPointF) -> None:
        self.station.hand.press(self.station.local(at))

    def drag(self, at: QPointF) -> None:
        self.station.hand.move(self.station.local(at), _wants_fine_control())
        self._show()

    def let_go(self) -> None:
        self.flick(self.station.hand.release())

    def press(self, command: Command) -> None:
        """One of a player's keys."""
        self.flick(self.station.hand.press_key(command, round(hand.wall_clock_ms()), _wants_fine_control()))

    def _show(self) -> None:
        station = self.station
        station.hand.follow(round(hand.wall_clock_ms()))
        if self._flight and next(self._flight, True):
            self._flight = None
        self._disc.setVisible(self._flight is not None)
        station.show_hand(True, has_disc=not self._flight)
        station.show_last(self._last, None, self._trail)
        station.show_aid(None if self._flight else "bounce", station.hand.shot)
        if not self._flight and not station.hand.is_sweeping:
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _fly(self, path: Path) -> Iterator[None]:
        scene, plan, stop, shown_ms = self._scene, self._course.plan, path[-1], path[0].ms
        self._light.hide()
        scene.sound("flick")
        while shown_ms < stop.ms:
            before, shown_ms = shown_ms, hand.wall_clock_ms()
            put_disc(self._disc, Fit(), path, shown_ms)
            if sound := click_between([path], before, shown_ms):
                scene.sound(sound)
            yield
        self._trail = path
        scored = not stop.is_aloft and is_in_ring(plan, stop.point)
        if scored:
            self._light.setPos(qt(plan.ring))
            self._light.show()
            scene.sound("gain")
        if plan.goal is not None:
            words = IN_THE_RING if scored else MISSES[how_it_missed(self._course, path, strict=False)]
            scene.flourish(
                "remark", remark(scene, qt(stop.point), words, GOOD if scored else theme.PARCHMENT)
            )
        self.ended.emit(scored)
        while hand.wall_clock_ms() < stop.ms + BACK_AFTER_MS:
            yield
        self._light.hide()


def _wants_fine_control() -> bool:
    return bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
