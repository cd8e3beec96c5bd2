"""Round the maze: the card and whose it is, the sand, the score, and the latest signal."""

from PySide6.QtCore import QPointF

from boardgames_gui.core.directions import HEADINGS, ON_SCREEN
from boardgames_gui.core.text import minutes_and_seconds
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PointAt, Say
from boardgames_gui.games.gnomes_at_night.rules.pieces import LORE, ROUNDS, VERDICTS, band_of
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.finale import queen_for
from boardgames_gui.games.gnomes_at_night.scene.layout import Layout, picture
from boardgames_gui.games.gnomes_at_night.words import SIGNALS
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import Frame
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
        self._frame = scene.add(Plate(theme.PANEL, radius=26), z=0)
        self._frame.cover(maze.adjusted(-32, -32, 32, 32))
        self._frame.spare_memory()
        self.pointed = scene.add(Plate(theme.tint(theme.GOLD, 70), theme.GOLD, 200, 8), z=4)
        self.bubble = scene.add(Sprite(picture("mine"), 84), z=34)
        self._face: list[Mark] | None = None
        self._last_heard: object = None

    def show(self, frame: Frame[View]) -> None:
        view, first = frame.view, not self.score.text
        face = self._card_face(frame)
        if face != self._face:
            self._face = face
            self._scene.player(self.card).play(() if first else self.card.flip(face))
            if first:
                self.card.show_face(face)
        self._name.say(LORE[view.card].name if view.card else "")
        total = sum(view.scores) + (len(view.found) if view.phase == "play" else 0)
        self.score.say(f"{len(view.found)} of 12 found" if view.phase == "play" else f"{total} treasures")
        number = min(ROUNDS, len(view.scores) + 1)
        self._round.say("Practice" if view.ways.practice else f"Round {number} of {ROUNDS}")
        for item in (self.sand, self.clock):
            item.setVisible(not view.ways.practice and view.phase != "over")
        self._show_signals(frame)

    def show_sand(self, view: View, now_ms: int, running: bool) -> int:
        left = view.ways.sand_ms if view.sand_ends_ms is None else max(0, view.sand_ends_ms - now_ms)
        self.sand.show_sand(left, view.ways.sand_ms, running, low=left < LOW_SAND_MS)
        self.clock.say(minutes_and_seconds(min(left, view.ways.sand_ms)))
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
            queen = picture("queen-pleased") if view.ways.practice else queen_for(sum(view.scores))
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

    def _show_signals(self, frame: Frame[View]) -> None:
        view, layout = frame.view, self._layout
        pointed = [heard.signal.cell for heard in view.heard if isinstance(heard.signal, PointAt)]
        self.pointed.setVisible(bool(pointed))
        if pointed:
            self.pointed.cover(layout.cell(pointed[-1], view.size, 0.92))

        fresh = [heard for heard in view.heard[-1:] if heard.walks == view.walks]
        self.bubble.setVisible(any(not isinstance(heard.signal, PointAt) for heard in fresh))
        words, colour = self._headline(frame), theme.PARCHMENT
        for heard in fresh:
            signal, cell = heard.signal, layout.cell(heard.cell, view.size)
            kind = signal.saying if isinstance(signal, Say) else "ask" if isinstance(signal, Ask) else "point"
            chair = frame.chairs[heard.seat]
            words, colour = f"{chair.title}: “{SIGNALS[kind]}”", theme.SEAT_TEXT[chair.colour]
            self.bubble.cover(layout.cell(heard.cell, view.size, 0.7))
            if isinstance(signal, Ask):
                words = f"{chair.title}: “Pull me {ON_SCREEN[signal.direction]}!”"
                self.bubble.show_picture(f"common/{signal.direction}")
                self.bubble.setPos(cell.center() + QPointF(*HEADINGS[signal.direction]) * cell.width() * 0.85)
            elif isinstance(signal, Say):
                self.bubble.show_picture(picture(signal.saying))
                self.bubble.setPos(
                    cell.center() + QPointF(0, 0.9 if heard.cell < view.size else -0.9) * cell.width()
                )
            if heard != self._last_heard:
                self._last_heard = heard
                popped = self.pointed if kind == "point" else self.bubble
                self._scene.player(popped).drop()
                popped.setScale(1.6)
                self._scene.player(popped).play([grow(popped, 1)])

        # With teams, the whole board takes the colour of whoever may move on this side.
        ours = [seat for seat in view.header.waiting_on if view.sides[seat] == view.header.side and view.card]
        teams = view.sides.count(view.header.side or 0) > 1
        chair_colour = frame.chairs[ours[0]].colour if ours and teams else None
        self._frame.setVisible(chair_colour is not None)
        self._frame.colour(theme.SEAT_COLOURS[chair_colour or "blue"], theme.OUTLINE)
        if ours and teams and not any(heard.seat == ours[0] for heard in view.heard) and not fresh:
            words, colour = f"{frame.names[ours[0]]}’s card!", theme.SEAT_TEXT[chair_colour or "blue"]
        self.banner.say(words)
        self.banner.tint(theme.OUTLINE, colour)

    def _headline(self, frame: Frame[View]) -> str:
        view = frame.view
        if view.phase == "over":
            return "Well practised!" if view.ways.practice else VERDICTS[band_of(sum(view.scores))][1]
        if view.phase == "ready":
            return "This is the way that you went" if view.legs else "Each side sees only its own maze"
        return f"{frame.names[view.last.seat]} moved last" if view.last else ""
