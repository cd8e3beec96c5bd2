"""One side's view of the Gnomes at Night board."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QLineF, QPointF

from boardgames_gui.core.directions import DIRECTIONS, Direction
from boardgames_gui.core.keys import Key
from boardgames_gui.core.text import listed
from boardgames_gui.games.gnomes_at_night.controls import CLUSTERS, KEYS
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import (
    LONGEST_WALK,
    SAYINGS,
    Ask,
    PointAt,
    Ready,
    Say,
    Walk,
)
from boardgames_gui.games.gnomes_at_night.rules.pieces import BOARD_NAMES, LORE, ROUNDS, VERDICTS, band_of
from boardgames_gui.games.gnomes_at_night.rules.view import View
from boardgames_gui.games.gnomes_at_night.scene import buttons
from boardgames_gui.games.gnomes_at_night.scene.face import (
    BEST,
    OTHER_WALLS,
    TAKEN,
    FacePicture,
    RoutePicture,
)
from boardgames_gui.games.gnomes_at_night.scene.finale import finale
from boardgames_gui.games.gnomes_at_night.scene.gnome import Gnome
from boardgames_gui.games.gnomes_at_night.scene.layout import GNOMES, NARROW, WIDE, picture
from boardgames_gui.games.gnomes_at_night.scene.tally import Tally
from boardgames_gui.stage import keys, theme
from boardgames_gui.stage.board import BoardScene, Frame, Prompt
from boardgames_gui.stage.go_button import GoButton
from boardgames_gui.stage.items import Caption, Glow, Sprite
from boardgames_gui.stage.motion import Script
from boardgames_gui.stage.props import Props
from boardgames_gui.stage.spots import Spot

GNOME = "gnome"
_LEGEND = {"Line: your route": TAKEN, "Dots: the best": BEST, "Other side’s walls": OTHER_WALLS}


class GnomeScene(BoardScene[View]):
    backdrop = "gnomes_at_night/castle"
    own_keys = KEYS
    real_time = multi_touch = True

    def __init__(self, props: Props) -> None:
        self.layout = layout = NARROW if props.narrow else WIDE
        super().__init__(props, layout.width, layout.height)
        self.face = self.add(FacePicture(layout), z=1)
        self.route = self.add(RoutePicture(layout), z=3)
        self.gnome, self.tally, self._buttons = (
            Gnome(self, layout),
            Tally(self, layout),
            buttons.Buttons(self, layout),
        )
        self._cursor_ring = self.add(Glow(strong=True), z=33)
        self._help = self.add(Caption(layout.maze.width(), 27, theme.PARCHMENT, theme.PANEL), z=35)
        self._help.setPos(layout.maze.center().x(), layout.maze.bottom() + 18)
        self._host = self.add(Sprite(picture("gnome-front"), 300), layout.maze.center() + QPointF(24, -50), 5)
        self._go = self.add(GoButton("Ready", 96), layout.maze.center() + QPointF(0, 180), 16)
        self._legend = [
            self.add(Caption(230, 24, theme.OUTLINE, colour, words), place, 21)
            for place, (words, colour) in zip(layout.legend, _LEGEND.items(), strict=True)
        ]
        self.cursor: int | None = None  # while pointing by keys
        self._leg = 0
        self._cells: list[Spot] = []  # kept, since every step redraws the scene
        self._finger: int | None = None

    @property
    def view(self) -> View:
        assert self.frame
        return self.frame.view

    @property
    def here(self) -> list[int]:
        return [seat for seat in self.frame.views if seat is not None] if self.frame else []

    @property
    def _may_move(self) -> bool:
        return self.view.phase == "play" and self.view.header.may_act

    @property
    def _cluster(self) -> int:
        """Two sides at one keyboard each have their own keys. A side that is alone may use either set."""
        return (self.view.header.side or 0) if self.props.shares_keys else 1

    # Drawing.

    def reconcile(self, frame: Frame[View]) -> None:
        view, layout = frame.view, self.layout
        if view.legs != self.route.legs:
            self._leg = max(range(len(view.legs)), key=lambda leg: len(view.legs[leg].taken), default=0)
        self.cursor = self.cursor if self._may_move else None
        self.face.show_view(view)
        self.route.show_legs(view.legs, self._leg, view.size, len(view.found))
        self.gnome.show(frame)
        self.tally.show(frame)
        self._host.setVisible(view.phase == "ready" and not view.legs)
        self._host.show_picture(picture(f"gnome-{GNOMES[view.header.side or 0]}"))
        for item in self._legend:
            item.setVisible(view.phase == "over")
        self._cursor_ring.setVisible(self.cursor is not None)
        self._cursor_ring.surround(layout.cell(self.cursor or 0, view.size, 0.9))

        labels = {what: keys.label(key, self.props.choices) for what, key in CLUSTERS[self._cluster].items()}
        walk_keys = " ".join(labels[way] for way in ("north", "west", "south", "east"))
        if self.cursor is not None:
            self._help.say(f"{walk_keys} aim, {labels['point']} points")
        elif view.phase == "ready":
            team = listed([frame.names[s] for s, own in enumerate(view.sides) if own == view.header.side])
            self._help.say(f"This side: {team}" if team else "")
        else:
            self._help.say(f"Walk with {walk_keys}, or drag" if self._may_move and not view.found else "")
        self.offer(list(self._spots(view, labels)), quiet=view.phase != "ready")
        self.keep_time(250 if view.sand_ends_ms is not None else None)

    def show_time(self, game_ms: int) -> None:
        assert self.frame
        running = self.frame.running and self.view.sand_ends_ms is not None
        self.warn_of_time(self.tally.show_sand(self.view, game_ms, running), self.tally.sand, running)

    def animate(self, event: moves.Event, frame: Frame[View]) -> Script:
        sounds = {moves.Walked: "step", moves.Signalled: "chat", moves.Fell: "steal", moves.Found: "gain"}
        sounds |= {moves.RoundBegan: "turn", moves.RoundEnded: "turn", moves.Judged: "win"}
        if type(event) in sounds:
            self.sound(sounds[type(event)])
        if isinstance(event, moves.Judged) and not frame.view.ways.practice:
            yield from finale(self, self.layout.maze, event.total)
        if isinstance(event, moves.Found):
            yield from self.tally.collect(
                event.treasure, self.layout.cell(frame.view.at, frame.view.size).center()
            )

    def prompt(self, frame: Frame[View]) -> Prompt:
        view, names = frame.view, listed([frame.names[seat] for seat in frame.view.header.waiting_on])
        if view.phase == "over":
            total = sum(view.scores)
            words = (
                "Now try it with the timer!"
                if view.ways.practice
                else f"{total} of 36. {VERDICTS[band_of(total)][1]}"
            )
            return Prompt(None, picture("queen-pleased"), words)
        if view.card:
            whose = f"{names}: find" if len(view.sides) > 2 else "Find"
            return Prompt(None, picture(view.card), f"{whose} the {LORE[view.card].name}")
        what = "Practice" if view.ways.practice else f"Round {len(view.scores) + 1} of {ROUNDS}"
        nobody_yet = len(view.header.waiting_on) == len(view.sides)
        return Prompt(None, "common/play", f"{what}: {'' if nobody_yet else f'{names}, '}press Ready")

    def spot_id(self, action: Any) -> Hashable:
        if isinstance(action, Say):
            return action.saying
        return (
            f"ask-{action.direction}"
            if isinstance(action, Ask)
            else GNOME
            if isinstance(action, Walk)
            else buttons.READY
        )

    def hint(self, action: Any, seat: int) -> None:
        view, cell = self.view, action.cell if isinstance(action, PointAt) else None
        for step in action.steps if isinstance(action, Walk) else ():
            cell = beside(view.at if cell is None else cell, step, view.size)
        if cell is None:
            return super().hint(action, seat)
        self.point_hand(self.layout.cell(cell, view.size).center(), start=self.gnome.body.pos())

    def _spots(self, view: View, labels: dict[str, str]) -> Iterator[Spot]:
        waiting = view.phase == "ready" and any(seat in view.header.waiting_on for seat in self.here)
        self._go.setVisible(waiting and not view.legs)  # after a round, the maze shows its routes
        if self._go.isVisible():
            yield Spot(
                "go", self._go.place, "Start when everyone is ready.", partial(self._choose, buttons.READY)
            )
        shown = buttons.faces(view, waiting)
        shown = (
            shown
            if self.here
            else {what: f for what, f in shown.items() if what in (buttons.EARLIER, buttons.LATER)}
        )
        for what, place in self._buttons.show(
            shown, labels, usable=view.phase != "play" or self._may_move
        ).items():
            glows = view.phase != "ready" or (what == buttons.READY and not self._go.isVisible())
            yield Spot(what, place, shown[what].about, partial(self._press, what, by_keys=False), glows=glows)
        if view.phase == "play" and self.here:
            place = self.layout.cell(view.at, view.size)
            yield Spot(
                GNOME,
                place,
                "Drag the gnome along a corridor.",
                self.redraw,
                glows=False,
                piece=self.gnome.body,
            )
            if len(self._cells) != view.size**2:
                self._cells = [self._cell_spot(cell, view.size) for cell in range(view.size**2)]
            yield from self._cells

    def _cell_spot(self, cell: int, size: int) -> Spot:
        point = partial(self.act, PointAt(cell))
        return Spot(cell, self.layout.cell(cell, size), "Click to point here.", point, glows=False)

    # Input.

    def key_pressed(self, key: Key) -> None:
        number, what = CLUSTERS.use_of(key)
        if number == self._cluster or not self.props.shares_keys:
            self._press(what, by_keys=True)

    def _press(self, what: str, by_keys: bool) -> None:
        view = self.view
        direction = next((way for way in DIRECTIONS if way == what.removeprefix("ask-")), None)
        saying = next((saying for saying in SAYINGS if saying == what), None)
        if view.phase != "play":
            self._choose(what)
        elif saying:
            self.act(Say(saying))
        elif direction and what != direction:
            self.act(Ask(direction))
        elif direction and self.cursor is not None:
            there = beside(self.cursor, direction, view.size)
            self.cursor = self.cursor if there is None else there
        elif direction:
            self._walk([direction])
        else:
            self._point_or_aim(by_keys)
        self.redraw()

    def _point_or_aim(self, by_keys: bool) -> None:
        """One press points at the treasure, if it is on this face. Otherwise it takes aim."""
        view, cell = self.view, self.cursor
        treasure = view.face.treasures.get(view.card) if view.card and view.own else None
        if (
            cell is None
            and treasure is not None
            and all(heard.signal != PointAt(treasure) for heard in view.heard)
        ):
            cell = treasure
        self.cursor = view.at if cell is None and by_keys else None
        if cell is not None:
            self.act(PointAt(cell))
        elif not by_keys:
            self.objected.emit("Click any cell to point at it.")

    def _choose(self, what: str) -> None:
        view = self.view
        if what in (buttons.EARLIER, buttons.LATER) and view.legs:
            self._leg = (self._leg + (1 if what == buttons.LATER else -1)) % len(view.legs)
        elif view.phase == "over" or not self.spot(what):
            return
        elif what == buttons.NEXT_BOARD:
            self.act(moves.PickBoard(BOARD_NAMES[(BOARD_NAMES.index(view.picked) + 1) % len(BOARD_NAMES)]))
        elif what == buttons.CHANGE_SEATS:
            self.act(moves.ChangeSeats())
        else:
            for seat in [seat for seat in self.here if seat in view.header.waiting_on]:
                self.act(Ready(), seat)

    def _walk(self, steps: list[Direction]) -> None:
        self.act(Walk(tuple(steps), self.view.pulls, self.props.game_ms()))

    def grab(self, finger: int, at: QPointF) -> bool:
        if self._finger is None and (spot := self.spot_at(at)) and spot.id == GNOME:
            self._finger = finger
        return self._finger == finger

    def drag(self, finger: int, at: QPointF) -> None:
        """The gnome runs after the finger for as long as a corridor brings it nearer."""
        if finger != self._finger or not self._may_move:
            return
        view, cell = self.view, self.view.at
        steps: list[Direction] = []
        if view.last and view.last.seat not in self.here and self.props.game_ms() < view.last.at_ms + 500:
            return  # a finger that is merely resting there must not tug the gnomes back from the partner

        def distance(there: int) -> float:
            return QLineF(self.layout.cell(there, view.size).center(), at).length()

        while len(steps) < LONGEST_WALK and (
            nearer := [e for e in view.face.exits[cell].items() if distance(e[1]) < distance(cell) - 8]
        ):
            way, cell = min(nearer, key=lambda exit_: distance(exit_[1]))
            steps.append(way)
        if steps:
            self._walk(steps)

    def let_go(self, finger: int, at: QPointF) -> None:
        self._finger = None if finger == self._finger else self._finger
