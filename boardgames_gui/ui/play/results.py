"""The result of a match, in a sentence or three."""

from collections.abc import Mapping

from boardgames_gui.core.options import Value
from boardgames_gui.core.people import People
from boardgames_gui.core.records import Records
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.sentences import Message, counted, listed, sentences
from boardgames_gui.games import find_game
from boardgames_gui.table.messages import TableStatus


def result_words(status: TableStatus, outcome: Outcome, kept: Records, people: People) -> Message:
    result = _who_won(status, outcome)
    if outcome.score is not None:
        score = Message("The score is {score}.", score=outcome.score)
        return sentences(result, score, _against_the_best(status, outcome, outcome.score, kept, people))
    if beaten := _little_ones_beaten(status, outcome):
        return sentences(
            result, Message("Good try, {names}! It was fun to play with you.", names=listed(beaten))
        )
    if outcome.won is None and len(outcome.winners) == 1:
        winner = status.chairs[outcome.winners[0]]
        person = people.in_chair(winner)
        wins = person.wins(kept, status.game) if person else kept.wins(status.game, winner.title)
        if wins > 1:
            result = sentences(result, counted("That makes {count} win.", "That makes {count} wins.", wins))
    return result


def help_note(status: TableStatus, outcome: Outcome) -> tuple[str, Message] | None:
    """The picture of the help that a win or a score had, and its name. It is shown, and not read out."""
    scorers = range(len(status.chairs)) if outcome.score else outcome.winners
    names = [status.chairs[seat].label for seat in scorers if status.chairs[seat].is_little]
    if not (names and (help := find_game(status.game).little)):
        return None
    return help.picture, Message("{help}, for {names}", help=help.title, names=listed(names))


def has_a_bot_beaten_a_little_one(status: TableStatus, outcome: Outcome) -> bool:
    bots_won = all(status.chairs[seat].bot for seat in outcome.winners)
    return bots_won and bool(_little_ones_beaten(status, outcome))


def _little_ones_beaten(status: TableStatus, outcome: Outcome) -> list[Message | str]:
    """Where everyone loses together, all are comforted alike."""
    losers = (chair for seat, chair in enumerate(status.chairs) if seat not in outcome.winners)
    return [chair.label for chair in losers if chair.is_little and outcome.won is None]


def _who_won(status: TableStatus, outcome: Outcome) -> Message:
    if outcome.won is not None:
        return Message("You all win!") if outcome.won else Message("Not this time. That was a good try!")
    winners = [status.chairs[seat].label for seat in outcome.winners]
    if not winners:
        return Message("Nobody wins this time.")
    return counted("{names} wins!", "{names} win!", len(winners), names=listed(winners))


def _against_the_best(
    status: TableStatus, outcome: Outcome, score: int, kept: Records, people: People
) -> Message | None:
    same = status.game, _set(status.options | (outcome.options or {}))
    alike = [r for r in kept.played if (r.game, _set(r.options)) == same and r.match != status.match]
    alike = people.records_of([status.chairs[seat] for seat in status.seats], alike)
    best = max((record.score for record in alike if record.score is not None), default=None)
    if best is None:
        return None
    if score > best:
        return Message("That is the best ever!")
    helped = {record.match for record in kept.played if record.was_helped}
    if all(record.match in helped for record in alike if record.score == best):
        return Message("The best so far is {best}, with a little magic.", best=best)
    return Message("The best so far is {best}.", best=best)


def _set(options: Mapping[str, Value]) -> dict[str, Value]:
    """A record from before an option was added is like one that leaves it out."""
    return {name: value for name, value in options.items() if value is not None}
