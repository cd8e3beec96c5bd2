"""The scene while no round is being played: the tableau and its buttons, or else the routes and theirs."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import Ready
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.interval import (
    CHANGE_SEATS,
    NEXT_BOARD,
    Choice,
    Interval,
    is_chosen,
)
from boardgames_gui.games.gnomes_at_night.rules.moves import Event, PickBoard
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.face import BEST, OTHER_WALLS, TAKEN, RoutePicture
from boardgames_gui.games.gnomes_at_night.scene.layout import Between, GnomeLayout
from boardgames_gui.games.gnomes_at_night.scene.tableau import TABLEAU_Z, Tableau
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Plate, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.pad import Pad, PadLook, Tag
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.ready_button import ReadyButton
from boardgames_gui.stage.spots import GLOW_Z, Spot

_LEGEND = (
    (Message("Line: your route"), TAKEN),
    (Message("Dots: the best"), BEST),
    (Message("Other side’s walls"), OTHER_WALLS),
)
TILE, READY_HEIGHT, _GAP = QSizeF(108, 124), 104, 14
_ONE_ROW = 1500  # the width that has room for Ready between the other buttons
_Z = TABLEAU_Z + 4


def _places(size: QSizeF, is_over: bool) -> Between:
    width, height = TILE.width(), TILE.height()
    middle, row = size.width() / 2, size.height() - height / 2 - _GAP
    if size.width() >= _ONE_ROW:
        ready, boards, seats = QPointF(middle, row), middle - 200 - 2.5 * width, middle + 270
    else:
        ready, boards, seats = (
            QPointF(middle, row - height - _GAP),
            middle - width - 24,
            middle + 2 * width + 10,
        )
    routes = size.width() - width / 2 - _GAP if is_over else seats + width + _GAP
    foot = size.height() if is_over else ready.y() - height / 2 + 30  # they may stand on the rug
    return Between(
        QRectF(0, 0, size.width(), foot),
        ready,
        grid(around(QPointF(boards, row), 5 * width, height), 5, 1),
        around(QPointF(seats, row), width, height),
        around(QPointF(routes, height / 2 + _GAP if is_over else row), width, height),
    )


class Interlude:
    def __init__(self, scene: BoardScene[View, Event], layout: GnomeLayout) -> None:
        self._scene, self._layout = scene, layout
        self._places = places = layout.between or _places(layout.size, layout.is_over)
        self.tableau = Tableau(scene, places.clear)
        self.route = scene.add(RoutePicture(layout), z=3)
        self._ready = ReadyButton(scene, places.ready, _Z, READY_HEIGHT)
        self._grounds = Pool(scene, lambda: Plate(theme.PANEL, radius=18), _Z - 1)
        self._on_the_tableau = Pad(scene, _look(TILE))
        self._by_the_routes = Pad(scene, _look(layout.choices.places["routes"].size()))
        self._ready_key, self._board_key = (
            scene.add(Caption(90, 21, theme.OUTLINE, theme.PARCHMENT), z=_Z + 2) for _ in range(2)
        )
        self._ready_key.setPos(self._ready.place.topRight() + QPointF(-30, 2))
        self._board_key.setPos(places.boards[0].topLeft() + QPointF(14, 2))
        legend, pixels = layout.choices.places["legend"], layout.choices.pixels(20)
        self._legend = [
            scene.add(
                Caption(legend.width(), pixels, theme.OUTLINE, colour, scene.props.tr(words)),
                line.center(),
                21,
            )
            for line, (words, colour) in zip(grid(legend, 1, len(_LEGEND)), _LEGEND, strict=True)
        ]
        self._is_put_away = False

    def show(self, frame: Frame[View], interval: Interval) -> list[Spot]:
        view, seat, scene = frame.view, frame.seat, self._scene
        if view.phase == "play" and self._is_put_away:  # every step of a round comes by here
            return []
        self._is_put_away = view.phase == "play"
        is_pictured = view.phase != "play" and not interval.shows_routes
        scene.set_glow_height(GLOW_Z if view.phase == "play" else _Z + 1)
        self.route.show_legs(view, interval.chosen_leg)
        self.route.setVisible(interval.shows_routes)
        for item in self._legend:
            item.setVisible(interval.shows_routes and view.phase == "over")
        self.tableau.show(frame if is_pictured else None)

        controls = list(interval.controls(frame, seat))
        ready = next((c for c in controls if c.id == Ready() and is_pictured), None)
        self._ready_key.say(scene.key_name(seat, ready.command) if ready else "")
        self._board_key.say(scene.key_name(seat, NEXT_BOARD.command) if NEXT_BOARD in controls else "")
        placed = [(c, self._place_of(c.id, is_pictured)) for c in controls if c not in (ready, NEXT_BOARD)]
        self._lay_grounds(placed, view)
        others = [
            *self._on_the_tableau.show(seat, placed if is_pictured else []),
            *self._by_the_routes.show(seat, [] if is_pictured else placed),
        ]
        # Only Ready glows, so that the hand can show it to a player who waits.
        return self._ready.show_control(seat, ready) + [replace(s, glows=s.id == Ready()) for s in others]

    def _place_of(self, control: Hashable, is_pictured: bool) -> QRectF:
        places = self._places
        if not is_pictured:
            return self._layout.choices.places[
                control.name.lower() if isinstance(control, Choice) else "ready"
            ]
        if isinstance(control, PickBoard):
            return places.boards["ABCD".index(control.board[-1])]
        named: dict[Hashable, QRectF] = {Choice.NEW_MAZE: places.boards[-1], CHANGE_SEATS.id: places.seats}
        return named.get(control, places.routes)

    def _lay_grounds(self, placed: Sequence[tuple[Control, QRectF]], view: View) -> None:
        for (control, place), plate in zip(placed, self._grounds.take(len(placed)), strict=True):
            rise = 12 if is_chosen(control, view) else 0
            plate.cover(place.adjusted(2, -rise, -2, 0))
            plate.colour(*((theme.RAISED, theme.GOLD, 8) if rise else (theme.PANEL, theme.OUTLINE, 3)))


def _look(size: QSizeF) -> PadLook:
    scale = size.width() / TILE.width()
    return PadLook(
        picture_width=84 * scale,
        picture_at=QPointF(0, -13) * scale,
        key=Tag(QPointF(size.width() / 2 - 16, 4 - size.height() / 2), 90, 21, theme.PARCHMENT),
        label=Tag(QPointF(0, 43) * scale, size.width() - 12, round(20 * scale)),
        z=_Z,
    )
