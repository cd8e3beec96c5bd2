"""The track: one card for each mouse and each kind of minion. Higher cards act earlier."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.rules import tasks
from boardgames_gui.games.mice_and_mystics.rules.play import Play
from boardgames_gui.games.mice_and_mystics.rules.table import Table, TrackCard

BOSS_CARDS = 2


def title_of(table: Table, card: TrackCard) -> str:
    if card.kind not in table.book.minions:
        return table.book.heroes[card.kind].name
    minion = table.book.minions[card.kind]
    return (
        minion.name if card.boss_card is None else f"{minion.name}: {minion.cards[card.boss_card].name}"[:60]
    )


def order(play: Play, task: tasks.Order) -> None:
    """Cards for the minions that have just come."""
    table, book = play.table, play.table.book
    present = {card.kind for card in table.track}
    kinds = [kind for kind in dict.fromkeys(minion.kind for minion in table.minions) if kind not in present]
    plain = [TrackCard(kind) for kind in kinds if not book.minions[kind].cards]
    bosses = [
        [
            TrackCard(kind, number)
            for number in play.shuffled(range(len(book.minions[kind].cards)))[:BOSS_CARDS]
        ]
        for kind in kinds
        if book.minions[kind].cards
    ]
    others_there = not present.isdisjoint(book.minions)
    if task.restart and not others_there:
        cards = [*table.track, *plain, *(card for boss in bosses for card in boss)]
        play.lay(track=tuple(replace(card, has_acted=False) for card in play.shuffled(cards)), active=None)
        play.tell("shuffled")
    else:
        play.lay(track=(*table.track, *play.shuffled(plain), *(card for boss in bosses for card in boss)))
        for boss in bosses if others_there else ():
            _rise_by_a_roll(play, boss[0])
    for card in [card for card in play.table.track if card.kind in book.minions] if task.ambush else ():
        _rise_by_a_roll(play, card)


def _rise_by_a_roll(play: Play, card: TrackCard) -> None:
    rise(play, card, play.roll_number(title_of(play.table, card), purpose="ambush"))


def rise(play: Play, card: TrackCard, places: int) -> None:
    track = list(play.table.track)
    place = next((place for place, other in enumerate(track) if other.is_same(card)), 0)
    if places := min(places, place):
        track.insert(place - places, track.pop(place))
        play.lay(track=tuple(track))
        play.tell("rises", title_of(play.table, card), count=places)


def remove_minion(play: Play, name: str) -> None:
    """Its card goes with the last of its kind."""
    figures = tuple(figure for figure in play.table.figures if figure.name != name)
    kinds = {figure.kind for figure in figures}
    play.lay(figures=figures, track=tuple(card for card in play.table.track if card.kind in kinds))


def take_next_card(play: Play) -> TrackCard | None:
    """The highest that has not acted this round, wherever it has moved to. None ends the round."""
    track = play.table.track
    card = next((card for card in track if not card.has_acted), None)
    marked = (replace(other, has_acted=bool(card) and (other.has_acted or other is card)) for other in track)
    play.lay(track=tuple(marked), active=card, turn=None, abilities_used=())
    return card
