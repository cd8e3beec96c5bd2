"""What can be touched on the tile, and what pointing at it shows."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from boardgames_gui.core.text import counted
from boardgames_gui.games.mice_and_mystics.rules import moves
from boardgames_gui.games.mice_and_mystics.rules.board import Board
from boardgames_gui.games.mice_and_mystics.scene import leaves
from boardgames_gui.games.mice_and_mystics.scene.layout import picture
from boardgames_gui.games.mice_and_mystics.scene.room import Lights, cells_of, centre_of, door_of
from boardgames_gui.stage import theme
from boardgames_gui.stage.items import Caption, Glow, Sprite, around
from boardgames_gui.stage.pool import Pool
from boardgames_gui.stage.spots import Spot
from boardgames_gui.stage.stroke import Stroke

if TYPE_CHECKING:
    from boardgames_gui.games.mice_and_mystics.scene.board import MiceScene


def describe(board: Board, space: str) -> str:
    face = board.face
    facts = {
        "Water ends your move.": space in face.water,
        "The current runs here.": space in board.terrain.drift,
        "Stepping off a mousetrap needs a star.": board.has_trap(space),
        "It is a climb.": space in face.ledges,
        "There is room for everyone.": space in board.terrain.special,
        "You can explore from here.": any(way.space == space for way in board.ways),
    }
    return " ".join(fact for fact, holds in facts.items() if holds)


class Stones:
    def __init__(self, scene: "MiceScene") -> None:
        self._scene = scene
        self.lights = scene.add(Lights(), z=4)
        self.line = scene.add(Stroke("#FFFFFF", 8, dotted=True, edged=True), z=19)
        self.odds = scene.add(Caption(260, 27, theme.OUTLINE, theme.GOLD), z=30)
        self._traps = Pool(scene, lambda: Sprite(picture("mousetrap"), 74), z=5)
        self._glows = Pool(scene, Glow, z=15)
        self.pointer = scene.add(Sprite("common/south", 44), z=29)
        self.flag = scene.add(Sprite(picture("goal"), 76), z=18)

    def show(self, board: Board) -> None:
        traps = [space for space in board.face.traps if board.has_trap(space)]
        for sprite, space in zip(self._traps.take(len(traps)), traps, strict=True):
            sprite.setPos(centre_of(board.face, space) + QPointF(20, 24))
        goal, way = board.goal, next((way for way in board.ways if way.to == board.heading), None)
        there = goal.room == board.face.id and goal.space
        self.flag.setVisible(bool(there or way))
        self.flag.show_picture(picture(goal.picture if there else "goal"))
        if there or way:
            self.flag.setPos(
                centre_of(board.face, way.space if way and not there else goal.space or "") + QPointF(34, -36)
            )

    def clear(self) -> None:
        self.lights.hide()
        self.pointer.hide()
        self._glows.take(0)

    def spots(self) -> Iterator[Spot]:
        scene, board, face = self._scene, self._scene.board, self._scene.board.face
        mouse = scene.figures.items.get(board.turn.mouse) if board.turn else None
        self.pointer.setVisible(mouse is not None)
        self.pointer.setPos(mouse.pos() - QPointF(0, 70) if mouse else QPointF())
        options = {option.action: option for option in scene.options}
        if (question := board.question) and scene.may_answer:
            ties = {reply.space: n for n, reply in enumerate(question.replies) if reply.space}
            self.lights.light(face, dict.fromkeys(ties, "?"))
            for space, n in ties.items():
                yield Spot(
                    moves.Answer(n), around(centre_of(face, space), 130), "Here.", partial(scene.answer, n)
                )
            return
        self.lights.light(
            face, {a.to: str(option.cost) for a, option in options.items() if isinstance(a, moves.Move)}
        )
        places = {
            m.name: around(scene.figures.items[m.name].pos(), 84 * scene.figures.items[m.name].scale())
            for m in board.minions
        }
        targets = [name for name in places if moves.Battle(name) in options]
        for glow, name in zip(self._glows.take(len(targets)), targets, strict=True):
            glow.surround(places[name])
        for minion in board.minions:
            battle, about = moves.Battle(minion.name), f"{minion.name}: {leaves.figure_text(table, minion)}"
            yield Spot(
                battle,
                places[minion.name],
                about,
                partial(scene.do, battle),
                bool(options),
                piece=scene.figures.items[minion.name],
            )
        for way in (way for way in board.ways if moves.Explore(way.to) in options):
            yield Spot(
                ("door", way.to),
                around(door_of(face, way), 96),
                "Explore.",
                partial(scene.do, moves.Explore(way.to)),
            )
        for space in board.terrain.spaces:
            option, go = options.get(move := moves.Move(space)), partial(scene.do, move)
            about = (
                f"{counted(option.cost, 'step')}. {describe(table, space)}"
                if option
                else describe(board, space)
            )
            yield Spot(move, around(centre_of(face, space), 110), about, go, option is not None)
            for number, place in enumerate(cells_of(face, space)):
                yield Spot((move, number), place, about, go, option is not None, glows=False)

    def preview(self, spot: Spot | None) -> None:
        """The way to a stone; or the line of sight to a minion, and the chance to wound it."""
        scene, board = self._scene, self._scene.board
        action = (spot.id[0] if isinstance(spot.id, tuple) else spot.id) if spot else None
        option = next((option for option in scene.options if option.action == action), None)
        mouse = board.find(board.turn.mouse) if board.turn else None
        foe = board.find(action.target) if isinstance(action, moves.Battle) else None
        self.odds.say("")
        if mouse and foe:
            seen = board.terrain.sees(mouse.at, foe.at) or option
            ends = [centre_of(board.face, figure.at) for figure in (mouse, foe)]
            self.line.run(ends, colour=theme.GOLD if option else "#FFFFFF" if seen else "#E2483D")
            self.odds.setPos(scene.figures.items[foe.name].pos() - QPointF(0, 66))
            self.odds.say(
                f"{option.chance:.0%} to wound" if option else "Not now" if seen else "Out of sight"
            )
        else:
            path = (mouse.at, *option.path) if mouse and option and option.path else ()
            self.line.run([centre_of(board.face, space) for space in path], colour="#FFFFFF")
