"""Round the maze: the card and whose it is, the sand, the score, and the latest signal."""

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.text import minutes_and_seconds
from boardgames_gui.games.gnomes_at_night import prompts, verdicts
from boardgames_gui.games.gnomes_at_night.lore import LORE
from boardgames_gui.games.gnomes_at_night.pictures import picture, queen_for
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene.banner import BannerLine
from boardgames_gui.games.gnomes_at_night.scene.layout import RIM, GnomeLayout
from boardgames_gui.games.gnomes_at_night.scene.scenery import party_of
from boardgames_gui.games.gnomes_at_night.scene.shelf import Shelf
from boardgames_gui.stage import theme
from boardgames_gui.stage.card import Card, Mark
from boardgames_gui.stage.items import Caption, Plate, around
from boardgames_gui.stage.sand_timer import SandTimer
from boardgames_gui.stage.spots import SpotScene

LOW_SAND_MS = 20_000
_RIM_LINE = 14  # only a line, for the maze is in the background, under every item


class Tally:
    def __init__(self, scene: SpotScene, layout: GnomeLayout, cards: int) -> None:
        self._scene, self._layout = scene, layout
        maze, tally = layout.maze, layout.tally
        card, scale = tally.places["card"], tally.scale

        def caption(place: QRectF, above_foot: float, pixels: int, *colours: str) -> Caption:
            at = QPointF(place.center().x(), place.bottom() - above_foot * scale)
            return scene.add(Caption(place.width(), tally.pixels(pixels), *colours), at, 21)

        self.card = Card(picture("card"), picture("card-back"), card.width() * 0.96)
        scene.add(self.card, card.center() - QPointF(0, 6 * scale), 20)
        self._name = caption(card, 17, 20, theme.OUTLINE, theme.PARCHMENT)
        sand = tally.places.get("sand", card)
        self.sand = scene.add(SandTimer(88 * scale), sand.center() - QPointF(0, 22 * scale), 20)
        self.clock = caption(sand, 24, 36)
        for item in (self.sand, self.clock):
            item.setVisible("sand" in tally.places)
        shelf, across = layout.shelf or (card, 3)
        self.shelf = Shelf(scene, shelf, across, scale, cards)
        self.score = caption(shelf, 46, 22)
        self._round = caption(shelf, 17, 20, theme.MUTED)
        for part in (self.shelf, self.score, self._round):
            part.setVisible(layout.shelf is not None)
        self.banner = scene.add(BannerLine(), QPointF(maze.center().x(), maze.top() - 28), 70)
        self._rim = scene.add(Plate(theme.PANEL, radius=22, line=0), z=0)
        self._rim.cover(maze.adjusted(-RIM, -RIM, RIM, RIM))
        self._rim.spare_memory()
        self._standing: object = None
        self._face: list[Mark] | None = None

    def show(self, frame: Frame[View]) -> None:
        view, first = frame.view, self._standing is None
        # Most steps change none of this.
        standing = view.phase, view.card, view.found, view.scores, view.header, frame.chairs
        if standing != self._standing:
            self._standing = standing
            self._show_card(frame, flips=not first)
            self._show_score(view)
            self._show_card_holder(frame)
        self._show_banner(frame)

    def show_sand(self, view: View, now_ms: int, running: bool) -> int:
        left = view.variant.sand_ms if view.sand_ends_ms is None else max(0, view.sand_ends_ms - now_ms)
        self.sand.show_sand(left, view.variant.sand_ms, running, low=left < LOW_SAND_MS)
        self.clock.say(minutes_and_seconds(min(left, view.variant.sand_ms)))
        self.clock.tint(theme.WARNING if left < LOW_SAND_MS else theme.PARCHMENT)
        return left

    def _show_card(self, frame: Frame[View], flips: bool) -> None:
        card, face = frame.view.card, self._card_face(frame)
        if not flips:
            self.card.show_face(face)
        elif face != self._face:
            self._scene.player("card").play(self.card.flip(face))
        self._face = face
        self._name.say(self._scene.props.tr(LORE[card].name) if card else "")

    def _show_score(self, view: View) -> None:
        if not self._layout.shelf:
            return
        self.shelf.show_found(view.found)
        self.score.say(self._scene.props.tr(prompts.score(view)))
        self._round.say(self._scene.props.tr(verdicts.round_name(view)))

    def _card_face(self, frame: Frame[View]) -> list[Mark] | None:
        view, width = frame.view, self.card.box.width()
        if view.phase == "over":
            queen = queen_for(party_of(view))
            return [Mark(queen, around(QPointF(), width * 0.93))]
        if not view.card:
            return None
        whose = view.header.waiting_on if len(view.sides) > 2 else ()
        badges = [
            Mark(frame.chairs[seat].picture, around(QPointF(0.42 * i - 0.21, 0.3) * width, width * 0.35))
            for i, seat in enumerate(whose)
        ]
        raised, share = (0.19, 0.67) if whose else (0.04, 0.8)
        return [Mark(picture(view.card), around(QPointF(0, -raised * width), share * width)), *badges]

    def _show_banner(self, frame: Frame[View]) -> None:
        text, seat = prompts.banner(frame)
        colour = theme.PARCHMENT if seat is None else theme.SEAT_TEXT[frame.chairs[seat].colour]
        self.banner.say(self._scene.props.tr(text))
        self.banner.tint(theme.OUTLINE, colour)

    def _show_card_holder(self, frame: Frame[View]) -> None:
        """With teams, the board's rim takes the colour of whoever may move on this side."""
        holder = prompts.card_holder(frame.view)
        self._rim.setVisible(holder is not None)
        if holder is not None:
            self._rim.colour("transparent", theme.SEAT_COLOURS[frame.chairs[holder].colour], _RIM_LINE)
