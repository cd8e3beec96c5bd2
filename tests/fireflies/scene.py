from PySide6.QtCore import QPointF

from boardgames_gui.stage.board import BoardScene, Prompt
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import fly, wiggle
from boardgames_gui.stage.sand_timer import SandTimer
from tests.fireflies.game import KEYS, Carry, Catch


def place_of(cell):
    return QPointF(50 + 100 * cell, 300)


class Hedge(BoardScene):
    backdrop = "common/library"
    own_keys = KEYS
    real_time = True

    def __init__(self, props):
        super().__init__(props, 700, 400)
        self.lantern = self.add(Sprite("common/hint", 90), place_of(3))
        self.fly = self.add(Sprite("common/sparkle", 60), z=1)
        self.sand = self.add(SandTimer(120), QPointF(350, 110))

    def reconcile(self, frame):
        self.player("lantern").play([fly(self.lantern, place_of(frame.view.lantern), 150)])
        self.fly.setVisible(frame.view.fly is not None)
        self.fly.setPos(place_of(frame.view.fly or 0))
        self.keep_time(50)

    def show_time(self, game_ms):
        full = self.frame.view.sand_ms
        self.sand.show_sand(full - game_ms, full, self.frame.running)

    def animate(self, event, frame):
        yield wiggle(self.fly)

    def prompt(self, frame):
        return Prompt(None, "common/sparkle", "Catch your firefly")

    def key_pressed(self, key):
        seat, what = divmod(KEYS.index(key), 3)
        if seat in self.frame.views:
            self.act(Catch() if what == 1 else Carry(what - 1), seat)
