"""What the analysis means, in sentences for a young designer."""

from collections.abc import Mapping
from statistics import median

from boardgames_gui.core.sentences import Message, counted, listed
from boardgames_gui.games.flick_maze.analysis import are_even
from boardgames_gui.games.flick_maze.editor.fates import Cause, Fate
from boardgames_gui.games.flick_maze.editor.tweaks import Tweak
from boardgames_gui.games.flick_maze.track.model import Lane, Pieces, Plan
from boardgames_gui.games.flick_maze.track.names import PARTS
from boardgames_gui.games.flick_maze.track.pieces import SHAPES

TOO_SHORT = Message("For the white disc, a lane needs two pieces or more before the goal.")
# For a label on the table.
CAUSE_TITLES: dict[Cause, Message] = {
    "slow": Message("Out of speed"),
    "back": Message("Bounces back"),
    "open": Message("Slides out"),
    "astray": Message("Wrong way"),
    "jump": Message("Jumps the wall"),
    "gap": Message("Falls in"),
    "fast": Message("Too fast"),
    "wide": Message("Wide"),
    "untouched": Message("Not touched"),
}


def odd_ones(shares: Mapping[int, float]) -> list[int]:
    """The fewest lanes without which the rest are even. None stands out if they are even, or all differ.

    Of two halves, it is the easier one.
    """
    order = sorted(shares, key=shares.__getitem__)
    if are_even(list(shares.values())):
        return []
    for odd in range(1, len(order) // 2 + 1):
        rests = [
            [shares[lane] for lane in order[first : first + len(order) - odd]] for first in range(odd + 1)
        ]
        if even := [first for first, rest in enumerate(rests) if are_even(rest)]:
            first = min(
                even, key=lambda first: rests[first][-1] - rests[first][0] if odd * 2 < len(order) else 0
            )
            return sorted(order[:first] + order[first + len(order) - odd :])
    return []


def fairness(shares: Mapping[int, float]) -> Message:
    """`shares` are by the lanes' numbers."""
    if len(shares) < 2:
        (share,) = shares.values()
        if not share:
            return Message("No flick that scores was found.")
        some, of = (round(10 * share), 10) if share >= 0.1 else (1, round(1 / max(share, 0.001)))
        return Message("Of well-aimed flicks, about {some} in {all} will score.", some=some, all=of)
    if hopeless := [number for number, share in shares.items() if not share]:
        return counted(
            "No flick that scores was found on lane {numbers}.",
            "No flick that scores was found on lanes {numbers}.",
            len(hopeless),
            numbers=listed(hopeless),
        )
    if are_even(list(shares.values())):
        return Message("The lanes are fair.")
    odd = odd_ones(shares)
    usual = median(share for number, share in shares.items() if number not in odd)
    easier = [number for number in odd if shares[number] > usual]
    if len(shares) == 2:
        (other,) = shares.keys() - odd
        return Message("Lane {number} is easier than lane {other}.", number=odd[0], other=other)
    if len(odd) == 1 and easier:
        return Message("Lane {number} is the odd one out: it is easier.", number=odd[0])
    if len(odd) == 1:
        return Message("Lane {number} is the odd one out: it is harder.", number=odd[0])
    if odd and easier == odd:
        return Message("Lanes {numbers} are easier than the others.", numbers=listed(odd))
    return Message(
        "The lanes are uneven. Lane {easiest} is the easiest, and lane {hardest} the hardest.",
        easiest=max(shares, key=shares.__getitem__),
        hardest=min(shares, key=shares.__getitem__),
    )


def why_it_misses(miss: Fate, pieces: Pieces) -> Message:
    kind, piece = pieces[miss.piece].kind, PARTS[pieces[miss.piece].shape.part].this
    match miss.cause:
        case "slow" if kind == "goal":
            return Message("Discs run out of speed just before the ring.")
        case "slow":
            return Message("Discs run out of speed on {piece}.", piece=piece)
        case "back":
            return Message("Discs bounce back from {piece}.", piece=piece)
        case "open":
            return Message("Discs leave by an open side of {piece}. A block would close it.", piece=piece)
        case "astray":
            return Message("Discs go the wrong way at {piece}.", piece=piece)
        case "jump":
            return Message("Discs hit {piece} so hard that they jump its wall.", piece=piece)
        case "gap":
            return Message("Discs fall into the gap of {piece}. They need more speed.", piece=piece)
        case "fast" if kind == "goal":
            return Message("Discs are too fast, and slide through the ring.")
        case "fast":
            return Message("After {piece}, discs are too fast to stop in the ring.", piece=piece)
        case "wide":
            return Message("Discs get into the goal, but pass beside the ring.")
    return Message("Flicks do not get to the white disc.")


def next_step(plan: Plan, lane: Lane | None) -> Message | None:
    """What is still to be built, starting with this lane."""
    if not plan.lanes:
        return Message("Next, add a launch piece.")
    unfinished = [each for each in plan.lanes if not each.arrives]
    if not unfinished:
        return None if plan.goal is not None else Message("Next, add the goal.")
    if plan.goal is None:
        return Message("Next, add more pieces, or end the lane with the goal.")
    number = plan.lanes.index(lane if lane in unfinished else unfinished[0]) + 1
    return Message("Next, build lane {number} on to the goal.", number=number)


def percent(share: float) -> Message:
    """A lane on which something scores is never shown as 0%."""
    return Message("{number}%", number=max(round(100 * share), 1 if share else 0))


def what_changes(tweak: Tweak) -> Message:
    old, new = (PARTS[SHAPES[kind].part].a if kind else "" for kind in (tweak.old, tweak.new))
    if not tweak.old:
        return Message("Add {piece}.", piece=new)
    if not tweak.new:
        return Message("Take out {piece}.", piece=old)
    if old == new:
        return Message("Flip {piece}.", piece=old)
    return Message("Swap {old} for {new}.", old=old, new=new)
