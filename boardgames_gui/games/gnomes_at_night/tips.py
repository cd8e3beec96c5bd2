"""The game one rule at a time, and the way that the hand and a little one's fireflies show.

The whole room hears a tip, so none says which way to go, nor whose side the treasure is on.
"""

from collections.abc import Container, Hashable, Iterator
from itertools import takewhile

from boardgames_gui.core.little import LittleHelp, Tip
from boardgames_gui.core.sentences import Message, sentences
from boardgames_gui.games.gnomes_at_night import hearing
from boardgames_gui.games.gnomes_at_night.bearings import REFUSED, Bearings, Crossing
from boardgames_gui.games.gnomes_at_night.buttons import GnomeControl, Place
from boardgames_gui.games.gnomes_at_night.pictures import picture
from boardgames_gui.games.gnomes_at_night.rules.maze import beside
from boardgames_gui.games.gnomes_at_night.rules.moves import PointAt, Say
from boardgames_gui.games.gnomes_at_night.rules.pieces import NO_SAND
from boardgames_gui.games.gnomes_at_night.rules.state import Content
from boardgames_gui.games.gnomes_at_night.rules.view import View

FIREFLIES: LittleHelp[Content] = LittleHelp(
    "fireflies",
    Message("Fireflies"),
    Message("Fireflies light the way through your own maze, and show you where to ask for a pull."),
    picture("firefly"),
    gentle={"mirror": False, "unbreakable": True, "sand": NO_SAND},
)

READY = Message("Press the big green button to start.")
_LOOK = Message("Is the treasure on the card in your maze? Tell your friend, with the button.")
_FETCH = Message("Walk your gnome all the way to the treasure.")
_WALK = Message("Walk your gnome as far as it can go.")
_ASK = Message("A wall! Bump into it, and your friend will try to pull you through.")
_ASK_AGAIN = Message("Bump into the wall to ask for a pull.")
_FOLLOW = Message("Your friend needs a pull. Step onto the footprints.")
_TRY = Message("Try the footprints. If you bump into a wall, your friend will find another way.")
_SHOWN = Message("Your friend has a different maze, and the treasure is there. The ring shows you where.")
_WAIT = Message("Now it is your friend’s turn to pull. Watch your gnome!")
_LISTEN = Message("Ask your friend which way to go.")


def way_ahead(view: View, bearings: Bearings) -> list[Crossing]:
    """The next steps towards the treasure: along this side's corridor, and into the wall where it ends."""
    if not view.may_move or (goal := hearing.goal(view)) is None:
        return []
    # The last step is the best of the game, so it is worth any detour.
    route = bearings.route(view, goal, lambda _, there, is_own: REFUSED // 2 * (there == goal and not is_own))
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
    if hearing.open_request(view, ours=True) or (with_a_bot and _partner_is_walking(view)):
        if not with_a_bot:
            yield Tip("wait", _WAIT)
        return
    telling, moving = list(_telling(view, buttons)), list(_moving(view, bearings))
    # A bot needs no telling before it helps, so there the maze comes first.
    yield from [*moving, *telling] if with_a_bot else [*telling, *moving]
    if not (telling or moving or with_a_bot):
        yield Tip("listen", _LISTEN)


def _partner_is_walking(view: View) -> bool:
    """A bot points at where it is going."""
    heard = hearing.pointed_at(view)
    if not heard or hearing.is_ours(view, heard.seat) or heard.signal == PointAt(hearing.goal(view) or 0):
        return False
    return heard.walks == view.walks or (view.last is not None and view.last.seat == heard.seat)


def _telling(view: View, buttons: Container[Hashable]) -> Iterator[Tip]:
    is_ours = hearing.own_treasure(view) is not None
    true = Say("mine" if is_ours else "not-mine")
    is_known = true in hearing.said(view, ours=True) or Say("mine") in hearing.said(view, ours=False)
    if true in buttons and not is_known:
        yield Tip("tell-mine" if is_ours else "tell-not-mine", _LOOK, true)


def _moving(view: View, bearings: Bearings) -> Iterator[Tip]:
    if not (ahead := way_ahead(view, bearings)):
        return
    own = list(takewhile(lambda step: step.direction in view.face.exits[step.cell], ahead))
    control = Place((own or ahead)[-1].there)
    if hearing.treasure_shown(view):
        yield Tip("shown", sentences(_SHOWN, _WALK if own else _ASK_AGAIN), control)
    if not own:
        yield Tip("ask", _ASK, control)
    elif own[-1].there == hearing.goal(view):
        yield Tip("fetch", _FETCH, control)
    else:
        yield Tip("walk", _WALK, control)
