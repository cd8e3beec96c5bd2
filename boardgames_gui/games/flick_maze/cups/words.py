"""A cup in sentences: the log, and what is said at the standings."""

from collections.abc import Sequence

from boardgames_gui.core.rules import MAX_SEATS
from boardgames_gui.core.sentences import Message, counted, lines, listed, sentences
from boardgames_gui.games.flick_maze.rules import moves
from boardgames_gui.games.flick_maze.rules.scoring import TRACKS, TROPHIES, Emblem, Progress, Trophy
from boardgames_gui.games.flick_maze.rules.state import Variant

CupEvent = moves.TrackBegan | moves.TrackEnded | moves.CupWon

TROPHY_TITLES: dict[Trophy, Message] = {
    "wood": Message("Wood"),
    "bronze": Message("Bronze"),
    "silver": Message("Silver"),
    "gold": Message("Gold"),
}
EMBLEM_TITLES: dict[Emblem, Message] = {
    "heart": Message("Heart"),
    "star": Message("Star"),
    "acorn": Message("Acorn"),
    "snail": Message("Snail"),
    "dragon": Message("Dragon"),
    "crab": Message("Crab"),
    "lightning": Message("Lightning"),
    "balloon": Message("Balloon"),
    "flower": Message("Flower"),
    "shell": Message("Shell"),
    "rocket": Message("Rocket"),
}
_WON_ALONE: dict[Trophy, Message] = {
    "wood": Message("You win the wooden trophy!"),
    "bronze": Message("You win the bronze trophy!"),
    "silver": Message("You win the silver trophy!"),
    "gold": Message("You win the gold trophy!"),
}


def so_many_points(points: int) -> Message:
    return counted("{count} point", "{count} points", points)


def which_track(cup: Progress) -> Message:
    return Message("Track {number} of {tracks}.", number=cup.played + 1, tracks=TRACKS)


def event(event: CupEvent, names: Sequence[Message]) -> Message:
    match event:
        case moves.TrackBegan(number):
            return Message("Track {number} of {tracks} begins.", number=number, tracks=TRACKS)
        case moves.TrackEnded(number, points):
            each = [
                Message("{points} for {name}", points=so_many_points(own), name=name)
                for name, own in zip(names, points, strict=False)
            ]
            return Message("Track {number} is over: {points}.", number=number, points=listed(each))
        case moves.CupWon(seats, points) if seats:
            return counted(
                "{names} wins the cup, with {points}!",
                "{names} share the cup, with {points}!",
                len(seats),
                names=listed([names[seat] for seat in seats]),
                points=so_many_points(points),
            )
    return Message("The cup is over, with {points}.", points=so_many_points(event.points))


def how_it_stands(cup: Progress, names: Sequence[Message]) -> Message:
    if not cup.played:
        return Message("Five tracks to play!")
    if cup.is_alone:
        return sentences(Message("You have {points}.", points=so_many_points(cup.total(0))), _to_go(cup))
    leaders = cup.leaders(len(cup.goals[0]))
    if len(leaders) == len(cup.goals[0]):
        return Message("It is neck and neck!")
    who = listed([names[seat] for seat in leaders])
    return counted("{names} is in front.", "{names} are in front.", len(leaders), names=who)


def what_is_at_stake(cup: Progress, variant: Variant) -> Message:
    """On the track that comes next."""
    worth, is_last = so_many_points(cup.worth(cup.played)), cup.played == TRACKS - 1
    if variant.real_time:
        length = counted("First to {count} round.", "First to {count} rounds.", cup.most)
        stakes = Message("A round wins {points}.", points=worth)
    else:
        length = counted("You have {count} flick.", "You have {count} flicks.", cup.most)
        stakes = Message("A goal wins {points}.", points=worth)
    style = Message("You use the launcher.") if variant.style == "launcher" else None
    if not is_last:
        return lines(length, stakes, style)
    last_word = length if cup.is_alone else Message("Anyone can win!")
    return lines(Message("The last track!"), stakes, last_word, style)


def who_can_play(racers: int) -> Message:
    if racers < 2:
        return Message("Turns or alone")
    return Message("Up to {count} can race", count=min(racers, MAX_SEATS))


def best_alone(trophy: Trophy, points: int, was_helped: bool) -> Message:
    if was_helped:
        return Message(
            "{trophy}: {points}, with help", trophy=TROPHY_TITLES[trophy], points=so_many_points(points)
        )
    return Message("{trophy}: {points}", trophy=TROPHY_TITLES[trophy], points=so_many_points(points))


def who_won(cup: Progress, names: Sequence[Message]) -> Message:
    if cup.is_alone:
        return _WON_ALONE[cup.trophy]
    winners = [names[seat] for seat in cup.leaders(len(cup.goals[0]))]
    return counted(
        "{names} wins the cup!",
        "{names} share the cup!",
        len(winners),
        names=listed(winners),
    )


def last_word(cup: Progress, players: int) -> Message | None:
    """How far off the next trophy was, or how level points were settled."""
    if players == 1:
        return _to_go(cup)
    totals = [cup.total(seat) for seat in range(players)]
    if totals.count(max(totals)) > len(cup.leaders(players)):
        return Message("The points are level, so the harder tracks decide.")
    return None


def _to_go(cup: Progress) -> Message | None:
    if cup.trophy == "gold":
        return None if cup.played == TRACKS else Message("The gold trophy is yours!")
    more = cup.marks[TROPHIES.index(cup.trophy)] - cup.total(0)
    match cup.trophy:
        case "wood":
            return counted("{count} more wins bronze.", "{count} more win bronze.", more)
        case "bronze":
            return counted("{count} more wins silver.", "{count} more win silver.", more)
    return counted("{count} more wins gold.", "{count} more win gold.", more)
