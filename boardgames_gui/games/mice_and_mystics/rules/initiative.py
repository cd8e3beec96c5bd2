"""The track: one card for each mouse and each kind of minion. Higher cards act earlier."""

from msgspec.structs import replace

from boardgames_gui.games.mice_and_mystics.content.dice import total
from boardgames_gui.games.mice_and_mystics.rules import events, tasks
from boardgames_gui.games.mice_and_mystics.rules.board import Figure, TrackCard
from boardgames_gui.games.mice_and_mystics.rules.draft import Draft

BOSS_CARDS = 2


def order(draft: Draft, task: tasks.Order) -> None:
    """Cards for the minions that have just come."""
    board, book = draft.board, draft.board.book
    present = {card.kind for card in board.track}
    kinds = [kind for kind in dict.fromkeys(minion.kind for minion in board.minions) if kind not in present]
    plain = [TrackCard(kind) for kind in kinds if not book.minions[kind].cards]
    bosses = [
        [
            TrackCard(kind, number)
            for number in draft.shuffled(range(len(book.minions[kind].cards)))[:BOSS_CARDS]
        ]
        for kind in kinds
        if book.minions[kind].cards
    ]
    others_there = not present.isdisjoint(book.minions)
    if task.restart and not others_there:
        cards = [*board.track, *plain, *(card for boss in bosses for card in boss)]
        draft.lay(track=tuple(replace(card, has_acted=False) for card in draft.shuffled(cards)), active=None)
        draft.tell(events.TrackShuffled())
    else:
        draft.lay(track=(*board.track, *draft.shuffled(plain), *(card for boss in bosses for card in boss)))
        for boss in bosses if others_there else ():
            _rise_by_a_roll(draft, boss[0])
    for card in [card for card in draft.board.track if card.kind in book.minions] if task.ambush else ():
        _rise_by_a_roll(draft, card)


def _rise_by_a_roll(draft: Draft, card: TrackCard) -> None:
    faces = draft.throw(1)
    draft.tell(events.RolledToRise(draft.board.track_tag(card), faces))
    rise(draft, card, total(faces))


def rise(draft: Draft, card: TrackCard, places: int) -> None:
    track = list(draft.board.track)
    place = next((place for place, other in enumerate(track) if other.is_same(card)), 0)
    if places := min(places, place):
        track.insert(place - places, track.pop(place))
        draft.lay(track=tuple(track))
        draft.tell(events.Rose(draft.board.track_tag(card), places))


def remove_minion(draft: Draft, minion_id: str) -> None:
    """Its card goes with the last of its kind."""
    figures = tuple(figure for figure in draft.board.figures if figure.id != minion_id)
    kinds = {figure.kind for figure in figures}
    draft.keep(has_fought=True)
    draft.lay(figures=figures, track=tuple(card for card in draft.board.track if card.kind in kinds))


def flee(draft: Draft, minion: Figure) -> None:
    remove_minion(draft, minion.id)
    draft.tell(events.Fled(draft.tag(minion), minion.at))


def take_next_card(draft: Draft) -> TrackCard | None:
    """The highest that has not acted this round, wherever it has moved to. None ends the round."""
    track = draft.board.track
    card = next((card for card in track if not card.has_acted), None)
    marked = (replace(other, has_acted=bool(card) and (other.has_acted or other is card)) for other in track)
    draft.lay(track=tuple(marked), active=card, turn=None, abilities_used=())
    return card
