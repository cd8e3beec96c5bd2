"""Events. Release 1.0 had four types, of which `Happened` stood for nearly everything."""

import re
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta, ValidationError

from boardgames_gui.core.tagged import Tagged
from boardgames_gui.games.mice_and_mystics.content.terms import Condition, Count, Id, Name, Space, Stat, Text
from boardgames_gui.games.mice_and_mystics.old_shapes.names import Directory, old_name, old_title
from boardgames_gui.games.mice_and_mystics.rules import events
from boardgames_gui.games.mice_and_mystics.rules.board import Faces
from boardgames_gui.games.mice_and_mystics.rules.names import CardTag, FigureTag

T = TypeVar("T")

News = Literal[
    "turn", "round", "attacks", "stays", "blocked", "missed", "wounded", "poisoned", "healed", "cured",
    "defeated", "card-lost", "captured", "returns", "waits", "stands", "condition", "recovers", "cheese",
    "wheel", "wheel-loses", "stolen", "surge", "page", "time", "enters", "encounter", "appears", "no-room",
    "traps", "sprung", "slips-back", "shuffled", "rises", "found", "nothing", "sold", "discarded", "used",
    "equipped", "packed", "gives", "learns", "boosted", "goal", "tally", "achieved", "joins", "flees",
    "swept", "won", "lost", "chose",
]  # fmt: skip


class Rolled(Tagged, frozen=True):
    who: Name
    purpose: Literal[events.Purpose, "ambush"]
    faces: Faces
    against: Name = ""


class Moved(Tagged, frozen=True):
    who: Name
    path: Annotated[tuple[Space, ...], Meta(max_length=40)]
    why: events.WhyItMoves = "walks"
    towards: Name = ""


class Happened(Tagged, frozen=True, omit_defaults=True):
    news: News
    who: Name = ""
    what: Text = ""
    count: Count = 0
    picture: Id | None = None
    space: Space | None = None


OldEvent = Rolled | Moved | Happened | events.Narrated

# News whose events have the same fields, by what those are.
_BARE: dict[
    News,
    type[
        events.RoundBegan | events.TrackShuffled | events.Surged | events.TrapsLaid | events.Won | events.Lost
    ],
] = {
    "round": events.RoundBegan,
    "shuffled": events.TrackShuffled,
    "surge": events.Surged,
    "traps": events.TrapsLaid,
    "won": events.Won,
    "lost": events.Lost,
}
_OnlyWho = (
    events.Blocked | events.Missed | events.Cured | events.Returned | events.Waited | events.StoodUp
    | events.SlippedBack | events.FoundNothing | events.SweptAway
)  # fmt: skip
_ONLY_WHO: dict[News, type[_OnlyWho]] = {
    "blocked": events.Blocked,
    "missed": events.Missed,
    "cured": events.Cured,
    "returns": events.Returned,
    "waits": events.Waited,
    "stands": events.StoodUp,
    "slips-back": events.SlippedBack,
    "nothing": events.FoundNothing,
    "swept": events.SweptAway,
}
_AtASpace = events.Defeated | events.Captured | events.Fled | events.TrapSprung
_AT_A_SPACE: dict[News, type[_AtASpace]] = {
    "defeated": events.Defeated,
    "captured": events.Captured,
    "flees": events.Fled,
    "sprung": events.TrapSprung,
}
_WithACard = events.Sold | events.Discarded | events.Equipped | events.Packed | events.Used | events.Learnt
_WITH_A_CARD: dict[News, type[_WithACard]] = {
    "sold": events.Sold,
    "discarded": events.Discarded,
    "equipped": events.Equipped,
    "packed": events.Packed,
    "used": events.Used,
    "learns": events.Learnt,
}
_NEWS: dict[type, News] = {
    kind: news for group in (_BARE, _ONLY_WHO, _AT_A_SPACE, _WITH_A_CARD) for news, kind in group.items()
}
# A mouse's name follows each but the first.
_REASONS: dict[events.WhyItStays, str] = {
    "webbed": "it is stuck in a web",
    "sees": "it can see ",
    "has": "it already has ",
    "no-room": "there is no room any nearer to ",
}
_CONDITIONS: dict[str, Condition] = {name.replace("-", " "): name for name in get_args(Condition)}
_STATS: dict[str, Stat] = {stat: stat for stat in get_args(Stat)}
_A_CHEESE = "a cheese"


