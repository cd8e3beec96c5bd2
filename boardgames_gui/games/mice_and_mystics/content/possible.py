"""All that can happen in a chapter, followed from its start as rules/story.py would play it.

With each fact that can come about is kept what must have come about by then, whichever way led there. That is
how an `unless`, or two forks of one choice, rule something out. Whatever is in doubt counts as possible, so
what is not found here truly cannot happen.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import takewhile
from typing import Literal, NamedTuple

from boardgames_gui.games.mice_and_mystics.content import effects as fx
from boardgames_gui.games.mice_and_mystics.content.cards import Book
from boardgames_gui.games.mice_and_mystics.content.chapter import (
    Chapter,
    Fork,
    Line,
    Moment,
    face_named,
    ways_from,
)
from boardgames_gui.games.mice_and_mystics.content.checks import effect_lists
from boardgames_gui.games.mice_and_mystics.content.terms import GREEDY
from boardgames_gui.games.mice_and_mystics.content.tiles import Tile

OPENING, FIRST_GOAL = "opening", "goal"
AT_A_SPACE = ("reach", "gather", "hold")
_EASY_ADDS, _LATEST_END = 2, 14  # pages
MOST_WORK = 2_000_000  # facts looked at, since set-up waits for this. Ours take about 100,000


class TooTangled(Exception):
    """Following it all would take more than a moment."""


class Fact(NamedTuple):
    sort: Literal[
        "flag", "room", "hero", "minion", "encounter", "rout", "tally", "score", "time", "goal", "errand",
        "to-clear", "cause", "passage", "fork", "choice", "line",
    ]  # fmt: skip
    name: str = ""  # an id, or a place in the file
    detail: str = ""  # the room in which it is so; or of a fork, a choice or a line, its number


Past = frozenset[Fact]


class Deed(NamedTuple):
    """An effect that can happen."""

    place: str
    room: str
    cause: str  # the place of the moment or the surge that leads to it, or OPENING


def follows_from(goals: Iterable[fx.Goal], moment: Moment) -> bool:
    """Whether doing as they say could set it off. Most happen by themselves, as a party fights along."""
    here = [goal for goal in goals if moment.room in (None, goal.room)]
    if moment.when == "search":
        return any(goal.do == "search" for goal in here)
    return moment.when not in AT_A_SPACE or any(goal.space == moment.space for goal in here)


class Possible:
    def __init__(
        self,
        chapter: Chapter,
        book: Book,
        tiles: Mapping[str, Tile],
        kept: Iterable[str],
        obeys: bool = False,
    ) -> None:
        """For a chapter that has no mistakes. `kept` are the flags that may be marked before it begins.

        A party that `obeys` searches, and stops on a space, only where some goal or errand has told it to.
        """
        self.chapter, self._book, self._obeys = chapter, book, obeys
        self.moments = {f"moments[{index}]": moment for index, moment in enumerate(chapter.moments)}
        self._faces = {name: face_named(name, tiles) for name in chapter.rooms}
        self.ways = {name: list(ways_from(face, chapter, tiles)) for name, face in self._faces.items()}
        self._lists = effect_lists(chapter)
        self.effects = {f"{at}[{n}]": e for at, each in self._lists.items() for n, e in enumerate(each)}
        self._once = self._lists_that_happen_once()
        self.work = 0
        self.facts: dict[Fact, Past] = {}
        self._by_sort: dict[str, dict[Fact, None]] = defaultdict(dict)
        self.deeds: dict[Deed, Past] = {}
        self._tellings: dict[Deed, Past] = {}  # by passage

        start, heroes = chapter.start[0], (book.heroes.keys() - chapter.absent) | {chapter.star}
        given = [Fact("room", start), Fact("goal", FIRST_GOAL), Fact("passage", "lost")]
        given += [Fact("flag", flag) for flag in kept] + [Fact("hero", hero) for hero in heroes if hero]
        for fact in given:
            self._note(fact, frozenset())
        self._set(chapter.goal, frozenset())
        self._tellings[Deed(OPENING, start, OPENING)] = frozenset({Fact("cause", OPENING)})
        self._tell_lines("lost", frozenset())
        known = None
        while known != (known := (dict(self.facts), dict(self.deeds), dict(self._tellings))):
            self._go_round()

    @property
    def goals(self) -> dict[Fact, fx.Goal]:
        """Errands too."""
        found = {Fact("goal", FIRST_GOAL): self.chapter.goal}
        for fact in (*self._all("goal"), *self._all("errand")):
            if isinstance(effect := self.effects.get(fact.name), fx.Aim | fx.Errand):
                found[fact] = effect.goal
        return found

    def spend(self, facts: int) -> None:
        """Raises TooTangled."""
        self.work += 10 + facts
        if self.work > MOST_WORK:
            raise TooTangled

    def happens_once(self, cause: str) -> bool:
        return cause == OPENING or f"{cause}.effects" in self._once or cause in self._once

    def after(self, past: Past | None, *facts: Fact) -> Past | None:
        """What must have happened once these have too. None if they never can, together."""
        self.spend(len(past or ()))
        if past is None or not all(fact in self.facts for fact in facts):
            return None
        past = past.union(*(self.facts[fact] for fact in facts))
        choices = [fact.name for fact in past if fact.sort == "choice"]
        return past if len(set(choices)) == len(choices) else None

    def _opened(self, what: Moment | Fork | Line, past: Past | None) -> Past | None:
        past = self.after(past, *(Fact("flag", flag) for flag in what.needs))
        return None if past is None or any(Fact("flag", flag) in past for flag in what.unless) else past

    def _note(self, fact: Fact, past: Past | None) -> None:
        if past is not None:
            self.spend(len(past))
            past |= {fact}
            self._by_sort[fact.sort][fact] = None
            self.facts[fact] = self.facts.get(fact, past) & past

    def _all(self, sort: str, room: str | None = None) -> list[Fact]:
        return [fact for fact in self._by_sort[sort] if room in (None, fact.detail)]

    def _go_round(self) -> None:
        goals = self.goals.values()
        moments = {at: m for at, m in self.moments.items() if not self._obeys or follows_from(goals, m)}
        for fact in self._all("room"):
            room, past = fact.name, self.facts[fact]
            self._fill(room, past)
            for place, moment in moments.items():
                for way in self._ways_to(moment, room, past) if moment.room in (None, room) else ():
                    self._begin(place, f"{place}.effects", room, self._opened(moment, way))
            self._begin(surge := f"rooms.{room}.surge", surge, room, past)
            self._leave(room, past)
        for telling, past in list(self._tellings.items()):
            self._tell(telling, past)

    def _leave(self, room: str, past: Past) -> None:
        classes = (self._book.heroes[hero.name].classes for hero in self._all("hero"))
        picks_locks = any("tinkerer" in each or "scamp" in each for each in classes)
        for way in self.ways[room]:  # a hook can always be found by searching
            if way.side or self._faces[room].flip[1] != "skill" or picks_locks:
                needs = (Fact("flag", flag) for flag in self.chapter.rooms[way.to].needs)
                self._note(Fact("room", way.to), self.after(past, *needs))

    def _fill(self, room: str, past: Past) -> None:
        own = self.chapter.rooms[room]
        cards = [card for card in self._book.encounters.values() if card.grade in self.chapter.grades]
        self._bring(own.minions or {}, room, past)
        if own.minions is None:
            self._note(Fact("encounter"), past)
            for minions in (minions for card in cards for _, minions in card.pages):
                self._bring(minions, room, past)
        if own.surges_once or not own.surge:  # the card of an earlier room may still be lying there
            for card in cards:
                self._bring(card.surge, room, self.after(past, Fact("encounter")))
        for fact in self._all("minion", room):
            minion = self._book.minions[fact.name]
            following = (minion.becomes, minion.brood if "hatches" in minion.powers else None)
            self._bring(dict.fromkeys(filter(None, following), 1), room, self.facts[fact])

    def _bring(self, minions: Mapping[str, int], room: str, past: Past | None) -> None:
        for kind in (name.removeprefix(GREEDY) for name, count in minions.items() if count):
            if self._book.minions[kind].supply:
                self._note(Fact("minion", kind, room), past)

    def _ways_to(self, moment: Moment, room: str, past: Past) -> Iterator[Past | None]:
        """Each way in which it could be set off there, flags aside."""
        when, minions = moment.when, self._all("minion", room)
        named = [fact for fact in minions if moment.minion in (None, fact.name)]
        if when == "clear":
            causes = (*minions, Fact("rout", "", room), *[Fact("to-clear", room)] * (not moment.repeats))
            yield from (self.after(past, cause) for cause in causes)
        elif when in AT_A_SPACE:
            yield past
        elif when == "round" and moment.minion:
            yield from (self.after(past, minion) for minion in named)
        elif (moment.minion and when != "defeat") or not self._can_be_on(moment):
            return
        elif when in ("defeat", "battle"):
            yield from (self.after(past, minion) for minion in named)
        elif when == "tally":
            most = self._most_scored()
            full = (tally for tally in self._all("tally") if int(tally.name) <= most)
            yield from (self.after(past, tally, Fact("score", "", room)) for tally in full)
        elif not (when == "start" and room != self.chapter.start[0]) and not (
            when == "flags" and moment.repeats
        ):
            yield past

    def _can_be_on(self, moment: Moment) -> bool:
        end = _LATEST_END if Fact("time") in self.facts else self.chapter.end_page + _EASY_ADDS
        return moment.page is None or (2 if moment.when == "page" else 1) <= moment.page < end

    def _most_scored(self) -> float:
        self.spend(len(self.deeds))
        return sum(
            effect.count if place.rpartition("[")[0] in self._once else float("inf")
            for place in {deed.place for deed in self.deeds}
            if isinstance(effect := self.effects[place], fx.Score) and effect.count > 0
        )

    def _begin(self, cause: str, place: str, room: str, past: Past | None) -> None:
        if past is not None:
            self._note(Fact("cause", cause), past)
            self._do(Deed(place, room, cause), past | {Fact("cause", cause)})

    def _do(self, where: Deed, past: Past) -> None:
        effects, room = self._lists[where.place], where.room
        for index, effect in enumerate(effects):
            deed = where._replace(place=f"{where.place}[{index}]")
            self.spend(len(past))
            self.deeds[deed] = self.deeds.get(deed, past) & past
            match effect:
                case fx.Mark(flag):  # nothing can come between one mark and the next
                    run = takewhile(lambda each: isinstance(each, fx.Mark), effects[index:])
                    past |= {Fact("flag", each.flag) for each in run if isinstance(each, fx.Mark)}
                    self._note(Fact("flag", flag), past)
                case fx.Tell(passage):
                    telling = where._replace(place=passage)
                    self._tellings[telling] = self._tellings.get(telling, past) & past
                case fx.Aim(goal) | fx.Errand(goal):
                    fact = Fact("goal" if isinstance(effect, fx.Aim) else "errand", deed.place)
                    self._note(fact, past := past | {fact})
                    self._set(goal, past)
                case fx.Summon(minions):
                    self._bring(minions, room, past)
                case fx.Rout():
                    self._note(Fact("rout", "", room), past)
                case fx.Tally(_, of) if of:
                    self._note(Fact("tally", str(of)), past)
                case fx.Score(count) if count > 0:
                    self._note(Fact("score", "", room), past)
                case fx.Time(pages) if pages > 0:
                    self._note(Fact("time"), past)
                case fx.Join(hero):
                    self._note(Fact("hero", hero), past)
                case fx.Win(passage):
                    return self._tell_lines(passage, past)
                case fx.Lose():
                    return None
        return None

    def _set(self, goal: fx.Goal, past: Past) -> None:
        if goal.do == "clear":
            self._note(Fact("to-clear", goal.room), past)

    def _tell(self, telling: Deed, past: Past) -> None:
        name = telling.place
        self._tell_lines(name, past)
        for number, fork in enumerate(self.chapter.passages[name].forks):
            place = f"passages.{name}.forks[{number}].effects"
            choice = {Fact("choice", name, str(number))} if place in self._once else set()
            if (chosen := self._opened(fork, past | choice)) is not None:
                self._note(Fact("fork", name, str(number)), chosen)
                self._do(telling._replace(place=place), chosen)

    def _tell_lines(self, name: str, past: Past) -> None:
        self._note(Fact("passage", name), past)
        is_settled = False  # by an earlier line of the run, which is told to everyone
        for number, line in enumerate(self.chapter.passages[name].lines):
            is_settled = is_settled and line.otherwise
            if not is_settled:
                spoken = self.after(past, Fact("hero", line.by)) if line.by else past
                self._note(Fact("line", name, str(number)), self._opened(line, spoken))
            is_settled = is_settled or not (line.by or line.needs or line.unless)

    def _lists_that_happen_once(self) -> Collection[str]:
        chapter = self.chapter
        once = [f"{place}.effects" for place, moment in self.moments.items() if not moment.repeats]
        once += [f"rooms.{name}.surge" for name, room in chapter.rooms.items() if room.surges_once]
        tells = Counter([OPENING, *(e.passage for e in self.effects.values() if isinstance(e, fx.Tell))])

        def forks_of(name: str) -> list[str]:
            forks = chapter.passages[name].forks if tells[name] == 1 else ()
            return [f"passages.{name}.forks[{number}].effects" for number in range(len(forks))]

        once += forks_of(OPENING)
        for place in once:  # which grows
            once += [at for e in self._lists[place] if isinstance(e, fx.Tell) for at in forks_of(e.passage)]
        return set(once)
