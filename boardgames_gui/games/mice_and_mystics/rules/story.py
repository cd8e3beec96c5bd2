"""The chapter's own text, which overrides the rules: its moments, and what they make happen."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import Moment
from boardgames_gui.games.mice_and_mystics.content.pages import is_open
from boardgames_gui.games.mice_and_mystics.rules import (
    ending,
    events,
    goals,
    initiative,
    movement,
    party,
    tasks,
)
from boardgames_gui.games.mice_and_mystics.rules.board import TallyCount, Thing, TrackCard
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft


def happen(draft: Draft, task: tasks.Happening) -> None:
    for number, moment in enumerate(draft.state.chapter.moments):
        if moment.when == task.when and number not in draft.state.spent and _is_due(draft, moment, task):
            if not moment.repeats:
                draft.keep(spent=(*draft.state.spent, number))
            draft.then(tasks.Do(moment.effects, task.mouse), tasks.LookAgain())
    if task.when == "reach":
        draft.then(tasks.Happening("gather", task.mouse))


def look_again(draft: Draft, task: tasks.LookAgain) -> None:
    """At moments that happen once, and that hang on how things stand and not on what is done."""
    board = draft.board
    standing = [
        tasks.Happening("flags"),
        tasks.Happening("gather"),
        *(tasks.Happening("reach", m.id, space=m.at) for m in board.mice),
    ]
    is_filling = any(isinstance(coming, tasks.Place) for coming in draft.state.agenda)
    if (board.goal.do, board.goal.room) == ("clear", board.face.id) and not is_filling:
        standing.append(tasks.Happening("clear"))
    for number, moment in enumerate(draft.state.chapter.moments):
        if not moment.repeats and number not in draft.state.spent:
            for happening in standing:
                if moment.when == happening.when and _is_due(draft, moment, happening):
                    draft.keep(spent=(*draft.state.spent, number))
                    return draft.then(tasks.Do(moment.effects, happening.mouse), task)


def _is_due(draft: Draft, moment: Moment, task: tasks.Happening) -> bool:
    board = draft.board
    if moment.room not in (None, board.face.id) or not is_open(moment, draft.state.flags):
        return False
    match moment.when:
        case "clear":
            return not board.minions
        case "round" if moment.minion:
            return any(minion.kind == moment.minion for minion in board.minions)
        case "reach":
            return task.space == moment.space
        case "gather":
            return all(mouse.space == moment.space for mouse in board.party)
        case "hold":
            there = board.on(moment.space or "")
            return 2 * sum(figure.is_mouse for figure in there) > len(there)
    return moment.minion in (None, task.minion) and moment.page in (None, board.page)


def steer(draft: Draft, effect: fx.OfTheStory, mouse: str | None) -> None:
    board, state = draft.board, draft.state
    match effect:
        case fx.Tell(passage):
            draft.then(tasks.Narrate(state.chapter.passages[passage], mouse))
        case fx.Summon(minions, ambush, space):
            draft.then(tasks.Place(minions, space), tasks.Order(restart=False, ambush=ambush), tasks.Meet())
        case fx.Rout(kind):
            for minion in (m for m in board.minions if m.kind == kind or not (kind or board.minion(m).boss)):
                initiative.flee(draft, minion)
            draft.then(tasks.Happening("clear", mouse))
        case fx.Mark(flag, title) if flag not in state.flags:
            draft.keep(flags=(*state.flags, flag))
            goals.look_ahead(draft)
            if title:
                draft.lay(deeds=(*board.deeds, title))
                draft.tell(events.Achieved(title))
            if title and state.baggage:
                draft.keep(
                    baggage=replace(state.baggage, achievements=state.baggage.achievements | {flag: title})
                )
        case fx.Aim(goal):
            goals.aim(draft, goal)
        case fx.Errand():
            goals.send_on(draft, effect)
        case fx.Put(space, thing, room) if room or space in board.terrain.spaces:
            place = room or board.face.id, space
            others = (other for other in board.things if (other.room, other.space) != place)
            draft.lay(things=(*others, *([Thing(*place, thing)] if thing else [])))
        case fx.Pay(cheese):
            for payer in board.party:
                draft.change(payer.id, cheese=max(0, payer.cheese - cheese))
        case fx.Tally(title, of):
            draft.lay(tally=TallyCount(title, 0, of) if of else None)
        case fx.Score(count) if (tally := board.tally) and tally.done < tally.of:
            draft.lay(tally=(tally := tally._replace(done=min(tally.of, max(0, tally.done + count)))))
            draft.tell(events.Tallied(tally.title, tally.done, tally.of))
            if tally.done == tally.of:
                draft.then(tasks.Happening("tally", mouse))
        case fx.Join(hero) if all(own.kind != hero for own in board.party):
            _join(draft, hero, mouse)
        case fx.Win(passage):
            ending.end(draft, True, passage, mouse)
        case fx.Lose():
            ending.end(draft, won=False)


def _join(draft: Draft, hero: str, finder: str | None) -> None:
    board = draft.board
    beside = board.find(finder) or board.mice[0]
    mouse = party.one_more(draft, hero, beside)
    if spaces := movement.closest_that_fit(board, mouse, beside.at, dry=True):
        draft.lay(
            figures=(*board.figures, replace(mouse, space=spaces[0])), track=(*board.track, TrackCard(hero))
        )
        draft.tell(events.Joined(draft.tag(mouse), hero))
