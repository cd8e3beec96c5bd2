"""What the lobby and the play page have in common."""

from typing import TYPE_CHECKING

from boardgames_gui.stage.page import Page

if TYPE_CHECKING:
    from boardgames_gui.ui.sitting import Sitting


class TablePage(Page):
    """While one of these is up, the window follows the table from lobby to match and back."""

    def __init__(self, sitting: "Sitting") -> None:
        super().__init__()
        self.sitting = sitting
        self.client = sitting.client
        self.shell = sitting.window
        self._warned = False

    def go_home(self) -> None:
        """Leaving a shared game affects other people, so it takes a second press."""
        room = self.client.room
        others = any(member.connected and member.id != room.you for member in room.members)
        if others and room.match and room.seats and not self.client.outcome and not self._warned:
            self._warned = True
            what = (
                "stops the game for everyone, and keeps it saved"
                if self.sitting.table
                else "gives up your seat"
            )
            self.shell.toast.say(f"Leaving {what}.", remedy=("Leave", self.shell.library))
        else:
            self.shell.toast.hide()
            self.shell.library()

    def choose_another_game(self) -> None:
        from boardgames_gui.ui.library import LibraryPage

        self.shell.turn_to(LibraryPage(self.shell))
