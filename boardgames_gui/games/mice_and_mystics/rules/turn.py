"""A mouse's turn: a move and one action, in either order, and a few things that are free."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.mice_and_mystics.content.chapter import Topic
from boardgames_gui.games.mice_and_mystics.rules import (
    battle,
    conditions,
    effects,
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
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Table, Turn

_FREEBIES = {moves.Share: "share", moves.Equip: "equip", moves.Learn: "level-up"}


def next_turn(play: Play, task: tasks.NextTurn) -> None:
    if not (card := initiative.take_next_card(play)):
        play.tell("round")
        return play.then(tasks.Happening("hold"), tasks.Happening("round"), tasks.Reckon(), task)
    mouse = next((mouse for mouse in play.table.party if mouse.kind == card.kind), None)
    play.tell("turn", initiative.title_of(play.table, card))
    if not mouse:
        return minions.begin_turn(play, card)
    figures = (
        replace(f, lifts=tuple(lift for lift in f.lifts if lift.giver != mouse.name))
        for f in play.table.figures
    )
    play.lay(figures=tuple(figures))
    if not mouse.space:
        _wait_or_return(play, mouse)
    elif "charmed" in mouse.conditions:
        play.then(tasks.MinionsAct((mouse.name,)))
    elif not conditions.stands_up(play, mouse):
        play.lay(turn=Turn(mouse.name, _roll_to_move(play, mouse)))
        return _teach(play, mouse)
    play.then(tasks.FinishTurn(mouse.name))


def _roll_to_move(play: Play, mouse: Figure) -> int:
    return play.roll_number(mouse.name) + play.table.stat(play.table.figure(mouse.name), "move")


def _wait_or_return(play: Play, mouse: Figure) -> None:
    table = play.table
    if table.minions:
        return play.tell("waits", mouse.name)
    places = [
        (space, friend)
        for friend in table.mice
        for space in movement.closest_that_fit(table, mouse, friend.at, dry=True)
    ]
    space = min(
        places,
        key=lambda place: (not table.ground.is_near(place[0], place[1].at), place[0] in table.face.water),
    )[0]
    play.change(mouse.name, space=space)
    play.tell("returns", mouse.name)


def finish_turn(play: Play, task: tasks.FinishTurn) -> None:
    was_charmed, mouse = not play.table.turn, play.table.find(task.mouse)
    play.lay(turn=None)
    if mouse and was_charmed:
        conditions.clear(play, mouse.name, "charmed")
    if mouse:
        play.then(tasks.Happening("reach", mouse.name, space=mouse.space))
        movement.drift(play, mouse)
    if not play.table.minions and play.lowest_mouse.name == task.mouse:
        play.teach("idle")
        surges.feed_wheel(play, 1)
    play.then(tasks.Reckon(), tasks.NextTurn())


def check(table: Table, action: moves.OfTheTurn) -> None:
    """Raises Refused, unless the active mouse may do this now."""
    assert table.turn
    turn, mouse = table.turn, table.figure(table.turn.mouse)
    if takes_the_action(table, action):
        if turn.has_acted:
            raise Refused(f"{mouse.name} has had this turn’s action.")
        if "stunned" in mouse.conditions and not isinstance(action, moves.Recover):
            raise Refused(f"{mouse.name} is stunned, and can only move and recover.")
    elif not isinstance(action, moves.Move | moves.EndTurn) and mouse.at in table.face.water:
        raise Refused(f"{mouse.name} is too busy swimming for that.")
    if (freebie := _FREEBIES.get(type(action))) in turn.freebies and turn.still_open != _opens(action):
        raise Refused(f"A mouse can {str(freebie).replace('-', ' ')} only once a turn.")
    match action:
        case moves.Move(to):
            movement.route_to(table, mouse, to)
        case moves.Scurry() if reason := movement.why_held(table, mouse):
            raise Refused(reason)
        case moves.Battle(target, weapon):
            battle.strike_at(table, mouse, target, weapon)
        case moves.Search() if table.face.id in mouse.searched:
            raise Refused(f"{mouse.name} has already found something in this room.")
        case moves.Recover() if {"stunned", "webbed"}.isdisjoint(mouse.conditions):
            raise Refused("Recovering is for a mouse that is stunned or webbed.")
        case moves.Explore(room):
            exploring.way_out(table, mouse, room)
        case moves.Use():
            effects.check_use(table, mouse, action)
        case moves.Equip():
            gear.check_equip(table, mouse, action)
        case moves.Share():
            gear.check_share(table, mouse, action)
        case moves.Learn():
            gear.check_level_up(table, mouse, action)


def takes_the_action(table: Table, action: moves.OfTheTurn) -> bool:
    if isinstance(action, moves.Use):
        return action.card in table.book.cards and table.book.cards[action.card].when == "action"
    return isinstance(action, moves.Scurry | moves.Battle | moves.Search | moves.Recover | moves.Explore)


def _opens(action: moves.OfTheTurn) -> str | None:
    """Several cards may be moved in one equip, or in one share with one friend."""
    return (
        action.friend
        if isinstance(action, moves.Share)
        else "equip"
        if isinstance(action, moves.Equip)
        else None
    )


def take(play: Play, action: moves.OfTheTurn) -> None:
    """Raises Refused."""
    check(play.table, action)
    table, turn, mouse = play.table, play.turn, play.table.figure(play.turn.mouse)
    freebies = dict.fromkeys((*turn.freebies, *filter(None, [_FREEBIES.get(type(action))])))
    play.note_turn(
        has_acted=turn.has_acted or takes_the_action(table, action),
        freebies=tuple(freebies),
        still_open=_opens(action) or "",
    )
    if turn.is_moving and not isinstance(action, moves.Move):  # nothing is done in the middle of a move
        movement.end_move(play)
    match action:
        case moves.Move(to):
            movement.move(play, mouse, movement.route_to(table, mouse, to))
        case moves.Scurry():
            play.note_turn(spare_steps=play.turn.steps, steps=_roll_to_move(play, mouse))
            play.then(tasks.Happening("scurry", mouse.name))
        case moves.Battle(target, weapon):
            play.then(battle.strike_at(table, mouse, target, weapon), tasks.Happening("battle", mouse.name))
        case moves.Search():
            gear.search(play, mouse)
        case moves.Recover():
            conditions.recover(play, mouse)
        case moves.Explore(room):
            way = exploring.way_out(table, mouse, room)
            return exploring.enter(play, way.to, way.arrives)
        case moves.Use(card, target):
            gear.spend(play, mouse, card)
            play.then(tasks.Do(table.book.cards[card].effects, mouse.name, target))
        case moves.Equip():
            gear.equip(play, mouse, action)
        case moves.Share():
            gear.share(play, mouse, action)
        case moves.Learn():
            gear.level_up(play, mouse, action)
        case moves.EndTurn():
            return play.then(tasks.FinishTurn(mouse.name))
    if not any(isinstance(task, tasks.FinishTurn) for task in play.following):
        play.then(tasks.Reckon())


def _teach(play: Play, mouse: Figure) -> None:
    """One rule a turn, of those that matter to this mouse just now."""
    table = play.table
    if len(play.state.taught) == len(play.state.chapter.lessons):
        return
    cards, shoots = table.book.cards, any(table.book.cards[name].ranged for name in mouse.worn)
    matters: dict[Topic, object] = {
        "move": True,
        "explore": not table.minions,
        "battle": table.minions,
        "pinned": (movement.why_held(table, mouse) or "").count("pinned"),
        "water": table.face.water,
        "trap": any(map(table.has_trap, table.face.traps)),
        "sight": shoots and table.minions and not sight.near(table, mouse.at, table.minions),
        "level-up": mouse.cheese >= gear.LEVEL_COSTS,
        "ability": any(cards[name].cost <= mouse.cheese for name in mouse.abilities),
        "search": not table.minions or len(table.pins) > 1,
        "ledge": table.face.ledges and len(table.pins) > 1,
    }
    fresh = [topic for topic, does in matters.items() if does and topic not in play.state.taught]
    for topic in fresh[: 2 if "move" in fresh or "explore" in fresh else 1]:
        play.teach(topic)
