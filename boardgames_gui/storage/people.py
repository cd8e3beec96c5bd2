"""The family, which every window shares."""

from collections.abc import Callable

from boardgames_gui.core.paths import home
from boardgames_gui.core.people import PEOPLE, People, Person
from boardgames_gui.core.sentences import Message
from boardgames_gui.storage.records import RecordBook
from boardgames_gui.storage.settings import Settings
from boardgames_gui.storage.shared_file import SharedFile


class Family:
    def __init__(self, trouble: Callable[[Message], object], records: RecordBook, settings: Settings) -> None:
        self.file = SharedFile(home() / "people.json", PEOPLE, People)
        self.file.trouble.connect(trouble)

    def read(self) -> People:
        return self.file.read()

    def keep(self, person: Person) -> None:
        self.file.change(lambda people: people.keeping(person))
