"""A board in the window: its scenes in their panes, under the prompt."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.reading_out import announce, is_listening
from boardgames_gui.stage.widgets import column, row
from boardgames_gui.ui.play.board import Board
from boardgames_gui.ui.play.panes import Panes
from boardgames_gui.ui.play.presenter import Scene
from boardgames_gui.ui.play.prompt_bar import PromptBar
from boardgames_gui.ui.play.source import MatchSource


class BoardPanel(Board):
    def __init__(self, source: MatchSource, props: Props, live: bool = True) -> None:
        super().__init__(source, props, live)
        self._tip_in_a_pane: dict[Scene, str] = {}
        self.prompt, self.panes = PromptBar(props.tr), Panes(self._game.title, props.tr)
        self._middle = row(self.panes, spacing=0)
        self._layout = column(self.prompt, self._middle, spacing=0)
        self._layout.setStretch(1, 1)
        self.setLayout(self._layout)
        if not live:
            self.prompt.hide()
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.panes.rearranged.connect(self.presenter.remake_scenes)

    @property
    def is_on_show(self) -> bool:
        return self.isVisible()

    @property
    def _bars(self) -> list[PromptBar]:
        return [self.prompt, *(window.prompt for window in self.panes.side_windows)]

    def surround(self, in_the_bar: QWidget, under_the_bar: QWidget, beside: QWidget) -> None:
        self.prompt.add_at_the_end(in_the_bar)
        self._layout.insertWidget(1, under_the_bar)
        self._middle.addWidget(beside)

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
        super().stop()
        self.panes.unmount()

    def teach(self, scene: Scene | None, tip: str, afresh: bool) -> None:
        """Under its side's pane, or else in the bar."""
        before, self._tip_in_a_pane = self._tip_in_a_pane, {scene: tip} if scene and self.scenes[1:] else {}
        if afresh or before != self._tip_in_a_pane:
            for pane in {*before, *self._tip_in_a_pane}:
                self._describe_in(pane, "")
        self.narration.tip = tip
        self.prompt.teach("" if self._tip_in_a_pane else tip, afresh)

    def _make_scene(self, props: Props) -> object:
        props = replace(props, keys=self._game.keys if self._live else ())
        return self._game.scene(props, self._game.controller(props))

    def _mount_scenes(self) -> None:
        self.panes.mount(self.scenes)
        for view in () if self._live else self.panes.views:
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        super()._mount_scenes()

    def _write_prompt(self, prompt: Prompt) -> None:
        for bar in self._bars:
            bar.show_prompt(prompt, self._source.status.chairs)

    def _describe(self, scene: Scene, text: str) -> None:
        if scene.props.only_cluster is None:
            self.prompt.describe(text)
        else:
            self._describe_in(scene, text)

    def _describe_in(self, pane: Scene, text: str) -> None:
        self.panes.whisper(pane, self._tip_in_a_pane.get(pane) or text)

    def _insist(self, scene: Scene | None, text: str) -> None:
        """It may give a secret away, so it stays out of the line that both sides read."""
        if scene and self.panes.whisper(scene, text):
            announce(self, text, at_once=True)
        else:
            self.prompt.insist(text)

    def _acted(self, scene: Scene, seat: Seat, action: object) -> None:
        self._describe_in(scene, "")
        super()._acted(scene, seat, action)

    def _report(self, story: list[Message], afresh: bool) -> None:
        if is_listening() and not afresh:
            announce(self, self._props.tr(sentences(*story)))
        for bar in self._bars:
            bar.report(self._props.tr(sentences(*story[-1 if afresh else -2 :])))
