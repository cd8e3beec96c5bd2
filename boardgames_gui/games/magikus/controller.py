"""What a Magikus player can press, and what comes of it. Most controls are the actions themselves."""

from collections.abc import Hashable, Iterable, Iterator
from enum import StrEnum

from boardgames_gui.core.controls import (
    Changed,
    Control,
    Controller,
    Objection,
    Play,
    Prompt,
    Remark,
    Response,
)
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.magikus import controls, prompts
from boardgames_gui.games.magikus.draft_recipe import DraftRecipe, at_the_desk
from boardgames_gui.games.magikus.ids import Brick, MagikusControl, Peek, Scroll, Want
from boardgames_gui.games.magikus.keys import CHANCES, Command
from boardgames_gui.games.magikus.news import news
from boardgames_gui.games.magikus.owl_sense import best_perch, would_waste_the_candle
from boardgames_gui.games.magikus.rules.moves import (
    Action,
    Event,
    MakeRecipe,
    PickBrick,
    PlaceOwl,
    Roll,
    Take,
)
from boardgames_gui.games.magikus.rules.pieces import in_order
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.tips import tips


class MagikusController(Controller[View, Action]):
    _draft: DraftRecipe | None = None
    peeking: frozenset[Seat] = frozenset()  # whose scrolls are held down
    opened: frozenset[Seat] = frozenset()  # and have been for long enough that the others have looked away

    @property
    def draft(self) -> DraftRecipe | None:
        """While this screen is making a recipe."""
        return self._draft if self.frame.view.phase == "recipes" and self.frame.view.legal else None

    @property
    def shows_chances(self) -> bool:
        return CHANCES.id in self.surroundings.helps_of(self.frame.chair)

    @property
    def occasion(self) -> Hashable:
        """A turn runs on with no wait, but for black: one more tap on the die would throw that away."""
        view = self.frame.view
        if view.phase == "recipes":  # it does not matter who else has finished
            return view.phase, self.frame.seat
        if view.phase == "stir":
            return view.phase
        return None if view.phase in ("take", "reroll", "bat") else (view.phase, view.turn)

    def follow(self, frame: Frame[View]) -> None:
        super().follow(frame)
        view, seat, draft = frame.view, frame.seat, self._draft
        self.peeking = self.peeking.intersection(frame.unveiled if frame.running else ())
        self.opened &= self.peeking
        # While the desk is only put away, as in a pause, a half-made recipe stays on it for its owner.
        if draft and view.players[draft.owner].ready:
            self._draft = draft = None
        if view.phase == "recipes" and view.legal and seat is not None:
            bricks = in_order(view.players[seat].bricks)
            if not draft or (draft.owner, draft.bricks) != (seat, bricks):
                self._draft = DraftRecipe(seat, bricks, len(view.house.recipe))

    def prompt(self, frame: Frame[View]) -> Prompt:
        return prompts.prompt(frame)

    def news(self, event: Event, frame: Frame[View]) -> Message | None:
        return news(event, frame)

    def tips(self, seat: Seat) -> Iterable[Tip]:
        return tips(self.frame, self.draft, seat in self.opened) if seat == self.frame.seat else ()

    def controls(self, seat: Seat | None) -> Iterable[Control]:
        if self.draft:
            return at_the_desk(self.draft)
        return controls.at_the_table(self.frame, seat, self.shows_chances)

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterator[Response[Action]]:
        view = self.frame.view
        match control:
            case MagikusControl.BIRD if view.phase == "owl" and view.owl is not None:
                yield Play(seat, PlaceOwl(view.owl))
            case MagikusControl.BIRD:
                yield Remark(controls.about_the_bird(view))
            case Want(cell):
                yield self._step_towards(seat, cell)
            case Roll() if would_waste_the_candle(view):
                yield Objection(prompts.MOVE_THE_OWL)
            case Scroll(owner) if owner in self.frame.unveiled and not view.is_over:
                name = self.frame.names[owner]
                yield Remark(Message("That is {name}’s secret. It opens on {name}’s turn.", name=name))
            case Scroll(owner) if owner == seat and self._may_be_overheard:
                yield Remark(Message("Shh! This recipe is your secret."))
            case Scroll(owner):
                yield Remark(prompts.about_scroll(view.players[owner]))
            case MagikusControl.SPELL:
                yield Remark(prompts.about_spell(view))
            case MagikusControl.CANDLE:
                yield Remark(prompts.about_candle(view))
            case Peek(owner) if owner in self.frame.unveiled:  # a screen reader cannot hold a button down
                yield Remark(controls.HOW_TO_PEEK)
                yield Changed(owner, control)
            case Brick(index) if self.draft:
                self.draft.toggle(index)
                yield Changed(seat, control)
            case MagikusControl.SEAL if self.draft:
                yield Play(seat, MakeRecipe(self.draft.recipe))
            case _ if isinstance(control, Action):
                yield Play(seat, control)

    def hold(self, seat: Seat | None, control: Hashable, is_down: bool) -> Iterator[Response[Action]]:
        if isinstance(control, Peek):
            opens = is_down and self.frame.running and control.seat in self.frame.unveiled
            is_too_brief = not is_down and control.seat in self.peeking - self.opened
            self.peeking = self.peeking | {control.seat} if opens else self.peeking - {control.seat}
            self.opened &= self.peeking
            yield Changed(control.seat, control if opens else Scroll(control.seat))
            if opens:
                name = self.frame.names[control.seat]
                yield Remark(Message("Look away! {name} is peeking.", name=name))
            elif is_too_brief:
                yield Remark(Message("Keep holding your scroll until it opens."))

    def open_scrolls(self) -> None:
        self.opened = self.peeking

    def drop(self, seat: Seat | None, dragged: Hashable, onto: Hashable) -> Iterable[Response[Action]]:
        if onto is None:
            return [Changed(seat), Objection(Message("Let go over a branch that glows."))]
        responses = list(self.press(seat, onto))
        is_settled = any(isinstance(response, Play | Changed) for response in responses)
        return responses if is_settled else [Changed(seat), *responses]  # so that the piece goes home

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        return MagikusControl.SEAL if isinstance(action, MakeRecipe) else action

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control | None:
        if command is Command.PEEK:
            return controls.peek(self.frame, seat)
        return controls.roll(self.frame.view)  # even while it is put away, so that the rules say why not

    def suggest(self, seat: Seat, action: Action) -> None:
        if isinstance(action, MakeRecipe) and self.draft:
            self.draft.lay_out(action.bricks)

    @property
    def _may_be_overheard(self) -> bool:
        """A remark is said aloud, and another machine at the table is as often as not in the same room."""
        return self.frame.view.header.private and sum(not chair.bot for chair in self.frame.chairs) > 1

    def _step_towards(self, seat: Seat | None, cell: int) -> Response[Action]:
        view = self.frame.view
        if view.phase == "bricks" and (colour := view.shelf[cell]):
            return Play(seat, PickBrick(colour))
        move = best_perch(view, seeing=cell)
        if move and view.owl_placed and move.perch == view.owl:
            return Remark(Message("The owl sees it. Now roll the die!"))
        return Play(seat, move or Take(cell))
