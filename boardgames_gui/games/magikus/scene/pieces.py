"""The pieces in the wizard's room, and how each event moves them."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import authored
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.names import die_face
from boardgames_gui.games.magikus.rules.pieces import DieFace
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene.finale import Brewing
from boardgames_gui.games.magikus.scene.layout import MagikusLayout
from boardgames_gui.games.magikus.scene.mat import Hand, Mat
from boardgames_gui.games.magikus.scene.shelf import Perches, Shelf
from boardgames_gui.games.magikus.scene.spell import Desk, Pile
from boardgames_gui.games.magikus.scene.star import LuckyStar
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.die import Die
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fly, grow, together, wiggle
from boardgames_gui.stage.spots import SpotScene

_FLYING_Z = 80
_SPARE = 110


class Pieces:
    def __init__(self, scene: SpotScene, layout: MagikusLayout, view: View) -> None:
        self._scene, self._homes = scene, layout.tray
        self.house, self.players = view.house, len(view.players)
        self.plan = plan = layout.shelf
        self.shelf = Shelf(scene, plan)
        self.perches = Perches(scene, plan)
        self.mats: list[Mat] = []
        self.stars = [LuckyStar(scene, home, layout.tray.die) for home in self._make_places(layout, view)]
        tray = layout.tray.tray
        self.tray = scene.add(Sprite("magikus/tray", tray.width()), tray.center(), 2)
        self.die = scene.add(Die("magikus/die-white", layout.tray.die.width()), z=25)
        self.roll_key = scene.add(
            Caption(90, 22, theme.OUTLINE, theme.PARCHMENT), tray.bottomRight() - QPointF(36, 20), 26
        )
        self.owl = scene.add(Sprite("magikus/owl-flying", plan.side * 0.96), z=30)  # with its wings spread
        self.bat = scene.add(Sprite("magikus/bat", plan.side * 0.86), z=31)
        self._bat_owner = scene.add(Sprite("common/seat-blue", max(34, plan.side * 0.3)), z=36)
        self.pile, self.desk = Pile(scene, layout.tray), Desk(scene, layout.middle)
        self._brewing = Brewing(scene, layout.middle)
        self._spare = scene.add(Sprite("magikus/red", _SPARE), z=_FLYING_Z)
        self.banner = scene.add(Caption(280, 24, theme.OUTLINE, theme.PARCHMENT), QPointF(0, 0), 3)
        if not view.house.is_standard:
            self.banner.say(scene.props.tr(authored(view.house.title)))
            self.banner.setPos(plan.foot.center() + QPointF(0, -2))

    def show(self, frame: Frame[View]) -> None:
        view, carried = frame.view, self._scene.carried
        self.shelf.stock(view.shelf, but=carried)
        self.shelf.light([action.cell for action in view.legal if isinstance(action, moves.Take)])
        self.pile.show(view)
        self.perches.light_owl_line(view.owl if any(view.shelf) else None)
        self._show_places(frame)
        for seat, star in enumerate(self.stars):
            at_work = view.second_go and seat == view.turn and not view.is_over
            star.show(seat in view.house.little, view.house.star_is_awake(view.hands, seat), at_work)
        for item in (self.tray, self.die, self.owl, self.roll_key):
            item.setVisible(not (view.is_opening or view.is_over))
        self.bat.setVisible(view.bat is not None and not view.is_opening)
        self._spare.hide()
        self.owl.show_picture("magikus/owl")
        self.die.show_picture(self._face(view.face))
        self.die.setRotation(0)
        die_at, (bat_at, bat_size) = self._homes.die.center(), self._bat_stand(view)
        owl_at = self._homes.owl.center() if view.owl is None else self.plan.sitter(view.owl)
        for piece, at in ((self.die, die_at), (self.owl, owl_at), (self.bat, bat_at)):
            if piece is not carried:
                piece.setPos(at)
        self.bat.setScale(bat_size)
        self.owl.setScale(self._homes.owl.width() * 1.1 / self.owl.box.width() if view.owl is None else 1)
        self._show_bat_owner(frame)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        self.shelf.light(())
        yield from self._act_out(event, frame)
        if isinstance(event, moves.Took | moves.Missed | moves.Stole) and event.lucky:
            yield from self.stars[event.seat % self.players].give_another_go(self.die)

    def _make_places(self, layout: MagikusLayout, view: View) -> list[QRectF]:
        """The players' own. Returns where each one's lucky star would wait."""
        self.mats = [
            Mat(self._scene, mat, has_bat=view.bat is not None, has_star=seat in view.house.little)
            for seat, mat in enumerate(layout.mats)
        ]
        return [mat.star for mat in layout.mats]

    def _show_places(self, frame: Frame[View]) -> None:
        view = frame.view
        for seat in range(self.players):
            self._show_mat(frame, seat)
        self._brewing.show(frame.chairs[view.turn] if view.phase == "won" else None, frame.chairs)

    def _show_mat(self, frame: Frame[View], seat: Seat) -> None:
        view, mat = frame.view, self.mat_of(seat)
        acting = seat in view.header.waiting_on or (view.phase == "won" and seat == view.turn)
        mat.show_chair(frame.chairs[seat], acting)
        mat.bat_wanted.setVisible(view.bat is not None and view.bat.holder != seat)
        mat.hand.show(view.players[seat].ingredients, but=self._scene.carried)
        mat.show_scroll(view.players[seat])

    def _light_turn(self, frame: Frame[View], seat: Seat) -> None:
        for other, mat in enumerate(self.mats):
            mat.show_chair(frame.chairs[other], other == seat)

    def _face(self, face: DieFace | None) -> str:
        return f"magikus/{die_face(face, self.house.together)}"

    def _act_out(self, event: moves.Event, frame: Frame[View]) -> Script:
        view, sound = frame.view, self._scene.sound
        match event:
            case moves.OwlPlaced(_, line) if line.perch in self.house.perches:
                sound("move")
                self.perches.light_owl_line(line.perch)
                self.owl.show_picture("magikus/owl-flying")
                self.owl.setScale(1)
                to = self.plan.sitter(line.perch)
                yield fly(self.owl, to, 320, arc=self._hop(to))
            case moves.Rolled(seat, face, in_vain):
                self._light_turn(frame, seat)
                sound("tap" if in_vain else "roll")
                faces = [self._face(side) for side in self.house.die]
                rests_at = self._homes.die.center()
                yield self.die.tumble(faces, self._face(face), rests_at, 150 if in_vain else 400)
                yield Tween(90 if in_vain else 300)
            case moves.Refilled():
                yield Tween(300)
                sound("magic")
                yield self.shelf.refill(view.shelf)
                yield Tween(200)
            case moves.Missed() | moves.NothingToSteal():
                sound("miss")
                yield wiggle(self.owl if isinstance(event, moves.Missed) else self.die, 400)
                yield Tween(250)
            case _ if self.mats:
                yield from self._move_to_a_mat(event, frame)

    def _move_to_a_mat(self, event: moves.Event, frame: Frame[View]) -> Script:
        view, sound, mat = frame.view, self._scene.sound, self.mat_of(event.seat)
        slots = mat.hand.slots
        match event:
            case moves.Took(_, cell, colour) if cell < len(self.shelf.ingredients):
                source = self.shelf.ingredients[cell]
                source.hide()
                sound("gain")
                yield self._carry(f"magikus/{colour}", source.pos(), source.box.width(), slots[colour])
                self._land(event.seat, view)
            case moves.Stole(_, victim, colour):
                robbed = self.hand_of(victim)
                start = robbed.held[colour].pos()
                robbed.lose(colour)
                sound("steal")
                yield self._carry(f"magikus/{colour}", start, _SPARE, slots[colour])
                self._land(event.seat, view)
            case moves.BatTaken() | moves.BatPlaced():
                sound("move")
                self._bat_owner.hide()
                to, size = self._bat_stand(view)
                yield together(fly(self.bat, to, 400, arc=70), grow(self.bat, size))
            case moves.BrickPicked(seat, colour):
                sound("tap")
                place = mat.brick_place(max(0, len(view.players[seat % self.players].bricks) - 1))
                brick = self.pile.bricks[colour]
                yield self._carry(brick.picture, brick.pos(), brick.box.width(), place, 260)
            case moves.RecipeMade(seat):
                self.desk.show(None)
                sound("gain")
                yield from mat.scroll.flip(mat.scroll_face(view.players[seat % self.players]))
            case moves.Won(_, recipe):
                winner = view.players[view.turn]
                self._spare.hide()
                mat.hand.show(winner.ingredients)
                if mat.scroll.marks is None:
                    yield from mat.scroll.flip(mat.scroll_face(winner))
                mat.scroll.show_face(mat.scroll_face(winner))
                yield Tween(400)
                yield from self._brewing.play(frame.chairs[view.turn], frame.chairs, mat, recipe, self._spare)

    def mat_of(self, seat: Seat) -> Mat:
        return self.mats[seat % self.players]

    def hand_of(self, seat: Seat) -> Hand:
        return self.mat_of(seat).hand

    def owl_place(self, view: View) -> QRectF:
        return self._homes.owl if view.owl is None else self.plan.perch(view.owl)

    def bat_place(self, view: View) -> QRectF:
        if view.bat is None or view.bat.seat is None:
            return self._homes.bat
        if view.bat.perch is None:
            return self.mat_of(view.bat.seat).plan.bat
        return self.plan.perch(view.bat.perch)

    def _land(self, seat: Seat, view: View) -> None:
        self._spare.hide()
        self.hand_of(seat).show(view.players[seat % self.players].ingredients)

    def _hop(self, to: QPointF) -> float:
        return min(60, (to - self.owl.pos()).manhattanLength() / 5)

    def _carry(self, picture: str, start: QPointF, size: float, end: QRectF, ms: int = 400) -> Tween:
        self._spare.show_picture(picture)
        self._spare.setPos(start)
        self._spare.setScale(size / _SPARE)
        self._spare.show()
        shrinks = grow(self._spare, end.width() / _SPARE, ms, Ease.Linear)
        return together(fly(self._spare, end.center(), ms, arc=90), shrinks)

    def _bat_stand(self, view: View) -> tuple[QPointF, float]:
        """Its centre and its scale."""
        if view.bat is None or view.bat.perch is None:
            place = self.bat_place(view)
            return place.center(), art.fitted(self.bat.picture, place).width() / self.bat.box.width()
        if view.bat.perch == view.owl:  # they share the perch until the owl moves
            return self.plan.sitter(view.bat.perch) + QPointF(-0.3, 0.1) * self.plan.side, 0.7
        return self.plan.sitter(view.bat.perch), 1

    def _show_bat_owner(self, frame: Frame[View]) -> None:
        """The perch stays open to whoever put the bat there, so the bat wears their badge."""
        bat = frame.view.bat
        self._bat_owner.hide()
        if bat and bat.perch is not None and bat.seat is not None:
            self._bat_owner.show_picture(frame.chairs[bat.seat].picture)
            self._bat_owner.setPos(
                self.plan.perch(bat.perch).bottomLeft() + QPointF(0.08, -0.3) * self.plan.side
            )
            self._bat_owner.show()
