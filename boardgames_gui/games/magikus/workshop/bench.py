"""The scene in which the shelf, die and recipe are changed by dragging."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus.rules.house import HouseRules
from boardgames_gui.games.magikus.rules.names import FACE_NAMES, INGREDIENTS
from boardgames_gui.games.magikus.rules.pieces import DIE_FACES, FACES, MAX_RECIPE, DieFace
from boardgames_gui.games.magikus.scene.plans import ShelfPlan, in_rows
from boardgames_gui.games.magikus.scene.shelf import Shelf
from boardgames_gui.games.magikus.workshop import edits
from boardgames_gui.games.magikus.workshop.edits import Slot
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import Spot, SpotScene

WIDTH, HEIGHT = 1080, 900
_DIE = QRectF(664, 56, 390, 250)
_SCROLL = QPointF(859, 524)
_BOX = QRectF(130, 722, 820, 168)


class Bench(SpotScene):
    changed = Signal(object)  # HouseRules
    objected = Signal(Message)

    backdrop = "magikus/room"

    def __init__(self, props: Props, house: HouseRules) -> None:
        super().__init__(props, WIDTH, HEIGHT)
        self.house = house
        self._shelf: Shelf | None = None
        self._last: Slot | None = None
        self.add(Plate(theme.PANEL, theme.OUTLINE), z=1).cover(_DIE.adjusted(-10, -48, 10, 14))
        self.add(Plate(theme.PANEL, theme.OUTLINE), z=1).cover(around(_SCROLL - QPointF(0, 18), 410, 336))
        self.add(Plate(theme.PANEL, theme.OUTLINE), z=1).cover(_BOX)
        self.add(Sprite("magikus/scroll", 400), _SCROLL + QPointF(0, 6), 2)
        for words, at in (
            (Message("The die"), QPointF(_DIE.center().x(), 34)),
            (Message("The recipe"), _SCROLL - QPointF(0, 156)),
            (
                Message("Drag these up. Drag things away to take them out."),
                QPointF(_BOX.center().x(), _BOX.top() + 26),
            ),
        ):
            self.add(Caption(780, 26, text=props.tr(words)), at, 3)
        self._places = {Slot("die", n): place for n, place in enumerate(in_rows(DIE_FACES, _DIE))}
        writing = in_rows(MAX_RECIPE, around(_SCROLL + QPointF(0, 6), 318, 200))
        self._places |= {Slot("recipe", n): place for n, place in enumerate(writing)}
        self._sprites = {
            slot: self.add(Sprite("magikus/red", place.width() - 8), z=20)
            for slot, place in self._places.items()
        }
        for place in writing:
            self.add(Plate(theme.tint(theme.OUTLINE, 30), radius=16), z=3).cover(place)
        self._stock = {face: self.add(Sprite(_picture(face, on_die=False), 108), z=20) for face in FACES}
        self.show(house)

    def show(self, house: HouseRules) -> None:
        if not self._shelf or (house.rows, house.columns) != (self.house.rows, self.house.columns):
            self.discard(self._shelf.items if self._shelf else ())
            side = min(150, 570 / max(house.rows, house.columns))
            self._shelf = Shelf(self, ShelfPlan.standing(house, QPointF(326, 706), side))
        self.house = house
        self._shelf.stock(house.cells)
        plan = self._shelf.plan
        spots = [
            self._slot_spot(Slot("shelf", cell), plan.cell(cell).adjusted(6, 6, -6, -6), sprite)
            for cell, sprite in enumerate(self._shelf.ingredients)
        ]
        for slot, sprite in self._sprites.items():
            face = edits.content(house, slot)
            sprite.setVisible(face is not None)
            sprite.setPos(self._places[slot].center())
            sprite.show_picture(_picture(face or "red", on_die=slot.part == "die"))
            spots.append(self._slot_spot(slot, self._places[slot].adjusted(3, 3, -3, -3), sprite))
        for index, (face, sprite) in enumerate(self._stock.items()):
            sprite.setPos(_BOX.center() + QPointF(130 * (index - 2.5), 22))
            if face in INGREDIENTS:
                about = Message("Drag {thing} to the shelf, die or recipe.", thing=_name(face))
            else:
                about = Message("Drag {thing} to the die.", thing=_name(face))
            say, drop = partial(self.objected.emit, about), partial(self._drop, face, None)
            spots.append(Spot(face, sprite.place, about, say, glows=False, piece=sprite, drop=drop))
        self.offer(spots, prefer=self._last, quiet=True)

    def put_back(self) -> None:
        self.show(self.house)

    def _slot_spot(self, slot: Slot, place: QRectF, sprite: Sprite) -> Spot:
        face = edits.content(self.house, slot)
        about = _about(slot, _name(face))
        drop = partial(self._drop, face, slot) if face else None
        return Spot(slot, place, about, partial(self._turn_over, slot), piece=sprite, drop=drop)

    def _turn_over(self, slot: Slot) -> None:
        self._last = slot
        self._change(edits.turn_over(self.house, slot))

    def _drop(self, face: DieFace, source: Slot | None, at: QPointF) -> None:
        target = next((s.id for s in self.spots if isinstance(s.id, Slot) and s.place.contains(at)), None)
        changes: dict[Slot, DieFace | None] = {}
        if target and face not in edits.allowed(target):
            self.objected.emit(Message("Only the die can have a {face} face.", face=FACE_NAMES[face]))
        elif target and source and source.part == target.part:
            changes = {source: edits.content(self.house, target), target: face}
        elif target:
            changes = {target: face}
        elif source and source.part == "die":
            self.objected.emit(Message("A die keeps all six faces. Drag another one on top of it."))
        elif source:
            changes = {source: None}
        self._change(edits.put(self.house, changes) if changes else self.house)

    def _change(self, house: HouseRules) -> None:
        changed = house != self.house
        self.show(house)
        if changed:
            self.props.sounds.play("tap")
            self.changed.emit(house)


def _picture(face: DieFace, on_die: bool) -> str:
    return f"magikus/die-{face}" if on_die or face not in INGREDIENTS else f"magikus/{face}"


def _name(face: DieFace | None) -> Message:
    if face in INGREDIENTS:
        return INGREDIENTS[face].a_coloured
    return {
        "white": Message("white (free choice)"),
        "black": Message("black (steal)"),
        None: Message("nothing"),
    }[face]


def _about(slot: Slot, thing: Message) -> Message:
    match slot.part:
        case "shelf":
            return Message("The shelf has {thing} here. Click to change it.", thing=thing)
        case "die":
            return Message("The die has {thing} here. Click to change it.", thing=thing)
        case "recipe":
            return Message("The recipe has {thing} here. Click to change it.", thing=thing)
