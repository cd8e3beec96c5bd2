"""The ten buttons beside the maze: signals during a round, and choices between rounds."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.directions import ON_SCREEN
from boardgames_gui.games.gnomes_at_night.rules.moves import SAYINGS
from boardgames_gui.games.gnomes_at_night.rules.pieces import board_title
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.layout import Layout, picture
from boardgames_gui.games.gnomes_at_night.words import SIGNALS
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Caption, Sprite
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

# Between rounds, the keys of these signals make the choices.
NEXT_BOARD, CHANGE_SEATS, READY, EARLIER, LATER = "mine", "not-mine", "point", "west", "east"
_SHORT = {"mine": "Mine", "not-mine": "Not mine", "you-go": "You go", "i-go": "I’ll go", "stuck": "Stuck"}


class Face(NamedTuple):
    slot: int
    picture: str
    label: str
    about: str


def faces(view: View, waiting: bool) -> dict[str, Face]:
    """By the name of the key that does the same."""
    if view.phase == "play":
        found = {str(s): Face(i, picture(s), _SHORT[s], f"Say “{SIGNALS[s]}”") for i, s in enumerate(SAYINGS)}
        for slot, way in enumerate(("west", "north", "south", "east"), 5):
            words = next(shown for direction, shown in ON_SCREEN.items() if direction == way)
            found[f"ask-{way}"] = Face(slot, f"common/{way}", "Pull me", f"Ask to be pulled {words}.")
        return found | {"point": Face(9, "common/hand", "Point", "Point at the treasure, or click any cell.")}
    found = {}
    if len(view.legs) > 1:
        found[EARLIER] = Face(3, "common/west", "Earlier", "The route to the treasure before.")
        found[LATER] = Face(4, "common/east", "Later", "The route to the next treasure.")
    if view.phase == "ready" and not view.ways.practice:
        board = picture("board" if len(view.picked) == 1 else "dice")
        found[NEXT_BOARD] = Face(
            0,
            board,
            f"{'Board' if len(view.picked) == 1 else 'New'} {view.picked[-1]}",
            f"{board_title(view.picked)}. Click to change.",
        )
    if view.phase == "ready":
        found[CHANGE_SEATS] = Face(1, "common/again", "Seats", "Change who sits on which side.")
    return found | (
        {READY: Face(2, "common/play", "Ready", "Start when everyone is ready.")} if waiting else {}
    )


class Buttons:
    def __init__(self, scene: SpotScene, layout: Layout) -> None:
        self._layout = layout
        art.load([*map(picture, SAYINGS), *(f"common/{way}" for way in ON_SCREEN)])
        self._shown: object = None
        self._places: dict[str, QRectF] = {}
        self._pictures = Pool(scene, lambda: Sprite("common/hand", layout.button(0).width() * 0.84), z=20)
        self._labels = Pool(scene, lambda: Caption(134, 24, theme.PARCHMENT, theme.PANEL), z=21)
        self._keys = Pool(scene, lambda: Caption(104, 23, theme.OUTLINE, theme.GOLD), z=22)

    def show(self, shown: Mapping[str, Face], keys: Mapping[str, str], usable: bool) -> dict[str, QRectF]:
        if (shown, keys, usable) != self._shown:  # every step redraws the scene, and these seldom change
            self._shown, self._places = (shown, keys, usable), self._lay(shown, keys, usable)
        return self._places

    def _lay(self, shown: Mapping[str, Face], keys: Mapping[str, str], usable: bool) -> dict[str, QRectF]:
        places = {what: self._layout.button(face.slot) for what, face in shown.items()}
        pools = (self._pictures.take(len(shown)), self._labels.take(len(shown)), self._keys.take(len(shown)))
        for (what, face), sprite, label, key in zip(shown.items(), *pools, strict=True):
            sprite.show_picture(face.picture)
            sprite.setOpacity(1 if usable else 0.3)
            sprite.setPos(places[what].center() - QPointF(0, 8))
            label.say(face.label)
            label.setPos(places[what].center().x(), places[what].bottom() - 10)
            key.say(keys[what] if usable else "")
            key.setPos(places[what].topRight() + QPointF(-26, 14))
        return places
