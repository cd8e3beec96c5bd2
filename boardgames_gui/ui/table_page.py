"""What the lobby and the play page have in common."""

from typing import TYPE_CHECKING

from boardgames_gui.stage.page import Page
from boardgames_gui.ui.alerts import Alerts

if TYPE_CHECKING:
    from boardgames_gui.ui.sitting import Sitting


class TablePage(Page):
    """While one of these is up, the window follows the table from lobby to match and back."""

    def __init__(self, sitting: "Sitting") -> None:
        super().__init__()
        self.sitting = sitting
        self.client = sitting.client
        self.shell = sitting.window
        self.alerts = Alerts(sitting)
        if sitting.host:
            self.listen(sitting.host.knocks_changed, self.alerts.refresh)

    def choose_another_game(self) -> None:
        from boardgames_gui.ui.library import LibraryPage

        self.shell.turn_to(LibraryPage(self.shell))
