"""What a window takes away from every table: the tally, stickers and replays."""

from typing import TYPE_CHECKING

from boardgames_gui.stage.props import Props
from boardgames_gui.ui.album.collector import Collector
from boardgames_gui.ui.at_table.recording import Recording
from boardgames_gui.ui.evening.usher import Usher
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.shell.results import keep_result

if TYPE_CHECKING:
    from boardgames_gui.ui.phones.phone import Phone


def keep_up_with(joined: JoinedTable, window: Navigator) -> None:
    window.tonight.follow(joined)
    Usher(window, joined)
    Collector(joined, joined.client, window.props)
    Recording(window, joined)


def keep_for_a_phone(props: Props, phone: "Phone") -> None:
    """One of the family keeps their stickers and records, as if they had played at this machine."""
    if phone.person and props.people.now.find(phone.person.id):
        Collector(phone, phone.client, props)
        phone.finished.connect(lambda: keep_result(phone.client, phone.helps_used, props.records))
