"""Left of the board: the mission card, the sand timer, whether talk is allowed, the cauldron and the frog."""

from PySide6.QtCore import QPointF

from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.core.text import minutes_and_seconds
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.pieces import TIME_SPACES, Mission, MissionCard
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.layout import COLUMN
from boardgames_gui.stage import theme
from boardgames_gui.stage.card import Card, Mark
from boardgames_gui.stage.items import Caption, Plate, Sprite, around
from boardgames_gui.stage.motion import Script, fly, grow, together, wiggle
from boardgames_gui.stage.sand_timer import SandTimer
from boardgames_gui.stage.spots import CARRIED_Z, SpotScene

LOW_SAND_MS = 30_000
_ROW = 90


def _row_height(index: int, rows: int) -> float:
    return (index - (rows - 1) / 2) * _ROW


def card_face(position: Position) -> list[Mark] | None:
    if position.phase == "ready":
        return None
    marks = []
    if position.board.won_by_flips:
        for index in range(TIME_SPACES - 1):
            place = around(QPointF(0, _row_height(index, TIME_SPACES - 1)), 84)
            marks += [Mark(picture("marker"), place), *_token(place.center(), index < position.marker)]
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
        marks += [
            Mark(picture(mission.ingredient), around(QPointF(66, y), 76), opacity),
            *_token(QPointF(66, y), done),
        ]
    return marks


def _token(at: QPointF, done: bool) -> list[Mark]:
    return [Mark("common/tick", around(at + QPointF(22, 20), 48))] if done else []


def _cards_below(view: View) -> Message | None:
    if not (view.position.board.deck and view.cards_below):
        return None
    if view.position.phase == "ready":
        return counted("{count} card", "{count} cards", view.cards_below)
    return counted("{count} more card", "{count} more cards", view.cards_below)


class Column:
    def __init__(self, scene: SpotScene, position: Position) -> None:
        self._scene, self._tr = scene, scene.props.tr
        timed = position.board.timed
        self.card = scene.add(Card(picture("card"), picture("card-back"), 252), QPointF(COLUMN, 166), 20)
        self._face: list[Mark] | None = None
        self._showing: MissionCard | None = None
        self._below = scene.add(Caption(240, 24, theme.OUTLINE, theme.PARCHMENT), QPointF(COLUMN, 330), 21)
        self.sand = scene.add(SandTimer(118), QPointF(COLUMN - 62, 452), 20)
        self.clock = scene.add(Caption(130, 48), QPointF(COLUMN + 62, 452), 20)
        self._talk = scene.add(Sprite(picture("talk"), 84), QPointF(COLUMN - 74, 604 if timed else 430), 20)
        self.talk_words = scene.add(Caption(150, 30), self._talk.pos() + QPointF(118, 0), 20)
        self._talk_plate = scene.add(Plate(theme.PANEL), z=1)
        self._talk_plate.cover(around(QPointF(COLUMN, self._talk.y()), 252, 96))
        self.cauldron = scene.add(Sprite("common/cauldron", 170), QPointF(COLUMN - 40, 764), 20)
        self.frog = scene.add(Sprite(picture("frog"), 110), QPointF(COLUMN + 76, 792), 21)
        for item in (self.sand, self.clock):
            item.setVisible(timed)
        for part in (self._talk, self.talk_words, self._talk_plate):
            part.setVisible(position.challenges.talk != "free")

    def show(self, view: View, at_once: bool) -> None:
        position, face = view.position, card_face(view.position)
        turned = (face is None) != (self._face is None) or position.card != self._showing
        if face != self._face:
            self._scene.player(self.card).play(self.card.flip(face) if turned and not at_once else ())
            if at_once or not turned:
                self.card.show_face(face)
        self._face, self._showing = face, position.card
        self._below.say(self._tr(_cards_below(view)))
        self.frog.show_picture(picture("king" if position.phase == "won" and position.board.deck else "frog"))
        may_talk, hush = view.header.may_talk, "hush" if view.header.may_point else "no-pointing"
        self._talk.show_picture(picture("talk" if may_talk else hush))
        self.talk_words.say(self._tr("Talk now") if may_talk else self._tr("Hush!"))
        self._talk_plate.colour("#2F7D55" if may_talk else "#8A3446", theme.OUTLINE)

    def show_sand(self, position: Position, now_ms: int, running: bool) -> None:
        left = position.sand_left(now_ms)
        self.sand.show_sand(left, position.challenges.sand_ms, running, low=left < LOW_SAND_MS)
        self.clock.say(minutes_and_seconds(left))
        self.clock.tint(theme.WARNING if left < LOW_SAND_MS else theme.PARCHMENT)

    def collect(self, mission: Mission, start: QPointF) -> Script:
        """Its token flies from the board to the card."""
        card = self._showing or ()
        row = _row_height(card.index(mission), len(card)) if mission in card else 0
        token = self._scene.add(Sprite(picture(mission.ingredient), 110), start, CARRIED_Z)
        yield grow(token, 1.4, 150)
        yield together(fly(token, self.card.pos() + QPointF(66, row), 400, arc=90), grow(token, 0.7))
        self._scene.discard([token])

    def brew(self, card: MissionCard) -> Script:
        for mission in card:
            token = self._scene.add(Sprite(picture(mission.ingredient), 76), self.card.pos(), CARRIED_Z)
            yield fly(token, self.cauldron.pos() - QPointF(0, 40), 300)
            self._scene.discard([token])
        yield wiggle(self.cauldron)
