"""One match on one phone. Its scene has no view, and its widget is never shown."""

from PySide6.QtCore import QPointF, QSizeF, QTimer, Signal

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import AnyView, Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.stage.props import Props
from boardgames_gui.table.client import Client, Progress
from boardgames_gui.table.messages import Pointed
from boardgames_gui.ui.phones.fingers import Fingers
from boardgames_gui.ui.play.board import Board
from boardgames_gui.ui.play.carrying import Carrying
from boardgames_gui.ui.play.guide import Guide
from boardgames_gui.ui.play.helps import Helps
from boardgames_gui.ui.play.presenter import Scene
from boardgames_gui.ui.play.showing import Showing

URGENT_MS = 6000  # no pointer moves on from a refusal here
FINALE_MS = 6000


class PhoneBoard(Board):
    reworded = Signal()
    moved = Signal()  # anything in the scene

    def __init__(
        self, client: Client, props: Props, room: QSizeF, is_whole: bool, used: set[tuple[int | None, str]]
    ) -> None:
        """`is_whole` shows all the board, in place of what suits the seat."""
        super().__init__(client, props)
        self._client, self._room, self.is_whole = client, room, is_whole
        self.match = client.status.match
        self.prompt: Prompt | None = None
        self.urgent = self.tip = self.aside = ""
        self.has_ended = self.is_over = False  # the last frame is drawn; and its finale has had its time
        self._calming = QTimer(self, singleShot=True, interval=URGENT_MS)
        self._calming.timeout.connect(lambda: self._insist(None, ""))
        self._finale = QTimer(self, singleShot=True, interval=FINALE_MS)
        self._finale.timeout.connect(self._end)
        self.helps = Helps(client, self, props, used)
        self._guide = Guide(client, self, props, lambda: not client.status.paused)
        self._showing = Showing(client, self)
        Carrying(client, self)
        self.shown.connect(self._look_for_the_end)
        self.presenter.start()
        self.scene = self.scenes[0]
        self.fingers = Fingers(self.scene)

    @property
    def is_on_show(self) -> bool:
        return self._client.connected

    @property
    def is_idle(self) -> bool:
        """Another has the turn, so its player is looking at the big screen."""
        frame = self.scene.frame
        return not (self.is_whole or self._game.real_time or (frame and frame.awaited))

    def fill(self, room: QSizeF) -> None:
        self.fingers.lift()
        self.scene.fill(room)

    def follow(self, progress: Progress) -> None:
        self.helps.hints.follow(progress)
        self.presenter.progress(progress)

    def follow_the_table(self) -> None:
        if self._client.status.paused or not self._client.connected:
            self.fingers.lift()
        self.presenter.status_changed()
        self._guide.look_again()

    def see_stance(self, seat: Seat) -> None:
        self._showing.see(seat)

    def show_pointer(self, pointed: Pointed) -> None:
        if self.is_whole:
            status, at = self._client.status, QPointF(pointed.x, pointed.y)
            self.scene.show_pointer(at, self._props.tr(status.speaker(pointed)), status.chair(pointed.seat))

    def stop(self) -> None:
        self._guide.stop()
        self._showing.stop()
        self.helps.hints.stop()
        super().stop()

    def teach(self, scene: Scene | None, tip: str, afresh: bool) -> None:
        self.narration.tip = self.tip = tip
        self.urgent = "" if afresh else self.urgent
        self.reworded.emit()

    def _make_scene(self, props: Props) -> object:
        game = self._game
        make = game.scene if self.is_whole or not game.phone_scene else game.phone_scene
        return make(props, game.controller(props))

    def _mount_scenes(self) -> None:
        (scene,) = self.scenes
        scene.setParent(self)
        scene.fill(self._room)
        scene.changed.connect(self.moved)
        super()._mount_scenes()

    def _write_prompt(self, prompt: Prompt) -> None:
        if prompt != self.prompt:
            self.prompt = prompt
            self.reworded.emit()

    def _say_prompt(self, prompt: Prompt) -> None:
        is_for_here = self.is_whole or prompt.seat is None or prompt.seat in self._client.status.seats
        super()._say_prompt(prompt._replace(aloud=prompt.aloud and is_for_here))

    def _describe(self, scene: Scene, text: str) -> None:
        """Only a press that asks is answered here, through `remarked`: no finger hovers."""

    def _new_scene(self, side: int | None) -> Scene:
        scene = super()._new_scene(side)
        scene.remarked.connect(lambda text: self._insist(None, text))
        return scene

    def _insist(self, scene: Scene | None, text: str) -> None:
        if text:
            self._calming.start()
        if text != self.urgent:
            self.urgent = text
            self.reworded.emit()

    def _acted(self, scene: Scene, seat: Seat, action: object) -> None:
        self._insist(None, "")
        super()._acted(scene, seat, action)

    def _report(self, story: list[Message], afresh: bool) -> None:
        if story and not self._game.real_time:  # against the clock, nobody has time to read it
            self.aside = self._props.tr(story[-1]) if self.is_whole else ""  # or else the big screen has it
            self.urgent = ""
            self.reworded.emit()

    def _look_for_the_end(self, frame: Frame[AnyView]) -> None:
        if frame.outcome and not self.has_ended:
            self.has_ended, self.urgent = True, ""
            self._finale.start()
            self.reworded.emit()

    def _end(self) -> None:
        self.is_over = True
        self.reworded.emit()
