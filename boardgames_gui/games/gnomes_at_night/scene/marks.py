"""Signals that belong to a cell, and a little one's fireflies. All lie on the floor, under the gnome."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import PointAt
from boardgames_gui.games.gnomes_at_night.rules.state import Heard
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.face import TREASURE_SHARE
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Item, Plate, Sprite
from boardgames_gui.stage.motion import grow
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

_TURNS: dict[Direction, int] = {"east": 0, "south": 90, "west": 180, "north": 270}
_RING = 0.84  # of a cell: round a treasure, and clear of the walls and the gaps in them


class Marks:
    def __init__(self, scene: SpotScene, layout: GnomeLayout) -> None:
        self._scene, self._layout = scene, layout
        self.step = scene.add(Sprite(picture("step-east"), 1), z=5)  # the partner's request
        self.step_cell: int | None = None
        self.sparks = scene.add(Sprite(picture("sparks"), 1), z=8)  # this side's, on the wall…
        self.magnet = scene.add(Sprite(picture("pull"), 1), z=5)  # …and beyond it
        self.treasure_ring = scene.add(Plate(theme.tint(theme.GOLD, 50), theme.GOLD, 200, 8), z=4)
        self.ring = scene.add(Plate(theme.PANEL, radius=200), z=4)
        self.pointer = scene.add(Sprite("common/seat-blue", 1), z=5)  # the face of whoever made the ring
        self.treasure = scene.add(Sprite(picture("key"), 1), z=7)  # the card's
        self.fireflies = Pool(scene, lambda: Sprite("common/firefly", 1), z=6)
        self.star = scene.add(Sprite("common/star", 1), z=6)  # where a beginner is to go next
        self.finder = scene.add(Sprite("common/seat-blue", 1), z=8)  # on whose face the treasure lies
        self.cells: set[int | None] = set()  # those that have a mark
        self._latest: tuple[Heard | None] | None = None

    def show(self, frame: Frame[View], lit: Sequence[int], star: int | None) -> None:
        view = frame.view
        self.cells.clear()
        self._show_step(view)
        self._show_treasure(frame)
        self._show_pointing(frame)
        self._show_asking(view)
        self._show_the_way(view, lit, star)
        before, self._latest = self._latest, (view.fresh_signal,)
        if before not in (None, self._latest) and self.step.isVisible():
            self.step.setScale(0.3)
            self._scene.flourish("step", [grow(self.step, 1)])

    def _put(self, item: Item, cell: int | None, view: View, share: float) -> None:
        item.setVisible(cell is not None)
        if cell is not None:
            self.cells.add(cell)
            item.cover(self._layout.cell(cell, view.size, share))

    def _show_treasure(self, frame: Frame[View]) -> None:
        """One on the other face is a ghost, with its finder's face. Footprints push it into a corner."""
        view = frame.view
        cell, shown = hearing.treasure(view), hearing.treasure_shown(view)
        is_stepped_on = cell is not None and cell == self.step_cell
        is_ringed = not is_stepped_on and any(hearing.is_at_the_treasure(view, h) for h in view.heard)
        self._put(self.treasure_ring, cell if is_ringed else None, view, _RING)
        self._put(self.treasure, cell, view, 0.44 if is_stepped_on else 0.62 if shown else TREASURE_SHARE)
        self._put(self.finder, cell if shown and is_ringed else None, view, 0.36)
        self.treasure.setOpacity(0.75 if shown and is_ringed else 1)
        corner = self._layout.maze.width() / view.size * 0.3
        if cell is not None and (is_stepped_on or (shown and is_ringed)):
            (self.treasure if is_stepped_on else self.finder).moveBy(corner, -corner)
        if shown:
            self.finder.show_picture(frame.chairs[shown.seat].picture)
        if view.card:
            self.treasure.show_picture(picture(view.card))

    def _show_pointing(self, frame: Frame[View]) -> None:
        view, heard = frame.view, hearing.pointed_at(frame.view)
        if heard and frame.chairs[heard.seat].bot and not hearing.is_on_its_way(view, heard):
            heard = None
        cell = heard.signal.cell if heard and isinstance(heard.signal, PointAt) else None
        cell = None if cell == hearing.treasure(view) else cell  # which has a ring of its own
        self._put(self.ring, cell, view, _RING)
        self._put(self.pointer, cell, view, 0.5)
        if heard:
            self.pointer.show_picture(frame.chairs[heard.seat].picture)
            colour = theme.SEAT_COLOURS[frame.chairs[heard.seat].colour]
            self.ring.colour(theme.tint(colour, 60), colour, 8)

    def _show_step(self, view: View) -> None:
        direction = hearing.open_request(view, ours=False)
        self.step_cell = beside(view.at, direction, view.size) if direction else None
        self._put(self.step, self.step_cell, view, 0.8)
        if direction:
            self.step.show_picture(picture(f"step-{direction}"))

    def _show_asking(self, view: View) -> None:
        direction = hearing.open_request(view, ours=True)
        there = beside(view.at, direction, view.size) if direction else None
        # Release 1.0 can ask for a way that is open, and then the sparks would close it.
        is_a_wall = bool(direction and view.own and direction not in view.face.exits[view.at])
        self._put(self.sparks, view.at if is_a_wall else None, view, 0.9)
        self._put(self.magnet, None if there == hearing.treasure(view) else there, view, 0.62)
        if direction:
            self.sparks.setPos(self._wall(view.at, direction, view))
            for item in (self.sparks, self.magnet):
                item.setRotation(_TURNS[direction])

    def _show_the_way(self, view: View, lit: Sequence[int], star: int | None) -> None:
        self._put_on_the_way(self.star, star, view, 0.66)
        bare = [cell for cell in lit if cell not in self.cells]
        for firefly, cell in zip(self.fireflies.take(len(bare)), bare, strict=True):
            self._put_on_the_way(firefly, cell, view, 0.56)

    def _put_on_the_way(self, item: Item, cell: int | None, view: View, share: float) -> None:
        """It shares a cell with a treasure that lies there."""
        is_shared = cell is not None and hearing.other_treasure(view, cell) is not None
        self._put(item, cell, view, share * 0.8 if is_shared else share)
        if is_shared:
            aside = self._layout.maze.width() / view.size * 0.14
            item.moveBy(aside, aside)

    def _wall(self, cell: int, direction: Direction, view: View) -> QPointF:
        place = self._layout.cell(cell, view.size)
        return place.center() + QPointF(*HEADINGS[direction]) * place.width() / 2
