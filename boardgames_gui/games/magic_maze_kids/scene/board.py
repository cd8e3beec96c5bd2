"""The Magic Maze Kids board. Everyone acts at once: by keys, by pads, and one seat by dragging."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF

from boardgames_gui.core.directions import DIRECTIONS
from boardgames_gui.core.keys import Key
from boardgames_gui.games.magic_maze_kids.controls import CLUSTERS, KEYS
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.moves import Choose, Deal, Move, Place, Ready, Stare
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.scene import layout, prompts
from boardgames_gui.games.magic_maze_kids.scene.dragging import Drag, legal_moves
from boardgames_gui.games.magic_maze_kids.scene.glade import Glade
from boardgames_gui.games.magic_maze_kids.scene.signs import ability_picture
from boardgames_gui.games.magic_maze_kids.scene.steering import Steering
from boardgames_gui.stage import keys, theme
from boardgames_gui.stage.board import BoardScene, Frame, Prompt
from boardgames_gui.stage.motion import Script, wiggle
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import MOUSE, Spot

SAND_EVERY_MS = 250


class MazeScene(BoardScene[View]):
    backdrop = "magic_maze_kids/forest"
    own_keys = KEYS
    real_time = multi_touch = True

    def __init__(self, props: Props) -> None:
        super().__init__(props, layout.WIDTH, layout.HEIGHT)
        self._glade: Glade | None = None
        self._steering = [Steering(seat) for seat in range(len(CLUSTERS))]
        self.here: list[int] = []  # the seats at this screen
        self.drag_seat: int | None = None
        self._held: tuple[int, int] | None = None  # a finger, and its pawn

    @property
    def glade(self) -> Glade:
        assert self._glade
        return self._glade

    @property
    def position(self) -> Position:
        assert self.frame
        return self.frame.view.position

    def view_of(self, seat: int) -> View:
        assert self.frame
        return self.frame.views[seat]

    # Drawing.

    def reconcile(self, frame: Frame[View]) -> None:
        position = frame.view.position
        glade = self._glade = self._glade or Glade(self, position)
        self.here = [seat for seat in frame.views if seat is not None]
        if self.drag_seat not in self.here:
            self.drag_seat, self._held = next(iter(self.here), None), None
        glade.show(frame, self._held[1] if self._held else None)
        glade.show_buttons(self._waiting_here, may_deal=len(position.hands) > 1)
        chosen = [frame.views.get(seat, frame.view).chosen[seat] for seat in range(len(position.hands))]
        glade.signs.show_chosen(frame.view, frame.chairs, chosen)
        self._show_pads(frame, chosen)
        stops = self._show_stops(frame)
        self.set_glow_height(48 if position.phase == "ready" else 15)
        self.offer(list(self._spots(frame, stops)) if self.here and not frame.outcome else [])
        self.keep_time(SAND_EVERY_MS if position.board.timed and position.phase == "play" else None)

    def show_time(self, game_ms: int) -> None:
        assert self.frame
        position, ended_ms = self.position, self.frame.view.ended_ms
        now, running = (
            game_ms if ended_ms is None else ended_ms,
            self.frame.running and position.phase == "play",
        )
        self.glade.column.show_sand(position, now, running)
        self.glade.signs.show_flip_warning(position, now)
        self.warn_of_time(position.sand_left(now), self.glade.column.sand, running)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        return self.glade.animate(event)

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame.view, self.here, frame.names)

    def spot_id(self, action: Any) -> Any:
        return Choose(action.pawn) if isinstance(action, Move | Place) else action

    def hint(self, action: Any, seat: int) -> None:
        if not isinstance(action, Move):
            return super().hint(action, seat)
        grid, pad = self.glade.grid, self.glade.pads[self.position.holder(action.direction)]
        self.point_hand(grid.centre(action.to), start=grid.centre(self.position.at[action.pawn]))
        self.flourish("hinted tile", [wiggle(pad.buttons[action.direction], 400)] * 2)

    @property
    def _waiting_here(self) -> bool:
        return self.position.phase == "ready" and not set(self.here) <= set(self.position.ready)

    def _key_labels(self, seat: int) -> dict[str, str]:
        cluster = CLUSTERS[self.here.index(seat)] if seat in self.here else {}
        return {what: keys.label(key, self.props.choices) for what, key in cluster.items()}

    def _show_pads(self, frame: Frame[View], chosen: list[int | None]) -> None:
        position, aims = frame.view.position, {}
        for seat, (pad, pawn) in enumerate(zip(self.glade.pads, chosen, strict=True)):
            labels, do = self._key_labels(seat), None
            if seat in self.here:
                steering, view = self._steering[seat], self.view_of(seat)
                if aim := steering.aim(view):
                    aims[aim] = labels["do"]
                move = aim or steering.ability(view)
                do = ability_picture(position.way(move.pawn, move.direction).ability if move else None)
                do = "common/play" if position.phase == "ready" else do
                pad.buttons["do"].setOpacity(1 if move or self._waiting_here else 0.3)
            ready = position.phase == "ready" and seat in position.ready
            drags = seat == self.drag_seat and len(self.here) > 1
            pad.show_chair(
                frame.chairs[seat],
                "common/tick" if ready else "common/hand" if drags else None,
                len(chosen) > 1,
            )
            kind = None if pawn is None else layout.picture(position.forest.pawns[pawn].kind)
            pad.show_buttons(position.hands[seat], kind, do, labels)
        self.glade.signs.show_aims(position, aims)

    def _show_stops(self, frame: Frame[View]) -> list[Move]:
        position, seat, stops = frame.view.position, self.drag_seat, []
        placing = position.phase == "ready" and position.board.placing and self._held is not None
        if seat is not None and position.phase == "play":
            stops = legal_moves(position, self.view_of(seat).chosen[seat] or 0, position.hands[seat])
        blanks = sorted(position.forest.blanks - set(position.at)) if placing else []
        self.glade.signs.show_stops(
            position, stops, blanks, theme.SEAT_COLOURS[frame.chairs[seat or 0].colour]
        )
        return stops

    def _spots(self, frame: Frame[View], stops: list[Move]) -> Iterator[Spot]:
        glade, position, act = self.glade, frame.view.position, partial(self.act, seat=self.drag_seat)
        if self._waiting_here:
            yield Spot(
                Ready(),
                glade.start.place,
                "Everyone at this screen is ready.",
                self._start,
                piece=glade.start,
            )
            if glade.deal.text:
                yield Spot(
                    Deal(),
                    glade.deal.place,
                    "Share the directions another way.",
                    partial(act, Deal()),
                    glows=False,
                )
            if glade.lesson:
                yield Spot("lesson", glade.lesson.place, "", self._start, glows=False)
        for pawn, cell in enumerate(position.at):
            about, piece = prompts.about_pawn(position, pawn), glade.pawns.sprites[pawn]
            yield Spot(
                Choose(pawn),
                glade.grid.square(cell),
                about,
                partial(act, Choose(pawn)),
                glows=False,
                piece=piece,
            )
        for move in stops:
            yield Spot(
                move, glade.grid.square(move.to), "Click to go there.", partial(act, move), glows=False
            )
        for seat, pad in enumerate(glade.pads):
            name = frame.names[seat]
            if pad.stare.isVisible():
                about = (
                    f"Stare at {name}." if seat != self.drag_seat else "Stare at each of the others in turn."
                )
                yield Spot(Stare(seat), pad.stare.place, about, partial(self._stare_at, seat), glows=False)
            if seat in self.here and seat != self.drag_seat:
                yield Spot(
                    seat,
                    pad.place,
                    f"Give the mouse to {name}.",
                    partial(self._give_mouse, seat),
                    glows=False,
                )

    # Keys and pads.

    def key_pressed(self, key: Key) -> None:
        number, what = CLUSTERS.use_of(key)
        if number < len(self.here) or len(self.here) == 1:  # someone alone may use any cluster
            self._press(self.here[number % len(self.here)], what)

    def _press(self, seat: int, what: str) -> None:
        steering, direction = self._steering[seat], next((way for way in DIRECTIONS if way == what), None)
        self.flourish(("button", seat), self.glade.pads[seat].bounce(what))
        position = self.position
        action: moves.Action | None = None
        if position.phase in ("won", "lost"):
            return
        if what == "choose":
            action = steering.choose(self.view_of(seat))
        elif what == "stare":
            action = Deal() if position.phase == "ready" else steering.stare(self.view_of(seat))
        elif position.phase == "ready" and direction and position.board.placing:
            action = steering.shift(self.view_of(seat), direction)
        elif position.phase == "ready":
            self._start()
        if (
            direction
            and self.position.phase == "play"
            and (position.phase == "play" or not self.glade.lesson)
        ):
            action = steering.step(self.view_of(seat), direction, self.props.game_ms())
        elif what == "do" and position.phase == "play" and not (action := steering.do(self.view_of(seat))):
            self.objected.emit("That key uses an ability, or stops a pawn where it matters. Not just now.")
        self.act(action, seat) if action else self.redraw()

    def _start(self) -> None:
        for seat in [seat for seat in self.here if seat not in self.position.ready]:
            self.act(Ready(), seat)

    def _stare_at(self, seat: int) -> None:
        own = self.drag_seat or 0
        self.act(self._steering[own].stare(self.view_of(own)) if seat == own else Stare(seat), own)

    def _give_mouse(self, seat: int) -> None:
        self.drag_seat = seat
        self.redraw()

    # Fingers and the mouse.

    def grab(self, finger: int, at: QPointF) -> bool:
        for seat in self.here:
            if (finger != MOUSE or seat == self.drag_seat) and (what := self.glade.pads[seat].button_at(at)):
                self._press(seat, what)
                return True
        spot = self.spot_at(at)
        if not spot or not isinstance(spot.id, Choose) or self._held:
            return False
        if not self.position.board.placing:
            self._start()
        self._held = finger, spot.id.pawn
        self.player(self.glade.pawns.sprites[spot.id.pawn]).finish()
        spot.choose()
        return True

    def drag(self, finger: int, at: QPointF) -> None:
        if not self._held or self._held[0] != finger:
            return
        if self.position.phase == "play" and (corner := self._drag(at).corner):
            self.act(corner, self.drag_seat)
        if self._held:
            place = self._drag(at).shown_at if self.position.phase == "play" else at
            self.glade.pawns.sprites[self._held[1]].setPos(place - QPointF(0, self.glade.grid.side * 0.1))

    def let_go(self, finger: int, at: QPointF) -> None:
        if not self._held or self._held[0] != finger:
            return
        pawn, drag, cell = self._held[1], self._drag(at), self.glade.grid.cell_at(at)
        self._held = None
        placed = None if cell in (None, self.position.at[pawn]) else Place(pawn, cell or 0)
        action = (drag.nearest or drag.attempt) if self.position.phase == "play" else placed
        self.act(action, self.drag_seat) if action else self.redraw()

    def _drag(self, at: QPointF) -> Drag:
        assert self._held
        return Drag(
            self.glade.grid, self.position, self._held[1], self.position.hands[self.drag_seat or 0], at
        )
