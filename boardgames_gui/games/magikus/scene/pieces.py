"""The pieces in the wizard's room, and how each event moves them."""

from PySide6.QtCore import QPointF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import authored
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene import layout
from boardgames_gui.games.magikus.scene.finale import Brewing
from boardgames_gui.games.magikus.scene.mat import SLOT, Mat, scroll_face
from boardgames_gui.games.magikus.scene.shelf import Perches, Shelf
from boardgames_gui.games.magikus.scene.spell import Desk, Pile
from boardgames_gui.stage import theme
from boardgames_gui.stage.die import Die
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fly, grow, together, wiggle
from boardgames_gui.stage.spots import SpotScene

_FLYING_Z = 80
_SPARE = 110


class Pieces:
    def __init__(self, scene: SpotScene, view: View) -> None:
        self._scene = scene
        self.house, self.players = view.house, len(view.players)
        self.plan = plan = layout.ShelfPlan(view.house, QPointF(layout.TRAY.x(), 738))
        self.shelf = Shelf(scene, plan)
        self.perches = Perches(scene, plan)
        self.mats = [Mat(scene, layout.mat_place(seat, self.players)) for seat in range(self.players)]
        self.tray = scene.add(Sprite("magikus/tray", 230), layout.TRAY, 2)
        self.die = scene.add(Die("magikus/die-white", 104), z=25)
        self.roll_key = scene.add(
            Caption(110, 22, theme.OUTLINE, theme.PARCHMENT), layout.TRAY + QPointF(86, 46), 26
        )
        bird = max(100, plan.side * 1.08)
        self.owl = scene.add(Sprite("magikus/owl-flying", bird), z=30)  # as wide as its wings will spread
        self.bat = scene.add(Sprite("magikus/bat", min(bird, 128)), z=31)
        self._bat_owner = scene.add(Sprite("common/seat-blue", 40), z=36)
        self.pile, self.desk, self._brewing = Pile(scene), Desk(scene), Brewing(scene)
        self._spare = scene.add(Sprite("magikus/red", _SPARE), z=_FLYING_Z)
        self._banner = scene.add(Caption(280, 24, theme.OUTLINE, theme.PARCHMENT), QPointF(0, 0), 3)
        if not view.house.is_standard:
            self._banner.say(scene.props.tr(authored(view.house.title)))
            self._banner.setPos(plan.foot.center() + QPointF(0, -2))

    def show(self, frame: Frame[View]) -> None:
        view, carried = frame.view, self._scene.carried
        opening = view.phase in ("bricks", "recipes")
        self.shelf.stock(view.shelf, but=carried)
        self.pile.show(view)
        self.perches.light_owl_line(view.owl if any(view.shelf) else None)
        for seat, (mat, player) in enumerate(zip(self.mats, view.players, strict=True)):
            acting = seat in view.header.waiting_on or (view.phase == "won" and seat == view.turn)
            mat.show_chair(frame.chairs[seat], acting)
            mat.bat_wanted.setVisible(view.bat is not None and view.bat.holder != seat)
            mat.show_ingredients(player.ingredients, but=carried)
            mat.scroll.show_face(scroll_face(player))
        for item in (self.tray, self.die, self.owl, self.roll_key):
            item.setVisible(not opening and view.phase != "won")
        self.bat.setVisible(view.bat is not None and not opening)
        self._spare.hide()
        self.owl.show_picture("magikus/owl")
        self.die.show_picture(f"magikus/die-{view.face or 'white'}")
        self.die.setRotation(0)
        owl_place = layout.OWL_HOME if view.owl is None else self.plan.sitter(view.owl)
        bat_place, bat_size = self._bat_place(view)
        for piece, place in ((self.die, layout.DIE), (self.owl, owl_place), (self.bat, bat_place)):
            if piece is not carried:
                piece.setPos(place)
        self.bat.setScale(bat_size)
        self._show_bat_owner(frame)
        self._brewing.show(frame.chairs[view.turn] if view.phase == "won" else None)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        view, sound = frame.view, self._scene.sound
        mat = self.mats[event.seat % self.players]
        match event:
            case moves.OwlPlaced(_, line) if line.perch in self.house.perches:
                sound("move")
                self.perches.light_owl_line(line.perch)
                self.owl.show_picture("magikus/owl-flying")
                yield fly(
                    self.owl, self.plan.sitter(line.perch), 320, arc=self._hop(self.plan.sitter(line.perch))
                )
            case moves.Rolled(seat, face, in_vain):
                for other, each in enumerate(self.mats):
                    each.show_chair(frame.chairs[other], other == seat)
                sound("tap" if in_vain else "roll")
                faces = [f"magikus/die-{side}" for side in self.house.die]
                yield self.die.tumble(faces, f"magikus/die-{face}", layout.DIE, 150 if in_vain else 400)
                yield Tween(90 if in_vain else 300)
            case moves.Took(_, cell, colour) if cell < len(self.shelf.ingredients):
                source = self.shelf.ingredients[cell]
                source.hide()
                sound("gain")
                yield self._carry(
                    f"magikus/{colour}", source.pos(), source.box.width(), mat.slots[colour].center()
                )
            case moves.Stole(_, victim, colour):
                robbed = self.mats[victim % self.players]
                start = robbed.held[colour].pos()
                robbed.lose(colour)
                sound("steal")
                yield self._carry(f"magikus/{colour}", start, SLOT * 1.4, mat.slots[colour].center())
            case moves.Missed() | moves.NothingToSteal():
                sound("miss")
                yield wiggle(self.owl if isinstance(event, moves.Missed) else self.die, 400)
                yield Tween(250)
            case moves.BatTaken() | moves.BatPlaced():
                sound("move")
                self._bat_owner.hide()
                place, size = self._bat_place(view)
                yield together(fly(self.bat, place, 400, arc=70), grow(self.bat, size))
            case moves.BrickPicked(seat, colour):
                sound("tap")
                place = mat.brick_place(max(0, len(view.players[seat % self.players].bricks) - 1))
                yield self._carry(
                    f"magikus/brick-{colour}", self.pile.places[colour].center(), 148, place, 260
                )
            case moves.RecipeMade(seat):
                self.desk.show(None)
                sound("gain")
                yield from mat.scroll.flip(scroll_face(view.players[seat % self.players]))
            case moves.Won(_, recipe):
                winner = view.players[view.turn]
                self._spare.hide()
                mat.show_ingredients(winner.ingredients)
                if mat.scroll.marks is None:
                    yield from mat.scroll.flip(scroll_face(winner))
                mat.scroll.show_face(scroll_face(winner))
                yield Tween(400)
                yield from self._brewing.play(frame.chairs[view.turn], mat, recipe, self._spare)

    def _hop(self, to: QPointF) -> float:
        return min(60, (to - self.owl.pos()).manhattanLength() / 5)

    def _carry(self, picture: str, start: QPointF, size: float, end: QPointF, ms: int = 400) -> Tween:
        self._spare.show_picture(picture)
        self._spare.setPos(start)
        self._spare.setScale(size / _SPARE)
        self._spare.show()
        return together(fly(self._spare, end, ms, arc=90), grow(self._spare, SLOT / _SPARE, ms, Ease.Linear))

    def _bat_place(self, view: View) -> tuple[QPointF, float]:
        if view.bat is None or view.bat.seat is None:
            return layout.BAT_HOME, 1
        if view.bat.perch is None:
            return self.mats[view.bat.seat].bat_place, 100 / self.bat.box.width()
        if view.bat.perch == view.owl:  # they share the perch until the owl moves
            return self.plan.sitter(view.bat.perch) + QPointF(-0.36, 0.12) * self.plan.side, 0.7
        return self.plan.sitter(view.bat.perch), 1

    def _show_bat_owner(self, frame: Frame[View]) -> None:
        """The perch stays open to whoever put the bat there, so the bat wears their badge."""
        bat = frame.view.bat
        self._bat_owner.hide()
        if bat and bat.perch is not None and bat.seat is not None:
            self._bat_owner.show_picture(frame.chairs[bat.seat].picture)
            self._bat_owner.setPos(self.plan.perch(bat.perch).bottomLeft() + QPointF(12, -44))
            self._bat_owner.show()
