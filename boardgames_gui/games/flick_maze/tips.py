"""The rules one at a time, for a little one's first game."""

from collections.abc import Iterator

from boardgames_gui.core.little import Tip
from boardgames_gui.core.ready import PRESS_READY, Ready
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.flick_maze.buttons import FlickControl
from boardgames_gui.games.flick_maze.hand import Hand
from boardgames_gui.games.flick_maze.keys import Command
from boardgames_gui.games.flick_maze.rules.state import State

HOW_TO_PULL = Message("Pull your disc back to the green mark, and let go.")

_DISC = FlickControl.DISC
_START = Tip("start", sentences(Message("Your face is on your lane."), PRESS_READY), Ready())
_PULL = Tip(
    "pull", Message("Make your disc stop in the ring! Pull it back to the green mark, and let go."), _DISC
)
_KNOCK = Tip(
    "knock", Message("Bump the white disc into the ring! Pull back to the green mark, and let go."), _DISC
)
_STICK = Tip("stick", Message("Hold the stick back, up to the green mark. Then press the button."), _DISC)
_AGAIN = Tip("again", Message("Have another go. Pull back to the green mark, and let go."), _DISC)
_LET_GO = Tip("let-go", Message("Press again at the green mark, to let go."), Command.FLICK)
_WAIT = Tip("wait", Message("Wait for the flag. Then flick!"))
_FAIRY = Tip("fairy", Message("That is your fairy. She helps your disc to the ring."))
_GOALS = {
    "turns": Tip("turns", Message("Be the only one in the ring, and you win a cup.")),
    "solo": Tip("stars", Message("Every disc in the ring wins you stars.")),
    "one-goal": Tip("race", Message("It is a race! Keep on flicking.")),
    "two-goal": Tip("two-discs", Message("You have two discs. Get both in the ring!")),
    "indirect": Tip("race", Message("It is a race! Keep on flicking.")),
}


def tips(state: State, seat: Seat, hand: Hand, has_a_stick: bool) -> Iterator[Tip]:
    """A first pull is shown during the countdown, since after it there is no time."""
    has_flicked = state.players[seat].last is not None
    if state.phase == "lanes" and seat not in state.ready:
        yield _START
    elif state.phase == "countdown" and has_flicked:
        yield _WAIT
    elif state.phase == "countdown" or state.may_flick(seat):
        if hand.is_sweeping:
            yield _LET_GO
        elif has_a_stick:
            yield _STICK
        elif state.variant.mode == "indirect":
            yield _KNOCK
        else:
            yield _AGAIN if has_flicked else _PULL
        if has_flicked:
            yield _FAIRY
        if any(player.wins for player in state.players) or (has_flicked and state.variant.mode != "turns"):
            yield _GOALS[state.variant.mode]
