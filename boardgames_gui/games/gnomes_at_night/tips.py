"""The game one rule at a time, and the way that the hand and a little one's fireflies show.

The whole room hears a tip, so none says which way to go, nor whose side the treasure is on.
"""

from collections.abc import Container, Hashable, Iterator, Sequence
from itertools import pairwise, takewhile

from msgspec.structs import replace

from boardgames_gui.core.little import LittleHelp, Tip
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.bearings import DETOUR, Bearings, Crossing
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.hearing import HANDS_OVER
from boardgames_gui.games.gnomes_at_night.rules.fireflies import FIREFLIES_AID
from boardgames_gui.games.gnomes_at_night.rules.maze import around, beside
from boardgames_gui.games.gnomes_at_night.rules.moves import Say
from boardgames_gui.games.gnomes_at_night.rules.pieces import NO_SAND
from boardgames_gui.games.gnomes_at_night.rules.state import Content
from boardgames_gui.games.gnomes_at_night.rules.view import View

FIREFLIES: LittleHelp[Content] = LittleHelp(
    FIREFLIES_AID,
    Message("Fireflies"),
    Message("Fireflies light the way through your own maze, and show you where to ask for a pull."),
    "common/firefly",
    given=lambda content, seats: replace(content, variant=replace(content.variant, little=seats)),
    gentle={"mirror": False, "unbreakable": True, "sand": NO_SAND},
)

_LOOK = Message("Is the treasure on the card in your maze? Tell your friend, with the button.")
_SHOW = Message("Your friend cannot see the treasure. Show them, with the eye button.")
_FETCH = Message("Press the treasure, or walk there.")
_WALK = Message("Press the star, or walk there.")
_ASK = Message("A wall! Press the star behind it, or bump the wall, to get a pull.")
_ASK_AT_THE_END = Message("A wall! Press the treasure behind it, or bump the wall, to get a pull.")
_FOLLOW = Message("Your friend needs a pull. Step onto the green footprints.")
_TRY = Message("Try the green footprints, so that your friend knows about the wall.")
_SHOWN = Message("Your friend has put a ring where the treasure is.")
_YOU_GO = Message("Your friend has put a ring round it. Press the red flag, and they will lead.")
_WAIT = Message("Now it is your friend’s turn to pull. Watch your gnome!")
_LISTEN = Message("Your friend will tell you which way to go.")


def way_ahead(view: View, bearings: Bearings) -> list[Crossing]:
    """The next steps towards the treasure: along this side's corridor, and into the wall where it ends."""
    if not view.may_move or (goal := hearing.destination(view)) is None:
        return []
    if view.lit:
        return _lit_way(view)
    # The last step is the best of the game, so it is worth any detour.
    route = bearings.route(view, goal, lambda _, there, is_own: DETOUR * (there == goal and not is_own))
    # Wherever the corridor leads, there is no need to ask.
    ways = view.face.ways_from(view.at)
    furthest = max((index for index, step in enumerate(route) if step.there in ways), default=-1)
    ahead, cell = [], view.at
    for direction in ways[route[furthest].there] if furthest >= 0 else ():
        ahead.append(Crossing(cell, direction, cell := view.face.exits[cell][direction]))
    return [*ahead, *route[furthest + 1 : furthest + 2]]


def _lit_way(view: View) -> list[Crossing]:
    """A guest may have walked along it, or off it, since the host lit it."""
    lit = view.lit[view.lit.index(view.at) :] if view.at in view.lit else ()
    return [
        Crossing(cell, direction, there)
        for cell, there in pairwise(lit)
        for direction, neighbour in around(cell, view.size)
        if neighbour == there
    ]


def next_stop(view: View, ahead: Sequence[Crossing]) -> int:
    """The end of this side's own part of a way; or once it is there, the cell behind the wall."""
    own = list(takewhile(lambda step: step.direction in view.face.exits[step.cell], ahead))
    return (own or ahead)[-1].there


def follows(view: View) -> bool:
    """Two people who both led would tug, so whoever has the treasure does until they hand over.

    A little one whose fireflies know the way leads, unless the hand guides her partner too.
    """
    if view.lit and not (view.variant.lesson or hearing.partner(view) in view.variant.little):
        return False
    return bool(hearing.treasure_shown(view)) and hearing.said(view, ours=False)[-1] not in HANDS_OVER


def tips(view: View, bearings: Bearings, buttons: Container[Hashable], with_a_bot: bool) -> Iterator[Tip]:
    """For a seat that may move. `buttons` are those on show."""
    if direction := hearing.open_request(view, ours=False):
        there = beside(view.at, direction, view.size)
        step = GnomeControl.ANSWER if there is None else Place(there)
        is_open = direction in view.face.exits[view.at]
        yield Tip("follow", _FOLLOW, step) if is_open or not with_a_bot else Tip("try", _TRY, step)
        return
    if hearing.open_request(view, ours=True) or (
        with_a_bot and hearing.is_leading(view, hearing.partner(view))
    ):
        if not with_a_bot:
            yield Tip("wait", _WAIT)
        return
    moving = () if not with_a_bot and follows(view) else _moving(view, bearings)
    now = [*_telling(view, buttons, with_a_bot), *moving]
    if with_a_bot and (shown := hearing.treasure_shown(view)) and shown == view.fresh_signal:
        now.insert(0 if view.variant.lesson else len(now), Tip("you-go", _YOU_GO, Say("you-go")))
    yield from now if now or with_a_bot else [Tip("listen", _LISTEN)]


def _telling(view: View, buttons: Container[Hashable], with_a_bot: bool) -> Iterator[Tip]:
    is_ours, theirs = hearing.own_treasure(view) is not None, hearing.said(view, ours=False)
    true = Say("mine" if is_ours else "not-mine")
    if true not in buttons or true in hearing.said(view, ours=True) or Say("mine") in theirs:
        return
    if with_a_bot and view.lit and not _is_worth_showing(view):
        return
    if is_ours and Say("not-mine") in theirs:
        yield Tip("tell-mine", _SHOW, true)
    elif not with_a_bot:  # which is about to say
        yield Tip("tell-mine" if is_ours else "tell-not-mine", _LOOK, true)


def _is_worth_showing(view: View) -> bool:
    """With fireflies she needs only pulls, which a bot gives unshown. To lead, it must know where to."""
    if hearing.treasure(view) in view.face.ways_from(view.at):
        return False
    return view.variant.lesson or hearing.said(view, ours=True)[-1:] == [Say("you-go")]


def _moving(view: View, bearings: Bearings) -> Iterator[Tip]:
    if not (ahead := way_ahead(view, bearings)):
        return
    stop = next_stop(view, ahead)
    is_the_end = stop == hearing.treasure(view)
    if ahead[0].direction not in view.face.exits[view.at]:
        tip = Tip("ask", _ASK_AT_THE_END if is_the_end else _ASK, Place(stop))
    else:
        tip = Tip("fetch", _FETCH, Place(stop)) if is_the_end else Tip("walk", _WALK, Place(stop))
    if hearing.treasure_shown(view) and not view.variant.lesson:  # where the flag's tip says it
        yield tip._replace(id="shown", text=sentences(_SHOWN, tip.text))
    yield tip
