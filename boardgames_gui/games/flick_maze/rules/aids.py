"""Hints and aids: which the host allows, who has them, and who has used them."""

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.rules import Seat
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze.rules.moves import AIDS, AidSet, AimingAid, Event, Flick, SetAid
from boardgames_gui.games.flick_maze.rules.state import Player, State, Variant

NO_AIDS = Message("This match has no hints or aids. You can do it!")

_ALWAYS = (SetAid("direction"), SetAid("bounce"))
_IF_ALLOWED = (SetAid("path"), SetAid("bounce", exact=True), SetAid("path", exact=True))


def new_player(lane: int, aid: AimingAid, variant: Variant) -> Player:
    """Someone who likes more help than is allowed has the most that is."""
    aid = aid if SetAid(aid) in _on_offer(variant) else _ALWAYS[-1].aid
    return Player(lane, aid, aid, exact=False)


def next_aid(player: Player, variant: Variant) -> SetAid:
    """One button goes through them all, from the least help to the most."""
    offered, now = _on_offer(variant), SetAid(player.aid, player.exact)
    if now not in offered:
        return SetAid("bounce", exact=variant.allows_aids)
    return offered[(offered.index(now) + 1) % len(offered)]


def set_aid(state: State, seat: Seat, action: SetAid, events: list[Event]) -> State:
    if not (state.variant.allows_aids or action in _ALWAYS):
        raise Refused(NO_AIDS)
    if action.hint:
        events.append(AidSet(seat, state.players[seat].aid, state.players[seat].exact, hint=True))
        return state.with_player(seat, was_hinted=True)
    events.append(AidSet(seat, action.aid, action.exact))
    return state.with_player(seat, aid=action.aid, exact=action.exact)


def noted(state: State, seat: Seat, flick: Flick) -> State:
    """With the help that this flick has had. A guest of release 1.0 is found out by its first."""
    player = state.players[seat]
    if flick.exact and not state.variant.allows_aids:
        raise Refused(NO_AIDS)
    has_flicked = player.last or (state.cup and state.cup.played)
    return state.with_player(
        seat,
        most_aid=max(player.aid, player.most_aid, key=AIDS.index) if has_flicked else player.aid,
        exact=player.exact or flick.exact,
        was_exact=player.was_exact or flick.exact,
    )


def aids_used(player: Player) -> tuple[str, ...]:
    used = {
        f"aid-{player.most_aid}": player.most_aid != AIDS[0],
        "exact": player.was_exact,
        "hint": player.was_hinted,
    }
    return tuple(aid for aid, was_used in used.items() if was_used)


def _on_offer(variant: Variant) -> tuple[SetAid, ...]:
    return _ALWAYS + _IF_ALLOWED if variant.allows_aids else _ALWAYS
