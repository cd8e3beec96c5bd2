"""The records of finished games, which every window adds to."""

from collections.abc import Callable, Sequence

from boardgames_gui.core.paths import home
from boardgames_gui.core.records import RECORDS, Record, Records
from boardgames_gui.core.sentences import Message
from boardgames_gui.storage.shared_file import SharedFile


class RecordBook:
    def __init__(self, trouble: Callable[[Message], object]) -> None:
        self.file = SharedFile(home() / "records.json", RECORDS, Records, indent=False)
        self.file.trouble.connect(trouble)

    def read(self) -> Records:
        return self.file.read()

    def keep(self, new: Sequence[Record]) -> None:
        if new:
            self.file.change(lambda records: records.adding(new))
