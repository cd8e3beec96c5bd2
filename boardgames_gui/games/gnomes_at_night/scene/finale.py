"""The Queen hears how the night went. She then makes way for the map of the routes."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.text import counted
from boardgames_gui.games.gnomes_at_night.rules.pieces import band_of
from boardgames_gui.games.gnomes_at_night.scene.layout import picture
from boardgames_gui.stage import theme
from boardgames_gui.stage.finale import Burst, backing
from boardgames_gui.stage.items import Caption, Item, Sprite
from boardgames_gui.stage.motion import Script, Tween, grow, together
from boardgames_gui.stage.spots import SpotScene

_QUEENS = ("queen-sad", "queen-pleased", "queen-pleased", "queen-delighted", "queen-delighted")
_Z = 60


def queen_for(total: int) -> str:
    return picture(_QUEENS[band_of(total)])


def finale(scene: SpotScene, maze: QRectF, total: int) -> Script:
    centre, side = maze.center(), maze.width()
    queen = scene.add(Sprite(queen_for(total), side * 0.52), centre + QPointF(0, side * 0.06), _Z + 2)
    words = Caption(side * 0.9, 68, theme.GOLD, text=counted(total, "treasure"))
    items: list[Item] = [
        backing(scene, maze, _Z),
        queen,
        scene.add(words, centre - QPointF(0, side * 0.38), _Z + 2),
    ]
    for way, gnome in ((-1, "gnome-front"), (1, "gnome-back")):
        place = centre + QPointF(way * 0.33, 0.3) * side
        items.append(scene.add(Sprite(picture(gnome), side * 0.27), place, _Z + 3))
    queen.setScale(0.2)
    entrance = [grow(queen, 1, 400)]
    if band_of(total):
        burst = Burst(scene, queen.pos(), side * 0.43, _Z + 1)
        items += burst.sprites
        entrance.append(Tween(400, burst.spread))
    yield together(*entrance)
    yield Tween(2500)
    scene.discard(items)
