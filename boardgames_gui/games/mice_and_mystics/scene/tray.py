"""A turn's buttons, and the hand of the mouse whose turn it is."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.games.mice_and_mystics import tray_controls
from boardgames_gui.games.mice_and_mystics.card_faces import CardFace
from boardgames_gui.games.mice_and_mystics.controller import is_a_television
from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.rules.board import Figure
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.card_item import HAS_TEXT_FROM, SHAPE, CardItem
from boardgames_gui.games.mice_and_mystics.scene.layout import MiceLayout, best_grid
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Plate
from boardgames_gui.stage.pad import Ground, Pad, PadLook, Tag
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import Spot

ALWAYS_THERE = (Command.PARTY, Command.STORY)  # and so they do not call for the eye
_WIDE, _READABLE = 1.5, 290  # the shape of a card that has its text beside its picture, and its least width
END_FILL = "#2F7D55"


def _look(place: QRectF, fill: str, edge: str | None) -> PadLook:
    width, height = place.width(), place.height()
    label = Tag(QPointF(0, height / 2 - 21), width - 8, 23)
    key = Tag(QPointF(width / 2 - 30, 22 - height / 2), 58, 20, theme.PARCHMENT)
    ground = Ground(theme.PANEL, 16, lit=(fill, edge))
    return PadLook(
        min(80, height - 38), QPointF(-10, -14), key=key, label=label, ground=ground, z=3, dim=0.35
    )


class Tray:
    def __init__(
        self, scene: BoardScene[View, Event], layout: MiceLayout, figure_at: Callable[[QPointF], Hashable]
    ) -> None:
        """`figure_at` says what a card is dropped on."""
        self._scene, self._layout, self._figure_at = scene, layout, figure_at
        place = layout.buttons[0]
        self._actions = Pad(scene, _look(place, theme.RAISED, theme.GOLD))
        self._quiet = Pad(scene, _look(place, theme.RAISED, None))
        self._end = Pad(scene, _look(place, END_FILL, theme.GOLD))
        self._cards = Pool(scene, lambda: CardItem(scene.props.tr), z=16)
        # The hand is covered and not hidden, since Qt forgets the pixels of what is hidden.
        self._mat = scene.add(Plate(theme.NIGHT, radius=0, line=0), z=35)
        self._mat.spare_memory()
        self._mat.cover(layout.desk.adjusted(-3, -3, 3, 3))
        self.is_covered = False
        self.large = scene.add(CardItem(scene.props.tr), z=40)

    def show_buttons(self, frame: Frame[View], seat: Seat | None) -> list[Spot]:
        buttons, is_live = list(tray_controls.buttons(frame.view)), frame.live
        if is_a_television(frame):
            for_looking = [control for control in buttons if control.id in ALWAYS_THERE]
            placed = list(zip(for_looking, self._layout.buttons, strict=False))
            self._actions.show(seat, [])
            self._end.show(seat, [])
            return self._quiet.show(seat, placed, glows=True, keyed=False)
        *others, end = zip(buttons, self._layout.buttons, strict=True)
        actions = [(control, place) for control, place in others if control.id not in ALWAYS_THERE]
        quiet = [(replace(c, enabled=is_live), place) for c, place in others if c.id in ALWAYS_THERE]
        return [
            *self._actions.show(seat, actions, glows=True),
            *self._quiet.show(seat, quiet, glows=True),
            *self._end.show(seat, [end], glows=True),
        ]

    def show_hand(self, view: View, seat: Seat | None, mouse: Figure) -> Iterator[Spot]:
        board, hand = view.board, tray_controls.hand_of(view.board, mouse)
        places = best_grid(self._layout.desk, len(hand), _WIDE, 420, gap=2)
        if places and places[0].width() < _READABLE:
            places = best_grid(self._layout.desk, len(hand), SHAPE + 0.1, HAS_TEXT_FROM + 10, gap=2)
        for item, held, place in zip(self._cards.take(len(hand)), hand, places, strict=True):
            item.show_face(tray_controls.face_of(board, mouse, held), tray_controls.is_playable(view, held))
            if item is not self._scene.carried:
                item.cover(place)
            control = tray_controls.card_control(board, held)
            yield self._scene.spot_for(seat, control, place, piece=item, target=self._figure_at)

    def show_large(self, face: CardFace | None) -> None:
        """One card in place of the hand, such as that of a minion that is pointed at."""
        self.large.setVisible(face is not None)
        self._mat.setVisible(self.is_covered or face is not None)
        if face:
            self.large.cover(best_grid(self._layout.desk, 1, 1.55, 700)[0])
            self.large.show_face(face)
