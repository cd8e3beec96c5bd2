"""A mouse's turn: a move and one action, in either order, and a few things that are free."""

from collections.abc import Iterable

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.rules import (
    aiming,
    conditions,
    effects,
    events,
    exploring,
    gear,
    initiative,
    lessons,
    minions,
    movement,
    moves,
    questions,
    searching,
    sight,
    spending,
    surges,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import THE_STORY, Board, Figure, Freebie, Turn
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft

_FREEBIES: dict[type, Freebie] = {moves.Share: "share", moves.Equip: "equip", moves.Learn: "level-up"}
_ONLY_ONCE: dict[Freebie, Message] = {
    "share": Message("You can share again next turn."),
    "equip": Message("You can change what you wear again next turn."),
    "level-up": Message("You can learn another next turn."),
}


def next_turn(draft: Draft, task: tasks.NextTurn) -> None:
    if last := draft.board.active:
        _end_boosts(draft, THE_STORY, [figure for figure in draft.board.figures if figure.kind == last.kind])
    if not (card := initiative.take_next_card(draft)):
        draft.tell(events.RoundBegan())
        draft.keep(has_fought=False)
        return draft.then(
            tasks.Happening("hold"), tasks.Happening("round"), tasks.Reckon(ends_a_round=True), task
        )
    mouse = next((mouse for mouse in draft.board.party if mouse.kind == card.kind), None)
    draft.tell(events.TurnBegan(draft.board.track_tag(card)))
    if not mouse:
        return minions.begin_turn(draft, card)
    _end_boosts(draft, mouse.id, draft.board.figures)
    if not mouse.space:
        draft.then(tasks.Return(mouse.id))
    elif "charmed" in mouse.conditions:
        draft.then(tasks.MinionsAct((mouse.id,)))
    elif not conditions.stands_up(draft, mouse):
        draft.lay(turn=Turn(mouse.id, _roll_to_move(draft, mouse)))
        return lessons.begin_turn(draft, mouse)
    draft.then(tasks.FinishTurn(mouse.id))


def _end_boosts(draft: Draft, giver: str, figures: Iterable[Figure]) -> None:
    for figure in (figure for figure in figures if figure.boosts):
        draft.change(figure.id, boosts=tuple(boost for boost in figure.boosts if boost.giver != giver))


def _roll_to_move(draft: Draft, mouse: Figure) -> int:
    return draft.roll_to_move(mouse) + draft.board.stat(draft.board.figure(mouse.id), "move")


def come_back(draft: Draft, task: tasks.Return) -> None:
    """To a space near another mouse, and a dry one if there is any. The nearest are offered first."""
    board, mouse = draft.board, draft.board.figure(task.mouse)
    if board.minions:
        return draft.tell(events.Waited(draft.tag(mouse)))
    far = {
        space: min(board.terrain.steps[space][friend.at] for friend in board.mice)
        for space in board.terrain.spaces
        if movement.fits(board, mouse, space)
    }
    near = [space for space in sorted(far, key=far.__getitem__) if sight.near(board, space, board.mice)]
    spaces = (
        [space for space in near if space not in board.face.water] or near or [min(far, key=far.__getitem__)]
    )
    space = draft.ask_where(
        mouse, "return", questions.where_to_return(board.name_of(mouse)), mouse.kind, spaces
    )
    draft.change(mouse.id, space=space)
    draft.tell(events.Returned(draft.tag(mouse)))


def finish_turn(draft: Draft, task: tasks.FinishTurn) -> None:
    was_charmed, mouse = not draft.board.turn, draft.board.find(task.mouse)
    if mouse and draft.board.turn and not draft.turn.has_walked:
        _ponder(draft, mouse)
    draft.lay(turn=None)
    if mouse and was_charmed:
        conditions.clear(draft, mouse.id, "charmed")
    if mouse:
        draft.then(tasks.Happening("reach", mouse.id, space=mouse.space))
        movement.drift(draft, mouse)
    if not (draft.board.minions or draft.state.has_fought) and draft.lowest_mouse.id == task.mouse:
        draft.teach("idle")
        surges.feed_wheel(draft, 1)
    draft.then(tasks.Reckon(), tasks.NextTurn())


def _ponder(draft: Draft, mouse: Figure) -> None:
    if draft.board.minions and (cheese := draft.board.bonus(mouse, "ponders")) > 0:
        draft.tell(events.SetOff(draft.tag(mouse), "ponders"))
        conditions.earn_cheese(draft, mouse.id, cheese)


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
    elif not isinstance(action, moves.Move | moves.EndTurn) and mouse.at in movement.water_for(board, mouse):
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
            aiming.strike_at(board, mouse, target, weapon)
        case moves.Search():
            searching.check(board, mouse)
        case moves.Recover() if {"stunned", "webbed"}.isdisjoint(mouse.conditions):
            raise Refused(Message("That is for a mouse who is dizzy, or in a web. It gives no hearts."))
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


def _uses(board: Board, action: moves.OfTheTurn, kind: type[fx.Effect]) -> bool:
    """Whether it is the use of a card with such an effect."""
    card = board.book.cards[action.card] if isinstance(action, moves.Use) else None
    return card is not None and any(isinstance(effect, kind) for effect in card.effects)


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
    is_more_of_the_move = isinstance(action, moves.Move) or _uses(board, action, fx.Dash)
    if turn.is_moving and not is_more_of_the_move:  # nothing else is done in the middle of one
        movement.end_move(draft)
    match action:
        case moves.Move(to):
            movement.move(draft, mouse, movement.route_to(board, mouse, to))
        case moves.Scurry():
            draft.note_turn(
                spare_steps=draft.turn.spare_steps + draft.turn.steps, steps=_roll_to_move(draft, mouse)
            )
            draft.then(tasks.Happening("scurry", mouse.id))
        case moves.Battle(target, weapon):
            draft.then(aiming.strike_at(board, mouse, target, weapon))
        case moves.Search():
            searching.search(draft, mouse)
        case moves.Recover():
            conditions.recover(draft, mouse)
        case moves.Explore(room):
            way = exploring.way_out(board, mouse, room)
            return exploring.enter(draft, way.to, way.arrives)
        case moves.Use(card, target):
            spending.spend(draft, mouse, card)
            draft.then(tasks.Do(board.book.cards[card].effects, mouse.id, target))
        case moves.Equip():
            gear.equip(draft, mouse, action)
        case moves.Share():
            gear.share(draft, mouse, action)
        case moves.Learn():
            gear.level_up(draft, mouse, action)
        case moves.EndTurn():
            return draft.then(tasks.FinishTurn(mouse.id))
    if isinstance(action, moves.Battle) or _uses(board, action, fx.Attack):
        draft.then(tasks.Happening("battle", mouse.id))
    if not any(isinstance(task, tasks.FinishTurn) for task in draft.following):
        draft.then(tasks.Reckon())
