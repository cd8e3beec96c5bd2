"""A game's scenes and all that is said of them, wherever they are shown: in the window, or on a phone."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import names_of
from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.keys import PadButton
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.props import Props
from boardgames_gui.ui.play.narration import Narration
from boardgames_gui.ui.play.presenter import Presenter, Scene
from boardgames_gui.ui.play.source import MatchSource

_LOST = Prompt(None, "common/network", Message("Looking for the other players…"))


class Board(QWidget):
    """Whoever owns it calls its `presenter` as the match moves on, and carries its actions to the table."""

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
        self.presenter = Presenter(self, source, self._new_scene, live)
        self.narration = Narration(source, self.presenter, props)
        self.gamepads: dict[Seat | None, Mapping[PadButton, str]] = {}  # what is printed on each seat's
        if live:
            self.presenter.happened.connect(self.narration.report)
        self.presenter.scenes_changed.connect(self._mount_scenes)
        self.presenter.shown.connect(self._shown)
        self.presenter.logged.connect(self._tell_story)

    # For each kind of screen to override.

    @property
    def is_on_show(self) -> bool:
        raise NotImplementedError

    def teach(self, scene: Scene | None, tip: str, afresh: bool) -> None:
        """Write the one tip that is on show."""
        raise NotImplementedError

    def _make_scene(self, props: Props) -> object:
        raise NotImplementedError

    def _mount_scenes(self) -> None:
        self.remade.emit()

    def _write_prompt(self, prompt: Prompt) -> None:
        raise NotImplementedError

    def _describe(self, scene: Scene, text: str) -> None:
        """What is pointed at."""
        raise NotImplementedError

    def _insist(self, scene: Scene | None, text: str) -> None:
        """A refusal or a hint."""
        raise NotImplementedError

    def _report(self, story: list[Message], afresh: bool) -> None:
        raise NotImplementedError

    # For its owner to call.

    @property
    def scenes(self) -> list[Scene]:
        return self.presenter.scenes

    def redraw(self) -> None:
        for scene in self.scenes:
            scene.redraw()

    def stop(self) -> None:
        self.presenter.stop()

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

    # Following the scenes.

    def _new_scene(self, side: int | None) -> Scene:
        scene = self._make_scene(
            replace(self._props, game_ms=self._source.game_ms, only_cluster=side, gamepads=self.gamepads)
        )
        assert isinstance(scene, BoardScene)
        scene.acted.connect(partial(self._acted, scene))
        scene.objected.connect(partial(self.turn_down, scene))
        scene.remarked.connect(partial(self.narration.remark, scene))
        scene.explored.connect(partial(self.narration.point, scene))
        scene.described.connect(partial(self._describe, scene))
        scene.pointed.connect(self.pointed)
        scene.chose.connect(self.redraw)
        scene.announced.connect(self._announce)
        return scene

    def _acted(self, scene: Scene, seat: Seat, action: object) -> None:
        self.narration.point(scene, "")
        self.acted.emit(seat, action)

    def _announce(self, prompt: Prompt) -> None:
        self._write_prompt(prompt)
        if self._live and not self._source.outcome:  # the result is said once, at the end
            self._say_prompt(prompt)

    def _say_prompt(self, prompt: Prompt) -> None:
        self.narration.prompt(prompt)

    def _shown(self) -> None:
        scene = self.scenes[0]
        if not (frame := scene.frame):
            return
        if self._live:
            prompt = scene.controller.prompt(frame)
            self._write_prompt(prompt if self._source.connected else _LOST)
            self._say_prompt(prompt if self._source.connected else _LOST)
            is_a_new_turn = frame.events and prompt.seat != self._prompted and not scene.real_time
            if is_a_new_turn and frame.view.header.may_act:
                scene.sound("turn")
            self._prompted = prompt.seat
        self.shown.emit(frame)

    def _tell_story(self, events: list[Any], afresh: bool) -> None:
        words, names = self._game.words, names_of(self._source.status.chairs)
        story = [(words.actor(event), line) for event in events if (line := words.event(event, names))]
        self.told.emit(story, afresh)
        self._report([line for _, line in story], afresh)
