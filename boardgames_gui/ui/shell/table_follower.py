"""Takes the window to a table, follows that from lobby to match and back, and leaves it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from boardgames_gui.core.chairs import Chair
from boardgames_gui.core.offer import Offer
from boardgames_gui.core.saves import read_save
from boardgames_gui.core.sentences import Message
from boardgames_gui.games import find_game
from boardgames_gui.table.link import Link, LocalLink
from boardgames_gui.table.messages import Given
from boardgames_gui.table.set_aside import MAX_SET_ASIDE, left_unfinished
from boardgames_gui.table.table import Table
from boardgames_gui.ui.at_table.chat_dock import ChatDock
from boardgames_gui.ui.at_table.page import TablePage
from boardgames_gui.ui.at_table.saving import may_drop_game
from boardgames_gui.ui.joined_table import JoinedTable
from boardgames_gui.ui.navigator import Navigator
from boardgames_gui.ui.setup.opening import keep_players
from boardgames_gui.ui.shell.keepsakes import keep_for_a_phone, keep_up_with
from boardgames_gui.ui.shell.results import keep_result, remember_sequel
from boardgames_gui.ui.shell.toast import Toast

if TYPE_CHECKING:
    from boardgames_gui.net.host import Host
    from boardgames_gui.net.knock import Knock


class TableFollower(QObject):
    """It alone sets the window's `joined`."""

    def __init__(self, owner: QWidget, window: Navigator, toast: Toast) -> None:
        super().__init__(owner)
        self._owner, self._window, self._toast = owner, window, toast
        self.chat: ChatDock | None = None  # while a shared table's own pages are not up
        self._gifts: tuple[Given, ...] = ()
        self._showing: str | None = None  # a match, or None for the lobby
        self._recorded: str | None = None
        self._why_it_ended: Message | None = None

    # Getting there.

    def play(self, offer: Offer, chairs: Sequence[Chair]) -> None:
        self._begin(self._own(Table(offer, chairs, self._window.pace)), start=True)

    def host(self, offer: Offer, chairs: Sequence[Chair], open_table: Callable[[Table], "Host"]) -> None:
        host = open_table(Table(offer, chairs, self._window.pace))
        joined = self._own(host.table)
        joined.watch_host(host)
        self._begin(joined, start=False)

    def resume(self, path: Path, to_host: bool) -> None:
        """Raises BadFile."""
        read_save(path, find_game)
        self.leave(for_good=True)  # it may be this very game, whose file and port must first come free
        saved = read_save(path, find_game)
        saved = replace(saved, chairs=tuple(self._window.props.people.read().up_to_date(saved.chairs)))
        joined = self._own(table := Table.resume(saved, path, self._window.pace))
        if saved.hosting:
            if joined.open_to_network(saved.hosting):
                table.set_aside = list(islice(left_unfinished(saved, find_game), MAX_SET_ASIDE))
        elif to_host:
            joined.share()
        self._begin(joined, start=not (to_host and joined.host))

    def approach(self, link: Link, table: Table | None = None) -> JoinedTable:
        """The window turns to it once it speaks. Until then, whoever asked must close it if they give up."""
        joined = JoinedTable(self, link, table)
        joined.noticed.connect(self._window.tell)
        joined.troubled.connect(self._window.complain)
        joined.knocked.connect(self._knocked)
        joined.hosted.connect(self._welcome_phones)
        joined.client.status_changed.connect(partial(self._follow, joined))
        joined.client.progressed.connect(self._record)
        joined.client.ended.connect(partial(self._ended, joined))
        return joined

    def _welcome_phones(self, host: "Host") -> None:
        from boardgames_gui.ui.phones.welcome import welcome_phones

        props = self._window.props
        welcome_phones(host, lambda: props, partial(keep_for_a_phone, props))

    def _own(self, table: Table) -> JoinedTable:
        return self.approach(LocalLink(table), table)

    def _begin(self, joined: JoinedTable, start: bool) -> None:
        joined.begin(start)
        self._follow(joined)

    # Being there.

    def show(self, afresh: bool = False) -> None:
        joined = self._window.joined
        assert joined
        if afresh or joined.client.status.match != self._showing:
            self._showing = joined.client.status.match
            if self._showing:
                from boardgames_gui.ui.play.page import PlayPage

                self._window.turn_to(PlayPage(self._window, joined))
            else:
                from boardgames_gui.ui.lobby.page import LobbyPage

                self._window.turn_to(LobbyPage(self._window, joined))

    def _follow(self, joined: JoinedTable) -> None:
        if self._window.joined is not joined:
            self.leave(for_good=True)
            self._window.joined, self._recorded = joined, None
            if self._why_it_ended and not joined.table:
                self._toast.withdraw(self._why_it_ended)
            keep_up_with(joined, self._window)
            self._record()  # a saved game may be over already
            self.show(afresh=True)
            joined.follow_people(self._window.props.people)
        elif isinstance(self._window.page, TablePage):
            self.show()
        else:
            self._follow_from_afar(joined)
        self._gifts = joined.client.status.gifts

    def _follow_from_afar(self, joined: JoinedTable) -> None:
        """Another page is up, and stays unless a game has begun."""
        status = joined.client.status
        is_new, self._showing = status.match not in (None, self._showing), status.match
        if is_new:
            self._return()
        elif new := [gift for gift in status.gifts if gift not in self._gifts and gift.member != status.you]:
            name, title = status.name_of(new[0].member), new[0].title
            look = Message("Look"), self._return
            self._toast.say(
                Message("{name} offers “{title}”.", name=name, title=title),
                look,
                Message("Later"),
                stays=bool(joined.table),
            )

    def _return(self) -> None:
        if self._window.page.may_leave() and self._window.joined:
            self.show(afresh=True)

    def page_turned(self) -> None:
        joined = self._window.joined
        if joined and joined.client.status.shared and not isinstance(self._window.page, TablePage):
            self.chat = self.chat or ChatDock(self._owner, self._window.props, joined, self._return)
            self.chat.come_to_the_front()
        else:
            self._put_chat_away()

    def _put_chat_away(self) -> None:
        chat, self.chat = self.chat, None
        if chat:
            chat.throw_away()

    def _record(self) -> None:
        joined = self._window.joined
        if joined and joined.client.outcome and joined.client.status.match != self._recorded:
            self._recorded = joined.client.status.match
            keep_result(joined.client, joined.aids_used[self._recorded], self._window.props.records)
            if joined.table:
                remember_sequel(joined.client, joined.little_ones, self._window.settings)
            if joined.table and not joined.host:
                keep_players(self._window.settings, joined.client.status.chairs, joined.client.status.first)

    def _knocked(self, knock: "Knock") -> None:
        joined, page = self._window.joined, self._window.page
        if not (joined and joined.host):
            return
        self._window.props.sounds.play("knock")
        if not (isinstance(page, TablePage) and page.alerts.isVisible()):
            let_in = Message("Let in"), partial(joined.host.answer, knock, True)
            words = Message("{name} is knocking.", name=knock.name)
            self._toast.say(words, let_in, Message("Later"), stays=True)
            joined.host.knocks_changed.connect(
                partial(self._toast.withdraw, words), Qt.ConnectionType.SingleShotConnection
            )

    # Leaving.

    def leave(self, for_good: bool) -> None:
        joined, self._window.joined = self._window.joined, None
        self._put_chat_away()
        if joined:
            joined.close(for_good)

    def may_leave(self, try_again: Callable[[], None]) -> bool:
        """Leaving affects the others at a shared table, so it asks first."""
        cost = self._window.joined.cost_of_leaving if self._window.joined else None
        if not cost:
            return self._window.page.may_leave() and may_drop_game(self._window)

        def leave() -> None:
            if may_drop_game(self._window):
                self.leave(for_good=True)
                try_again()

        self._toast.ask(cost, (Message("Leave"), leave), Message("Stay"))
        return False

    def say_good_night(self) -> None:
        """That is what they came to do, so nobody is asked, unless a game is under way."""
        joined = self._window.joined
        if joined and (joined.client.outcome or not joined.client.status.match):
            if not may_drop_game(self._window):
                return
            self.leave(for_good=True)
        self._window.library()

    def may_close(self, close: Callable[[], object]) -> bool:
        """Closing a host's window ends the evening for its guests too, so it asks first."""
        joined = self._window.joined
        if cost := joined.cost_of_leaving if joined and joined.table else None:
            self._toast.ask(cost, (Message("Quit"), close), Message("Stay"))
        return not cost

    def _ended(self, joined: JoinedTable, why: Message) -> None:
        """Whoever is looking at something that needs no table goes on looking."""
        window = self._window
        if window.joined is not joined:
            return
        client, evening = joined.client, joined.client.status.evening
        is_playing = client.status.match and not client.outcome
        if client.link.was_closed and evening and evening.over and not is_playing:
            why = Message("The table has closed. Thank you for playing, and good night!")
        self.leave(for_good=False)
        self._toast.stop_asking()
        if is_taken_away := window.page.is_a_start or window.page.needs_a_table:
            window.library()
        window.tonight.changed.emit()  # it is this machine's own again
        self._toast.say(why, serious=not client.link.was_closed, stays=is_taken_away)
        self._why_it_ended = why
