"""The picture that fills the scene while no round is being played: the loot, or the Queen's party."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from boardgames_gui.core.frame import Frame
from boardgames_gui.games.gnomes_at_night import verdicts
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.scenery import (
    GNOMES_APART,
    HEIGHT,
    WIDTH,
    Prop,
    Scenery,
    party_of,
    scenery_for,
)
from boardgames_gui.stage import art, theme
from boardgames_gui.stage.items import Caption, Glow, Sprite, around
from boardgames_gui.stage.motion import Ease, Script, Tween
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import SpotScene

TABLEAU_Z = 75  # all that a round shows is lower
_ENTRANCE_MS = 2400
_BANDS = 5


class Tableau:
    def __init__(self, scene: SpotScene, clear: QRectF) -> None:
        """The middle of the picture keeps inside `clear`."""
        self._scene = scene
        self._zoom = zoom = min(clear.width() / WIDTH, clear.height() / HEIGHT)
        top = clear.top() + (clear.height() - HEIGHT * zoom) * 0.6
        self._to_scene = QTransform(zoom, 0, 0, zoom, clear.center().x(), top)
        self._seen = self._to_scene.inverted()[0].mapRect(clear)
        self.scenery: Scenery | None = None
        self._hidden: list[QGraphicsItem] = []
        self._cast: list[tuple[Prop, Sprite]] = []
        words = Caption(520 * zoom, round(38 * zoom), theme.OUTLINE, theme.GOLD)
        self._words = scene.add(words, self._at(0, 38), TABLEAU_Z + 2)
        self._marks = Pool(scene, lambda: Sprite("common/star", 1), TABLEAU_Z + 2)

    def show(self, frame: Frame[View] | None) -> None:
        """With None it is put away, and its pictures are let go."""
        scenery = scenery_for(frame.view, self._seen.top(), self._seen.bottom()) if frame else None
        if scenery != self.scenery:
            self._scene.player("tableau").drop()
            self._scene.discard(sprite for _, sprite in self._cast)
            self.scenery, self._cast = scenery, []
            self._scene.invalidate(self._scene.seen, QGraphicsScene.SceneLayer.BackgroundLayer)
            art.let_go()  # a round and a tableau have hardly a picture in common
            if scenery:
                self._set_up(scenery)
        self._words.say(self._scene.props.tr(verdicts.headline(frame.view)) if frame else "")
        self._words.setVisible(frame is not None)
        marks = [*_stars(frame.view), *_teams(frame)] if frame else []
        for mark, sprite in zip(marks, self._marks.take(len(marks)), strict=True):
            sprite.show_picture(mark.picture)
            sprite.cover(around(self._at(mark.x, mark.y), mark.width * self._zoom))
        if scenery:
            self._hide_the_round()

    def show_the_round_again(self) -> None:
        """Before its items are brought up to date, so that each is as it was left."""
        while self._hidden:
            self._hidden.pop().show()

    def paint_behind(self, painter: QPainter) -> None:
        """As the scene's background, of which the view keeps a picture anyway."""
        assert self.scenery
        seen = self._to_scene.inverted()[0].mapRect(self._scene.seen)
        painter.fillRect(self._scene.seen, theme.NIGHT)
        for prop in self.scenery.behind:
            box = art.fitted(prop.picture, around(QPointF(), prop.width, prop.width * 4))
            if seen.intersects(box.translated(prop.x, prop.y)):
                painter.save()
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self._to_scene, combine=True)
                painter.translate(prop.x, prop.y)
                painter.rotate(prop.tilt)
                painter.scale(-1 if prop.flipped else 1, 1)
                art.paint(painter, prop.picture, box)
                painter.restore()

    def enter(self) -> None:
        """The treasures tumble onto the heap, and the gnomes jump for joy."""
        self._scene.flourish("tableau", self._entrance())

    def _hide_the_round(self) -> None:
        """Hidden and not covered, for then Qt lets go of their pictures."""
        lower = (item for item in self._scene.items() if item.zValue() < TABLEAU_Z)
        self._hidden = [item for item in lower if item.isVisible() and not isinstance(item, Glow)]
        for item in self._hidden:
            item.hide()

    def _entrance(self) -> Script:
        self._pose(0)
        yield Tween(_ENTRANCE_MS, self._pose, Ease.Linear)

    def _pose(self, share: float) -> None:
        for index, (prop, sprite) in enumerate(reversed(self._cast)):
            own = min(1, max(0, share * 4 - 2.6 * index / len(self._cast)))  # one after another
            if prop.move == "drops":
                sprite.setVisible(own > 0)
                sprite.setPos(self._at(prop.x, prop.y - 260 * (1 - own**2)))
            elif prop.move == "hops":
                sprite.setPos(self._at(prop.x, prop.y - 44 * abs(math.sin(share * 5 * math.pi))))
            elif prop.move == "pops":
                sprite.setScale(1 - (1 - own) ** 3)

    def _set_up(self, scenery: Scenery) -> None:
        for prop in scenery.cast:
            sprite = Sprite(prop.picture, prop.width * self._zoom)
            sprite.setTransform(QTransform.fromScale(-1 if prop.flipped else 1, 1))
            sprite.setRotation(prop.tilt)
            self._scene.add(sprite, self._at(prop.x, prop.y), TABLEAU_Z + 1)
            self._cast.append((prop, sprite))

    def _at(self, x: float, y: float) -> QPointF:
        return self._to_scene.map(QPointF(x, y))


def _stars(view: View) -> Iterator[Prop]:
    """The Queen's verdict, for those who cannot read it."""
    for band in range(_BANDS if view.phase == "over" and view.variant.has_sand else 0):
        yield Prop("common/star" if band <= party_of(view) else "common/star-empty", (band - 2) * 44, 92, 42)


def _teams(frame: Frame[View]) -> Iterator[Prop]:
    """Each face stands over its gnome, and gets a tick when it is ready. Those of this side are larger."""
    view = frame.view
    for side, way in enumerate((-1, 1) if view.phase == "ready" else ()):
        team = [seat for seat, own in enumerate(view.sides) if own == side]
        width = 104 if side == view.header.side else 66
        for place, seat in enumerate(team):
            x, y = way * GNOMES_APART + (place - (len(team) - 1) / 2) * width, 345 - width / 2
            yield Prop(frame.chairs[seat].picture, x, y, width)
            if seat not in view.header.waiting_on:
                yield Prop("common/tick", x + width * 0.34, y + width * 0.34, 36)
