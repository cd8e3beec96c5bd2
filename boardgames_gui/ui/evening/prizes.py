"""Who gets which prize. It follows from the evening alone, so every machine at a table agrees."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from boardgames_gui.core.evening import Player
from boardgames_gui.core.sentences import Message, counted
from boardgames_gui.core.tally import Standing, Tally
from boardgames_gui.games import CATALOGUE


class Prize(NamedTuple):
    title: Message
    reason: Message  # a plain fact, which compares nobody with anybody
    picture: str
    inset: str | None = None  # in the middle of a rosette


class Award(NamedTuple):
    player: Player
    prize: Prize


_Claim = tuple[int, Prize]  # its strength, which is 0 for no claim at all
_JOINED_IN = Message("For joining in, and playing to the very end.")


def awards(tally: Tally) -> list[Award]:
    """One for everyone, in the order of the standings. Each prize goes to the best claim that is left."""
    standings = tally.standings
    claims = [list(_claims(standing, tally)) for standing in standings]
    given: dict[int, Prize] = {}
    for kind, rivals in enumerate(zip(*claims, strict=True)):
        # Between equals, it goes to whoever has less else to hope for.
        left = [
            (-strength, sum(other > 0 for other, _ in claims[who][kind:]), who)
            for who, (strength, _) in enumerate(rivals)
            if strength and who not in given
        ]
        if left:
            who = min(left)[-1]
            given[who] = rivals[who][1]
    return [
        Award(each.player, given.get(who) or _own_rosette(each.player)) for who, each in enumerate(standings)
    ]


def _claims(standing: Standing, tally: Tally) -> Iterator[_Claim]:
    """To every prize, grandest first."""
    yield from _for_winning(standing, tally)
    yield from _for_playing(standing, tally)
    played = Counter(go.result.game for go in standing.goes)
    for entry in CATALOGUE:
        games = played[entry.id]
        reason = counted(
            "For playing a game of {game}.", "For playing {count} games of {game}.", games, game=entry.title
        )
        title = Message("{game} rosette", game=entry.title)
        yield games, Prize(title, reason, "evening/rosette-red", entry.emblem)
    yield 1, Prize(Message("Shining star"), _JOINED_IN, "evening/star")
    yield 1, Prize(Message("Ray of sunshine"), _JOINED_IN, "evening/sun")


def _for_winning(standing: Standing, tally: Tally) -> Iterator[_Claim]:
    goes, wins, shared = standing.goes, standing.wins, standing.shared
    leads = all(other.wins < wins for other in tally.standings if other is not standing)
    reason = counted("For winning a game.", "For winning {count} games.", wins)
    yield wins * leads, Prize(Message("Champion"), reason, "evening/cup")

    run = max((len(list(some)) for won, some in groupby(go.won for go in goes) if won), default=0)
    reason = counted("For winning {count} game in a row.", "For winning {count} games in a row.", run)
    yield run * (run >= 3), Prize(Message("Hat trick"), reason, "evening/hat")

    came_back = any(
        go.won and not before.won and go.result.is_shared == before.result.is_shared
        for before, go in pairwise(goes)
    )
    yield came_back, Prize(Message("Comeback"), Message("For bouncing back with a win."), "evening/rocket")

    tamed = sum(
        go.won
        and any(player.bot and seat not in go.result.winners for seat, player in enumerate(go.result.players))
        for go in goes
    )
    reason = counted("For beating the computer.", "For beating the computer {count} times.", tamed)
    yield tamed, Prize(Message("Robot tamer"), reason, "evening/robot")

    games = len(tally.evening.results)
    won = {go.number for go in goes if go.won and not go.result.is_shared and games > 1}
    reason = Message("For winning the last game of the evening.")
    yield games - 1 in won, Prize(Message("Night owl"), reason, "evening/moon")
    reason = Message("For winning the first game of the evening.")
    yield 0 in won, Prize(Message("Early bird"), reason, "evening/bird")

    reason = counted("For winning a game.", "For winning {count} games.", wins)
    yield wins, Prize(Message("Gold medal"), reason, "evening/medal")

    reason = counted("For winning a game together.", "For winning {count} games together.", shared)
    yield shared, Prize(Message("Team player"), reason, "evening/team")


def _for_playing(standing: Standing, tally: Tally) -> Iterator[_Claim]:
    goes = standing.goes
    kinds = len({go.result.game for go in goes})
    reason = counted("For trying {count} game.", "For trying {count} different games.", kinds)
    yield kinds - 1, Prize(Message("Explorer"), reason, "evening/compass")

    played_on = sum(not go.won and go.result.won is None for go in goes[:-1])
    reason = Message("For playing on, win or lose.")
    yield played_on, Prize(Message("Good sport"), reason, "evening/sport")

    hard = sum(go.result.won is False for go in goes)
    yield hard, Prize(Message("Brave heart"), Message("For taking on a hard game."), "evening/shield")

    never_missed = len(goes) == len(tally.evening.results) >= 3
    reason = counted("For playing in {count} game.", "For playing in all {count} games.", len(goes))
    yield never_missed, Prize(Message("Busy bee"), reason, "evening/bee")

    numbers = {go.number for go in goes}
    friends = sum(any(go.number in numbers for go in other.goes) for other in tally.standings) - 1
    reason = counted(
        "For playing with {count} other person.", "For playing with {count} other people.", friends
    )
    yield friends * (friends >= 2), Prize(Message("Friend to all"), reason, "evening/balloons")

    with_bots = sum(any(player.bot for player in go.result.players) for go in goes)
    reason = Message("For playing with the computer.")
    yield with_bots, Prize(Message("Robot’s friend"), reason, "evening/rosette-purple", "common/bot")


def _own_rosette(player: Player) -> Prize:
    title = Message("{name}’s own rosette", name=player.chair.label)
    return Prize(title, _JOINED_IN, "evening/rosette-gold", player.chair.picture)
