"""Everything in the scene, kept in step with the view."""

from PySide6.QtCore import QPointF

from boardgames_gui.core.frame import Frame
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene import layout
from boardgames_gui.games.magic_maze_kids.scene.column import Column
from boardgames_gui.games.magic_maze_kids.scene.finale import play_finale
from boardgames_gui.games.magic_maze_kids.scene.lesson import LessonCard
from boardgames_gui.games.magic_maze_kids.scene.pawns import Pawns
from boardgames_gui.games.magic_maze_kids.scene.seat_panel import SeatPanel
from boardgames_gui.games.magic_maze_kids.scene.signs import Signs
from boardgames_gui.stage import theme
from boardgames_gui.stage.board import BoardScene
from boardgames_gui.stage.items import Caption
from boardgames_gui.stage.motion import Script, Tween, grow, together, wiggle
from boardgames_gui.stage.ready_button import ReadyButton


class Pieces:
    def __init__(self, scene: BoardScene[View, moves.Event], position: Position) -> None:
        self._scene = scene
        board, players = position.board, len(position.hands)
        self.grid = layout.Grid(board.forest, layout.BOARD)
        self.pawns = Pawns(scene, self.grid, board.abilities)
        self.signs = Signs(scene, self.pawns, position)
        self.column = Column(scene, position)
        self.panels = [SeatPanel(scene, seat, layout.panel_place(seat, players)) for seat in range(players)]
        self.lesson = LessonCard(scene, board.lesson, board.timed) if board.lesson else None
        start_at = (
            self.lesson.start_place.center() if self.lesson else self.column.card.pos() - QPointF(0, 86)
        )
        self.start = ReadyButton(scene, start_at, z=50, height=76)
        self.deal = scene.add(
            Caption(220, 28, theme.OUTLINE, theme.PARCHMENT), self.column.card.pos() + QPointF(0, 108), 50
        )
        self._bound_for: dict[int, int] = {}
        self._ended = False

    def show(self, frame: Frame[View], held: int | None) -> None:
        """The `held` pawn is under a finger, and is left there."""
        position, first = frame.view.position, not self._bound_for
        for pawn, cell in enumerate(position.at):
            sprite, last = self.pawns.sprites[pawn], position.last
            astray = not self._scene.player(sprite).busy and sprite.pos() != self.grid.standing(cell)
            if first:
                sprite.setPos(self.grid.standing(cell))
            elif pawn != held and (astray or self._bound_for[pawn] != cell):
                ability = (
                    last.ability if last and last.pawn == pawn and self._bound_for[pawn] != cell else None
                )
                self._scene.player(sprite).play(self.pawns.travel(pawn, cell, ability))
            self._bound_for[pawn] = cell
        self.signs.show_goals(position)
        self.column.show(frame.view, at_once=first)
        if self.lesson:
            self.lesson.show(position.phase == "ready")
        if position.phase in ("won", "lost") and not self._ended:
            self._ended = True
            self._scene.player("finale").play(self._ending(position))
            if first:
                self._scene.player("finale").finish()

    def animate(self, event: moves.Event) -> Script:
        sound, column = self._scene.sound, self.column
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
                yield from column.collect(mission, self.grid.centre(cell))
            case moves.CardDone(card):
                yield Tween(550)
                yield from column.brew(card)
            case moves.Dealt() | moves.TilesPassed():
                sound("steal")
                tiles = [sprite for panel in self.panels for sprite in panel.buttons.values()]
                for tile in tiles:
                    tile.setScale(0.2)
                yield together(*(grow(tile, 1, 400) for tile in tiles))
            case moves.Flipped() | moves.SandRanOut():
                sound("turn" if isinstance(event, moves.Flipped) else "miss")
                yield column.sand.turn_over()
                yield wiggle(column.clock)
            case moves.Stared(seat, at) if max(seat, at) < len(self.panels):
                sound("chat")
                self._scene.flourish(self.panels[seat].eyes, self.panels[seat].stare_at(self.panels[at]))
            case moves.Lost():
                sound("miss")

    def _ending(self, position: Position) -> Script:
        yield Tween(650)  # time to see the last move
        yield from play_finale(self._scene, position)
