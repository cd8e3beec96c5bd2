"""The album's stickers, and a replay's big moments."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stickers import Highlights, Seen, Sticker, sticker_in
from boardgames_gui.games.magic_maze_kids.pictures import picture
from boardgames_gui.games.magic_maze_kids.rules import moves
from boardgames_gui.games.magic_maze_kids.rules.moves import Event
from boardgames_gui.games.magic_maze_kids.rules.pieces import HEROES
from boardgames_gui.games.magic_maze_kids.rules.view import View

_LAST_GRAINS_MS = 30_000


_sticker = partial(sticker_in, "magic_maze_kids")


FIRST_STEPS = _sticker("first-steps", Message("Off we go!"), Message("Move a hero with your arrow."))
BASKET = _sticker("basket", Message("Into the basket"), Message("Fetch something for the potion."))
TEAMWORK = _sticker("teamwork", Message("You, then me"), Message("Move a hero that a friend has just moved."))
STARE = _sticker("stare", Message("The big stare"), Message("Press the eyes to stare at a friend."))
SHOO = _sticker("shoo", Message("Excuse me, please"), Message("Move a creature out of the way."))
POOP = _sticker("poop", Message("Pee-yew!"), Message("Fetch the bat poop. Hold your nose!"))
KING = _sticker("king", Message("A frog no more"), Message("Finish all the cards, and save the King."))
SPLASH = _sticker("splash", Message("Splash!"), Message("Swim across the river with the Princess."))
PORTAL = _sticker("portal", Message("Whoosh!"), Message("Send the Wizard through a portal."))
JUST_IN_TIME = _sticker(
    "just-in-time", Message("Just in time"), Message("Flip the timer when the sand is nearly gone.")
)
HUSH = _sticker("hush", Message("Not a peep"), Message("Save the King together, with Silence on."))
DEEP_FOREST = _sticker("deep-forest", Message("The deep forest"), Message("Save the King on board D."))


def spot(seen: Seen[View, Event]) -> Iterator[Sticker]:
    yield from _own_deeds(seen)
    yield from _shared_deeds(seen)
    if _is_teamwork(seen):
        yield TEAMWORK


def _own_deeds(seen: Seen[View, Event]) -> Iterator[Sticker]:
    for event in seen.events:
        if isinstance(event, moves.Stared) and event.seat == seen.seat:
            yield STARE
        if isinstance(event, moves.Moved) and event.seat == seen.seat:
            yield FIRST_STEPS if event.kind in HEROES else SHOO
            if event.ability == "swim":
                yield SPLASH
            if event.ability == "teleport":
                yield PORTAL


def _is_teamwork(seen: Seen[View, Event]) -> bool:
    """It takes two, so both get it."""
    new = sum(isinstance(event, moves.Moved) for event in seen.events)
    latest = [event for event in seen.history if isinstance(event, moves.Moved)][-new - 1 :]
    for before, after in pairwise(latest):
        handed_on = before.pawn == after.pawn and before.seat != after.seat
        if handed_on and after.kind in HEROES and seen.seat in (before.seat, after.seat):
            return True
    return False


def _shared_deeds(seen: Seen[View, Event]) -> Iterator[Sticker]:
    position = seen.view.position
    for event in seen.events:
        match event:
            case moves.Gathered(mission):
                yield BASKET
                if mission.ingredient == "poop":
                    yield POOP
            # What is left after a flip is what had run down before it.
            case moves.Flipped(left_ms) if position.challenges.sand_ms - left_ms <= _LAST_GRAINS_MS:
                if position.phase != "lost":
                    yield JUST_IN_TIME
            case moves.Won(king=True):
                yield KING
                if position.challenges.talk != "free" and len(position.hands) > 1:
                    yield HUSH
                if seen.options.get("board") in ("D", "new-D"):
                    yield DEEP_FOREST


def big_moment(event: Event) -> str | None:
    match event:
        case moves.Gathered(mission):
            return picture(mission.ingredient)
        case moves.Flipped():
            return picture("marker")
        case moves.SandRanOut():
            return picture("run-out")
        case moves.Won(king):
            return picture("king") if king else "common/star"
        case moves.Lost():
            return picture("frog")
    return None


HIGHLIGHTS: Highlights[View, Event] = Highlights(
    (FIRST_STEPS, BASKET, TEAMWORK, STARE, POOP, SHOO, KING, SPLASH, PORTAL, JUST_IN_TIME, HUSH, DEEP_FOREST),
    spot,
    big_moment,
)
