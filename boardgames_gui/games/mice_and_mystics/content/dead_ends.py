"""The parts of a chapter that no party can come to, and the goals that lead nowhere."""

from collections.abc import Iterable, Iterator

from boardgames_gui.core.errors import located
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.chapter import Moment
from boardgames_gui.games.mice_and_mystics.content.possible import (
    AT_A_SPACE,
    FIRST_GOAL,
    Deed,
    Fact,
    Possible,
    follows_from,
)


def dead_ends(possible: Possible, obeying: Possible) -> Iterator[Message]:
    """From what any party can come to, and what one can that only does as it is told."""
    yield from _goals(possible, obeying)
    yield from _passages(possible)
    for name in (name for name in possible.chapter.rooms if Fact("room", name) not in possible.facts):
        yield located(f"rooms.{name}", Message("no way into this room ever opens"))
    for place, moment in possible.moments.items():
        if Fact("cause", place) not in possible.facts:
            yield located(place, Message("this can never happen: {why}", why=_why_not(moment, possible)))


def _passages(possible: Possible) -> Iterator[Message]:
    named = {e.passage for e in possible.effects.values() if isinstance(e, fx.Tell | fx.Win)}
    for name, passage in possible.chapter.passages.items():
        place = f"passages.{name}"
        if Fact("passage", name) not in possible.facts:
            yield located(
                place,
                Message("this passage is never told: what would tell it can never happen")
                if name in named
                else Message('this passage is never told: no "tell" or "win" names it'),
            )
            continue
        for number in range(len(passage.forks)):
            if Fact("fork", name, str(number)) not in possible.facts:
                yield located(f"{place}.forks[{number}]", Message("this fork is never offered"))
        for number in range(len(passage.lines)):
            if Fact("line", name, str(number)) not in possible.facts:
                yield located(f"{place}.lines[{number}]", Message("this line is never told"))


def _why_not(moment: Moment, possible: Possible) -> Message:
    facts, when = possible.facts, moment.when
    if flag := next((flag for flag in moment.needs if Fact("flag", flag) not in facts), None):
        return Message('the flag "{flag}" is never marked before it', flag=flag)
    if moment.room and Fact("room", moment.room) not in facts:
        return Message('the room "{room}" is never entered', room=moment.room)
    if when == "flags" and moment.repeats:
        return Message('"flags" cannot have "repeats"')
    if moment.minion and when not in ("defeat", "round", "clear", *AT_A_SPACE):
        return Message('only "defeat" and "round" can have a "minion"')
    comers = {f.name for f in facts if f.sort == "minion" and moment.room in (None, f.detail)}
    if moment.minion and moment.minion not in comers:
        return Message('the minion "{minion}" never comes there', minion=moment.minion)
    if when in ("clear", "defeat", "battle") and not comers:
        return Message("no minion ever comes there")
    if moment.page is not None and not (moment.needs or moment.unless):
        return Message("it is never page {page} at such a time", page=moment.page)
    if when == "tally" and not (moment.needs or moment.unless):
        return Message('no "tally" is started and then filled by "score" there')
    return Message("its room, its flags and what sets it off never come together")


def _goals(possible: Possible, obeying: Possible) -> Iterator[Message]:
    goals = possible.goals
    ends = {fact: list(_ends_of(fact, obeying if fact in obeying.facts else possible)) for fact in goals}
    mains = [fact for fact in goals if fact.sort == "goal"]
    winning = [g for g in mains if any(isinstance(possible.effects[place], fx.Win) for place in ends[g])]
    for won in winning:  # which grows
        winning += [goal for goal in mains if goal not in winning and won.name in ends[goal]]
    # Those before a goal that leads nowhere are not at fault. If there is none such, they go round in a ring.
    for fact in [goal for goal in mains if not ends[goal]] or [goal for goal in mains if goal not in winning]:
        problem = Message(
            'no moment can win this goal: doing as it says, in "{room}", leads to no "win", nor to an "aim" '
            "at a goal that can be won",
            room=goals[fact].room,
        )
        yield located(fact.name, problem)
    for fact in (fact for fact in goals if fact.sort == "errand" and not ends[fact]):
        errand = possible.effects[fact.name]
        assert isinstance(errand, fx.Errand)
        if errand.until:
            problem = Message(
                'this errand never ends: doing as it says does not mark "{flag}"', flag=errand.until
            )
            yield located(fact.name, problem)
        elif Fact("room", errand.goal.room) not in possible.facts:
            yield located(fact.name, Message("this errand never ends: its room is never entered"))


def _ends_of(fact: Fact, possible: Possible) -> Iterator[str]:
    """The places of the effects that could put an end to a goal, for a party that does as it is told."""
    goals, before, own = possible.goals, possible.facts[fact], possible.effects.get(fact.name)
    until = own.until if isinstance(own, fx.Errand) else None
    # A goal is helped by the errands that can come while it stands, and an errand by those that it leads to.
    errands = [
        other
        for other in goals
        if other.sort == "errand"
        and other not in before
        and (fact.sort == "goal" or fact in possible.facts[other])
        and all(each in before for each in possible.facts[other] if each.sort == "goal")
    ]
    followed = [goals[each] for each in (fact, *errands)]
    rooms = {room for each in (fact, *errands) for room in _on_the_way(each, goals[each], possible)}

    def is_asked_for(cause: str, asking: Iterable[fx.Goal]) -> bool:
        moment = possible.moments.get(cause)
        return not moment or follows_from(asking, moment)

    possible.spend(len(possible.deeds) * (1 + len(errands)))
    for deed, past in possible.deeds.items():
        effect = possible.effects[deed.place]
        is_an_end = isinstance(effect, fx.Win | fx.Aim) or (
            isinstance(effect, fx.Mark) and effect.flag == until
        )
        if not is_an_end or deed.place == fact.name or possible.after(past, fact) is None:
            continue
        if fact in past and Fact("cause", deed.cause) in before and possible.happens_once(deed.cause):
            yield deed.place  # in the same breath
        elif (
            deed.room in rooms
            and _is_to_come(deed, before, possible)
            and is_asked_for(deed.cause, followed)
            and all(is_asked_for(each.name, goals.values()) for each in past - before if each.sort == "cause")
        ):
            yield deed.place


def _is_to_come(deed: Deed, before: frozenset[Fact], possible: Possible) -> bool:
    moment = possible.moments.get(deed.cause)
    if moment and any(Fact("flag", flag) in before for flag in moment.unless):
        return False
    return not (possible.happens_once(deed.cause) and Fact("cause", deed.cause) in before)


def _on_the_way(fact: Fact, goal: fx.Goal, possible: Possible) -> set[str]:
    """The rooms in which it may be set, its own, and those between."""
    starts = {deed.room for deed in possible.deeds if deed.place == fact.name}
    if fact.name == FIRST_GOAL:
        starts = {possible.chapter.start[0]}

    def spread(first: str, last: str) -> set[str]:
        rooms = [first]
        for room in rooms:  # which grows
            rooms += [way.to for way in possible.ways[room] if room != last and way.to not in rooms]
        return set(rooms)

    return {room for start in starts for room in spread(start, goal.room) & spread(goal.room, start)}
