"""The tally, in sentences."""

from boardgames_gui.core.evening import Result
from boardgames_gui.core.sentences import Message, counted, listed, sentences
from boardgames_gui.core.tally import Standing, Tally
from boardgames_gui.ui.evening.prizes import Award


def standing_words(standing: Standing) -> Message:
    name, wins, shared = standing.player.chair.label, standing.wins, standing.shared
    if not (wins or shared):
        played = len(standing.goes)
        return counted("{name} has played a game.", "{name} has played {count} games.", played, name=name)
    alone = counted("{name} has {count} win.", "{name} has {count} wins.", wins, name=name)
    together = counted(
        "{name} has shared {count} victory.", "{name} has shared {count} victories.", shared, name=name
    )
    return sentences(alone if wins else None, together if shared else None)


def result_words(result: Result, tally: Tally) -> Message:
    if result.is_shared and result.won:
        return Message("Won together!")
    winners = [
        tally.as_now(each).chair.label for seat, each in enumerate(result.players) if seat in result.winners
    ]
    return Message("Won by {names}", names=listed(winners)) if winners else Message("A good try")


def award_words(award: Award) -> Message:
    heading = Message("{name}: {prize}!", name=award.player.chair.label, prize=award.prize.title)
    return sentences(heading, award.prize.reason)
