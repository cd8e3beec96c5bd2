"""Wounds: answering them with a card, taking them, and a minion's fall."""

from msgspec.structs import replace

from boardgames_gui.core.sentences import authored
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.rules import (
    conditions,
    events,
    initiative,
    powers,
    questions,
    sight,
    spending,
    surges,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import Figure, Question, Reply
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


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
        if victim.is_mouse:
            return conditions.capture(draft, victim)
        return defeat(draft, victim, attacker, victim.wounds - board.life(victim))
    if task.poison:
        draft.teach("poison", victim.id)
    if attacker and board.has_power(attacker, "stuns"):
        conditions.inflict(draft, victim.id, "stunned")


def _answer(draft: Draft, task: tasks.Wound, victim: Figure) -> None:
    """With a trick or an ability: first the victim, and then each near friend."""
    mouse, cards, wounds = draft.board.find(task.may_answer[0]), draft.board.book.cards, task.wounds
    answers = spending.answers(draft.board, mouse, mouse.id == task.victim) if mouse else []
    if mouse and answers:
        text = questions.wounds_are_coming(draft.board.name_of(victim), wounds)
        replies = [*draft.card_replies(answers), questions.NOT_NOW]
        question = Question("answer", text, tuple(replies), (mouse.seat or 0,), mouse.id, victim=victim.id)
        if name := replies[draft.ask(question)].card:
            spending.spend(draft, mouse, name)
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
    # It makes no odds which card is first, if the blow beats them all.
    if own[1:] and task.wounds < sum(minion.cards[card.boss_card or 0].life - card.wounds for card in own):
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
        return defeat(draft, boss, board.find(task.attacker))
    if falls:
        draft.tell(events.BossCardLost(draft.tag(boss), face.name))
    draft.then(replace(task, wounds=task.wounds - 1))


def defeat(draft: Draft, minion: Figure, victor: Figure | None, spare_wounds: int = 0) -> None:
    initiative.remove_minion(draft, minion.id)
    draft.tell(events.Defeated(draft.tag(minion), minion.at))
    powers.fall(draft, minion, victor)
    if victor and victor.is_mouse:
        _reward(draft, victor, minion, spare_wounds)
    closest = min(draft.board.mice, key=lambda mouse: sight.steps_between(draft.board, minion, mouse))
    hero = victor if victor and victor.is_mouse else closest
    if phase := draft.board.minion(minion).becomes:  # first, so that the room is never taken to be clear
        draft.then(tasks.Place({phase: 1}, minion.at), tasks.Order(restart=False))
    draft.then(tasks.Happening("defeat", hero.id, minion.kind), tasks.Loot(hero.id))
    if phase:
        draft.then(tasks.Meet())
    if not draft.board.minions:
        draft.then(tasks.Happening("clear", hero.id))


def _reward(draft: Draft, mouse: Figure, minion: Figure, spare_wounds: int) -> None:
    board = draft.board
    draft.change(mouse.id, beaten=mouse.beaten + 1)
    conditions.earn_cheese(draft, mouse.id, board.minion(minion).prize + max(0, board.bonus(mouse, "loots")))
    hurt = [friend for friend in sight.near(board, mouse.at, board.mice) if friend.wounds > friend.poison]
    if hurt and board.bonus(mouse, "soothes"):
        draft.tell(events.SetOff(draft.tag(mouse), "soothes"))
        worst = min(hurt, key=lambda friend: board.life(friend) - friend.wounds)
        conditions.heal(draft, draft.board.figure(worst.id), 1)
    beside = [other for other in board.on(minion.at) if not other.is_mouse and not board.minion(other).boss]
    if spare_wounds and beside and board.bonus(mouse, "sweeps"):
        draft.tell(events.SetOff(draft.tag(mouse), "sweeps"))
        draft.then(tasks.Wound(beside[0].id, spare_wounds, mouse.id))
