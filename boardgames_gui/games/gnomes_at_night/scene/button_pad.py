"""The ten places beside the maze, and which button stands in each."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum

from PySide6.QtCore import QPointF

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.gnomes_at_night import buttons
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl
from boardgames_gui.games.gnomes_at_night.keys import Command
from boardgames_gui.games.gnomes_at_night.rules.moves import Event
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.layout import BUTTONS, Layout
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.pad import Pad, PadLook, Tag
from boardgames_gui.stage.spots import Spot

# By its key, so that each choice stays where it is while the others come and go.
_PLACES_BETWEEN_ROUNDS: tuple[StrEnum | None, ...] = (
    Command.MINE,
    Command.NOT_MINE,
    Command.POINT_OR_READY,
    Command.WEST,
    Command.EAST,
)


class ButtonPad:
    def __init__(self, scene: BoardScene[View, Event], layout: Layout) -> None:
        self._places = [layout.button(index) for index in range(BUTTONS)]
        half = self._places[0].width() / 2
        look = PadLook(
            picture_width=2 * half * 0.84,
            picture_at=QPointF(0, -8),
            key=Tag(QPointF(half - 26, 14 - half), 104, 23),
            label=Tag(QPointF(0, half - 10), 134, 24, theme.PANEL),
        )
        self._pad = Pad(scene, look)
        # Ahead of the frame that starts a round, which has enough to do.
        art.load(control.picture for control in buttons.signals(enabled=True))

    def show(self, frame: Frame[View], controls: Iterable[Control], ready_glows: bool) -> list[Spot]:
        view = frame.view
        if view.phase == "play":
            placed = list(zip(controls, self._places, strict=False))
            return self._pad.show(frame.seat, placed, glows=True, keyed=view.may_move)
        placed = [(each, self._places[_PLACES_BETWEEN_ROUNDS.index(each.command)]) for each in controls]
        spots = self._pad.show(frame.seat, placed, glows=view.phase == "over")
        return [
            replace(spot, glows=ready_glows) if spot.id is GnomeControl.SMALL_READY else spot
            for spot in spots
        ]
