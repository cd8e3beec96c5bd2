"""What a window takes away from every table: the tally, stickers and replays."""

from boardgames_gui.ui.album.collector import Collector
from boardgames_gui.ui.at_table.recording import Recording
from boardgames_gui.ui.evening.usher import Usher
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator


def keep_up_with(joined: JoinedTable, window: Navigator) -> None:
    window.tonight.follow(joined)
    Usher(window, joined)
    Collector(joined, joined.client, window.props)
    Recording(window, joined)
