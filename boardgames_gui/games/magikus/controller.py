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
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.magikus import prompts
from boardgames_gui.games.magikus.draft_recipe import DraftRecipe, at_the_desk
from boardgames_gui.games.magikus.ids import Brick, MagikusControl, Peek, Scroll
from boardgames_gui.games.magikus.keys import CHANCES, Command
from boardgames_gui.games.magikus.news import news
from boardgames_gui.games.magikus.rules.moves import (
    Action,
    Event,
    MakeRecipe,
    PickBrick,
    PlaceBat,
    PlaceOwl,
    Roll,
    Steal,
    Stir,
    Take,
    TakeBat,
)
from boardgames_gui.games.magikus.rules.names import INGREDIENTS
from boardgames_gui.games.magikus.rules.pieces import COLOURS, in_order
from boardgames_gui.games.magikus.rules.view import View
from boardgames_gui.games.magikus.tips import tips

_PICKS = {
    "red": Message("Pick a red toadstool brick."),
    "yellow": Message("Pick a yellow moon brick."),
    "green": Message("Pick a green leaf brick."),
    "blue": Message("Pick a blue crystal brick."),
}
_HOW_TO_PEEK = Message("Hold your own scroll down to peek. Everyone else, look away!")


class MagikusController(Controller[View, Action]):
    _draft: DraftRecipe | None = None
    peeking: frozenset[Seat] = frozenset()  # whose scrolls are held open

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
        return news(event, frame.names)

    def tips(self, seat: Seat) -> Iterable[Tip]:
        return tips(self.frame, self.draft) if seat == self.frame.seat else ()

    def controls(self, seat: Seat | None) -> Iterable[Control]:
        view = self.frame.view
        if self.draft:
            return at_the_desk(self.draft)
        if view.phase == "stir":
            return [self._move(Stir(), Message("Stir the cauldron."), "spoon"), *self._scrolls()]
        if view.is_opening or view.is_over:
            return [*self._pile(), *self._scrolls()]
        return [*self._die_and_birds(), *self._perches(), *self._ingredients(), *self._scrolls()]

    def press(self, seat: Seat | None, control: Hashable, fine: bool = False) -> Iterator[Response[Action]]:
        view = self.frame.view
        match control:
            case MagikusControl.BIRD if view.phase == "owl" and view.owl is not None:
                yield Play(seat, PlaceOwl(view.owl))
            case MagikusControl.BIRD:
                yield Remark(self._about_the_bird())
            case Scroll(owner) if owner == seat and self._may_be_overheard:
                yield Remark(Message("Shh! This recipe is your secret."))
            case Scroll(owner):
                yield Remark(prompts.about_scroll(view.players[owner]))
            case MagikusControl.SPELL:
                yield Remark(prompts.about_spell(view))
            case MagikusControl.CANDLE:
                yield Remark(prompts.about_candle(view))
            case Peek(owner) if owner in self.frame.unveiled:  # a screen reader cannot hold a button down
                yield Remark(_HOW_TO_PEEK)
                yield Changed(owner, control)
            case Brick(index) if self.draft:
                if not self.draft.toggle(index):
                    yield Objection(Message("The scroll is full. Take a brick off it first."))
                yield Changed(seat, control)
            case MagikusControl.SEAL if self.draft:
                yield Play(seat, MakeRecipe(self.draft.recipe))
            case _ if isinstance(control, Action):
                yield Play(seat, control)

    def hold(self, seat: Seat | None, control: Hashable, is_down: bool) -> Iterator[Response[Action]]:
        if isinstance(control, Peek):
            opens = is_down and self.frame.running and control.seat in self.frame.unveiled
            self.peeking = self.peeking | {control.seat} if opens else self.peeking - {control.seat}
            yield Changed(control.seat, control if opens else Scroll(control.seat))

    def drop(self, seat: Seat | None, dragged: Hashable, onto: Hashable) -> Iterable[Response[Action]]:
        if onto is None:
            return [Changed(seat), Objection(Message("Let go over a branch that glows."))]
        return self.press(seat, onto)

    def control_for(self, seat: Seat | None, action: Action) -> Hashable:
        return MagikusControl.SEAL if isinstance(action, MakeRecipe) else action

    def control_for_key(self, seat: Seat | None, command: StrEnum) -> Control | None:
        if command is Command.PEEK:
            return next(
                (control for control in self._scrolls() if seat is not None and control.id == Peek(seat)),
                None,
            )
        return self._roll()  # even while the die is put away, so that the rules can say why not

    def suggest(self, seat: Seat, action: Action) -> None:
        if isinstance(action, MakeRecipe) and self.draft:
            self.draft.lay_out(action.bricks)

    def _move(
        self,
        action: Action,
        label: Message,
        picture: str,
        about: Message | None = None,
        command: Command | None = None,
    ) -> Control:
        """`about` is for the ear, where the label must tell it from others by its row and column."""
        enabled = action in self.frame.view.legal
        return Control(action, label, f"magikus/{picture}", enabled, about if enabled else None, command)

    @property
    def _may_be_overheard(self) -> bool:
        """A remark is said aloud, and another machine at the table is as often as not in the same room."""
        return self.frame.view.header.private and sum(not chair.bot for chair in self.frame.chairs) > 1

    def _roll(self) -> Control:
        return self._move(Roll(), Message("Roll the die."), "die-white", command=Command.ROLL)

    def _about_the_bird(self) -> Message:
        if self.frame.view.phase == "bat":
            return Message("Pick a branch for the bat.")
        if self.frame.view.owl_placed:
            return Message("The owl may still move.")
        return Message("Pick a branch for the owl.")

    def _die_and_birds(self) -> Iterator[Control]:
        view = self.frame.view
        yield self._roll()
        if view.bat and (view.phase == "black" or view.bat.perch is None) and view.phase != "bat":
            yield self._move(TakeBat(), Message("Take the bat. You need it to win."), "bat")
        if any(isinstance(action, PlaceOwl | PlaceBat) for action in view.legal):
            yield Control(
                MagikusControl.BIRD,
                self._about_the_bird(),
                "magikus/bat" if view.phase == "bat" else "magikus/owl",
            )

    def _perches(self) -> Iterator[Control]:
        view = self.frame.view
        for perch in view.house.perches:
            action = PlaceBat(perch) if view.phase == "bat" else PlaceOwl(perch)
            label, about = prompts.about_perch(view, perch, self.shows_chances)
            yield self._move(action, label, "perch", about)

    def _ingredients(self) -> Iterator[Control]:
        view = self.frame.view
        for cell, colour in enumerate(view.shelf):
            if colour:
                row, column = divmod(cell, view.house.columns)
                label = Message(
                    "Take {thing} in row {row}, column {column}.",
                    thing=INGREDIENTS[colour].the_coloured,
                    row=row + 1,
                    column=column + 1,
                )
                about = Message("Take {thing}.", thing=INGREDIENTS[colour].this_coloured)
                yield self._move(Take(cell), label, colour, about)
        for victim, player in enumerate(view.players if view.house.has_stealing else ()):
            for colour in dict.fromkeys(player.ingredients):
                thing = INGREDIENTS[colour].this_coloured
                label = Message("Steal {thing} from {victim}.", thing=thing, victim=self.frame.names[victim])
                yield self._move(Steal(victim, colour), label, colour)

    def _pile(self) -> Iterator[Control]:
        for colour in COLOURS:
            if left := self.frame.view.pile.count(colour):
                label = sentences(_PICKS[colour], counted("{count} left.", "{count} left.", left))
                enabled = PickBrick(colour) in self.frame.view.legal
                yield Control(PickBrick(colour), label, f"magikus/brick-{colour}", enabled, about=label)

    def _scrolls(self) -> Iterator[Control]:
        view = self.frame.view
        if view.house.together:
            yield Control(
                MagikusControl.SPELL, Message("Our spell"), "magikus/scroll", False, prompts.about_spell(view)
            )
            yield Control(
                MagikusControl.CANDLE,
                Message("The candle"),
                "magikus/flame",
                False,
                prompts.about_candle(view),
            )
            return
        for seat, player in enumerate(view.players):
            if seat in self.frame.unveiled and not view.is_over:
                label = Message("Peek at {name}’s recipe", name=self.frame.names[seat])
                yield Control(
                    Peek(seat), label, "magikus/peek", about=_HOW_TO_PEEK, command=Command.PEEK, held=True
                )
                continue
            label = Message("{name}’s scroll", name=self.frame.names[seat])
            yield Control(
                Scroll(seat), label, "magikus/scroll", enabled=False, about=prompts.about_scroll(player)
            )
