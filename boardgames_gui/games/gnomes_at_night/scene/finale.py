"""The Queen hears how the night went. She then makes way for the map of the routes."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.games.gnomes_at_night import prompts
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, queen_for
from boardgames_gui.games.gnomes_at_night.rules.pieces import BACK, FRONT, band_of
from boardgames_gui.games.gnomes_at_night.scene.layout import RIM
from boardgames_gui.stage.finale import Finale
from boardgames_gui.stage.motion import Script, Tween
from boardgames_gui.stage.spots import SpotScene

QUEEN_STAYS_MS = 2500


def before_the_queen(scene: SpotScene, maze: QRectF, total: int, stays_ms: int, enters: bool) -> Script:
    centre, width = maze.center(), maze.width()
    finale = Finale(scene, maze.adjusted(-RIM, -RIM, RIM, RIM), centre - QPointF(0, width * 0.38), 68)
    finale.say(prompts.treasures(total))
    queen = finale.put(queen_for(total), width * 0.52, centre + QPointF(0, width * 0.06))
    for side, across in ((FRONT, -0.33), (BACK, 0.33)):
        finale.put(gnome_of(side), width * 0.27, centre + QPointF(across, 0.3) * width)
    burst = finale.burst(queen.pos(), width * 0.43) if band_of(total) else None
    if enters:
        yield finale.cheer(queen, burst)
    yield Tween(stays_ms)
    finale.discard()
