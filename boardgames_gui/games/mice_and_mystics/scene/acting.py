"""Events acted out: steps, dice, blows, and cheese on its way."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.games.mice_and_mystics.content.dice import FACES, Symbol
from boardgames_gui.games.mice_and_mystics.content.terms import Condition
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.names import minion_id
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.figures import Figures, stand_of
from boardgames_gui.games.mice_and_mystics.scene.layout import BOARD
from boardgames_gui.games.mice_and_mystics.scene.panels import WHEEL, Panels
from boardgames_gui.games.mice_and_mystics.scene.room import RoomPicture, centre_of
from boardgames_gui.games.mice_and_mystics.scene.stones import Stones
from boardgames_gui.stage import theme
from boardgames_gui.stage.die import Die
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fade, fly, grow, together, wiggle
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

TEMPO = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.1}
_DIE_FACES = [picture(f"die-{letter}") for letter in "abcdef"]
_ABOVE = QPointF(0, 120)  # where hearts fly to, and from
_SOUNDS: dict[type, str] = {
    events.Wounded: "knock",
    events.Blocked: "clack",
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


class Acting:
    def __init__(
        self, scene: SpotScene, room: RoomPicture, stones: Stones, figures: Figures, panels: Panels
    ) -> None:
        self._scene, self._room, self._stones = scene, room, stones
        self._figures, self._panels = figures, panels
        self.dice = Pool(scene, lambda: Die(_DIE_FACES[0], 74), z=60)
        self._flying = Pool(scene, lambda: Sprite(picture("sword"), 52), z=62)
        self._large = Pool(scene, lambda: Sprite(picture("surge"), 230), z=63)
        self._cry = scene.add(Caption(700, 32, theme.OUTLINE, theme.PARCHMENT), z=64)

    def tidy(self) -> None:
        for pool in (self.dice, self._flying, self._large):
            pool.take(0)
        self._cry.say("")
        self._room.setOpacity(1)

    def set_the_room(self, frame: Frame[View]) -> None:
        board = frame.view.board
        self._room.show_room(board.face, board.ways)
        self._stones.show(board)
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
                at = self._where(minion_id(card.kind)) if card.boss_card is None else BOARD.center()
                yield from self._roll(faces, at, None, at)
            case events.WheelFed(cheese, by):
                at = self._where(by.id) if by else BOARD.center()
                yield from self._fly(picture("cheese"), _row_of(cheese, at), WHEEL)
            case events.Surged():
                yield from self._show_large("surge", Message("A surge!"))
            case events.Encountered(name, shown):
                yield from self._show_large(shown, authored(name))
            case events.Found(_, found) | events.Used(_, found) | events.Learnt(_, found):
                yield from self._show_large(found.id, found.label)
            case events.Joined(_, hero):
                yield from self._show_large(hero, None)
            case events.FigureEvent():
                yield from self._befall(event, frame)

    def _befall(self, event: events.FigureEvent, frame: Frame[View]) -> Script:
        item, at = self._figures.items.get(event.who.id), self._where(event.who.id)
        match event:
            case events.Rolled(_, purpose, faces, against, is_lucky):
                if is_lucky:
                    yield from self._show_luck(at)
                yield from self._roll(
                    faces, at, events.WHAT_COUNTS.get(purpose), self._where(against.id) if against else at
                )
            case events.Appeared() | events.Returned() if figure := frame.view.board.find(event.who.id):
                item = self._figures.put(frame.view.board, figure, frame.chairs)
                scale = item.scale()
                item.setScale(0.1)
                yield grow(item, scale, self._ms(200))
            case events.Attacked(_, victims, ranged) if item:
                lunge = (self._where(victims[0].id) - at) * (0.06 if ranged else 0.4)
                yield fly(item, at + lunge, self._ms(130), ease=Ease.InQuad)
                yield fly(item, at, self._ms(130))
            case events.Wounded(_, wounds) if item:
                yield wiggle(item, self._ms(300))
                yield from self._fly(picture("heart"), _row_of(wounds, at), at - _ABOVE)
            case events.Healed(_, wounds):
                yield from self._fly(picture("heart"), _row_of(wounds, at - _ABOVE), at)
            case events.Defeated() | events.Captured() | events.Fled() if item:
                yield fade(item, 0, self._ms(300))
            case events.CheeseEarned(who, cheese):
                yield from self._fly(picture("cheese"), _row_of(cheese, at), self._panels.purse_of(who.id))
            case events.CheeseStolen(_, thief, cheese):
                yield from self._fly(picture("cheese"), _row_of(cheese, at), self._where(thief.id))
            case events.Afflicted(_, condition):
                yield from self._shout(_AFFLICTIONS[condition], at - QPointF(0, 70), 420)
            case _ if cry := _CRIES.get(type(event)):
                yield from self._shout(cry, at - QPointF(0, 70), 420)

    def _ms(self, usual: int) -> int:
        return max(1, round(usual * TEMPO[self._scene.props.choices.pace]))

    def _where(self, figure_id: str) -> QPointF:
        item = self._figures.items.get(figure_id)
        return item.pos() if item else BOARD.center()

    def _enter(self, frame: Frame[View]) -> Script:
        yield fade(self._room, 0, self._ms(200))
        self.set_the_room(frame)
        for minion in frame.view.board.minions:  # each has its own entrance to make
            self._figures.items[minion.id].setOpacity(0)
        yield fade(self._room, 1, self._ms(250))

    def _walk(self, event: events.Moved, before: Board, after: Board) -> Script:
        if not (item := self._figures.items.get(event.who.id)):
            return
        figure = after.find(event.who.id) if before.face == after.face else None
        for space in event.path:
            to = (
                stand_of(after, figure)[0]
                if figure and figure.space == space
                else centre_of(before.face, space)
            )
            self._scene.sound("step")
            yield fly(item, to, self._ms(210), 26)

    def _roll(self, faces: tuple[int, ...], start: QPointF, counts: Symbol | None, to: QPointF) -> Script:
        """Each symbol that `counts` then flies from its die."""
        if not (dice := self.dice.take(len(faces))):
            return
        half = min(40 * len(dice), BOARD.width() / 2)
        x = min(max(start.x(), BOARD.left() + half), BOARD.right() - half)
        y = start.y() + (-125 if start.y() > BOARD.top() + 190 else 125)
        tumbles = []
        for number, (die, face) in enumerate(zip(dice, faces, strict=True)):
            die.setPos(start)
            rests = QPointF(x + 2 * half * ((number + 0.5) / len(dice) - 0.5), y)
            tumbles.append(die.tumble(_DIE_FACES[number % 3 :], _DIE_FACES[face], rests, self._ms(340)))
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
        large.setPos(BOARD.center())
        large.setScale(0.3)
        yield grow(large, 1, self._ms(220))
        yield from self._shout(caption, BOARD.center() + QPointF(0, 150), 650)
        self._large.take(0)

    def _show_luck(self, at: QPointF) -> Script:
        (horseshoe,) = self._large.take(1)
        horseshoe.show_picture(picture("horseshoe"))
        horseshoe.setPos(at)
        horseshoe.setScale(0.15)
        self._scene.sound("magic")
        yield grow(horseshoe, 0.6, self._ms(260))
        yield wiggle(horseshoe, self._ms(350))
        yield Tween(self._ms(200))
        self._large.take(0)

    def _shout(self, words: Message | None, at: QPointF, ms: int) -> Script:
        self._cry.setPos(at)
        self._cry.say(self._scene.props.tr(words))
        yield Tween(self._ms(ms))
        self._cry.say("")


def _row_of(count: int, start: QPointF) -> list[QPointF]:
    return [start + QPointF(24 * number, 0) for number in range(min(6, count))]
