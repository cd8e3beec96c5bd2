"""The window: which page it shows, and the table that it sits at. It is every page's Navigator.

So that the library is painted quickly, this imports only what its pictures need. Pages are imported when they
are first shown, and the menus wait for `wake`. Nothing before that picture may touch the `Qt`
namespace, here or in the widgets that the library uses: PySide would spend 20 ms making its enums.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6 import QtCore
from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtWidgets import QMainWindow

from boardgames_gui.core.errors import BadFile
from boardgames_gui.core.sentences import ENGLISH, Message, Translator, lines, sentences
from boardgames_gui.core.text import cannot_open, one_line, take_note
from boardgames_gui.games import find_game
from boardgames_gui.stage import theme, zoom
from boardgames_gui.stage.page import MenuItem, Page
from boardgames_gui.ui.library.page import LibraryPage
from boardgames_gui.ui.shell.trail import Trail, Visit, throw_away

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent

    from boardgames_gui.core.chairs import Chair
    from boardgames_gui.core.offer import Offer
    from boardgames_gui.core.options import Value
    from boardgames_gui.core.people import Person
    from boardgames_gui.net.guest import GuestLink
    from boardgames_gui.net.host import Host
    from boardgames_gui.stage.narrator import Narrator
    from boardgames_gui.stage.props import Props
    from boardgames_gui.storage.settings import Settings
    from boardgames_gui.table.table import Table
    from boardgames_gui.ui.gamepads.gamepads import Gamepads
    from boardgames_gui.ui.joined_table import JoinedTable
    from boardgames_gui.ui.navigator import Remedy
    from boardgames_gui.ui.shell.commentary import Commentary
    from boardgames_gui.ui.shell.menus import Menus
    from boardgames_gui.ui.shell.table_follower import TableFollower
    from boardgames_gui.ui.shell.thumbs import Thumbs
    from boardgames_gui.ui.shell.toast import Toast
    from boardgames_gui.ui.tonight import Tonight

MENU_TITLES = {
    "file": Message("&File"),
    "game": Message("&Game"),
    "view": Message("&View"),
    "help": Message("&Help"),
}
SMALLEST = QSize(640, 400)
_USUAL_SHARE = 0.85  # of the screen, which leaves room for any frame
_SMALL_SCREEN = 900  # pixels high
_GAMEPADS_AFTER_MS = 700  # loading SDL is slow


class Window(QMainWindow):
    def __init__(
        self, pace: str | None = None, translator: Translator = ENGLISH, size: QSize | None = None
    ) -> None:
        """A `pace` holds until the user picks another in the settings."""
        super().__init__()
        self.translator = translator
        self.joined: JoinedTable | None = None
        self.page = Page()
        self.remembered: dict[object, Any] = {}
        self._pace = pace
        self._trail = Trail(self)
        self._menus: Menus | None = None
        self._toast: Toast | None = None
        self._commentary: Commentary | None = None
        self._full_screen = False
        self._last_crash = ""
        self._bar = {name: self.menuBar().addMenu(translator(title)) for name, title in MENU_TITLES.items()}
        self.setCentralWidget(self.page)
        self.setAcceptDrops(True)
        screen = self.screen().availableSize()
        self.setMinimumSize(SMALLEST.boundedTo(screen))
        self.resize(size or screen * _USUAL_SHARE)
        self._fit_zoom()
        zoom.ZOOM.changed.connect(self._fit_page)

    def open(self) -> None:
        """On a small screen it takes all of it."""
        if self.screen().availableSize().height() < _SMALL_SCREEN and not self.isFullScreen():
            self.showMaximized()
        else:
            self.show()
        QTimer.singleShot(_GAMEPADS_AFTER_MS, self, lambda: self.gamepads.start())

    @cached_property
    def settings(self) -> Settings:
        from boardgames_gui.storage.settings import Settings

        return Settings(self.complain)

    @cached_property
    def narrator(self) -> Narrator:
        from boardgames_gui.stage.narrator import Narrator
        from boardgames_gui.stage.reading_out import announce

        narrator = Narrator(self.settings, self.translator.language)
        narrator.setParent(self)
        narrator.passed_on.connect(lambda text: announce(self, text))
        return narrator

    @cached_property
    def props(self) -> Props:
        from boardgames_gui.stage.props import Props
        from boardgames_gui.stage.sound import Sounds
        from boardgames_gui.storage.album import StickerBook
        from boardgames_gui.storage.people import Family
        from boardgames_gui.storage.records import RecordBook

        records = RecordBook(self.complain)
        people = Family(self.complain, records, self.settings)
        sounds, album = Sounds(self.settings), StickerBook(self.complain)
        return Props(self.settings, sounds, self.narrator, records, people, album, self.translator)

    @cached_property
    def tonight(self) -> Tonight:
        from boardgames_gui.ui.tonight import Tonight

        return Tonight(self, self)

    @property
    def toast(self) -> Toast:
        from boardgames_gui.ui.shell.toast import Toast

        if not self._toast:
            self._toast = Toast(self, self.translator)
            self._toast.showing.connect(self._read_out)
        return self._toast

    @cached_property
    def follower(self) -> TableFollower:
        from boardgames_gui.ui.shell.table_follower import TableFollower

        return TableFollower(self, self, self.toast)

    @cached_property
    def gamepads(self) -> Gamepads:
        from boardgames_gui.ui.gamepads.gamepads import Gamepads

        gamepads = Gamepads(self)
        gamepads.pressed.connect(lambda push: self._thumbs.hear(push))
        return gamepads

    @cached_property
    def _thumbs(self) -> Thumbs:
        from boardgames_gui.ui.shell.thumbs import Thumbs

        return Thumbs(self, self, self.toast)

    @property
    def pace(self) -> str:
        return self._pace or self.settings.now.pace

    @property
    def own_name(self) -> str:
        """The name by which this machine joins other tables."""
        choices = self.settings.now
        known = (chair.name for last in choices.setups.values() for chair in last.chairs if not chair.bot)
        return next(filter(None, map(one_line, (choices.name, *known))), self.translator("Guest"))

    def wake(self) -> None:
        """Fill the menus and apply the settings, if that has not been done yet."""
        from boardgames_gui.ui.shell.commentary import Commentary
        from boardgames_gui.ui.shell.menus import Menus
        from boardgames_gui.ui.shell.press_filter import PressFilter

        if not self._menus:
            self.winId()  # which makes the QWindow, if it has not been shown yet
            PressFilter(self, self._hear_key)
            self._menus = Menus(self, self.translator, self._bar)
            self.settings.watch(self._apply_settings)
            self._apply_settings()
            self._commentary = Commentary(self, self, self.narrator)
            if self.narrator.is_on:
                self.narrator.wake()
            if isinstance(self.page, LibraryPage):  # any other is greeted as it is put up
                self._commentary.greet()

    def set_pace(self, pace: str) -> None:
        self._pace = None
        self.settings.change(pace=pace)
        if self.joined and self.joined.table:
            self.joined.table.set_pace(pace)

    def tell(self, text: Message, remedy: Remedy | None = None) -> None:
        self.toast.say(text, remedy)

    def complain(self, text: Message) -> None:
        self.toast.say(text, serious=True)

    def offer(self, text: Message, title: Message, take_up: Callable[[], object]) -> None:
        self.toast.say(text, (title, take_up), Message("Not now"), of_the_page=True)

    def say_again(self) -> None:
        if self._commentary:
            self._commentary.say_again()

    def mention(self, warnings: Mapping[Path, Sequence[Message]]) -> None:
        """Say what is ignored in files that have been opened."""
        if notes := [take_note(path.name, found) for path, found in warnings.items() if found]:
            self.complain(lines(*notes))

    def crashed(self, error: BaseException) -> None:
        from boardgames_gui.core.crash import report

        if repr(error) == self._last_crash and self.toast.isVisible():
            return  # an error in painting comes again with every frame
        self._last_crash = repr(error)
        table = self.joined.table if self.joined else None
        saved = table and table.playing and not table.autosaver.failure
        self.complain(sentences(Message("Your game is saved.") if saved else None, report(error)))
        if table:
            table.pause(Message("Something went wrong, so the game has stopped for a moment."))

    # Pages.

    def turn_to(self, page: Page, instead: bool = False) -> None:
        self._trail.put_by(self._take_down(), page, instead)
        page.commands_changed.connect(self._offer_commands)
        self._put_up(page, page.arrive)

    def _take_down(self) -> Visit:
        if self._toast:
            self._toast.turn_page()
        if self._commentary:
            self._commentary.leave_page()
        visit = Visit(self.page, self.focusWidget())
        self.takeCentralWidget()
        self.page.hide()  # or one that has only just come would flash up as a window of its own
        return visit

    def _put_up(self, page: Page, greet: Callable[[], None]) -> None:
        self.page = page
        self.setCentralWidget(page)
        page.show()  # now, because a hidden widget cannot take the focus of a window in the background
        if not isinstance(page, LibraryPage):
            self.wake()
        if self._menus:
            self._menus.show_pages_own(page.menus())
        self._offer_commands()
        greet()
        if self.joined:
            self.follower.page_turned()
        if self._commentary:
            self._commentary.greet()
        if self._toast:
            self._toast.settle()

    def welcome(self) -> None:
        """The library, at the start of a run: a seat that was left in mid-game is taken up again."""
        self.turn_to(LibraryPage(self, just_started=True))

    def library(self) -> None:
        if self.follower.may_leave(self.library):
            self.follower.leave(for_good=True)
            self.turn_to(LibraryPage(self))

    def say_good_night(self) -> None:
        self.follower.say_good_night()

    def back(self) -> None:
        trail = self._trail
        if not (trail.visits or self.joined):
            self.library()
        elif not self.page.may_leave():
            return
        elif trail.visits:
            throw_away(self._take_down().page)
            visit = trail.visits.pop()
            self._put_up(visit.page, visit.resume)
        elif trail.start is LibraryPage and not self.page.is_a_start:
            self.choose_another_game()
        else:
            self.show_table()

    def show_table(self) -> None:
        self.follower.show(afresh=True)

    def choose_another_game(self) -> None:
        """For the same party, so the table is not left."""
        self.turn_to(LibraryPage(self))

    def set_up(self, game_id: str, options: Mapping[str, Value] | None = None) -> None:
        from boardgames_gui.ui.setup.page import SetupPage

        if self.page.may_leave():
            self.turn_to(SetupPage(self, find_game(game_id), options or {}))

    def carry_on(self, game_id: str, options: Mapping[str, Value]) -> None:
        from boardgames_gui.ui.setup.page import SetupPage

        self.set_up(game_id, options)
        if isinstance(self.page, SetupPage):
            self.page.begin()

    def edit(self, game_id: str) -> None:
        """Show the page on which a game's first kind of file is made."""
        page = find_game(game_id).files[0].page
        assert page
        self.turn_to(page(self, None))

    def show_settings(self) -> None:
        from boardgames_gui.ui.settings import SettingsPage

        self._step_aside(SettingsPage)

    def show_unfinished(self) -> None:
        from boardgames_gui.ui.library.unfinished import UnfinishedPage

        self.turn_to(UnfinishedPage(self))

    def show_people(self) -> None:
        from boardgames_gui.ui.people.page import PeoplePage

        self._step_aside(PeoplePage)

    def show_person(self, person: Person | None, then: Callable[[Person], object] | None = None) -> None:
        from boardgames_gui.ui.people.person_page import PersonPage

        asker = self.page

        def made(person: Person) -> None:
            if then and (asker.is_a_start or self.page is asker):  # it may have dropped off the trail
                then(person)

        self._step_aside(lambda window: PersonPage(window, person, made))

    def show_album(self, person: str | None = None, game: str | None = None) -> None:
        from boardgames_gui.ui.album.page import AlbumPage

        self._step_aside(lambda window: AlbumPage(window, person, game))

    def show_replays(self) -> None:
        from boardgames_gui.ui.replays.shelf import ReplaysPage

        self._step_aside(ReplaysPage)

    def show_replay(self, path: Path) -> None:
        from boardgames_gui.ui.replays.page import ReplayPage

        try:
            self._step_aside(lambda window: ReplayPage(window, path))
        except BadFile as error:
            self.complain(cannot_open(path.name, error.problems))

    def show_evening(self) -> None:
        from boardgames_gui.ui.evening.page import EveningPage

        self._step_aside(EveningPage)

    def show_about(self) -> None:
        from boardgames_gui.ui.help.about import AboutPage

        self._step_aside(AboutPage)

    def show_door(
        self, address: str = "", watch: bool = False, table: str | None = None, host: Message | None = None
    ) -> None:
        """Given a table that has been found there, knock as soon as it is known who is playing."""
        from boardgames_gui.ui.lobby.joining import JoiningPage

        self.turn_to(page := JoiningPage(self, address, watch, table, host))
        if table:
            page.knock()

    def _step_aside(self, page: Callable[[Window], Page]) -> None:
        made = page(self)
        if self.joined:
            self.joined.look_away()
        self.turn_to(made)

    # Tables.

    def play(self, offer: Offer, chairs: Sequence[Chair]) -> None:
        self.follower.play(offer, chairs)

    def host(self, offer: Offer, chairs: Sequence[Chair], open_table: Callable[[Table], Host]) -> None:
        """Raises CannotHost."""
        self.follower.host(offer, chairs, open_table)

    def try_table(self, link: GuestLink) -> JoinedTable:
        """If it lets the link in, the window turns to it."""
        return self.follower.approach(link)

    def join(self, link: GuestLink, on_refusal: Callable[[Message], object] | None = None) -> None:
        from boardgames_gui.ui.lobby.joining import JoiningPage

        page = JoiningPage(self, str(link.address))
        self.turn_to(page)
        page.try_link(link, on_refusal)

    def open_file(self, path: Path, to_host: bool = False) -> None:
        from boardgames_gui.ui.shell.opening import open_file

        open_file(self, self.follower, path, to_host)

    def choose_file(self) -> None:
        from boardgames_gui.ui.shell.opening import choose_file

        choose_file(self)

    # Housekeeping.

    def _read_out(self, message: Message | None) -> None:
        if self._commentary:
            self._commentary.tell(message)

    def _hear_key(self, event: QKeyEvent) -> bool:
        from boardgames_gui.ui.shell.browsing import follow_arrow

        return self.page.hear_key(event) or (self.isActiveWindow() and follow_arrow(event, self))

    def _offer_commands(self) -> None:
        own = {
            MenuItem.LIBRARY: self.library,
            MenuItem.OPEN: self.choose_file,
            MenuItem.SETTINGS: self.show_settings,
            MenuItem.SAY_AGAIN: self.say_again,
            MenuItem.ABOUT: self.show_about,
            MenuItem.QUIT: lambda: self.follower.may_close(self.close) and self.close(),
            MenuItem.FULL_SCREEN: lambda: self.settings.change(full_screen=not self.settings.now.full_screen),
        }
        if self._menus:
            self._menus.offer({**own, **self.page.commands()}, self.settings.now)

    def _apply_settings(self) -> None:
        before, self._full_screen = self._full_screen, self.settings.now.full_screen
        if self._full_screen != before and self._full_screen != self.isFullScreen():
            self.setWindowState(self.windowState() ^ QtCore.Qt.WindowState.WindowFullScreen)
        self._offer_commands()
        self._fit_zoom()

    def _fit_page(self) -> None:
        self.page.fit()

    def _fit_zoom(self) -> None:
        chosen = self.settings.now.text_size
        zoom.set_factor(zoom.factor_for(self.size(), chosen / 100 if chosen else theme.desktop_text_size()))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        by_the_desktop = event.type() == QEvent.Type.WindowStateChange and event.spontaneous()
        if by_the_desktop and self.isFullScreen() != self._full_screen:
            self.settings.change(full_screen=self.isFullScreen())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_zoom()
        if self._toast:
            self._toast.settle()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()[:1]):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_file(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        from boardgames_gui.storage.worker import finish_everything
        from boardgames_gui.ui.at_table.saving import may_drop_game

        if event.spontaneous() and not self.follower.may_close(self.close):
            return event.ignore()
        event.setAccepted(self.page.may_leave() and may_drop_game(self))
        if event.isAccepted():
            self.gamepads.stop()
            self.narrator.close()
            self.page.leave()
            self._trail.forget(Page)
            self.follower.leave(for_good=False)
            props = self.props
            for kept in (self.settings, props.records, props.people, props.album, self.tonight):
                kept.file.write()  # a last try, for what could not be written before
            finish_everything()
