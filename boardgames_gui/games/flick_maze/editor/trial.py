"""Trying a track: flicks on the editor’s table, with the game’s own hand and physics."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from boardgames_gui.games.flick_maze import hand
from boardgames_gui.games.flick_maze.analysis import Task
from boardgames_gui.games.flick_maze.drawing import GOOD, Fit, picture, qt
from boardgames_gui.games.flick_maze.editor.fates import paths_of
from boardgames_gui.games.flick_maze.editor.markers import goal_disc
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.physics.course import course_of
from boardgames_gui.games.flick_maze.physics.path import Path, resting
from boardgames_gui.games.flick_maze.physics.shot import Shot, is_in_ring
from boardgames_gui.games.flick_maze.rules.clock import how_it_missed
from boardgames_gui.games.flick_maze.rules.discs import BACK_AFTER_MS
from boardgames_gui.games.flick_maze.scene.discs import click_between, put_disc
from boardgames_gui.games.flick_maze.scene.marks import Light
from boardgames_gui.games.flick_maze.scene.signs import remark
from boardgames_gui.games.flick_maze.scene.station import DISC_PICTURE, DISC_Z, Station
from boardgames_gui.games.flick_maze.track.shape import RING
from boardgames_gui.games.flick_maze.words import IN_THE_RING, MISSES
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Sprite, around
from boardgames_gui.stage.spots import SpotScene

_REMARK_ABOVE, _REMARK_WIDTH = 70, 260


class Trial(QObject):
    changed = Signal()  # the hand or the results
    ended = Signal(bool)  # a flick, and whether it scored

    def __init__(self, scene: SpotScene, task: Task) -> None:
        """In indirect play the goal disc goes back to its start after each flick, as the analysis has it."""
        super().__init__(scene)
        self._scene, self.task, self._course = scene, task, course_of(task.pieces)
        launch, own = task.pieces[task.launch].pose, hand.Hand(task.style, exact=True)
        self.station = Station(scene, Fit(), self._course, launch, own, "blue")
        self.last: Shot | None = None
        self.results: list[bool] = []  # of the designer's own flicks
        self._disc = scene.add(Sprite(picture("disc-blue"), DISC_PICTURE), z=DISC_Z + 1)
        self._goal_disc = scene.add(goal_disc(), z=DISC_Z)
        self._goal_disc.setVisible(task.target is not None)
        self._light = scene.add(Light(RING), z=4)
        self._trail: Path = ()
        self._flight: Iterator[None] | None = None
        self._to_count: bool | None = None  # whether the flick that is sliding will score
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._show)
        self._show()

    def stop(self) -> None:
        self._timer.stop()
        self.station.discard()
        self._scene.discard([self._disc, self._goal_disc, self._light])
        self.deleteLater()

    def set_sway(self, sways: bool) -> None:
        """It is another game with the sway, so the tally starts again."""
        self.station.hand.call_off()
        self.station.hand.exact, self.results, self._to_count = not sways, [], None
        self._show()

    def play(self, shot: Shot) -> None:
        """One from the map, which does not count."""
        self.station.hand.call_off()
        self.station.hand.shot, self.station.hand.released = shot, None
        self._flick(shot, counts=False)

    def grab(self, at: QPointF) -> None:
        self.station.hand.press(self.station.local(at))
        self._show()

    def drag(self, at: QPointF) -> None:
        self.station.hand.move(self.station.local(at), _wants_fine_control())
        self._show()

    def let_go(self) -> None:
        self._flick(self.station.hand.release(_now_ms()))

    def press(self, command: Command) -> None:
        """One of a player's keys."""
        self._flick(self.station.hand.press_key(command, _now_ms(), _wants_fine_control()))

    def _flick(self, shot: Shot | None, counts: bool = True) -> None:
        """A new flick takes the place of one that is still sliding."""
        if shot:
            self._count()
            self.last, paths = self.station.hand.shot, paths_of(self.task, shot, hand.wall_clock_ms())
            stop = paths[0][-1]
            scores = not stop.is_aloft and is_in_ring(self._course.plan, stop.point)
            self._to_count, self._flight = scores if counts else None, self._fly(paths, scores)
        self._show()

    def _count(self) -> None:
        if self._to_count is not None:
            self.results.append(self._to_count)
        self._to_count = None

    def _show(self) -> None:
        station = self.station
        station.hand.follow(_now_ms())
        if self._flight and next(self._flight, True):
            self._flight = None
        self._disc.setVisible(self._flight is not None)
        if not self._flight and self.task.target is not None:
            put_disc(self._goal_disc, Fit(), resting(self.task.target, 0), 0)
        station.show_hand(True, has_disc=not self._flight)
        station.show_beat(_now_ms())
        station.show_last(self.last, None, self._trail)
        station.show_aid(None if self._flight else "bounce", station.hand.shot)
        if not (self._flight or station.hand.is_sweeping or station.hand.is_swaying):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()
        self.changed.emit()

    def _fly(self, paths: list[Path], scores: bool) -> Iterator[None]:
        scene, plan, path = self._scene, self._course.plan, paths[0]
        stop, shown_ms, end_ms = path[-1], path[0].ms, max(each[-1].ms for each in paths)
        self._light.hide()
        scene.sound("flick")
        while shown_ms < end_ms:
            before, shown_ms = shown_ms, hand.wall_clock_ms()
            for disc, own in zip((self._disc, self._goal_disc), reversed(paths), strict=False):
                put_disc(disc, Fit(), own, shown_ms)
            if sound := click_between(paths, before, shown_ms):
                scene.sound(sound)
            yield
        self._trail = path
        if scores:
            self._light.setPos(qt(plan.ring))
            self._light.show()
            scene.sound("gain")
        if plan.goal is not None and len(path) > 1:
            pushed = path[1:] if path[0].cause == "rest" else path
            words = IN_THE_RING if scores else MISSES[how_it_missed(self._course, pushed, strict=False)]
            above = around(qt(stop.point - _REMARK_ABOVE * 1j), _REMARK_WIDTH, 0)
            scene.flourish("remark", remark(scene, above, words, GOOD if scores else theme.PARCHMENT))
        self._count()
        self.ended.emit(scores)
        while hand.wall_clock_ms() < end_ms + BACK_AFTER_MS:
            yield
        self._light.hide()


def _now_ms() -> int:
    return round(hand.wall_clock_ms())


def _wants_fine_control() -> bool:
    return bool(QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier)
