"""Each seat's panel: its name, its rounds, its power, and its keys, which are also buttons."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.buttons import most_buttons
from boardgames_gui.games.flick_maze.drawing import GOOD, picture
from boardgames_gui.games.flick_maze.fairy import has_a_fairy
from boardgames_gui.games.flick_maze.looks import disc_of
from boardgames_gui.games.flick_maze.physics.shot import Shot
from boardgames_gui.games.flick_maze.rules.moves import Event
from boardgames_gui.games.flick_maze.rules.state import Player, Variant
from boardgames_gui.games.flick_maze.rules.view import View
from boardgames_gui.games.flick_maze.scene.arrangements import BUTTON, HEADING
from boardgames_gui.games.flick_maze.scene.layout import FlickLayout
from boardgames_gui.games.flick_maze.scene.marks import Meter
from boardgames_gui.games.flick_maze.scene.tray import Tray
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.pad import Pad, PadLook, Tag
from boardgames_gui.stage.spots import ItemT, Spot

_Z = 40  # above a lever that is pulled off the table
_FIGURES = 92  # wide


class SeatPanel:
    """It is measured at its least size, from its own corner. `_placed` gives the place in the scene."""

    def __init__(
        self, scene: BoardScene[View, Event], seat: Seat, layout: FlickLayout, variant: Variant
    ) -> None:
        self._scene, self._seat, self._tr = scene, seat, scene.props.tr
        self.place, self._scale, self._form = layout.panels[seat], layout.panel_scale, layout.form
        self.tray = Tray(scene, self.place, _Z)
        self._plate = self._add(Plate(theme.PANEL), z=_Z)
        self._plate.cover(self.place)
        heading, self._keys = self._divide(most_buttons(variant))
        self._add_heading(heading, 0 if variant.mode == "solo" else variant.rounds)
        self._status = self._caption(self._keys, 26)
        self._waiting = self._sprite(picture("disc-blue"), self._keys.center(), 76)
        scale = self._scale
        key = Tag(QPointF(0, 29) * scale, BUTTON.width() * scale, round(20 * scale))
        self._pad = Pad(scene, PadLook(58 * scale, QPointF(0, -14) * scale, key, z=_Z + 2))
        self.aids: list[str] | None = None  # their pictures
        self._seated: object = None
        self._offered: object = None
        self._spots: list[Spot] = []

    def show_chair(self, chair: Chair, wins: int, lit: bool) -> None:
        if (chair, wins, lit) == self._seated:
            return
        self._seated = chair, wins, lit
        colour = QColor(theme.SEAT_COLOURS[chair.colour])
        self._plate.colour(colour.darker(260) if lit else theme.PANEL, colour.name(), 6 if lit else 3)
        self.badge.show_picture(chair.picture)
        self._waiting.show_picture(disc_of(chair))
        self._name.say(self._tr(chair.label))
        for number, cup in enumerate(self.cups):
            cup.setOpacity(1 if number < wins else 0.22)

    def show_aids(self, player: Player, chair: Chair) -> None:
        """For all to see: the line, exact stepping or the fairy, and a hint that has been taken."""
        shown = {
            picture(f"aid-{player.aid}"): True,
            picture("fairy"): has_a_fairy(chair),
            picture("aid-exact"): player.exact and not has_a_fairy(chair),
            "common/hint": player.was_hinted,
        }
        names = [name for name, is_shown in shown.items() if is_shown and not chair.bot]
        if names != self.aids:
            self.aids = names
            for sprite, name in zip_longest(self._aid_sprites, names):
                sprite.setVisible(name is not None)
                sprite.show_picture(name or sprite.picture)
            self._fit_the_meter()

    def show_power(
        self, drawn: Shot | None, last: Shot | None, advice: Shot | None, aim: float | None
    ) -> None:
        """With no `aim` there are no numbers."""
        marks = tuple((shot.power, colour) for shot, colour in ((last, "#FFFFFF"), (advice, GOOD)) if shot)
        self.meter.show_power(drawn.power if drawn else 0, marks)
        power = drawn or last
        self.figures.say(
            "" if aim is None else f"{round(aim):d}°" + (f" · {power.power * 100:.0f}" if power else "")
        )

    def show_buttons(self, buttons: Sequence[Control], status: Message | None) -> list[Spot]:
        """When there are none, the status takes their place, or else the seat's disc."""
        scene = self._scene
        gamepad = scene.props.gamepads.get(self._seat)
        # A race redraws at every step, and neither the buttons nor their keys change at most of them.
        offered = buttons, status, scene.controller.keyed_seats, scene.props.choices, gamepad
        if offered != self._offered:
            self._status.say("" if buttons else self._tr(status))
            self._waiting.setVisible(not buttons and status is None)
            self.stick.setVisible(gamepad is not None)
            self._fit_the_meter()
            placed = list(zip(buttons, self._places(len(buttons)), strict=True))
            self._offered, self._spots = offered, self._pad.show(self._seat, placed)
            for sprite in self._pad.sprites.values():
                sprite.setParentItem(self.tray)
        return self._spots

    def _fit_the_meter(self) -> None:
        left, right = 36 * self.stick.isVisible(), self._power.height() * len(self.aids or ())
        self.meter.cover(self._placed(self._power.adjusted(left, 0, -right, 0)))
        self.figures.setPos(self.meter.pos())

    def _divide(self, buttons: int) -> tuple[QRectF, QRectF]:
        """Into the heading, and the room for the buttons."""
        inside = QRectF(QPointF(), self.place.size() / self._scale).adjusted(10, 6, -10, -8)
        heading, keys = QRectF(inside), QRectF(inside)
        if self._form == "strip":
            spare = inside.width() - HEADING.width() - buttons * BUTTON.width()
            keys.setLeft(inside.right() - buttons * BUTTON.width() - spare * 0.3)
            heading.setRight(keys.left())
        else:
            keys.setTop(inside.bottom() - BUTTON.height() * (2 if self._form == "tower" else 1))
            heading.setBottom(keys.top())
        return heading, keys

    def _add_heading(self, heading: QRectF, rounds: int) -> None:
        """A wide one has the cups beside the name. The aids stand beside the power."""
        left, top, width = heading.left(), heading.top(), heading.width()
        if width >= 290:
            top += (heading.height() - 78) / 2
            cups = QRectF(heading.right() - min(150, 38 * rounds) - 4, top + 2, min(150, 38 * rounds), 40)
            name = QRectF(left + 50, top, cups.left() - left - 54, 46)
            self._power = QRectF(left, top + 46, width, 34)
        else:
            name = QRectF(left + 40, top, width - 44, 34)
            cups = QRectF(left + 4, top + 33, min(width - 8, 34 * rounds), 34)
            self._power = QRectF(left, top + 66, width, 30)
        self.badge = self._sprite(
            "common/seat-blue", QPointF(left + name.height() / 2, name.center().y()), name.height()
        )
        self._name = self._caption(name, 26)
        step = (cups.width() - cups.height()) / max(1, rounds - 1)
        self.cups = [
            self._sprite(
                picture("rounds"),
                QPointF(cups.left() + cups.height() / 2 + step * n, cups.center().y()),
                cups.height(),
            )
            for n in range(rounds)
        ]
        self.meter = self._scene.add(Meter(), z=_Z + 1)
        figures = Caption(_FIGURES * self._scale, round(17 * self._scale), theme.OUTLINE, theme.PARCHMENT)
        self.figures = self._scene.add(figures, z=_Z + 2)
        side, right = self._power.height(), QPointF(self._power.right(), self._power.center().y())
        self._aid_sprites = [
            self._sprite("common/hint", right - QPointF(side * (n + 0.5), 0), side) for n in range(3)
        ]
        self.stick = self._sprite(picture("stick"), QPointF(left + 20, self._power.center().y() - 1), 36)

    def _places(self, count: int) -> Iterator[QRectF]:
        keys, across = self._keys, 3 if self._form == "tower" else max(1, count)
        step, rows = min(BUTTON.width() + 16, keys.width() / across), -(-count // across)
        for number in range(count):
            row, column = divmod(number, across)
            in_its_row = min(across, count - row * across)
            aside = QPointF(step * (column - (in_its_row - 1) / 2), BUTTON.height() * (row - (rows - 1) / 2))
            yield self._placed(around(keys.center() + aside, step, BUTTON.height()))

    def _placed(self, place: QRectF) -> QRectF:
        return QRectF(self.place.topLeft() + place.topLeft() * self._scale, place.size() * self._scale)

    def _add(self, item: ItemT, at: QPointF | None = None, z: float = 0) -> ItemT:
        self._scene.add(item, at, z).setParentItem(self.tray)
        return item

    def _sprite(self, name: str, at: QPointF, width: float) -> Sprite:
        place = self._placed(around(at, width))
        return self._add(Sprite(name, place.width()), place.center(), _Z + 1)

    def _caption(self, place: QRectF, pixels: int) -> Caption:
        place = self._placed(place)
        return self._add(Caption(place.width(), round(pixels * self._scale)), place.center(), _Z + 1)
