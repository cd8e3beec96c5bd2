"""The result of a match, in a sentence or three."""

from boardgames_gui.core.people import People
from boardgames_gui.core.records import Records
from boardgames_gui.core.rules import Outcome
from boardgames_gui.core.sentences import Message, counted, listed, sentences
from boardgames_gui.table.messages import TableStatus


def result_words(status: TableStatus, outcome: Outcome, kept: Records, people: People) -> Message:
    result = _who_won(status, outcome)
    if outcome.score is not None:
        score = Message("The score is {score}.", score=outcome.score)
        return sentences(result, score, _against_the_best(status, outcome, outcome.score, kept, people))
    if outcome.won is None and len(outcome.winners) == 1:
        winner = status.chairs[outcome.winners[0]]
        person = people.in_chair(winner)
        wins = person.wins(kept, status.game) if person else kept.wins(status.game, winner.title)
        if wins > 1:
            return sentences(result, counted("That makes {count} win.", "That makes {count} wins.", wins))
    return result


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
    same = status.game, status.options | (outcome.options or {})
    alike = [r for r in kept.played if (r.game, r.options) == same and r.match != status.match]
    alike = people.records_of([status.chairs[seat] for seat in status.seats], alike)
    best = max((record.score for record in alike if record.score is not None), default=None)
    if best is None:
        return None
    return (
        Message("That is the best ever!")
        if score > best
        else Message("The best so far is {best}.", best=best)
    )
