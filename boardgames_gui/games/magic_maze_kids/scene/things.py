"""Beside the forest: the mission card, the sand timer, whether talk is allowed, the cauldron and the frog."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.core.text import minutes_and_seconds
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.pieces import TIME_SPACES, Ingredient, Mission, MissionCard
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.layout import THINGS
from boardgames_gui.games.magic_maze_kids.words import LOW_SAND_MS
from boardgames_gui.stage import theme
from boardgames_gui.stage.card import Card, Mark
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.layout import Regions
from boardgames_gui.stage.motion import Script, fly, grow, together, wiggle
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.sand_timer import SandTimer
from boardgames_gui.stage.spots import CARRIED_Z, SpotScene

_ROW = 90
_FLOATING = (-26, -58), (26, -58), (0, -92), (-50, -96), (50, -96), (0, -132)


def _row_height(index: int, rows: int) -> float:
    return (index - (rows - 1) / 2) * _ROW


def card_face(position: Position) -> list[Mark] | None:
    if position.phase == "ready":
        return None
    marks = []
    if position.board.won_by_flips:
        for index in range(TIME_SPACES - 1):
            place = around(QPointF(0, _row_height(index, TIME_SPACES - 1)), 84)
            marks.append(Mark(picture("marker"), place))
    for index, (mission, done) in enumerate(zip(position.card, position.done, strict=True)):
        y, opacity = (
            _row_height(index, len(position.card)),
            1 if done or mission in position.open_missions else 0.4,
        )
        first, second = mission.heroes[0], mission.heroes[-1]
        middle = Mark(picture(second), around(QPointF(-14, y), 78), opacity)
        if first == second:
            middle = Mark(picture("fetch"), around(QPointF(0, y + 6), 46), opacity)
        marks += [Mark(picture(first), around(QPointF(-72, y), 78), opacity), middle]
        marks.append(Mark(picture(mission.ingredient), around(QPointF(66, y), 76), opacity))
    return marks


def _tick_places(position: Position) -> list[tuple[float, float]]:
    if position.board.won_by_flips and position.phase != "ready":
        return [(0, _row_height(index, TIME_SPACES - 1)) for index in range(position.marker)]
    return [(66, _row_height(index, len(position.card))) for index, done in enumerate(position.done) if done]


def _cards_below(view: View) -> Message | None:
    if not (view.position.board.deck and view.cards_below):
        return None
    if view.position.phase == "ready":
        return counted("{count} card", "{count} cards", view.cards_below)
    return counted("{count} more card", "{count} more cards", view.cards_below)


def _scale_of(name: str, place: QRectF) -> float:
    return place.width() / THINGS[name].width()


class Timer:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        scale = _scale_of("sand", place)
        aside = QPointF(62 * scale, 0)
        self.sand = scene.add(SandTimer(118 * scale), place.center() - aside, 20)
        self.clock = scene.add(Caption(130 * scale, round(48 * scale)), place.center() + aside, 20)

    def show(self, position: Position, now_ms: int, running: bool) -> None:
        left = position.sand_left(now_ms)
        self.sand.show_sand(left, position.challenges.sand_ms, running, low=left < LOW_SAND_MS)
        self.clock.say(minutes_and_seconds(left))
        self.clock.tint(theme.WARNING if left < LOW_SAND_MS else theme.PARCHMENT)


class TalkSign:
    def __init__(self, scene: SpotScene, place: QRectF) -> None:
        scale, self._tr = _scale_of("talk", place), scene.props.tr
        self._face = scene.add(
            Sprite(picture("talk"), 84 * scale), place.center() - QPointF(74 * scale, 0), 20
        )
        self.words = scene.add(
            Caption(150 * scale, round(30 * scale)), place.center() + QPointF(44 * scale, 0), 20
        )
        self._plate = scene.add(Plate(theme.PANEL), z=1)
        self._plate.cover(place)

    def show(self, view: View) -> None:
        may_talk, hush = view.header.may_talk, "hush" if view.header.may_point else "no-pointing"
        self._face.show_picture(picture("talk" if may_talk else hush))
        self.words.say(self._tr("Talk now") if may_talk else self._tr("Hush!"))
        self._plate.colour("#2F7D55" if may_talk else "#8A3446", theme.OUTLINE)


class Things:
    def __init__(self, scene: SpotScene, regions: Regions) -> None:
        self._scene, self._tr = scene, scene.props.tr
        place = regions["card"]
        scale = self.card_scale = _scale_of("card", place)
        card = Card(picture("card"), picture("card-back"), place.width())
        self.card = scene.add(card, place.center() - QPointF(0, 14 * scale), 20)
        self._below = scene.add(
            Caption(240 * scale, round(24 * scale), theme.OUTLINE, theme.PARCHMENT), self.on_card(0, 164), 21
        )
        # They lie on the card as items of their own, so that one more does not redraw all of it.
        self.ticks = Pool(scene, partial(Sprite, "common/tick", 48 * scale), z=21)
        self._drawn_for: object = None
        self._showing: MissionCard | None = None  # None is face down
        self.timer = Timer(scene, regions["sand"]) if "sand" in regions else None
        self.talk = TalkSign(scene, regions["talk"]) if "talk" in regions else None
        scale, middle = _scale_of("pot", regions["pot"]), regions["pot"].center()
        self.cauldron = scene.add(
            Sprite("common/cauldron", 170 * scale), middle + QPointF(-43, 0) * scale, 20
        )
        self._boiling = scene.add(
            Sprite("common/cauldron-boiling", 170 * scale), self.cauldron.pos() - QPointF(0, 25.5 * scale), 20
        )
        self._boiling.hide()
        self.in_the_pot = Pool(scene, partial(Sprite, picture("mushroom"), 54 * scale), z=20.5)
        self._brewed: list[Ingredient] = []
        self._pot_scale, self._cards_below, self._sand_ends_ms = scale, 0, -1
        self.frog = scene.add(Sprite(picture("frog"), 110 * scale), middle + QPointF(73, 28) * scale, 21)

    def on_card(self, east: float, south: float) -> QPointF:
        return self.card.pos() + QPointF(east, south) * self.card_scale

    def show(self, view: View, at_once: bool) -> None:
        position = view.position
        if self.talk:
            self.talk.show(view)
        drawn_for = position.phase, position.card, position.done, position.marker, view.cards_below
        if drawn_for == self._drawn_for:  # as after most moves
            return
        self._drawn_for = drawn_for
        sand_ran_out = position.sand_ends_ms == self._sand_ends_ms + position.challenges.sand_ms
        if view.cards_below > self._cards_below and not sand_ran_out:  # a replay has gone back
            self._show_brewed([])
        self._cards_below, self._sand_ends_ms = view.cards_below, position.sand_ends_ms or -1
        self._show_card(position, at_once)
        places = _tick_places(position)
        for tick, (east, south) in zip(self.ticks.take(len(places)), places, strict=True):
            tick.setPos(self.on_card(east + 22, south + 20))
        self._below.say(self._tr(_cards_below(view)))

    def _show_card(self, position: Position, at_once: bool) -> None:
        grown, face = QTransform.fromScale(self.card_scale, self.card_scale), card_face(position)
        face = face and [mark._replace(place=grown.mapRect(mark.place)) for mark in face]
        before, self._showing = self._showing, None if face is None else position.card
        if before != self._showing and not at_once:
            self._scene.player("card").play(self._turn_over(face))
        else:
            self._scene.player("card").finish()
            self.card.show_face(face)

    def _turn_over(self, face: list[Mark] | None) -> Script:
        """While it turns, one drawing of each side is squeezed. Drawing it afresh takes too long."""
        self.card.setCacheMode(Card.CacheMode.ItemCoordinateCache)
        yield from self.card.flip(face)
        self.card.setCacheMode(Card.CacheMode.DeviceCoordinateCache)

    def collect(self, mission: Mission, start: QPointF) -> Script:
        """Its token flies from the board to the card."""
        card = self._showing or ()
        row = _row_height(card.index(mission), len(card)) if mission in card else 0
        token = self._scene.add(Sprite(picture(mission.ingredient), 110 * self.card_scale), start, CARRIED_Z)
        yield grow(token, 1.4, 150)
        yield together(fly(token, self.on_card(66, row), 400, arc=90), grow(token, 0.7))
        self._scene.discard([token])

    def brew(self, card: MissionCard) -> Script:
        for mission in card:
            token = Sprite(picture(mission.ingredient), 76 * self.card_scale)
            self._scene.add(token, self.card.pos(), CARRIED_Z)
            yield fly(token, self.cauldron.pos() - QPointF(0, self.cauldron.box.height() / 4), 300)
            self._scene.discard([token])
            self._show_brewed([*self._brewed, mission.ingredient][-len(_FLOATING) :])
        yield wiggle(self._boiling)

    def _show_brewed(self, brewed: list[Ingredient]) -> None:
        """The pot boils, and what went in last floats on top."""
        self._brewed = brewed
        self.cauldron.setVisible(not brewed)
        self._boiling.setVisible(bool(brewed))
        for ingredient, token, at in zip(brewed, self.in_the_pot.take(len(brewed)), _FLOATING, strict=False):
            token.show_picture(picture(ingredient))
            token.setPos(self.cauldron.pos() + QPointF(*at) * self._pot_scale)
