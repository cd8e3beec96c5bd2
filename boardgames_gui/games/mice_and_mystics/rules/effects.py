"""Doing what cards and chapters say."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.rules import (
    battle,
    conditions,
    ending,
    events,
    gear,
    initiative,
    sight,
    story,
    surges,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import ActiveBoost, Board, Figure, TrackCard
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft, without
from boardgames_gui.games.mice_and_mystics.rules.moves import Use

LATEST_END = 14


def whom(board: Board, who: fx.Who, mouse: Figure | None) -> list[Figure]:
    """All that it means; or where one is chosen, all that may be. A chapter's effects may have no mouse."""
    if who in ("party", "any-friend"):
        return board.mice
    if not mouse:
        if who == "self":
            return board.mice[:1]
        return board.minions if who == "foes" else []
    match who:
        case "self":
            return [mouse]
        case "friend" | "near-friends":
            return sight.near(board, mouse.at, board.mice)
        case "target" | "targets":
            return [board.figure(target) for target in battle.strikes(board, mouse)]
        case "near-foe" | "near-foes":
            return sight.near(board, mouse.at, board.minions)
    return sight.in_sight(board, mouse.at, board.minions)


def helps(board: Board, effect: fx.Effect, figure: Figure) -> bool:
    """Whether it would change anything for this figure."""
    match effect:
        case fx.Heal():
            return figure.wounds > figure.poison
        case fx.Cure(poison=poison):
            return bool(figure.conditions or (poison and figure.poison))
        case fx.Inflict(condition):
            return condition not in figure.conditions and not (
                condition == "knocked-down" and board.is_large(figure)
            )
        case fx.Hasten():
            return board.place_on_track(figure) > 0
    return True


def check_use(board: Board, mouse: Figure, action: Use) -> None:
    """So that no card is wasted by a slip, one that would do nothing is refused."""
    if action.card not in gear.usable(board, mouse):
        raise Refused(Message("That card cannot be used like that."))
    card = board.book.cards[action.card]
    if card.when in ("hit", "friend-hit"):
        raise Refused(
            Message("Keep {card} for when a mouse is hit. You will be asked.", card=authored(card.name))
        )
    gear.check_spend(board, mouse, action.card)
    if card.chooses and action.target not in [figure.id for figure in whom(board, card.chooses, mouse)]:
        if action.target:
            raise Refused(Message("{card} cannot reach that one.", card=authored(card.name)))
        raise Refused(Message("{card} cannot reach anyone just now.", card=authored(card.name)))
    if not any(_does_something(board, effect, mouse, action.target) for effect in card.effects):
        raise Refused(Message("{card} would do nothing just now.", card=authored(card.name)))


def _does_something(board: Board, effect: fx.Effect, mouse: Figure, target: str | None) -> bool:
    if isinstance(effect, fx.OnFigures):
        return any(helps(board, effect, figure) for figure in meant(board, effect.who, mouse, target))
    return not isinstance(effect, fx.Wheel) or effect.cheese > 0 or board.wheel > 0


def meant(board: Board, who: fx.Who, mouse: Figure | None, target: str | None) -> list[Figure]:
    if who in fx.CHOSEN:
        return [figure] if (figure := board.find(target)) else []
    return whom(board, who, mouse)


def do(draft: Draft, task: tasks.Do) -> None:
    """The first effect, and then the rest once all that it sets off is over."""
    if not task.effects:
        return
    board, effect, mouse = draft.board, task.effects[0], draft.board.find(task.mouse)
    if isinstance(effect, fx.OnFigures):
        for figure in meant(board, effect.who, mouse, task.target) if mouse or not task.mouse else ():
            _do_to(draft, effect, figure, mouse)
    elif isinstance(effect, fx.OfTheStory):
        story.steer(draft, effect, task.mouse)
    elif isinstance(effect, fx.Dash) and board.turn:
        draft.note_turn(steps=board.turn.steps + effect.steps)
    elif isinstance(effect, fx.Draw):
        _draw(draft, mouse or board.mice[0], effect.card)
    elif isinstance(effect, fx.Wheel):
        surges.feed_wheel(draft, effect.cheese)
    elif isinstance(effect, fx.Time):
        draft.lay(end_page=min(LATEST_END, max(1, board.end_page + effect.pages)))
        draft.tell(events.EndPageMoved(draft.board.end_page))
        ending.look_at_the_hourglass(draft)
    if rest := task.effects[1:]:
        draft.then(replace(task, effects=rest))


def _do_to(draft: Draft, effect: fx.OnFigures, figure: Figure, mouse: Figure | None) -> None:
    board = draft.board
    match effect:
        case fx.Attack() if mouse and (strike := strike_of(board, effect, mouse, figure)):
            draft.then(*[strike] * effect.times)
        case fx.Hurt(_, wounds, poison):
            draft.then(tasks.Wound(figure.id, wounds, mouse.id if mouse else None, poison))
        case fx.Heal(_, wounds):
            conditions.heal(draft, figure, wounds)
        case fx.Cure(_, poison):
            conditions.cure(draft, figure, poison)
        case fx.Inflict(condition):
            conditions.inflict(draft, figure.id, condition)
        case fx.Boost(stat, amount):
            boost = ActiveBoost(stat, amount, (mouse or figure).id)
            draft.change(figure.id, boosts=(*figure.boosts[-40:], boost))
            draft.tell(events.Boosted(draft.tag(figure), stat, amount))
        case fx.Cheese(count) if figure.is_mouse:
            conditions.earn_cheese(draft, figure.id, count)
        case fx.Hasten():
            initiative.rise(draft, TrackCard(figure.kind), len(board.track))


def strike_of(board: Board, effect: fx.Attack, mouse: Figure, foe: Figure) -> tasks.Strike | None:
    spell = tasks.Strike(mouse.id, (foe.id,), board.stat(mouse, "lore"), ranged=True)
    strike = spell if effect.lore else battle.strikes(board, mouse).get(foe.id)
    return strike and replace(
        strike,
        dice=max(0, strike.dice + effect.dice),
        pierce=strike.pierce + effect.pierce,
        inflicts=effect.inflicts,
    )


def _draw(draft: Draft, mouse: Figure, card: str | None) -> None:
    if card is None:
        gear.find(draft, mouse, draft.draw("search"))
    elif card in draft.state.reserved:
        draft.keep(reserved=without(draft.state.reserved, card))
        gear.find(draft, mouse, card)
