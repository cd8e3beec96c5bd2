"""The Magikus board: what can be touched, and the actions that touching it makes."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from boardgames_gui.core.game import Key
from boardgames_gui.games.magikus.controls import CHANCES, ROLL_KEY
from boardgames_gui.games.magikus.rules import moves
from boardgames_gui.games.magikus.rules.moves import Action, PlaceBat, PlaceOwl, Roll, Steal, Take, TakeBat
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.scene import layout, prompts
from boardgames_gui.games.magikus.scene.pieces import Pieces
from boardgames_gui.games.magikus.scene.spell import SEAL
from boardgames_gui.games.magikus.words import thing
from boardgames_gui.stage import keys
from boardgames_gui.stage.board import BoardScene, Frame, Prompt
from boardgames_gui.stage.items import Sprite, around
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import GLOW_Z, Spot

BIRD = "bird"


class MagikusScene(BoardScene[View]):
    backdrop = "magikus/room"
    own_keys = (ROLL_KEY,)

    def __init__(self, props: Props) -> None:
        super().__init__(props, layout.WIDTH, layout.HEIGHT)
        self._pieces: Pieces | None = None
        self._last_pick: Hashable = None

    @property
    def pieces(self) -> Pieces:
        assert self._pieces
        return self._pieces

    def reconcile(self, frame: Frame[View]) -> None:
        view, choices = frame.view, self.props.choices
        pieces = self._pieces = self._pieces or Pieces(self, view)
        pieces.show(frame)
        pieces.perches.show_chances(view.chances if CHANCES.id in choices.aids else ())
        pieces.roll_key.say(keys.label(ROLL_KEY, choices) if Roll() in view.legal else "")
        pile, desk = pieces.pile.show(view), pieces.desk.show(view, frame.seat)
        self.set_glow_height(45 if desk else GLOW_Z)
        if desk:
            self.offer(desk, prefer=pieces.desk.next_spot)
        elif view.phase in ("bricks", "recipes", "won"):
            self.offer([*pile, *self._scrolls(view)], prefer=self._last_pick)
        else:
            spots = [
                *self._birds(view),
                *self._perches(view),
                *self._ingredients(frame),
                *self._scrolls(view),
            ]
            self.offer(spots, prefer=Roll() if view.owl_placed else PlaceOwl(view.owl or 0))

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        if isinstance(event, moves.BrickPicked):
            self._last_pick = moves.PickBrick(event.colour)
        if isinstance(event, moves.Won):
            self.announced.emit(self.prompt(frame))
        self.pieces.perches.show_chances(())
        return self.pieces.animate(event, frame)

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame.view, frame.seat, frame.names)

    def preview(self, spot: Spot | None) -> None:
        action = spot.id if spot else None
        self.pieces.perches.preview_line(action.perch if isinstance(action, PlaceOwl | PlaceBat) else None)

    def key_pressed(self, key: Key) -> None:
        self.act(Roll())

    def spot_id(self, action: Any) -> Hashable:
        return SEAL if isinstance(action, moves.MakeRecipe) else super().spot_id(action)

    def hint(self, action: Any, seat: int) -> None:
        if isinstance(action, moves.MakeRecipe):
            self.pieces.desk.lay_out(action.bricks)
            self.redraw()
        super().hint(action, seat)

    def _spot(
        self, view: View, action: Action, place: QRectF, about: str, piece: Sprite, loose: bool = False
    ) -> Spot:
        """A `loose` piece can be dragged anywhere, as small hands will, and that counts as choosing it."""
        live = action in view.legal
        drop = (lambda _: self.act(action)) if loose else None
        return Spot(
            action, place, about if live else "", partial(self.act, action), live, piece=piece, drop=drop
        )

    def _birds(self, view: View) -> Iterator[Spot]:
        pieces = self.pieces
        yield self._spot(view, Roll(), around(layout.TRAY, 226, 138), "Roll the die.", pieces.die, loose=True)
        if view.bat and (view.phase == "black" or view.bat.perch is None) and view.phase != "bat":
            place = around(pieces.bat.pos(), pieces.bat.place.width() * 0.92, pieces.bat.place.height())
            yield self._spot(
                view, TakeBat(), place, "Take the bat. You need it to win.", pieces.bat, loose=True
            )
        if any(isinstance(action, PlaceOwl | PlaceBat) for action in view.legal):
            bird, name = (pieces.bat, "bat") if view.phase == "bat" else (pieces.owl, "owl")
            about = f"Drag the {name} to a perch, or click a perch."
            about = "The owl may still move." if view.owl_placed and view.phase == "owl" else about
            stay = view.phase == "owl" and view.owl is not None
            choose = (
                partial(self.act, PlaceOwl(view.owl or 0)) if stay else partial(self.described.emit, about)
            )
            place = around(bird.pos(), bird.place.height())
            yield Spot(BIRD, place, about, choose, glows=False, piece=bird, drop=self._drop_bird)

    def _perches(self, view: View) -> Iterator[Spot]:
        pieces = self.pieces
        for perch in view.house.perches:
            action = PlaceBat(perch) if view.phase == "bat" else PlaceOwl(perch)
            about = prompts.about_perch(view, perch, CHANCES.id in self.props.choices.aids)
            guarded = view.bat is not None and view.bat.perch == perch
            piece = pieces.bat if guarded and view.phase != "bat" else pieces.perches.sprites[perch]
            spot = self._spot(view, action, pieces.plan.perch(perch), about, piece)
            yield replace(spot, faint=view.phase == "owl" and view.owl_placed)

    def _ingredients(self, frame: Frame[View]) -> Iterator[Spot]:
        pieces, view = self.pieces, frame.view
        for cell, colour in enumerate(view.shelf):
            if colour:
                place, piece = pieces.plan.cell(cell).adjusted(7, 7, -7, -7), pieces.shelf.ingredients[cell]
                yield self._spot(view, Take(cell), place, f"Take this {thing(colour)}.", piece, loose=True)
        for seat, (mat, player) in enumerate(zip(pieces.mats, view.players, strict=True)):
            for colour in dict.fromkeys(player.ingredients):
                about = f"Steal this {thing(colour)} from {frame.names[seat]}."
                yield self._spot(
                    view, Steal(seat, colour), mat.slots[colour], about, mat.held[colour], loose=True
                )

    def _scrolls(self, view: View) -> Iterator[Spot]:
        for seat, (mat, player) in enumerate(zip(self.pieces.mats, view.players, strict=True)):
            about = prompts.about_scroll(player)
            yield Spot(
                ("scroll", seat), mat.scroll.place, about, partial(self.described.emit, about), live=False
            )

    def _drop_bird(self, at: QPointF) -> None:
        """Near enough counts."""
        perches = [spot for spot in self.spots if isinstance(spot.id, PlaceOwl | PlaceBat)]
        nearest = min(perches, key=lambda spot: (spot.place.center() - at).manhattanLength())
        if (nearest.place.center() - at).manhattanLength() < nearest.place.width() * 1.3:
            nearest.choose()
        else:
            self.put_back()
            self.objected.emit("Let go over one of the glowing perches.")
