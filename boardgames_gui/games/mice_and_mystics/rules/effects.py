"""Doing what cards and chapters say."""

from msgspec.structs import replace

from boardgames_gui.core.errors import Refused
from boardgames_gui.core.sentences import Message, authored
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.rules import (
    aiming,
    conditions,
    ending,
    events,
    initiative,
    movement,
    questions,
    searching,
    sight,
    spending,
    story,
    surges,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import (
    THE_STORY,
    ActiveBoost,
    Board,
    Figure,
    Thing,
    TrackCard,
)
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft, without
from boardgames_gui.games.mice_and_mystics.rules.moves import Use

LATEST_END = 14
MOST_BOOSTS = 40  # a chapter of one's own might give them without end
LONGEST_LEAP = 4  # spaces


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
            return [board.figure(target) for target in aiming.strikes(board, mouse)]
        case "near-foe" | "near-foes":
            return sight.near(board, mouse.at, board.minions)
    return sight.in_sight(board, mouse.at, board.minions)


def helps(board: Board, effect: fx.Effect, figure: Figure, mouse: Figure) -> bool:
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
        case fx.Call():
            return figure.is_mouse and figure.at != mouse.at
        case fx.Shove():
            return not figure.is_mouse and not board.is_large(figure)
    return True


def check_use(board: Board, mouse: Figure, action: Use) -> None:
    """So that no card is wasted by a slip, one that would do nothing is refused."""
    if action.card not in spending.usable(board, mouse):
        raise Refused(Message("That card cannot be used like that."))
    card = board.book.cards[action.card]
    if card.when in ("hit", "friend-hit"):
        raise Refused(
            Message("Keep {card} for when a mouse is hit. You will be asked.", card=authored(card.name))
        )
    spending.check_spend(board, mouse, action.card)
    if card.chooses and action.target not in [figure.id for figure in whom(board, card.chooses, mouse)]:
        if action.target:
            raise Refused(Message("{card} cannot reach that one.", card=authored(card.name)))
        raise Refused(Message("{card} cannot reach anyone just now.", card=authored(card.name)))
    robs_the_wheel = any(isinstance(effect, fx.Wheel) and effect.cheese < 0 for effect in card.effects)
    does_something = any(_does_something(board, effect, mouse, action.target) for effect in card.effects)
    if not does_something or (robs_the_wheel and not board.wheel):
        raise Refused(Message("{card} would do nothing just now.", card=authored(card.name)))


def _does_something(board: Board, effect: fx.Effect, mouse: Figure, target: str | None) -> bool:
    if isinstance(effect, fx.Attack):
        return strike_of(board, effect, mouse, meant(board, effect.who, mouse, target)) is not None
    if isinstance(effect, fx.OnFigures):
        return any(helps(board, effect, figure, mouse) for figure in meant(board, effect.who, mouse, target))
    if isinstance(effect, fx.Build):
        return not board.thing_at(mouse.at)
    if isinstance(effect, fx.Again):
        return bool(board.turn and board.turn.has_acted)
    if isinstance(effect, fx.Leap):
        return "webbed" not in mouse.conditions
    return True


def meant(board: Board, who: fx.Who, mouse: Figure | None, target: str | None) -> list[Figure]:
    if who not in fx.CHOSEN:
        return whom(board, who, mouse)
    if not (chosen := board.find(target)):
        return []
    others = sight.near(board, chosen.at, board.minions) if who == "cluster" else []
    return [chosen, *(other for other in others if other.id != chosen.id)]


def do(draft: Draft, task: tasks.Do) -> None:
    """The first effect, and then the rest once all that it sets off is over."""
    if not task.effects:
        return
    board, effect, mouse = draft.board, task.effects[0], draft.board.find(task.mouse)
    if isinstance(effect, fx.OnFigures):
        was_captured = task.mouse and not mouse
        figures = (
            [] if was_captured and effect.who == "self" else meant(board, effect.who, mouse, task.target)
        )
        if isinstance(effect, fx.Attack) and mouse and (strike := strike_of(board, effect, mouse, figures)):
            draft.then(*[strike] * effect.times)
        for figure in figures:
            _do_to(draft, effect, figure, mouse)
    elif isinstance(effect, fx.OfTheStory):
        story.steer(draft, effect, task.mouse)
    elif isinstance(effect, fx.OfTheTurn):
        _do_for_the_turn(draft, effect)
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


def _do_for_the_turn(draft: Draft, effect: fx.OfTheTurn) -> None:
    board = draft.board
    if not board.turn or not (mouse := board.find(board.turn.mouse)):
        return
    match effect:
        case fx.Dash(steps):
            draft.note_turn(steps=board.turn.steps + steps)
        case fx.Again():
            draft.note_turn(has_acted=False)
        case fx.Build(thing) if not board.thing_at(mouse.at):
            draft.lay(things=(*board.things, Thing(board.face.id, mouse.at, thing)))
            draft.tell(events.Built(draft.tag(mouse), board.card_tag(thing), mouse.at))
        case fx.Leap() if spaces := landings(board, mouse):
            text = questions.where_to_land(board.name_of(mouse))
            movement.carry_to(draft, mouse, draft.ask_where(mouse, "leap", text, mouse.kind, spaces), "leaps")
            draft.note_turn(has_walked=True)


def landings(board: Board, mouse: Figure) -> list[str]:
    """Never in water, where a slip of the hand could lose the mouse."""
    far, water = board.terrain.steps[mouse.at], movement.water_for(board, mouse)
    near = (space for space in board.terrain.spaces if 0 < far[space] <= LONGEST_LEAP and space not in water)
    return [space for space in near if movement.fits(board, mouse, space)]


def _do_to(draft: Draft, effect: fx.OnFigures, figure: Figure, mouse: Figure | None) -> None:
    board = draft.board
    match effect:
        case fx.Hurt(_, wounds, poison, spares):
            wounds = min(wounds, board.hearts_of(figure) - 1) if spares else wounds
            draft.hurt(figure, wounds, mouse.id if mouse else None, poison)
        case fx.Heal(_, wounds):
            conditions.heal(draft, figure, wounds)
        case fx.Cure(_, poison):
            conditions.cure(draft, figure, poison)
        case fx.Inflict(condition):
            conditions.inflict(draft, figure.id, condition)
        case fx.Boost(stat, amount):
            boost = ActiveBoost(stat, amount, mouse.id if mouse else THE_STORY)
            draft.change(figure.id, boosts=(*figure.boosts[-MOST_BOOSTS:], boost))
            draft.tell(events.Boosted(draft.tag(figure), stat, amount))
        case fx.Cheese(count) if figure.is_mouse:
            conditions.earn_cheese(draft, figure.id, count)
        case fx.Hasten():
            initiative.rise(draft, TrackCard(figure.kind), len(board.track))
        case fx.Call() if mouse and helps(board, effect, figure, mouse):
            space = movement.closest_that_fit(board, figure, mouse.at, dry=True)[0]
            movement.carry_to(draft, figure, space, "called")
        case fx.Shove(_, steps) if mouse and helps(board, effect, figure, mouse):
            far = board.terrain.steps
            spaces = (
                s for s, away in far[figure.at].items() if away <= steps and movement.fits(board, figure, s)
            )
            space = max(spaces, key=lambda space: min(far[space][each.at] for each in board.mice))
            movement.carry_to(draft, figure, space, "shoved")
            movement.spring_snare(draft, figure.id)


def strike_of(board: Board, effect: fx.Attack, mouse: Figure, foes: list[Figure]) -> tasks.Strike | None:
    """One roll, against which each of them defends."""
    victims = tuple(foe.id for foe in foes)
    if effect.lore and victims:
        strike: tasks.Strike | None = tasks.Strike(mouse.id, victims, board.stat(mouse, "lore"), ranged=True)
    else:
        strike = aiming.sweep(board, mouse, victims)
    return strike and replace(
        strike,
        dice=max(0, strike.dice + effect.dice),
        pierce=strike.pierce + effect.pierce,
        inflicts=effect.inflicts or strike.inflicts,
    )


def _draw(draft: Draft, mouse: Figure, card: str | None) -> None:
    if card is None:
        searching.find(draft, mouse, draft.draw("search"))
    elif card in draft.state.reserved:
        draft.keep(reserved=without(draft.state.reserved, card))
        searching.find(draft, mouse, card)
