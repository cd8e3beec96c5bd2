"""What the lobby and the play page have in common."""

from typing import TYPE_CHECKING

from boardgames_gui.stage.page import Page
from boardgames_gui.ui.at_table.alerts import Alerts

if TYPE_CHECKING:
    from boardgames_gui.ui.joined_table import JoinedTable


class TablePage(Page):
    """While one of these is up, the window follows the table from lobby to match and back."""

    def __init__(self, joined: "JoinedTable") -> None:
        super().__init__()
        self.joined = joined
        self.client = joined.client
        self.shell = joined.window
        self.alerts = Alerts(joined)
        if joined.host:
            self.listen(joined.host.knocks_changed, self.alerts.refresh)

    def choose_another_game(self) -> None:
        from boardgames_gui.ui.library.page import LibraryPage

        self.shell.turn_to(LibraryPage(self.shell))
