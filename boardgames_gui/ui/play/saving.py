"""Save as: a copy of the game, to keep or to send."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import with_suffix
from boardgames_gui.core.saves import SUFFIX, write_save
from boardgames_gui.table.messages import Pause

if TYPE_CHECKING:
    from boardgames_gui.ui.sitting import Sitting


def save_as(sitting: "Sitting") -> None:
    window, table, game = sitting.window, sitting.table, sitting.client.game
    paused_for_this = sitting.look_away()
    suggested = Path.home() / f"{game.id}{SUFFIX}"
    chosen, _ = QFileDialog.getSaveFileName(window, "Save as", str(suggested), f"Saved games (*{SUFFIX})")
    if chosen and table and table.match:
        path = with_suffix(Path(chosen), SUFFIX)
        try:
            write_save(path, table.saved(for_sharing=True), indent=True)
            window.tell(f"Saved as {path.name}.")
        except CannotSave as error:
            window.complain(error)
    if paused_for_this and not game.real_time:
        sitting.client.link.send(Pause(False))
