"""An attack, from the first roll to the last wound."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.dice import chance_to_wound, count
from boardgames_gui.games.mice_and_mystics.rules import (
    conditions,
    events,
    gear,
    initiative,
    questions,
    sight,
    surges,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import Board, Figure, Reply
from boardgames_gui.games.mice_and_mystics.rules.draft import MOST_DICE, Draft


def weapons_of(board: Board, mouse: Figure) -> list[str]:
    return [name for name in dict.fromkeys(mouse.worn) if board.book.cards[name].kind == "weapon"]


def strikes(board: Board, mouse: Figure, weapon: str | None = None) -> dict[str, tasks.Strike]:
    """By target: the attack with this weapon, or with the best that reaches it."""
    found: dict[str, tasks.Strike] = {}
    for name in (name for name in weapons_of(board, mouse) if weapon in (None, name)):
        for target in sight.targets(board, mouse.at, board.minions, board.book.cards[name].ranged):
            strike = _strike(board, mouse, target, name)
            if target.id not in found or chance_of(board, strike) > chance_of(board, found[target.id]):
                found[target.id] = strike
    return found


def _strike(board: Board, mouse: Figure, target: Figure, weapon: str) -> tasks.Strike:
    hurt = sum(f.is_mouse and f.wounds > 0 and f.id != mouse.id for f in board.on(mouse.at))
    dice = board.stat(mouse, "battle", weapon) + hurt * board.bonus(mouse, "avenging", weapon)
    pierce = board.bonus(mouse, "pierce", weapon)
    if board.place_on_track(target) > board.place_on_track(mouse):
        pierce += board.bonus(mouse, "sly", weapon)
    up_close = target.at == mouse.at and board.bonus(mouse, "versatile", weapon)
    return tasks.Strike(
        mouse.id,
        (target.id,),
        max(0, dice),
        board.book.cards[weapon].ranged and not up_close,
        max(0, pierce),
    )


def chance_of(board: Board, strike: tasks.Strike) -> float:
    """Of at least one wound."""
    defence = max(0, board.stat(board.figure(strike.victims[0]), "defense") - strike.pierce)
    is_lucky = board.is_lucky(board.figure(strike.attacker))
    return chance_to_wound(min(strike.dice, MOST_DICE), strike.ranged, min(defence, MOST_DICE), is_lucky)


def strike_at(board: Board, mouse: Figure, target_id: str, weapon: str | None = None) -> tasks.Strike:
    """Raises Refused."""
    if strike := strikes(board, mouse, weapon).get(target_id):
        return strike
    weapons = [own for own in weapons_of(board, mouse) if weapon in (None, own)]
    target = board.find(target_id)
    if not target or target.is_mouse:
        raise Refused(
            Message("Pick a minion to battle.") if board.minions else Message("There is nobody to battle.")
        )
    name, minion = board.name_of(mouse), board.name_of(target)
    if not weapons:
        raise Refused(Message("Give {mouse} a weapon to hold first.", mouse=name))
    if not any(board.book.cards[own].ranged for own in weapons):
        raise Refused(Message("{minion} is too far away. Walk up to it first.", minion=minion))
    if board.terrain.sees(mouse.at, target.at):
        raise Refused(Message("Battle the one next to you first."))
    raise Refused(Message("{mouse} cannot see {minion}. Try from another stone.", mouse=name, minion=minion))


def acts_as_minion(board: Board, figure: Figure) -> bool:
    on_its_turn = board.active is not None and board.active.kind == figure.kind and not board.turn
    return not figure.is_mouse or ("charmed" in figure.conditions and on_its_turn)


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
        draft.then(*(tasks.Defend(strike, victim.id, hits) for victim in victims))
    else:
        draft.tell(events.Missed(draft.tag(attacker)))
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
    faces = draft.roll(victim, "defence", max(0, board.stat(victim, "defense") - strike.pierce))
    _take_cheese(draft, victim, faces)
    if strike.inflicts:
        conditions.inflict(draft, victim.id, strike.inflicts)
    if victim.is_mouse:
        draft.teach("defence")
    if (wounds := task.hits - count(faces, "shield")) <= 0:
        return draft.tell(events.Blocked(draft.tag(victim)))
    attacker, friends = board.find(strike.attacker), sight.near(board, victim.at, board.mice)
    helpers = sorted(
        (mouse.id for mouse in friends if victim.is_mouse), key=lambda helper: helper != victim.id
    )
    poison = attacker is not None and board.has_power(attacker, "poisons")
    draft.then(tasks.Wound(victim.id, wounds, strike.attacker, poison, tuple(helpers)))


def wound(draft: Draft, task: tasks.Wound) -> None:
    board = draft.board
    victim, attacker = board.find(task.victim), board.find(task.attacker)
    if not victim or not task.wounds:
        return
    if task.may_answer:
        return _answer(draft, task, victim)
    if not victim.is_mouse and board.minion(victim).cards:
        return _wound_a_card(draft, task, victim)
    wounds = task.wounds
    if attacker and board.has_power(attacker, "steals") and (stolen := min(wounds, victim.cheese)):
        draft.change(victim.id, cheese=victim.cheese - stolen)
        draft.tell(events.CheeseStolen(draft.tag(victim), draft.tag(attacker), stolen))
        if any(minion.greedy and minion.kind == attacker.kind for minion in board.minions):
            surges.feed_wheel(draft, stolen, attacker)
        wounds -= stolen
    if not wounds:
        return
    poison = wounds if task.poison else 0
    victim = draft.change(victim.id, wounds=victim.wounds + wounds, poison=victim.poison + poison)
    draft.tell(events.Wounded(draft.tag(victim), wounds, task.poison))
    if victim.wounds >= board.life(victim):
        return conditions.capture(draft, victim) if victim.is_mouse else defeat(draft, victim)
    if task.poison:
        draft.teach("poison")
    if attacker and board.has_power(attacker, "stuns"):
        conditions.inflict(draft, victim.id, "stunned")


def _answer(draft: Draft, task: tasks.Wound, victim: Figure) -> None:
    """With a trick or an ability: first the victim, and then each near friend."""
    mouse, cards, wounds = draft.board.find(task.may_answer[0]), draft.board.book.cards, task.wounds
    answers = gear.answers(draft.board, mouse, mouse.id == task.victim) if mouse else []
    if mouse and answers:
        text = questions.wounds_are_coming(draft.board.name_of(victim), wounds)
        replies = [*draft.card_replies(answers), questions.NOT_NOW]
        for name in answers[draft.ask_mouse(mouse, "answer", text, replies) :][:1]:
            gear.spend(draft, mouse, name)
            wounds -= sum(effect.wounds for effect in cards[name].effects if isinstance(effect, fx.Block))
            draft.then(tasks.Do(cards[name].effects, mouse.id, task.attacker))
    if wounds <= 0:
        draft.tell(events.Blocked(draft.tag(victim)))
    draft.then(replace(task, wounds=max(0, wounds), may_answer=task.may_answer[1:]))


def _wound_a_card(draft: Draft, task: tasks.Wound, boss: Figure) -> None:
    board, minion = draft.board, draft.board.minion(boss)
    own = [card for card in board.track if card.kind == boss.kind]
    if not own:  # it has only just come, and its cards are not on the track yet
        return
    chosen = own[0]
    if own[1:]:
        attacker = board.find(task.attacker)
        replies = [
            Reply(authored(minion.cards[card.boss_card or 0].name), board.picture_of(boss)) for card in own
        ]
        asked = attacker if attacker and attacker.is_mouse else draft.lowest_mouse
        chosen = own[draft.ask_mouse(asked, "boss", questions.which_boss_card(board.name_of(boss)), replies)]
    face = minion.cards[chosen.boss_card or 0]
    falls = chosen.wounds + 1 >= face.life
    track = (replace(card, wounds=card.wounds + 1) if card is chosen else card for card in board.track)
    draft.lay(track=tuple(card for card in track if not (falls and card.is_same(chosen))))
    draft.tell(events.Wounded(draft.tag(boss), 1))
    if falls and not own[1:]:
        return defeat(draft, boss)
    if falls:
        draft.tell(events.BossCardLost(draft.tag(boss), face.name))
    draft.then(replace(task, wounds=task.wounds - 1))


def defeat(draft: Draft, minion: Figure) -> None:
    initiative.remove_minion(draft, minion.id)
    draft.tell(events.Defeated(draft.tag(minion), minion.at))
    draft.then(tasks.Happening("defeat", minion=minion.kind), tasks.Happening("clear"))
