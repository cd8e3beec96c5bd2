"""The chapter's own text, which overrides the rules: its moments, its passages and their forks."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import Moment
from boardgames_gui.games.mice_and_mystics.rules import ending, exploring, initiative, movement, party, tasks
from boardgames_gui.games.mice_and_mystics.rules.moves import Narrated
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Progress, Question, Reply, TrackCard


def happen(play: Play, task: tasks.Happening) -> None:
    for number, moment in enumerate(play.state.chapter.moments):
        if moment.when == task.when and number not in play.state.spent and _is_due(play, moment, task):
            play.keep(spent=(*play.state.spent, *[number] * (not moment.repeats)))
            play.then(tasks.Do(moment.effects, task.mouse))
    if task.when in ("reach", "page"):  # a capture may leave all who are left in one place
        play.then(tasks.Happening("gather", task.mouse))


def _is_due(play: Play, moment: Moment, task: tasks.Happening) -> bool:
    table, flags = play.table, set(play.state.flags)
    if (
        moment.room not in (None, table.face.id)
        or not flags.issuperset(moment.needs)
        or flags.intersection(moment.unless)
    ):
        return False
    match moment.when:
        case "clear":
            return not table.minions
        case "reach":
            return task.space == moment.space
        case "gather":
            return all(mouse.space == moment.space for mouse in table.mice)
        case "hold":
            there = table.on(moment.space or "")
            return 2 * sum(figure.is_mouse for figure in there) > len(there)
    return moment.minion in (None, task.minion) and moment.page in (None, table.page)


def narrate(play: Play, task: tasks.Narrate) -> None:
    passage = task.passage
    replies = tuple(Reply(fork.label, fork.picture) for fork in passage.forks) or (Reply("Go on", "page"),)
    shown = replace(passage, forks=())  # what each fork leads to is not for the players to see
    reply = play.ask(
        Question("story", passage.title, replies, tuple(range(play.state.players)), passage=shown)
    )
    play.events.append(Narrated(passage.title, passage.text))
    if not task.is_lesson:
        play.lay(recap=(*play.table.recap[:1], *play.table.recap[1:][-1:], shown))
    for fork in passage.forks[reply : reply + 1]:
        play.tell("chose", what=fork.label)
        play.then(tasks.Do(fork.effects, task.mouse))


def steer(play: Play, effect: fx.OfTheStory, mouse: str | None) -> None:
    table, state = play.table, play.state
    match effect:
        case fx.Tell(passage):
            play.then(tasks.Narrate(state.chapter.passages[passage], mouse))
        case fx.Summon(minions, ambush):
            play.then(tasks.Place(minions), tasks.Order(restart=False, ambush=ambush))
        case fx.Rout(kind):
            for minion in (m for m in table.minions if m.kind == kind or not (kind or table.minion(m).boss)):
                initiative.remove_minion(play, minion.name)
                play.tell("flees", minion.name, space=minion.space)
            play.then(tasks.Happening("clear"))
        case fx.Mark(flag, title) if flag not in state.flags:
            play.keep(flags=(*state.flags, flag))
            if title:
                play.tell("achieved", what=title)
            if title and state.baggage:
                play.keep(
                    baggage=replace(state.baggage, achievements=state.baggage.achievements | {flag: title})
                )
        case fx.Aim(goal):
            play.lay(goal=goal)
            play.tell("goal", what=goal.text)
            exploring.find_the_way(play)
        case fx.Tally(title, of):
            play.lay(tally=Progress(title, 0, of) if of else None)
        case fx.Score(count) if (tally := table.tally) and tally.done < tally.of:
            play.lay(tally=(tally := tally._replace(done=min(tally.of, max(0, tally.done + count)))))
            play.tell("tally", what=f"{tally.title}: {tally.done} of {tally.of}")
            play.then(*[tasks.Happening("tally", mouse)] * (tally.done == tally.of))
        case fx.Join(hero) if all(own.kind != hero for own in table.party):
            _join(play, hero, mouse)
        case fx.Win() | fx.Lose():
            ending.end(play, won=isinstance(effect, fx.Win))


def _join(play: Play, hero: str, finder: str | None) -> None:
    table = play.table
    beside = table.find(finder) or table.mice[0]
    seats = [mouse.seat for mouse in table.party]
    seat = min(range(play.state.players), key=lambda seat: (seats.count(seat), seat != beside.seat))
    mouse = party.new_mouse(table, hero, seat, play.state.baggage)
    if spaces := movement.closest_that_fit(table, mouse, beside.at, dry=True):
        play.lay(
            figures=(*table.figures, replace(mouse, space=spaces[0])), track=(*table.track, TrackCard(hero))
        )
        play.tell("joins", mouse.name, picture=hero)
