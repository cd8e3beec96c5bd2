"""What each lesson stands beside, and what it must not cover."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF

from boardgames_gui.games.mice_and_mystics.keys import Command
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Lesson
from boardgames_gui.games.mice_and_mystics.rules.moves import Explore
from boardgames_gui.games.mice_and_mystics.scene import crowds, floor
from boardgames_gui.games.mice_and_mystics.scene.gauges import wheel_in
from boardgames_gui.games.mice_and_mystics.scene.layout import MiceLayout
from boardgames_gui.games.mice_and_mystics.scene.viewpoint import HEADROOM
from boardgames_gui.stage.items import around


class Landmarks(NamedTuple):
    """Where things are on the screen just now."""

    layout: MiceLayout
    figures: Mapping[str, QRectF]
    panels: Mapping[str, QRectF]  # of the mice
    spots: Mapping[Hashable, QRectF]
    playable_card: QRectF | None
    dice: QRectF | None


def subject_of(lesson: Lesson, board: Board, seen: Landmarks) -> QRectF:
    panel = seen.panels.get(lesson.figure or "")
    beside_the_room = {
        "defence": seen.dice,
        "cheese": panel,
        "wheel": around(wheel_in(seen.layout.time), seen.layout.time.height() - 18),
        "poison": panel,
        "condition": panel,
        "ability": seen.playable_card or seen.layout.desk,
        "gear": seen.layout.desk,
        "explore": seen.spots.get(Explore(board.heading)),
        "search": seen.spots.get(Command.SEARCH),
        "level-up": seen.spots.get(Command.LEARN),
    }
    if place := beside_the_room.get(lesson.topic) or seen.figures.get(lesson.figure or ""):
        return place
    if not lesson.space or lesson.space not in board.terrain.spaces:
        return seen.layout.time
    if lesson.topic in ("thing", "nook", "trap") and crowds.lying_on(board, lesson.space):
        return crowds.stands_on(board, lesson.space)[-1].touch.translated(0, HEADROOM)
    return around(floor.centre_of(board.face, lesson.space), 70)


def picture_for(lesson: Lesson, board: Board) -> str:
    """A lesson on things shows the very one."""
    return (board.thing_at(lesson.space) if lesson.topic in ("thing", "nook") else None) or lesson.picture
