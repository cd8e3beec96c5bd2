"""The buttons beside the maze: signals during a round, and choices between rounds."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night import buttons
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, Event
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout, Group
from boardgames_gui.games.gnomes_at_night.scene.plans import BUTTON
from boardgames_gui.stage import art
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.pad import Pad, PadLook, Placed, Tag
from boardgames_gui.stage.spots import Spot

_PULL_ME = Message("Pull me")  # under a picture that shows which way


class ButtonPad:
    def __init__(self, scene: BoardScene[View, Event], layout: GnomeLayout) -> None:
        self._scene, self._layout = scene, layout
        self._drawn: object = None
        self._spots: list[Spot] = []
        self._signals = Pad(scene, _look(layout.signals))
        self._choices = Pad(scene, _look(layout.choices))
        # Ahead of the frame that starts a round, which has enough to do.
        art.load(control.picture for control in buttons.signals(enabled=True))

    def show(self, frame: Frame[View], controls: Sequence[Control], ready_glows: bool) -> list[Spot]:
        """The spots are kept, since every step redraws the scene and few change them."""
        keys = [self._scene.key_name(frame.seat, control.command) for control in controls]
        if (wanted := (frame.view.phase, frame.seat, controls, keys, ready_glows)) != self._drawn:
            self._drawn, self._spots = wanted, self._draw(frame, controls, ready_glows)
        return self._spots

    def _draw(self, frame: Frame[View], controls: Sequence[Control], ready_glows: bool) -> list[Spot]:
        view, seat = frame.view, frame.seat
        if view.phase == "play":
            self._choices.show(seat, [])
            placed = _placed([_as_written(control) for control in controls], self._layout.signals)
            spots = self._signals.show(seat, placed, glows=True, keyed=view.may_move)
            return [replace(spot, control=control) for spot, control in zip(spots, controls, strict=True)]
        self._signals.show(seat, [])
        spots = self._choices.show(seat, _placed(controls, self._layout.choices), glows=view.phase == "over")
        return [
            replace(spot, glows=ready_glows) if spot.id is GnomeControl.SMALL_READY else spot
            for spot in spots
        ]


def _as_written(control: Control) -> Control:
    return replace(control, label=_PULL_ME) if isinstance(control.id, Ask) else control


def _placed(controls: Sequence[Control], group: Group) -> list[Placed]:
    return [(control, group.places[str(control.command)]) for control in controls]


def _look(group: Group) -> PadLook:
    scale, badge = (
        group.scale,
        group.scale**0.5,
    )  # a badge grows less, so that it hides less of a large picture
    corner = QPointF(BUTTON.width(), -BUTTON.height()) * scale / 2
    return PadLook(
        picture_width=82 * scale,
        picture_at=QPointF(0, -10) * scale,
        key=Tag(corner + QPointF(-28, 15) * badge, 62 * badge, round(20 * badge)),
        label=Tag(QPointF(0, 43) * scale, BUTTON.width() * scale, group.pixels(20)),
    )
