"""The lessons that begin a turn. The others are taught where their rule is applied."""

from contextlib import suppress

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.mice_and_mystics.content.chapter import Topic
from boardgames_gui.games.mice_and_mystics.rules import effects, gear, movement, searching, sight
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft
from boardgames_gui.games.mice_and_mystics.rules.moves import Use

_STRIKING = {"drums", "guards", "leads", "calls", "hatches", "bursts", "prickles"}


def begin_turn(draft: Draft, mouse: Figure) -> None:
    """One rule, of those that matter to this mouse just now."""
    board, face, cards = draft.board, draft.board.face, draft.board.book.cards
    if len(draft.state.taught) == len(draft.state.chapter.lessons):
        return
    foes = sorted(board.minions, key=lambda minion: sight.steps_between(board, mouse, minion))
    things = [space for space in board.terrain.spaces if board.thing_at(space)]
    shoots = any(cards[name].ranged for name in mouse.worn) and not sight.near(board, mouse.at, foes)
    is_pinned = movement.is_pinned(board, mouse) and "webbed" not in mouse.conditions
    can_pay = any(_can_use(board, mouse, name) for name in mouse.abilities)
    # For each, the figures or spaces that it could stand beside.
    matters: dict[Topic, list[Figure] | list[str]] = {
        "move": [mouse],
        "battle": foes,
        "explore": [way.space for way in board.ways if way.to == board.heading and not foes],
        "pinned": [mouse] * is_pinned,
        "power": [foe for foe in foes if _STRIKING.intersection(board.minion(foe).powers)],
        "level-up": [mouse] * (mouse.cheese >= gear.LEVEL_COSTS),
        "current": list(reversed(board.terrain.drift)),
        "trap": [space for space in face.traps if board.has_trap(space)],
        "ability": [mouse] * can_pay,
        "thing": [space for space in things if not searching.nook_at(board, space)],
        "nook": [space for space in things if searching.nook_at(board, space)],
        "sight": [mouse] * (shoots and bool(foes)),
        "water": list(face.water),
        "search": [mouse] * (not foes or len(board.pins) > 1),
        "ledge": list(face.ledges),
    }
    for topic, beside in matters.items():
        match beside:
            case [Figure(id=figure), *_]:
                draft.teach(topic, figure=figure)
            case [str(space), *_]:
                draft.teach(topic, space=space)


def _can_use(board: Board, mouse: Figure, card: str) -> bool:
    who = board.book.cards[card].chooses
    for target in [figure.id for figure in effects.whom(board, who, mouse)] if who else [None]:
        with suppress(Refused):
            effects.check_use(board, mouse, Use(card, target))
            return True
    return False
