"""What is held up over the table: the signal, a stop, how a flick went, and the winner."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.chairs import Chair
from boardgames_gui.games.flick_maze.drawing import picture
from boardgames_gui.games.flick_maze.rules.state import RANKS, State, rank_of
from boardgames_gui.stage import theme
from boardgames_gui.stage.finale import Burst, backing
from boardgames_gui.stage.items import Caption, Item, Plate, Sprite, around
from boardgames_gui.stage.motion import Ease, Script, Tween, fly, grow
from boardgames_gui.stage.spots import SpotScene

GO_MS = 700
_Z = 60


class Sign:
    """A picture and a few words. It follows from the state and the time alone."""

    def __init__(self, scene: SpotScene, room: QRectF, mat: QRectF) -> None:
        self._scene = scene
        at = QPointF(room.center().x(), max(room.top() + 52, mat.top() - 30))
        self._plate = scene.add(Plate(theme.PARCHMENT, theme.OUTLINE, 26), z=_Z)
        self._plate.cover(around(at, 400, 96))
        self._picture = scene.add(Sprite(picture("go"), 80), at - QPointF(146, 0), _Z + 1)
        self.words = scene.add(Caption(290, 50, theme.OUTLINE), at + QPointF(44, 0), _Z + 1)

    def show_time(self, table: State, game_ms: int) -> bool:
        """Returns whether it will change by itself."""
        name, words, left = "", "", (table.until_ms or 0) - game_ms
        if table.phase == "countdown":
            name, words = "stop", f"{max(1, -(-left // 1000))}…"
            if words != self.words.text:
                self._scene.sound("tick")
        elif table.is_halted:
            name, words = "stop", "Stop!"
        elif table.phase == "play" and table.ways.real_time and game_ms < table.go_ms + GO_MS:
            name, words = "go", "Go!"
        elif table.phase == "cheer" and not table.replay:
            name, words = "replay", "A tie!"
        elif table.phase == "cheer" and table.replay:
            again = table.replay.begins_ms <= game_ms < table.replay.ends_ms
            name, words = ("replay", "Once more…") if again else ("rounds", "Goal!")
        for item in (self._plate, self._picture):
            item.setVisible(bool(name))
        self._picture.show_picture(picture(name or "go"))
        self.words.say(words)
        return name in ("go", "stop")


def remark(scene: SpotScene, at: QPointF, words: str, colour: str) -> Script:
    """A word or two beside a disc that has stopped."""
    room = scene.sceneRect().adjusted(130, 80, -130, 0)
    at = QPointF(min(max(at.x(), room.left()), room.right()), max(at.y(), room.top()))
    caption = scene.add(Caption(260, 28, theme.OUTLINE, colour, words), at - QPointF(0, 44), _Z - 1)
    try:
        yield fly(caption, at - QPointF(0, 64), 250, ease=Ease.OutCubic)
        yield Tween(900)
    finally:
        scene.discard([caption])


class Finale:
    def __init__(self, scene: SpotScene, room: QRectF, table: State, chair: Chair) -> None:
        centre, solo = room.center() - QPointF(0, 30), table.winner is None
        plate = backing(scene, around(centre, 760, 520), _Z)
        self._burst = Burst(scene, centre + QPointF(0, 30), 330, _Z + 1)
        prize = picture(f"rank-{rank_of(table.stars)}" if solo else "rounds")
        self.prize = scene.add(Sprite(prize, 270), centre + QPointF(-70, -10), _Z + 2)
        self._disc = scene.add(
            Sprite(picture(f"disc-{chair.colour}"), 160), centre + QPointF(120, 50), _Z + 3
        )
        words = f"{table.stars} stars: {RANKS[rank_of(table.stars)]}!" if solo else f"{chair.title} wins!"
        self.words = scene.add(Caption(700, 54, theme.GOLD, text=words), centre + QPointF(0, 190), _Z + 2)
        self.items: list[Item] = [plate, self.prize, self._disc, self.words, *self._burst.sprites]
        self._burst.spread(1)

    def play(self) -> Script:
        self._burst.spread(0)
        self.prize.setScale(0.2)
        yield grow(self.prize, 1, 350)
        yield Tween(400, self._burst.spread, Ease.OutCubic)
        for _ in range(3):
            yield fly(self._disc, self._disc.pos(), 330, arc=70, ease=Ease.Linear)
