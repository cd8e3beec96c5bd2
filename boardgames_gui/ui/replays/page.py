"""Watching one replay."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent

from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.reel import Reel
from boardgames_gui.core.sentences import Message, lines, sentences
from boardgames_gui.games import find_game
from boardgames_gui.stage import keys
from boardgames_gui.stage.page import Commands, MenuItem, Page
from boardgames_gui.stage.widgets import column
from boardgames_gui.storage.replays import is_starred, where_now
from boardgames_gui.table.client import Progress
from boardgames_gui.table.clock import RealTime
from boardgames_gui.ui.gamepads.gamepads import Push
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.play.board_panel import BoardPanel
from boardgames_gui.ui.replays.bar import ReplayBar
from boardgames_gui.ui.replays.keeping import how_it_ended, moved, save_a_copy, toggle_star
from boardgames_gui.ui.replays.projector import Projector

_LOOK_BACK = 50  # steps, for the last thing that was worth a sentence
_SWEEPS = 30  # of the right stick, from one end to the other


class ReplayPage(Page):
    backdrop = None

    def __init__(self, window: Navigator, path: Path) -> None:
        """Raises BadFile."""
        super().__init__()
        self._window, self._path = window, path
        self.reel = reel = Reel(path, find_game)
        renamed = cache(window.props.people.now.renamed_in)
        reel.replay = replace(reel.replay, chairs=renamed(reel.replay.chairs))
        reel.chairs = list(map(renamed, reel.chairs))
        projector = self.projector = Projector(self, self.reel, RealTime())
        self.board = BoardPanel(projector, window.props, live=False)
        self.bar = bar = ReplayBar(
            projector, window.translator, self.go_back, self._star, self._save, self._press_sidelight
        )
        bar.show_star(is_starred(path))
        page = column(self.board, bar, spacing=0)
        page.setStretch(0, 1)
        self.lay_out(page)

        projector.is_ready = lambda: all(scene.caught_up for scene in self.board.scenes)
        projector.progressed.connect(self._present)
        projector.changed.connect(self._follow_the_controls)
        projector.broke.connect(self._broke)
        self.board.shown.connect(self._tell_the_story)
        self.board.shown.connect(self._offer_sidelight)

        self._keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Left: partial(projector.step_by, -1),
            Qt.Key.Key_Right: partial(projector.step_by, 1),
            Qt.Key.Key_PageUp: partial(bar.go_to_a_big_moment, -1),
            Qt.Key.Key_PageDown: partial(bar.go_to_a_big_moment, 1),
            Qt.Key.Key_Home: partial(projector.seek, 0),
            Qt.Key.Key_End: partial(projector.seek, projector.starts[-1]),
        }
        self._buttons: dict[PadButton, Callable[[], object]] = {
            PadButton.START: self._play_or_pause,
            PadButton.X: bar.change_speed,
            PadButton.Y: bar.change_eyes,
            PadButton.LB: partial(bar.go_to_a_big_moment, -1),
            PadButton.RB: partial(bar.go_to_a_big_moment, 1),
            PadButton.FAR_LEFT: partial(self._sweep, -1),
            PadButton.FAR_RIGHT: partial(self._sweep, 1),
        }

    def arrive(self) -> None:
        self.board.presenter.start()
        self.bar.play.setFocus()
        self.projector.play(True)
        self._window.mention({self._path: self.reel.warnings()})
        if not self.reel.replay.whole:
            self._window.tell(Message("Some of this game was not seen here, so the replay leaves that out."))
        QTimer.singleShot(150, self, self._window.props.sounds.warm_up)

    def fit(self) -> None:
        self.bar.stand_upright(self.height() > self.width())

    def step_aside(self) -> None:
        self.projector.play(False)

    def come_back(self) -> None:
        self._path = where_now(self._path)
        self.bar.show_star(is_starred(self._path))

    def leave(self) -> None:
        super().leave()
        self.projector.play(False)
        self.board.stop()

    def commands(self) -> Commands:
        return {MenuItem.PAUSE: self._play_or_pause, MenuItem.SAVE_AS: self._save}

    def go_back(self) -> None:
        self._window.back()

    def hear_key(self, event: QKeyEvent) -> bool:
        focus, is_down = self.window().focusWidget(), event.type() == QKeyEvent.Type.KeyPress
        if not self.isAncestorOf(focus):  # the chat, or a message
            return False
        if keys.pressed_on_a_board(event, [keys.PAUSE], self._window.props.choices):
            if is_down and not event.isAutoRepeat():
                self._play_or_pause()
            return True
        if event.key() not in self._keys or focus is self.bar.timeline:  # which uses them as any slider does
            return False
        if is_down:
            self._keys[event.key()]()
        return True

    def hear_gamepad(self, push: Push) -> bool:
        if push.button in self._buttons:
            self._buttons[push.button]()
        return push.button in self._buttons

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """On the board, as on a film."""
        if event.button() == Qt.MouseButton.LeftButton and self.board.geometry().contains(
            event.position().toPoint()
        ):
            self._play_or_pause()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of one would undo the first."""

    def _play_or_pause(self) -> None:
        self.projector.play(not self.projector.playing)

    def _sweep(self, way: int) -> None:
        self.projector.seek(self.projector.position + way * (self.projector.starts[-1] // _SWEEPS + 1))

    def _present(self, progress: Progress) -> None:
        for scene in () if progress.whole else self.board.scenes:
            scene.hurry()  # whoever steps on quickly does not wait for the last step
        self.board.presenter.progress(progress)

    def _follow_the_controls(self) -> None:
        for scene in self.board.scenes:
            scene.speed = self.projector.speed
        self.board.presenter.status_changed()  # the board's clock stops and starts with the replay

    def _tell_the_story(self) -> None:
        """The last thing that happened. It waits for its animation, so as not to give a roll away."""
        projector, reel = self.projector, self.reel
        names, story = names_of(reel.chairs[projector.step]), None
        for step in range(projector.step, max(0, projector.step - _LOOK_BACK), -1):
            told = [
                line
                for event in reel.events(step, projector.eyes)
                if (line := reel.game.words.event(event, names))
            ]
            if told or reel.steps[step].cut:
                story = sentences(*told[-2:]) if told else None
                break
        if projector.is_at_the_end:
            story = how_it_ended(reel.replay)
        self.bar.story.say(self._window.translator(story or reel.game.title))

    def _offer_sidelight(self) -> None:
        self.bar.show_sidelight(self.board.scenes[0].controller.sidelight())

    def _press_sidelight(self) -> None:
        self.projector.play(False)
        for scene in self.board.scenes:
            if control := scene.controller.sidelight():
                scene.press(None, control.id)
        self._offer_sidelight()

    def _broke(self, error: BadFile) -> None:
        self._window.complain(lines(Message("This part of the replay cannot be shown:"), *error.problems))

    def _star(self) -> None:
        self._path = moved(self._window, toggle_star, where_now(self._path)) or self._path
        self.bar.show_star(is_starred(self._path))

    def _save(self) -> None:
        self.projector.play(False)
        save_a_copy(self._window, where_now(self._path), self.reel.game.id)
