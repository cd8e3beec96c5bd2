"""What a drag would do, shown before it is let go."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.drawing import plain, qt
from boardgames_gui.games.flick_maze.editor.document import Document
from boardgames_gui.games.flick_maze.editor.items import PiecesItem
from boardgames_gui.games.flick_maze.editor.snapping import Carry, Landing, what_is_new
from boardgames_gui.games.flick_maze.editor.symmetry import is_clear
from boardgames_gui.games.flick_maze.editor.tools import Tools
from boardgames_gui.games.flick_maze.track.model import Theme
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.stage.spots import SpotScene

_LEAVING = 0.2  # the opacity of a piece that would move or go
_MOST_SHOWN = 40  # of the pieces that follow: a drag must stay smooth on a long track
_CARRYING = Message("To rotate it, press R, scroll, or tap with another finger.")
_CLASH = Message("Here, pieces would lie on one another.")


class Preview:
    def __init__(self, scene: SpotScene, document: Document, tools: Tools) -> None:
        self._document, self._tools = document, tools
        self.held = scene.add(PiecesItem(), z=51)
        self.ghost = scene.add(PiecesItem(), z=50)  # the carried pieces, where they would land
        self.following = scene.add(PiecesItem(pale=True), z=49)  # and all else that would move
        self._landing: Landing | None = None
        self._dimmed: list[PiecesItem] = []
        self.words = _CARRYING

    def dress(self, table: Theme) -> None:
        for item in (self.held, self.ghost, self.following):
            item.dress(table)

    def show(self, carry: Carry, at: QPointF | None, on_the_table: Sequence[PiecesItem]) -> None:
        """None is off the table."""
        if at is None:
            return self.hide()
        landing = carry.landing(plain(at))
        self.held.show_pieces(carry.pieces)
        self.held.setVisible(not landing.snapped)
        self.held.setPos(self.held.home + at - qt(carry.grip))
        if landing is not self._landing:
            self._landing = landing
            self._foresee(landing, on_the_table)

    def hide(self) -> None:
        for item in (self.held, self.ghost, self.following):
            item.hide()
        self._landing, self.words = None, _CARRYING
        self._dim([])

    def _foresee(self, landing: Landing, on_the_table: Sequence[PiecesItem]) -> None:
        edit, outcome = landing.edit, self._document.outcome(landing.edit)
        own = landing.ghost if landing.how == "put" else tuple(edit.pieces[n] for n in edit.selected)
        moved, fits = landing.ghost, landing.fits
        if outcome is not edit:
            moved, fits = what_is_new(self._document.track.pieces, outcome.pieces)
            fits = fits and is_clear(moved)
        self.words = _what_it_does(landing) if fits else _CLASH
        try:
            self._tools.check_stock(edit)
        except Refused as refusal:
            self.words, fits = refusal.message, False
        self.ghost.show_pieces(own if landing.snapped else ())
        (self.ghost if landing.snapped else self.held).mark_fit(fits)
        others = set(moved).difference(own)
        nearest = sorted(others, key=lambda piece: abs(piece.middle - own[0].middle))
        self.following.show_pieces(tuple(nearest[:_MOST_SHOWN]))
        staying = set(outcome.pieces) if others or landing.replaced else None
        self._dim([item for item in on_the_table if item.pieces[0] not in staying] if staying else [])

    def _dim(self, items: list[PiecesItem]) -> None:
        for item in set(self._dimmed).difference(items):
            item.setOpacity(1)
        for item in items:
            item.setOpacity(_LEAVING)
        self._dimmed = items


def _what_it_does(landing: Landing) -> Message:
    if landing.replaced:
        return Message("Let go to replace {piece}.", piece=PARTS[landing.replaced.shape.part].this)
    if landing.how == "insert":
        return Message("Let go to put it in between.")
    return Message("Let go to join it on.") if landing.snapped else _CARRYING
