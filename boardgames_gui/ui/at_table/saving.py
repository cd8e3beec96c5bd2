"""Save as: a copy of the game, to keep or to send, or because the usual folder has failed."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import with_suffix
from boardgames_gui.core.saves import SUFFIX, write_save
from boardgames_gui.stage.questions import ask
from boardgames_gui.table.messages import Pause

if TYPE_CHECKING:
    from boardgames_gui.ui.joined_table import JoinedTable


SAVE_AS, LOSE_IT, STAY = (
    ("Save as…", "common/save"),
    ("Leave anyway", "common/remove"),
    ("Stay", "common/back"),
)


def save_as(joined: "JoinedTable") -> bool:
    """Returns whether it was saved."""
    window, table, game = joined.window, joined.table, joined.client.game
    paused_for_this, saved = joined.look_away(), False
    suggested = Path.home() / f"{game.id}{SUFFIX}"
    chosen, _ = QFileDialog.getSaveFileName(window, "Save as", str(suggested), f"Saved games (*{SUFFIX})")
    if chosen and table and table.match:
        path = with_suffix(Path(chosen), SUFFIX)
        try:
            write_save(path, table.saved(for_sharing=True), indent=True)
            window.tell(f"Saved as {path.name}.")
            saved = True
        except CannotSave as error:
            window.complain(error)
    if paused_for_this and not game.real_time:
        joined.client.link.send(Pause(False))
    return saved


def may_drop_game(joined: "JoinedTable") -> bool:
    """Asks first, if the game could not be saved."""
    if not joined.table or not (why := joined.table.why_unsaved()):
        return True
    joined.look_away()
    words = f"{why}\nSave it somewhere else, such as on a USB stick, or stay and make some room."
    answer = ask(joined.window, "This game could not be saved.", words, SAVE_AS, LOSE_IT, STAY)
    return answer == LOSE_IT or (answer == SAVE_AS and save_as(joined))


def may_go_on(joined: "JoinedTable") -> bool:
    """To the party's next game, which does not wait for the disk unless that is known to have failed."""
    return not (joined.table and joined.table.autosaver.failure) or may_drop_game(joined)
