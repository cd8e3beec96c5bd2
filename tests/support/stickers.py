"""Shows a game's steps to its sticker spotter, as a window would."""

from collections import defaultdict

from boardgames_gui.core.bots import pace_ms
from boardgames_gui.core.match import Match, heard_by
from boardgames_gui.core.rules import Secret, Step
from boardgames_gui.core.schedule import Schedule
from boardgames_gui.core.simulate import GIVE_UP_MS
from boardgames_gui.core.stickers import Seen
from tests.support.tables import chairs_of


def spotted(game, step, seat, options=None, chairs="PP", earlier=()):
    """The ids of the stickers that a Step of the rules wins for a seat, after the `earlier` events."""
    events = [
        event.event if isinstance(event, Secret) else event
        for event in step.events
        if not isinstance(event, Secret) or seat in event.seats
    ]
    view, outcome = game.rules.view(step.state, seat), game.rules.outcome(step.state)
    seen = Seen(seat, view, events, [*earlier, *events], outcome, options or {}, chairs_of(chairs))
    return {sticker.id for sticker in game.highlights.spot(seen)}


def won_in_a_bot_game(offer, skill="normal"):
    """The ids that each seat wins, as if the bots were people."""
    game, seats = offer.game, range(offer.setup.players)
    match, chairs, won = Match(game, offer.setup), chairs_of("P" * len(seats)), defaultdict(set)

    def look(change):
        for seat in seats:
            events, history = heard_by(seat, change.told), heard_by(seat, match.history)
            if events or match.outcome:
                seen = Seen(
                    seat, match.view(seat), events, history, match.outcome, offer.setup.options, chairs
                )
                won[seat].update(sticker.id for sticker in game.highlights.spot(seen))

    schedule = Schedule(match, pace_ms("normal", game.real_time), look)
    schedule.seat_bots(dict.fromkeys(seats, skill))
    while (due := schedule.next_due()) is not None and due < GIVE_UP_MS:
        schedule.step(due)
    return won


def won_by(match, deed):
    """The ids that each seat wins by whatever `deed` does to the match."""
    earlier, seats = match.history, range(match.setup.players)
    deed()
    new = [told for told in match.history if not any(told is old for old in earlier)]
    steps = [Step(match.state, tuple(heard_by(seat, new))) for seat in seats]
    options, chairs = match.setup.options, "P" * len(seats)
    return [
        spotted(match.game, steps[seat], seat, options, chairs, heard_by(seat, earlier)) for seat in seats
    ]
