"""Doing what cards and chapters say."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.rules import (
    battle,
    conditions,
    ending,
    gear,
    initiative,
    sight,
    story,
    surges,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.moves import Use
from boardgames_gui.games.mice_and_mystics.rules.play import Play, without
from boardgames_gui.games.mice_and_mystics.rules.table import Figure, Lift, Table, TrackCard

LATEST_END = 14


def whom(table: Table, who: fx.Who, mouse: Figure | None) -> list[Figure]:
    """All that it means; or where one is chosen, all that may be. A chapter's effects may have no mouse."""
    if who in ("party", "any-friend"):
        return table.mice
    if not mouse:
        return table.minions if who == "foes" else table.mice[:1] * (who == "self")
    match who:
        case "self":
            return [mouse]
        case "friend" | "near-friends":
            return sight.near(table, mouse.at, table.mice)
        case "target" | "targets":
            return [table.figure(name) for name in battle.strikes(table, mouse)]
        case "near-foe" | "near-foes":
            return sight.near(table, mouse.at, table.minions)
    return sight.in_sight(table, mouse.at, table.minions)


def helps(table: Table, effect: fx.Effect, figure: Figure) -> bool:
    """Whether it would change anything for this figure."""
    match effect:
        case fx.Heal():
            return figure.wounds > figure.poison
        case fx.Cure(poison=poison):
            return bool(figure.conditions or figure.poison * poison)
        case fx.Inflict(condition):
            return condition not in figure.conditions and not (
                condition == "knocked-down" and table.is_large(figure)
            )
        case fx.Hasten():
            return table.place_on_track(figure) > 0
    return True


def check_use(table: Table, mouse: Figure, action: Use) -> None:
    """So that no card is wasted by a slip, one that would do nothing is refused."""
    if action.card not in gear.usable(table, mouse):
        raise Refused("That card cannot be used like that.")
    card = table.book.cards[action.card]
    if card.when in ("hit", "friend-hit"):
        raise Refused(f"Keep {card.name} for when a wound is coming. You will be asked.")
    gear.check_spend(table, mouse, action.card)
    if card.chooses and action.target not in [figure.name for figure in whom(table, card.chooses, mouse)]:
        raise Refused(f"{card.name} cannot reach {'that one' if action.target else 'anyone just now'}.")
    if not any(_does_something(table, effect, mouse, action.target) for effect in card.effects):
        raise Refused(f"{card.name} would do nothing just now.")


def _does_something(table: Table, effect: fx.Effect, mouse: Figure, target: str | None) -> bool:
    if isinstance(effect, fx.OnFigures):
        return any(helps(table, effect, figure) for figure in meant(table, effect.who, mouse, target))
    return not isinstance(effect, fx.Wheel) or effect.cheese > 0 or table.wheel > 0


def meant(table: Table, who: fx.Who, mouse: Figure | None, target: str | None) -> list[Figure]:
    if who in fx.CHOSEN:
        return [figure] if (figure := table.find(target)) else []
    return whom(table, who, mouse)


def do(play: Play, task: tasks.Do) -> None:
    """The first effect, and then the rest once all that it sets off is over."""
    if not task.effects:
        return
    table, effect, mouse = play.table, task.effects[0], play.table.find(task.mouse)
    if isinstance(effect, fx.OnFigures):
        for figure in meant(table, effect.who, mouse, task.target) if mouse or not task.mouse else ():
            _do_to(play, effect, figure, mouse)
    elif isinstance(effect, fx.OfTheStory):
        story.steer(play, effect, task.mouse)
    elif isinstance(effect, fx.Dash) and table.turn:
        play.note_turn(steps=table.turn.steps + effect.steps)
    elif isinstance(effect, fx.Draw):
        _draw(play, mouse or table.mice[0], effect.card)
    elif isinstance(effect, fx.Wheel):
        surges.feed_wheel(play, effect.cheese)
    elif isinstance(effect, fx.Time):
        play.lay(end_page=min(LATEST_END, max(1, table.end_page + effect.pages)))
        play.tell("time", count=play.table.end_page)
        ending.look_at_the_hourglass(play)
    play.then(*[replace(task, effects=task.effects[1:])] * bool(task.effects[1:]))


def _do_to(play: Play, effect: fx.OnFigures, figure: Figure, mouse: Figure | None) -> None:
    table = play.table
    match effect:
        case fx.Attack() if mouse and (strike := strike_of(table, effect, mouse, figure)):
            play.then(*[strike] * effect.times)
        case fx.Hurt(_, wounds, poison):
            play.then(tasks.Wound(figure.name, wounds, mouse.name if mouse else None, poison))
        case fx.Heal(_, wounds):
            conditions.heal(play, figure, wounds)
        case fx.Cure(_, poison):
            conditions.cure(play, figure, poison)
        case fx.Inflict(condition):
            conditions.inflict(play, figure.name, condition)
        case fx.Boost(stat, amount):
            play.change(figure.name, lifts=(*figure.lifts[-40:], Lift(stat, amount, (mouse or figure).name)))
            play.tell("boosted", figure.name, f"{amount:+} {stat}")
        case fx.Cheese(count) if figure.is_mouse:
            conditions.earn_cheese(play, figure.name, count)
        case fx.Hasten():
            initiative.rise(play, TrackCard(figure.kind), len(table.track))


def strike_of(table: Table, effect: fx.Attack, mouse: Figure, foe: Figure) -> tasks.Strike | None:
    spell = tasks.Strike(mouse.name, (foe.name,), table.stat(mouse, "lore"), ranged=True)
    strike = spell if effect.lore else battle.strikes(table, mouse).get(foe.name)
    return strike and replace(
        strike,
        dice=max(0, strike.dice + effect.dice),
        pierce=strike.pierce + effect.pierce,
        inflicts=effect.inflicts,
    )


def _draw(play: Play, mouse: Figure, card: str | None) -> None:
    if card is None:
        gear.find(play, mouse, play.draw("search"))
    elif card in play.state.reserved:
        play.keep(reserved=without(play.state.reserved, card))
        gear.find(play, mouse, card)
