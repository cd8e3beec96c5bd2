"""What a page may ask of the window. Pages know this, and never the window or one another."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from boardgames_gui.core.sentences import Message, Translator
from boardgames_gui.stage.page import Page, Shell

if TYPE_CHECKING:
    from boardgames_gui.core.chairs import Chair
    from boardgames_gui.core.offer import Offer
    from boardgames_gui.core.people import Person
    from boardgames_gui.net.guest import GuestLink
    from boardgames_gui.net.host import Host
    from boardgames_gui.storage.settings import Settings
    from boardgames_gui.table.table import Table
    from boardgames_gui.ui.gamepads.gamepads import Gamepads
    from boardgames_gui.ui.joined_table import JoinedTable
    from boardgames_gui.ui.tonight import Tonight

Remedy = tuple[Message, Callable[[], object]]  # a button on a message


class Navigator(Shell, Protocol):
    page: Page
    translator: Translator
    joined: "JoinedTable | None"

    @property
    def settings(self) -> "Settings": ...

    @property
    def gamepads(self) -> "Gamepads": ...

    @property
    def tonight(self) -> "Tonight": ...

    @property
    def own_name(self) -> str: ...

    @property
    def pace(self) -> str: ...

    def set_pace(self, pace: str) -> None: ...

    def wake(self) -> None: ...

    def tell(self, text: Message, remedy: Remedy | None = None) -> None: ...

    def say_again(self) -> None:
        """Have the narrator say what to do now, even while it is off."""

    def mention(self, warnings: Mapping[Path, Sequence[Message]]) -> None: ...

    # Pages.

    def library(self) -> None: ...

    def say_good_night(self) -> None:
        """To the library, leaving any table with no question."""

    def show_table(self) -> None:
        """Its lobby or its match."""

    def choose_another_game(self) -> None: ...

    def edit(self, game_id: str) -> None: ...

    def show_settings(self) -> None: ...

    def show_people(self) -> None: ...

    def show_person(self, person: "Person | None", then: Callable[["Person"], object] | None = None) -> None:
        """With None, make a new one. If that is kept, the window comes back and `then` is called."""

    def show_album(self, person: str | None = None, game: str | None = None) -> None: ...

    def show_replays(self) -> None: ...

    def show_replay(self, path: Path) -> None: ...

    def show_evening(self) -> None: ...

    def show_about(self) -> None: ...

    def show_unfinished(self) -> None: ...

    def show_door(
        self, address: str = "", watch: bool = False, table: str | None = None, host: Message | None = None
    ) -> None: ...

    # Tables and files.

    def play(self, offer: "Offer", chairs: Sequence["Chair"]) -> None: ...

    def host(
        self, offer: "Offer", chairs: Sequence["Chair"], open_table: Callable[["Table"], "Host"]
    ) -> None: ...

    def try_table(self, link: "GuestLink") -> "JoinedTable": ...

    def open_file(self, path: Path, to_host: bool = False) -> None: ...

    def choose_file(self) -> None: ...
