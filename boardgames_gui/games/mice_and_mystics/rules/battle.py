"""An attack's dice. A mouse's are rolled when its player says so."""

from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content.dice import count
from boardgames_gui.games.mice_and_mystics.rules import (
    aiming,
    conditions,
    events,
    powers,
    questions,
    surges,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Clash, Figure, Question
from boardgames_gui.games.mice_and_mystics.rules.draft import MOST_DICE, Draft


def acts_as_minion(board: Board, figure: Figure) -> bool:
    on_its_turn = board.active is not None and board.active.kind == figure.kind and not board.turn
    return not figure.is_mouse or ("charmed" in figure.conditions and on_its_turn)


def _wait_for_the_roll(draft: Draft, mouse: Figure, text: Message, clash: Clash) -> None:
    assert mouse.seat is not None
    draft.ask(Question("roll", text, (questions.ROLL,), (mouse.seat,), mouse.id, clash=clash))


def _clash(board: Board, strike: tasks.Strike, victim: Figure, rolled: tuple[int, ...] = ()) -> Clash:
    dice, defence = min(strike.dice, MOST_DICE), aiming.defence_of(board, victim, strike)
    return Clash(strike.attacker, victim.id, strike.ranged, dice, defence, rolled)


def attack(draft: Draft, strike: tasks.Strike) -> None:
    """By a mouse."""
    board = draft.board
    mouse, victim = board.find(strike.attacker), next(filter(None, map(board.find, strike.victims)), None)
    if mouse and victim and mouse.is_mouse and strike.dice:
        _wait_for_the_roll(
            draft, mouse, questions.roll_to_hit(board.name_of(mouse)), _clash(board, strike, victim)
        )
    roll_attack(draft, strike)


def roll_attack(draft: Draft, strike: tasks.Strike) -> int:
    """Returns the cheese that was rolled."""
    attacker = draft.board.find(strike.attacker)
    victims = [victim for victim in map(draft.board.find, strike.victims) if victim]
    if not attacker or not victims:
        return 0
    draft.tell(events.Attacked(draft.tag(attacker), tuple(map(draft.tag, victims)), strike.ranged))
    faces = draft.roll(attacker, "bow" if strike.ranged else "sword", strike.dice, victims[0])
    if not draft.board.has_power(attacker, "flurry"):
        _take_cheese(draft, attacker, faces)
    if hits := count(faces, "bow" if strike.ranged else "sword"):
        draft.then(*(tasks.Defend(strike, victim.id, hits, faces) for victim in victims))
    else:
        draft.tell(events.Missed(draft.tag(attacker)))
    powers.prickle(draft, attacker, victims, strike)
    draft.then(tasks.Reckon())
    return count(faces, "cheese")


def _take_cheese(draft: Draft, roller: Figure, faces: tuple[int, ...]) -> None:
    if not acts_as_minion(draft.board, roller):
        conditions.earn_cheese(draft, roller.id, count(faces, "cheese"))
    elif not draft.board.has_power(roller, "takes-no-room"):  # a cat has no use for it
        surges.feed_wheel(draft, count(faces, "cheese"), roller)


def defend(draft: Draft, task: tasks.Defend) -> None:
    board, strike = draft.board, task.strike
    if not (victim := board.find(task.victim)):
        return
    clash, attacker = _clash(board, strike, victim, task.faces), board.find(strike.attacker)
    if victim.is_mouse and clash.defence_dice:
        if draft.reply is None:  # the lesson stands beside the dice that are still to be rolled
            draft.teach("defence", victim.id)
        _wait_for_the_roll(draft, victim, questions.roll_to_defend(board.name_of(victim)), clash)
    faces = draft.roll(victim, "defence", clash.defence_dice)
    _take_cheese(draft, victim, faces)
    if strike.inflicts:
        conditions.inflict(draft, victim.id, strike.inflicts)
    if (wounds := task.hits - count(faces, "shield")) <= 0:
        draft.tell(events.Blocked(draft.tag(victim)))
        if attacker and not attacker.is_mouse and not strike.ranged and board.bonus(victim, "thorns"):
            draft.tell(events.SetOff(draft.tag(victim), "thorns"))
            draft.hurt(attacker, 1, victim.id)
        return
    poison = attacker is not None and board.has_power(attacker, "poisons")
    draft.hurt(victim, wounds, strike.attacker, poison)
