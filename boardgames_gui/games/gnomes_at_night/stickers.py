"""The album's stickers, and a replay's big moments."""

from collections.abc import Iterator

from boardgames_gui.core.sentences import Message
from boardgames_gui.core.stickers import Highlights, Seen, Sticker
from boardgames_gui.games.gnomes_at_night.lore import LORE
from boardgames_gui.games.gnomes_at_night.pictures import gnome_of, picture, queen_for
from boardgames_gui.games.gnomes_at_night.rules import moves
from boardgames_gui.games.gnomes_at_night.rules.moves import Event
from boardgames_gui.games.gnomes_at_night.rules.pieces import FRONT, TREASURES, band_of
from boardgames_gui.games.gnomes_at_night.rules.view import View

_BEST_BAND = 4


def _sticker(name: str, title: Message, hint: Message, story: Message | None = None) -> Sticker:
    return Sticker(name, title, hint, picture(f"sticker-{name}"), story)


FOUND = {
    treasure: _sticker(
        treasure, lore.name, Message("Bring the gnomes to {treasure}.", treasure=lore.the_name), lore.line
    )
    for treasure, lore in LORE.items()
}
YOO_HOO = _sticker("yoo-hoo", Message("Yoo-hoo!"), Message("Send a signal to the other gnome."))
TUMBLE = _sticker("tumble", Message("Bump!"), Message("Pull two ways at once, and fall off."))
NEW_MAZE = _sticker("new-maze", Message("Explorers"), Message("Find a treasure in a new maze."))
QUEEN = _sticker("queen", Message("The Queen smiles"), Message("Find 10 treasures in three rounds."))
FULL_CHEST = _sticker(
    "full-chest", Message("A full chest"), Message("Find all 12 treasures before the sand runs out.")
)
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
            case moves.Fell():
                yield TUMBLE
            case moves.RoundEnded(score) if score == len(TREASURES) and not seen.view.variant.practice:
                yield FULL_CHEST
            case moves.Judged(total) if band_of(total) > 0:
                yield QUEEN
                if band_of(total) == _BEST_BAND:
                    yield PARTY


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
            return queen_for(total)
    return None


HIGHLIGHTS: Highlights[View, Event] = Highlights(
    (*FOUND.values(), YOO_HOO, TUMBLE, NEW_MAZE, QUEEN, FULL_CHEST, PARTY), spot, big_moment
)
