"""An attack, from the first roll to the last wound."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.dice import chance_to_wound, count
from boardgames_gui.games.mice_and_mystics.rules import conditions, gear, initiative, sight, surges, tasks
from boardgames_gui.games.mice_and_mystics.rules.play import MOST_DICE, Play
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Reply, Table


def weapons_of(table: Table, mouse: Figure) -> list[str]:
    return [name for name in dict.fromkeys(mouse.worn) if table.book.cards[name].kind == "weapon"]


def strikes(table: Table, mouse: Figure, weapon: str | None = None) -> dict[str, tasks.Strike]:
    """By target: the attack with this weapon, or with the best that reaches it."""
    found: dict[str, tasks.Strike] = {}
    for name in (name for name in weapons_of(table, mouse) if weapon in (None, name)):
        for target in sight.targets(table, mouse.at, table.minions, table.book.cards[name].ranged):
            strike = _strike(table, mouse, target, name)
            if target.name not in found or chance_of(table, strike) > chance_of(table, found[target.name]):
                found[target.name] = strike
    return found


def _strike(table: Table, mouse: Figure, target: Figure, weapon: str) -> tasks.Strike:
    hurt = sum(f.is_mouse and f.wounds > 0 and f.name != mouse.name for f in table.on(mouse.at))
    dice = table.stat(mouse, "battle", weapon) + hurt * table.bonus(mouse, "avenging", weapon)
    is_lower = table.place_on_track(target) > table.place_on_track(mouse)
    pierce = table.bonus(mouse, "pierce", weapon) + is_lower * table.bonus(mouse, "sly", weapon)
    up_close = target.at == mouse.at and table.bonus(mouse, "versatile", weapon)
    return tasks.Strike(
        mouse.name,
        (target.name,),
        max(0, dice),
        table.book.cards[weapon].ranged and not up_close,
        max(0, pierce),
    )


def chance_of(table: Table, strike: tasks.Strike) -> float:
    """Of at least one wound."""
    defence = max(0, table.stat(table.figure(strike.victims[0]), "defense") - strike.pierce)
    return chance_to_wound(min(strike.dice, MOST_DICE), strike.ranged, min(defence, MOST_DICE))


def strike_at(table: Table, mouse: Figure, name: str, weapon: str | None = None) -> tasks.Strike:
    """Raises Refused."""
    if strike := strikes(table, mouse, weapon).get(name):
        return strike
    weapons, target = [own for own in weapons_of(table, mouse) if weapon in (None, own)], table.find(name)
    if not target or target.is_mouse:
        raise Refused("Pick a minion to battle." if table.minions else "There is nobody to battle.")
    if not weapons:
        raise Refused(f"{mouse.name} must have a weapon equipped.")
    if not any(table.book.cards[own].ranged for own in weapons):
        raise Refused(f"{name} is not near enough. Move next to it first.")
    raise Refused(
        "Deal with a near minion first."
        if table.ground.sees(mouse.at, target.at)
        else f"{mouse.name} cannot see {name}."
    )


def acts_as_minion(table: Table, figure: Figure) -> bool:
    on_its_turn = table.active is not None and table.active.kind == figure.kind and not table.turn
    return not figure.is_mouse or ("charmed" in figure.conditions and on_its_turn)


def roll_attack(play: Play, strike: tasks.Strike) -> int:
    """Returns the cheese that was rolled."""
    attacker, victims = play.table.find(strike.attacker), [n for n in strike.victims if play.table.find(n)]
    if not attacker or not victims:
        return 0
    play.tell("attacks", attacker.name, "\n".join(victims)[:600], int(strike.ranged))
    faces = play.roll(attacker.name, "bow" if strike.ranged else "sword", strike.dice, victims[0])
    if not play.table.has_power(attacker, "flurry"):
        _take_cheese(play, attacker, faces)
    if hits := count(faces, "bow" if strike.ranged else "sword"):
        play.then(*(tasks.Defend(strike, name, hits) for name in victims))
    else:
        play.tell("missed", attacker.name)
    play.then(tasks.Reckon())
    return count(faces, "cheese")


def _take_cheese(play: Play, roller: Figure, faces: tuple[int, ...]) -> None:
    if not acts_as_minion(play.table, roller):
        conditions.earn_cheese(play, roller.name, count(faces, "cheese"))
    elif not play.table.has_power(roller, "takes-no-room"):  # a cat has no use for it
        surges.feed_wheel(play, count(faces, "cheese"), roller.name)


def defend(play: Play, task: tasks.Defend) -> None:
    table, strike = play.table, task.strike
    if not (victim := table.find(task.victim)):
        return
    faces = play.roll(victim.name, "defence", max(0, table.stat(victim, "defense") - strike.pierce))
    _take_cheese(play, victim, faces)
    if strike.inflicts:
        conditions.inflict(play, victim.name, strike.inflicts)
    if victim.is_mouse:
        play.teach("defence")
    if (wounds := task.hits - count(faces, "shield")) <= 0:
        return play.tell("blocked", victim.name)
    attacker, friends = table.find(strike.attacker), sight.near(table, victim.at, table.mice)
    helpers = sorted(
        (mouse.name for mouse in friends if victim.is_mouse), key=lambda name: name != victim.name
    )
    poison = attacker is not None and table.has_power(attacker, "poisons")
    play.then(tasks.Wound(victim.name, wounds, strike.attacker, poison, tuple(helpers)))


def wound(play: Play, task: tasks.Wound) -> None:
    table = play.table
    victim, attacker = table.find(task.victim), table.find(task.attacker)
    if not victim or not task.wounds:
        return
    if task.may_answer:
        return _answer(play, task)
    if not victim.is_mouse and table.minion(victim).cards:
        return _wound_a_card(play, task, victim)
    wounds = task.wounds
    if attacker and table.has_power(attacker, "steals") and (stolen := min(wounds, victim.cheese)):
        play.change(victim.name, cheese=victim.cheese - stolen)
        play.tell("stolen", victim.name, attacker.name, stolen)
        if any(minion.greedy and minion.kind == attacker.kind for minion in table.minions):
            surges.feed_wheel(play, stolen, attacker.name)
        wounds -= stolen
    if not wounds:
        return
    victim = play.change(
        victim.name, wounds=victim.wounds + wounds, poison=victim.poison + wounds * task.poison
    )
    play.tell("poisoned" if task.poison else "wounded", victim.name, count=wounds)
    if victim.wounds >= table.life(victim):
        return conditions.capture(play, victim) if victim.is_mouse else defeat(play, victim)
    if task.poison:
        play.teach("poison")
    if attacker and table.has_power(attacker, "stuns"):
        conditions.inflict(play, victim.name, "stunned")


def _answer(play: Play, task: tasks.Wound) -> None:
    """With a trick or an ability: first the victim, and then each near friend."""
    mouse, cards, wounds = play.table.find(task.may_answer[0]), play.table.book.cards, task.wounds
    answers = gear.answers(play.table, mouse, mouse.name == task.victim) if mouse else []
    if mouse and answers:
        text = f"{task.victim} is about to take {wounds} wound{'s' * (wounds > 1)}."
        replies = [
            *(Reply(cards[name].name, name, name) for name in answers),
            Reply("Not now", "heart-empty"),
        ]
        for name in answers[play.ask_mouse(mouse, "answer", text, replies) :][:1]:
            gear.spend(play, mouse, name)
            wounds -= sum(effect.wounds for effect in cards[name].effects if isinstance(effect, fx.Block))
            play.then(tasks.Do(cards[name].effects, mouse.name, task.attacker))
    if wounds <= 0:
        play.tell("blocked", task.victim)
    play.then(replace(task, wounds=max(0, wounds), may_answer=task.may_answer[1:]))


def _wound_a_card(play: Play, task: tasks.Wound, boss: Figure) -> None:
    table, minion = play.table, play.table.minion(boss)
    own = [card for card in table.track if card.kind == boss.kind]
    if not own:  # it has only just come, and its cards are not on the track yet
        return
    chosen = own[0]
    if own[1:]:
        attacker = table.find(task.attacker)
        replies = [Reply(minion.cards[card.boss_card or 0].name, minion.picture or boss.kind) for card in own]
        asked = attacker if attacker and attacker.is_mouse else play.lowest_mouse
        chosen = own[play.ask_mouse(asked, "boss", f"Which of {boss.name}’s cards takes the wound?", replies)]
    face = minion.cards[chosen.boss_card or 0]
    falls = chosen.wounds + 1 >= face.life
    track = (replace(card, wounds=card.wounds + 1) if card is chosen else card for card in table.track)
    play.lay(track=tuple(card for card in track if not (falls and card.is_same(chosen))))
    play.tell("wounded", boss.name, count=1)
    if falls and own[1:]:
        play.tell("card-lost", boss.name, face.name)
    defeat(play, boss) if falls and not own[1:] else play.then(replace(task, wounds=task.wounds - 1))


def defeat(play: Play, minion: Figure) -> None:
    initiative.remove_minion(play, minion.name)
    play.tell("defeated", minion.name, space=minion.space)
    play.then(tasks.Happening("defeat", minion=minion.kind), tasks.Happening("clear"))
