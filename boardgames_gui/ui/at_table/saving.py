"""Save as: a copy of the game, to keep or to send, or because the usual folder has failed."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from boardgames_gui.core.errors import CannotSave
from boardgames_gui.core.paths import with_suffix
from boardgames_gui.core.saves import SUFFIX, write_save
from boardgames_gui.core.sentences import Message, lines
from boardgames_gui.stage.questions import AnswerButton, ask
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator

SAVE_AS = AnswerButton(Message("Save as…"), "common/save")
LOSE_IT = AnswerButton(Message("Leave anyway"), "common/remove")
STAY = AnswerButton(Message("Stay"), "common/back")


def save_as(window: Navigator, joined: JoinedTable) -> bool:
    """Returns whether it was saved."""
    table, tr = joined.table, window.translator
    paused_for_this, saved = joined.look_away(), False
    suggested, wanted = Path.home() / f"{joined.client.game.id}{SUFFIX}", f"{tr('Saved games')} (*{SUFFIX})"
    chosen, _ = QFileDialog.getSaveFileName(window.page.window(), tr("Save as"), str(suggested), wanted)
    if chosen and table and table.match:
        path = with_suffix(Path(chosen), SUFFIX)
        try:
            write_save(path, table.saved(for_sharing=True), indent=True)
            window.tell(Message("Saved as {file}.", file=path.name))
            saved = True
        except CannotSave as error:
            window.complain(error.message)
    if paused_for_this:
        joined.look_back()
    return saved


def may_drop_game(window: Navigator) -> bool:
    """Asks first, if the game could not be saved."""
    joined = window.joined
    if not (joined and joined.table and (why := joined.table.why_unsaved())):
        return True
    joined.look_away()
    heading = Message("This game could not be saved.")
    words = lines(why, Message("Save it somewhere else, such as on a USB stick, or stay and make some room."))
    answer = ask(window.page, window.translator, heading, words, SAVE_AS, LOSE_IT, STAY)
    return answer == LOSE_IT or (answer == SAVE_AS and save_as(window, joined))


def may_go_on(window: Navigator) -> bool:
    """To the party's next game, which does not wait for the disk unless that is known to have failed."""
    table = window.joined.table if window.joined else None
    return not (table and table.autosaver.failure) or may_drop_game(window)


def back_to_lobby(window: Navigator) -> None:
    """With the whole party. The game stays saved."""
    if window.joined and window.joined.table and may_go_on(window):
        window.joined.table.back_to_lobby()
