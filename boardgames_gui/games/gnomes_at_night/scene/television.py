"""A round on a screen with no seat: the card, the sand and the loot between the two sides, and no maze."""

import math

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QTransform

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, Say
from boardgames_gui.games.gnomes_at_night.rules.pieces import BACK, FRONT, Treasure
from boardgames_gui.games.gnomes_at_night.rules.state import Heard
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout, Group
from boardgames_gui.games.gnomes_at_night.scene.plans import Plan
from boardgames_gui.games.gnomes_at_night.scene.talk import picture_of, standing
from boardgames_gui.games.gnomes_at_night.scene.tally import Tally
from boardgames_gui.games.gnomes_at_night.words import SIGNALS
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Caption, Sprite, around
from boardgames_gui.stage.layout import shaped_like
from boardgames_gui.stage.motion import Ease, Script, Tween, grow
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

_TALLY, _SCALE = Plan("card sand", "shelf6"), 2.2
_MIDDLE, _SIDE = QSizeF(680, 860), QSizeF(400, 800)


def arrange_television(room: QSizeF, with_sand: bool) -> GnomeLayout:
    """The sides stand to the left and right of the tally, or in an upright room under it."""
    if room.width() > room.height():
        size = shaped_like(room, _MIDDLE.width() + 2 * _SIDE.width(), _MIDDLE.height())
        middle = QPointF(size.width(), size.height()) / 2
        level, apart = middle.y(), (size.width() + _MIDDLE.width()) / 4
    else:
        size = shaped_like(room, 2 * _SIDE.width(), _MIDDLE.height() + _SIDE.height())
        middle = QPointF(size.width(), size.height() - _SIDE.height()) / 2
        level, apart = (size.height() + _MIDDLE.height()) / 2, size.width() / 4
    area = around(middle, _MIDDLE.width(), _MIDDLE.height())
    tally = Group((_TALLY if with_sand else _TALLY.without("sand")).places(area, _SCALE), _SCALE)
    places = {
        name: around(QPointF(middle.x() + way * apart, level), _SIDE.width(), _SIDE.height())
        for name, way in (("front", -1), ("back", 1))
    }
    regions = {"score" if name == "shelf6" else name: place for name, place in tally.places.items()}
    sides = Group(places, 1)
    return GnomeLayout(size, {"board": area, **regions}, area, tally, sides, sides, is_a_television=True)


class Side:
    """A gnome, with its players under it and what they have just signalled above."""

    def __init__(self, scene: SpotScene, place: QRectF, side: int) -> None:
        self._scene, self._side, self._middle = scene, side, place.center()
        self.gnome = scene.add(Sprite(gnome_of(side), 320), self._at(0, 30), 20)
        self.gnome.setTransform(QTransform.fromScale(-1 if side == BACK else 1, 1))
        self._bubble = scene.add(Sprite(picture("speech"), 220), self._at(0, -290), 20)
        self._bubble.setRotation(-90)  # so that its tail points down at the gnome
        self.saying = scene.add(Sprite(picture("stuck"), 140), self._at(0, -300), 21)
        self.words = scene.add(Caption(390, 34, theme.OUTLINE, theme.PARCHMENT), self._at(0, -160), 22)
        self.faces = Pool(scene, lambda: Sprite("common/seat-blue", 140), 20)
        self._names = Pool(scene, lambda: Caption(195, 34), 21)
        self._latest: tuple[Heard | None] | None = None

    def show(self, frame: Frame[View]) -> None:
        view, tr = frame.view, self._scene.props.tr
        team = [seat for seat, side in enumerate(view.sides) if side == self._side]
        for index, (seat, face, name) in enumerate(
            zip(team, self.faces.take(len(team)), self._names.take(len(team)), strict=True)
        ):
            across, has_the_card = (index - (len(team) - 1) / 2) * 200, seat in view.header.waiting_on
            face.show_picture(frame.chairs[seat].picture)
            face.setPos(self._at(across, 270))
            face.setScale(1 if has_the_card else 0.65)
            face.setOpacity(1 if has_the_card else 0.6)
            name.say(tr(frame.names[seat]))
            name.tint(theme.SEAT_TEXT[frame.chairs[seat].colour])
            name.setPos(self._at(across, 366))
        self._show_signal(frame, next((standing(view, s) for s in team if s in view.header.waiting_on), None))

    def _show_signal(self, frame: Frame[View], heard: Heard | None) -> None:
        """It never says which way, for one side's left may be the other's right."""
        before, self._latest = self._latest, (heard,)
        for item in (self._bubble, self.saying, self.words):
            item.setVisible(heard is not None)
        if not heard:
            return
        if isinstance(heard.signal, Ask):
            shown, words = picture("magnet"), Message("Pull me!")
        else:
            shown = picture_of(heard, frame)
            words = SIGNALS[heard.signal.saying if isinstance(heard.signal, Say) else "point"]
        self.saying.show_picture(shown)
        self.words.say(self._scene.props.tr(words))
        if before not in (None, self._latest):
            self.saying.setScale(0.4)
            self._scene.flourish(("saying", self._side), [grow(self.saying, 1)])

    def cheer(self) -> Script:
        def hop(share: float) -> None:
            self.gnome.setPos(self._at(0, 30 - 40 * abs(math.sin(share * 2 * math.pi))))

        self.gnome.show_picture(gnome_of(self._side, "cheering"))
        yield Tween(800, hop, Ease.Linear)
        self.gnome.show_picture(gnome_of(self._side))

    def _at(self, across: float, down: float) -> QPointF:
        return self._middle + QPointF(across, down)


class Television:
    def __init__(self, scene: SpotScene, layout: GnomeLayout, tally: Tally) -> None:
        self._scene, self._tally = scene, tally
        places = layout.signals.places
        self.sides = Side(scene, places["front"], FRONT), Side(scene, places["back"], BACK)
        tally.banner.hide()

    def show(self, frame: Frame[View]) -> None:
        self._tally.show(frame)
        for side in self.sides:
            side.show(frame)

    def cheer(self, treasure: Treasure) -> Script:
        """It flies from the card to the shelf."""
        for side in self.sides:
            self._scene.flourish(side.gnome, side.cheer())
        return self._tally.shelf.collect(treasure, self._tally.card.pos())

    def paint_behind(self, painter: QPainter) -> None:
        art.paint(painter, self._scene.backdrop, self._scene.seen, cover=True)
