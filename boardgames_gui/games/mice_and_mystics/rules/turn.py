"""A mouse's turn: a move and one action, in either order, and a few things that are free."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.chapter import Topic
from boardgames_gui.games.mice_and_mystics.rules import (
    battle,
    conditions,
    effects,
    events,
    exploring,
    gear,
    initiative,
    minions,
    movement,
    moves,
    sight,
    surges,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Freebie, Turn
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft

_FREEBIES: dict[type, Freebie] = {moves.Share: "share", moves.Equip: "equip", moves.Learn: "level-up"}
_ONLY_ONCE: dict[Freebie, Message] = {
    "share": Message("You can share again next turn."),
    "equip": Message("You can change what you wear again next turn."),
    "level-up": Message("You can learn another next turn."),
}


def next_turn(draft: Draft, task: tasks.NextTurn) -> None:
    if not (card := initiative.take_next_card(draft)):
        draft.tell(events.RoundBegan())
        return draft.then(tasks.Happening("hold"), tasks.Happening("round"), tasks.Reckon(), task)
    mouse = next((mouse for mouse in draft.board.party if mouse.kind == card.kind), None)
    draft.tell(events.TurnBegan(draft.board.track_tag(card)))
    if not mouse:
        return minions.begin_turn(draft, card)
    figures = (
        replace(f, boosts=tuple(boost for boost in f.boosts if boost.giver != mouse.id))
        for f in draft.board.figures
    )
    draft.lay(figures=tuple(figures))
    if not mouse.space:
        _wait_or_return(draft, mouse)
    elif "charmed" in mouse.conditions:
        draft.then(tasks.MinionsAct((mouse.id,)))
    elif not conditions.stands_up(draft, mouse):
        draft.lay(turn=Turn(mouse.id, _roll_to_move(draft, mouse)))
        return _teach(draft, mouse)
    draft.then(tasks.FinishTurn(mouse.id))


def _roll_to_move(draft: Draft, mouse: Figure) -> int:
    return draft.roll_to_move(mouse) + draft.board.stat(draft.board.figure(mouse.id), "move")


def _wait_or_return(draft: Draft, mouse: Figure) -> None:
    board = draft.board
    if board.minions:
        return draft.tell(events.Waited(draft.tag(mouse)))
    places = [
        (space, friend)
        for friend in board.mice
        for space in movement.closest_that_fit(board, mouse, friend.at, dry=True)
    ]
    space = min(
        places,
        key=lambda place: (not board.terrain.is_near(place[0], place[1].at), place[0] in board.face.water),
    )[0]
    draft.change(mouse.id, space=space)
    draft.tell(events.Returned(draft.tag(mouse)))


def finish_turn(draft: Draft, task: tasks.FinishTurn) -> None:
    was_charmed, mouse = not draft.board.turn, draft.board.find(task.mouse)
    draft.lay(turn=None)
    if mouse and was_charmed:
        conditions.clear(draft, mouse.id, "charmed")
    if mouse:
        draft.then(tasks.Happening("reach", mouse.id, space=mouse.space))
        movement.drift(draft, mouse)
    if not draft.board.minions and draft.lowest_mouse.id == task.mouse:
        draft.teach("idle")
        surges.feed_wheel(draft, 1)
    draft.then(tasks.Reckon(), tasks.NextTurn())


def check(board: Board, action: moves.OfTheTurn) -> None:
    """Raises Refused, unless the active mouse may do this now."""
    assert board.turn
    turn, mouse = board.turn, board.figure(board.turn.mouse)
    if takes_the_action(board, action):
        if turn.has_acted:
            raise Refused(
                Message(
                    "{mouse} has done one thing already. Walk, or end the turn.", mouse=board.name_of(mouse)
                )
            )
        if "stunned" in mouse.conditions and not isinstance(action, moves.Recover):
            raise Refused(
                Message("{mouse} is too dizzy for that. Recover first.", mouse=board.name_of(mouse))
            )
    elif not isinstance(action, moves.Move | moves.EndTurn) and mouse.at in board.face.water:
        raise Refused(Message("{mouse} is too busy swimming for that.", mouse=board.name_of(mouse)))
    freebie = _FREEBIES.get(type(action))
    if freebie and freebie in turn.freebies and not _carries_on(turn, action):
        raise Refused(_ONLY_ONCE[freebie])
    match action:
        case moves.Move(to):
            movement.route_to(board, mouse, to)
        case moves.Scurry() if reason := movement.why_held(board, mouse):
            raise Refused(reason)
        case moves.Battle(target, weapon):
            battle.strike_at(board, mouse, target, weapon)
        case moves.Search() if board.face.id in mouse.searched:
            raise Refused(
                Message(
                    "{mouse} has found something here already. Try in the next room.",
                    mouse=board.name_of(mouse),
                )
            )
        case moves.Recover() if {"stunned", "webbed"}.isdisjoint(mouse.conditions):
            raise Refused(Message("Your mouse is fine! That is for one who is dizzy, or in a web."))
        case moves.Explore(room):
            exploring.way_out(board, mouse, room)
        case moves.Use():
            effects.check_use(board, mouse, action)
        case moves.Equip():
            gear.check_equip(board, mouse, action)
        case moves.Share():
            gear.check_share(board, mouse, action)
        case moves.Learn():
            gear.check_level_up(board, mouse, action)


def takes_the_action(board: Board, action: moves.OfTheTurn) -> bool:
    if isinstance(action, moves.Use):
        return action.card in board.book.cards and board.book.cards[action.card].when == "action"
    return isinstance(action, moves.Scurry | moves.Battle | moves.Search | moves.Recover | moves.Explore)


def _carries_on(turn: Turn, action: moves.OfTheTurn) -> bool:
    """Whether it is more of the equip or the share that is under way."""
    if isinstance(action, moves.Share):
        return action.friend == turn.sharing_with
    return isinstance(action, moves.Equip) and turn.is_equipping


def take(draft: Draft, action: moves.OfTheTurn) -> None:
    """Raises Refused."""
    check(draft.board, action)
    board, turn, mouse = draft.board, draft.turn, draft.board.figure(draft.turn.mouse)
    freebies = dict.fromkeys((*turn.freebies, *filter(None, [_FREEBIES.get(type(action))])))
    draft.note_turn(
        has_acted=turn.has_acted or takes_the_action(board, action),
        freebies=tuple(freebies),
        is_equipping=isinstance(action, moves.Equip),
        sharing_with=action.friend if isinstance(action, moves.Share) else None,
    )
    if turn.is_moving and not isinstance(action, moves.Move):  # nothing is done in the middle of a move
        movement.end_move(draft)
    match action:
        case moves.Move(to):
            movement.move(draft, mouse, movement.route_to(board, mouse, to))
        case moves.Scurry():
            draft.note_turn(spare_steps=draft.turn.steps, steps=_roll_to_move(draft, mouse))
            draft.then(tasks.Happening("scurry", mouse.id))
        case moves.Battle(target, weapon):
            draft.then(battle.strike_at(board, mouse, target, weapon), tasks.Happening("battle", mouse.id))
        case moves.Search():
            gear.search(draft, mouse)
        case moves.Recover():
            conditions.recover(draft, mouse)
        case moves.Explore(room):
            way = exploring.way_out(board, mouse, room)
            return exploring.enter(draft, way.to, way.arrives)
        case moves.Use(card, target):
            gear.spend(draft, mouse, card)
            draft.then(tasks.Do(board.book.cards[card].effects, mouse.id, target))
        case moves.Equip():
            gear.equip(draft, mouse, action)
        case moves.Share():
            gear.share(draft, mouse, action)
        case moves.Learn():
            gear.level_up(draft, mouse, action)
        case moves.EndTurn():
            return draft.then(tasks.FinishTurn(mouse.id))
    if not any(isinstance(task, tasks.FinishTurn) for task in draft.following):
        draft.then(tasks.Reckon())


def _teach(draft: Draft, mouse: Figure) -> None:
    """One rule a turn, of those that matter to this mouse just now."""
    board = draft.board
    if len(draft.state.taught) == len(draft.state.chapter.lessons):
        return
    cards, shoots = board.book.cards, any(board.book.cards[name].ranged for name in mouse.worn)
    matters: dict[Topic, object] = {
        "move": True,
        "explore": not board.minions,
        "battle": board.minions,
        "pinned": movement.is_pinned(board, mouse) and "webbed" not in mouse.conditions,
        "water": board.face.water,
        "trap": any(map(board.has_trap, board.face.traps)),
        "sight": shoots and board.minions and not sight.near(board, mouse.at, board.minions),
        "level-up": mouse.cheese >= gear.LEVEL_COSTS,
        "ability": any(cards[name].cost <= mouse.cheese for name in mouse.abilities),
        "search": not board.minions or len(board.pins) > 1,
        "ledge": board.face.ledges and len(board.pins) > 1,
    }
    fresh = [topic for topic, does in matters.items() if does and topic not in draft.state.taught]
    for topic in fresh[: 2 if "move" in fresh or "explore" in fresh else 1]:
        draft.teach(topic)