def old_event(event: events.Event) -> OldEvent:
    if isinstance(event, events.FigureEvent):
        return _old_figure_event(event, old_name(event.who))
    match event:
        case events.Narrated():
            return event
        case events.RolledToRise(card, faces):
            return Rolled(old_title(card), "ambush", faces)
        case events.TurnBegan(card):
            return Happened("turn", old_title(card))
        case events.Rose(card, places):
            return Happened("rises", old_title(card), count=places)
        case events.WheelFed(cheese, by):
            return Happened("wheel", _name_or_nothing(by), count=cheese)
        case events.WheelDrained(cheese):
            return Happened("wheel-loses", count=cheese)
        case events.PageTurned(page):
            return Happened("page", count=page)
        case events.EndPageMoved(page):
            return Happened("time", count=page)
        case events.RoomEntered(name):
            return Happened("enters", what=name)
        case events.Encountered(name, picture):
            return Happened("encounter", what=name, picture=picture)
        case events.KeptOut(name):
            return Happened("no-room", name)
        case events.ForkChosen(label):
            return Happened("chose", what=label)
        case events.GoalSet(text):
            return Happened("goal", what=text)
        case events.Tallied(title, done, of):
            return Happened("tally", what=f"{title}: {done} of {of}")
        case events.Achieved(title):
            return Happened("achieved", what=title)
    return Happened(_NEWS[type(event)])


def _old_figure_event(event: events.FigureEvent, who: str) -> OldEvent:
    match event:
        case events.Rolled(_, purpose, faces, against):
            return Rolled(who, purpose, faces, _name_or_nothing(against))
        case events.Moved(_, path, why, towards):
            return Moved(who, path, why, _name_or_nothing(towards))
        case events.Stayed(_, reason, prey):
            return Happened("stays", who, _REASONS[reason] + _name_or_nothing(prey))
        case events.Appeared(_, picture, space):
            return Happened("appears", who, picture=picture, space=space)
        case events.Joined(_, hero):
            return Happened("joins", who, picture=hero)
        case events.Attacked(_, victims, ranged):
            return Happened("attacks", who, "\n".join(map(old_name, victims))[:600], int(ranged))
        case events.Wounded(_, wounds, poison):
            return Happened("poisoned" if poison else "wounded", who, count=wounds)
        case events.BossCardLost(_, name):
            return Happened("card-lost", who, name)
        case events.Healed(_, wounds):
            return Happened("healed", who, count=wounds)
        case events.Afflicted(_, condition):
            return Happened("condition", who, condition.replace("-", " "), picture=condition)
        case events.Recovered(_, condition):
            return Happened("recovers", who, condition)
        case events.Boosted(_, stat, amount):
            return Happened("boosted", who, f"{amount:+} {stat}")
        case events.Found(_, card, text):
            return Happened("found", who, f"{card.name}: {text}"[:600], picture=card.id)
        case events.Used(_, card) | events.Learnt(_, card):
            return Happened(_NEWS[type(event)], who, card.name, picture=card.id)
        case events.CardEvent(_, card):
            return Happened(_NEWS[type(event)], who, card.name)
        case events.Gave(_, to, given):
            return Happened("gives", who, f"{given.name if given else _A_CHEESE} to {old_name(to)}")
        case events.CheeseEarned(_, cheese):
            return Happened("cheese", who, count=cheese)
        case events.CheeseStolen(_, thief, cheese):
            return Happened("stolen", who, old_name(thief), cheese)
    return Happened(_NEWS[type(event)], who, space=event.space if isinstance(event, _AtASpace) else None)


def _name_or_nothing(tag: FigureTag | None) -> str:
    return old_name(tag) if tag else ""


