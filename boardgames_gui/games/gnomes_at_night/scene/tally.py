"""Round the maze: the card and whose it is, the sand, the score, and the latest signal."""

from PySide6.QtCore import QPointF

from boardgames_gui.core.directions import HEADINGS
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.text import minutes_and_seconds
from boardgames_gui.games.gnomes_at_night import prompts
from boardgames_gui.games.gnomes_at_night.lore import LORE
from boardgames_gui.games.gnomes_at_night.pictures import picture, queen_for
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PointAt, Say
from boardgames_gui.games.gnomes_at_night.rules.state import Heard
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.layout import Layout
from boardgames_gui.stage import theme
from boardgames_gui.stage.card import Card, Mark
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.motion import Script, fly, grow, together
from boardgames_gui.stage.sand_timer import SandTimer
from boardgames_gui.stage.spots import CARRIED_Z, SpotScene

LOW_SAND_MS = 20_000


class Tally:
    def __init__(self, scene: SpotScene, layout: Layout) -> None:
        self._scene, self._layout = scene, layout
        maze = layout.maze
        self.card = scene.add(Card(picture("card"), picture("card-back"), 204), layout.card, 20)
        self._name = scene.add(
            Caption(236, 25, theme.OUTLINE, theme.PARCHMENT), layout.card + QPointF(0, 118), 21
        )
        self.sand = scene.add(SandTimer(100), layout.sand, 20)
        self.clock = scene.add(Caption(140, 50), layout.clock, 20)
        self.score = scene.add(Caption(240, 29), layout.score, 20)
        self._round = scene.add(Caption(240, 25, theme.MUTED), layout.score + QPointF(0, 40), 20)
        self.banner = scene.add(Caption(maze.width(), 34), QPointF(maze.center().x(), maze.top() - 46), 40)
        self._rim = scene.add(Plate(theme.PANEL, radius=26), z=0)
        self._rim.cover(maze.adjusted(-32, -32, 32, 32))
        self._rim.spare_memory()
        self.pointed = scene.add(Plate(theme.tint(theme.GOLD, 70), theme.GOLD, 200, 8), z=4)
        self.bubble = scene.add(Sprite(picture("mine"), 84), z=34)
        self._face: list[Mark] | None = None
        self._last_heard: Heard | None = None

    def show(self, frame: Frame[View]) -> None:
        view, tr, first = frame.view, self._scene.props.tr, not self.score.text
        face = self._card_face(frame)
        if face != self._face:
            self._face = face
            self._scene.player(self.card).play(() if first else self.card.flip(face))
            if first:
                self.card.show_face(face)
        self._name.say(tr(LORE[view.card].name) if view.card else "")
        self.score.say(tr(prompts.score(view)))
        self._round.say(tr(prompts.round_name(view)))
        for item in (self.sand, self.clock):
            item.setVisible(not view.variant.practice and view.phase != "over")
        self._show_signals(view)
        self._show_banner(frame)
        self._show_card_holder(frame)

    def show_sand(self, view: View, now_ms: int, running: bool) -> int:
        left = view.variant.sand_ms if view.sand_ends_ms is None else max(0, view.sand_ends_ms - now_ms)
        self.sand.show_sand(left, view.variant.sand_ms, running, low=left < LOW_SAND_MS)
        self.clock.say(minutes_and_seconds(min(left, view.variant.sand_ms)))
        self.clock.tint(theme.WARNING if left < LOW_SAND_MS else theme.PARCHMENT)
        return left

    def collect(self, treasure: str, start: QPointF) -> Script:
        token = self._scene.add(Sprite(picture(treasure), 110), start, CARRIED_Z)
        yield grow(token, 1.8, 200)
        yield together(fly(token, self.score.pos(), 400, arc=90), grow(token, 0.4))
        self._scene.discard([token])

    def _card_face(self, frame: Frame[View]) -> list[Mark] | None:
        view = frame.view
        if view.phase == "over":
            queen = picture("queen-pleased") if view.variant.practice else queen_for(sum(view.scores))
            return [Mark(queen, around(QPointF(), 190))]
        if not view.card:
            return None
        whose = view.header.waiting_on if len(view.sides) > 2 else ()
        badges = [
            Mark(frame.chairs[seat].picture, around(QPointF(84 * i - 42, 62), 72))
            for i, seat in enumerate(whose)
        ]
        return [
            Mark(picture(view.card), around(QPointF(0, -38 if whose else -8), 136 if whose else 164)),
            *badges,
        ]

    def _show_signals(self, view: View) -> None:
        layout, heard = self._layout, view.fresh_signal
        pointed = [each.signal.cell for each in view.heard if isinstance(each.signal, PointAt)]
        self.pointed.setVisible(bool(pointed))
        if pointed:
            self.pointed.cover(layout.cell(pointed[-1], view.size, 0.92))
        self.bubble.setVisible(heard is not None and not isinstance(heard.signal, PointAt))
        if not heard:
            return

        signal, cell = heard.signal, layout.cell(heard.cell, view.size)
        self.bubble.cover(layout.cell(heard.cell, view.size, 0.7))
        if isinstance(signal, Ask):
            self.bubble.show_picture(f"common/{signal.direction}")
            self.bubble.setPos(cell.center() + QPointF(*HEADINGS[signal.direction]) * cell.width() * 0.85)
        elif isinstance(signal, Say):
            self.bubble.show_picture(picture(signal.saying))
            self.bubble.setPos(
                cell.center() + QPointF(0, 0.9 if heard.cell < view.size else -0.9) * cell.width()
            )
        if heard != self._last_heard:
            self._last_heard = heard
            popped = self.pointed if isinstance(signal, PointAt) else self.bubble
            self._scene.player(popped).drop()
            popped.setScale(1.6)
            self._scene.player(popped).play([grow(popped, 1)])

    def _show_banner(self, frame: Frame[View]) -> None:
        text, seat = prompts.banner(frame)
        colour = theme.PARCHMENT if seat is None else theme.SEAT_TEXT[frame.chairs[seat].colour]
        self.banner.say(self._scene.props.tr(text))
        self.banner.tint(theme.OUTLINE, colour)

    def _show_card_holder(self, frame: Frame[View]) -> None:
        """With teams, the whole board takes the colour of whoever may move on this side."""
        holder = prompts.card_holder(frame.view)
        self._rim.setVisible(holder is not None)
        if holder is not None:
            self._rim.colour(theme.SEAT_COLOURS[frame.chairs[holder].colour], theme.OUTLINE)
