"""All that can be pressed at the table, with its name and picture."""

from collections.abc import Iterator

from boardgames_gui.core.controls import (
    Control,
)
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.magikus import prompts
from boardgames_gui.games.magikus.ids import MagikusControl, Peek, Scroll, Want
from boardgames_gui.games.magikus.keys import Command
from boardgames_gui.games.magikus.owl_sense import would_waste_the_candle
from boardgames_gui.games.magikus.rules.moves import (
    Action,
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
from boardgames_gui.games.magikus.rules.pieces import COLOURS
from boardgames_gui.games.magikus.rules.view import View

_PICKS = {
    "red": Message("Pick a red toadstool brick."),
    "yellow": Message("Pick a yellow moon brick."),
    "green": Message("Pick a green leaf brick."),
    "blue": Message("Pick a blue crystal brick."),
}
HOW_TO_PEEK = Message("Hold your own scroll down to peek. Everyone else, look away!")


def at_the_table(frame: Frame[View], seat: Seat | None, with_chances: bool) -> list[Control]:
    view = frame.view
    if view.phase == "stir":
        playing = [_move(view, Stir(), Message("Stir the cauldron."), "spoon")]
    elif view.is_opening or view.is_over:
        playing = [*_pile(view), *_wanted_bricks(view)]
    else:
        playing = [*_die_and_birds(view), *_perches(view, with_chances), *_shelf(view), *_steals(frame)]
    return [*playing, *(_spell_and_candle(view) if view.house.together else _scrolls(frame, seat))]


def roll(view: View) -> Control:
    enabled = Roll() in view.legal and not would_waste_the_candle(view)
    return Control(Roll(), Message("Roll the die."), "magikus/die-white", enabled, command=Command.ROLL)


def peek(frame: Frame[View], seat: Seat | None) -> Control | None:
    """At that seat's own scroll, if it is veiled."""
    if seat is None or seat not in frame.unveiled or frame.view.is_over:
        return None
    label = Message("Peek at {name}’s recipe", name=frame.names[seat])
    return Control(Peek(seat), label, "magikus/peek", about=HOW_TO_PEEK, command=Command.PEEK, held=True)


def about_the_bird(view: View) -> Message:
    if view.phase == "bat":
        return Message("Pick a branch for the bat.")
    return Message("The owl may still move.") if view.owl_placed else Message("Pick a branch for the owl.")


def _move(view: View, action: Action, label: Message, picture: str, about: Message | None = None) -> Control:
    """`about` is for the ear, where the label must tell it from others by its row and column."""
    enabled = action in view.legal
    return Control(action, label, f"magikus/{picture}", enabled, about if enabled else None)


def _die_and_birds(view: View) -> Iterator[Control]:
    yield roll(view)
    if view.bat and (view.phase == "black" or view.bat.perch is None) and view.phase != "bat":
        yield _move(view, TakeBat(), Message("Take the bat. You need it to win."), "bat")
    if any(isinstance(action, PlaceOwl | PlaceBat) for action in view.legal):
        picture = "magikus/bat" if view.phase == "bat" else "magikus/owl"
        yield Control(MagikusControl.BIRD, about_the_bird(view), picture)


def _perches(view: View, with_chances: bool) -> Iterator[Control]:
    for perch in view.house.perches:
        action = PlaceBat(perch) if view.phase == "bat" else PlaceOwl(perch)
        label, about = prompts.about_perch(view, perch, with_chances)
        yield _move(view, action, label, "perch", about)


def _shelf(view: View) -> Iterator[Control]:
    for cell, colour in enumerate(view.shelf):
        if not colour:
            continue
        (row, column), thing = divmod(cell, view.house.columns), INGREDIENTS[colour]
        if view.phase == "owl" and view.legal:
            label = Message(
                "Send the owl for {thing} in row {row}, column {column}.",
                thing=thing.the_coloured,
                row=row + 1,
                column=column + 1,
            )
            about = Message("Send the owl for {thing}.", thing=thing.this_coloured)
            yield Control(Want(cell), label, f"magikus/{colour}", about=about)
        else:
            label = Message(
                "Take {thing} in row {row}, column {column}.",
                thing=thing.the_coloured,
                row=row + 1,
                column=column + 1,
            )
            yield _move(view, Take(cell), label, colour, Message("Take {thing}.", thing=thing.this_coloured))


def _steals(frame: Frame[View]) -> Iterator[Control]:
    view = frame.view
    for victim, player in enumerate(view.players if view.house.has_stealing else ()):
        for colour in dict.fromkeys(player.ingredients):
            thing = INGREDIENTS[colour].this_coloured
            label = Message("Steal {thing} from {victim}.", thing=thing, victim=frame.names[victim])
            yield _move(view, Steal(victim, colour), label, colour)


def _pile(view: View) -> Iterator[Control]:
    for colour in COLOURS:
        if left := view.pile.count(colour):
            label = sentences(_PICKS[colour], counted("{count} left.", "{count} left.", left))
            enabled = PickBrick(colour) in view.legal
            yield Control(PickBrick(colour), label, f"magikus/brick-{colour}", enabled, about=label)


def _wanted_bricks(view: View) -> Iterator[Control]:
    for cell, colour in enumerate(view.shelf if view.phase == "bricks" else ()):
        if colour:
            row, column = divmod(cell, view.house.columns)
            where = Message("Row {row}, column {column}.", row=row + 1, column=column + 1)
            enabled = PickBrick(colour) in view.legal
            about = _PICKS[colour] if enabled else None
            yield Control(Want(cell), sentences(where, _PICKS[colour]), f"magikus/{colour}", enabled, about)


def _spell_and_candle(view: View) -> Iterator[Control]:
    spell, candle = prompts.about_spell(view), prompts.about_candle(view)
    yield Control(MagikusControl.SPELL, Message("Our spell"), "magikus/scroll", False, spell)
    yield Control(MagikusControl.CANDLE, Message("The candle"), "magikus/flame", False, candle)


def _scrolls(frame: Frame[View], seat: Seat | None) -> Iterator[Control]:
    """A mouse or a finger is the hand of whoever is to move, so it opens no other scroll."""
    for owner, player in enumerate(frame.view.players):
        if owner == seat and (own := peek(frame, seat)):
            yield own
        else:
            label = Message("{name}’s scroll", name=frame.names[owner])
            yield Control(Scroll(owner), label, "magikus/scroll", False, prompts.about_scroll(player))
