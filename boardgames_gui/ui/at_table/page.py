"""What the lobby and the play page have in common."""

from boardgames_gui.stage.page import Page
from boardgames_gui.ui.at_table.alerts import Alerts
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator


class TablePage(Page):
    """While one of these is up, the window follows the table from lobby to match and back."""

    is_a_start = True

    def __init__(self, window: Navigator, joined: JoinedTable) -> None:
        super().__init__()
        self.shell, self.joined, self.client = window, joined, joined.client
        self.alerts = Alerts(window, joined)
        if joined.host:
            self.listen(joined.host.knocks_changed, self.alerts.refresh)