def new_event(old: OldEvent, directory: Directory) -> events.Event:
    """Raises ValidationError."""
    match old:
        case events.Narrated():
            return old
        case Rolled(who, purpose, faces, against):
            if purpose == "ambush":
                return events.RolledToRise(directory.track_card(who), faces)
            return events.Rolled(directory.figure(who), purpose, faces, _tag_or_none(against, directory))
        case Moved(who, path, why, towards):
            return events.Moved(directory.figure(who), path, why, _tag_or_none(towards, directory))
        case Happened():
            return _of_nobody(old, directory) or _of_a_figure(old, directory)


def _of_nobody(old: Happened, directory: Directory) -> events.Event | None:
    match old.news:
        case "turn":
            return events.TurnBegan(directory.track_card(old.who))
        case "rises":
            return events.Rose(directory.track_card(old.who), old.count)
        case "wheel":
            return events.WheelFed(old.count, _tag_or_none(old.who, directory))
        case "wheel-loses":
            return events.WheelDrained(old.count)
        case "page":
            return events.PageTurned(old.count)
        case "time":
            return events.EndPageMoved(old.count)
        case "enters":
            return events.RoomEntered(old.what)
        case "encounter":
            return events.Encountered(old.what, _needed(old.picture))
        case "no-room":
            return events.KeptOut(old.who)
        case "chose":
            return events.ForkChosen(old.what)
        case "goal":
            return events.GoalSet(old.what)
        case "tally":
            title, done, of = _parts(r"(.*): ([0-9]{1,6}) of ([0-9]{1,6})", old.what)
            return events.Tallied(title, int(done), int(of))
        case "achieved":
            return events.Achieved(old.what)
    return _BARE[old.news]() if old.news in _BARE else None


def _of_a_figure(old: Happened, directory: Directory) -> events.Event:
    who, what = directory.figure(old.who), old.what
    match old.news:
        case "stays":
            why = _needed(next((why for why, words in _REASONS.items() if what.startswith(words)), None))
            return events.Stayed(who, why, _tag_or_none(what.removeprefix(_REASONS[why]), directory))
        case "appears":
            return events.Appeared(who, _needed(old.picture), _needed(old.space))
        case "joins":
            return events.Joined(who, _needed(old.picture))
        case "attacks":
            return events.Attacked(who, tuple(map(directory.figure, what.split("\n"))), bool(old.count))
        case "wounded" | "poisoned":
            return events.Wounded(who, old.count, old.news == "poisoned")
        case "card-lost":
            return events.BossCardLost(who, what)
        case "healed":
            return events.Healed(who, old.count)
        case "condition":
            return events.Afflicted(who, _needed(_CONDITIONS.get(what)))
        case "recovers":
            return events.Recovered(who, "stunned" if what == "stunned" else "webbed")
        case "boosted":
            amount, stat = _parts(r"([-+][0-9]{1,2}) (.*)", what)
            return events.Boosted(who, _needed(_STATS.get(stat)), int(amount))
        case "found":
            name, _, text = what.partition(": ")
            return events.Found(who, CardTag(_needed(old.picture), name), text)
        case "gives":
            thing, friend = _parts(r"(.*) to (.*)", what)
            return events.Gave(
                who, directory.figure(friend), None if thing == _A_CHEESE else directory.card(thing)
            )
        case "cheese":
            return events.CheeseEarned(who, old.count)
        case "stolen":
            return events.CheeseStolen(who, directory.figure(what), old.count)
    if old.news in _WITH_A_CARD:
        return _WITH_A_CARD[old.news](
            who, CardTag(old.picture, what) if old.picture else directory.card(what)
        )
    if old.news in _AT_A_SPACE:
        return _AT_A_SPACE[old.news](who, _needed(old.space))
    return _ONLY_WHO[old.news](who)


def _tag_or_none(name: str, directory: Directory) -> FigureTag | None:
    return directory.figure(name) if name else None


def _parts(pattern: str, text: str) -> tuple[str, ...]:
    return _needed(re.fullmatch(pattern, text, re.DOTALL)).groups()


def _needed(part: T | None) -> T:
    if part is None:
        raise ValidationError("a part of this event is missing")
    return part
