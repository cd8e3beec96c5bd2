"""What is said before, between and after the rounds."""

from boardgames_gui.core.controls import Prompt
from boardgames_gui.core.frame import Frame
from boardgames_gui.core.ready import PRESS_READY, awaited_names, waiting_for
from boardgames_gui.core.sentences import Message, counted, sentences
from boardgames_gui.games.gnomes_at_night.lore import verdict
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.view import View


def prompt(frame: Frame[View]) -> Prompt:
    view = frame.view
    if view.phase == "over":
        return Prompt(None, picture("queen-pleased"), result(view))
    if frame.seat is None or not view.header.waiting_on:
        return Prompt(None, "common/hand", sentences(_so_far(view), waiting_for(frame)))
    if all(frame.chairs[seat].bot or seat in view.header.waiting_on for seat in range(len(view.sides))):
        # It does not change as the bots get ready, so it is said once.
        return Prompt(
            None, "common/hand", sentences(_so_far(view), *_friend(frame), Message("Are you ready?"))
        )
    return Prompt(
        None, "common/hand", Message("{names}: {text}", names=awaited_names(frame), text=PRESS_READY)
    )


def headline(view: View) -> Message:
    """The few big words on the picture."""
    if not view.scores:
        return round_name(view)
    found = sum(view.scores) if view.phase == "over" else view.scores[-1]
    return counted("{count} treasure!", "{count} treasures!", found) if found else Message("Good try!")


def round_name(view: View) -> Message:
    if view.variant.practice:
        return Message("Practice")
    if view.variant.lesson:
        return Message("First lesson")
    rounds = view.variant.rounds
    number = len(view.scores) if view.phase == "over" else len(view.scores) + 1
    return Message("Round {number} of {rounds}", number=number, rounds=rounds)


def result(view: View) -> Message:
    if view.variant.practice:
        return Message("Well done! Now try it with the timer.")
    if view.variant.lesson:
        return Message("You found them all! The Queen says thank you, clever gnomes.")
    if view.variant.untimed:
        return Message("All twelve treasures are home! The Queen throws a party for you.")
    return verdict(sum(view.scores))


def _friend(frame: Frame[View]) -> list[Message]:
    """A bot needs introducing, since the tips call it "your friend" and the news calls it by name."""
    view = frame.view
    others = [seat for seat, side in enumerate(view.sides) if side != view.header.side]
    if view.scores or len(others) != 1 or not frame.chairs[others[0]].bot:
        return []
    name = frame.names[others[0]]
    if view.header.side:
        return [Message("Your friend {name} is the red gnome.", name=name)]
    return [Message("Your friend {name} is the yellow gnome.", name=name)]


def _so_far(view: View) -> Message:
    if not view.scores:
        return Message("A thief has hidden the Queen’s treasures!")
    if not (found := view.scores[-1]):
        how = Message("They were well hidden! Let’s look again.")
    else:
        how = Message("You found them all!") if found == view.variant.cards else _found(found)
    is_last = len(view.scores) == view.variant.rounds - 1
    return sentences(how, Message("One more round.") if is_last else Message("Two more rounds."))


def _found(count: int) -> Message:
    return counted("You found {count} treasure!", "You found {count} treasures!", count)
