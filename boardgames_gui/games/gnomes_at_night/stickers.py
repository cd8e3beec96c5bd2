"""The album's stickers, and a replay's big moments."""

from collections.abc import Iterator
from functools import partial

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stickers import Highlights, Seen, Sticker, sticker_in
from boardgames_gui.games.gnomes_at_night.lore import LORE
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture, queen_for
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.moves import Event
from boardgames_gui.games.gnomes_at_night.rules.pieces import FRONT, band_of
from boardgames_gui.games.gnomes_at_night.rules.view import View

_BEST_BAND = 4


_sticker = partial(sticker_in, "gnomes_at_night")


FOUND = {
    treasure: _sticker(
        treasure, lore.name, Message("Bring the gnomes to {treasure}.", treasure=lore.the_name), lore.line
    )
    for treasure, lore in LORE.items()
}
MAGNETS = _sticker("magnets", Message("Click, clack!"), Message("Take a step with your gnome."))
YOO_HOO = _sticker("yoo-hoo", Message("Yoo-hoo!"), Message("Send a signal to the other gnome."))
HELPING_HAND = _sticker(
    "helping-hand", Message("A helping hand"), Message("Pull the way that the other gnome asks.")
)
NEW_MAZE = _sticker("new-maze", Message("Explorers"), Message("Find a treasure in a new maze."))
QUEEN = _sticker("queen", Message("The Queen smiles"), Message("Find 10 treasures in three rounds."))
PARTY = _sticker("party", Message("The Queen’s party"), Message("Find 31 treasures in three rounds."))


def spot(seen: Seen[View, Event]) -> Iterator[Sticker]:
    for event in seen.events:
        match event:
            case moves.Found(treasure):
                yield FOUND[treasure]
                if seen.view.picked.startswith("new-"):
                    yield NEW_MAZE
            case moves.Signalled(seat) if seat == seen.seat:
                yield YOO_HOO
            case moves.Walked(seat) if seat == seen.seat:
                yield MAGNETS
                if _pulled_as_asked(seen):
                    yield HELPING_HAND
            case moves.Judged(total) if band_of(total) > 0:
                yield QUEEN
                if band_of(total) == _BEST_BAND:
                    yield PARTY


def _pulled_as_asked(seen: Seen[View, Event]) -> bool:
    view = seen.view
    if any(isinstance(event, moves.Found) for event in seen.events):
        # A find wipes the signals away. But it was asked for, and it was surely the right way.
        said = [event for event in seen.history if isinstance(event, moves.Signalled | moves.Walked)][-2:-1]
        return any(
            isinstance(event, moves.Signalled) and event.kind == "ask" and event.seat != seen.seat
            for event in said
        )
    return view.last is not None and any(
        heard.signal == moves.Ask(view.last.direction)
        and heard.walks == view.walks - 1
        and heard.seat != seen.seat
        for heard in view.heard
    )


def big_moment(event: Event) -> str | None:
    """Not each find: three dozen marks would hide one another."""
    match event:
        case moves.RoundBegan():
            return picture("board")
        case moves.Fell():
            return gnome_of(FRONT, "fallen")
        case moves.RoundEnded():
            return picture("gallery")
        case moves.Judged(total):
            return queen_for(band_of(total))
    return None


HIGHLIGHTS: Highlights[View, Event] = Highlights(
    (MAGNETS, YOO_HOO, *FOUND.values(), HELPING_HAND, QUEEN, NEW_MAZE, PARTY), spot, big_moment
)
