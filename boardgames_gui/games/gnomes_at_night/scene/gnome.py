"""This side's gnome: walking, being pulled, and falling off."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from boardgames_gui.core.directions import HEADINGS, Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture
from boardgames_gui.games.gnomes_at_night.rules.maze import mirrored
from boardgames_gui.games.gnomes_at_night.rules.moves import Event, Fell, Walked
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.layout import GnomeLayout
from boardgames_gui.stage.items import Sprite
from boardgames_gui.stage.motion import Ease, Script, Tween, fade, fly, grow, together
from boardgames_gui.stage.spots import SpotScene


class Gnome:
    def __init__(self, scene: SpotScene, layout: GnomeLayout) -> None:
        self._scene, self._layout = scene, layout
        self.body = scene.add(Sprite(picture("gnome-front"), 100), z=30)
        self._zap = scene.add(Sprite(picture("zap"), 130), z=29)
        self._zap.hide()
        self.friend = scene.add(Sprite(picture("gnome-back"), 1), z=28)  # glimpsed through the board
        self.friend.hide()
        self._side: int | None = None
        self._bound_for: tuple[int, int] | None = None

    def show(self, frame: Frame[View], is_guided: bool) -> None:
        view, player = frame.view, self._scene.player("gnome")
        playing = view.phase == "play"
        self.body.setVisible(playing)
        self._side = view.header.side
        bound_for, self._bound_for = self._bound_for, (view.at, view.size) if playing else None
        if bound_for is None or not playing:
            player.drop()
            self._scene.player("friend").finish()
            self.body.cover(self._layout.cell(view.at, view.size, 0.98))
            self._stand(self.body.pos())
        elif any(isinstance(event, Fell) for event in frame.events):
            player.finish()
            player.play(self._fall(self._layout.cell(view.at, view.size).center()))
        elif bound_for != self._bound_for:
            is_shown_how = is_guided and hearing.was_pulled_as_asked(view)
            self._scene.flourish("friend", self._glimpse(view, bound_for[0]) if is_shown_how else ())
            player.play(self._travel(view, self._cells(view, frame.events), 800 if is_shown_how else 260))

    def bump(self, direction: Direction) -> None:
        """Once it has caught up with where it is."""
        player = self._scene.player("gnome")
        player.finish()
        home = self.body.pos()
        player.play(self._bump(home, home + QPointF(*HEADINGS[direction]) * self.body.box.width() * 0.22))

    def _bump(self, home: QPointF, wall: QPointF) -> Script:
        self._scene.sound("step")
        yield fly(self.body, wall, 80, ease=Ease.InQuad)
        yield fly(self.body, home, 200, ease=Ease.OutBack)

    def _cells(self, view: View, events: Sequence[Event]) -> list[int]:
        walked = [cell for event in events if isinstance(event, Walked) for cell in event.cells[1:]]
        cells = [mirrored(cell, view.size) if view.mirrored else cell for cell in walked]
        return cells if cells[-1:] == [view.at] else [view.at]

    def _glimpse(self, view: View, came_from: int) -> Script:
        """The other gnome stands beyond the wall, and backs away with its magnet as it pulls."""
        place = self._layout.cell(view.at, view.size, 0.9)
        way = place.center() - self._layout.cell(came_from, view.size).center()
        if abs(way.y()) > abs(way.x()):  # side by side, or one would hide the other's hat
            inwards = 1 if place.center().x() < self._layout.maze.center().x() else -1
            way = QPointF(inwards * place.width(), way.y() * 0.3)
        end = place.center() + way * 0.8
        self.friend.show_picture(gnome_of(0 if self._side else 1))
        self.friend.cover(place)
        self.friend.setTransform(QTransform.fromScale(-1 if way.x() > 0 else 1, 1))
        self.friend.setOpacity(0.85)
        self.friend.show()
        yield fly(self.friend, end, 500, ease=Ease.OutQuad)
        yield Tween(1800)
        yield fade(self.friend, 0, 400)
        self.friend.hide()

    def _travel(self, view: View, cells: Sequence[int], pull_ms: int) -> Script:
        pulled = view.last is not None and view.header.side not in (None, view.sides[view.last.seat])
        self.body.setRotation(0)
        self.body.show_picture(gnome_of(self._side, "pulled" if pulled else ""))
        self._zap.setVisible(pulled)
        # A magnet drags its gnome a little too far, and it springs back.
        arrival = Ease.OutBack if pulled else Ease.OutQuad
        for cell in cells:
            end = self._layout.cell(cell, view.size).center()
            if abs(end.x() - self.body.x()) > 5:
                self.body.setTransform(QTransform.fromScale(1 if end.x() > self.body.x() else -1, 1))
            self._zap.setPos((self.body.pos() + end) / 2)
            ease = arrival if cell == cells[-1] else Ease.Linear
            ms = max(110, (pull_ms if pulled else 150) // len(cells))
            yield fly(self.body, end, ms, ease=ease)
        if pulled:
            yield Tween(220)
        self._stand(self.body.pos())

    def _fall(self, corner: QPointF) -> Script:
        floor = QPointF(self.body.x() + 50, self._layout.maze.bottom() - 30)
        self.body.show_picture(gnome_of(self._side, "pulled"))
        spin = Tween(400, lambda share: self.body.setRotation(720 * share))
        yield together(fly(self.body, floor, 400, arc=160, ease=Ease.InQuad), spin)
        self.body.show_picture(gnome_of(self._side, "fallen"))
        self._zap.show_picture(picture("puff"))
        self._zap.setPos(floor)
        self._zap.show()
        yield together(grow(self._zap, 2, 400), fade(self._zap, 0))
        yield Tween(300)
        yield fly(self.body, corner, 300, arc=80)
        self._stand(corner)

    def _stand(self, at: QPointF) -> None:
        self.body.show_picture(gnome_of(self._side))
        self.body.setPos(at)
        self.body.setRotation(0)
        self._zap.hide()
        self._zap.show_picture(picture("zap"))
        self._zap.setScale(1)
        self._zap.setOpacity(1)
