"""What the board and a phone's scene share: the voice, dice that roll by themselves, and a plain ground."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from boardgames_gui.core.controls import Changed
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.mice_and_mystics.controller import MiceController, Speech
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.layout import CHART
from boardgames_gui.games.mice_and_mystics.scene.reader import Reader
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.layout import Regions
from boardgames_gui.stage.props import Props

_ROLLS_AFTER_MS = 250


class ChapterScene(BoardScene[View, Event]):
    caches_background = False  # it is a plain colour, as the room is picture enough
    most_behind = 90  # each minion's turn is a frame, and none is to be missed
    controller: MiceController

    def __init__(self, props: Props, controller: MiceController) -> None:
        super().__init__(props, controller)
        self._reader = Reader(self, controller)
        self._rolling = QTimer(self, singleShot=True, interval=_ROLLS_AFTER_MS)
        self._rolling.timeout.connect(self._roll_unasked)

    def chart(self, frame: Frame[View]) -> Regions:
        return CHART

    def follow_the_page(self) -> None:
        self.controller.has_voice = self.props.narrator.has_voice
        self._reader.follow()

    def roll_if_unasked(self, frame: Frame[View]) -> None:
        if frame.live and self.controller.rolls_by_itself:
            self._rolling.start()

    def _roll_unasked(self) -> None:
        if self.caught_up and self.frame and self.frame.running and self.controller.rolls_by_itself:
            self.respond(self.controller.press(self.controller.seat, moves.Answer(0)))

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.fillRect(rect, theme.NIGHT)

    def shut_down(self) -> None:
        self._rolling.stop()
        super().shut_down()

    def show_change(self, change: Changed) -> None:
        if not isinstance(change.what, Speech):
            self.hide_hand()
            self.redraw()
        elif change.what.text:
            self._reader.read(change.what.text)
        else:
            self._reader.stop()
