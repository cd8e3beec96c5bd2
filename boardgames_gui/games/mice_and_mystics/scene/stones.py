"""What can be touched on the tile, and what pointing at it shows."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.controls import Control
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics import board_controls
from boardgames_gui.games.mice_and_mystics.pictures import picture
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene.figures import Figures
from boardgames_gui.games.mice_and_mystics.scene.layout import BOARD
from boardgames_gui.games.mice_and_mystics.scene.room import Lights, centre_of, door_of, stone
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, Glow, Sprite, around
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import Spot
from boardgames_gui.stage.stroke import Stroke

_WHITE, _RED = "#FFFFFF", "#E2483D"
_MIDDLE = 84  # of a stone: where the keyboard's ring goes
_SMALLEST = 44


class Stones:
    def __init__(self, scene: BoardScene[View, Event], figures: Figures) -> None:
        self._scene, self._figures = scene, figures
        self.lights = scene.add(Lights(), z=4)
        self.line = scene.add(Stroke(_WHITE, 8, dotted=True, edged=True), z=19)
        self.odds = scene.add(Caption(260, 27, theme.OUTLINE, theme.GOLD), z=30)
        self._traps = Pool(scene, lambda: Sprite(picture("mousetrap"), 74), z=5)
        self._glows = Pool(scene, Glow, z=15)
        self.pointer = scene.add(Sprite("common/south", 44), z=29)
        self.flag = scene.add(Sprite(picture("goal"), 76), z=18)

    def show(self, board: Board) -> None:
        traps = [space for space in board.face.traps if board.has_trap(space)]
        for sprite, space in zip(self._traps.take(len(traps)), traps, strict=True):
            sprite.setPos(centre_of(board.face, space) + QPointF(20, 24))
        goal = board.goal.space if board.goal.room == board.face.id else None
        flagged = goal or next((way.space for way in board.ways if way.to == board.heading), None)
        self.flag.setVisible(flagged is not None)
        self.flag.show_picture(picture(board.goal.picture if goal else "goal"))
        if flagged:
            self.flag.setPos(centre_of(board.face, flagged) + QPointF(34, -36))

    def clear(self) -> None:
        self.lights.hide()
        self.pointer.hide()
        self._glows.take(0)

    def light_up(self, frame: Frame[View], seat: Seat | None) -> list[Spot]:
        """Mark whose turn it is, and what they can choose."""
        view, board = frame.view, frame.view.board
        mouse = self._figures.items.get(board.turn.mouse) if board.turn else None
        self.pointer.setVisible(mouse is not None)
        self.pointer.setPos(mouse.pos() - QPointF(0, 70) if mouse else QPointF())
        if board.question and frame.awaited:
            lit = {reply.space: "?" for reply in board.question.replies if reply.space}
        else:
            lit = {
                each.action.to: str(each.cost) for each in view.legal if isinstance(each.action, moves.Move)
            }
        self.lights.light(board.face, lit)
        targets = [action.target for action in view.actions if isinstance(action, moves.Battle)]
        for glow, target in zip(self._glows.take(len(targets)), targets, strict=True):
            glow.surround(self._place_of(board, target))
        controls = board_controls.on_the_tile(frame)
        return [spot for control in controls for spot in self._spots_of(board, seat, control)]

    def preview(self, view: View, control: Hashable) -> None:
        """The way to a stone; or the line of sight to a minion, and the chance to wound it."""
        board = view.board
        legal = next((legal for legal in view.legal if legal.action == control), None)
        mouse = board.find(board.turn.mouse) if board.turn else None
        foe = board.find(control.target) if isinstance(control, moves.Battle) else None
        if not mouse or not foe:
            path = (mouse.at, *legal.path) if mouse and legal and legal.path else ()
            self.line.run([centre_of(board.face, space) for space in path], colour=_WHITE)
            return self.odds.say("")
        if legal:
            colour, odds = theme.GOLD, Message("{percent}% to wound", percent=round(100 * legal.chance))
        elif board.terrain.sees(mouse.at, foe.at):
            colour, odds = _WHITE, Message("Not now")
        else:
            colour, odds = _RED, Message("Out of sight")
        self.line.run([centre_of(board.face, figure.at) for figure in (mouse, foe)], colour=colour)
        self.odds.setPos(self._figures.items[foe.id].pos() - QPointF(0, 66))
        self.odds.say(self._scene.props.tr(odds))

    def _place_of(self, board: Board, minion: str) -> QRectF:
        """In a crowd it reaches only halfway to the next."""
        item = self._figures.items[minion]
        others = (self._figures.items.get(other.id) for other in board.minions if other.id != minion)
        apart = (other.pos() - item.pos() for other in others if other)
        size = min([84 * item.scale(), *(max(abs(way.x()), abs(way.y())) for way in apart)])
        return around(item.pos(), max(_SMALLEST, size))

    def _spots_of(self, board: Board, seat: Seat | None, control: Control) -> Iterator[Spot]:
        face, spot_for = board.face, self._scene.spot_for

        def whole_stone(space: str) -> Spot:
            middle = spot_for(seat, control, around(centre_of(face, space), _MIDDLE))
            return replace(middle, outline=stone(face, space))

        match control.id:
            case moves.Answer(int(reply)) if board.question:
                yield whole_stone(board.question.replies[reply].space or "")
            case moves.Battle(target):
                yield spot_for(
                    seat, control, self._place_of(board, target), piece=self._figures.items[target]
                )
            case moves.Explore(room):
                door = around(door_of(face, next(way for way in board.ways if way.to == room)), 96)
                yield spot_for(seat, control, door.intersected(BOARD.adjusted(-16, -16, 16, 16)))
            case moves.Move(space):
                yield whole_stone(space)
