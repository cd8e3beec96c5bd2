"""Events acted out: steps, dice, blows, and cheese on its way."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from boardgames_gui.games.mice_and_mystics.content.dice import FACES
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.scene import panels
from boardgames_gui.games.mice_and_mystics.scene.figures import stand_of
from boardgames_gui.games.mice_and_mystics.scene.layout import BOARD, picture
from boardgames_gui.games.mice_and_mystics.scene.room import centre_of
from boardgames_gui.stage import theme
from boardgames_gui.stage.die import Die
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fade, fly, grow, together, wiggle
from boardgames_gui.stage.pool import Pool

if TYPE_CHECKING:
    from boardgames_gui.games.mice_and_mystics.scene.board import MiceScene

TEMPO = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.1}
_DIE_FACES = [picture(f"die-{letter}") for letter in "abcdef"]
_SOUNDS = {
    "wounded": "knock",
    "poisoned": "knock",
    "blocked": "clack",
    "missed": "miss",
    "defeated": "gain",
    "captured": "steal",
}
_SOUNDS |= {
    "surge": "steal",
    "found": "magic",
    "used": "magic",
    "learns": "magic",
    "won": "win",
    "sprung": "clack",
}
_CRIES = {
    "missed": "Missed!",
    "blocked": "Blocked!",
    "nothing": "Nothing",
    "slips-back": "Splash!",
    "sprung": "Snap!",
}
_SHOWN_LARGE = ("found", "used", "learns", "encounter", "joins", "surge")


class Acting:
    def __init__(self, scene: "MiceScene") -> None:
        self._scene = scene
        self.dice = Pool(scene, lambda: Die(_DIE_FACES[0], 74), z=60)
        self._flying = Pool(scene, lambda: Sprite(picture("sword"), 52), z=62)
        self._large = Pool(scene, lambda: Sprite(picture("surge"), 230), z=63)
        self._cry = scene.add(Caption(700, 32, theme.OUTLINE, theme.PARCHMENT), z=64)

    def tidy(self) -> None:
        for pool in (self.dice, self._flying, self._large):
            pool.take(0)
        self._cry.say("")

    def _ms(self, usual: int) -> int:
        return max(1, round(usual * TEMPO[self._scene.props.choices.pace]))

    def _where(self, name: str) -> QPointF:
        item = self._scene.figures.items.get(name)
        return item.pos() if item else BOARD.center()

    def play(self, event: moves.Event, board: Board, colours: list[str]) -> Script:
        self._scene.clear_the_board()
        if isinstance(event, moves.Rolled):
            yield from self._roll(event)
        elif isinstance(event, moves.Moved) and (item := self._scene.figures.items.get(event.who)):
            figure, face = board.find(event.who), self._scene.board.face
            for space in event.path:
                stays = figure and figure.space == space and face == board.face
                self._scene.sound("step")
                yield fly(
                    item,
                    stand_of(board, figure)[0] if figure and stays else centre_of(face, space),
                    self._ms(210),
                    26,
                )
        elif isinstance(event, moves.Happened):
            if event.news in _SOUNDS:
                self._scene.sound(_SOUNDS[event.news])
            yield from self._news(event, board, colours)

    def _roll(self, event: moves.Rolled) -> Script:
        dice, start = self.dice.take(len(event.faces)), self._where(event.who)
        if not dice:
            return
        half = min(40 * len(dice), BOARD.width() / 2)
        x = min(max(start.x(), BOARD.left() + half), BOARD.right() - half)
        y = start.y() + (-125 if start.y() > BOARD.top() + 190 else 125)
        tumbles = []
        for number, (die, face) in enumerate(zip(dice, event.faces, strict=True)):
            die.setPos(start)
            rests = QPointF(x + 2 * half * ((number + 0.5) / len(dice) - 0.5), y)
            tumbles.append(die.tumble(_DIE_FACES[number % 3 :], _DIE_FACES[face], rests, self._ms(340)))
        self._scene.sound("roll")
        yield together(*tumbles)
        yield Tween(self._ms(180 if event.purpose in ("move", "ambush") else 380))
        symbol = {"defence": "shield", "test": "star"}.get(event.purpose, event.purpose)
        counting = [
            die.pos() for die, face in zip(dice, event.faces, strict=True) if symbol in FACES[face].symbols
        ]
        yield from self._fly(
            "common/star" if symbol == "star" else picture(symbol),
            counting,
            self._where(event.against or event.who),
        )
        self.dice.take(0)

    def _fly(self, name: str, starts: Sequence[QPointF], to: QPointF) -> Script:
        for sprite, start in zip(self._flying.take(len(starts)), starts, strict=True):
            sprite.show_picture(name)
            sprite.setPos(start)
        if starts:
            yield together(*(fly(sprite, to, self._ms(300), 30) for sprite in self._flying.shown))
        self._flying.take(0)

    def _news(self, event: moves.Happened, board: Board, colours: list[str]) -> Script:
        scene, news, at = self._scene, event.news, self._where(event.who)
        item, several = (
            scene.figures.items.get(event.who),
            [at + QPointF(24 * n, 0) for n in range(min(6, event.count))],
        )
        if news == "enters":
            yield fade(scene.room, 0, self._ms(200))
            scene.show_room(board, colours, with_minions=False)
            yield fade(scene.room, 1, self._ms(250))
        elif news in ("appears", "returns") and (figure := board.find(event.who)):
            item = scene.figures.put(board, figure, colours)
            scale = item.scale()
            item.setScale(0.1)
            yield grow(item, scale, self._ms(200))
        elif news == "attacks" and item:
            yield fly(
                item,
                at + (self._where(event.what.split("\n")[0]) - at) * (0.06 if event.count else 0.4),
                self._ms(130),
                ease=Ease.InQuad,
            )
            yield fly(item, at, self._ms(130))
        elif news in ("wounded", "poisoned") and item:
            yield wiggle(item, self._ms(300))
            yield from self._fly(picture("heart"), several, at - QPointF(0, 120))
        elif news in ("defeated", "captured", "flees") and item:
            yield fade(item, 0, self._ms(300))
        elif news in ("cheese", "wheel"):
            yield from self._fly(
                picture("cheese"), several, scene.purse_of(event.who) if news == "cheese" else panels.WHEEL
            )
        elif news == "stolen":
            yield from self._fly(picture("cheese"), several, self._where(event.what))
        elif news == "healed":
            yield from self._fly(picture("heart"), [place - QPointF(0, 120) for place in several], at)
        elif news in _SHOWN_LARGE:
            (large,) = self._large.take(1)
            large.show_picture(picture(event.picture or news))
            large.setPos(BOARD.center())
            large.setScale(0.3)
            yield grow(large, 1, self._ms(220))
            yield from self._shout(
                "A surge!" if news == "surge" else event.what.partition(":")[0],
                BOARD.center() + QPointF(0, 150),
                650,
            )
            self._large.take(0)
        elif news in _CRIES or news == "condition":
            yield from self._shout(_CRIES.get(news, f"{event.what.capitalize()}!"), at - QPointF(0, 70), 420)

    def _shout(self, words: str, at: QPointF, ms: int) -> Script:
        self._cry.setPos(at)
        self._cry.say(words)
        yield Tween(self._ms(ms))
        self._cry.say("")
