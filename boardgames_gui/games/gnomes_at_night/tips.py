"""The game one rule at a time, and the way that the hand and a little one's fireflies show.

The whole room hears a tip, so none says which way to go, nor whose side the treasure is on.
"""

from collections.abc import Container, Hashable, Iterator
from itertools import takewhile

from boardgames_gui.core.little import LittleHelp, Tip
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.bearings import DETOUR, Bearings, Crossing
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.hearing import HANDS_OVER
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import Ask, PointAt, Say
from boardgames_gui.games.gnomes_at_night.rules.pieces import NO_SAND
from boardgames_gui.games.gnomes_at_night.rules.state import Content
from boardgames_gui.games.gnomes_at_night.rules.view import View

FIREFLIES: LittleHelp[Content] = LittleHelp(
    "fireflies",
    Message("Fireflies"),
    Message("Fireflies light the way through your own maze, and show you where to ask for a pull."),
    "common/firefly",
    gentle={"mirror": False, "unbreakable": True, "sand": NO_SAND},
)

_LOOK = Message("Is the treasure on the card in your maze? Tell your friend, with the button.")
_SHOW = Message("Your friend cannot see the treasure. Show them, with the eye button.")
_FETCH = Message("Walk your gnome all the way to the treasure.")
_WALK = Message("Walk your gnome as far as it can go.")
_ASK = Message("A wall! Bump into it, and your friend will try to pull you through.")
_ASK_AGAIN = Message("Bump into the wall to ask for a pull.")
_FOLLOW = Message("Your friend needs a pull. Step onto the footprints.")
_TRY = Message("Try the footprints. If you bump into a wall, your friend will find another way.")
_SHOWN = Message("Your friend sees the treasure in the gold ring.")
_YOU_GO = Message("Only your friend can see this one. Press the button with their face, and they will lead.")
_WAIT = Message("Now it is your friend’s turn to pull. Watch your gnome!")
_LISTEN = Message("Your friend will tell you which way to go.")


def way_ahead(view: View, bearings: Bearings) -> list[Crossing]:
    """The next steps towards the treasure: along this side's corridor, and into the wall where it ends."""
    if not view.may_move or (goal := hearing.destination(view)) is None:
        return []
    # The last step is the best of the game, so it is worth any detour.
    route = bearings.route(view, goal, lambda _, there, is_own: DETOUR * (there == goal and not is_own))
    # Wherever the corridor leads, there is no need to ask.
    ways = view.face.ways_from(view.at)
    furthest = max((index for index, step in enumerate(route) if step.there in ways), default=-1)
    ahead, cell = [], view.at
    for direction in ways[route[furthest].there] if furthest >= 0 else ():
        ahead.append(Crossing(cell, direction, cell := view.face.exits[cell][direction]))
    return [*ahead, *route[furthest + 1 : furthest + 2]]


def tips(view: View, bearings: Bearings, buttons: Container[Hashable], with_a_bot: bool) -> Iterator[Tip]:
    """For a seat that may move. `buttons` are those on show."""
    if direction := hearing.open_request(view, ours=False):
        there = beside(view.at, direction, view.size)
        step = GnomeControl.ANSWER if there is None else Place(there)
        is_open = direction in view.face.exits[view.at]
        yield Tip("follow", _FOLLOW, step) if is_open or not with_a_bot else Tip("try", _TRY, step)
        return
    if hearing.open_request(view, ours=True) or (with_a_bot and _bot_is_leading(view)):
        if not with_a_bot:
            yield Tip("wait", _WAIT)
        return
    # Two people who both led would tug, so whoever has the treasure does until they hand over.
    follows = hearing.treasure_shown(view) and hearing.said(view, ours=False)[-1] not in HANDS_OVER
    moving = () if follows and not with_a_bot else _moving(view, bearings)
    now = [*_telling(view, buttons, with_a_bot), *moving]
    if with_a_bot and (shown := hearing.treasure_shown(view)) and shown == view.fresh_signal:
        now.insert(0 if view.variant.lesson else len(now), Tip("you-go", _YOU_GO, Say("you-go")))
    yield from now if now or with_a_bot else [Tip("listen", _LISTEN)]


def _bot_is_leading(view: View) -> bool:
    """Then its next move comes in a moment, and there is nothing to teach meanwhile."""
    if not view.heard or hearing.treasure(view) is None:
        return False
    heard, last = view.heard[-1], view.last
    if hearing.is_ours(view, heard.seat):
        return heard == view.fresh_signal and heard.signal in HANDS_OVER
    if isinstance(heard.signal, Ask):
        return last is not None and (last.direction, view.walks) == (heard.signal.direction, heard.walks + 1)
    is_going = isinstance(heard.signal, PointAt) and heard != hearing.treasure_shown(view)
    if hearing.is_at_the_treasure(view, heard):  # again, at the end of a walk
        return is_going and last is not None and last.seat == heard.seat
    return is_going and hearing.is_on_its_way(view, heard)


def _telling(view: View, buttons: Container[Hashable], with_a_bot: bool) -> Iterator[Tip]:
    is_ours, theirs = hearing.own_treasure(view) is not None, hearing.said(view, ours=False)
    true = Say("mine" if is_ours else "not-mine")
    if true not in buttons or true in hearing.said(view, ours=True) or Say("mine") in theirs:
        return
    if is_ours and Say("not-mine") in theirs:
        yield Tip("tell-mine", _SHOW, true)
    elif not with_a_bot:  # which is about to say
        yield Tip("tell-mine" if is_ours else "tell-not-mine", _LOOK, true)


def _moving(view: View, bearings: Bearings) -> Iterator[Tip]:
    if not (ahead := way_ahead(view, bearings)):
        return
    own = list(takewhile(lambda step: step.direction in view.face.exits[step.cell], ahead))
    control = Place((own or ahead)[-1].there)
    if hearing.treasure_shown(view):
        yield Tip("shown", sentences(_SHOWN, _WALK if own else _ASK_AGAIN), control)
    if not own:
        yield Tip("ask", _ASK, control, start=GnomeControl.GNOME)
    elif own[-1].there == hearing.treasure(view):
        yield Tip("fetch", _FETCH, control)
    else:
        yield Tip("walk", _WALK, control)
