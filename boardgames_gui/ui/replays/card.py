"""A replay on the shelf: the game's cover, the faces of who played, crowns for who won, and when."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QSizePolicy

from boardgames_gui.core.people import People
from boardgames_gui.core.replays import Label, label_of
from boardgames_gui.core.sentences import Message, Translator, listed, sentences
from boardgames_gui.core.text import how_long_ago, shortened
from boardgames_gui.games import Entry, find_entry
from boardgames_gui.stage.widgets import STRETCH, Line, Picture, Tile, column, row
from boardgames_gui.stage.zoom import zoomed
from boardgames_gui.ui.evening.strip import SHARED, WIN
from boardgames_gui.ui.replays.keeping import how_it_ended


def replay_tile(
    path: Path,
    people: People,
    tr: Translator,
    name: Callable[[Message], Message],
    pressed: Callable[[], object],
) -> Tile:
    """`name` says what pressing does to the replay that it is told of."""
    if found := _read(path):
        label, entry = found
        label = replace(label, chairs=people.renamed_in(label.chairs))
        ended, when = how_it_ended(label), how_long_ago(label.saved_at)
        players = listed([chair.label for chair in label.chairs])
        about = sentences(
            Message("{game} with {names}, {when}.", game=entry.title, names=players, when=when), ended
        )
        cover = Picture(entry.cover)
        if board := entry.board_title(label.options):
            when = Message("{board}, {when}", board=shortened(board, 24), when=when)
        words = column(_faces(label), Line(tr(ended), "strong"), Line(tr(when), "quiet"), spacing=0)
    else:
        about, cover = Message("Cannot be opened"), Picture("common/oops", 80)
        words = column(
            STRETCH, Line(tr(about), "strong"), Line(tr("Click to see why"), "quiet"), STRETCH, spacing=0
        )
    face = row(cover, words, margin=9)
    face.setStretch(0, 5)
    face.setStretch(1, 6)
    tile = Tile(tr(name(about)), face, pressed)
    tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
    return tile


def _read(path: Path) -> tuple[Label, Entry] | None:
    label = label_of(path)
    if label and all(seat < len(label.chairs) for seat in (label.outcome.winners if label.outcome else ())):
        with suppress(KeyError):
            return label, find_entry(label.game)
    return None


def _faces(label: Label) -> QLayout:
    winners = label.outcome.winners if label.outcome else ()
    mark, places = SHARED if label.outcome and label.outcome.won else WIN, []
    for seat, chair in enumerate(label.chairs):
        crown = Picture(mark if seat in winners else None, 0)
        zoomed(crown.setFixedSize, 48, 26)
        places.append(column(STRETCH, crown, Picture(chair.picture, 48), STRETCH, spacing=0))
    return row(*places, STRETCH, spacing=2)
