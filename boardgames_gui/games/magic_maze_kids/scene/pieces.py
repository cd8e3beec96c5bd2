"""Everything in the scene, kept in step with the view."""

from collections.abc import Iterator

from boardgames_gui.core.frame import Frame
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene.finale import Ending
from boardgames_gui.games.magic_maze_kids.scene.fireflies import Fireflies
from boardgames_gui.games.magic_maze_kids.scene.grid import Grid
from boardgames_gui.games.magic_maze_kids.scene.layout import MazeLayout
from boardgames_gui.games.magic_maze_kids.scene.lesson import LessonCard
from boardgames_gui.games.magic_maze_kids.scene.pawns import Pawns
from boardgames_gui.games.magic_maze_kids.scene.seat_panel import SeatPanel
from boardgames_gui.games.magic_maze_kids.scene.signs import Signs
from boardgames_gui.games.magic_maze_kids.scene.things import Things
from boardgames_gui.games.magic_maze_kids.scene.ways import Ways
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption, around
from boardgames_gui.stage.motion import Player, Script, Tween, grow, together, wiggle
from boardgames_gui.stage.ready_button import ReadyButton


class Pieces:
    def __init__(
        self,
        scene: BoardScene[View, moves.Event],
        layout: MazeLayout,
        position: Position,
        lesson_showings: Iterator[int],
    ) -> None:
        self._scene = scene
        board, players = position.board, len(position.hands)
        self.grid = Grid(board.forest, layout.clearing)
        self.pawns = Pawns(scene, self.grid, board.abilities)
        self.signs = Signs(scene, layout, self.pawns, position)
        self.ways = Ways(scene, self.pawns)
        self.fireflies = Fireflies(scene, self.grid)
        self.things = Things(scene, layout.regions)
        self.panels = [SeatPanel(scene, seat, layout, players) for seat in range(players)]
        self.lesson: LessonCard | None = (
            LessonCard(scene, layout, board.lesson, board.timed, lesson_showings) if board.lesson else None
        )
        scale = self.things.card_scale
        if self.lesson:
            self.start = ReadyButton(scene, self.lesson.start_at, z=50, height=84 * layout.scale)
        else:
            self.start = ReadyButton(scene, self.things.on_card(0, -106), z=50, height=80 * scale)
        deal = Caption(220 * scale, round(28 * scale), theme.OUTLINE, theme.PARCHMENT)
        self.deal = scene.add(deal, self.things.on_card(0, 108), 50)
        self.deal_place = around(deal.pos(), 220 * scale, 80 * scale)
        self._ending = Ending(scene, layout.clearing, self.things.frog)
        self._bound_for: dict[int, int] = {}
        self._ended = False

    def walk_of(self, pawn: int) -> Player:
        return self._scene.player(("pawn", pawn))

    def show(self, frame: Frame[View], held: int | None) -> None:
        """The `held` pawn is under a finger, and is left there."""
        position, first = frame.view.position, not self._bound_for
        for pawn, cell in enumerate(position.at):
            sprite, last = self.pawns.sprites[pawn], position.last
            astray = not self.walk_of(pawn).busy and sprite.pos() != self.grid.standing(cell)
            if first:
                sprite.setPos(self.grid.standing(cell))
            elif pawn != held and (astray or self._bound_for[pawn] != cell):
                ability = (
                    last.ability if last and last.pawn == pawn and self._bound_for[pawn] != cell else None
                )
                self.walk_of(pawn).play(self.pawns.travel(pawn, cell, ability))
            self._bound_for[pawn] = cell
        self.signs.show_goals(position)
        self.things.show(frame.view, at_once=first)
        if self.lesson:
            self.lesson.show(position.phase == "ready")
        if position.phase in ("won", "lost") and not self._ended:
            self._ended = True
            self._scene.player("finale").play(self._ending.play(position, silently=first))
            if first:
                self._scene.player("finale").finish()
        elif self._ended and position.phase not in ("won", "lost"):  # a replay has gone back
            self._ended = False
            self._scene.player("finale").drop()
            self._ending.clear()

    def animate(self, event: moves.Event) -> Script:
        sound, things = self._scene.sound, self.things
        if isinstance(event, moves.Moved):
            self._scene.player("whose").finish()  # a pawn may be walking under it
        match event:
            case moves.Moved(ability="teleport" | "tunnel"):
                sound("magic")
            case moves.Moved(ability=ability):
                sound("move" if ability else "step")
            case moves.Placed():
                sound("tap")
            case moves.Began():
                sound("turn")
            case moves.Gathered(mission, cell):
                sound("gain")
                yield from things.collect(mission, self.grid.centre(cell))
            case moves.CardDone(card):
                yield Tween(550)
                yield from things.brew(card)
            case moves.Dealt() | moves.TilesPassed():
                sound("steal")
                tiles = [sprite for panel in self.panels for sprite in panel.buttons.values()]
                for tile in tiles:
                    tile.setScale(0.2)
                yield together(*(grow(tile, 1, 400) for tile in tiles))
            case moves.Flipped() | moves.SandRanOut() if things.timer:
                sound("turn" if isinstance(event, moves.Flipped) else "miss")
                yield things.timer.sand.turn_over()
                yield wiggle(things.timer.clock)
            case moves.Stared(seat, at) if max(seat, at) < len(self.panels):
                sound("chat")
                self._scene.flourish(("eyes", seat), self.panels[seat].stare_at(self.panels[at]))
            case moves.Lost():
                sound("miss")
