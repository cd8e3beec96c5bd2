"""Everything that works a replay. It is one low bar, so that the board is as big as in play."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QButtonGroup, QFrame

from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.controls import Control
from boardgames_gui.core.reel import Viewer
from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.stage import art
from boardgames_gui.stage.widgets import Line, column, panel, row, set_role
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.play.toolbar import Tool
from boardgames_gui.ui.replays.keeping import star_face
from boardgames_gui.ui.replays.projector import Projector
from boardgames_gui.ui.replays.timeline import Mark, Timeline

T = TypeVar("T")

# In the order that the button goes through them.
SPEEDS = {
    1.0: ("replays/footsteps", Message("Speed: as it was played")),
    2.0: ("replays/hare", Message("Speed: twice as fast")),
    4.0: ("replays/rocket", Message("Speed: four times as fast")),
    0.5: ("replays/snail", Message("Speed: half as fast")),
}


def _tool(title: str, picture: str, pressed: Callable[[], object], width: int = 48) -> Tool:
    tool = Tool(title, picture, pressed)
    zoomed(tool.setFixedSize, width, 48)
    return tool


def _relabel(tool: Tool, title: str, picture: str) -> None:
    tool.setAccessibleName(title)
    tool.setToolTip(title)
    tool.setIcon(art.icon(picture))


class ReplayBar(QFrame):
    def __init__(
        self,
        projector: Projector,
        tr: Translator,
        back: Callable[[], object],
        star: Callable[[], object],
        save: Callable[[], object],
        sidelight: Callable[[], object],
    ) -> None:
        super().__init__()
        set_role(self, "bar")
        self._projector, self._tr = projector, tr
        self._was_playing = False  # when the knob was taken hold of
        self.marks: list[Mark] = []
        self.story, self.timeline = Line(role="strong"), Timeline(tr("Timeline"), projector.starts[-1])
        self.play = _tool("", "common/play", lambda: projector.play(not projector.playing), 62)
        self._step_back = _tool(tr("One step back"), "replays/step-back", partial(projector.step_by, -1))
        self._step_on = _tool(tr("One step on"), "replays/step-on", partial(projector.step_by, 1))
        self._speed = _tool("", "replays/hare", self.change_speed, 62)
        self._star = _tool("", "common/star", star)
        self.sidelight = _tool("", "common/eye", sidelight)
        self.sidelight.hide()
        for tool in (self._step_back, self._step_on, self._speed):
            tool.repeats = True
        viewers = projector.reel.viewers
        self.faces = {viewer: self._face(viewer) for viewer in viewers if len(viewers) > 1}
        group = QButtonGroup(self)
        for face in self.faces.values():
            group.addButton(face)
        zoomed(self.story.setFixedHeight, 21)
        self._middle = panel(column(self.story, self.timeline, spacing=0), "clear")
        self._beside = row(self._middle, spacing=0)
        self._beside.setStretch(0, 1)
        self._beside.addStretch(0)  # which holds the place while the timeline is above
        line = row(
            _tool(tr("Back"), "common/back", back),
            row(self._step_back, self.play, self._step_on, self._speed, spacing=3),
            self._beside,
            row(*self.faces.values(), spacing=0),
            row(
                self.sidelight, self._star, _tool(tr("Save a copy to share"), "common/save", save), spacing=3
            ),
            spacing=12,
        )
        line.setStretch(2, 1)
        self._rows = column(line, spacing=6)
        zoomed(self._rows.setContentsMargins, 6, 0, 6, 3)
        self.setLayout(self._rows)

        projector.changed.connect(self._refresh)
        projector.moved.connect(self._move_the_knob)
        self.timeline.valueChanged.connect(projector.seek)
        self.timeline.chosen.connect(projector.act_out)
        self.timeline.sliderPressed.connect(self._hold)
        self.timeline.sliderReleased.connect(self._let_go)
        self._mark_big_moments()
        self._refresh()

    def stand_upright(self, upright: bool) -> None:
        """Where there is height to spare, the timeline has a row to itself."""
        wanted, other = (self._rows, self._beside) if upright else (self._beside, self._rows)
        if wanted.indexOf(self._middle) < 0:
            other.removeWidget(self._middle)
            wanted.insertWidget(0, self._middle, 1)

    def show_star(self, is_starred: bool) -> None:
        _relabel(self._star, *star_face(self._tr, is_starred))

    def show_sidelight(self, control: Control | None) -> None:
        self.sidelight.setVisible(control is not None)
        if control:
            self.sidelight.setEnabled(control.enabled)
            if (title := self._tr(control.description)) != self.sidelight.accessibleName():
                _relabel(self.sidelight, title, control.picture)

    def change_speed(self) -> None:
        self._projector.set_speed(_following(list(SPEEDS), self._projector.speed))

    def change_eyes(self) -> None:
        self._look_through(_following(self._projector.reel.viewers, self._projector.eyes))

    def go_to_a_big_moment(self, way: int) -> None:
        """Beyond the last of them lies that end of the replay."""
        projector = self._projector
        steps = [0, *(mark.step for mark in self.marks), len(projector.starts) - 1][::way]
        if (step := next((step for step in steps if (step - projector.step) * way > 0), None)) is not None:
            projector.act_out(step)

    def _face(self, viewer: Viewer) -> Tool:
        title, picture = self._tr("Look on, as a spectator"), "common/eye"
        if viewer is not None:
            chair = self._projector.reel.replay.chairs[viewer]
            title, picture = self._tr("See what {name} saw", name=chair.label), chair.picture
        face = _tool(title, picture, partial(self._look_through, viewer), 46)
        set_role(face, "bare")
        zoomed(face.setIconSize, QSize(36, 36))
        face.setCheckable(True)
        return face

    def _look_through(self, viewer: Viewer) -> None:
        projector = self._projector
        eyes, before = projector.eyes, projector.views
        projector.look_through(viewer)
        self._mark_big_moments()
        if projector.reel.nearest(projector.step, viewer) != viewer:
            self.story.say(self._tr("This machine was not shown that just here."))
        elif viewer != eyes and projector.views == before:
            self.story.say(self._tr("It looked just the same from there."))

    def _mark_big_moments(self) -> None:
        projector = self._projector
        words, names = projector.game.words, names_of(projector.reel.replay.chairs)
        self.marks = [
            Mark(projector.starts[step], picture, step, self._tr(words.event(event, names)))
            for step, picture, event in projector.big_moments()
        ]
        self.timeline.show_marks(self.marks)

    def _refresh(self) -> None:
        projector, tr = self._projector, self._tr
        if projector.playing:
            _relabel(self.play, tr("Pause"), "common/pause")
        elif projector.is_at_the_end:
            _relabel(self.play, tr("Watch it again"), "common/again")
        else:
            _relabel(self.play, tr("Play"), "common/play")
        picture, title = SPEEDS[projector.speed]
        _relabel(self._speed, tr(title), picture)
        self._speed.show_key("½×" if projector.speed < 1 else f"{projector.speed:g}×")
        if self.faces:
            self.faces[projector.eyes].setChecked(True)

    def _move_the_knob(self) -> None:
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(self._projector.position)
        if not self._projector.playing:
            self._refresh()

    def _hold(self) -> None:
        self._was_playing = self._projector.playing
        self._projector.play(False)

    def _let_go(self) -> None:
        self._projector.play(self._was_playing and not self._projector.is_at_the_end)


def _following(choices: list[T], now: T) -> T:
    return choices[(choices.index(now) + 1) % len(choices)]
