"""The family, which every window shares."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from boardgames_gui.core.gathering import gather
from boardgames_gui.core.paths import home
from boardgames_gui.core.people import PEOPLE, People, Person
from boardgames_gui.core.sentences import Message
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.settings import Settings
from boardgames_gui.storage.shared_file import SharedFile


class Family(QObject):
    """Albums and records know people only by id, so a spare copy is kept of who is who."""

    changed = Signal()  # by this window

    def __init__(self, trouble: Callable[[Message], object], records: RecordBook, settings: Settings) -> None:
        super().__init__()
        self._trouble, self._records, self._settings = trouble, records, settings
        self.file = SharedFile(home() / "people.json", PEOPLE, People)
        self.file.trouble.connect(trouble)
        self._spare = SharedFile(home() / "people-spare.json", PEOPLE, People)
        self._now: People | None = None

    @property
    def now(self) -> People:
        """As last read, for during play; and for the library, since it never reads the records."""
        self._now = self._now or self.file.read()
        return self._now

    def read(self) -> People:
        """The first time at this machine, it makes people of the names that are known here."""
        self._now = self.file.read()
        if self.file.has_been_read and not self._now.gathered:
            self._gather()
        return self._now

    def keep(self, person: Person) -> None:
        self._change(lambda people: people.keeping(person))
        self.changed.emit()

    def change(self, id: str, change: Callable[[Person], Person]) -> None:
        """Of the person as the file has them, so that what another window has changed stays."""
        self._change(lambda people: people.changing(id, change))
        self.changed.emit()

    def _change(self, edit: Callable[[People], People]) -> None:
        self._now = now = edit(self.now)
        self.file.change(edit)
        self._spare.change(lambda spare: replace(now, everyone=spare.keeping(*now.everyone).everyone))

    def _gather(self) -> None:
        spare = self._spare.read()
        found = spare.keeping(*self.now.everyone)
        if len(found.everyone) > len(self.now.everyone):
            self._trouble(Message("people.json was damaged or gone. Everyone is back from its spare copy."))
        if not found.gathered:
            records = self._records.read()
            if not (self._records.file.has_been_read and self._settings.file.has_been_read):
                return  # until they can be
            found = gather(found, records, self._settings.now)
        self._change(lambda people: people if people.gathered else found.keeping(*people.everyone))
