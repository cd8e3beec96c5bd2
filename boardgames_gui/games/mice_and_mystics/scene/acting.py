"""Events acted out: steps, dice, blows, and cheese on its way."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.dice import FACES, Symbol
from boardgames_gui.games.mice_and_mystics.content.terms import Condition
from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.names import minion_id
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.dice_tray import DIE_FACES, DiceTray, faces_in_flight
from boardgames_gui.games.mice_and_mystics.scene.fighting import Fighting
from boardgames_gui.games.mice_and_mystics.scene.figures import Figures, pose_of
from boardgames_gui.games.mice_and_mystics.scene.furnishings import Furnishings
from boardgames_gui.games.mice_and_mystics.scene.room import RoomPicture
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.die import Die
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Script, Tween, fade, fly, grow, together, wiggle
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

TEMPO = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.1}
_ABOVE = QPointF(0, 120)  # where hearts fly to, and from
_SOUNDS: dict[type, str] = {
    events.Wounded: "knock",
    events.Built: "clack",
    events.Missed: "miss",
    events.Defeated: "gain",
    events.Captured: "steal",
    events.Surged: "steal",
    events.Found: "magic",
    events.Used: "magic",
    events.Learnt: "magic",
    events.Won: "win",
    events.TrapSprung: "clack",
}
_CRIES: dict[type, Message] = {
    events.Missed: Message("Missed!"),
    events.Blocked: Message("Blocked!"),
    events.FoundNothing: Message("Nothing"),
    events.SlippedBack: Message("Splash!"),
    events.TrapSprung: Message("Snap!"),
}
_AFFLICTIONS: dict[Condition, Message] = {
    "stunned": Message("Stunned!"),
    "webbed": Message("Webbed!"),
    "knocked-down": Message("Knocked down!"),
    "charmed": Message("Charmed!"),
}


_SPARKS: dict[events.Spark, tuple[str, Message]] = {
    "leads": ("action-scurry", Message("Run away!")),
    "calls": ("cricket", Message("Alarm!")),
    "hatches": ("roach", Message("Crack!")),
    "bursts": ("burst", Message("Pop!")),
    "prickles": ("burr", Message("Prickles!")),
    "sweeps": ("knack-nez", Message("Right through!")),
    "soothes": ("knack-tilda", Message("A plaster!")),
    "thorns": ("shield", Message("Clang!")),
    "ponders": ("knack-maginos", Message("Aha!")),
}
_IN_ONE_BOUND = ("pounces", "leaps", "called", "shoved")


class Acting:
    def __init__(
        self,
        scene: SpotScene,
        figures: Figures,
        tray: DiceTray,
        wheel: QPointF,
        purse_of: Callable[[str], QPointF],
    ) -> None:
        """Cheese flies to the `wheel`, or to the `purse_of` a mouse."""
        self._scene, self._figures, self._wheel, self._purse_of = scene, figures, wheel, purse_of
        self._seen, self._bounds, size = figures.seen, figures.seen.room, figures.seen.lettering
        self._room, self.furnishings = scene.add(RoomPicture(self._seen), z=1), Furnishings(scene, self._seen)
        self.fighting = Fighting(scene, tray, figures, self._ms)
        self.dice = Pool(scene, lambda: Die(DIE_FACES[0], 74 * size), z=60)
        self._flying = Pool(scene, lambda: Sprite(picture("sword"), 52 * size), z=62)
        self._large = Pool(scene, lambda: Sprite(picture("surge"), 230), z=63)
        self._cry = scene.add(Caption(700, round(32 * size), theme.OUTLINE, theme.PARCHMENT), z=64)

    def tidy(self) -> None:
        for pool in (self.dice, self._flying, self._large):
            pool.take(0)
        self._cry.say("")
        self._room.setOpacity(1)

    def set_the_room(self, frame: Frame[View]) -> None:
        board = frame.view.board
        # The pixels that are kept are the host's, and a phone must not throw them away.
        if board.face != self._room.face and not self._scene.props.on_a_phone:
            art.let_go()  # of the last room's figures and cards
        self._room.show_room(board.face)
        self.furnishings.show(board)
        self._figures.show(board, frame.chairs)

    def play(self, event: events.Event, before: Board, frame: Frame[View]) -> Script:
        """One of the events that lead from `before` to `frame`."""
        if sound := _SOUNDS.get(type(event)):
            self._scene.sound(sound)
        match event:
            case events.RoomEntered():
                yield from self._enter(frame)
            case events.Moved():
                yield from self._walk(event, before, frame.view.board)
            case events.RolledToRise(card, faces):  # beside a minion that is one of a kind, and has one card
                at = self._where(minion_id(card.kind)) if card.boss_card is None else self._bounds.center()
                yield from self._roll(faces, at, None, at)
            case events.WheelFed(cheese, by):
                at = self._where(by.id) if by else self._bounds.center()
                yield from self._fly(picture("cheese"), _row_of(cheese, at), self._wheel)
            case events.Surged():
                yield from self._show_large("surge", Message("A surge!"))
            case events.Used(who, card) | events.Learnt(who, card) | events.Built(who, card):
                yield from self._flash(picture_in(before, card.id), card.label, self._where(who.id))
            case events.SetOff(who, spark):
                name, cry = _SPARKS[spark]
                yield from self._flash(picture(name), cry, self._where(who.id))
            case events.Attacked():
                yield from self.fighting.begin(event, before)
            case events.Joined(_, hero):
                yield from self._show_large(hero, None)
            case events.FigureEvent():
                yield from self._befall(event, frame)

    def _befall(self, event: events.FigureEvent, frame: Frame[View]) -> Script:
        item, at = self._figures.items.get(event.who.id), self._where(event.who.id)
        match event:
            case events.Rolled(_, purpose, faces, _, is_lucky):
                if is_lucky:
                    yield from self._flash(picture("horseshoe"), None, at)
                if purpose in ("move", "test"):
                    yield from self._roll(faces, at, events.WHAT_COUNTS.get(purpose), at)
                else:
                    yield from self.fighting.roll(event, frame.view.board)
            case events.Appeared() | events.Returned() if figure := frame.view.board.find(event.who.id):
                item = self._figures.put(frame.view.board, figure, frame.chairs)
                scale = item.scale()
                item.setScale(0.1)
                yield grow(item, scale, self._ms(200))
            case events.Wounded(_, wounds) if item:
                yield wiggle(item, self._ms(300))
                yield from self._fly(picture("heart"), _row_of(wounds, at), at - _ABOVE)
            case events.Healed(_, wounds):
                yield from self._fly(picture("heart"), _row_of(wounds, at - _ABOVE), at)
            case events.Defeated() | events.Captured() | events.Fled() if item:
                yield fade(item, 0, self._ms(300))
            case events.CheeseEarned(who, cheese):
                yield from self._fly(picture("cheese"), _row_of(cheese, at), self._purse_of(who.id))
            case events.CheeseStolen(_, thief, cheese):
                yield from self._fly(picture("cheese"), _row_of(cheese, at), self._where(thief.id))
            case events.Afflicted(_, condition):
                yield from self._shout(_AFFLICTIONS[condition], at - QPointF(0, 70), 420)
            case _ if cry := _CRIES.get(type(event)):
                self.fighting.declare(cry)
                yield from self._shout(cry, at - QPointF(0, 70), 420)

    def _ms(self, usual: int) -> int:
        return max(1, round(usual * TEMPO[self._scene.props.choices.pace]))

    def _where(self, figure_id: str) -> QPointF:
        item = self._figures.items.get(figure_id)
        return item.pos() if item else self._bounds.center()

    def _enter(self, frame: Frame[View]) -> Script:
        yield fade(self._room, 0, self._ms(200))
        self.set_the_room(frame)
        self.fighting.show(frame.view.board, None)
        for minion in frame.view.board.minions:  # each has its own entrance to make
            self._figures.items[minion.id].setOpacity(0)
        yield fade(self._room, 1, self._ms(250))

    def _walk(self, event: events.Moved, before: Board, after: Board) -> Script:
        if not (item := self._figures.items.get(event.who.id)):
            return
        figure = after.find(event.who.id) if before.face == after.face else None
        for space in event.path:
            to = self._seen.centre_of(before.face, space) - QPointF(0, item.place.height() * 0.25)
            if figure and figure.space == space:
                to = pose_of(after, figure, self._seen)[0]
            self._scene.sound("step")
            yield (
                fly(item, to, self._ms(400), 160)
                if event.why in _IN_ONE_BOUND
                else fly(item, to, self._ms(190), 26)
            )

    def _roll(self, faces: tuple[int, ...], start: QPointF, counts: Symbol | None, to: QPointF) -> Script:
        """Each symbol that `counts` then flies from its die."""
        if not (dice := self.dice.take(len(faces))):
            return
        half = min(40 * self._seen.lettering * len(dice), self._bounds.width() / 2)
        x = min(max(start.x(), self._bounds.left() + half), self._bounds.right() - half)
        y = start.y() + (-125 if start.y() > self._bounds.top() + 190 else 125)
        tumbles = []
        for number, (die, face) in enumerate(zip(dice, faces, strict=True)):
            die.setPos(start)
            rests = QPointF(x + 2 * half * ((number + 0.5) / len(dice) - 0.5), y)
            passing = faces_in_flight(number, self._scene.props)
            tumbles.append(die.tumble(passing, DIE_FACES[face], rests, self._ms(340)))
        self._scene.sound("roll")
        yield together(*tumbles)
        yield Tween(self._ms(380 if counts else 180))
        if counts:
            starts = [
                die.pos() for die, face in zip(dice, faces, strict=True) if counts in FACES[face].symbols
            ]
            yield from self._fly("common/star" if counts == "star" else picture(counts), starts, to)
        self.dice.take(0)

    def _fly(self, name: str, starts: Sequence[QPointF], to: QPointF) -> Script:
        for sprite, start in zip(self._flying.take(len(starts)), starts, strict=True):
            sprite.show_picture(name)
            sprite.setPos(start)
        if starts:
            yield together(*(fly(sprite, to, self._ms(300), 30) for sprite in self._flying.shown))
        self._flying.take(0)

    def _show_large(self, name: str, caption: Message | None) -> Script:
        (large,) = self._large.take(1)
        large.show_picture(picture(name))
        large.setPos(self._bounds.center())
        large.setScale(0.3)
        yield grow(large, 1, self._ms(220))
        yield from self._shout(caption, self._bounds.center() + QPointF(0, 150), 650)
        self._large.take(0)

    def _flash(self, shown: str, caption: Message | None, at: QPointF) -> Script:
        """A picture over whoever it is about."""
        (flash,) = self._large.take(1)
        flash.show_picture(shown)
        flash.setPos(at.x(), max(70, at.y() - 100))
        flash.setScale(0.15)
        yield grow(flash, 0.55, self._ms(220))
        yield from self._shout(caption, flash.pos() + QPointF(0, 78), 520)
        self._large.take(0)

    def _shout(self, words: Message | None, at: QPointF, ms: int) -> Script:
        margin = 130 * self._seen.lettering
        self._cry.setPos(min(max(at.x(), margin), self._bounds.right() - margin), at.y())
        self._cry.say(self._scene.props.tr(words))
        yield Tween(self._ms(ms))
        self._cry.say("")


def _row_of(count: int, start: QPointF) -> list[QPointF]:
    return [start + QPointF(24 * number, 0) for number in range(min(6, count))]
