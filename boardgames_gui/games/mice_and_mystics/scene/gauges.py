"""How the chapter stands: the track, the wheel and the pages, and the goal."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from boardgames_gui.core.sentences import Message, Translator, authored, counted, lines
from boardgames_gui.games.mice_and_mystics.pictures import picture, picture_in, portrait
from boardgames_gui.games.mice_and_mystics.rules.board import WHEEL_HOLDS, Board
from boardgames_gui.games.mice_and_mystics.scene import ink
from boardgames_gui.games.mice_and_mystics.scene.layout import MiceLayout
from boardgames_gui.games.mice_and_mystics.words import WON, tally_text
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import around, pen
from boardgames_gui.stage.spots import SpotScene


class Gauges:
    def __init__(self, scene: SpotScene, layout: MiceLayout) -> None:
        self._tr, self._layout = scene.props.tr, layout
        self._track, self._time = scene.add(ink.Panel(), z=2), scene.add(ink.Panel(), z=2)
        self._goal = scene.add(ink.Panel(theme.PARCHMENT), z=2)
        for panel, place in (
            (self._track, layout.track),
            (self._time, layout.time),
            (self._goal, layout.goal),
        ):
            panel.cover(place)
        self.wheel = wheel_in(layout.time)

    def show(self, board: Board) -> None:
        self.show_track(board)
        self._time.show_facts(
            (board.wheel, board.page, board.end_page), partial(_paint_time, tr=self._tr, board=board)
        )
        text = self._tr(_goal_of(board))
        self._goal.show_facts(
            (text, board.goal.picture), partial(_paint_goal, text=text, board=board), theme.GOLD
        )

    def show_track(self, board: Board) -> None:
        self._track.show_facts((board.track, board.active), partial(_paint_track, board=board))

    def place_of(self, board: Board, kind: str) -> QRectF:
        """On the track."""
        index = next(index for index, card in enumerate(board.track) if card.kind == kind)
        return _on_the_track(self._layout.track, len(board.track), index)


def _goal_of(board: Board) -> Message:
    if board.won:
        return WON
    is_gathering = (board.goal.do, board.goal.room) == ("gather", board.face.id)
    if is_gathering and board.minions and len(board.mice) < len(board.party):
        return Message("Nobody is left behind! Clear the room, to free your friend.")
    return lines(authored(board.goal.text), tally_text(*board.tally) if board.tally else None)


def _paint_goal(painter: QPainter, place: QRectF, text: str, board: Board) -> None:
    ink.icon(
        painter, picture_in(board, board.goal.picture), QPointF(place.left() + 44, place.center().y()), 58
    )
    ink.words(painter, place.adjusted(78, 3, -12, -3), text, 28, theme.OUTLINE, bold=False)


def _on_the_track(track: QRectF, cards: int, index: int) -> QRectF:
    step = min(track.height() - 6, (track.width() - 16) / max(1, cards))
    return around(
        QPointF(track.left() + 8 + step * (index + 0.5), track.center().y()), step, track.height() - 12
    )


def _paint_track(painter: QPainter, track: QRectF, board: Board) -> None:
    for index, card in enumerate(board.track):
        place = _on_the_track(track, len(board.track), index)
        is_active = bool(board.active and card.is_same(board.active))
        if is_active:
            ink.plate(painter, place, theme.GOLD, 14, None)
        painter.setOpacity(0.4 if card.has_acted and not is_active else 1)
        ink.icon(painter, portrait(board, card.kind), place.center(), min(place.width(), place.height()) - 8)
        if card.boss_card is not None:
            hearts = board.book.minions[card.kind].cards[card.boss_card].life - card.wounds
            for heart in range(min(hearts, 4)):  # as many as fit
                ink.icon(painter, picture("heart"), place.bottomLeft() + QPointF(16 + 18 * heart, -14), 28)
        painter.setOpacity(1)


def wheel_in(time: QRectF) -> QPointF:
    return QPointF(time.left() + time.height() / 2 + 2, time.center().y())


def _paint_time(painter: QPainter, place: QRectF, tr: Translator, board: Board) -> None:
    wheel, height = wheel_in(place), place.height()
    for wedge in range(WHEEL_HOLDS):
        painter.setPen(pen(theme.OUTLINE if wedge < board.wheel else theme.RAISED, 3))
        painter.setBrush(QColor(theme.GOLD if wedge < board.wheel else theme.NIGHT))
        painter.drawPie(around(wheel, height - 18), (90 - 60 * wedge) * 16, -60 * 16)
    ink.icon(painter, picture("cheese"), wheel, 36)
    pages = place.adjusted(height, 6, -10, -4)
    step = min(56, pages.width() / max(1, board.end_page))
    for page in range(1, board.end_page + 1):
        at = QPointF(
            pages.center().x() + step * (page - (board.end_page + 1) / 2), pages.top() + height * 0.32
        )
        painter.setOpacity(0.3 if page < board.page else 1)
        ink.icon(painter, picture("end-page" if page == board.end_page else "page"), at, step + 4)
        painter.setOpacity(1)
        if page == board.page:
            ink.icon(painter, picture("hourglass-marker"), at, 58)
    colour = theme.WARNING if board.is_on_its_last_page else theme.PARCHMENT
    ink.words(painter, pages.adjusted(0, pages.height() - 34, 0, 0), tr(_time_left(board)), 24, colour)


def _time_left(board: Board) -> Message:
    if board.is_on_its_last_page and board.wheel >= WHEEL_HOLDS:
        return Message("Last round!")
    if board.is_on_its_last_page:
        return Message("Last page!") if board.page < board.end_page else Message("Out of time")
    return counted("{count} page left", "{count} pages left", board.end_page - board.page)
