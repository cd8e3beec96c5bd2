"""Rules that came after release 1.0, and that only some set-ups use. See `Game.needs`.

A save or a replay that needs none is still written as version 1, so that a friend with 1.0 can open it.
"""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from boardgames_gui.core.errors import TooNew
from boardgames_gui.core.files import Document, convert
from boardgames_gui.core.sentences import Message

YOUNG_RULES, FLICK_RULES, SECOND_BOOK = "young-rules", "flick-rules", "second-book"
KNOWN = (YOUNG_RULES, FLICK_RULES, SECOND_BOOK)

Needs = Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=64)]


class _Needy(Struct):
    needs: Needs = ()


def in_oldest_version(document: Document) -> Document:
    """With no needs the key is left out too, or an older release would warn of it."""
    return (
        document
        if document["needs"]
        else {k: v for k, v in document.items() if k != "needs"} | {"version": 1}
    )


def check_needs(path: Path, document: Document) -> None:
    """Raises BadFile."""
    if unknown := [need for need in convert(path, document, _Needy).needs if need not in KNOWN]:
        raise TooNew(path, Message("needs: {rules} is not known: update the program", rules=repr(unknown[0])))
