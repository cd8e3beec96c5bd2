"""A guest's way back to its seat, kept on disk so that it outlives the program."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from boardgames_gui.core.chairs import Name
from boardgames_gui.core.files import Format
from boardgames_gui.core.paths import home
from boardgames_gui.core.saves import Code, Port, Token
from boardgames_gui.core.sentences import Message

TICKET = Format("boardgames-ticket", 1, Message("a ticket to a table"))


class Ticket(Struct, frozen=True):
    table: Token
    token: Token
    host: Annotated[
        str, Meta(pattern=r"^[A-Za-z0-9._:-]{1,253}\Z", description="a computer's address or name")
    ]
    port: Port
    name: Name
    code: Code | None
    at: Annotated[int, Meta(ge=0, le=2**40)]
    left: bool = False  # its seat was given up, so it is shown only when its holder joins again

    @property
    def path(self) -> Path:
        return home() / "tickets" / f"{self.table}-{self.token[:8]}.json"
