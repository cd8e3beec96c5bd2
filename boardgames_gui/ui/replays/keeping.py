"""What the shelf and the replay's own page both say of a replay, and do with its file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import with_suffix
from boardgames_gui.core.replays import SUFFIX, Label
from boardgames_gui.core.sentences import Message, Translator, listed
from boardgames_gui.core.writing import copy
from boardgames_gui.storage import replays
from boardgames_gui.ui.navigator import Navigator


def how_it_ended(label: Label) -> Message:
    if not (outcome := label.outcome):
        return Message("Not finished")
    if outcome.score is not None:
        return Message("The score was {score}.", score=outcome.score)
    if outcome.won is not None:
        return Message("Won together!") if outcome.won else Message("Not this time.")
    if not (winners := [label.chairs[seat].label for seat in outcome.winners]):
        return Message("Nobody won.")
    return Message("{names} won!", names=listed(winners))


def star_face(tr: Translator, is_starred: bool) -> tuple[str, str]:
    """The title and the picture of the button."""
    if is_starred:
        return tr("Take the star away"), "common/star"
    return tr("Give it a star, to keep it for good"), "common/star-empty"


def moved(window: Navigator, move: Callable[[Path], Path], path: Path) -> Path | None:
    """None, having said why, if it could not be."""
    try:
        return move(path)
    except CannotSave as error:
        window.complain(error.message)
        return None


def toggle_star(path: Path) -> Path:
    return replays.set_star(path, not replays.is_starred(path))


def save_a_copy(window: Navigator, path: Path, game: str) -> None:
    tr = window.translator
    suggested, wanted = Path.home() / f"{game}{SUFFIX}", f"{tr('Replays')} (*{SUFFIX})"
    chosen, _ = QFileDialog.getSaveFileName(window.page.window(), tr("Save as"), str(suggested), wanted)
    if not chosen:
        return
    target = with_suffix(Path(chosen), SUFFIX)
    try:
        copy(path, target)
        window.tell(Message("Saved as {file}.", file=target.name))
    except CannotSave as error:
        window.complain(error.message)
