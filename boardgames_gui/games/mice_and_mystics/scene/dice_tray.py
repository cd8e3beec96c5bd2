"""A battle's dice: attack and defence side by side, with the swords that shields have yet to stop."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames_gui.core.controls import Control
from boardgames_gui.games.mice_and_mystics.content.dice import FACES, Symbol
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.layout import best_grid
from boardgames_gui.stage import theme
from boardgames_gui.stage.die import Die
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.layout import grid
from boardgames_gui.stage.motion import Script, fade, fly, grow, together
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import SpotScene

DIE_FACES = [picture(f"die-{letter}") for letter in "abcdef"]
_DIE, _TOKEN, _Z = 92, 62, 42
_HEAD, _FOOT = 78, 84
_FELTS = "#5A2F3E", "#2C4668"


def faces_in_flight(number: int, props: Props) -> list[str]:
    """Those that a die shows as it tumbles. Each is a picture to send, so on a phone it only spins."""
    return [picture("die-blank")] if props.on_a_phone else DIE_FACES[number % 3 :]


class _Side:
    """The attacker's half, or the defender's."""

    def __init__(self, scene: SpotScene, place: QRectF, felt: str, size: float) -> None:
        self._props, self._size, self._die = scene.props, size, _DIE * size
        self._place, self.panel = place, scene.add(ink.Panel(felt), z=_Z)
        self.panel.cover(place)
        self.dice = Pool(scene, lambda: Die(picture("die-blank"), self._die), z=_Z + 2)
        self.counting: list[Die] = []

    def set_out(self, portrait: str, name: str, symbol: Symbol, dice: int) -> None:
        self.panel.show()
        self.panel.show_facts(
            (portrait, name, symbol),
            partial(_paint_head, portrait=portrait, name=name, symbol=symbol, size=self._size),
        )
        self._symbol, self.counting = symbol, []
        places = best_grid(self._place.adjusted(10, _HEAD * self._size, -10, -10), dice, 1, self._die, gap=6)
        for die, place in zip(self.dice.take(dice), places, strict=True):
            die.show_picture(picture("die-blank"))
            die.setPos(place.center())
            die.setScale(place.width() / self._die)
            die.setOpacity(1)

    def tumble(self, faces: tuple[int, ...], ms: int) -> Script:
        if pairs := list(zip(self.dice.shown, faces, strict=True)):
            yield together(
                *(
                    die.tumble(faces_in_flight(n, self._props), DIE_FACES[face], die.pos(), ms)
                    for n, (die, face) in enumerate(pairs)
                )
            )
        self.land(faces)

    def land(self, faces: tuple[int, ...]) -> None:
        """Those that do nothing are dimmed."""
        self.counting = []
        for die, face in zip(self.dice.shown, faces, strict=True):
            die.show_picture(DIE_FACES[face])
            die.setOpacity(1 if {self._symbol, "cheese"}.intersection(FACES[face].symbols) else 0.35)
            if self._symbol in FACES[face].symbols:
                self.counting.append(die)

    def put_away(self) -> None:
        self.panel.hide()
        self.dice.take(0)
        self.counting = []


def _paint_head(
    painter: QPainter, place: QRectF, portrait: str, name: str, symbol: Symbol, size: float
) -> None:
    place = ink.enlarge(painter, place, size)
    ink.icon(painter, portrait, place.topLeft() + QPointF(44, 42), 66)
    ink.icon(painter, picture(symbol), place.topRight() + QPointF(-38, 42), 50)
    ink.words(painter, QRectF(place.left() + 78, place.top() + 8, place.width() - 142, 66), name, 28)


class DiceTray:
    def __init__(self, scene: SpotScene, desk: QRectF, size: float = 1, is_stacked: bool = False) -> None:
        """What is side by side `is_stacked` on a desk that is too narrow for that."""
        self._scene, self._size, self._token = scene, size, _TOKEN * size
        across, down = (1, 2) if is_stacked else (2, 1)
        desk = around(desk.center(), desk.width(), min(desk.height(), 520 * size * down))
        foot = desk.adjusted(0, desk.height() - _FOOT * size * down, 0, 0)
        halves = grid(desk.adjusted(0, 0, 0, -foot.height() - 6), across, down, 6)
        self.attack, self.defence = (
            _Side(scene, place, felt, size) for place, felt in zip(halves, _FELTS, strict=True)
        )
        self._row, self.button = grid(foot, across, down, 6)
        self._ground = scene.add(Plate(theme.NIGHT, theme.RAISED, 16, 2), z=_Z)
        self._ground.cover(foot)
        self._button = scene.add(ink.Panel(theme.GOLD), z=_Z + 1)
        self._button.cover(self.button)
        self.swords = Pool(scene, lambda: Sprite(picture("sword"), self._token), z=61)
        self.shields = Pool(scene, lambda: Sprite(picture("shield"), self._token + 6), z=62)
        self._verdict = scene.add(
            Caption(self.button.width(), round(36 * size), theme.GOLD), self.button.center(), _Z + 1
        )
        self._weapon = "sword"

    @property
    def is_out(self) -> bool:
        return self._ground.isVisible()

    def put_away(self) -> None:
        self.attack.put_away()
        self.defence.put_away()
        self._ground.hide()
        self.clear_the_row()

    def clear_the_row(self) -> None:
        self.offer(None)
        self.swords.take(0)
        self.shields.take(0)
        self._verdict.say("")

    def set_out_attack(self, portrait: str, name: str, ranged: bool, dice: int) -> None:
        self.clear_the_row()
        self._ground.show()
        self._weapon = "bow" if ranged else "sword"
        self.attack.set_out(portrait, name, "bow" if ranged else "sword", dice)

    def offer(self, roll: Control | None) -> None:
        self._button.setVisible(roll is not None)
        if roll:
            text = self._scene.props.tr(roll.label)
            self._button.show_facts(text, partial(_paint_button, text=text, size=self._size), theme.OUTLINE)

    def line_up(self) -> list[QPointF]:
        """A sword for each hit. Returns their places."""
        count = len(self.attack.counting)
        step = min(self._token, (self._row.width() - self._token) / max(1, count - 1))
        places = [self._row.center() + QPointF(step * (n - (count - 1) / 2), 0) for n in range(count)]
        self.shields.take(0)
        for sword, at in zip(self.swords.take(count), places, strict=True):
            sword.show_picture(picture(self._weapon))
            sword.setOpacity(1)
            sword.setPos(at)
        return places

    def gather_swords(self, ms: int) -> Script:
        places = self.line_up()
        for sword, die in zip(self.swords.shown, self.attack.counting, strict=True):
            sword.setPos(die.pos())
        if places:
            yield together(*(fly(sword, at, ms) for sword, at in zip(self.swords.shown, places, strict=True)))

    def stop_swords(self, ms: int) -> Script:
        """Each shield flies on to a sword, and stays over it."""
        pairs = list(zip(self.defence.counting, self.swords.shown, strict=False))
        for shield, (die, _) in zip(self.shields.take(len(pairs)), pairs, strict=True):
            shield.setPos(die.pos())
            shield.setScale(1)
        if pairs:
            stopped = [sword for _, sword in pairs]
            yield together(
                *(
                    fly(shield, sword.pos(), ms, 30)
                    for shield, sword in zip(self.shields.shown, stopped, strict=True)
                )
            )
            self._scene.sound("clack")
            yield together(
                *(fade(sword, 0.25, ms // 2 + 1) for sword in stopped),
                *(grow(s, 0.85, ms) for s in self.shields.shown),
            )

    def strike_home(self, at: QPointF, ms: int) -> Script:
        """The swords that are left."""
        if through := self.swords.shown[len(self.shields.shown) :]:
            yield together(*(fly(sword, at, ms, 40) for sword in through))
            for sword in through:
                sword.setOpacity(0)

    def declare(self, verdict: str) -> None:
        self._verdict.say(verdict)


def _paint_button(painter: QPainter, place: QRectF, text: str, size: float) -> None:
    place = ink.enlarge(painter, place, size)
    ink.icon(painter, picture("roll"), QPointF(place.left() + 56, place.center().y()), 70)
    ink.words(painter, place.adjusted(92, 0, -12, 0), text, 42, theme.OUTLINE)
