"""The signal buttons beside the maze."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QSizeF

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.gnomes_at_night.keys import Command
from boardgames_gui.games.gnomes_at_night.rules.moves import Event
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout, Group
from boardgames_gui.games.gnomes_at_night.scene.plans import BUTTON
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.pad import Ground, Pad, PadLook, Placed, Tag
from boardgames_gui.stage.spots import Spot


class ButtonPad:
    def __init__(self, scene: BoardScene[View, Event], layout: GnomeLayout) -> None:
        self._scene, self._layout = scene, layout
        self._drawn: object = None
        self._spots: list[Spot] = []
        self._signals = Pad(scene, replace(_look(layout.signals), ground=_ground(layout.signals)))

    def show(self, frame: Frame[View], controls: Sequence[Control]) -> list[Spot]:
        """The spots are kept, since every step redraws the scene and few change them."""
        keys = [self._scene.key_name(frame.seat, control.command) for control in controls]
        if (wanted := (frame.seat, controls, keys)) != self._drawn:
            spots = self._signals.show(frame.seat, _in_order(controls, self._layout.signals), glows=True)
            # Faint, for the maze is where the game is played.
            self._drawn, self._spots = wanted, [replace(spot, faint=True) for spot in spots]
        return self._spots


def _in_order(controls: Sequence[Control], group: Group) -> list[Placed]:
    """A beginner has one claim at most, and "You go" closes up to it. No button ever changes its place."""
    has_both = {Command.MINE, Command.NOT_MINE} <= {each.command for each in controls}
    moved = {} if has_both else {"not-mine": "mine", "you-go": "not-mine"}
    return [(each, group.places[moved.get(name := str(each.command), name)]) for each in controls]


def _ground(group: Group) -> Ground:
    """Unlike the faces and bubbles beside them, these can be pressed."""
    return Ground(theme.RAISED, 18 * group.scale, (BUTTON - QSizeF(6, 2)) * group.scale)


def _look(group: Group) -> PadLook:
    scale, badge = (
        group.scale,
        group.scale**0.5,
    )  # a badge grows less, so that it hides less of a large picture
    corner = QPointF(BUTTON.width(), -BUTTON.height()) * scale / 2
    return PadLook(
        picture_width=78 * scale,
        picture_at=QPointF(0, -12) * scale,
        key=Tag(corner + QPointF(-18, 14) * badge, 84 * badge, round(26 * badge)),
        label=Tag(QPointF(0, 41) * scale, BUTTON.width() * scale, group.pixels(20)),
    )
