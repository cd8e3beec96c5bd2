"""What one screen knows of the game, and all that it offers to press."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from msgspec.structs import replace

from boardgames_gui.core.controls import (
    Control,
    Controller,
    Prompt,
    Surroundings,
)
from boardgames_gui.core.directions import Direction
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.rules import MAX_SEATS, Seat
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.magic_maze_kids import buttons, prompts, tips, words
from boardgames_gui.games.magic_maze_kids.bot import safe_from
from boardgames_gui.games.magic_maze_kids.errand import Errand
from boardgames_gui.games.magic_maze_kids.estimate import At
from boardgames_gui.games.magic_maze_kids.fireflies import NextStep
from boardgames_gui.games.magic_maze_kids.keys import DIRECTION_OF, Command
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules.moves import (
    Action,
    Began,
    Choose,
    Event,
    Move,
    Place,
    Stare,
    Stared,
)
from boardgames_gui.games.magic_maze_kids.rules.moving import can_be_made, legal_moves
from boardgames_gui.games.magic_maze_kids.rules.state import Position
from boardgames_gui.games.magic_maze_kids.rules.view import View
from boardgames_gui.games.magic_maze_kids.steering import Steering, heroes_by_call

_TILES_LEFT_TO_RIGHT = (Command.WEST, Command.NORTH, Command.SOUTH, Command.EAST)
_STARES_AFTER_TIPS = 3  # by then the guide has stopped talking
_SLICES_FOR_A_TIP = 3  # the scene does the rest, between frames


@dataclass(frozen=True)
class Carried:
    pawn: int
    to: complex


class Screen(Controller[View, Action]):
    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__(surroundings)
        self.held: int | None = None  # the pawn that is being dragged
        self.carried: Carried | None = None  # and where to, once it has left its space
        self.next_step = NextStep()
        self._here: list[Seat] = []
        self._has_mouse: Seat | None = None
        self._picked_at: dict[Seat, At] = {}  # where the pawns stood when each seat last picked one
        self._sand_seen: tuple[int | None, int] = (None, 0)  # when it was to end, and when that was seen
        self._hinted: dict[Seat, tuple[int, At]] = {}  # the pawn that a hint named, and where all stood
        self._errand = Errand()
        self._steering = [Steering(seat, self._errand) for seat in range(MAX_SEATS)]

    def follow(self, frame: Frame[View]) -> None:
        super().follow(frame)
        self._here = frame.here
        if self._has_mouse not in self._here:
            self._has_mouse = min(self._here, key=lambda seat: not frame.chairs[seat].is_little, default=None)
            self.held = self.carried = None
        self.next_step.follow(frame)
        position = frame.view.position
        self._hinted = {seat: hint for seat, hint in self._hinted.items() if hint[1] == position.at}
        self._errand.follow(position)
        if self.shows_the_plan and frame.live and position.phase == "play":
            self._errand.agree_with(self.next_step.goal(position, self.surroundings.game_ms()))
        for seat in self._here:
            self._steering[seat].follow(frame.views[seat], self.surroundings.game_ms())

    @property
    def seat(self) -> Seat | None:
        return self._has_mouse

    @property
    def keyed_seats(self) -> Sequence[Seat]:
        return self._here

    @property
    def position(self) -> Position:
        return self.frame.view.position

    @property
    def is_under_way(self) -> bool:
        return self.position.phase in ("ready", "play")

    @property
    def is_a_television(self) -> bool:
        """Nobody plays at this screen, but those who play on phones may be looking at it."""
        return self.frame.live and not self._here

    @property
    def seats_with_reach(self) -> Sequence[Seat]:
        """Those who are shown where their pawns can go."""
        if self.is_a_television:
            people = (seat for seat, chair in enumerate(self.frame.chairs) if not chair.bot)
            return [seat for seat in people if self.chosen_by(seat) is not None]
        return self._here if self.frame.live else ()

    @property
    def may_start(self) -> bool:
        """Someone at this screen has yet to say that they are ready."""
        return self.position.phase == "ready" and bool(self.frame.awaited)

    @property
    def aims(self) -> dict[Move, Seat]:
        """The moves that wait for a "do", and whose each is."""
        return {aim: seat for seat in self._here if (aim := self._steering[seat].aim)}

    @property
    def places(self) -> list[int]:
        """Where the pawn that is held could be put down, before play."""
        position = self.position
        is_placing = position.phase == "ready" and position.board.placing and self.held is not None
        return position.free_blanks if is_placing else []

    def chosen_by(self, seat: Seat) -> int | None:
        """That seat's pawn, unless a challenge hides it from this screen."""
        return self.frame.views.get(seat, self.frame.view).chosen[seat]

    def pawn_of(self, seat: Seat) -> int | None:
        """The one that a seat's arrows move. For a little one it is the lit one, unless she picks another."""
        lit, position = self.lit, self.position
        if seat in self._hinted:
            return self._hinted[seat][0]
        is_hers = lit and position.holder(lit.direction) == seat and self._picked_at.get(seat) != position.at
        return lit.pawn if lit and is_hers and seat in self._here else self.chosen_by(seat)

    @property
    def can_call(self) -> bool:
        """Calling a hero saves keys a search. On a phone a finger just touches the one that it wants."""
        return not self.surroundings.on_a_phone and bool(heroes_by_call(self.position.forest))

    def calls_of(self, seat: Seat) -> dict[Direction, int]:
        """While a seat is calling a hero, which one each direction would pick."""
        is_calling = self._steering[seat].is_calling and self.position.phase == "play"
        return heroes_by_call(self.position.forest) if is_calling else {}

    def _view_of(self, seat: Seat) -> View:
        view = self.frame.views[seat]
        return replace(view, chosen=(*view.chosen[:seat], self.pawn_of(seat), *view.chosen[seat + 1 :]))

    def next_pawn_of(self, seat: Seat) -> int:
        """Where "choose" would take a seat that is played here."""
        return self._steering[seat].next_pawn(self._view_of(seat))

    def reach_of(self, seat: Seat) -> list[Move]:
        """Where a seat could take its pawn. A walk and a leap may end on one space."""
        moves = legal_moves(self.position, seat, self.pawn_of(seat) or 0)
        return list({move.to: move for move in moves}.values()) if self.position.phase == "play" else []

    @property
    def lit(self) -> Move | None:
        """The little one's step that the fireflies show."""
        return self.next_step.lit(self.frame.view, self.surroundings.game_ms())

    @property
    def shows_the_plan(self) -> bool:
        return self.next_step.has_little_ones or self.is_a_lesson

    def is_guided(self, seat: Seat) -> bool:
        return self.frame.chairs[seat].is_little or self.is_a_lesson

    @property
    def meant(self) -> list[Move]:
        """What is about to be done."""
        return [move for move in self.frame.view.meant if can_be_made(self.position, move)]

    @property
    def occasion(self) -> Hashable:
        """A new board and its ending each wait a moment. Play never does."""
        return None if self.position.phase == "play" else self.position.phase

    # What is said.

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame, self._errand.mission)

    def news(self, event: Event, frame: Frame[View]) -> Message | None:
        if isinstance(event, Began) and any(chair.bot for chair in frame.chairs):  # which may have dealt
            hands, guided = frame.view.position.hands, list(filter(self.is_guided, self._here))
            arrows = [words.own_arrows(frame.names[seat], hands[seat]) for seat in guided]
            return sentences(*arrows) if arrows else None
        is_guided = isinstance(event, Stared) and event.at in self._here and self.is_guided(event.at)
        stares = self.next_step.stares
        return words.news(event, frame, is_nagging=stares != _STARES_AFTER_TIPS if is_guided else stares > 1)

    def sand_news(self, now_ms: int) -> Message | None:
        """The scene asks as time passes."""
        position = self.position
        (ends_ms, before_ms), self._sand_seen = self._sand_seen, (position.sand_ends_ms, now_ms)
        return words.low_sand(position, before_ms, now_ms) if ends_ms == position.sand_ends_ms else None

    @property
    def is_a_lesson(self) -> bool:
        return self.position.board.lesson is not None

    def tips(self, seat: Seat) -> Iterator[Tip]:
        position, now_ms = self.position, self.surroundings.game_ms()
        if position.phase != "play":
            yield from tips.before_play(self.frame, seat)
            return
        list(islice(self.next_step.work(now_ms), _SLICES_FOR_A_TIP))
        if not (move := self.next_step.move):
            yield tips.for_the_mission(self.frame, self._errand.mission)
        elif now_ms < safe_from(position, move):
            yield tips.LET_SAND_RUN
        elif position.holder(move.direction) != seat:
            yield tips.for_anothers_step(self.frame, move)
        elif move in self.aims:
            yield tips.FLIP_ANYWAY
        else:
            goal, is_lit = self.next_step.goal(position, now_ms), move == self.lit
            yield from tips.for_own_step(position, goal, move, self.chosen_by(seat), is_lit)
        if not position.board.timed:  # while sand runs, only the next step matters
            yield from tips.for_the_board(position)

    # What can be pressed.

    def controls(self, seat: Seat | None) -> Iterable[Control]:
        return [] if seat is None else [*self.board_controls(seat), *self.pad_controls(seat)]

    def board_controls(self, seat: Seat | None) -> Iterator[Control]:
        """What that seat can click, if it has the mouse."""
        if seat is None or self.frame.outcome:
            return
        position, forest, names = self.position, self.position.forest, self.frame.names
        has_others = len(position.hands) > 1
        if self.may_start:
            yield buttons.START
            if has_others:
                yield buttons.DEAL
            if position.board.lesson:
                yield buttons.lesson(position.board.lesson.words)
        if not (position.phase == "ready" and position.board.lesson):  # which hides the forest
            for pawn, (figure, cell) in enumerate(zip(forest.pawns, position.at, strict=True)):
                yield buttons.pawn(pawn, figure.kind, forest.place(cell), position.board.abilities)
        moves = {move.to: move for move in self.reach_of(seat)} if seat in self._here else {}
        if (lit := self.lit) and position.holder(lit.direction) in self._here:
            moves[lit.to] = lit
        yield from (buttons.stop(move, forest.place(cell)) for cell, move in moves.items())
        if has_others:
            for other in range(len(position.hands)):
                yield buttons.OWN_EYES if other == seat else buttons.stare(other, names[other])
        for bot in (other for other, chair in enumerate(self.frame.chairs) if chair.bot):
            if position.phase == "play":
                yield from (buttons.ask(names[bot], direction) for direction in position.hands[bot])
        yield from (buttons.give_mouse(other, names[other]) for other in self._here if other != seat)

    def pad_controls(self, seat: Seat) -> Iterator[Control]:
        """A seat that is played elsewhere shows its pad too, but has nothing to "do" here."""
        position, name = self.position, self.frame.names[seat]
        for command in _TILES_LEFT_TO_RIGHT:
            if DIRECTION_OF[command] in position.hands[seat]:
                yield buttons.tile(name, command)
        if (pawn := self.pawn_of(seat)) is not None:
            yield buttons.on_pad(name, Command.CHOOSE, picture(position.forest.pawns[pawn].kind))
        if seat in self._here:
            yield self._do_button(seat)
        if len(position.hands) > 1 and not self.is_a_television:
            yield buttons.on_pad(name, Command.STARE, picture("stare"))

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control:
        """Every key works, with a button on the pad or without, so that the rules can say why not."""
        return buttons.on_pad(self.frame.names[seat or 0], Command(command), "common/keys")

    @property
    def adviser(self) -> NextStep:
        return self.next_step

    def suggest(self, seat: Seat, action: Action) -> None:
        """The arrow that a hint names must move the pawn that it names."""
        if isinstance(action, Move) and (holder := self.position.holder(action.direction)) in self._here:
            self._hinted[holder], self._steering[holder].is_calling = (action.pawn, self.position.at), False

    def is_a_move(self, action: Action) -> bool:
        return not isinstance(action, Choose | Stare)

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        return Choose(action.pawn) if isinstance(action, Move | Place) else action

    def _do_button(self, seat: Seat) -> Control:
        aim, name = self._steering[seat].aim, self.frame.names[seat]
        if self.position.phase == "ready":
            return buttons.on_pad(name, Command.DO, "common/play", self.may_start)
        if aim or not self.can_call:
            return buttons.on_pad(name, Command.DO, "common/tick", aim is not None)
        return buttons.on_pad(name, Command.DO, picture("heroes"))
