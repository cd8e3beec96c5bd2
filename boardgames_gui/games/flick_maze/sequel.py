"""What is offered after a match: the next track in the booklet for the same players and mode, or cup."""

from collections.abc import Mapping

from boardgames_gui.core.game import Sequel
from boardgames_gui.core.options import Value
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.sentences import Message
from boardgames_gui.games.flick_maze import measures
from boardgames_gui.games.flick_maze.booklet import SHIPPED, shipped_track
from boardgames_gui.games.flick_maze.cups.shelf import SHIPPED_CUPS, shipped_cup
from boardgames_gui.games.flick_maze.cups.staging import why_not
from boardgames_gui.games.flick_maze.looks import trophy_of
from boardgames_gui.games.flick_maze.options import use_of
from boardgames_gui.games.flick_maze.validator import REAL_TIME, Use


def sequel(options: Mapping[str, Value], outcome: Outcome) -> Sequel | None:
    """After the last comes the first. A track of one's own is for playing again."""
    players = len(outcome.aids)  # there is an entry for each seat
    use, played = use_of(players, options), str(options["track"])
    if options.get("cup"):
        return _next_cup(options, use)
    if played not in SHIPPED:
        return None
    names = list(SHIPPED)
    names = names[names.index(played) + 1 :] + names[: names.index(played)]
    suited = (name for name in names if _suits(name, use))
    # An uneven track is a handicap, which is for the players to choose.
    was_uneven = _is_uneven(played, use)
    name = min(suited, key=lambda name: _is_uneven(name, use) != was_uneven, default=None)
    if name is None:
        return None
    title = Message("Next: {track}", track=shipped_track(name).label)
    return Sequel(title, {**options, "track": name}, "flick_maze/track", is_progress=False)


def _next_cup(options: Mapping[str, Value], use: Use) -> Sequel | None:
    names: list[str] = list(SHIPPED_CUPS)
    if (played := options["cup"]) in names:
        names = names[names.index(played) + 1 :] + names[: names.index(played)]
    name = next((name for name in names if not why_not(shipped_cup(name), use)), None)
    if name is None:
        return None
    cup = shipped_cup(name)
    return Sequel(Message("Next: {track}", track=cup.label), {**options, "cup": name}, trophy_of(cup.emblem))


def _suits(name: str, use: Use) -> bool:
    measure = measures.of_shipped(name, use)
    lanes = use.players if use.mode in REAL_TIME else 1
    return measure is not None and (measure.style, len(measure.shares)) == (use.style, lanes)


def _is_uneven(name: str, use: Use) -> bool:
    measure = measures.of_shipped(name, use)
    return measure is not None and measure.section == "uneven"
