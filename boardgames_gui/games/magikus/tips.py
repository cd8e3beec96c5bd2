"""The rules one at a time, for a little one. Their words tell no secret, for all hear them."""

from collections.abc import Iterator

from boardgames_gui.core.frame import Frame
from boardgames_gui.core.little import Tip
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.magikus.draft_recipe import DraftRecipe
from boardgames_gui.games.magikus.ids import Brick, MagikusControl, Peek
from boardgames_gui.games.magikus.owl_sense import best_perch, should_move
from boardgames_gui.games.magikus.rules.moves import PickBrick, Roll, Steal, Stir, Take, TakeBat
from boardgames_gui.games.magikus.rules.view import View

# The same words, whether or not the recipe would be better for a change.
_SCROLL_IS_FULL = Message(
    "Your scroll is full. Lots of the same are hard to find. Touch a brick to swap, or press the green tick."
)


def tips(frame: Frame[View], draft: DraftRecipe | None, is_open: bool = False) -> Iterator[Tip]:
    """The hand never guesses at a veiled recipe: it points at the scroll, until that `is_open`."""
    view, seat = frame.view, frame.seat
    if seat is None or not view.legal:
        return
    if seat not in frame.unveiled or not _depends_on_the_recipe(view):
        yield from _openly(view, seat, draft)
    elif is_open:
        best = next(_openly(frame.unveiled[seat], seat, draft)).control  # its words might tell
        text = Message("{name}, see the hand? Let go, and press there.", name=frame.names[seat])
        yield Tip("remember", text, best)
    elif view.phase == "owl":
        text = Message("Hold your scroll down to peek. Then touch something that you need on the shelf.")
        yield Tip("peek", text, Peek(seat))
    else:
        tip = next(_openly(view, seat, draft))
        text = sentences(tip.text, Message("Hold your scroll down to see what you need."))
        yield Tip(tip.id, text, Peek(seat))


def _depends_on_the_recipe(view: View) -> bool:
    if view.phase == "owl":
        return any(view.shelf) and (should_move(view) or not view.owl_placed)
    on_the_shelf = {view.shelf[action.cell] for action in view.legal if isinstance(action, Take)}
    return len(on_the_shelf | {action.colour for action in view.legal if isinstance(action, Steal)}) > 1


def _openly(view: View, seat: Seat, draft: DraftRecipe | None) -> Iterator[Tip]:
    match view.phase:
        case "bricks":
            picks = [action for action in view.legal if isinstance(action, PickBrick)]
            rarest = min(picks, key=lambda pick: view.players[seat].bricks.count(pick.colour), default=None)
            yield Tip("brick", Message("Pick bricks for your recipe. Different ones are best!"), rarest)
        case "recipes" if draft and draft.lacking:
            text = Message("Fill your secret scroll. Different bricks are easier to find.")
            yield Tip("recipe", text, Brick(draft.best_to_add))
        case "recipes" if draft and draft.is_hard:
            yield Tip("swap", _SCROLL_IS_FULL, Brick(draft.best_to_add))
        case "recipes":
            yield Tip("seal", _SCROLL_IS_FULL, MagikusControl.SEAL)
        case "owl" if not any(view.shelf):
            yield Tip("empty", Message("The shelf is empty. Roll until the glove comes."), Roll())
        case "owl" if should_move(view):
            yield Tip(
                "move", Message("The owl sees nothing that you need. Try this branch."), best_perch(view)
            )
        case "owl" if view.owl_placed:
            yield Tip("roll", Message("Now roll the die. The owl fetches what the die shows."), Roll())
            if view.house.together:
                yield Tip("candle", Message("Roll! If the owl finds nothing, the candle burns down."), Roll())
        case "owl":
            yield from _sending_the_owl(view)
        case "reroll":
            yield Tip("reroll", Message("Nobody has anything for the glove to take. Roll again."), Roll())
        case "take":
            yield from _taking(view, seat)
        case "black":
            yield from _after_black(view, seat)
        case "bat":
            text = Message("Put the bat on a branch. Then only you may send the owl there.")
            yield Tip("guard", text, view.legal[0])
        case "stir":
            yield Tip("stir", Message("Everything is in! Stir the cauldron to make the magic."), Stir())


def _sending_the_owl(view: View) -> Iterator[Tip]:
    best = best_perch(view)
    if view.house.together:
        yield Tip("together", Message("Let’s fill the cauldron together! Send the owl to a branch."), best)
    else:
        yield Tip("owl", Message("Find everything on your scroll! Send the owl to a branch."), best)
    if view.second_go:
        yield Tip("star", Message("Your lucky star gives you another go. Pick a branch."), best)
    yield Tip("look", Message("The owl looks along the shelf. Pick a branch by the things you need."), best)


def _taking(view: View, seat: Seat) -> Iterator[Tip]:
    wanted = view.lacks(seat)
    takes = [action for action in view.legal if isinstance(action, Take)]
    best = max(takes, key=lambda take: wanted.count(view.shelf[take.cell]), default=None)
    if view.face == "black":
        yield Tip("cat", Message("The cat can jump anywhere! Pick something for the cat to fetch."), best)
    elif view.face == "white":
        yield Tip("wand", Message("The magic wand! Take anything that glows."), best)
    else:
        yield Tip("take", Message("The owl found more than one. Take one that glows."), best)


def _after_black(view: View, seat: Seat) -> Iterator[Tip]:
    wanted = view.lacks(seat)
    steals = [action for action in view.legal if isinstance(action, Steal)]
    best = max(steals, key=lambda steal: steal.colour in wanted, default=None)
    needs_the_bat = view.bat is not None and view.bat.holder != seat
    if best and (best.colour in wanted or not needs_the_bat):
        yield Tip("glove", Message("The glove! Take one thing from another player."), best)
    elif needs_the_bat:
        yield Tip("bat", Message("The glove can catch the bat. You need the bat to win."), TakeBat())
    else:
        yield Tip("reroll", Message("Nobody has anything for the glove to take. Roll again."), Roll())
