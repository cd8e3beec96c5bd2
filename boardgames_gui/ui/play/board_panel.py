"""A game's scenes under their prompt. It shows a match, and leaves it to others to carry actions to one."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.reading_out import announce, is_listening
from boardgames_gui.stage.widgets import column, row
from boardgames_gui.ui.play.narration import Narration
from boardgames_gui.ui.play.panes import Panes
from boardgames_gui.ui.play.presenter import Presenter, Scene
from boardgames_gui.ui.play.prompt_bar import PromptBar
from boardgames_gui.ui.play.source import MatchSource

_LOST = Prompt(None, "common/network", Message("Looking for the other players…"))


class BoardPanel(QWidget):
    """Whoever owns it calls its `presenter` as the match moves on."""

    acted = Signal(int, object)  # a seat, and its action
    pointed = Signal(float, float)
    remade = Signal()  # it has new scenes
    shown = Signal(object)  # a Frame
    told = Signal(object, bool)  # lines of the story, each a seat or None and a Message; and whether afresh

    def __init__(self, source: MatchSource, props: Props, live: bool = True) -> None:
        """One that is not `live` is only to look at: it has no prompt, and offers nothing."""
        super().__init__()
        self._live = live
        self._source, self._props, self._game = source, props, source.game
        self._prompted: Seat | None = None
        self._tip_in_a_pane: dict[Scene, str] = {}
        self.prompt, self.panes = PromptBar(props.tr), Panes(self._game.title, props.tr)
        self.presenter = Presenter(self, source, self._new_scene, live)
        self.narration = Narration(source, self.presenter, props)
        self.gamepads: dict[Seat | None, Mapping[PadButton, str]] = {}  # what is printed on each seat's
        self._middle = row(self.panes, spacing=0)
        self._layout = column(self.prompt, self._middle, spacing=0)
        self._layout.setStretch(1, 1)
        self.setLayout(self._layout)
        if live:
            self.presenter.happened.connect(self.narration.report)
        else:
            self.prompt.hide()
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.panes.rearranged.connect(self.presenter.remake_scenes)
        self.presenter.scenes_changed.connect(self._mount_scenes)
        self.presenter.shown.connect(self._shown)
        self.presenter.logged.connect(self._tell_story)

    @property
    def scenes(self) -> list[Scene]:
        return self.presenter.scenes

    @property
    def _bars(self) -> list[PromptBar]:
        return [self.prompt, *(window.prompt for window in self.panes.side_windows)]

    def surround(self, in_the_bar: QWidget, under_the_bar: QWidget, beside: QWidget) -> None:
        self.prompt.add_at_the_end(in_the_bar)
        self._layout.insertWidget(1, under_the_bar)
        self._middle.addWidget(beside)

    def redraw(self) -> None:
        for scene in self.scenes:
            scene.redraw()

    def show_gamepads(self, printed: Mapping[Seat, Mapping[PadButton, str]]) -> None:
        self.gamepads.clear()  # the scenes have this very dictionary
        self.gamepads.update(printed.items())
        self.redraw()

    def hear_key(self, event: QKeyEvent) -> bool:
        """One keyboard serves every pane. Returns whether any took the key."""
        taken = False
        for scene in self.scenes:
            QApplication.sendEvent(scene, copy := event.clone())
            taken |= copy.isAccepted()
        return taken

    def stop(self) -> None:
        self.presenter.stop()
        self.panes.unmount()

    def refuse(self, seat: Seat, action: object, why: Message) -> None:
        """An action of None was an undo."""
        scene = self.presenter.scene_of(seat)
        if scene and action is not None:
            scene.refuse(seat, action)
        self.turn_down(scene, self._props.tr(why))

    def hint(self, seat: Seat, action: object) -> None:
        if scene := self.presenter.scene_of(seat):
            scene.hint(seat, action)
            view, names = self._source.views[seat], names_of(self._source.status.chairs)
            self._insist(scene, advice := self._props.tr(self._game.words.advice(action, view, names)))
            self.narration.advise(scene, advice)

    def turn_down(self, scene: Scene | None, why: str) -> None:
        self._insist(scene, why)
        self.narration.refuse(scene, why)

    def teach(self, scene: Scene | None, tip: str, afresh: bool) -> None:
        """The one tip that is written: under its side's pane, or else in the bar."""
        before, self._tip_in_a_pane = self._tip_in_a_pane, {scene: tip} if scene and self.scenes[1:] else {}
        if afresh or before != self._tip_in_a_pane:
            for pane in {*before, *self._tip_in_a_pane}:
                self._describe_in(pane, "")
        self.narration.tip = tip
        self.prompt.teach("" if self._tip_in_a_pane else tip, afresh)

    def _describe_in(self, pane: Scene, text: str) -> None:
        self.panes.whisper(pane, self._tip_in_a_pane.get(pane) or text)

    def _insist(self, scene: Scene | None, text: str) -> None:
        """A refusal or a hint may give a secret away, so it stays out of the line that both sides read."""
        if scene and self.panes.whisper(scene, text):
            announce(self, text, at_once=True)
        else:
            self.prompt.insist(text)

    def _new_scene(self, side: int | None) -> Scene:
        props = replace(
            self._props,
            game_ms=self._source.game_ms,
            keys=self._game.keys if self._live else (),
            only_cluster=side,
            gamepads=self.gamepads,
        )
        scene = self._game.scene(props, self._game.controller(props))
        assert isinstance(scene, BoardScene)
        scene.acted.connect(partial(self._acted, scene))
        scene.objected.connect(partial(self.turn_down, scene))
        scene.remarked.connect(partial(self.narration.remark, scene))
        scene.explored.connect(partial(self.narration.point, scene))
        scene.described.connect(self.prompt.describe if side is None else partial(self._describe_in, scene))
        scene.pointed.connect(self.pointed)
        scene.chose.connect(self.redraw)
        scene.announced.connect(self._announce)
        return scene

    def _mount_scenes(self) -> None:
        self.panes.mount(self.scenes)
        for view in () if self._live else self.panes.views:
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.remade.emit()

    def _acted(self, scene: Scene, seat: Seat, action: object) -> None:
        self._describe_in(scene, "")
        self.narration.point(scene, "")
        self.acted.emit(seat, action)

    def _announce(self, prompt: Prompt) -> None:
        self.prompt.show_prompt(prompt, self._source.status.chairs)
        if self._live and not self._source.outcome:  # the result is said once, at the end
            self.narration.prompt(prompt)

    def _shown(self) -> None:
        scene = self.scenes[0]
        if not (frame := scene.frame):
            return
        if self._live:
            self._prompt(scene, frame)
        self.shown.emit(frame)

    def _prompt(self, scene: Scene, frame: Frame[Any]) -> None:
        prompt = scene.controller.prompt(frame)
        for bar in self._bars:
            bar.show_prompt(prompt if self._source.connected else _LOST, frame.chairs)
        self.narration.prompt(prompt if self._source.connected else _LOST)
        is_a_new_turn = frame.events and prompt.seat != self._prompted and not scene.real_time
        if is_a_new_turn and frame.view.header.may_act:
            scene.sound("turn")
        self._prompted = prompt.seat

    def _tell_story(self, events: list[Any], afresh: bool) -> None:
        words, names = self._game.words, names_of(self._source.status.chairs)
        story = [(words.actor(event), line) for event in events if (line := words.event(event, names))]
        self.told.emit(story, afresh)
        if is_listening() and not afresh:
            announce(self, self._props.tr(sentences(*(line for _, line in story))))
        latest = story[-1:] if afresh else story[-2:]
        for bar in self._bars:
            bar.report(self._props.tr(sentences(*(line for _, line in latest))))
