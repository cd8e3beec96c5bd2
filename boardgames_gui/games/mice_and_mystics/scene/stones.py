"""What can be touched on the tile, and what pointing at it shows."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from boardgames_gui.core.controls import Control
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Translator
from boardgames_gui.games.mice_and_mystics import targets
from boardgames_gui.games.mice_and_mystics.board_controls import OwnMouse
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.events import Event
from boardgames_gui.games.mice_and_mystics.rules.view import View
from boardgames_gui.games.mice_and_mystics.scene import crowds
from boardgames_gui.games.mice_and_mystics.scene.figures import FigureItem, Figures, is_a_giant
from boardgames_gui.games.mice_and_mystics.scene.layout import RING_Z
from boardgames_gui.games.mice_and_mystics.scene.marks import BADGE, Halo, Light, Tag
from boardgames_gui.games.mice_and_mystics.scene.room import door_of
from boardgames_gui.games.mice_and_mystics.scene.viewpoint import Viewpoint
from boardgames_gui.games.mice_and_mystics.targets import Target
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Glow, around
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import Spot
from boardgames_gui.stage.stroke import Stroke

_WHITE, _RED, _GOOD_ODDS = "#FFFFFF", "#E2483D", "#9BE39B"
_DOOR = 76


def _badge_of(board: Board, space: str, seen: Viewpoint) -> QPointF:
    inset = BADGE * 0.6 * seen.lettering
    return seen.standing_room(board.face, space).bottomLeft() + QPointF(inset, -inset)


def odds_of(target: Target, tr: Translator) -> tuple[str, bool, str]:
    """What its tag says, whether that warns, and its colour."""
    if target.chance is None:
        return "?", False, theme.GOLD
    text = tr("{percent}%", percent=round(100 * target.chance))
    return text, bool(target.danger), _GOOD_ODDS if target.chance >= 0.5 else theme.PARCHMENT


def _precedence(spot: Spot) -> int:
    """Doors, figures, a giant, who takes presses all over, and last the stones that they are all on."""
    if spot.outline is None:
        return 0 if isinstance(spot.id, moves.Explore) else 1
    return 2 if spot.piece else 3


class Stones:
    def __init__(self, scene: BoardScene[View, Event], figures: Figures) -> None:
        self._scene, self._figures, self._seen = scene, figures, figures.seen
        tag = partial(Tag, self._seen.lettering)
        self._lights: dict[str, Light] = {}  # by space, so that each keeps its pixels
        self._badges, self._odds = Pool(scene, tag, z=24), Pool(scene, tag, z=RING_Z + 2)
        self._glows = Pool(scene, Glow, z=15)
        self.line = scene.add(Stroke(_WHITE, 9, dotted=True, edged=True), z=19)
        self.halo = scene.add(Halo(), z=19)
        self.lit: dict[str, Tag] = {}  # by space
        self.odds: dict[str, Tag] = {}  # by figure

    def clear(self) -> None:
        for item in (*self._lights.values(), self.halo, self.line):
            item.hide()
        for pool in (self._badges, self._odds, self._glows):
            pool.take(0)

    def light_up(
        self, view: View, seat: Seat | None, controls: Iterable[Control], aimed: Mapping[str, Target]
    ) -> list[Spot]:
        """Mark whose turn it is, and what they can choose."""
        board, controls = view.board, list(controls)
        mouse = self._figures.items.get(board.turn.mouse) if board.turn else None
        self.halo.setVisible(mouse is not None)
        if mouse:
            self.halo.setPos(mouse.pos())
            self.halo.setScale(mouse.scale())
        self._light_stones(view, controls)
        aimed = aimed if controls else {}
        self.odds = dict(zip(aimed, self._odds.take(len(aimed)), strict=True))
        for figure, target in aimed.items():
            self._label(self.odds[figure], board, board.figure(figure), target)
        spots = [self._spot_of(board, seat, control) for control in controls]
        ringed = [
            spot.place
            for spot in spots
            if spot.id == moves.Explore(board.heading)
            or any(spot.id == target.action for target in aimed.values())
        ]
        clash = board.question.clash if board.question else None
        fighters = map(board.find, (clash.attacker, clash.victim) if clash else ())
        ringed += [crowds.stand_of(board, fighter, self._seen).touch for fighter in fighters if fighter]
        for glow, place in zip(self._glows.take(len(ringed)), ringed, strict=True):
            glow.surround(place)
        return sorted(spots, key=_precedence)

    def _label(self, tag: Tag, board: Board, figure: Figure, target: Target) -> None:
        tag.say(*odds_of(target, self._scene.props.tr))
        stand, is_alone = (
            crowds.stand_of(board, figure, self._seen),
            len(crowds.stands_on(board, figure.at)) == 1,
        )
        tag.setScale(1 if is_alone else min(0.85, stand.height / 115))
        tag.setPos(stand.feet + QPointF(0, 18) if is_alone else stand.feet + QPointF(8, -stand.height * 0.15))

    def _light_stones(self, view: View, controls: list[Control]) -> None:
        board, lit = view.board, {}
        costs = {legal.action: legal.cost for legal in view.legal}
        for control in (control for control in controls if control.enabled):
            match control.id:
                case moves.Move(space) as move:
                    lit[space] = str(costs[move]), bool(targets.of_action(view, move).danger)
                case moves.Answer(int(reply)) if board.question:
                    lit[board.question.replies[reply].space or ""] = "?", False
        for space in lit.keys() - self._lights.keys():
            self._lights[space] = self._scene.add(Light(), z=4)
        for space, light in self._lights.items():
            light.setVisible(space in lit)
        self.lit = dict(zip(lit, self._badges.take(len(lit)), strict=True))
        for space, (text, is_risky) in lit.items():
            self._lights[space].shine_on(self._seen.surface(board.face, space), is_risky)
            self.lit[space].say(text, is_risky)
            self.lit[space].setPos(_badge_of(board, space, self._seen))

    def preview(self, view: View, control: Hashable, aimed: Mapping[str, Target]) -> None:
        """The way to a stone or a door; or the walk up to a minion, and the line to it."""
        board, colour = view.board, _WHITE
        mouse = board.find(board.turn.mouse) if board.turn else None
        path: tuple[str, ...] = ()
        match control:
            case moves.Battle(figure) | moves.Use(_, str(figure)) if mouse and (other := board.find(figure)):
                path = (*aimed[figure].path, other.at) if figure in aimed else (other.at,)
                colour = theme.GOLD if figure in aimed else _RED
            case moves.Explore():
                path = targets.of_action(view, control).path
            case moves.Move():
                path = next((legal.path for legal in view.legal if legal.action == control), ())
        spaces = (mouse.at, *path) if mouse and path else ()
        self.line.run([self._seen.centre_of(board.face, space) for space in spaces], colour=colour)
        self.line.setVisible(bool(spaces))

    def _spot_of(self, board: Board, seat: Seat | None, control: Control) -> Spot:
        face, spot_for = board.face, self._scene.spot_for
        match control.id:
            case moves.Battle(figure) | moves.Use(_, str(figure)):
                place = crowds.stand_of(board, standing := board.figure(figure), self._seen).touch
                spot = spot_for(seat, control, place, piece=self._figures.items[figure])
                return (
                    replace(spot, outline=self._body_of(board, standing, place))
                    if is_a_giant(board, standing)
                    else spot
                )
            case OwnMouse() if board.turn:
                piece, place = (
                    self._figures.items[board.turn.mouse],
                    crowds.stand_of(board, board.figure(board.turn.mouse), self._seen).touch,
                )
                return spot_for(
                    seat, control, place, piece=piece, target=partial(self._control_at, but=piece)
                )
            case moves.Explore(room):
                way = next(way for way in board.ways if way.to == room)
                return spot_for(seat, control, around(door_of(face, way.side, way.space, self._seen), _DOOR))
            case moves.Answer(int(reply)) if board.question:
                space = board.question.replies[reply].space or ""
            case moves.Move(space):
                pass
        place = self._seen.standing_room(face, space).adjusted(4, 4, -4, -4)
        return replace(spot_for(seat, control, place), outline=self._seen.surface(face, space))

    def _control_at(self, at: QPointF, but: FigureItem) -> Hashable:
        spot = self._scene.spot_at(at, but)
        return spot and spot.id

    def _body_of(self, board: Board, giant: Figure, feet: QRectF) -> QPainterPath:
        """Less the badges that lie over him, by which the stones behind him are pressed."""
        body, paws, badges = QPainterPath(), QPainterPath(), QPainterPath()
        place = self._figures.items[giant.id].place
        body.addEllipse(place.center(), place.width() * 0.32, place.height() * 0.45)
        paws.addRect(feet)
        for space in self.lit:
            badges.addEllipse(_badge_of(board, space, self._seen), BADGE * 0.8, BADGE * 0.8)
        return body.subtracted(badges).united(paws)
