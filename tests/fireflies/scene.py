from PySide6.QtCore import QPointF, QRectF, QSizeF

from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.layout import Layout
from boardgames_gui.stage.motion import fly, wiggle
from boardgames_gui.stage.sand_timer import SandTimer


def place_of(cell):
    return QPointF(50 + 100 * cell, 300)


class Hedge(BoardScene):
    backdrop = "common/library"
    real_time = True

    def arrange(self, room, frame):
        return Layout(QSizeF(700, 400), {"board": QRectF(0, 0, 700, 400)})

    def build(self, frame):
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
